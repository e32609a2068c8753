//! Intents and time, as a hunt takes them.

use super::table::Table;
use super::{Cue, Intent, Motion, Notice, Phase};
use crate::games::Game;
use crate::games::hunt::{Hunt, Step};
use crate::grid::Dir;

pub fn act(hunt: &mut Hunt, table: &mut Table, intent: Intent) {
    match intent {
        Intent::Run(dir) => step(hunt, table, Some(dir)),
        Intent::Choose(cell) => {
            if let dir @ Some(_) = hunt.focus().dir_to(cell) {
                step(hunt, table, dir);
            }
        }
        Intent::Confirm if hunt.has_next_round() => {
            hunt.next_round();
            table.act();
            (table.phase, table.notice, table.motion) = (Phase::Ready, Notice::Goal, Motion::default());
        }
        Intent::Confirm if hunt.moves_to_beat().is_some() => step(hunt, table, None),
        _ => {}
    }
}

pub fn step(hunt: &mut Hunt, table: &mut Table, dir: Option<Dir>) {
    if hunt.outcome().is_some() {
        return;
    }
    let from = hunt.focus();
    let step = watching_enemies(hunt, table, |hunt| hunt.step(dir));
    table.notice = Notice::Hunt(step);
    match (step, dir) {
        (Step::HitWall | Step::AtEdge, Some(dir)) => table.bumped(dir),
        _ => table.moved_from(from),
    }
}

pub fn pass_time(hunt: &mut Hunt, table: &mut Table, ms: u32) {
    // A stalled page must not let the enemies take several steps unseen.
    watching_enemies(hunt, table, |hunt| hunt.pass_time(ms.min(hunt.level().beat_ms())));
}

fn watching_enemies<T>(hunt: &mut Hunt, table: &mut Table, change: impl FnOnce(&mut Hunt) -> T) -> T {
    let (beats, before) = (hunt.beats(), hunt.enemies().iter().map(|enemy| enemy.at).collect());
    let result = change(hunt);
    if hunt.beats() != beats {
        table.motion.enemies = Some((before, table.now));
        table.cue(Cue::Beat);
    }
    result
}

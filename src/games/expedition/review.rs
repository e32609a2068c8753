//! Goes over a run: the way out of each catch.

use super::film::Recent;
use super::prizes::Prize;
use super::rounds::LAST_ROUND;
use super::rules::{Expedition, Move};
use super::text;
use super::world::End;
use crate::engine::game::Rules;
use crate::engine::game::{Count, Findings, Moment, Played, Severity, share_done};
use crate::text::{format, places, words};

pub fn review(mut run: Expedition, played: &Played<Move>) -> Findings {
    let lang = played.lang;
    let mut findings = Findings {
        progress: vec![progress(&run)],
        ..Findings::default()
    };
    let (mut recent, mut catches, mut enemies, mut lines) = (Recent::default(), 0, 0, 0);
    // For each tick of this try, how many moves had been made when it came.
    let mut steps = vec![(run.world.ticks, 0)];
    recent.note(&run.world);
    for (timed, step) in played.moves.iter().zip(1..) {
        let Ok(gains) = run.apply(&timed.action) else {
            break;
        };
        findings.progress.push(progress(&run));
        enemies += gains
            .iter()
            .filter(|gain| gain.prize == Prize::Enemy)
            .count() as u32;
        lines += gains
            .iter()
            .filter(|gain| matches!(gain.prize, Prize::Line(_)))
            .count() as u32;
        if matches!(timed.action, Move::Steer(_)) {
            continue;
        }
        recent.note(&run.world);
        steps.push((run.world.ticks, step));
        let Some(End::Caught(enemy)) = run.world.end else {
            continue;
        };
        catches += 1;
        let title = format::facts(&[
            lang.fill(text::ROUND_NUMBER, &[&run.round()]),
            lang.text(text::caught_by(run.world.species(enemy))),
        ]);
        let mut moment = Moment {
            step,
            severity: Severity::Blunder,
            title,
            detail: lang.text(text::NO_WAY_OUT),
            steps: Vec::new(),
            spot: run.focus(),
            marks: Vec::new(),
            practice: None,
        };
        if let Some(film) = recent.film() {
            moment.step = steps
                .iter()
                .rfind(|&&(tick, _)| tick == film.fork.ticks)
                .map_or(step, |&(_, step)| step);
            moment.spot = film.fork.hero.cell;
            moment.detail = lang.fill(
                text::WAY_OUT_IS,
                &[
                    &places::place(lang, moment.spot),
                    &film.route().in_words(lang),
                ],
            );
            moment.marks = film.route().marks(moment.spot);
        }
        findings.add(moment);
    }
    findings.counts = vec![
        Count::new(lang, words::SCORE, run.points(), Severity::Remark),
        Count::new(lang, text::ROUNDS, run.round(), Severity::Remark),
        Count::new(lang, text::WHOLE_LINES, lines, Severity::Remark),
        Count::new(lang, text::YOU_CAUGHT, enemies, Severity::Remark),
        Count::new(lang, text::LIVES_LOST, catches, Severity::Blunder),
    ];
    findings
}

pub(super) fn progress(run: &Expedition) -> u16 {
    let (gems, left) = (
        run.world.map.gems.len() as u32,
        run.world.gems_left().count() as u32,
    );
    let left_of_round = left + u32::from(run.world.end != Some(End::Found));
    let (later_rounds, rounds) = if run.spec.round.is_some() {
        (0, 1)
    } else {
        (LAST_ROUND.saturating_sub(run.round()), LAST_ROUND)
    };
    let has_ended = run.has_found_last_treasure();
    share_done(
        if has_ended {
            0
        } else {
            later_rounds * (gems + 1) + left_of_round
        },
        rounds * (gems + 1),
    )
}

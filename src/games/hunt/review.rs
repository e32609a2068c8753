//! Goes over a hunt: the closest calls, and the last escape before each capture.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::route::Route;
use super::{Caution, Hunt, Move};
use crate::engine::game::{Count, Findings, Moment, Outcome, Played, Rules, Severity, share_done};
use crate::engine::scene::{Ink, Layer, Pen, Point, Scene};
use crate::grid::{Pos, search};
use crate::text::{Lang, phrases, places, words};

const CALLS_LISTED: usize = 3;

/// An enemy further off than this, when the enemies step, makes no close call.
const FURTHEST_CALL: u32 = 2;

/// An escape is sought this many moves back.
const MOVES_RECALLED: usize = 300;

phrases! {
    TIMES_IN_REACH: "times in reach", "险些被抓";
    CAUGHT: "times caught", "被抓次数";
    NEVER_IN_REACH: "No enemy could have stepped onto you.", "敌人始终没有机会走到你身上。";
    IN_REACH: "Close call: in reach of {0} {0|enemy|enemies}", "好险：{0} 个敌人够得着你";
    IN_REACH_IS: "You were at {0} when the enemies stepped, and only luck took them elsewhere.", "敌人移动时你正在{0}，它们没走过来全凭运气。";
    NEAR: "Close call: an enemy was {0} cells away", "好险：敌人只隔 {0} 格";
    NEAR_IS: "You were at {0} when the enemies stepped, just out of their reach.", "敌人移动时你正在{0}，刚好在它们够不着的地方。";
    LAST_ESCAPE: "The last moment with an escape", "最后的脱身机会";
    ESCAPE_IS: "The green line reaches the treasure in {0} {0|move|moves}, if you take turns with the enemies: {1}.",
        "和敌人轮流走的话，沿绿线 {0} 步就能拿到宝藏：{1}。";
    NO_ESCAPE: "No escape was found in the moves before you were caught.", "在被抓之前的这些步里，没有找到脱身的办法。";
}

/// A position, as it is played when it is tried again: by turns.
struct Recalled {
    step: usize,
    hunt: Hunt,
}

/// The enemies nearest the player at one beat.
struct Call {
    step: usize,
    player: Pos,
    distance: u32,
    enemies: Vec<Pos>,
}

pub fn review(mut hunt: Hunt, played: &Played<Move>) -> Findings {
    let lang = played.lang;
    let mut findings = Findings::default();
    let mut to_treasure = search::distances(&hunt.map.open, hunt.map.treasure);
    let mut recalled = VecDeque::new();
    let mut calls = Vec::new();

    let mut captures = 0;
    for step in 0..=played.moves.len() {
        let steps_left = |cell: Pos| to_treasure[cell].unwrap_or(0);
        findings.progress.push(share_done(
            steps_left(hunt.player),
            steps_left(hunt.map.player),
        ));
        let Some(timed) = played.moves.get(step) else {
            break;
        };
        let mut tried = hunt.clone();
        tried.take_turns();
        recalled.push_front(Recalled { step, hunt: tried });
        recalled.truncate(MOVES_RECALLED);
        let Ok(event) = hunt.apply(&timed.action) else {
            break;
        };

        if timed.action == Move::NextRound {
            to_treasure = search::distances(&hunt.map.open, hunt.map.treasure);
            recalled.clear();
        } else if hunt.outcome() == Some(Outcome::Lost) {
            captures += 1;
            match recalled.iter().find_map(|recalled| escape(recalled, lang)) {
                Some(moment) => findings.add(moment),
                None => findings.notes = vec![lang.text(NO_ESCAPE)],
            }
        } else {
            calls.extend(
                event
                    .enemies_from
                    .and_then(|enemies| call(step, hunt.player, enemies)),
            );
        }
    }

    let in_reach = calls.iter().filter(|call| call.distance == 1).count() as u32;
    let moves = played
        .moves
        .iter()
        .filter(|timed| matches!(timed.action, Move::Step(_) | Move::Wait))
        .count() as u32;
    findings.counts = vec![
        Count::new(lang, words::MOVES, moves, Severity::Remark),
        Count::new(lang, TIMES_IN_REACH, in_reach, Severity::Slip),
        Count::new(lang, CAUGHT, captures, Severity::Blunder),
    ];
    findings
        .notes
        .extend((in_reach + captures == 0).then(|| lang.text(NEVER_IN_REACH)));
    calls.sort_by_key(|call| (call.distance, Reverse(call.enemies.len())));
    for call in calls.iter().take(CALLS_LISTED) {
        findings.add(close_call(call, lang));
    }
    findings
}

fn call(step: usize, player: Pos, mut enemies: Vec<Pos>) -> Option<Call> {
    let distance = enemies
        .iter()
        .map(|enemy| enemy.distance(player))
        .min()
        .filter(|&least| least <= FURTHEST_CALL)?;
    enemies.retain(|enemy| enemy.distance(player) == distance);
    Some(Call {
        step,
        player,
        distance,
        enemies,
    })
}

fn close_call(call: &Call, lang: Lang) -> Moment {
    let mut scene = Scene::default();
    scene.square(
        Pen::stroke(Layer::NOTES, Ink::Purple, 0.1),
        Point::middle(call.player),
        1.0,
        0.2,
    );
    for &enemy in &call.enemies {
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Red, 0.1),
            Point::middle(enemy),
            0.62,
        );
    }
    let (severity, title, detail) = match call.distance {
        1 => (
            Severity::Slip,
            lang.fill(IN_REACH, &[&call.enemies.len()]),
            IN_REACH_IS,
        ),
        cells => (Severity::Remark, lang.fill(NEAR, &[&cells]), NEAR_IS),
    };
    let detail = lang.fill(detail, &[&places::place(lang, call.player)]);
    Moment {
        step: call.step as u32,
        severity,
        title,
        detail,
        spot: call.player,
        marks: scene.strokes,
        practice: None,
        steps: Vec::new(),
    }
}

fn escape(Recalled { step, hunt }: &Recalled, lang: Lang) -> Option<Moment> {
    let moves = hunt.solve_from_here(hunt.moves_to_beat()?, Caution::Lucky)?;
    let route: Route = moves.iter().map(|action| action.dir()).collect();
    Some(Moment {
        step: *step as u32,
        severity: Severity::Blunder,
        title: lang.text(LAST_ESCAPE),
        detail: lang.fill(ESCAPE_IS, &[&moves.len(), &route.in_words(lang)]),
        spot: hunt.player,
        marks: route.marks(hunt.player),
        practice: None,
        steps: Vec::new(),
    })
}

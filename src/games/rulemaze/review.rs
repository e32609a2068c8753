//! Goes over a walk: where it left the best way, and what that cost.

use std::cmp::Reverse;

use super::rules::{Move, RuleMaze};
use super::{paper, text};
use crate::engine::game::{Count, Findings, Moment, Played, Rules, Severity, share_done};
use crate::engine::scene::Shape;
use crate::engine::scene::{Area, Ink, Layer, Pen, Scene};
use crate::games::maze::draw::path;
use crate::games::maze::review::{NONE_WRONG, ROUTE_IS, WRONG_TURNS, detours};
use crate::grid::Pos;
use crate::text::{format, places, words};

const TURNS_LISTED: usize = 5;
/// The moves left from a trap, which is further from the goal than anywhere else.
const NO_WAY_ON: u32 = u32::MAX;

pub fn review(mut maze: RuleMaze, played: &Played<Move>) -> Findings {
    let (lang, first) = (played.lang, maze.clone());
    // For each position: its cell, and the moves left from it.
    let (mut cells, mut left) = (
        vec![maze.focus()],
        vec![maze.moves_left_with_treats().unwrap_or(NO_WAY_ON)],
    );
    let mut best_dirs = Vec::new();
    for timed in played.moves {
        best_dirs.push(maze.next_best());
        if maze.apply(&timed.action).is_err() {
            break;
        }
        cells.push(maze.focus());
        left.push(maze.moves_left_with_treats().unwrap_or(NO_WAY_ON));
    }
    let mut detours = detours(&left);
    // A game that ends without every treat has left the best way for good.
    let nearest = (0..left.len())
        .rev()
        .min_by_key(|&step| left[step])
        .unwrap_or(0);
    detours.extend((maze.is_over() && left[nearest] > 0).then_some(nearest..left.len() - 1));
    // Taking moves back, and making the same ones again, is no wrong turn.
    let is_wrong = |&step: &usize| {
        matches!(played.moves[step].action, Move::Go(_)) && left[step + 1] >= left[step]
    };
    let mut detours: Vec<_> = detours
        .into_iter()
        .filter_map(|detour| Some(detour.clone().find(is_wrong)?..detour.end))
        .collect();

    let mut best = Scene::default();
    for line in paper::answer(&first) {
        best.add(
            Pen::stroke(Layer::NOTES, Ink::Blue, 0.12),
            Shape::Curve(line),
        );
    }
    let mut findings = Findings {
        counts: vec![
            Count::new(lang, words::MOVES, maze.moves(), Severity::Remark),
            Count::new(
                lang,
                if maze.layout().treats.is_empty() {
                    words::SHORTEST
                } else {
                    text::SHORTEST_WITH_ALL
                },
                maze.par().unwrap_or(0),
                Severity::Remark,
            ),
            Count::new(lang, WRONG_TURNS, detours.len() as u32, Severity::Slip),
        ],
        notes: detours
            .is_empty()
            .then_some(NONE_WRONG)
            .into_iter()
            .chain([ROUTE_IS])
            .map(|note| lang.text(note))
            .collect(),
        progress: left
            .iter()
            .map(|&moves| share_done(moves, left[0]))
            .collect(),
        marks: best.strokes,
        ..Findings::default()
    };
    detours.sort_by_key(|detour| Reverse(detour.len()));
    for detour in detours.into_iter().take(TURNS_LISTED) {
        let (Move::Go(went), Some(best)) =
            (played.moves[detour.start].action, best_dirs[detour.start])
        else {
            continue;
        };
        let (plan, mut scene) = (&maze.layout().plan, Scene::default());
        path(
            &mut scene,
            Pen::stroke(Layer::NOTES, Ink::Red, 0.24),
            Area {
                first: Pos::default(),
                size: plan.size(),
            },
            plan,
            &cells[detour.start..=detour.end],
        );
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Purple, 0.2),
            plan.centre(cells[detour.start]),
            1.1,
        );
        let is_trap = left[detour.start + 1] == NO_WAY_ON && maze.layout().treats.is_empty();
        findings.add(Moment {
            step: detour.start as u32,
            severity: if is_trap {
                Severity::Blunder
            } else {
                Severity::Slip
            },
            title: lang.fill(
                text::WRONG_TURN,
                &[&format::seconds(
                    played.clock_at(detour.end) - played.clock_at(detour.start),
                )],
            ),
            detail: lang.fill(
                if is_trap {
                    text::WENT_INTO_TRAP
                } else {
                    text::WENT
                },
                &[
                    &places::direction(lang, went),
                    &places::direction(lang, best),
                ],
            ),
            steps: Vec::new(),
            spot: cells[detour.start],
            marks: scene.strokes,
            practice: None,
        });
    }
    findings
}

//! Goes over a walk through a maze: where it left the shortest way, and what that cost.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Maze, draw, text};
use crate::engine::game::{Count, Findings, Moment, Played, Rules, Severity, share_done};
use crate::engine::scene::{Area, Ink, Layer, Pen, Scene};
use crate::grid::{Dir, Grid, Pos};
use crate::text::{Named, format, phrases, places, words};

const TURNS_LISTED: usize = 5;

phrases! {
    WRONG_TURNS: "wrong turns", "走错次数";
    ROUTE_IS: "The thin line is the shortest route.", "细线是最短路线。";
    NONE_WRONG: "You took no wrong turn.", "你一步也没有走错。";
    ALL_COST: "Wrong turns cost {0} {0|step|steps} and {1} s in all.", "走错路一共多花了 {0} 步、{1} 秒。";
    WRONG_TURN: "Wrong turn: {0} {0|step|steps}, {1} s", "走错了：多花 {0} 步、{1} 秒";
    WENT: "You went {0} here. The way out was {1}.", "你在这里向{0}走了，出路其实在{1}边。";
}

pub fn review(maze: &Maze, played: &Played<Dir>) -> Findings {
    let lang = played.lang;
    let plan = maze.plan();
    let (order, onward) = plan.flood(&plan.exits);
    let mut to_exit = Grid::filled(plan.size(), 0);
    for &place in &order[plan.exits.len()..] {
        to_exit[place] = to_exit[onward[place]] + 1;
    }
    let steps_left = |place: Pos| to_exit[place];
    let whole = Area {
        first: Pos::default(),
        size: plan.size(),
    };
    let mut walk = vec![maze.focus()];
    for timed in played.moves {
        let here = walk[walk.len() - 1];
        walk.push(plan.step(here, timed.action).unwrap_or(here));
    }
    let left: Vec<u32> = walk.iter().map(|&tile| steps_left(tile)).collect();

    let mut detours = detours(&left);
    let cost_ms =
        |detour: &Range<usize>| played.clock_at(detour.end) - played.clock_at(detour.start);
    let count = |label, value: usize, severity| Count::new(lang, label, value as u32, severity);
    let lost_steps: usize = detours.iter().map(Range::len).sum();
    let cost = lang.fill(
        ALL_COST,
        &[
            &lost_steps,
            &format::seconds(detours.iter().map(cost_ms).sum()),
        ],
    );
    let mut shortest = Scene::default();
    let rating = maze.rating().map(|rating| {
        played.lang.fill(
            super::text::RATED,
            &[
                &played.lang.say(rating.nearest_level().name()),
                &rating.expected_steps,
            ],
        )
    });
    let route = [vec![maze.focus()], maze.way_out().unwrap_or_default()].concat();
    draw::path(
        &mut shortest,
        Pen::stroke(Layer::TILE_MARKS.above(2), Ink::Blue, 0.16),
        whole,
        plan,
        &route,
    );
    let mut findings = Findings {
        counts: vec![
            count(text::STEPS, played.moves.len(), Severity::Remark),
            count(words::SHORTEST, route.len() - 1, Severity::Remark),
            count(WRONG_TURNS, detours.len(), Severity::Slip),
        ],
        notes: vec![
            if detours.is_empty() {
                lang.text(NONE_WRONG)
            } else {
                cost
            },
            lang.text(ROUTE_IS),
        ],
        moments: Vec::new(),
        progress: left
            .iter()
            .map(|&steps| share_done(steps, left[0]))
            .collect(),
        marks: shortest.strokes,
        ..Findings::default()
    };

    detours.sort_by_key(|detour| Reverse(detour.len()));
    for detour in detours.iter().take(TURNS_LISTED) {
        let junction = walk[detour.start];
        let right_way = plan.dir_to(junction, onward[junction]).unwrap_or(Dir::Up);
        let [went, out] =
            [played.moves[detour.start].action, right_way].map(|dir| places::direction(lang, dir));
        let mut scene = Scene::default();
        draw::path(
            &mut scene,
            Pen::stroke(Layer::TILE_MARKS.above(3), Ink::Red, 0.3),
            whole,
            plan,
            &walk[detour.start..=detour.end],
        );
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Purple, 0.2),
            plan.centre(junction),
            1.1,
        );
        findings.add(Moment {
            step: detour.start as u32,
            severity: Severity::Slip,
            title: lang.fill(
                WRONG_TURN,
                &[&detour.len(), &format::seconds(cost_ms(detour))],
            ),
            detail: lang.fill(WENT, &[&went, &out]),
            spot: junction,
            marks: scene.strokes,
            practice: None,
            steps: Vec::new(),
        });
    }
    findings.notes.extend(rating);
    findings
}

/// The stretches of steps that gained nothing: from first being some distance away until the step that got nearer.
pub fn detours(steps_left: &[u32]) -> Vec<Range<usize>> {
    let mut detours = Vec::new();
    let mut nearest = 0;
    for (step, &left) in steps_left.iter().enumerate() {
        if left < steps_left[nearest] {
            detours.extend(Some(nearest..step - 1).filter(|detour| !detour.is_empty()));
            nearest = step;
        }
    }
    detours
}

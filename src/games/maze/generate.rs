//! From a spec to a maze: carve it, bring it into its level's band, and add loops.

use std::ops::RangeInclusive;

use super::carve::{Carver, door};
use super::survey::Survey;
use super::{Level, Plan, Spec};
use crate::grid::{Mask, Pos, Rng, Size, Trace};

/// A maze that has not reached its band after this many swaps is stuck, and a fresh one does better.
const TRIES_PER_CARVING: usize = 250;
/// The sides for which the bands are promised, and a limit on tries far beyond what any of them needs.
const SURE_SIDES: RangeInclusive<u16> = 11..=201;
const SURE_TRIES: usize = 50_000;
/// Other sizes get as near as this much work, in tiles surveyed, or this many tries allow.
const OTHER_WORK: usize = 50_000_000;
const OTHER_TRIES: usize = 1000;
/// One dead end in this many is opened into a loop.
const DEAD_ENDS_PER_LOOP: usize = 3;
/// Each loop that is checked costs a survey, so no more than this many are.
const MOST_LOOPS_CHECKED: usize = 1000;

const ENTRANCE: Pos = Pos::new(0, 1);

fn exit(size: Size) -> Pos {
    Pos::new(size.w - 1, size.h - 2)
}

pub fn generate(spec: &Spec, trace: &mut Trace) -> Plan {
    let mut rng = Rng::new(spec.seed);
    let is_sure = SURE_SIDES.contains(&spec.size.w) && SURE_SIDES.contains(&spec.size.h);
    let mut tries_left = if is_sure {
        SURE_TRIES
    } else {
        (OTHER_WORK / spec.size.area()).min(OTHER_TRIES)
    };
    let mut best: Option<(f64, Mask, Trace)> = None;

    while best
        .as_ref()
        .is_none_or(|&(gap, ..)| gap > 0.0 && tries_left > 0)
    {
        let tries = tries_left.min(TRIES_PER_CARVING);
        tries_left -= tries;
        let mut steps = trace.clone();
        let mut carver = Carver::new(Mask::empty(spec.size), &mut rng, &mut steps);
        carve(&mut carver, spec);
        let gap = if spec.level == Level::Natural {
            0.0
        } else {
            tune(&mut carver, spec.level, tries)
        };
        if best.as_ref().is_none_or(|&(best_gap, ..)| gap < best_gap) {
            best = Some((gap, carver.open, steps));
        }
    }

    let (_, open, steps) = best.expect("the loop carves at least once");
    *trace = steps;
    let mut carver = Carver::new(open, &mut rng, trace);
    if spec.loops {
        add_loops(
            &mut carver,
            Some(spec.level).filter(|_| spec.loops_keep_level && is_sure),
        );
    }
    Plan {
        open: carver.open,
        start: ENTRANCE,
        exits: vec![exit(spec.size)],
    }
}

fn carve(carver: &mut Carver, spec: &Spec) {
    let exit = exit(spec.size);
    // Carved from the exit, a backtracker's long branches face the walker instead of lying behind the exit.
    let first = if spec.level == Level::Hard {
        exit.shifted(-1, 0)
    } else {
        ENTRANCE.shifted(1, 0)
    };
    carver.carve(spec.algorithm, first);
    carver.set(ENTRANCE, true);
    carver.set(exit, true);
}

/// Reroutes the solution until the maze is in its band, and returns the gap that remains.
///
/// Opening a door between two branches makes one loop, which runs along the solution between their forks. Closing a
/// door on that stretch breaks the loop again, so the maze stays perfect.
fn tune(carver: &mut Carver, level: Level, tries: usize) -> f64 {
    let exits = [exit(carver.open.size())];
    let survey_of =
        |open: &Mask| Survey::new(open, ENTRANCE, &exits).expect("a perfect maze has a solution");
    let mut survey = survey_of(&carver.open);
    let mut bypasses = Vec::new();

    for _ in 0..tries {
        if survey.rating.gap_to(level) == 0.0 {
            break;
        }
        if bypasses.is_empty() {
            let is_bypass = |&(a, b): &(Pos, Pos)| {
                !carver.open.has(door(a, b)) && survey.fork_of(a) != survey.fork_of(b)
            };
            bypasses = carver.room_pairs().filter(is_bypass).collect();
        }
        let Some((a, b)) = carver.rng.pick(&bypasses) else {
            break;
        };
        let (fork_a, fork_b) = (survey.fork_of(a), survey.fork_of(b));
        // Rooms and doors alternate along the solution, and forks are rooms.
        let bypassed = fork_a.min(fork_b) + 1 + 2 * carver.rng.below(fork_a.abs_diff(fork_b) / 2);
        let (opened, closed) = (door(a, b), survey.solution[bypassed]);

        let mut swapped = carver.open.clone();
        swapped.set(opened, true);
        swapped.set(closed, false);
        let candidate = survey_of(&swapped);
        if candidate.rating.gap_to(level) < survey.rating.gap_to(level) {
            carver.set(opened, true);
            carver.set(closed, false);
            survey = candidate;
            bypasses.clear();
        }
    }
    survey.rating.gap_to(level)
}

/// With a `level`, a loop that would take the maze out of that band is left out, and another dead end is tried.
fn add_loops(carver: &mut Carver, level: Option<Level>) {
    let mut dead_ends: Vec<Pos> = carver
        .rooms()
        .filter(|&room| {
            carver
                .beside(room, |next| carver.open.has(door(room, next)))
                .len()
                == 1
        })
        .collect();
    let exits = [exit(carver.open.size())];
    let mut wanted = dead_ends.len().div_ceil(DEAD_ENDS_PER_LOOP);
    for _ in 0..level.map_or(wanted, |_| MOST_LOOPS_CHECKED) {
        let Some(room) = carver.rng.draw(&mut dead_ends).filter(|_| wanted > 0) else {
            break;
        };
        let walled_off = carver.beside(room, |next| !carver.open.has(door(room, next)));
        let Some(next) = carver.rng.pick(&walled_off) else {
            continue;
        };
        let keeps_level = level.is_none_or(|level| {
            let mut looped = carver.open.clone();
            looped.set(door(room, next), true);
            Survey::new(&looped, ENTRANCE, &exits)
                .is_some_and(|survey| survey.rating.gap_to(level) == 0.0)
        });
        if keeps_level {
            carver.set(door(room, next), true);
            wanted -= 1;
        }
    }
}

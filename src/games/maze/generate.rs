//! From a spec to a maze: carve it, bring it into its level's band, and add loops.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::carve::{Carver, Trace};
use super::survey::Survey;
use super::tiling::Tiling;
use super::{Algorithm, Level, Plan, Spec, hidden};
use crate::grid::{Mask, Pos, Rng};

/// A maze that has not reached its band after this many swaps is stuck, and a fresh one does better.
const TRIES_PER_CARVING: usize = 250;
/// The sides for which the bands are promised, and a limit on tries far beyond what any of them needs.
const SURE_SIDES: RangeInclusive<u16> = 11..=201;
const SURE_TRIES: usize = 50_000;
/// The same for a tiling, in cells.
const SURE_CELLS: RangeInclusive<usize> = 50..=2500;
const SURE_TILING_TRIES: usize = 20_000;

/// Other sizes get as near as this much work, in tiles surveyed, or this many tries allow.
const OTHER_WORK: usize = 50_000_000;
const OTHER_TRIES: usize = 1000;
/// One dead end in this many is opened into a loop.
const DEAD_ENDS_PER_LOOP: usize = 3;
/// Each loop that is checked costs a survey, so no more than this many are.
const MOST_LOOPS_CHECKED: usize = 1000;

/// The maze's ends, with nothing open yet.
fn uncarved(spec: &Spec) -> Plan {
    match spec.outline.as_ref().map(Tiling::new) {
        Some(tiling) => Plan {
            open: Mask::empty(tiling.size_with_doors()),
            start: tiling.start(),
            exits: vec![tiling.exit()],
            tiling: Some(Rc::new(tiling)),
        },
        None => Plan {
            open: Mask::empty(spec.size),
            start: Pos::new(0, 1),
            exits: vec![Pos::new(spec.size.w - 1, spec.size.h - 2)],
            tiling: None,
        },
    }
}

/// The maze as its algorithm leaves it, before any level or loops, and each step on the way.
pub fn carve_traced(spec: &Spec) -> (Plan, Trace) {
    let (mut rng, mut trace) = (Rng::new(spec.seed), Trace::on());
    let ends = uncarved(spec);
    let mut carver = Carver::new(
        ends.open.clone(),
        ends.tiling.as_deref(),
        &mut rng,
        &mut trace,
    );
    carve(&mut carver, spec.algorithm, Level::Natural, &ends);
    let open = carver.open;
    (Plan { open, ..ends }, trace)
}

pub fn generate(spec: &Spec) -> Plan {
    let trace = &mut Trace::off();
    let mut rng = Rng::new(spec.seed);
    if let Some(picture) = spec.hidden {
        return hidden::generate(picture, spec.size, &mut rng);
    }
    let ends = uncarved(spec);
    let tiling = ends.tiling.as_deref();
    let sure_tries = match tiling {
        Some(tiling) => SURE_CELLS
            .contains(&tiling.cells.len())
            .then_some(SURE_TILING_TRIES),
        None => (SURE_SIDES.contains(&spec.size.w) && SURE_SIDES.contains(&spec.size.h))
            .then_some(SURE_TRIES),
    };
    let mut tries_left =
        sure_tries.unwrap_or((OTHER_WORK / ends.open.size().area()).min(OTHER_TRIES));
    let mut best: Option<(f64, Mask)> = None;
    while best
        .as_ref()
        .is_none_or(|&(gap, ..)| gap > 0.0 && tries_left > 0)
    {
        let tries = tries_left.min(TRIES_PER_CARVING);
        tries_left -= tries;
        let mut carver = Carver::new(ends.open.clone(), tiling, &mut rng, trace);
        carve(&mut carver, spec.algorithm, spec.level, &ends);
        let gap = if spec.level == Level::Natural {
            0.0
        } else {
            tune(&mut carver, &ends, spec.level, tries)
        };
        if best.as_ref().is_none_or(|&(best_gap, ..)| gap < best_gap) {
            best = Some((gap, carver.open));
        }
    }

    let (_, open) = best.expect("the loop carves at least once");
    let mut carver = Carver::new(open, tiling, &mut rng, trace);
    if spec.loops {
        add_loops(&mut carver, &ends, sure_tries.map(|_| spec.level));
    }
    let open = carver.open;
    Plan { open, ..ends }
}

fn carve(carver: &mut Carver, algorithm: Algorithm, level: Level, ends: &Plan) {
    let [first, last] = end_rooms(ends);
    // Carved from the exit, a backtracker's long branches face the walker instead of lying behind the exit.
    carver.carve(algorithm, if level == Level::Hard { last } else { first });
    if carver.tiling.is_some() {
        carver.limit_ways();
    } else {
        carver.open_ends(ends.start, ends.exits[0]);
    }
}

/// The rooms at the start and the exit. A square maze's ends are gaps in its border, beside those.
pub(super) fn end_rooms(plan: &Plan) -> [Pos; 2] {
    let inward = i16::from(plan.tiling.is_none());
    [
        plan.start.shifted(inward, 0),
        plan.exits[0].shifted(-inward, 0),
    ]
}

/// The maze as it would be with some doors opened or closed.
fn survey_with(carver: &Carver, ends: &Plan, doors: &[(Pos, bool)]) -> Survey {
    let mut plan = Plan {
        open: carver.open.clone(),
        start: ends.start,
        exits: ends.exits.clone(),
        tiling: ends.tiling.clone(),
    };
    for &(door, is_open) in doors {
        plan.open.set(door, is_open);
    }
    Survey::new(&plan).expect("a carved maze has a solution")
}

/// Reroutes the solution until the maze is in its band, and returns the gap that remains.
///
/// Opening a door between two branches makes one loop, which runs along the solution between their forks. Closing a
/// door on that stretch breaks the loop again, so the maze stays perfect.
fn tune(carver: &mut Carver, ends: &Plan, level: Level, tries: usize) -> f64 {
    // Forks are rooms, and a square maze's solution has a door between each room and the next.
    let stride = if carver.tiling.is_some() { 1 } else { 2 };
    let mut survey = survey_with(carver, ends, &[]);
    let mut bypasses = Vec::new();

    for _ in 0..tries {
        if survey.rating.gap_to(level) == 0.0 {
            break;
        }
        if bypasses.is_empty() {
            bypasses = carver.room_pairs();
            bypasses
                .retain(|&(a, b)| survey.fork_of(a) != survey.fork_of(b) && can_join(carver, a, b));
        }
        let Some((a, b)) = carver.rng.pick(&bypasses) else {
            break;
        };
        let (fork_a, fork_b) = (survey.fork_of(a), survey.fork_of(b));
        let bypassed =
            fork_a.min(fork_b) + stride * carver.rng.below(fork_a.abs_diff(fork_b) / stride);
        let opened = carver.door(a, b);
        let closed = carver.door(
            survey.solution[bypassed],
            survey.solution[bypassed + stride],
        );
        let candidate = survey_with(carver, ends, &[(opened, true), (closed, false)]);
        if candidate.rating.gap_to(level) < survey.rating.gap_to(level) {
            carver.set(opened, true);
            carver.set(closed, false);
            survey = candidate;
            bypasses.clear();
        }
    }
    survey.rating.gap_to(level)
}

/// Whether the door between two rooms is shut, and could be opened without leaving either short of arrows.
fn can_join(carver: &Carver, a: Pos, b: Pos) -> bool {
    !carver.open.has(carver.door(a, b))
        && (carver.tiling.is_none() || carver.has_arrow_to_spare(a) && carver.has_arrow_to_spare(b))
}

/// With a `level`, a loop that would take the maze out of that band is left out, and another dead end is tried.
fn add_loops(carver: &mut Carver, ends: &Plan, level: Option<Level>) {
    let mut dead_ends: Vec<Pos> = carver
        .rooms()
        .filter(|&room| carver.passages(room).len() == 1)
        .collect();
    let mut wanted = dead_ends.len().div_ceil(DEAD_ENDS_PER_LOOP);
    for _ in 0..level.map_or(wanted, |_| MOST_LOOPS_CHECKED) {
        let Some(room) = carver.rng.draw(&mut dead_ends) else {
            break;
        };
        if wanted == 0 {
            break;
        }
        let walled_off = carver.beside(room, |next| can_join(carver, room, next));
        let Some(next) = carver.rng.pick(&walled_off) else {
            continue;
        };
        let door = carver.door(room, next);
        if level.is_none_or(|level| {
            survey_with(carver, ends, &[(door, true)])
                .rating
                .gap_to(level)
                == 0.0
        }) {
            carver.set(door, true);
            wanted -= 1;
        }
    }
}

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::grid::search::distances;
use crate::grid::{Dir, Mask, Pos, Seed, Size};
use crate::testing::{maze, seeded};
use crate::text::Keyword;

fn plan(w: u16, h: u16, level: Level, algorithm: Algorithm, seed: u64) -> Plan {
    generate(&Spec {
        size: Size::new(w, h),
        level,
        algorithm,
        seed: Seed(seed),
        ..Spec::STANDARD
    })
}

fn passages(open: &Mask) -> u32 {
    open.iter()
        .map(|tile| {
            u32::from(open.has(tile.step(Dir::Right))) + u32::from(open.has(tile.step(Dir::Down)))
        })
        .sum()
}

fn assert_perfect(plan: &Plan) {
    let Size { w, h } = plan.open.size();
    let reached = distances(&plan.open, plan.start);
    assert!(
        plan.open.iter().all(|tile| reached[tile].is_some()),
        "connected"
    );
    assert_eq!(passages(&plan.open), plan.open.count() - 1, "no loops");
    assert_eq!(
        plan.open.count(),
        u32::from(w / 2) * u32::from(h / 2) * 2 + 1,
        "every room is open"
    );
    let gaps: Vec<_> = plan
        .open
        .iter()
        .filter(|t| t.x == 0 || t.y == 0 || t.x == w - 1 || t.y == h - 1)
        .collect();
    assert_eq!(gaps, [Pos::new(0, 1), Pos::new(w - 1, h - 2)]);
    assert_eq!([plan.start, plan.exits[0]], gaps[..]);
}

/// D and L straight from their definition, sharing nothing with `Survey`.
fn measure(plan: &Plan) -> (f64, u32) {
    let exit = plan.exits[0];
    let to_exit = distances(&plan.open, exit);
    let mut rest = plan.open.clone();
    let (mut tile, mut wasted) = (plan.start, 0.0);
    while tile != exit {
        rest.set(tile, false);
        let ways: Vec<_> = tile
            .sides()
            .into_iter()
            .filter(|&next| rest.has(next))
            .collect();
        let right = *ways.iter().min_by_key(|&&next| to_exit[next]).unwrap();
        for &wrong in ways.iter().filter(|&&next| next != right) {
            let p = [1.0, 0.5, 0.0]
                [(wrong.distance(exit).cmp(&right.distance(exit)) as i32 + 1) as usize];
            let mut stack = vec![wrong];
            while let Some(next) = stack.pop() {
                rest.set(next, false);
                wasted += 2.0 * p;
                stack.extend(next.sides().into_iter().filter(|&side| rest.has(side)));
            }
        }
        tile = right;
    }
    let length = to_exit[plan.start].unwrap();
    (
        (f64::from(length) + wasted) / f64::from(plan.open.count()),
        length,
    )
}

fn assert_in_band(plan: &Plan, level: Level) {
    let (d, length) = measure(plan);
    let in_band = match level {
        Level::Easy => d <= 0.45,
        Level::Medium => (0.6..=0.8).contains(&d),
        Level::Hard => d >= 1.0 && length >= 2 * plan.start.distance(plan.exits[0]),
        Level::Natural => true,
    };
    assert!(
        in_band,
        "{level:?} at {:?} has D = {d}, L = {length}",
        plan.open.size()
    );
    let rating = Maze::from_plan(plan.clone()).unwrap().rating().unwrap();
    assert_eq!((rating.difficulty, rating.length), (d, length));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mazes_are_perfect_and_in_band(
        w in 5..40u16, h in 5..40u16, level in select(Level::ALL), algorithm in select(Algorithm::ALL), seed: u64,
    ) {
        let plan = plan(w * 2 + 1, h * 2 + 1, level, algorithm, seed);
        assert_perfect(&plan);
        assert_in_band(&plan, level);
    }

    #[test]
    fn a_new_maze_with_loops_is_in_its_band_as_played(level in select(&Level::ALL[..3]), algorithm in select(Algorithm::ALL), seed: u64) {
        let spec = Spec { size: Size::new(21, 25), level, algorithm, loops: true, seed: Seed(seed), ..Spec::STANDARD };
        let maze = Maze::deal(&spec);
        prop_assert_eq!(maze.rating().unwrap().gap_to(level), 0.0);
        prop_assert!(passages(&maze.plan().open) >= maze.plan().open.count());
    }

    #[test]
    fn loops_add_passages_and_the_way_out_is_still_the_shortest(algorithm in select(Algorithm::ALL), seed: u64) {
        let spec = Spec { size: Size::new(21, 15), level: Level::Natural, algorithm, seed: Seed(seed), ..Spec::STANDARD };
        let maze = Maze::deal(&Spec { loops: true, ..spec });
        let Plan { open, start, exits, .. } = maze.plan();
        prop_assert!(passages(open) >= open.count());
        prop_assert_eq!(maze.way_out().map(|way| way.len() as u32), distances(open, *start)[exits[0]]);
    }
}

#[test]
fn the_bands_hold_at_the_corners_of_their_range() {
    for &algorithm in Algorithm::ALL {
        for &level in Level::ALL {
            for (w, h) in [(11, 11), (11, 201), (201, 11), (201, 201)] {
                let plan = plan(w, h, level, algorithm, 1);
                assert_perfect(&plan);
                assert_in_band(&plan, level);
            }
        }
    }
}

#[test]
fn the_smallest_and_largest_mazes_are_perfect() {
    for &algorithm in Algorithm::ALL {
        for (w, h, level) in [
            (5, 5, Level::Hard),
            (5, 1025, Level::Easy),
            (1025, 1025, Level::Natural),
        ] {
            assert_perfect(&plan(w, h, level, algorithm, 2));
        }
    }
}

const FORKED: &str = "#######\nS     #\n### # #\n#   # #\n##### #\n#     E\n#######";

#[test]
fn backing_out_of_a_branch_leaves_it_crossed_but_off_the_path() {
    let mut maze = maze(FORKED);
    assert_eq!(maze.apply(&Dir::Up), Err(Refusal::Blocked));
    assert_eq!(maze.apply(&Dir::Left), Err(Refusal::Blocked));
    for dir in [Dir::Right, Dir::Right, Dir::Right, Dir::Down, Dir::Up] {
        let from = maze.focus();
        assert_eq!(maze.apply(&dir), Ok(from));
    }
    assert_eq!((maze.moves(), maze.trail().path().len()), (5, 4));
    assert!(
        matches!(&maze.trail().walked, super::trail::Walked::Edges { down, .. } if down.has(Pos::new(3, 1)))
    );
    assert!(!maze.trail().on_path().has(Pos::new(3, 2)));

    for tile in maze.way_out().unwrap() {
        maze.apply(&maze.focus().dir_to(tile).unwrap()).unwrap();
    }
    assert_eq!((maze.outcome(), maze.moves()), (Some(Outcome::Won), 12));
    assert_eq!(maze.apply(&Dir::Left), Err(Refusal::GameOver));
}

#[test]
fn running_and_pointing_stop_at_decisions() {
    let mut maze = maze(FORKED);
    assert_eq!(maze.corridor(Dir::Right).last(), Some(&Pos::new(3, 1)));
    assert_eq!(
        maze.way_to(Pos::new(5, 1)).len(),
        5,
        "a straight line passes junctions"
    );
    assert_eq!(
        maze.way_to(Pos::new(2, 0)).len(),
        2,
        "a wall stands for the tile beside it"
    );
    assert_eq!(
        maze.way_to(Pos::new(6, 5)),
        [],
        "pointing at the exit solves nothing"
    );
    for _ in 0..3 {
        maze.apply(&Dir::Right).unwrap();
    }
    assert_eq!(
        maze.corridor(Dir::Down).last(),
        Some(&Pos::new(1, 3)),
        "round the bend to the dead end"
    );
}

#[test]
fn fog_lifts_near_the_player_and_returns_on_restart() {
    let mut maze = Maze::deal(&Spec {
        fog: true,
        ..Spec::STANDARD
    });
    let opening = maze.clone();
    assert!(!maze.seen().unwrap().has(Pos::new(5, 1)));
    maze.apply(&Dir::Right).unwrap();
    assert!(maze.seen().unwrap().has(Pos::new(5, 1)));
    maze.restart();
    assert_eq!(maze, opening);
}

#[test]
fn loops_leave_a_maze_at_its_level() {
    let spec = Spec {
        level: Level::Easy,
        loops: true,
        seed: Seed(1),
        ..Spec::STANDARD
    };
    assert_eq!(
        Maze::deal(&spec).rating().unwrap().nearest_level(),
        Level::Easy
    );
}

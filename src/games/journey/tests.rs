//! The sixty levels, and their stars.

use super::Journey;
use super::levels::{COUNT, LEVELS_A_WORLD};
use crate::engine::game::{Rules, Snapshot};
use crate::games::rulemaze::difficulty;
use crate::games::rulemaze::tests::par_from_text;
use crate::games::rulemaze::{Layout, Move, RuleMaze};
use crate::grid::Dir;

fn walk(journey: &mut Journey, dirs: impl IntoIterator<Item = Dir>) {
    for dir in dirs {
        journey.apply(&Move::Go(dir)).unwrap();
    }
}

fn best(maze: &RuleMaze) -> Vec<Dir> {
    maze.best_way().into_iter().map(|(dir, _)| dir).collect()
}

#[test]
fn every_level_gives_three_stars_in_its_par_and_fits_a_phone() {
    for level in 1..=COUNT {
        let mut journey = Journey::deal(level);
        let layout = journey.maze.layout().clone();
        assert!(
            layout.treats.len() == 3 && journey.size().w.max(journey.size().h) <= 43,
            "{level}"
        );
        if layout.plan.tiling.is_none() {
            assert_eq!(
                par_from_text(&journey.maze, &layout.rules(), &layout.treats),
                journey.par(),
                "{level}"
            );
        }
        let dirs = best(&journey.maze);
        walk(&mut journey, dirs);
        assert_eq!(journey.score(), Some(3), "{level}");
        assert_eq!(
            Snapshot::of(&journey).restore::<Journey>().unwrap(),
            journey
        );
    }
}

#[test]
fn each_level_of_a_world_is_harder_than_the_last_up_to_its_picture() {
    for first in (1..=COUNT).step_by(LEVELS_A_WORLD as usize) {
        let measures: Vec<u32> = (first..first + LEVELS_A_WORLD - 1)
            .map(|level| difficulty(Journey::deal(level).maze.layout()))
            .collect();
        assert!(
            measures.is_sorted_by(|one, next| one < next),
            "{first}: {measures:?}"
        );
        assert!(
            Journey::deal(first + LEVELS_A_WORLD - 1)
                .picture()
                .is_some()
        );
    }
}

#[test]
fn stars_are_for_the_goal_the_treats_and_few_moves() {
    let mut hasty = Journey::deal(5);
    let direct = best(&RuleMaze::new(
        Layout {
            treats: Vec::new(),
            ..hasty.maze.layout().clone()
        },
        false,
    ));
    walk(&mut hasty, direct);
    assert_eq!(hasty.score(), Some(1));

    let stars_after_dithering = |times: usize| {
        let mut journey = Journey::deal(2);
        let dirs = best(&journey.maze);
        walk(&mut journey, [dirs[0], dirs[0].opposite()].repeat(times));
        walk(&mut journey, dirs);
        journey.score()
    };
    assert_eq!([1, 4].map(stars_after_dithering), [Some(3), Some(2)]);
}

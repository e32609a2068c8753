use std::collections::HashSet;

use proptest::prelude::*;

use super::fewest;
use crate::engine::game::{Outcome, Rules};
use crate::games::mines::field::Minefield;
use crate::games::mines::moves::Move;
use crate::games::mines::rules::{Mines, Reveal};
use crate::grid::{Mask, Rng, Seed, Size};
use crate::testing::seeded;

fn scattered(size: Size, mines: usize, seed: u64) -> Mask {
    let (mut cells, mut rng) = (size.cells().collect(), Rng::new(Seed(seed)));
    Mask::of(size, (0..mines).filter_map(|_| rng.draw(&mut cells)))
}

/// By trying every click, level after level. A wrong flag can only lose, so only mines are flagged.
fn true_minimum(mines: &Mask) -> usize {
    let mut level = vec![Mines::from_mask(mines.clone()).unwrap()];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        for game in std::mem::take(&mut level) {
            for cell in mines.size().cells() {
                let mut next = game.clone();
                let action = if mines.has(cell) {
                    Move::Mark {
                        cell,
                        questions: false,
                    }
                } else {
                    Move::Open(cell)
                };
                next.apply(&action).unwrap();
                if next.outcome() == Some(Outcome::Won) {
                    return clicks;
                }
                if seen.insert((next.open_cells().pack(), next.flags().pack())) {
                    level.push(next);
                }
            }
        }
    }
    unreachable!()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_way_wins_by_the_real_rules_with_no_idle_click(w in 2..20u16, h in 2..14u16, percent in 1..40usize, seed: u64) {
        let size = Size::new(w, h);
        let field = Minefield::new(scattered(size, (size.area() * percent / 100).max(1), seed));
        let mut game = Mines::from_mask(field.mines().clone()).unwrap();
        let moves = fewest(&field);
        for action in &moves {
            let reveal = game.apply(action).unwrap();
            let is_flag = matches!(action, Move::Mark { .. });
            prop_assert!(is_flag || reveal != Reveal::Nothing);
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
        prop_assert!(moves.len() as u32 <= field.bv3());
    }

    #[test]
    fn on_tiny_boards_it_is_the_true_minimum(w in 3..5u16, h in 2..5u16, mines in 1..5usize, seed: u64) {
        let mines = scattered(Size::new(w, h), mines, seed);
        prop_assert_eq!(fewest(&Minefield::new(mines.clone())).len(), true_minimum(&mines));
    }
}

#[test]
fn a_board_always_gives_the_same_way() {
    let field = Minefield::new(scattered(Size::new(16, 16), 40, 1));
    assert_eq!(fewest(&field), fewest(&field));
}

//! What is said of a position with no mine total. The browser tests draw pictures to be read, since that takes fonts.

use proptest::prelude::*;

use crate::games::mines::solver::Pattern;
use crate::games::mines::{Diagram, Layout, Mines, Preset, Spec, Study, scatter};
use crate::grid::{Dir, Mask, Pos, Seed, Size};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_is_called_certain_that_the_rest_of_the_board_could_contradict(seed: u64, w in 5..16u16, h in 5..16u16) {
        let spec = Spec { seed: Seed(seed), ..Spec::preset(Preset::Intermediate, Layout::Opening) };
        let mines = scatter(&spec, Pos::new(4, 4));
        let whole = Diagram::of(&Mines::started(&spec, Pos::new(4, 4), mines.clone()));
        let (part, _) = whole.resized(Size::new(w, h)).padded(&[Dir::Right, Dir::Down]);
        let seen = Mask::of(part.size(), Size::new(w, h).cells());
        let Study::Possible { odds, best_move, .. } = Study::without_total(&part.position, &seen, None) else { panic!("it is possible") };
        for at in part.position.closed().filter(|&at| seen.has(at)) {
            let chance = odds.chance(part.size(), at);
            prop_assert_ne!(chance, Some(if mines.has(at) { 0 } else { 1000 }));
            if let Some(0 | 1000) = chance {
                let Study::Possible { reason, .. } = Study::without_total(&part.position, &seen, Some(at)) else { panic!("it is possible") };
                prop_assert!(reason.is_some_and(|reason| reason.pattern != Some(Pattern::MineCount)));
            }
        }
        prop_assert!(best_move.is_none_or(|best| best.last().marks.target.is_some_and(|(cell, _)| seen.has(cell))));
    }
}

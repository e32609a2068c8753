mod hints;
mod logic;
mod play;

use proptest::prelude::*;
use proptest::sample::select;

use super::generate::NoFairBoard;
use super::*;
use crate::engine::game::{Outcome, Rules};
use crate::games::mines::Logic;
use crate::grid::{Grid, Seed};
use crate::testing::{mines, seeded};
use crate::text::Keyword;

fn spec(w: u16, h: u16, mines: u32, layout: Layout, seed: u64) -> Spec {
    Spec {
        size: Size::new(w, h),
        mines,
        layout,
        seed: Seed(seed),
        start: None,
        logic: Logic::Any,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_first_cell_is_safe_and_zeros_open_all_around(
        w in 2..20u16, h in 2..20u16, layout in select(vec![Layout::Classic, Layout::Opening]), pick: u32, seed: u64,
    ) {
        let size = Size::new(w, h);
        prop_assume!(!layout.mine_counts(size).is_empty());
        let spec = spec(w, h, 1 + pick % layout.mine_counts(size).end(), layout, seed);
        let start = size.pos(pick as usize % size.area());
        let game = Mines::started(&spec, start, scatter(&spec, start));

        prop_assert_eq!(game.field().unwrap().mines().count(), spec.mines);
        prop_assert!(matches!(game.cell(start), Cell::Number(number) if number == 0 || layout == Layout::Classic));
        for cell in size.cells().filter(|&cell| cell != start) {
            let beside_zero = size.around(cell).any(|near| game.cell(near) == Cell::Number(0));
            prop_assert_eq!(game.open_cells().has(cell), beside_zero);
        }
    }
}

#[test]
fn mines_fall_evenly_on_edges_and_middle() {
    let mut hits = Grid::filled(Size::new(5, 5), 0);
    for seed in 0..6000 {
        for mine in scatter(&spec(5, 5, 4, Layout::Classic, seed), Pos::new(2, 2)).iter() {
            hits[mine] += 1;
        }
    }
    // 1000 are expected, and four standard deviations are 115.
    assert!(
        hits.size()
            .cells()
            .all(|cell| cell == Pos::new(2, 2) || (885..=1115).contains(&hits[cell]))
    );
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_the_number() {
    let chord = |flags: &[(u16, u16)]| {
        let mut game = mines("*.*.\n....\n...*");
        game.open(Pos::new(1, 1));
        for &flag in flags {
            assert!(game.mark(flag.into(), false));
        }
        game.chord(Pos::new(1, 1))
    };
    assert_eq!(chord(&[(0, 0)]), Reveal::Nothing);
    assert_eq!(chord(&[(0, 0), (2, 0), (1, 0)]), Reveal::Nothing);
    assert!(matches!(chord(&[(0, 0), (2, 0)]), Reveal::Opened(cells) if cells.len() == 6));
    assert_eq!(chord(&[(0, 0), (1, 0)]), Reveal::Exploded);
}

#[test]
fn flags_do_not_win_but_a_win_flags_the_rest() {
    let mut flagged = mines("*.*");
    flagged.mark(Pos::new(0, 0), false);
    flagged.mark(Pos::new(2, 0), false);
    assert_eq!(
        (flagged.outcome(), flagged.open(Pos::new(0, 0))),
        (None, Reveal::Nothing)
    );

    let mut cleared = mines("*.*");
    cleared.open(Pos::new(1, 0));
    assert_eq!(
        (cleared.outcome(), cleared.flags().count()),
        (Some(Outcome::Won), 2)
    );
}

#[test]
fn a_loss_shows_mines_and_wrong_flags_until_undone() {
    let mut game = mines("**.*");
    game.mark(Pos::new(1, 0), false);
    game.mark(Pos::new(2, 0), false);
    game.open(Pos::new(0, 0));
    let row = |game: &Mines| [0, 1, 2, 3].map(|x| game.cell(Pos::new(x, 0)));
    assert_eq!(
        row(&game),
        [Cell::FatalMine, Cell::Flag, Cell::WrongFlag, Cell::Mine]
    );
    assert!(game.apply(&super::Move::UndoLoss).is_ok());
    assert_eq!(
        row(&game),
        [Cell::Closed, Cell::Flag, Cell::Flag, Cell::Closed]
    );
}

#[test]
fn question_marks_come_only_when_asked_for() {
    let mut game = mines("*..");
    let marks = [true, true, true, false, false].map(|questions| {
        game.mark(Pos::new(0, 0), questions);
        game.cell(Pos::new(0, 0))
    });
    assert_eq!(
        marks,
        [
            Cell::Flag,
            Cell::Question,
            Cell::Closed,
            Cell::Flag,
            Cell::Closed
        ]
    );
}

#[test]
fn the_largest_board_with_one_mine_opens_and_wins() {
    for &layout in Layout::ALL {
        let (spec, start) = (spec(255, 255, 1, layout, 3), Pos::new(0, 0));
        assert_eq!(
            Mines::started(&spec, start, lay(&spec, start).unwrap()).outcome(),
            Some(Outcome::Won)
        );
    }
}

#[test]
fn an_impossible_no_guess_board_is_reported() {
    // Two rows leave a column of two that no number can split, whenever the count is odd.
    assert_eq!(
        lay(&spec(6, 2, 3, Layout::NoGuess, 1), Pos::new(0, 0)),
        Err(NoFairBoard)
    );
}

#[test]
fn dense_no_guess_boards_still_look_random() {
    let (mut bv3, mut buried) = (0, 0);
    for seed in 0..60 {
        let mines = lay(&spec(30, 16, 170, Layout::NoGuess, seed), Pos::new(15, 8)).unwrap();
        buried += mines
            .iter()
            .filter(|&mine| mines.size().around(mine).all(|near| mines.has(near)))
            .count();
        bv3 += Minefield::new(mines).bv3();
    }
    assert!(bv3 >= 190 * 60, "{bv3} {buried}");
    assert!(buried <= 4 * 60, "{bv3} {buried}");
}

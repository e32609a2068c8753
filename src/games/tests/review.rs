//! What each game finds in its own logs.

use proptest::prelude::*;

use crate::engine::game::{Findings, Game, Jobs, Outcome, Played, Rules};
use crate::engine::session::Timed;
use crate::games::hunt::{self, Hunt};
use crate::games::mines::{Mines, Move};
use crate::grid::{Dir, Mask, Pos, Rng, Seed, Size};
use crate::testing::{dealt, maze, mines, seeded};
use crate::text::Lang;

/// Reviews moves that were each made so many milliseconds after the last.
fn review<G: Jobs>(start: &G, moves: impl IntoIterator<Item = (u32, G::Move)>) -> Findings {
    let mut clock_ms = 0;
    let timed = |(wait, action)| {
        clock_ms += wait;
        Timed { clock_ms, action }
    };
    let moves: Vec<_> = moves.into_iter().map(timed).collect();
    let findings = start.clone().review(&Played {
        began_ms: 0,
        moves: &moves,
        lang: Lang::English,
    });
    assert_eq!(
        findings.progress.len(),
        moves.len() + 1,
        "{}",
        <G as Game>::INFO.word
    );
    findings
}

fn counts(findings: &Findings) -> Vec<u32> {
    findings.counts.iter().map(|count| count.value).collect()
}

fn titles(findings: &Findings) -> Vec<(u32, &str)> {
    findings
        .moments
        .iter()
        .map(|moment| (moment.step, moment.title.as_str()))
        .collect()
}

#[test]
fn each_opening_is_graded_and_the_guesses_add_up() {
    let open = |x, y| Move::Open(Pos::new(x, y));
    let moves = [
        (0, open(0, 0)),
        (100, open(1, 0)),
        (100, open(1, 0)),
        (100, open(4, 1)),
        (4200, open(2, 0)),
    ];
    let findings = review(&mines(".....\n*..*."), moves);
    assert_eq!(counts(&findings), [1, 1, 1, 0]);
    assert_eq!(
        titles(&findings),
        [
            (1, "Forced guess, 33.3% risk"),
            (3, "Needless guess, 25% risk"),
            (4, "You spent 4.2 s here")
        ]
    );
    assert_eq!(
        findings.notes,
        [
            "Your chance of surviving those guesses was 50%.",
            "At each guess, a purple ring shows what you opened.",
            "1 of 5 clicks changed nothing.",
            "3BV 4 of 8, at 80% efficiency."
        ]
    );
}

#[test]
fn every_total_counts_a_first_cell_that_a_link_opened() {
    let board = dealt("#/mines?w=9&h=9&mines=10&seed=5&start=4,4");
    let start = board.downcast::<Mines>().unwrap();
    let laid = start.field().unwrap().mines();
    let safe = start.size().cells().filter(|&cell| !laid.has(cell));
    let mut end = start.clone();
    let clicks: Vec<_> = safe
        .map(Move::Open)
        .take_while(|click| !end.is_over() && end.apply(click).is_ok())
        .collect();
    let total = clicks.len() as u32 + 1;

    let mut timed = clicks.into_iter().map(|click| (10, click));
    let findings = review(start, timed.clone());
    let notes = findings.notes.join(" ");
    assert!(notes.contains(&format!("of {total} clicks changed nothing")));
    assert!(notes.contains(&format!("You used {total} clicks")));
    let by_kind = findings.effort[..3].iter().map(|count| count.value);
    assert_eq!(by_kind.sum::<u32>(), total);

    let mut partway = start.clone();
    partway.apply(&timed.next().unwrap().1).unwrap();
    assert!(review(&partway, timed).effort.is_empty());
}

#[test]
fn a_flag_is_never_trusted() {
    let flag = Move::Mark {
        cell: Pos::new(1, 0),
        questions: false,
    };
    let findings = review(
        &mines("..\n*."),
        [
            Move::Open(Pos::new(0, 0)),
            flag,
            Move::Chord(Pos::new(0, 0)),
        ]
        .map(|action| (10, action)),
    );
    assert_eq!(titles(&findings), [(2, "Forced guess, 66.7% risk")]);

    let findings = review(
        &mines(".*."),
        [0, 1].map(|x| (10, Move::Open(Pos::new(x, 0)))),
    );
    assert_eq!(counts(&findings), [0, 0, 0, 1]);
}

#[test]
fn a_wrong_turn_costs_its_steps_and_seconds() {
    use Dir::{Down, Right, Up};
    let start = maze("#####\nS   E\n# ###\n# ###\n#####");
    let findings = review(
        &start,
        [Right, Down, Down, Up, Up, Right, Right, Right].map(|dir| (500, dir)),
    );
    assert_eq!(counts(&findings), [8, 4, 1]);
    assert_eq!(titles(&findings), [(1, "Wrong turn: 4 steps, 2.0 s")]);
    assert_eq!(
        findings.moments[0].detail,
        "You went down here. The way out was right."
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_last_escape_wins_and_no_later_one_is_left(seed: u64) {
        let start = dealt(&format!("hunt?w=9&h=9&level=hard&mode=turns&seed={seed}")).downcast::<Hunt>().unwrap().clone();
        let mut rng = Rng::new(Seed(seed));
        let mut positions = vec![start.clone()];
        let mut moves = Vec::new();
        while let Some(mut hunt) = positions.last().filter(|hunt| hunt.outcome().is_none() && moves.len() < 200).cloned() {
            let action = hunt::Move::Step(Dir::ALL[rng.below(4)]);
            if hunt.apply(&action).is_ok() {
                moves.push((100, action));
                positions.push(hunt);
            }
        }
        prop_assume!(positions.pop().unwrap().outcome() == Some(Outcome::Lost));
        let escape = |hunt: &Hunt| hunt.solve_from_here(hunt.moves_to_beat().unwrap(), hunt::Caution::Lucky);
        let findings = review(&start, moves);
        let step = findings.moments.iter().find(|moment| moment.title.contains("escape")).map(|moment| moment.step as usize);
        prop_assert_eq!(step, positions.iter().rposition(|hunt| escape(hunt).is_some()));
        if let Some(mut hunt) = step.map(|step| positions[step].clone()) {
            for action in escape(&hunt).unwrap() {
                hunt.apply(&action).unwrap();
            }
            prop_assert_eq!(hunt.outcome(), Some(Outcome::Won));
        }
    }

    #[test]
    fn a_minesweeper_move_comes_back_from_its_short_form(x in 0..255u16, y in 0..255u16, questions: bool) {
        let cell = Pos::new(x, y);
        let lay = Move::Lay { start: cell, mines: Mask::of(Size::new(255, 255), [cell]) };
        for action in [Move::Open(cell), Move::Chord(cell), Move::Mark { cell, questions }, Move::Miss(cell), lay, Move::UndoLoss] {
            let bytes = [postcard::to_allocvec(&action).unwrap(), vec![7]].concat();
            prop_assert_eq!(postcard::take_from_bytes(&bytes), Ok((action, &[7][..])));
        }
    }
}

#[test]
fn a_chord_onto_a_cell_with_eight_open_neighbours_is_graded() {
    let start = mines(".*.....\n....*..\n.......\n*......\n...*...");
    let ring = start.size().around(Pos::new(2, 2)).map(Move::Open);
    let flag = Move::Mark {
        cell: Pos::new(1, 0),
        questions: false,
    };
    let moves = ring.chain([flag, Move::Chord(Pos::new(2, 1))]);
    let findings = review(&start, moves.map(|action| (100, action)));
    let openings: u32 = counts(&findings)[..4].iter().sum();
    assert_eq!(openings, 8);
}

#[test]
fn taking_a_right_move_back_and_making_it_again_is_no_wrong_turn() {
    use crate::games::rulemaze::{Move, RuleMaze};

    let board = dealt("maze?rule=keys&seed=3");
    let start: &RuleMaze = board.downcast().unwrap();
    let way: Vec<_> = start
        .best_way()
        .into_iter()
        .map(|(dir, _)| Move::Go(dir))
        .collect();
    let moves = [&way[..2], &[Move::Undo], &way[1..]].concat();
    let findings = review(start, moves.into_iter().map(|action| (100, action)));
    assert_eq!((counts(&findings)[2], titles(&findings)), (0, vec![]));
}

use super::drill;
use super::exercise::{Exercise, Goal};
use super::lessons::{LESSONS, Lesson};
use crate::games::mines::solver::{self, Pattern};
use crate::games::mines::{Cell, Target};
use crate::grid::{Dir, Pos, Rng, Seed};
use crate::text::{Keyword, Lang};

fn positions() -> impl Iterator<Item = (&'static Lesson, &'static str, Exercise)> {
    let of = |lesson: &'static Lesson| {
        lesson.positions.map(|rows| {
            (
                lesson,
                rows,
                Exercise::parse(rows, lesson.goal, lesson.patterns),
            )
        })
    };
    LESSONS.iter().flat_map(of)
}

#[test]
fn each_position_could_come_up_in_a_game() {
    for (_, rows, Exercise { diagram, .. }) in positions() {
        let is_unspread = |cell| {
            diagram
                .size()
                .around(cell)
                .any(|near| diagram.cell(near) == Cell::Number(0))
        };
        assert!(!diagram.position.closed().any(is_unspread), "{rows}");
        let certain = solver::certain_by_numbers(&diagram.position);
        assert!(
            diagram.flags.iter().all(|flag| certain[flag] == Some(true)),
            "{rows}"
        );
    }
}

#[test]
fn each_position_needs_its_lesson() {
    for (lesson, rows, exercise) in positions() {
        let odds = solver::odds(&exercise.diagram.position).unwrap().chances;
        assert!(!exercise.is_done(), "{rows}");
        if lesson.goal == Goal::Guess {
            assert!(
                exercise
                    .diagram
                    .position
                    .closed()
                    .all(|cell| odds[cell] != Some(0.0)),
                "{rows}"
            );
            assert!(
                exercise.wanted().len() < exercise.diagram.position.closed().count(),
                "{rows}"
            );
            continue;
        }
        assert!(
            exercise
                .wanted()
                .iter()
                .all(|&cell| odds[cell] == Some(exercise.is_mine(cell).into())),
            "{rows}"
        );
        let pattern = exercise.next_proof().unwrap().pattern;
        assert!(lesson.patterns.contains(&pattern), "{rows}: {pattern:?}");
        let is_one_number = |pattern| matches!(pattern, Pattern::Full | Pattern::Finished);
        assert_eq!(
            drill::simplest_step(&exercise).is_some_and(is_one_number),
            is_one_number(pattern),
            "{rows}"
        );
    }
}

#[test]
fn doing_as_the_hints_say_finishes_each_position() {
    for (lesson, rows, mut exercise) in positions() {
        for _ in 0..exercise.wanted().len() {
            let Some(hint) = exercise.hint() else { break };
            let marks = &hint.last().marks;
            assert_eq!(hint.remark().marks.target, None, "{rows}");
            match marks.target {
                Some((cell, Target::Mine)) => exercise.mark(cell),
                Some((cell, _)) => exercise.choose(cell),
                None if lesson.goal == Goal::Guess => exercise.choose(marks.shaded[0]),
                None => exercise.choose(marks.ringed[0]),
            }
        }
        assert!(exercise.is_done() && !exercise.has_slipped, "{rows}");
    }
}

#[test]
fn a_wrong_move_is_explained_and_changes_nothing() {
    for (_, rows, mut exercise) in positions().filter(|(lesson, ..)| lesson.goal != Goal::Guess) {
        let before = exercise.diagram.clone();
        for cell in before.position.closed() {
            if !exercise.is_mine(cell) {
                exercise.mark(cell);
            } else {
                exercise.choose(cell);
            }
            assert!(
                exercise.remark.take().is_some() && exercise.diagram == before,
                "{rows} {cell:?}"
            );
        }
    }
}

#[test]
fn every_drill_gives_its_own_pattern_on_boards_that_differ() {
    let mut rng = Rng::new(Seed(1));
    for &pattern in Pattern::ALL {
        let exercises: Vec<Exercise> = (0..8).map(|_| drill::find(pattern, &mut rng)).collect();
        assert!(
            exercises
                .iter()
                .all(|exercise| exercise.next_proof().unwrap().pattern == pattern),
            "{pattern:?}"
        );
        assert!(
            exercises
                .windows(2)
                .all(|pair| pair[0].diagram != pair[1].diagram)
        );
    }
}

#[test]
fn the_last_lesson_shows_its_sum() {
    let lesson = &LESSONS[LESSONS.len() - 1];
    let hint = Exercise::parse(lesson.positions[0], lesson.goal, lesson.patterns)
        .hint()
        .unwrap();
    assert!(
        hint.last()
            .sentence
            .text(Lang::English)
            .ends_with("1 ÷ 12 = 8.3%.")
    );
}

/// The cells that a drill's card names, found by looking along straight walls as a learner would.
fn cells_on_card(pattern: Pattern, exercise: &Exercise) -> Vec<Pos> {
    let diagram = &exercise.diagram;
    let cell = |at: Pos| diagram.size().contains(at).then(|| diagram.cell(at));
    let (numbers, named): (&[u8], &[usize]) = match pattern {
        Pattern::OneTwoOne => (&[1, 2, 1], &[0, 1, 2]),
        Pattern::OneTwoTwoOne => (&[1, 2, 2, 1], &[0, 1, 2, 3]),
        // The other cards say how to reason, and a hint follows that to its cell.
        _ => return vec![exercise.hint().unwrap().last().marks.target.unwrap().0],
    };
    let mut cells = Vec::new();
    for (first, along) in diagram
        .size()
        .cells()
        .flat_map(|at| [(at, Dir::Right), (at, Dir::Down)])
    {
        for side in [along.transposed(), along.transposed().opposite()] {
            let row: Vec<Pos> = std::iter::successors(Some(first), |at| Some(at.step(along)))
                .take(numbers.len())
                .collect();
            let wall: Vec<Pos> = row.iter().map(|at| at.step(side)).collect();
            let is_in_wall = |near: Pos| {
                if along == Dir::Right {
                    near.y == wall[0].y
                } else {
                    near.x == wall[0].x
                }
            };
            let is_plain = |near: Pos| {
                matches!(cell(near), Some(Cell::Number(_)))
                    || cell(near) == Some(Cell::Closed) && is_in_wall(near)
            };
            let shows = row.iter().zip(numbers).all(|(&at, &number)| {
                cell(at) == Some(Cell::Number(number)) && diagram.size().around(at).all(is_plain)
            });
            if shows && wall.iter().all(|&at| cell(at) == Some(Cell::Closed)) {
                cells.extend(named.iter().map(|&index| wall[index]));
            }
        }
    }
    cells
}

#[test]
fn every_drill_takes_the_cells_that_its_card_names() {
    for (&pattern, seed) in Pattern::ALL
        .iter()
        .flat_map(|pattern| (0..15).map(move |seed| (pattern, seed)))
    {
        let deal = || drill::find(pattern, &mut Rng::new(Seed(seed)));
        let cells = cells_on_card(pattern, &deal());
        assert!(!cells.is_empty(), "{pattern:?} {seed} has no such pattern");
        for cell in cells {
            let mut exercise = deal();
            if exercise.is_mine(cell) {
                exercise.mark(cell);
            } else {
                exercise.choose(cell);
            }
            assert!(
                exercise.is_done() && !exercise.has_slipped,
                "{pattern:?} {seed} {cell:?}"
            );
        }
    }
}

//! Every fact that a hint states or draws is checked against the board, by counting cells afresh.

use crate::engine::game::Rules;
use crate::games::mines::solver::{Advice, Claim, Number, Pattern, Proof, Rule, advise};
use crate::games::mines::{Cell, Layout, Marks, Mines, Preset, Remark, Spec, Target, lay, reasons};
use crate::grid::{Mask, Pos, Seed};
use crate::text::chips::{Chip, Piece};
use crate::text::{Lang, chips};

/// Follows hints to the end of a game, and shows `check` each one that is certain. A guess is made by peeking.
fn follow_hints(spec: &Spec, flags: bool, check: &mut dyn FnMut(&Mines, &Proof, &[Remark])) {
    let start = spec.size.centre();
    let mut game = Mines::started(spec, start, lay(spec, start).unwrap());
    let mut known = Mask::empty(spec.size);
    while game.outcome().is_none() {
        let advice = advise(&game.position(), &known, game.focus()).unwrap();
        let Advice::Certain(proof) = &advice else {
            let safe = game.position().closed().find(|&cell| !is_mine(&game, cell));
            game.open(safe.unwrap());
            continue;
        };
        check(&game, proof, &reasons::hint(&advice, game.flags()).steps);
        known.set(proof.cell, proof.is_mine);
        if !proof.is_mine {
            game.open(proof.cell);
        } else if flags {
            game.mark(proof.cell, false);
        }
    }
}

fn is_mine(game: &Mines, cell: Pos) -> bool {
    game.field().unwrap().mines().has(cell)
}

/// The number at `at` as a reader would work it out from the board and the marks.
fn read(game: &Mines, at: Pos, marks: &Marks) -> Number {
    let Cell::Number(shows) = game.cell(at) else {
        panic!("{at:?} shows no number")
    };
    let is_marked_mine =
        |cell: &Pos| marks.given.contains(cell) || marks.supposed_mines.contains(cell);
    let is_open_question = |cell: &Pos| {
        !game.open_cells().has(*cell)
            && !is_marked_mine(cell)
            && !marks.supposed_safe.contains(cell)
    };
    let lacks = i32::from(shows) - game.size().around(at).filter(is_marked_mine).count() as i32;
    Number {
        at,
        shows,
        lacks,
        cells: game.size().around(at).filter(is_open_question).collect(),
    }
}

fn digits(sentence: &str) -> Vec<i32> {
    sentence
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// Checks a claim against the marks that stood before it, and the marks that go with it.
fn check_claim(game: &Mines, claim: &Claim, before: &Marks, marks: &Marks) {
    let drawn: Vec<Pos> = marks.ringed.iter().copied().chain(marks.boxed).collect();
    let numbers: Vec<Number> = drawn.iter().map(|&at| read(game, at, before)).collect();
    assert_eq!(claim.numbers(), numbers.iter().collect::<Vec<_>>());
    let room = |number: &Number| number.cells.len() as i32;
    match claim {
        Claim::Finished(number) => assert_eq!(number.lacks, 0),
        Claim::Full(number) => assert_eq!(number.lacks, room(number)),
        Claim::Broken(number) => assert!(!(0..=room(number)).contains(&number.lacks)),
        Claim::Overlap(pair) | Claim::Clash(pair) => {
            let is_shared = |cell: &&Pos| cell.touches(pair.lower.at);
            assert_eq!(
                marks.shaded.iter().collect::<Vec<_>>(),
                pair.higher
                    .cells
                    .iter()
                    .filter(is_shared)
                    .collect::<Vec<_>>()
            );
            let least_shared = pair.higher.lacks - (room(&pair.higher) - marks.shaded.len() as i32);
            assert!(least_shared >= pair.lower.lacks);
            assert_eq!(
                least_shared > pair.lower.lacks,
                matches!(claim, Claim::Clash(_))
            );
        }
        Claim::Unsatisfiable(numbers) => {
            let fits = |bits: u32, number: &Number| {
                let mines = marks
                    .shaded
                    .iter()
                    .enumerate()
                    .filter(|(index, cell)| bits >> index & 1 == 1 && cell.touches(number.at));
                mines.count() as i32 == number.lacks
            };
            let mut fillings = 0..if marks.shaded.len() <= 16 {
                1 << marks.shaded.len()
            } else {
                0
            };
            assert!(!fillings.any(|bits| numbers.iter().all(|number| fits(bits, number))));
        }
    }
}

/// The figures of a step's words. Each chip must stand for a mark that is drawn, and show what its cell does.
fn figures(game: &Mines, step: &Remark) -> Vec<i32> {
    let (sentence, marks) = (step.sentence.text(Lang::English), &step.marks);
    let mut figures = Vec::new();
    for piece in chips::pieces(&sentence) {
        match piece {
            Piece::Words(words) => figures.extend(digits(words)),
            Piece::Chip { chip, label, place } => {
                let cell = Pos::new(digits(place)[0] as u16 - 1, digits(place)[1] as u16 - 1);
                let is_drawn = match chip {
                    Chip::First => marks.ringed.contains(&cell),
                    Chip::Second => {
                        marks.boxed == Some(cell)
                            || marks.supposed_mines.contains(&cell)
                            || marks.supposed_safe.contains(&cell)
                    }
                    _ => marks
                        .target
                        .is_some_and(|(at, target)| (at, target.chip()) == (cell, chip)),
                };
                assert!(is_drawn, "{sentence}");
                assert_eq!(
                    label.parse().map_or(Cell::Closed, Cell::Number),
                    game.cell(cell),
                    "{sentence}"
                );
            }
        }
    }
    figures
}

/// The totals that the shaded cells can hold under the ringed numbers, by trying every filling.
fn totals(game: &Mines, marks: &Marks) -> Vec<i32> {
    let numbers: Vec<Number> = marks
        .ringed
        .iter()
        .map(|&at| read(game, at, marks))
        .collect();
    assert!(
        numbers
            .iter()
            .flat_map(|number| &number.cells)
            .all(|cell| marks.shaded.contains(cell))
    );
    let mut fillings: Vec<Vec<Pos>> = vec![Vec::new()];
    for (index, &cell) in marks.shaded.iter().enumerate() {
        let can_fit = |mines: &Vec<Pos>| {
            numbers.iter().all(|number| {
                let within = |cells: &[Pos]| {
                    cells
                        .iter()
                        .filter(|cell| number.cells.contains(cell))
                        .count() as i32
                };
                (within(mines)..=within(mines) + within(&marks.shaded[index + 1..]))
                    .contains(&number.lacks)
            })
        };
        fillings = fillings
            .into_iter()
            .flat_map(|mines| [[&mines[..], &[cell]].concat(), mines])
            .filter(can_fit)
            .collect();
    }
    fillings.iter().map(|mines| mines.len() as i32).collect()
}

/// Checks the steps that follow the one on how many mines are left.
fn check_counting(game: &Mines, proof: &Proof, steps: &[Remark], said: &[Vec<i32>]) {
    let Some((sum, shares)) = steps.split_last() else {
        return assert_eq!(proof.given.len() as u32, game.total());
    };
    let marks = &sum.marks;
    let left = game.total() as i32 - (marks.given.len() + marks.supposed_mines.len()) as i32;
    let settled = [
        &marks.given[..],
        &marks.supposed_mines,
        &marks.supposed_safe,
    ]
    .concat();
    let mut rest: Vec<Pos> = game
        .position()
        .closed()
        .filter(|cell| !settled.contains(cell))
        .collect();
    let mut sums = vec![0];
    let supposes = settled.contains(&proof.cell);
    for (step, said) in shares.iter().zip(said).skip(supposes.into()) {
        let totals = totals(game, &step.marks);
        let mut range = vec![*totals.iter().min().unwrap(), *totals.iter().max().unwrap()];
        range.dedup();
        assert_eq!(
            *said,
            [range, vec![step.marks.shaded.len() as i32]].concat()
        );
        assert_eq!(
            rest.extract_if(.., |cell| step.marks.shaded.contains(cell))
                .count(),
            step.marks.shaded.len()
        );
        sums = sums
            .iter()
            .flat_map(|sum| totals.iter().map(move |total| sum + total))
            .collect();
        sums.sort_unstable();
        sums.dedup();
    }
    let (least, most, spare) = (sums[0], sums[sums.len() - 1], rest.len() as i32);
    let expected = match supposes {
        false if proof.is_mine => {
            assert_eq!(left - most, spare);
            vec![spare, spare]
        }
        false => {
            assert_eq!(least, left);
            vec![left]
        }
        true if least > left => vec![least, left],
        true if most + spare < left => vec![left - most, spare],
        true => vec![left],
    };
    assert_eq!(said[said.len() - 1], expected);
    assert!(if supposes {
        sums.iter().all(|sum| !(0..=spare).contains(&(left - sum)))
    } else {
        rest.contains(&proof.cell)
    });
}

#[test]
fn counting_on_hard_boards_shows_its_working() {
    let mut workings = [0; 2];
    for seed in 0..150 {
        let spec = Spec {
            seed: Seed(seed),
            size: crate::grid::Size::new(9, 9),
            mines: 20,
            ..Spec::preset(Preset::Beginner, Layout::Opening)
        };
        follow_hints(&spec, true, &mut |game, proof, remarks| {
            check_hint(game, proof, remarks);
            workings[usize::from(proof.counting.supposes)] +=
                usize::from(!proof.counting.shares.is_empty());
        });
    }
    assert!(workings.iter().all(|&count| count >= 5), "{workings:?}");
}

fn check_hint(game: &Mines, proof: &Proof, steps: &[Remark]) {
    let (last, reasoning) = steps.split_last().unwrap();
    let target = if is_mine(game, proof.cell) {
        Target::Mine
    } else {
        Target::Safe
    };
    assert_eq!(last.marks.target, Some((proof.cell, target)));
    assert_eq!(figures(game, last), [0; 0]);
    assert!(last.marks.given.iter().all(|&cell| is_mine(game, cell)));
    assert!(reasoning.iter().all(|step| step.marks.target.is_none()));

    let said: Vec<_> = reasoning.iter().map(|step| figures(game, step)).collect();
    match (proof.rule, proof.claims.as_slice()) {
        (Rule::MineCount, _) => {
            check_counting(game, proof, &reasoning[1..], &said[1..]);
            let known = last.marks.given.len() as i32;
            let true_counts = [known, game.total() as i32 - known];
            assert_eq!(
                said[0],
                true_counts
                    .into_iter()
                    .filter(|&count| count > 0)
                    .collect::<Vec<_>>()
            );
        }
        (Rule::Group, claims) => {
            assert_eq!(reasoning.len(), claims.len() + 1);
            for ((claim, pair), said) in claims.iter().zip(reasoning.windows(2)).zip(&said[1..]) {
                check_claim(game, claim, &pair[0].marks, &pair[1].marks);
                let lacks = claim.numbers().into_iter().map(|number| number.lacks);
                assert!(
                    matches!(claim, Claim::Unsatisfiable(_))
                        || said.iter().copied().eq(lacks.take(said.len()))
                );
            }
        }
        (_, [claim]) => {
            check_claim(game, claim, &last.marks, &last.marks);
            let (mines, safe) = claim.settles();
            assert!(if proof.is_mine { mines } else { safe }.contains(&proof.cell));
            let expected = match claim {
                Claim::Overlap(pair) => {
                    let reduced = [&pair.higher, &pair.lower]
                        .into_iter()
                        .filter(|number| number.is_reduced());
                    let mut expected: Vec<_> = reduced
                        .map(|number| vec![i32::from(number.shows) - number.lacks, number.lacks])
                        .collect();
                    let [higher, lower] = [pair.higher.lacks, pair.lower.lacks];
                    expected.extend(match (proof.is_mine, pair.needy_only().len()) {
                        (true, _) => [vec![higher, lower], vec![higher - lower; 2]],
                        (false, 0) => [vec![higher], vec![]],
                        (false, _) => [vec![higher, lower], vec![]],
                    });
                    expected
                }
                Claim::Full(number) => vec![vec![
                    game.size()
                        .around(number.at)
                        .filter(|&cell| !game.open_cells().has(cell))
                        .count() as i32,
                ]],
                Claim::Finished(number) if number.shows > 0 => vec![vec![i32::from(number.shows)]],
                _ => vec![vec![]],
            };
            assert_eq!(said, expected, "{steps:?}");
        }
        _ => panic!("{proof:?}"),
    }
}

#[test]
fn thousands_of_hints_say_only_what_is_so() {
    use crate::text::Keyword;
    let mut patterns = Vec::new();
    let reported = [133, 3, 12, 368].map(|seed| (Preset::Intermediate, Layout::NoGuess, seed));
    for (preset, layout, seed) in reported
        .into_iter()
        .chain((0..40).map(|seed| (Preset::Expert, Layout::Opening, seed)))
    {
        follow_hints(
            &Spec {
                seed: Seed(seed),
                ..Spec::preset(preset, layout)
            },
            seed % 2 == 1,
            &mut |game, proof, remarks| {
                check_hint(game, proof, remarks);
                patterns.push(proof.pattern);
            },
        );
    }
    assert!(patterns.len() > 10_000);
    let unseen: Vec<&Pattern> = Pattern::ALL
        .iter()
        .filter(|pattern| !patterns.contains(pattern))
        .collect();
    assert_eq!(unseen, [&Pattern::Full; 0]);
}

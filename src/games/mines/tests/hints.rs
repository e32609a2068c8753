//! Every fact that a hint states or draws is checked against the board, by counting cells afresh.

use crate::engine::game::Rules;
use crate::games::mines::solver::{Advice, Claim, Number, Pattern, Proof, Rule, advise};
use crate::games::mines::{Cell, Layout, Marks, Mines, Preset, Remark, Spec, Target, lay, reasons};
use crate::grid::{Mask, Pos, Seed};
use crate::text::Lang;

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
        check(&game, proof, &reasons::hint(&advice, game.flags()));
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
    assert_eq!(claim.numbers(), Vec::from_iter(&numbers));
    let room = |number: &Number| number.cells.len() as i32;
    match claim {
        Claim::Finished(number) => assert_eq!(number.lacks, 0),
        Claim::Full(number) => assert_eq!(number.lacks, room(number)),
        Claim::Broken(number) => assert!(!(0..=room(number)).contains(&number.lacks)),
        Claim::Overlap(pair) | Claim::Clash(pair) => {
            let is_shared = |cell: &&Pos| cell.touches(pair.lower.at);
            assert_eq!(
                Vec::from_iter(&marks.shaded),
                Vec::from_iter(pair.higher.cells.iter().filter(is_shared))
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

fn check_hint(game: &Mines, proof: &Proof, remarks: &[Remark]) {
    let last = &remarks[remarks.len() - 1];
    let sentence = last.sentence.text(Lang::English);
    let (target, action) = if is_mine(game, proof.cell) {
        (Target::Mine, "Flag it.")
    } else {
        (Target::Safe, "Open it.")
    };
    assert_eq!(last.marks.target, Some((proof.cell, target)));
    assert!(sentence.ends_with(action), "{sentence}");
    assert!(last.marks.given.iter().all(|&cell| is_mine(game, cell)));
    assert!(
        remarks[..remarks.len() - 1]
            .iter()
            .all(|remark| remark.marks.target.is_none())
    );

    let said = digits(sentence.split_once(": ").map_or("", |(_, reason)| reason));
    match (proof.rule, proof.claims.as_slice()) {
        (Rule::MineCount, _) => assert!(
            said.iter()
                .all(|&left| left as u32 == game.total() - last.marks.given.len() as u32)
        ),
        (Rule::Group, claims) => {
            assert_eq!(remarks.len(), claims.len() + 2);
            for (claim, pair) in claims.iter().zip(remarks[1..].windows(2)) {
                check_claim(game, claim, &pair[0].marks, &pair[1].marks);
            }
        }
        (_, [claim]) => {
            check_claim(game, claim, &last.marks, &last.marks);
            let (mines, safe) = claim.settles();
            assert!(if proof.is_mine { mines } else { safe }.contains(&proof.cell));
            let expected = match claim {
                Claim::Overlap(pair) => {
                    let [higher, lower] = [&pair.higher, &pair.lower]
                        .map(|number| [number.shows.into(), number.lacks]);
                    let is_more = sentence.contains(&format!("needs {} more", pair.higher.lacks));
                    assert_eq!(is_more, higher[0] != higher[1], "{sentence}");
                    match (proof.is_mine, pair.needy_only().len()) {
                        (true, _) => [higher, lower].concat(),
                        (false, 0) => vec![higher[0], higher[1], lower[0]],
                        (false, _) => vec![higher[0], higher[1], lower[1], lower[0]],
                    }
                }
                Claim::Full(number) => {
                    let closed = game
                        .size()
                        .around(number.at)
                        .filter(|&cell| !game.open_cells().has(cell));
                    vec![number.shows.into(), closed.count() as i32]
                }
                _ => vec![claim.numbers()[0].shows.into()],
            };
            assert_eq!(said, expected, "{sentence}");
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

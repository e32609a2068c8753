//! The solver's findings as steps: sentences, with the marks that their chips stand for.

use std::fmt::Display;

use super::reason_text::*;
use super::solver::{Advice, Claim, Counting, Number, Pair, Position, Proof, Rule, Verdict};
use super::{Explanation, Marks, Pos, Remark, Target};
use crate::grid::Mask;
use crate::text::chips::Chip;
use crate::text::{Phrase, Sentence, format};

/// A value for a phrase.
#[derive(Clone, Copy)]
enum Value<'a> {
    First(&'a Number),
    Second(&'a Number),
    Blank(Pos),
    Cell(Pos, Target),
    Count(i64),
    Risk(u16),
}

fn say(phrase: Phrase, values: &[Value]) -> Sentence {
    Sentence::new(&|lang| {
        let words: Vec<_> = values
            .iter()
            .map(|&value| match value {
                Value::First(number) => Chip::First.at(lang, number.shows, number.at),
                Value::Second(number) => Chip::Second.at(lang, number.shows, number.at),
                Value::Cell(cell, target) => target.chip().at(lang, lang.say(THIS_CELL), cell),
                Value::Blank(cell) => Chip::First.at(lang, lang.say(BLANK_CELL), cell),
                Value::Count(count) => count.to_string(),
                Value::Risk(risk) => format::percent(risk),
            })
            .collect();
        lang.fill(
            phrase,
            &words
                .iter()
                .map(|word| word as &dyn Display)
                .collect::<Vec<_>>(),
        )
    })
}

fn step(phrase: Phrase, values: &[Value], marks: Marks) -> Remark {
    Remark {
        sentence: say(phrase, values),
        marks,
    }
}

fn pointing_at(cell: Pos, target: Target) -> Marks {
    Marks {
        target: Some((cell, target)),
        ..Marks::default()
    }
}

pub fn hint(advice: &Advice, flags: &Mask) -> Explanation {
    match *advice {
        Advice::Certain(ref proof) => explain(proof, flags),
        Advice::Guess {
            cell,
            risk,
            safest_risk,
        } => {
            let it = Value::Cell(cell, Target::Guess);
            let marks = pointing_at(cell, Target::Guess);
            let advice = match risk.zip(safest_risk) {
                None => return step(ROUGH_GUESS, &[it], marks).into(),
                Some((risk, least)) if risk == least => {
                    step(SAFEST_GUESS, &[it, Value::Risk(risk)], marks)
                }
                Some((risk, least)) => step(
                    BEST_GUESS,
                    &[it, Value::Risk(risk), Value::Risk(least)],
                    marks,
                ),
            };
            Explanation::new(None, vec![step(MUST_GUESS, &[], Marks::default()), advice])
        }
    }
}

/// Only the last step gives the answer.
pub fn explain(proof: &Proof, flags: &Mask) -> Explanation {
    let known = Marks {
        given: proof.given.clone(),
        ..Marks::default()
    };
    let mut steps = match (proof.rule, proof.claims.first()) {
        (Rule::OneNumber | Rule::TwoNumbers, Some(claim)) => direct(claim, proof.is_mine, &known),
        (Rule::MineCount, _) => by_count(proof, known),
        _ => walk_through(proof, known),
    };
    let (target, phrase) = match (proof.is_mine, flags.has(proof.cell)) {
        (true, _) => (Target::Mine, SO_MINE),
        (false, false) => (Target::Safe, SO_SAFE),
        (false, true) => (Target::Safe, SO_WRONG_FLAG),
    };
    let before = steps
        .last()
        .map(|step| step.marks.clone())
        .unwrap_or_default();
    let marks = Marks {
        target: Some((proof.cell, target)),
        supposed_mines: Vec::new(),
        supposed_safe: Vec::new(),
        ..before
    };
    steps.push(step(phrase, &[Value::Cell(proof.cell, target)], marks));
    Explanation::new(Some(proof.pattern), steps)
}

fn found(number: &Number) -> Value<'_> {
    Value::Count(i64::from(number.shows) - i64::from(number.lacks))
}

fn lacks(number: &Number) -> Value<'_> {
    Value::Count(number.lacks.into())
}

/// The steps of a proof by one number or two.
fn direct(claim: &Claim, is_mine: bool, known: &Marks) -> Vec<Remark> {
    let with = |phrase, values: &[Value]| step(phrase, values, marks_of(claim, known));
    match claim {
        Claim::Finished(number) if number.shows == 0 => {
            vec![with(ZERO, &[Value::Blank(number.at)])]
        }
        Claim::Finished(number) => vec![with(FINISHED, &[Value::First(number), found(number)])],
        Claim::Overlap(pair @ Pair { higher, lower }) => {
            let (first, second) = (Value::First(higher), Value::Second(lower));
            let reduced = [(first, higher), (second, lower)]
                .into_iter()
                .filter(|(_, number)| number.is_reduced());
            let mut steps: Vec<_> = reduced
                .map(|(chip, number)| {
                    step(
                        SUBTRACT,
                        &[chip, found(number), lacks(number)],
                        Marks {
                            shaded: Vec::new(),
                            ..marks_of(claim, known)
                        },
                    )
                })
                .collect();
            let values = [first, lacks(higher), second, lacks(lower)];
            match (is_mine, pair.needy_only().len()) {
                (true, own) => steps.extend([
                    with(ALLOWS_ONLY, &values),
                    with(REST_OUTSIDE, &[first, Value::Count(own as i64)]),
                ]),
                (false, 0) => steps.extend([
                    with(ALL_SHARED, &values[..3]),
                    with(ALL_IT_NEEDS, &[second]),
                ]),
                (false, _) => steps.extend([
                    with(AT_LEAST_SHARED, &values),
                    with(ALL_IT_NEEDS, &[second]),
                ]),
            }
            steps
        }
        _ => claim
            .numbers()
            .into_iter()
            .map(|number| {
                with(
                    FULL,
                    &[Value::First(number), Value::Count(number.shows.into())],
                )
            })
            .collect(),
    }
}

fn by_count(proof: &Proof, known: Marks) -> Vec<Remark> {
    let [found, left] = [proof.given.len() as i64, proof.mines.into()].map(Value::Count);
    let with = |phrase, values: &[Value]| step(phrase, values, known.clone());
    if proof.mines == 0 {
        return vec![with(COUNT_NONE, &[found])];
    }
    let mut steps = vec![if proof.given.is_empty() {
        with(COUNT_ALL, &[left])
    } else {
        with(COUNT_KNOWN, &[found, left])
    }];
    let Counting {
        supposes,
        shares,
        rest,
    } = &proof.counting;
    let (mut marks, mut left) = (known, proof.mines);
    if *supposes {
        steps.push(supposition(proof, &mut marks));
        left -= u32::from(!proof.is_mine);
    }
    let figure = |count: u32| Value::Count(count.into());
    for share in shares {
        let [least, most, cells] = [
            *share.mines.start(),
            *share.mines.end(),
            share.cells.len() as u32,
        ]
        .map(figure);
        let own = Marks {
            ringed: share.numbers.iter().map(|number| number.at).collect(),
            shaded: share.cells.clone(),
            ..marks.clone()
        };
        steps.push(match &share.numbers[..] {
            [number] => step(NUMBER_USES, &[Value::First(number), least, cells], own),
            _ if share.mines.start() == share.mines.end() => {
                step(NUMBERS_USE, &[least, cells], own)
            }
            _ => step(NUMBERS_USE_SOME, &[least, most, cells], own),
        });
    }
    marks.ringed = shares
        .iter()
        .flat_map(|share| &share.numbers)
        .map(|number| number.at)
        .collect();
    let used = Marks {
        shaded: shares
            .iter()
            .flat_map(|share| share.cells.clone())
            .collect(),
        ..marks.clone()
    };
    let others = Marks {
        shaded: rest.clone(),
        ..marks
    };
    let least: u32 = shares.iter().map(|share| share.mines.start()).sum();
    let most: u32 = shares.iter().map(|share| share.mines.end()).sum();
    let spare = rest.len() as u32;
    steps.push(match supposes {
        false if proof.is_mine => step(
            REST_ARE_MINES,
            &[figure(left - least), figure(spare)],
            others,
        ),
        false => step(NONE_LEFT, &[figure(left)], used),
        true if least > left => step(TOO_MANY_USED, &[figure(least), figure(left)], used),
        true if most + spare < left => {
            step(TOO_FEW_USED, &[figure(left - most), figure(spare)], others)
        }
        true => step(NO_SUM, &[figure(left)], used),
    });
    steps
}

fn marks_of(claim: &Claim, known: &Marks) -> Marks {
    match claim {
        Claim::Overlap(pair) | Claim::Clash(pair) => Marks {
            ringed: vec![pair.higher.at],
            boxed: Some(pair.lower.at),
            shaded: pair.shared(),
            ..known.clone()
        },
        _ => {
            let numbers = claim.numbers();
            let mut shaded: Vec<_> = numbers
                .iter()
                .flat_map(|number| number.cells.iter().copied())
                .collect();
            shaded.sort_unstable();
            shaded.dedup();
            Marks {
                ringed: numbers.iter().map(|number| number.at).collect(),
                shaded,
                ..known.clone()
            }
        }
    }
}

/// Supposes the opposite of what is proved, and adds that to the marks.
fn supposition(proof: &Proof, supposed: &mut Marks) -> Remark {
    let opening = if proof.is_mine {
        supposed.supposed_safe.push(proof.cell);
        SUPPOSE_SAFE
    } else {
        supposed.supposed_mines.push(proof.cell);
        SUPPOSE_MINE
    };
    let cell = Sentence::new(&|lang| {
        lang.fill(
            opening,
            &[&Chip::Second.at(lang, lang.say(THIS_CELL), proof.cell)],
        )
    });
    Remark {
        sentence: cell,
        marks: supposed.clone(),
    }
}

/// A supposition, each thing that follows from it, and the number that it breaks.
fn walk_through(proof: &Proof, mut supposed: Marks) -> Vec<Remark> {
    let mut steps = vec![supposition(proof, &mut supposed)];
    for claim in &proof.claims {
        let (mines, safe) = claim.settles();
        supposed.supposed_mines.extend(mines);
        supposed.supposed_safe.extend(safe);
        steps.push(Remark {
            sentence: consequence(claim),
            marks: marks_of(claim, &supposed),
        });
    }
    steps
}

fn consequence(claim: &Claim) -> Sentence {
    let of_pair = |phrase, Pair { higher, lower }: &Pair| {
        say(
            phrase,
            &[
                Value::First(higher),
                lacks(higher),
                Value::Second(lower),
                lacks(lower),
            ],
        )
    };
    match claim {
        Claim::Finished(number) => say(THEN_FINISHED, &[Value::First(number)]),
        Claim::Full(number) => say(THEN_FULL, &[Value::First(number), lacks(number)]),
        Claim::Overlap(pair) => of_pair(THEN_OVERLAP, pair),
        Claim::Clash(pair) => of_pair(THEN_CLASH, pair),
        Claim::Broken(number) => say(
            if number.lacks < 0 {
                THEN_TOO_MANY
            } else {
                THEN_TOO_FEW
            },
            &[Value::First(number)],
        ),
        Claim::Unsatisfiable(numbers) => say(THEN_NO_WAY, &[Value::Count(numbers.len() as i64)]),
    }
}

/// Points to the flag that a losing chord relied on and, if its cell could be shown to be safe, says how.
pub fn wrong_flag(flag: Pos, position: &Position, flags: &Mask) -> Explanation {
    let remark = step(
        WRONG_FLAG,
        &[Value::Cell(flag, Target::Safe)],
        pointing_at(flag, Target::Safe),
    );
    match super::solver::prove(position, flag) {
        Some(proof) => explain(&proof, flags).after(remark.sentence),
        None => remark.into(),
    }
}

/// What a losing move in this position was worth and, if it could have been avoided, how.
pub fn verdict(verdict: &Verdict, position: &Position, was_autoplay: bool) -> Explanation {
    let plain =
        |phrase, values: &[Value]| Explanation::from(step(phrase, values, Marks::default()));
    match *verdict {
        Verdict::ProvablyMine(ref proof) => {
            explain(proof, &Mask::default()).after(say(PROVABLE, &[]))
        }
        Verdict::Needless { safe, .. } => {
            let needless = step(
                NEEDLESS,
                &[Value::Cell(safe, Target::Safe)],
                pointing_at(safe, Target::Safe),
            );
            match super::solver::prove(position, safe) {
                Some(proof) => explain(&proof, &Mask::default()).after(needless.sentence),
                None => needless.into(),
            }
        }
        Verdict::Forced {
            risk: Some(risk), ..
        } if was_autoplay => plain(AUTOPLAY_LOST, &[Value::Risk(risk)]),
        Verdict::Forced {
            risk: Some(risk),
            safest_risk,
            ..
        } if risk == safest_risk => plain(PICKED_SAFEST, &[Value::Risk(risk)]),
        Verdict::Forced {
            risk: Some(risk),
            is_best: true,
            ..
        } => plain(PICKED_BEST, &[Value::Risk(risk)]),
        Verdict::Forced {
            risk,
            safest,
            safest_risk,
            ..
        } => {
            let mut values = vec![Value::Cell(safest, Target::Guess), Value::Risk(safest_risk)];
            values.extend(risk.map(Value::Risk));
            step(
                if risk.is_some() { FORCED } else { FORCED_CHORD },
                &values,
                pointing_at(safest, Target::Guess),
            )
            .into()
        }
        Verdict::TooLarge => plain(NO_VERDICT, &[]),
    }
}

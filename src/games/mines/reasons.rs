//! The solver's findings as sentences and marks.

use std::fmt::Display;

use super::reason_text::*;
use super::remark::{Marks, Remark, Target};
use super::solver::{Advice, Claim, Number, Pair, Proof, Rule, Verdict};
use crate::grid::{Mask, Pos};
use crate::text::{Lang, Named, Phrase, Sentence, format};

/// What each press of Hint shows. The last says what to do.
pub fn hint(advice: &Advice, flags: &Mask) -> Vec<Remark> {
    let proof = match *advice {
        Advice::Certain(ref proof) => proof,
        Advice::Guess {
            cell,
            risk,
            safest_risk,
        } => return vec![guess(cell, risk, safest_risk)],
    };
    let action = match (proof.is_mine, flags.has(proof.cell)) {
        (true, _) => FLAG_IT,
        (false, false) => OPEN_IT,
        (false, true) => UNFLAG_IT,
    };
    let mut remarks = vec![look_at(proof)];
    remarks.extend(if proof.rule == Rule::Group {
        walk_through(proof)
    } else {
        vec![because(proof)]
    });
    if let Some(last) = remarks.last_mut() {
        last.sentence =
            Sentence::new(&|lang| lang.join(&[last.sentence.text(lang), lang.text(action)]));
    }
    remarks
}

/// Where to look, with no answer.
pub fn look_at(proof: &Proof) -> Remark {
    let phrase = match proof.numbers.len() {
        0 => LOOK_AT_COUNT,
        1 => LOOK_AT_ONE,
        2 if proof.rule == Rule::TwoNumbers => LOOK_AT_TWO,
        _ => LOOK_AT_MANY,
    };
    let sentence = Sentence::new(&|lang| lang.fill(phrase, &[&proof.numbers.len()]));
    Remark {
        sentence,
        marks: Marks {
            shaded: Vec::new(),
            target: None,
            ..because(proof).marks
        },
    }
}

/// The whole of a proof at once, under the name of its pattern.
pub fn because(proof: &Proof) -> Remark {
    let either = |safe, mine| if proof.is_mine { mine } else { safe };
    let premise = |lang: Lang| match (proof.rule, proof.claims.first()) {
        (Rule::OneNumber, Some(Claim::Finished(number))) if number.shows == 0 => lang.text(ZERO),
        (Rule::OneNumber, Some(Claim::Finished(number))) => lang.fill(FINISHED, &[&number.shows]),
        (Rule::OneNumber, Some(Claim::Full(number))) => lang.fill(FULL, &[&number.shows]),
        (Rule::TwoNumbers, Some(Claim::Overlap(pair))) => overlap(lang, pair, proof.is_mine),
        (Rule::MineCount, _) if proof.mines == 0 => lang.text(COUNT_NONE),
        (Rule::MineCount, _) => lang.fill(either(COUNT_SAFE, COUNT_MINE), &[&proof.mines]),
        _ => lang.fill(either(GROUP_SAFE, GROUP_MINE), &[&proof.numbers.len()]),
    };
    let sentence = Sentence::new(&|lang| {
        lang.fill(
            either(SO_SAFE, SO_MINE),
            &[&lang.say(proof.pattern.name()), &premise(lang)],
        )
    });
    let marks = match (proof.rule, proof.claims.first()) {
        (Rule::OneNumber | Rule::TwoNumbers, Some(claim)) => marks_of(claim),
        _ => Marks {
            ringed: proof.numbers.clone(),
            ..Marks::default()
        },
    };
    Remark {
        sentence,
        marks: Marks {
            given: proof.given.clone(),
            target: Some(target(proof)),
            ..marks
        },
    }
}

fn target(proof: &Proof) -> (Pos, Target) {
    (
        proof.cell,
        if proof.is_mine {
            Target::Mine
        } else {
            Target::Safe
        },
    )
}

fn overlap(lang: Lang, pair: &Pair, is_mine: bool) -> String {
    let Pair { higher, lower } = pair;
    let phrase = match (is_mine, pair.needy_only().len()) {
        (true, _) => OVERLAP_MINE,
        (false, 0) => SUBSET_SAFE,
        (false, _) => OVERLAP_SAFE,
    };
    lang.fill(
        phrase,
        &[
            &higher.shows,
            &lack(lang, higher),
            &lower.shows,
            &lack(lang, lower),
            &lower.lacks,
        ],
    )
}

/// "2 mines", or "1 more mine" where known mines have been taken off.
fn lack(lang: Lang, number: &Number) -> String {
    lang.fill(
        if number.is_reduced() {
            MORE_MINES
        } else {
            MINES
        },
        &[&number.lacks],
    )
}

fn marks_of(claim: &Claim) -> Marks {
    match claim {
        Claim::Overlap(pair) | Claim::Clash(pair) => Marks {
            ringed: vec![pair.higher.at],
            boxed: Some(pair.lower.at),
            shaded: pair.shared(),
            ..Marks::default()
        },
        _ => {
            let numbers = claim.numbers();
            let mut shaded: Vec<Pos> = numbers
                .iter()
                .flat_map(|number| number.cells.iter().copied())
                .collect();
            shaded.sort_unstable();
            shaded.dedup();
            Marks {
                ringed: numbers.iter().map(|number| number.at).collect(),
                shaded,
                ..Marks::default()
            }
        }
    }
}

/// A supposition, each thing that follows from it, and the number that it breaks.
fn walk_through(proof: &Proof) -> Vec<Remark> {
    let mut supposed = Marks {
        given: proof.given.clone(),
        ..Marks::default()
    };
    if proof.is_mine {
        &mut supposed.supposed_safe
    } else {
        &mut supposed.supposed_mines
    }
    .push(proof.cell);
    let count = proof.claims.len() + 1;
    let numbered =
        |lang: Lang, index: usize, text: String| lang.fill(STEP_OF, &[&index, &count, &text]);
    let opening = if proof.is_mine {
        SUPPOSE_SAFE
    } else {
        SUPPOSE_MINE
    };
    let mut remarks = vec![Remark {
        sentence: Sentence::new(&|lang| numbered(lang, 1, lang.text(opening))),
        marks: Marks {
            ringed: proof.numbers.clone(),
            shaded: vec![proof.cell],
            ..supposed.clone()
        },
    }];
    for (claim, index) in proof.claims.iter().zip(2..) {
        let (mines, safe) = claim.settles();
        supposed.supposed_mines.extend(mines);
        supposed.supposed_safe.extend(safe);
        let Marks {
            ringed,
            boxed,
            shaded,
            ..
        } = marks_of(claim);
        let conclusion =
            (index == count).then_some(if proof.is_mine { THUS_MINE } else { THUS_SAFE });
        let text = |lang: Lang| {
            lang.join(&Vec::from_iter(
                [consequence(lang, claim)]
                    .into_iter()
                    .chain(conclusion.map(|it| lang.text(it))),
            ))
        };
        remarks.push(Remark {
            sentence: Sentence::new(&|lang| numbered(lang, index, text(lang))),
            marks: Marks {
                ringed,
                boxed,
                shaded,
                target: conclusion.map(|_| target(proof)),
                ..supposed.clone()
            },
        });
    }
    remarks
}

fn consequence(lang: Lang, claim: &Claim) -> String {
    let of_pair = |phrase, Pair { higher, lower }: &Pair| {
        lang.fill(
            phrase,
            &[
                &higher.shows,
                &lack(lang, higher),
                &lower.shows,
                &lack(lang, lower),
            ],
        )
    };
    match claim {
        Claim::Finished(number) => lang.fill(THEN_FINISHED, &[&number.shows]),
        Claim::Full(number) => lang.fill(THEN_FULL, &[&number.shows, &lack(lang, number)]),
        Claim::Overlap(pair) => of_pair(THEN_OVERLAP, pair),
        Claim::Clash(pair) => of_pair(THEN_CLASH, pair),
        Claim::Broken(number) => lang.fill(
            if number.lacks < 0 {
                THEN_TOO_MANY
            } else {
                THEN_TOO_FEW
            },
            &[&number.shows],
        ),
        Claim::Unsatisfiable(_) => lang.text(THEN_NO_WAY),
    }
}

fn guess(cell: Pos, risk: Option<u16>, safest_risk: Option<u16>) -> Remark {
    let sentence = match risk.zip(safest_risk) {
        None => with_risks(ROUGH_GUESS, &[]),
        Some((risk, least)) => with_risks(
            if risk == least {
                SAFEST_GUESS
            } else {
                BEST_GUESS
            },
            &[risk, least],
        ),
    };
    Remark {
        sentence,
        marks: Marks {
            target: Some((cell, Target::Guess)),
            ..Marks::default()
        },
    }
}

fn with_risks(phrase: Phrase, risks: &[u16]) -> Sentence {
    let risks: Vec<String> = risks.iter().map(|&risk| format::percent(risk)).collect();
    let values: Vec<&dyn Display> = risks.iter().map(|risk| risk as &dyn Display).collect();
    Sentence::new(&|lang| lang.fill(phrase, &values))
}

pub fn verdict(verdict: &Verdict, was_autoplay: bool) -> Remark {
    let (sentence, target) = match *verdict {
        Verdict::ProvablyMine(ref proof) => {
            let Remark { sentence, marks } = because(proof);
            return Remark {
                sentence: Sentence::new(&|lang| {
                    lang.join(&[lang.text(PROVABLE), sentence.text(lang)])
                }),
                marks,
            };
        }
        Verdict::Needless {
            risk: Some(risk),
            safe,
        } => (with_risks(NEEDLESS, &[risk]), Some((safe, Target::Safe))),
        Verdict::Needless { risk: None, safe } => (
            with_risks(NEEDLESS_UNCOUNTED, &[]),
            Some((safe, Target::Safe)),
        ),
        Verdict::Forced {
            risk: Some(risk), ..
        } if was_autoplay => (with_risks(AUTOPLAY_LOST, &[risk]), None),
        Verdict::Forced {
            risk: Some(risk),
            safest_risk,
            ..
        } if risk == safest_risk => (with_risks(PICKED_SAFEST, &[risk]), None),
        Verdict::Forced {
            risk,
            safest,
            safest_risk,
            is_best,
        } => {
            let sentence = match risk {
                Some(risk) => with_risks(
                    if is_best { PICKED_BEST } else { FORCED },
                    &[risk, safest_risk],
                ),
                None => with_risks(FORCED_CHORD, &[safest_risk]),
            };
            (sentence, Some((safest, Target::Guess)))
        }
        Verdict::TooLarge => (with_risks(NO_VERDICT, &[]), None),
    };
    Remark {
        sentence,
        marks: Marks {
            target,
            ..Marks::default()
        },
    }
}

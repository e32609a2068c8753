//! How much thought a board needs.
//!
//! A board is played by the one-number rule, and by the two-number rule when that is stuck. When both are stuck and
//! counting layouts still finds a safe cell, that is one deep step, after which every certain cell is known. Each of
//! these only ever adds to what is known, so the result does not depend on the order of play. Links depend on it.

use super::deducer::{Deducer, Fact};
use super::solver::learn_by_counting;
use super::{Logic, Minefield, Preset, Spec};
use crate::grid::Pos;
use crate::text::{Lang, phrases};

/// On a size with no name, Hard aims at one deep step for this many mines.
const MINES_TO_A_DEEP_STEP: u32 = 12;

phrases! {
    NEEDED_ONE: "One number at a time clears this board.", "这个棋盘一次看一个数字就能扫完。";
    NEEDED_TWO: "This board takes two numbers at a time.", "这个棋盘要两个数字连着看。";
    NEEDED_DEEP: "In {0} {0|place|places}, this board takes three numbers or more.", "这个棋盘有 {0} 处要连看三个以上的数字。";
    NEEDED_GUESS: "This board needs a guess.", "这个棋盘必须猜。";
    NOT_MET: "No board of this size had that logic. {0}", "这个尺寸没能生成所选难度的棋盘。{0}";
}

/// What it takes to clear a board without a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub two_numbers: bool,
    pub deep_steps: u32,
}

impl Needs {
    /// `None` if the board needs a guess.
    pub fn of(field: &Minefield, start: Pos) -> Option<Needs> {
        let size = field.mines().size();
        let total = field.mines().count();
        let mut closed = size.area() as u32 - total;
        let mut known = Deducer::new(size);
        let mut needs = Needs::default();
        known.learn(start, Fact::Safe);
        while closed > 0 {
            let by_one = known.next_safe_by_one();
            if let Some(cell) = by_one.or_else(|| known.next_safe()) {
                needs.two_numbers |= by_one.is_none();
                known.reveal(cell, field.number(cell));
                closed -= 1;
            } else if learn_by_counting(&mut known, total) {
                needs.deep_steps += 1;
            } else {
                return None;
            }
        }
        Some(needs)
    }

    pub fn meets(self, spec: &Spec) -> bool {
        match spec.logic {
            Logic::Any => true,
            Logic::Simple => self == Needs::default(),
            Logic::Patterns => self.two_numbers && self.deep_steps == 0,
            Logic::Hard => self.deep_steps >= deep_steps_wanted(spec),
        }
    }
}

fn deep_steps_wanted(spec: &Spec) -> u32 {
    match spec.as_preset() {
        Some(Preset::Beginner) => 2,
        Some(Preset::Intermediate) => 4,
        Some(Preset::Expert) => 8,
        _ => (spec.mines / MINES_TO_A_DEEP_STEP).max(1),
    }
}

pub fn needs_in_words(lang: Lang, needs: Option<Needs>) -> String {
    match needs {
        None => lang.text(NEEDED_GUESS),
        Some(Needs {
            deep_steps: 0,
            two_numbers,
        }) => lang.text(if two_numbers { NEEDED_TWO } else { NEEDED_ONE }),
        Some(Needs { deep_steps, .. }) => lang.fill(NEEDED_DEEP, &[&deep_steps]),
    }
}

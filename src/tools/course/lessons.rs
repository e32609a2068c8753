//! The lessons, in order.
//!
//! In a position, `/` ends a row, `o` is open, `.` is closed and safe, `*` is a closed mine and `F` a flagged one.

use super::exercise::Goal;
use super::text;
use crate::games::mines::solver::Pattern;
use crate::text::Phrase;

/// One idea, and the positions that teach it.
pub struct Lesson {
    /// Its name in links and in stored progress.
    pub word: &'static str,
    pub name: Phrase,
    pub idea: Phrase,
    pub goal: Goal,
    /// The reasoning that it teaches. The first has a drill, where there is one.
    pub patterns: &'static [Pattern],
    /// The first is played with the first step of its reasoning showing.
    pub positions: [&'static str; 4],
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        word: "number",
        name: text::NUMBER,
        idea: text::NUMBER_IS,
        goal: Goal::Open,
        patterns: &[Pattern::Finished],
        positions: [
            "oooo/oooo/.Foo/*.oo",
            "oooo/oooo/ooF./oo.*",
            "*.ooo/.Fooo/ooooo",
            "ooo.*/ooF../ooo.*",
        ],
    },
    Lesson {
        word: "flags",
        name: text::FLAGS,
        idea: text::FLAGS_IS,
        goal: Goal::Flag,
        patterns: &[Pattern::Full],
        positions: [
            "oooo/oooo/oo*./oo..",
            "..oo/.*oo/oooo/oooo",
            "ooooo/ooooo/o***o/o...o",
            "*oooo/*oooo/ooo*./ooo.*",
        ],
    },
    Lesson {
        word: "finished",
        name: text::FINISHED,
        idea: text::FINISHED_IS,
        goal: Goal::Open,
        patterns: &[Pattern::Finished],
        positions: [
            "oooF*/oooF./ooooo/ooooo",
            "ooooo/ooooo/oFF.*/o..*.",
            "*.ooo/..Foo/..Foo/*.ooo",
            "oooooo/oFooFo/....../.*..*.",
        ],
    },
    Lesson {
        word: "chording",
        name: text::CHORDING,
        idea: text::CHORDING_IS,
        goal: Goal::Chord,
        patterns: &[Pattern::Finished],
        positions: [
            "ooo.*/ooF../ooo.*",
            "oooo/oFoo/...*/*...",
            "*.ooo/..Foo/..Foo/*.ooo",
            "oooooo/oFooFo/....../.*..*.",
        ],
    },
    Lesson {
        word: "1-1",
        name: text::ONE_ONE,
        idea: text::ONE_ONE_IS,
        goal: Goal::Open,
        patterns: &[Pattern::OneOne],
        positions: [
            "ooooo/ooooo/*..*./..*..",
            "oo.*/oo*./oo.*/oo../oo*.",
            "oooo/oooo/*..*/.**.",
            "..**../.*..*./oooooo/oooooo",
        ],
    },
    Lesson {
        word: "1-2",
        name: text::ONE_TWO,
        idea: text::ONE_TWO_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::OneTwo],
        positions: [
            "ooooo/ooooo/*.**./.....",
            "..oo/.*oo/.*oo/..oo/.*oo",
            "....../*.**.*/oooooo/oooooo",
            "oooooo/oooooo/.*.**./*....*",
        ],
    },
    Lesson {
        word: "1-2-1",
        name: text::ONE_TWO_ONE,
        idea: text::ONE_TWO_ONE_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::OneTwoOne],
        positions: [
            "ooo/ooo/*.*/...",
            "oo*./oo../oo*.",
            "..*../.*.*./ooooo/ooooo",
            "ooooooo/ooooooo/*..*.*./.*...*.",
        ],
    },
    Lesson {
        word: "1-2-2-1",
        name: text::ONE_TWO_TWO_ONE,
        idea: text::ONE_TWO_TWO_ONE_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::OneTwoTwoOne],
        positions: [
            "oooo/oooo/.**./....",
            "..oo/.*oo/.*oo/..oo",
            ".*..../*..**./oooooo/oooooo",
            "oo../oo*./oo*./oo../oo.*/oo*.",
        ],
    },
    Lesson {
        word: "reduce",
        name: text::REDUCING,
        idea: text::REDUCING_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::Reduced],
        positions: [
            "ooo/oFo/ooo/*.*",
            "oooo/oFoo/oooo/*..*",
            "oooo/oFFo/oooo/.**.",
            "ooo*./oFo../ooo.*/oFo*./ooo..",
        ],
    },
    Lesson {
        word: "holes",
        name: text::HOLES,
        idea: text::HOLES_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::Hole],
        positions: [
            "ooooo/ooooo/.*o.*/*....",
            "*.*oo/...oo/..ooo/..*oo/...oo",
            "....*/*.o*./ooooo/ooooo",
            "oo.../oo*../ooo../oo.../oo*.*",
        ],
    },
    Lesson {
        word: "chains",
        name: text::CHAINS,
        idea: text::CHAINS_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::Chain],
        positions: [
            "oo*./oo../.*../..*.",
            "oo.*/oo*./*.*./....",
            ".*../..*./..oo/.*oo",
            "..../.*.*/.*oo/*.oo",
        ],
    },
    Lesson {
        word: "count",
        name: text::COUNTING,
        idea: text::COUNTING_IS,
        goal: Goal::Settle,
        patterns: &[Pattern::MineCount],
        positions: ["oo../oo*.", "o../*..", "oo.*/oo**", "o*.o/..*./...."],
    },
    Lesson {
        word: "guess",
        name: text::GUESSING,
        idea: text::GUESSING_IS,
        goal: Goal::Guess,
        patterns: &[],
        positions: [
            "o*../..../..*./....",
            "...*./.o..*/..*.*/*.**.",
            "..*.*../.o...o*/....*../*..*..*",
            "o*.o./..*../*..../.*..*",
        ],
    },
];

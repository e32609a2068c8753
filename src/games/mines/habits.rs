//! What one game shows of how its player plays: the facts that the coach adds up.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::deducer::{Deducer, Fact};
use super::moves::Move;
use super::rules::{Mines, Reveal};
use crate::engine::game::{Played, Rules};
use crate::games::mines::Pos;
use crate::games::mines::solver::{self, Advice, Grade, Grader, Pattern, Verdict};
use crate::grid::Mask;

/// A longer wait counts as this long, since the player may have looked away.
const LONGEST_WAIT_MS: u32 = 30_000;
/// A wait makes a puzzle if it is this long, and this many times the player's usual.
const SLOW_MS: u32 = 3000;
const SLOW_FACTOR: u32 = 4;
const MOST_PUZZLES: usize = 5;
/// Larger boards make no puzzles, as their positions take too much room to keep.
const MOST_PUZZLE_CELLS: usize = 1200;

/// The summary of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    /// The median wait before an opening that one number explains.
    pub usual_ms: Option<u32>,
    /// The wait before each opening that took a pattern.
    pub seen: Vec<Seen>,
    /// Each risk that was taken while a cell was safe.
    pub needless: Vec<Missed>,
    /// For each guess that had to be made, how much more risk it took than the safest cell had.
    pub forced: Vec<Risk>,
    pub clicks: u32,
    /// The flags that no chord used, and the clicks that changed nothing.
    pub wasted: u32,
    pub puzzles: Vec<Puzzle>,
}

/// A pattern that was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub pattern: Pattern,
    pub ms: u32,
}

/// A pattern that would have spared a guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    pub pattern: Pattern,
    pub risk: Risk,
}

/// A chance of losing, and the time played that would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub thousandths: u16,
    pub clock_ms: u32,
}

/// A position with a safe cell that the player missed, or was slow to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub mines: Mask,
    pub open: Mask,
    /// Those of the player's flags that the numbers prove.
    pub flags: Mask,
    /// Where the player was playing.
    pub near: Pos,
}

/// Follows a game, move by move.
struct Watcher {
    habits: Habits,
    grader: Grader,
    /// What single numbers show, given the mines that the player has rightly flagged.
    plain: Deducer,
    plain_waits: Vec<u32>,
    /// The longest wait since the last opening. A pattern may be seen before the flags that lead to it.
    wait_ms: u32,
    unused_flags: Mask,
    /// Positions that may make puzzles, with their waits. A miss has none.
    candidates: Vec<(Option<u32>, Mines)>,
}

impl Habits {
    pub fn of(mut game: Mines, played: &Played<Move>) -> Habits {
        let position = game.position();
        let mut watcher = Watcher {
            habits: Habits::default(),
            grader: Grader::new(&position),
            plain: position.read(),
            plain_waits: Vec::new(),
            wait_ms: 0,
            unused_flags: Mask::empty(game.size()),
            candidates: Vec::new(),
        };
        for (step, timed) in played.moves.iter().enumerate() {
            watcher.wait_ms = watcher
                .wait_ms
                .max(timed.clock_ms - played.clock_at(step))
                .min(LONGEST_WAIT_MS);
            let cells = game.opened_by(&timed.action);
            if game.opened > 0 && game.outcome().is_none() && !cells.is_empty() {
                watcher.judge(&game, &cells, timed.clock_ms);
            }
            watcher.make(&mut game, &timed.action);
        }
        watcher.finish(&game)
    }
}

impl Watcher {
    fn judge(&mut self, game: &Mines, cells: &[Pos], clock_ms: u32) {
        let ms = std::mem::take(&mut self.wait_ms);
        while self.plain.next_safe_by_one().is_some() {}
        match self.grader.grade(cells, || game.position()) {
            Grade::Safe => {
                match cells
                    .iter()
                    .find(|&&cell| self.plain.fact(cell) != Fact::Safe)
                {
                    None => self.plain_waits.push(ms),
                    Some(&cell) => self.habits.seen.extend(
                        self.pattern_for(game, cell)
                            .map(|pattern| Seen { pattern, ms }),
                    ),
                }
                if ms >= SLOW_MS {
                    self.keep(Some(ms), game);
                }
            }
            Grade::Needless { risk } => self.miss(
                game,
                cells[0],
                Risk {
                    thousandths: solver::thousandths(risk),
                    clock_ms,
                },
            ),
            Grade::Blunder => self.miss(
                game,
                cells[0],
                Risk {
                    thousandths: 1000,
                    clock_ms,
                },
            ),
            Grade::Forced { risk } => {
                if let Ok(Verdict::Forced {
                    safest_risk,
                    is_best,
                    ..
                }) = solver::judge(&game.position(), game.flags(), cells)
                {
                    let excess = if is_best {
                        0
                    } else {
                        solver::thousandths(risk).saturating_sub(safest_risk)
                    };
                    self.habits.forced.push(Risk {
                        thousandths: excess,
                        clock_ms,
                    });
                }
            }
            Grade::NotJudged => {}
        }
    }

    fn miss(&mut self, game: &Mines, cell: Pos, risk: Risk) {
        if let Ok(Advice::Certain(_)) = solver::advise_opening(&game.position(), cell) {
            self.habits.needless.extend(
                self.next_pattern(game, cell)
                    .map(|pattern| Missed { pattern, risk }),
            );
            self.keep(None, game);
        }
    }

    /// The simplest step that was left, once single numbers had given all their mines.
    fn next_pattern(&self, game: &Mines, near: Pos) -> Option<Pattern> {
        let mines = Mask::from_fn(game.size(), |cell| self.plain.fact(cell) == Fact::Mine);
        match solver::advise(&game.position(), &mines, near).ok()? {
            Advice::Certain(proof) => Some(proof.pattern),
            Advice::Guess { .. } => None,
        }
    }

    /// The pattern behind a safe cell that no single number shows.
    fn pattern_for(&self, game: &Mines, cell: Pos) -> Option<Pattern> {
        let is_pattern = |pattern: &Pattern| !matches!(pattern, Pattern::Full | Pattern::Finished);
        self.next_pattern(game, cell)
            .filter(is_pattern)
            .or_else(|| Some(solver::prove(&game.position(), cell)?.pattern).filter(is_pattern))
    }

    /// Misses come first, and then the longest waits.
    fn keep(&mut self, wait_ms: Option<u32>, game: &Mines) {
        if game.size().area() <= MOST_PUZZLE_CELLS {
            self.candidates.push((wait_ms, game.clone()));
            self.candidates
                .sort_by_key(|(wait_ms, _)| wait_ms.map(Reverse));
            self.candidates.truncate(MOST_PUZZLES);
        }
    }

    fn make(&mut self, game: &mut Mines, action: &Move) {
        let is_chord = action
            .cell()
            .is_some_and(|cell| game.open_cells().has(cell));
        let (Ok(reveal), Some(cell), Some(field)) =
            (game.apply(action), action.cell(), game.field())
        else {
            return;
        };
        match (reveal, action) {
            (Reveal::Opened(opened), _) => {
                for near in game
                    .size()
                    .around(cell)
                    .filter(|&near| is_chord && game.flags().has(near))
                {
                    self.unused_flags.set(near, false);
                    self.plain.learn(near, Fact::Mine);
                }
                for cell in opened {
                    self.grader.reveal(cell, field.number(cell));
                    self.plain.reveal(cell, field.number(cell));
                }
            }
            (Reveal::Nothing, Move::Mark { .. }) if game.flags().has(cell) => {
                self.unused_flags.set(cell, true);
            }
            (Reveal::Nothing, Move::FlagAround(_)) | (Reveal::Exploded, _) => {}
            (Reveal::Nothing, _) => self.habits.wasted += 1,
        }
    }

    fn finish(mut self, end: &Mines) -> Habits {
        let usual_ms = median(&mut self.plain_waits);
        let is_notable = |wait_ms: Option<u32>| {
            wait_ms.is_none_or(|ms| ms >= SLOW_FACTOR * usual_ms.unwrap_or(0))
        };
        let positions = self
            .candidates
            .iter()
            .filter(|(wait_ms, _)| is_notable(*wait_ms));
        Habits {
            usual_ms,
            clicks: end.moves(),
            wasted: self.habits.wasted + self.unused_flags.count(),
            puzzles: positions.filter_map(|(_, game)| Puzzle::of(game)).collect(),
            ..self.habits
        }
    }
}

impl Puzzle {
    fn of(game: &Mines) -> Option<Puzzle> {
        let odds = solver::odds(&game.position())
            .ok()
            .filter(|odds| odds.exact)?;
        let flags = Mask::of(
            game.size(),
            game.flags()
                .iter()
                .filter(|&cell| odds.chances[cell] == Some(1.0)),
        );
        Some(Puzzle {
            mines: game.field()?.mines().clone(),
            open: game.open_cells().clone(),
            flags,
            near: game.focus(),
        })
    }
}

pub fn median(values: &mut [u32]) -> Option<u32> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

//! What is said of a Minesweeper game: its status line, figures and buttons.

use super::controls::{MinesControls, Notice};
use super::solver::Verdict;
use super::{Cell, Mines, reasons, text};
use crate::engine::game::{Describe, Outcome, Progress, Sharing};
use crate::engine::session::{
    CellCounts, Commentary, Figure, Helper, Helpers, Input, Play, SessionState,
};
use crate::engine::text::{Lang, Phrase, format, places, words};

/// A screen reader is told the places of at most this many ringed numbers.
const NUMBERS_TOLD: usize = 8;

impl Describe for Mines {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::PERCENT_CLEARED, &[&self.percent_cleared()])
    }

    fn sharing(&self) -> Sharing {
        if self.field().is_some() {
            Sharing::Same
        } else {
            Sharing::NotYet(text::NOT_SHARED)
        }
    }

    fn headline(&self) -> Phrase {
        if self.outcome() == Some(Outcome::Won) {
            text::WON
        } else {
            text::LOST
        }
    }
}

impl Commentary for Play<MinesControls> {
    fn status(&self, lang: Lang, state: &SessionState) -> String {
        let game = self.game();
        let is_running = state.playback.as_ref().map(|playback| playback.is_running);
        let phrase = match (&self.controls().notice, game.outcome()) {
            (Notice::Verdict(verdict), _) => {
                return reasons::verdict(lang, game, verdict, self.controls().was_autoplay);
            }
            (_, Some(Outcome::Won)) => {
                return lang.fill(text::ALL_CLEAR, &[&game.par().unwrap_or(0), &game.moves()]);
            }
            (_, Some(Outcome::Lost)) => text::HIT_A_MINE,
            (Notice::LookAt(proof), _) => return reasons::look_at(lang, proof),
            (
                Notice::Because {
                    proof,
                    is_wrong_flag,
                },
                _,
            ) => return reasons::because(lang, game, proof, *is_wrong_flag),
            (Notice::BestGuess { risk, .. }, _) => return reasons::best_guess(lang, *risk),
            (Notice::Autoplay { guessed: true }, _) if is_running.is_some() => {
                text::AUTOPLAY_GUESSED
            }
            (Notice::Autoplay { .. }, _) if is_running == Some(true) => text::AUTOPLAY_SURE,
            (Notice::Autoplay { .. }, _) if is_running == Some(false) => text::AUTOPLAY_PAUSED,
            (Notice::NoFairBoard(reason), _) => *reason,
            (Notice::Cancelled, _) => words::CANCELLED,
            (Notice::Goal | Notice::Autoplay { .. }, _) => match &self.controls().odds {
                _ if game.field().is_none() => text::OPEN_ANY,
                Some(odds) if odds.is_exact => text::EXACT_ODDS,
                Some(_) => text::PARTIAL_ODDS,
                None => text::GOAL,
            },
        };
        lang.text(phrase)
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let game = self.game();
        let at = game.focus();
        let mut sentences = vec![lang.fill(
            text::CELL,
            &[&places::place(lang, at), &cell_name(lang, game.cell(at))],
        )];
        let risk = self
            .controls()
            .odds
            .as_ref()
            .and_then(|odds| odds.chance(game.size(), at));
        if let Some(risk) = risk.filter(|_| !game.open_cells().has(at)) {
            sentences.push(lang.fill(text::RISK, &[&format::percent(risk)]));
        }
        match &self.controls().notice {
            Notice::LookAt(proof)
            | Notice::Because { proof, .. }
            | Notice::Verdict(Verdict::ProvablyMine(proof))
                if !proof.numbers.is_empty() =>
            {
                let numbers = proof.numbers.iter().take(NUMBERS_TOLD);
                let ringed: Vec<String> =
                    numbers.map(|&number| places::place(lang, number)).collect();
                sentences.push(lang.fill(text::RINGED, &[&lang.list(&ringed)]));
            }
            Notice::Verdict(
                Verdict::Needless { safe: cell, .. } | Verdict::Forced { safest: cell, .. },
            ) => {
                sentences.push(lang.fill(text::MARKED, &[&places::place(lang, *cell)]));
            }
            _ => {}
        }
        sentences
    }

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        let mines_left = self.game().total() as i32 - self.game().flags().count() as i32;
        vec![
            Figure::new(text::MINES_LEFT, mines_left),
            Figure::clock(state),
        ]
    }

    /// After a loss, the rates are for the part of the 3BV that was done.
    fn final_figures(&self, state: &SessionState) -> Vec<Figure> {
        let game = self.game();
        let done = game
            .field()
            .map_or(0, |field| field.bv3_of(|cell| game.open_cells().has(cell)));
        let rate = (u64::from(done) * 100_000).checked_div(state.attempt.elapsed_ms.into());
        vec![
            Figure::final_time(state),
            Figure::new(
                text::BV3_RATE,
                rate.map_or_else(
                    || format::NONE.to_owned(),
                    |rate| format::hundredths(rate as u32),
                ),
            ),
            Figure::new(
                words::EFFICIENCY,
                format!("{}%", done * 100 / game.moves().max(1)),
            ),
        ]
    }

    fn helpers(&self, state: &SessionState) -> Helpers {
        let odds = if self.controls().shows_odds {
            text::HIDE_ODDS
        } else {
            text::SHOW_ODDS
        };
        let mut menu = vec![Helper {
            label: odds,
            input: Input::ToggleAnalysis,
        }];
        if self.game().outcome().is_none() && state.playback.is_none() {
            menu.push(Helper {
                label: text::AUTOPLAY,
                input: Input::Solve,
            });
        }
        Helpers {
            main: Some(Helper {
                label: words::HINT,
                input: Input::Hint,
            }),
            menu,
            result: self.game().fatal().map(|_| Helper {
                label: words::UNDO,
                input: Input::Undo,
            }),
            ..Helpers::default()
        }
    }

    fn cell_counts(&self) -> Option<CellCounts> {
        Some(CellCounts {
            open: self.game().open_cells().count(),
            marked: self.game().flags().count(),
        })
    }
}

fn cell_name(lang: Lang, cell: Cell) -> String {
    lang.text(match cell {
        Cell::Closed => text::CLOSED,
        Cell::Flag => text::FLAGGED,
        Cell::Question => text::QUESTIONED,
        Cell::Number(0) => text::EMPTY,
        Cell::Number(number) => return number.to_string(),
        Cell::Mine | Cell::FatalMine => text::MINE,
        Cell::WrongFlag => text::WRONG_FLAG,
    })
}

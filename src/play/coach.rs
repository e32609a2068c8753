//! Intents as Minesweeper takes them, and its dealings with the solver: first cells, hints, odds, verdicts, autoplay.
//!
//! Intents only record what is wanted. After each one the most urgent want becomes a question, one at a time, so fast
//! play never piles up work.

use super::table::Table;
use super::{Answer, Intent, Ms, Notice, OddsMap, Phase, Question, Signal, Transport, mines};
use crate::games::mines::solver::{Advice, Moves};
use crate::games::mines::{Layout, Mines, Reveal, scatter};
use crate::games::{Game, Outcome};
use crate::grid::{Mask, Pos};

/// Autoplay's moves a second, before the chosen speed.
const AUTOPLAY_PACE: u32 = 6;
/// A click this soon after the first is fast play. A later one, on a board that still shows nothing, is impatience.
const TYPE_AHEAD: Ms = 300;

#[derive(Clone, Debug, Default)]
pub struct Coach {
    pub shows_odds: bool,
    /// Counts changes of the position, so that an answer about an older one is dropped.
    revision: u32,
    /// The revision that the solver is working on.
    asked: Option<u32>,
    /// The first cell, while its no-guess board is being made, when it was chosen, and the moves made meanwhile.
    laying: Option<(Pos, Ms, Vec<Intent>)>,
    wants_hint: bool,
    is_judged: bool,
    /// Mines that hints have shown. Later hints build on them, so a player who never flags is not told twice.
    taught: Vec<Pos>,
    odds: Option<(u32, OddsMap)>,
    plan: Moves,
}

impl Coach {
    /// The latest odds. They may lag a move behind, which spares a flicker.
    pub fn odds(&self) -> Option<&OddsMap> {
        self.odds.as_ref().map(|(_, odds)| odds)
    }

    pub fn next_due(&self, table: &Table) -> Option<Ms> {
        table.transport.as_ref().filter(|_| self.asked.is_none())?.next_due(AUTOPLAY_PACE)
    }

    pub fn act(&mut self, game: &mut Mines, table: &mut Table, intent: Intent) {
        match intent {
            Intent::Cancel => {
                *self = Coach { taught: std::mem::take(&mut self.taught), is_judged: true, ..Coach::default() };
                (table.transport, table.notice) = (None, Notice::Cancelled);
            }
            Intent::Undo if game.undo_loss() => {
                table.assist();
                (table.notice, table.motion.finish) = (Notice::Goal, None);
                self.changed();
            }
            Intent::ToggleOdds => {
                (self.shows_odds, self.odds, table.notice) = (!self.shows_odds, None, Notice::Goal);
                if self.shows_odds && game.field().is_none() {
                    table.notice = Notice::FirstCellIsSafe;
                } else if self.shows_odds && game.outcome().is_none() {
                    table.assist();
                }
            }
            _ if game.outcome().is_some() => {}
            Intent::Solve if table.transport.take().is_some() => table.notice = Notice::Goal,
            Intent::Solve => {
                table.assist();
                (table.transport, table.notice) =
                    (Some(Transport::new(table.now)), Notice::Autoplay { guessed: false });
                self.plan = Moves::default();
            }
            Intent::Run(dir) => mines::move_cursor(game, dir),
            _ if self.laying.is_some() => {
                if let Some((_, _, waiting)) =
                    self.laying.as_mut().filter(|(_, since, _)| table.now <= since + TYPE_AHEAD)
                {
                    waiting.push(intent);
                }
            }
            Intent::Hint => self.hint(game, table),
            _ => {
                table.transport = None;
                self.click(game, table, intent);
            }
        }
    }

    fn click(&mut self, game: &mut Mines, table: &mut Table, intent: Intent) {
        let (cell, reveal) = match intent {
            Intent::Choose(cell) => (cell, game.open(cell)),
            Intent::Confirm => (game.focus(), game.open(game.focus())),
            Intent::Chord(cell) => (cell, game.chord(cell)),
            Intent::Mark { cell, questions } => return mines::mark(game, table, cell, questions),
            _ => return,
        };
        match (&reveal, mines::spec(table)) {
            (Reveal::Nothing, _) | (Reveal::NeedsMines, None) => return,
            (Reveal::NeedsMines, Some(spec)) if spec.layout == Layout::NoGuess => {
                self.laying = Some((cell, table.now, Vec::new()));
            }
            (Reveal::NeedsMines, Some(spec)) => mines::lay(game, table, cell, scatter(&spec, cell)),
            _ => mines::show(game, table, &reveal),
        }
        self.changed();
    }

    fn changed(&mut self) {
        self.revision += 1;
        (self.wants_hint, self.is_judged) = (false, false);
    }

    /// The first press shows where to look, and the second what follows.
    fn hint(&mut self, game: &mut Mines, table: &mut Table) {
        if game.field().is_none() {
            table.notice = Notice::FirstCellIsSafe;
            return;
        }
        table.assist();
        table.transport = None;
        match &table.notice {
            Notice::LookAt(proof) => {
                game.point_at(proof.cell);
                self.taught.extend(proof.is_mine.then_some(proof.cell));
                table.notice = Notice::Because(proof.clone(), !proof.is_mine && game.flags().has(proof.cell));
            }
            _ => self.wants_hint = true,
        }
    }

    pub fn advance(&mut self, game: &mut Mines, table: &mut Table) {
        if table.phase == Phase::Playing && self.has_plan(game) {
            for _ in 0..table.steps_due(AUTOPLAY_PACE) {
                if self.has_plan(game) {
                    self.autoplay(game, table);
                }
            }
        }
        if self.asked.is_none()
            && let Some(question) = self.question(game, table)
        {
            self.asked = Some(self.revision);
            table.signals.push(Signal::Ask(question));
        }
    }

    fn has_plan(&mut self, game: &Mines) -> bool {
        while self.plan.open.pop_if(|cell| game.open_cells().has(*cell)).is_some() {}
        while self.plan.flag.pop_if(|cell| game.flags().has(*cell)).is_some() {}
        game.outcome().is_none() && self.laying.is_none() && !self.plan.open.is_empty()
    }

    fn autoplay(&mut self, game: &mut Mines, table: &mut Table) {
        let mark = |cell| Intent::Mark { cell, questions: false };
        let (intent, guessed) = match (self.plan.flag.last(), self.plan.open.last()) {
            (Some(&mine), _) => (mark(mine), false),
            (None, Some(&cell)) if game.flags().has(cell) => (mark(cell), false),
            (None, Some(&cell)) => (Intent::Choose(cell), self.plan.is_guess),
            (None, None) => return,
        };
        self.click(game, table, intent);
        table.notice = Notice::Autoplay { guessed };
    }

    fn question(&mut self, game: &Mines, table: &Table) -> Option<Question> {
        let spec = mines::spec(table);
        let has_fresh_odds = self.odds.as_ref().is_some_and(|&(revision, _)| revision == self.revision);
        if let Some((&(start, ..), spec)) = self.laying.as_ref().zip(spec) {
            Some(Question::Lay(spec.size.w, spec.size.h, spec.mines, spec.seed, start))
        } else if let Some(fatal) = game.fatal().filter(|_| !self.is_judged) {
            let was_chord = game.open_cells().has(game.focus()) && game.focus().touches(fatal);
            let risked = if was_chord { game.openable_around(game.focus()) } else { vec![fatal] };
            Some(Question::Judge(game.position(), game.flags().clone(), risked))
        } else if self.wants_hint {
            let marked = Mask::of(game.size(), game.flags().iter().chain(self.taught.iter().copied()));
            Some(Question::Advise(game.position(), marked, game.focus()))
        } else if game.outcome() == Some(Outcome::Won) {
            None
        } else if self.shows_odds && game.field().is_some() && !has_fresh_odds {
            Some(Question::Odds(game.position()))
        } else if table.transport.is_some() && game.outcome().is_none() && !self.has_plan(game) {
            Some(Question::Moves(game.position(), spec.map(|spec| spec.layout)))
        } else {
            None
        }
    }

    /// Returns the moves that were waiting for this answer.
    pub fn receive(&mut self, game: &mut Mines, table: &mut Table, answer: Answer) -> Vec<Intent> {
        if self.asked.take() != Some(self.revision) {
            return Vec::new();
        }
        match answer {
            Answer::Laid(laid) => {
                let Some((start, _, waiting)) = self.laying.take() else { return Vec::new() };
                mines::lay(game, table, start, laid);
                self.changed();
                return waiting;
            }
            Answer::Advice(advice) => {
                self.wants_hint = false;
                table.notice = match advice {
                    Advice::Certain(proof) => Notice::LookAt(proof),
                    Advice::Guess(cell, chance) => {
                        game.point_at(cell);
                        Notice::BestGuess(cell, chance)
                    }
                };
            }
            Answer::Verdict(verdict) => {
                (self.is_judged, table.notice) = (true, Notice::Verdict(verdict));
                // The odds would bury the verdict's marks among their own.
                (self.shows_odds, self.odds) = (false, None);
            }
            Answer::Moves(moves) => self.plan = moves,
            Answer::Odds(odds) => {
                self.odds = Some((self.revision, odds));
                table.attempt.assisted |= game.outcome().is_none();
            }
            Answer::Impossible => {
                let was_laying = self.laying.is_some();
                self.act(game, table, Intent::Cancel);
                if was_laying {
                    table.notice = Notice::NoFairBoard;
                }
            }
        }
        Vec::new()
    }
}

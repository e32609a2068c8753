//! Minesweeper's slow work: no-guess boards, the solver, and minefields from files.

use serde::{Deserialize, Serialize};

use super::Field;
use super::logic::{self, Needs};
use super::solver::{self, Moves, Position};
use super::{Layout, Mines, Spec, files, lay, text};
use super::{OddsMap, Remark, Study, reasons};
use crate::engine::files::{
    ImportError, Notes, ParsedGrid, Proposal, Role, Studied, SymbolGrid, TextForm,
};
use crate::engine::game::{Findings, Jobs, Played, Progress, Snapshot};
use crate::engine::text::{Lang, Sentence};
use crate::grid::{Mask, Pos};

/// What the controls ask of the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// A no-guess board.
    Lay {
        spec: Spec,
        start: Pos,
    },
    /// What a board needs, and whether that is what its spec asked for.
    Grade {
        spec: Spec,
        mines: Mask,
        start: Pos,
    },
    /// A hint. `marked` are the flags, and the mines that earlier hints showed.
    Advise {
        position: Position,
        flags: Mask,
        marked: Mask,
        near: Pos,
    },
    /// The verdict on opening the `risked` cells.
    Judge {
        position: Position,
        flags: Mask,
        risked: Vec<Pos>,
        was_autoplay: bool,
    },
    /// Autoplay's next moves.
    Moves {
        position: Position,
        layout: Option<Layout>,
    },
    Odds(Position),
    Study {
        position: Position,
        cell: Option<Pos>,
    },
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Laid(Mask),
    Graded {
        needs: Sentence,
        shortfall: Option<Sentence>,
    },
    Hint(Vec<Remark>),
    Verdict(Remark),
    Moves(Moves),
    Odds(OddsMap),
    /// A [`Study`] in postcard, which the first download has no need to read.
    Study(Vec<u8>),
    /// No fair board was found, or the position contradicts itself.
    Impossible,
}

impl Question {
    fn answer(self) -> Option<Answer> {
        Some(match self {
            Question::Lay { spec, start } => Answer::Laid(lay(&spec, start).ok()?),
            Question::Grade { spec, mines, start } => {
                let found = Needs::of(&Field::new(mines), start);
                let needs = Sentence::new(&|lang| logic::needs_in_words(lang, found));
                let is_short = found.is_some_and(|found| !found.meets(&spec));
                let shortfall = is_short.then(|| {
                    Sentence::new(&|lang| lang.fill(logic::NOT_MET, &[&needs.text(lang)]))
                });
                Answer::Graded { needs, shortfall }
            }
            Question::Advise {
                position,
                flags,
                marked,
                near,
            } => Answer::Hint(reasons::hint(
                &solver::advise(&position, &marked, near).ok()?,
                &flags,
            )),
            Question::Judge {
                position,
                flags,
                risked,
                was_autoplay,
            } => Answer::Verdict(reasons::verdict(
                &solver::judge(&position, &flags, &risked).ok()?,
                was_autoplay,
            )),
            Question::Moves { position, layout } => {
                Answer::Moves(solver::moves(&position, layout).ok()?)
            }
            Question::Odds(position) => Answer::Odds(OddsMap::of(&position).ok()?),
            Question::Study { position, cell } => {
                Answer::Study(postcard::to_allocvec(&Study::of(&position, cell)).ok()?)
            }
        })
    }
}

impl Jobs for Mines {
    const TEXT_FORMS: &'static [TextForm] = files::FORMS;
    const ROLES: &'static [Role] = files::legend::ROLES;

    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&match spec.start {
            None => Mines::unlaid(spec),
            Some(start) => Mines::started(spec, start, lay(spec, start).ok()?),
        }))
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let question: Question = postcard::from_bytes(question).ok()?;
        postcard::to_allocvec(&question.answer().unwrap_or(Answer::Impossible)).ok()
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played).0
    }

    fn propose(grid: &SymbolGrid) -> Proposal {
        files::legend::propose(grid)
    }

    fn read_position(
        grid: &ParsedGrid,
        notes: &mut Notes,
        lang: Lang,
    ) -> Option<Result<Studied, ImportError>> {
        let studied = files::position::studied(grid, notes, lang)?;
        Some(grid.refuse_short_row().and(Ok(studied)))
    }

    fn is_replay(bytes: &[u8]) -> bool {
        files::ReplayForm::of(bytes).is_some()
    }

    fn read_binary(bytes: &[u8]) -> Option<Result<SymbolGrid<'static>, ImportError>> {
        Some(files::mbf::read(bytes))
    }

    fn from_grid(grid: &ParsedGrid, _: &mut Notes) -> Result<Mines, ImportError> {
        grid.refuse_short_row()?;
        grid.symbols.refuse_lone_digit()?;
        Mines::from_mask(grid.cells(Role::Mine)).map_err(|_| files::text::BAD_MINE_COUNT.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let mut facts = vec![lang.fill(text::MINE_COUNT, &[&self.total()])];
        facts.extend(
            self.par()
                .map(|bv3| format!("{} {bv3}", lang.say(text::BV3))),
        );
        facts
    }
}

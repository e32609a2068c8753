//! Opening a file or a pasted link: what was found in it, and accepting that.

use std::rc::Rc;

use crate::engine::AttemptId;
use crate::engine::game::Kind;
use crate::engine::import::{Corners, Corrections, Screenshot};
use crate::engine::scene::Drawing;
use crate::engine::session::Attempt;
use crate::files::costs::Costs;
use crate::files::{Role, Symbol, pixels};
use crate::jobs::files::{GridResult, Opened, OpenedGrid};
use crate::jobs::{self, Task};
use crate::store::backup::Backup;
use crate::store::{self, Save};
use crate::text::Lang;

/// A file that is being opened, and what has been made of it so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    bytes: Option<Rc<[u8]>>,
    found: FileContent,
    /// How it was read, if it is a grid. Saves and backups leave no choice.
    grid: Option<Box<OpenedGrid>>,
    corrections: Corrections,
    /// It is being read again, so what was found is out of date.
    is_stale: bool,
    /// The player is typing it, and may not have finished.
    is_typed: bool,
}

/// The player's correction of how a grid was read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Correction {
    Game(Kind),
    Role(Symbol, Role),
}

/// What has been found in a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum FileContent {
    #[default]
    Nothing,
    Game(Rc<Save>),
    /// A position to study.
    Position {
        address: String,
        drawing: Rc<Drawing>,
    },
    Screenshot {
        file: Rc<[u8]>,
        screenshot: Rc<Screenshot>,
    },
    Backup(Rc<Backup>),
    Costs {
        costs: Costs,
        notes: Vec<String>,
    },
    /// An address that is being typed.
    Link(String),
    Error(String),
}

impl Import {
    pub fn of(bytes: Rc<[u8]>) -> Import {
        Import {
            bytes: Some(bytes),
            is_stale: true,
            ..Import::default()
        }
    }

    pub fn of_costs(bytes: Rc<[u8]>) -> Import {
        Import {
            corrections: Corrections {
                reads_costs: true,
                ..Corrections::default()
            },
            ..Import::of(bytes)
        }
    }

    pub fn of_typed_link(address: &str) -> Import {
        Import {
            found: FileContent::Link(address.to_owned()),
            is_typed: true,
            ..Import::default()
        }
    }

    pub fn typed(self, is_typed: bool) -> Import {
        Import { is_typed, ..self }
    }

    pub fn is_picture(&self) -> bool {
        self.bytes.as_deref().is_some_and(pixels::is_picture)
    }

    pub fn between(bytes: Rc<[u8]>, corners: Corners) -> Import {
        Import {
            corrections: Corrections {
                corners: Some(corners),
                ..Corrections::default()
            },
            ..Import::of(bytes)
        }
    }

    pub fn found(&self) -> &FileContent {
        &self.found
    }

    pub fn grid(&self) -> Option<&OpenedGrid> {
        self.grid.as_deref()
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// What the reader is to do with it.
    pub fn task(&self, lang: Lang) -> Task<'_> {
        Task::Open {
            file: self.bytes.as_deref().unwrap_or_default(),
            corrections: self.corrections.clone(),
            lang,
        }
    }

    /// The choice shows at once, and the board follows when the reader has answered.
    pub fn correct(&mut self, correction: Correction) {
        self.is_stale = true;
        match correction {
            Correction::Game(kind) => {
                let game = kind.info().word;
                self.corrections = Corrections {
                    game: Some(game.to_owned()),
                    ..Corrections::default()
                };
                if let Some(grid) = &mut self.grid {
                    game.clone_into(&mut grid.game);
                    // The chosen roles were for the other game.
                    grid.legend.clear();
                }
            }
            Correction::Role(symbol, role) => {
                self.corrections.game = self.grid.as_ref().map(|grid| grid.game.clone());
                self.corrections.roles.push((symbol, role));
                let mut entries = self.grid.iter_mut().flat_map(|grid| &mut grid.legend);
                if let Some(entry) = entries.find(|entry| entry.symbol == symbol) {
                    entry.role = Some(role);
                }
            }
        }
    }

    /// The reader has failed on it, for this reason.
    pub fn refuse(&mut self, why: String) {
        self.is_stale = false;
        self.grid = None;
        self.found = FileContent::Error(why);
    }

    /// Takes the reader's reply. A board from a grid is played as the attempt `id`.
    pub fn receive(&mut self, opened: Opened, id: AttemptId, lang: Lang) {
        self.is_stale = false;
        self.grid = None;
        self.found = match opened {
            Opened::Refused(why) => FileContent::Error(why),
            Opened::Costs { costs, notes } => FileContent::Costs { costs, notes },
            Opened::Backup(backup) => FileContent::Backup(Rc::new(backup)),
            Opened::Json(json) => match Save::read_from_file(&json) {
                Ok(save) => FileContent::Game(Rc::new(save)),
                Err(why) => FileContent::Error(why.sentence(lang)),
            },
            Opened::Screenshot(screenshot) => FileContent::Screenshot {
                file: self.bytes.clone().unwrap_or_default(),
                screenshot: screenshot.into(),
            },
            Opened::Grid(grid) => match &self.grid.insert(grid).found {
                Ok(GridResult::Position(studied)) => FileContent::Position {
                    address: studied.address.clone(),
                    drawing: Rc::new(studied.drawing.clone()),
                },
                Ok(GridResult::Snapshot(snapshot)) => match jobs::board_of(snapshot, None) {
                    Some(board) => {
                        FileContent::Game(Rc::new(Save::new(Attempt::new(id, None), board)))
                    }
                    None => FileContent::Error(lang.text(store::text::INCONSISTENT)),
                },
                Err(why) => FileContent::Error(why.clone()),
            },
        };
    }

    /// Whether it opens with no preview, since that would leave nothing to decide.
    pub fn needs_no_preview(&self) -> bool {
        match &self.found {
            _ if self.is_typed => false,
            FileContent::Game(save) => save.is_review,
            FileContent::Screenshot { .. } => true,
            FileContent::Position { .. } => {
                self.grid.as_ref().is_some_and(|grid| grid.is_plain)
                    && self.corrections == Corrections::default()
            }
            _ => false,
        }
    }
}

//! The traits that a game implements, and the handles by which shared code holds any game.

mod board;
mod findings;
mod form;
mod info;
mod kind;
mod rules;
mod setup;
mod snapshot;
mod worker;

pub use board::{AnyBoard, Board, Describe, Draw, Export, FileFormat, Sharing};
pub use findings::{Count, Findings, Moment, Played, Severity, share_done};
pub use form::{Choice, ChoiceStyle, Field, Form};
pub use info::{CellSizes, Help, Info, KeyPace, PointerStyle, Shortcut, Tips, Toggle, ToolLink};
pub use kind::Kind;
pub use rules::{CellCounts, Outcome, Progress, Refusal, Rules, Unlogged};
pub use setup::{Fallback, ScoreLabels, ScreenShape, Setup};
pub use snapshot::{InvalidSave, Snapshot, Stored};
pub use worker::{Jobs, Logged, WorkerGame};

use super::link::Link;
use super::session::AnyPlay;

/// A position that can be played, stored and drawn. A mode with rules of its own implements just this.
pub trait Playable:
    Rules + Stored + Describe + Draw + Export + Clone + PartialEq + 'static
{
    /// The game whose name, links and records it goes by.
    type Main: Game;

    fn with_controls(self) -> Box<dyn AnyPlay>;
}

impl<G: Game> Playable for G {
    type Main = G;

    fn with_controls(self) -> Box<dyn AnyPlay> {
        self.into_play()
    }
}

/// A whole game. It is implemented by the game's position, and ties the game's other parts together.
pub trait Game: Rules + Stored + Describe + Draw + Export + Clone + PartialEq + 'static {
    const INFO: &'static Info;
    /// It is apart from `INFO`, so that the first download can leave it out.
    const HELP: Help;

    /// Everything that decides a generated board.
    type Spec: Link + Setup;

    /// The board, if making it is too quick to be worth the worker.
    fn deal_quickly(spec: &Self::Spec) -> Option<Self>;

    /// A real game a little way in, for the home page.
    fn sample() -> Self;

    /// Pairs the position with fresh controls.
    fn into_play(self) -> Box<dyn AnyPlay>;

    /// Reads a snapshot that is not of this type, as a position of one of the game's other modes.
    fn restore_other_mode(_snapshot: &Snapshot) -> Result<Board, InvalidSave> {
        Err(InvalidSave::Malformed)
    }

    /// Whether a stored position can have come from `spec`, or from a file if there is none.
    fn fits(&self, _spec: Option<&Self::Spec>) -> bool {
        true
    }
}

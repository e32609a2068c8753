//! The traits that a game implements, and the handles by which shared code holds any game.

mod board;
mod findings;
mod form;
mod info;
mod kind;
mod ladder;
mod preferences;
mod question;
mod rules;
mod series;
mod setup;
mod snapshot;
mod worker;

pub use board::{
    AnyBoard, Board, CellCounts, Describe, Draw, Exports, FileFormat, Marking, Printable, Sharing,
    Tiled,
};
pub use findings::{Count, Findings, Moment, OtherWay, Played, Severity, Step, share_done};
pub use form::{Art, Choice, ChoiceStyle, Field};
pub use info::{
    CellSizes, Cover, Help, Host, Info, KeyPace, Listing, PointerStyle, Rule, Score, Tips,
};
pub use kind::{Kind, install};
pub use ladder::{Ladder, Rank, Standing};
pub use preferences::{CALM, Needs, OneOf, Preferences, Preview, Toggle};
pub(crate) use question::questions;
pub use question::{Answer, Answerer, Asked, Asker, Asking, Listed, Question, QuestionId};
pub use rules::{Outcome, Refusal, Rules, Unlogged};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use series::{Chapter, Ending, Series};
pub use setup::{Fallback, ScreenShape, Setup};
pub use snapshot::{InvalidSave, Snapshot};
pub use worker::{Jobs, Logged, WorkerGame};

use super::session::AnyPlay;

/// A whole game. It is implemented by the game's position, and ties the game's other parts together.
pub trait Game: Rules + Describe + Draw + Clone + PartialEq + std::fmt::Debug + 'static {
    const INFO: &'static Info;
    const HELP: &'static Help;
    const COVER: &'static Cover;

    /// Everything that decides a generated board.
    type Spec: Setup + Clone;
    /// The position as plain data, which nothing has checked. Turning it into a game checks it, and runs no generator.
    type Data: Serialize
        + DeserializeOwned
        + for<'a> From<&'a Self>
        + TryInto<Self, Error = InvalidSave>;

    /// The board, if making it is too quick to be worth the worker.
    fn deal_quickly(spec: &Self::Spec) -> Option<Self>;

    /// The board to deal when the app chooses one like `spec`. A link with a seed gets exactly what it names.
    fn offered(spec: Self::Spec) -> Self::Spec {
        spec
    }

    /// `None` unless it has stages.
    fn series() -> Option<Series> {
        None
    }

    /// Pairs the position with fresh controls.
    fn into_play(self) -> Box<dyn AnyPlay>;

    /// Whether a stored position can have come from `spec`, or from a file if there is none.
    fn fits(&self, _spec: Option<&Self::Spec>) -> bool {
        true
    }
}

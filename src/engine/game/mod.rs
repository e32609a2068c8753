//! The traits that a game implements, and the handles by which shared code holds any game.

mod board;
mod findings;
mod form;
mod info;
mod kind;
mod preferences;
mod rules;
mod setup;
mod snapshot;
mod worker;

pub use board::AnyBoard;
pub use board::Board;
pub use board::CellCounts;
pub use board::Describe;
pub use board::Draw;
pub use board::FileFormat;
pub use board::Sharing;
pub use findings::Count;
pub use findings::Findings;
pub use findings::Moment;
pub use findings::OtherWay;
pub use findings::Played;
pub use findings::Severity;
pub use findings::Step;
pub use findings::share_done;
pub use form::Choice;
pub use form::ChoiceStyle;
pub use form::Field;
pub use info::CellSizes;
pub use info::Help;
pub use info::Host;
pub use info::Info;
pub use info::KeyPace;
pub use info::PointerStyle;
pub use info::Rule;
pub use info::Score;
pub use info::Tips;
pub use preferences::OneOf;
pub use preferences::Preferences;
pub use preferences::Preview;
pub use preferences::Toggle;

pub use info::ToolLink;
pub use kind::Kind;
pub use rules::Outcome;
pub use rules::Refusal;
pub use rules::Rules;
pub use rules::Unlogged;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use setup::Fallback;
pub use setup::ScreenShape;
pub use setup::Setup;
pub use snapshot::InvalidSave;
pub use snapshot::Snapshot;
pub use worker::Jobs;
pub use worker::Logged;
pub use worker::WorkerGame;

use super::session::AnyPlay;

/// A whole game. It is implemented by the game's position, and ties the game's other parts together.
pub trait Game: Rules + Describe + Draw + Clone + PartialEq + std::fmt::Debug + 'static {
    const INFO: &'static Info;

    /// Everything that decides a generated board.
    type Spec: Setup + Clone;
    /// The position as plain data, which nothing has checked. Turning it into a game checks it, and runs no generator.
    type Data: Serialize
        + DeserializeOwned
        + for<'a> From<&'a Self>
        + TryInto<Self, Error = InvalidSave>;

    /// The board, if making it is too quick to be worth the worker.
    fn deal_quickly(spec: &Self::Spec) -> Option<Self>;

    /// A real game a little way in, for the home page.
    fn sample() -> Self;

    /// Pairs the position with fresh controls.
    fn into_play(self) -> Box<dyn AnyPlay>;

    /// Whether a stored position can have come from `spec`, or from a file if there is none.
    fn fits(&self, _spec: Option<&Self::Spec>) -> bool {
        true
    }
}

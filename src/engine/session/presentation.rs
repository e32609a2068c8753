//! What a game in progress shows, as data for the shared screens to render.

use super::{Input, SessionState};
use crate::engine::scene::{Camera, Frame, Glyph, Scene, Sprite};
use crate::grid::Pos;
use crate::text::{Lang, Phrase, format, words};

/// A game in progress as a picture, in words and in figures. None of it tells what the board does not show.
pub trait Presentation {
    /// The board, with its motion and whatever the controls add.
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    );

    /// A title and the line under it, for a board that has a name of its own.
    fn heading(&self, _: Lang, _: &SessionState) -> Option<[String; 2]> {
        None
    }

    /// The line under the board.
    fn status(&self, lang: Lang, state: &SessionState) -> String;

    /// Sentences on what lies around the player or the cursor, for screen readers.
    fn surroundings(&self, lang: Lang) -> Vec<String>;

    /// At most three, which is what a phone has room for.
    fn figures(&self, state: &SessionState) -> Vec<Figure>;

    /// What the result shows beside its one large figure.
    fn final_figures(&self, _: &SessionState) -> Vec<Figure> {
        Vec::new()
    }

    fn helpers(&self, state: &SessionState) -> Helpers;

    fn extras(&self, _: &SessionState) -> Extras {
        Extras::default()
    }
}

/// What only some games show.
#[derive(Default)]
pub struct Extras {
    /// A cell that matters more than the player's for now, such as one that a hint points to.
    pub spotlight: Option<Pos>,
    /// The series of steps whose current one is the status line.
    pub steps: Option<Steps>,
    /// The panel that frames the board, in a skin that has one.
    pub panel: Option<Panel>,
    pub countdown: Option<Countdown>,
    /// The picture on the result of a round, while the game can go on.
    pub emblem: Option<Sprite>,
}

/// Two counters above the board and, between them, a face that deals a new one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub left: i32,
    pub face: Glyph,
    /// `None` leaves the counter unlit.
    pub right: Option<i32>,
}

/// A value with its label.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: Phrase,
    pub value: String,
    /// It stands for the label where there is no room for that.
    pub sprite: Option<Sprite>,
    /// The fewest possible. A stage shows it only once it has been won.
    pub par: Option<u32>,
    pub is_clock: bool,
}

impl Figure {
    pub fn new(label: Phrase, value: impl ToString) -> Figure {
        Figure {
            label,
            value: value.to_string(),
            sprite: None,
            par: None,
            is_clock: false,
        }
    }

    pub fn with_sprite(self, sprite: Sprite) -> Figure {
        Figure {
            sprite: Some(sprite),
            ..self
        }
    }

    pub fn clock(state: &SessionState) -> Figure {
        Figure {
            is_clock: true,
            ..Figure::new(words::TIME, format::clock(state.attempt.elapsed_ms))
        }
    }
}

/// How far an explanation has come. [`Input::Hint`] goes on to its next step, and [`Input::Dismiss`] puts it away.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    pub title: Phrase,
    pub shown: usize,
    pub count: usize,
    /// The address of a drill for it.
    pub practice: Option<String>,
}

/// A button that gives the game an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Helper {
    pub label: Phrase,
    pub input: Input,
}

/// The game's own buttons, by where they go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Helpers {
    /// Beside the board.
    pub main: Option<Helper>,
    /// Among the direction buttons, or beside the board where there are none.
    pub turn: Option<Helper>,
    /// In the same places, in a game where taking a move back is part of play.
    pub undo: Option<Helper>,
    /// Whether it takes [`Input::Redo`] and [`Input::Restart`] too.
    pub has_redo: bool,
    /// Under More.
    pub menu: Vec<Helper>,
    /// On the result.
    pub result: Option<Helper>,
    /// The result's chief button, while the game can go on.
    pub next_round: Option<Helper>,
    /// They take that button's place.
    pub picks: Vec<Pick>,
    /// Under More.
    pub links: Vec<Link>,
}

/// One of the ways to go on from a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub sprite: Sprite,
    pub label: Phrase,
    /// What it does, which takes `amount`.
    pub detail: Phrase,
    pub amount: u32,
    /// The keys are on it.
    pub is_marked: bool,
}

/// The way to another form of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub label: Phrase,
    pub address: String,
    /// It also stands beside the board until the first move.
    pub is_offered_first: bool,
}

/// The wait until the game moves by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Countdown {
    Moves { left: u32, total: u32 },
    Time { passed_ms: u32, total_ms: u32 },
}

//! The facts about a game that never change, as data for shared code to read.

use std::ops::RangeInclusive;

use super::preferences::Preferences;
use crate::engine::Ms;
use crate::engine::link::Param;
use crate::engine::scene::{Camera, Glyph, Ink, Scene};
use crate::files::ImportError;
use crate::grid::Size;
use crate::text::{Phrase, words};

/// What a game is called, how large it can be, and how it is handled.
#[derive(Debug)]
pub struct Info {
    /// Its name in links, saves and records.
    pub word: &'static str,
    pub name: Phrase,
    /// One line for the home page.
    pub pitch: Phrase,
    /// How it is won, in one line for someone who has never played.
    pub goal: Phrase,
    /// The page on which a board is chosen, if Play leads there and not straight to one.
    pub lobby: Option<&'static str>,
    /// The tools that are built on it.
    pub tools: &'static [ToolLink],
    /// The address of its course for beginners.
    pub course: Option<&'static str>,
    pub accent: Ink,
    /// How long a side of a generated board may be.
    pub sides: RangeInclusive<u16>,
    pub tips: Tips,
    pub pointer: PointerStyle,
    pub key_pace: KeyPace,
    pub cells_by_mouse: CellSizes,
    pub cells_by_touch: CellSizes,
    pub preferences: Preferences,
    /// What Records calls its moves.
    pub moves_label: Phrase,
    /// What Records calls its par and its par per second, if its players compare those.
    pub par_labels: Option<(Phrase, Phrase)>,
    /// Whether play asks questions of the worker, which is then started early.
    pub uses_worker: bool,
    pub help: Help,
    /// The game whose links it shares, if it began as a mode of that one.
    pub host: Option<Host>,
    /// What its score is called, on the boards that have one.
    pub score: Score,
    /// Whether a second try has the better of a first, so that it counts as assisted.
    pub is_easier_again: bool,
    /// Whether a begun game goes on as soon as a pause ends, or waits for the next move.
    pub goes_on_after_pause: bool,
    /// Without one there is nothing to pause, so the board is never hidden.
    pub has_clock: bool,
    pub is_printable: bool,
}

impl Info {
    /// What follows `#/` in the link to one of its boards.
    pub fn board_path(&self) -> &'static str {
        self.host.as_ref().map_or(self.word, |host| host.word)
    }

    /// The address that leads to its game in progress.
    pub fn address(&self) -> String {
        let ending = if self.host.is_some() { "/play" } else { "" };
        format!("#/{}{ending}", self.word)
    }

    pub fn cell_sizes(&self, by_touch: bool) -> CellSizes {
        if by_touch {
            self.cells_by_touch
        } else {
            self.cells_by_mouse
        }
    }
    /// Whether the game can be played at `size`. A board from a file may be smaller than a generated one.
    pub fn admits(&self, size: Size) -> bool {
        size.area() > 1 && size.w.max(size.h) <= *self.sides.end()
    }

    /// The refusal of a file whose board the game has no room for.
    pub fn too_large(&self) -> ImportError {
        ImportError::too_large(self.name, *self.sides.end())
    }
}

/// Another game's links, of which those with this value are ours.
#[derive(Debug)]
pub struct Host {
    pub word: &'static str,
    pub param: Param,
    pub value: &'static str,
}

/// The words for a score.
#[derive(Debug)]
pub struct Score {
    /// So many of it, such as "3 stars".
    pub amount: Phrase,
    /// The heading of its column, and the name of the highest.
    pub label: Phrase,
    pub best: Phrase,
    /// The most that there can be, if it is a number of stars.
    pub stars: Option<u32>,
}

impl Score {
    pub const POINTS: Score = Score {
        amount: words::POINTS,
        label: words::SCORE,
        best: words::BEST_SCORE,
        stars: None,
    };
}

/// A link to a tool.
#[derive(Debug)]
pub struct ToolLink {
    pub label: Phrase,
    pub address: &'static str,
    /// The address that opens it on the game in play, if More offers that.
    pub from_game: Option<&'static str>,
    /// Its picture, if the home page has it among the tools.
    pub glyph: Option<Glyph>,
}

/// The passages of a help page. Each line is one item.
#[derive(Debug)]
pub struct Help {
    pub rules: &'static [Rule],
    pub controls: Phrase,
    pub fairness: Phrase,
    /// The tools that go with the game.
    pub more: Phrase,
}

/// A rule, and a small board that shows it.
#[derive(Debug)]
pub struct Rule {
    pub text: Phrase,
    pub size: Size,
    pub draw: fn(&mut Scene, &Camera),
}

/// What a first visit is told, after the game's own status line.
#[derive(Debug)]
pub struct Tips {
    pub by_keys: Phrase,
    pub by_touch: Phrase,
}

/// What a pointer does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerStyle {
    /// Taps and swipes steer a piece. A drag pans and the wheel zooms.
    Steer { piece_follows_drag: bool },
    /// Each press picks a cell, a long one or the right button marks it, and the wheel pans.
    Pick,
    /// A drag draws. Two fingers, or a drag with Shift, pan.
    Paint,
}

/// How a held direction repeats.
#[derive(Clone, Copy, Debug)]
pub struct KeyPace {
    /// The wait before the first repeat, which is longer than any tap.
    pub delay: Ms,
    pub interval: Ms,
}

impl KeyPace {
    /// Where every move is a decision, only a key that is plainly being held repeats.
    pub const BY_TURNS: KeyPace = KeyPace {
        delay: 600,
        interval: 250,
    };
}

/// Sides of a cell, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct CellSizes {
    /// A board that would need smaller cells to fit is shown in part.
    pub smallest: f64,
    /// The size at which such a part is shown.
    pub comfortable: f64,
    pub largest: f64,
}

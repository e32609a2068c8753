//! The facts about a game that never change, as data for shared code to read.

use std::ops::RangeInclusive;

use super::Preview;
use super::preferences::Preferences;
use crate::engine::Ms;
use crate::engine::link::ParamName;
use crate::engine::scene::{Camera, Ink, Scene, Sprite};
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
    /// The values whose presence in a link means that the worker makes its board.
    pub dealt_by_worker: &'static [ParamName],
    /// Present if its links use another game's path, with a value that marks them.
    pub host: Option<Host>,
    /// What its score is called, on the boards that have one.
    pub score: Score,
    /// Whether having seen the board makes a replay easier. Such a replay counts as assisted.
    pub is_easier_again: bool,
    /// Whether a game in progress resumes as soon as a pause ends, or waits for the next move.
    pub goes_on_after_pause: bool,
    /// A game with no clock has nothing to pause, so the board is never hidden.
    pub has_clock: bool,
}

impl Info {
    /// What follows `#/` in the link to one of its boards.
    pub fn board_path(&self) -> &'static str {
        self.host.as_ref().map_or(self.word, |host| host.game.word)
    }

    /// What its host is called beside it, if it has taken the host's place on the home page.
    pub fn host_label(&self) -> Option<Phrase> {
        if let Listing::Front { host_label } = self.host.as_ref()?.listing {
            Some(host_label)
        } else {
            None
        }
    }

    /// Its name on the home page and in tabs.
    pub fn listed_name(&self) -> Phrase {
        self.host
            .as_ref()
            .filter(|host| host.listing != Listing::Own)
            .map_or(self.name, |host| host.game.name)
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

/// The path and the value that mark a game's links, where it shares another game's path: `#/<word>?<name>=<value>`.
#[derive(Debug)]
pub struct Host {
    pub game: &'static Info,
    pub name: ParamName,
    /// `None` if any value will do.
    pub value: Option<&'static str>,
    pub listing: Listing,
}

/// Whether a game that shares another's path has a card on the home page, a tab and a page of Help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Own,
    /// It takes its host's, under the host's name.
    Front {
        host_label: Phrase,
    },
    /// It is reached through its host.
    Behind,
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
    pub const STARS: Score = Score {
        amount: words::STAR_COUNT,
        label: words::STARS,
        best: words::MOST_STARS,
        stars: Some(3),
    };
    pub const POINTS: Score = Score {
        amount: words::POINTS,
        label: words::SCORE,
        best: words::BEST_SCORE,
        stars: None,
    };
}

/// What explains a game. Each line of a passage is one item of a list.
#[derive(Debug)]
pub struct Help {
    pub rules: &'static [Rule],
    pub controls: Phrase,
    pub fairness: Phrase,
    /// The tools that go with the game.
    pub more: Phrase,
    /// The small board in Settings, if the game has settings that change its look.
    pub preview: Option<Preview>,
}

/// How a game looks on the home page.
#[derive(Debug)]
pub struct Cover {
    pub face: Sprite,
    /// The picture on its card.
    pub size: Size,
    pub draw: fn(&mut Scene, &Camera),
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
    /// While all the board shows, a swipe steers as soon as it begins. Otherwise a drag pans.
    /// A piece that takes bends by itself is ahead of the finger, so it must not be steered `at_each_turn` of that.
    Run { at_each_turn: bool },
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
    /// For games played by turns: a long delay, so that only a key that is plainly being held repeats.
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

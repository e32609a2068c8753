//! From a file's bytes to a board: finds the grid, chooses the game and the legend, and builds it.

use serde::{Deserialize, Serialize};

use super::{Corners, FileGame, OtherForms, Screenshot};
use crate::engine::game::Snapshot;
use crate::engine::json::FORMAT;
use crate::engine::scene::Drawing;
use crate::files::costs::Costs;
use crate::files::picture::{self, Colour};
use crate::files::pixels::{self, Pixels};
use crate::files::{
    self, BLANK, Decoder, Fit, ImportError, LegendEntry, MOST_BYTES, Notes, ParsedGrid, Proposal,
    Role, Symbol, SymbolGrid, costs, decode, find_rows, lines, literal, text,
};
use crate::text::{Keyword, Lang, Named, Phrase, format, plain};

/// How much of a larger file is looked at, to say what is wrong with it.
const HEAD_BYTES: usize = 1 << 16;

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    /// A save or a backup.
    Json(String),
    Grid(Box<Reading>),
    Costs(Costs, Notes),
    Screenshot(Box<Screenshot>),
    /// Another program's replay, which a reader of its own takes.
    Replay,
}

/// How a grid was read. It has a legend even if no board came of that, so that the player can put it right.
#[derive(Clone, Debug)]
pub struct Reading {
    pub game: &'static str,
    pub legend: Vec<LegendEntry>,
    /// The roles that the game has a use for.
    pub roles: &'static [Role],
    /// A sentence on the form that it was read as.
    pub form: Phrase,
    pub notes: Notes,
    pub found: Result<Found, ImportError>,
}

/// What a game made of a grid. The summary has its name, its size and its chief figures.
#[derive(Clone, Debug)]
pub enum Found {
    Board { snapshot: Snapshot, summary: String },
    Position(Studied),
}

/// A position that is to be studied, and not played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Studied {
    /// The address that shows it.
    pub address: String,
    pub summary: String,
    pub drawing: Drawing,
}

/// What the player has said of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections {
    pub game: Option<String>,
    pub roles: Vec<(Symbol, Role)>,
    pub corners: Option<Corners>,
    /// A grid of numbers is one of costs, if it can be.
    pub reads_costs: bool,
}

/// Reads files as any of some games.
pub struct Reader<'a> {
    pub games: &'static [FileGame],
    pub decoder: Decoder,
    /// Decodes a picture. The browser has its own decoders, so the caller supplies this too.
    pub pictures: &'a dyn Fn(&[u8]) -> Result<Pixels, ImportError>,
    pub lang: Lang,
}

impl Reader<'_> {
    pub fn read(&self, bytes: &[u8], corrections: &Corrections) -> Result<Content, ImportError> {
        if pixels::is_picture(bytes) {
            return self.read_picture(bytes, corrections);
        }
        if bytes.len() > MOST_BYTES {
            return Err(self.refuse_large(bytes));
        }

        let mut no_board = ImportError::from(text::NOT_A_BOARD);
        for (owner, forms) in self.other_forms() {
            match (forms.read_binary)(bytes) {
                Ok(grid) => return self.interpret(&grid, Some(owner), corrections),
                Err(error) if bytes.contains(&0) => no_board = error,
                Err(_) => {}
            }
        }
        let is_replay = self
            .other_forms()
            .any(|(_, forms)| (forms.is_replay)(bytes));
        for text in decode::readings(bytes, self.decoder) {
            match self.read_text(&text, corrections) {
                Err(error) if error == text::NOT_A_BOARD.into() => {}
                // A replay's bytes may decode as UTF-16, and what is wrong with that text would help nobody.
                Err(_) if is_replay && !text.is_ascii() => {}
                other => return other,
            }
        }

        is_replay.then_some(Content::Replay).ok_or(no_board)
    }

    fn other_forms(&self) -> impl Iterator<Item = (FileGame, OtherForms)> {
        self.games
            .iter()
            .filter_map(|&game| Some((game, game.other_forms()?)))
    }

    fn read_picture(
        &self,
        bytes: &[u8],
        corrections: &Corrections,
    ) -> Result<Content, ImportError> {
        if bytes.len() > pixels::MOST_BYTES {
            return Err(text::PICTURE_TOO_LARGE.into());
        }
        let pixels = (self.pictures)(bytes).map_err(|why| {
            if why == text::DAMAGED_PICTURE.into() && pixels::is_avif_or_heic(bytes) {
                text::NO_DECODER.into()
            } else {
                why
            }
        })?;
        // Once the player has chosen a game or a legend, it is a picture of walls that they are correcting.
        if corrections.game.is_none()
            && let Some(screenshot) = self
                .other_forms()
                .find_map(|(_, forms)| (forms.read_screenshot)(&pixels, corrections.corners))
        {
            return Ok(Content::Screenshot(Box::new(screenshot)));
        }
        if corrections.corners.is_some() {
            return Err(text::NO_BOARD_BETWEEN.into());
        }
        self.interpret(&picture::read(&pixels)?, None, corrections)
    }

    fn read_text(&self, text: &str, corrections: &Corrections) -> Result<Content, ImportError> {
        // A save may come inside a message, under a comment or between Markdown's fences.
        if let Some(start) = text.find(&format!("\"{FORMAT}\"")).and(text.find('{')) {
            let end = text
                .rfind('}')
                .filter(|&end| end > start)
                .map_or(text.len(), |end| end + 1);
            return Ok(Content::Json(text[start..end].to_owned()));
        }
        let text = plain(text);
        let lines = lines::split(&text)?;
        for &owner in self.games {
            if let Some(grid) = owner.text_forms().iter().find_map(|read| read(&lines)) {
                return self.interpret(&grid?, Some(owner), corrections);
            }
        }
        let is_json = || {
            text.trim_start().starts_with(['{', '['])
                && serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok()
        };
        let grid = match literal::find(&lines) {
            Some(grid) => grid?,
            None if is_json() => return Err(text::JSON_WITHOUT_GRID.into()),
            None if text.trim_start().starts_with("{\"") => return Err(text::CUT_SHORT.into()),
            None if corrections.reads_costs => {
                files::find_rows_expecting(&lines, costs::is_symbol)?
            }
            None => find_rows(&lines)?,
        };
        let mut notes = Notes {
            remarks: Vec::new(),
            doubts: grid.doubts.clone(),
        };
        if corrections.reads_costs
            && let Some(costs) = costs::read(&grid, &mut notes)
        {
            return Ok(Content::Costs(costs?, notes));
        }
        self.interpret(&grid, None, corrections)
    }

    /// A file is called too large only if it begins as a board does. Otherwise it is simply no board.
    fn refuse_large(&self, bytes: &[u8]) -> ImportError {
        // It ends between characters, since UTF-8 that is cut inside one is no longer UTF-8.
        let head = match str::from_utf8(&bytes[..HEAD_BYTES]) {
            Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
            _ => &bytes[..HEAD_BYTES],
        };
        let is_board = |head: String| {
            let lines = lines::split(&head).unwrap_or_default();
            2 * lines
                .iter()
                .filter(|line| !line.has_word() && line.text.is_ascii())
                .count()
                > lines.len()
                || head.contains(['█', '■'])
        };
        let begins_as_board = decode::readings(head, self.decoder).any(is_board);
        if begins_as_board {
            text::FILE_TOO_LARGE
        } else {
            text::NOT_A_BOARD
        }
        .into()
    }

    /// `owner` is the game whose own form the grid is in.
    fn interpret(
        &self,
        grid: &SymbolGrid,
        owner: Option<FileGame>,
        corrections: &Corrections,
    ) -> Result<Content, ImportError> {
        let chosen = self
            .games
            .iter()
            .copied()
            .find(|game| Some(game.info().word) == corrections.game.as_deref());
        let (game, mut proposal) = match chosen.or(owner) {
            Some(game) => (game, game.propose(grid)),
            None => self.best_proposal(grid),
        };
        if let Some(stated) = grid.stated {
            let roles: Vec<Option<Role>> = grid
                .symbols()
                .map(|symbol| stated(grid.name(symbol)))
                .collect();
            if roles
                .iter()
                .flatten()
                .all(|role| game.roles().contains(role))
            {
                proposal = Proposal {
                    roles,
                    fit: Fit::Proven,
                    doubts: Vec::new(),
                };
            }
        }
        for &(symbol, role) in &corrections.roles {
            if let Some(proposed) = proposal.roles.get_mut(symbol.index()) {
                *proposed = Some(role);
            }
        }

        // The player has seen the legend and had their say on it.
        if !corrections.roles.is_empty() {
            proposal.doubts.clear();
        }
        let mut notes = Notes {
            remarks: Vec::new(),
            doubts: [&grid.doubts[..], &proposal.doubts].concat(),
        };
        // Any line of text is a row of symbols, so one alone must be clearly a board.
        let is_unknown =
            proposal.fit == Fit::No || proposal.fit == Fit::Possible && grid.size().h == 1;
        let found = if is_unknown && *corrections == Corrections::default() {
            // A line or two of text is not worth calling a grid.
            if grid.size().w.min(grid.size().h) < 3 {
                return Err(text::NOT_A_BOARD.into());
            }
            Err(self.refuse_unknown(grid))
        } else if !game.info().admits(grid.size()) {
            Err(game.info().too_large())
        } else {
            ParsedGrid::new(grid, &proposal.roles)
                .and_then(|parsed| game.build(&parsed, &mut notes, self.lang))
        };
        let key = |symbol: Symbol| LegendEntry {
            symbol,
            label: self.label(grid, symbol),
            count: grid.count(symbol),
            role: proposal.roles[symbol.index()],
        };
        let legend = grid.by_count().into_iter().map(key).collect();
        Ok(Content::Grid(Box::new(Reading {
            game: game.info().word,
            legend,
            roles: game.roles(),
            form: grid.form,
            notes,
            found,
        })))
    }

    /// Between games that fit equally well, the first in the list is taken, as a guess.
    fn best_proposal(&self, grid: &SymbolGrid) -> (FileGame, Proposal) {
        let mut proposals: Vec<(FileGame, Proposal)> = self
            .games
            .iter()
            .map(|&game| (game, game.propose(grid)))
            .collect();
        proposals.sort_by_key(|(_, proposal)| std::cmp::Reverse(proposal.fit));
        let (game, mut best) = proposals.remove(0);
        if proposals.iter().any(|(_, other)| other.fit == best.fit) && best.fit > Fit::Possible
            || best.fit == Fit::Possible && best.doubts.is_empty()
        {
            best.doubts.insert(0, text::OTHER_GAME);
        }
        (game, best)
    }

    /// The message for a grid that no game can make sense of.
    fn refuse_unknown(&self, grid: &SymbolGrid) -> ImportError {
        let commonest: Vec<String> = grid
            .by_count()
            .into_iter()
            .take(6)
            .map(|symbol| self.label(grid, symbol))
            .collect();
        ImportError::new(
            text::UNKNOWN_SYMBOLS,
            &[&format::size(grid.size()), &self.lang.list(&commonest)],
        )
    }

    fn label(&self, grid: &SymbolGrid, symbol: Symbol) -> String {
        match grid.name(symbol) {
            BLANK => self.lang.text(text::BLANK),
            name => Colour::from_word(name).map_or_else(
                || files::quote(name),
                |colour| self.lang.text(colour.name()),
            ),
        }
    }
}

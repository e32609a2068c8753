//! Hunts as a matrix of digits: 0 passage, 1 wall, 2 enemy, 3 treasure, 4 player, and then the level.

use super::{Hunt, Level, text};
use crate::engine::Keyword;
use crate::engine::files::matrix::{self, Matrix};
use crate::engine::files::{self, ImportError, Line, ParsedGrid, TextForm, Tile};
use crate::engine::game::{Export, FileFormat, Game, Progress};
use crate::engine::text::{Lang, Named, Phrase};

/// An unknown level is quoted up to this many characters.
const LONGEST_QUOTE: usize = 20;

pub const FORMS: &[TextForm] = &[TextForm {
    claim,
    read,
    precedence: 2,
}];

/// A matrix is a hunt if it has any piece on it.
fn claim(lines: &[Line]) -> usize {
    let has_piece = |matrix: Matrix| {
        matrix
            .rows
            .iter()
            .any(|line| line.text.contains(['2', '3', '4']))
    };
    if Matrix::find(lines).is_ok_and(has_piece) {
        matrix::digit_rows(lines)
    } else {
        0
    }
}

fn read(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let matrix = Matrix::find(lines)?;
    let mut grid = matrix::fill(files::text::DIGITS, Hunt::INFO, &matrix.rows, tile)?;
    if let Some(second) = grid.goals.get(1) {
        return Err(matrix.rows[usize::from(second.y)].error(text::SECOND_TREASURE));
    }
    if grid.start.is_none() {
        return Err(text::NO_PLAYER.into());
    }
    if grid.goals.is_empty() {
        return Err(text::NO_TREASURE.into());
    }
    grid.level = matrix.footer.map(level).transpose()?.map(Level::word);
    matrix.apply_headers(&mut grid)?;
    Ok(grid)
}

fn tile(digit: char) -> Result<Tile, char> {
    match digit {
        '0' => Ok(Tile::Open),
        '1' => Ok(Tile::Blocked),
        '2' => Ok(Tile::Enemy),
        '3' => Ok(Tile::Goal),
        '4' => Ok(Tile::Start),
        _ => Err(digit),
    }
}

/// The last word of the line, so that a label may come before it.
fn level(line: &Line) -> Result<Level, ImportError> {
    let word = line
        .words()
        .flat_map(|word| word.split([':', '=']))
        .last()
        .unwrap_or_default();
    let in_chinese = || {
        Level::ALL
            .iter()
            .copied()
            .find(|level| Lang::Chinese.say(level.name()) == word)
    };
    let level = match word {
        "0" | "1" => Some(Level::Easy),
        "2" => Some(Level::Medium),
        "3" => Some(Level::Hard),
        _ => Level::from_word(word).or_else(in_chinese),
    };
    let quote: String = word.chars().take(LONGEST_QUOTE).collect();
    level.ok_or_else(|| ImportError::new(text::NOT_A_LEVEL, &[&quote]).at(line))
}

impl Export for Hunt {
    fn dropped(&self) -> Option<Phrase> {
        Some(text::TEXT_DROPS)
    }

    /// A finished hunt has two pieces on one cell, which digits cannot show, so it is written as it began.
    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let map = self.map();
        let is_finished = self.outcome().is_some();
        let player = if is_finished {
            map.player
        } else {
            self.focus()
        };
        let enemies = if is_finished {
            &map.enemies
        } else {
            self.enemies()
        };
        let digit = |cell| match map.open.has(cell) {
            false => '1',
            true if cell == player => '4',
            true if cell == map.treasure => '3',
            true if enemies.iter().any(|enemy| enemy.at == cell) => '2',
            true => '0',
        };
        let text = files::write_grid(self.size(), &digit) + self.level().word() + "\n";
        Ok(text.into_bytes())
    }
}

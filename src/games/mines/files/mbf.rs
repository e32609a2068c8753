//! MBF: width, height, a big-endian mine count, then each mine's x and y. Raw, or as hex.

use crate::engine::files::{self, ImportError, Line, ParsedGrid, TextForm};
use crate::engine::game::Game;
use crate::games::mines::{Mines, text};
use crate::grid::{Mask, Pos};

pub fn write(mines: &Mask) -> Vec<u8> {
    let [high, low] = (mines.count() as u16).to_be_bytes();
    let header = [mines.size().w as u8, mines.size().h as u8, high, low];
    header
        .into_iter()
        .chain(mines.iter().flat_map(|mine| [mine.x as u8, mine.y as u8]))
        .collect()
}

pub fn read(bytes: &[u8]) -> Result<ParsedGrid, ImportError> {
    let &[w @ 1..=u8::MAX, h @ 1..=u8::MAX, high, low, ref mines @ ..] = bytes else {
        return Err(files::text::NOT_A_BOARD.into());
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    if count == 0 || count > usize::from(w) * usize::from(h) {
        return Err(files::text::NOT_A_BOARD.into());
    }
    if mines.len() != 2 * count {
        return Err(ImportError::new(
            text::MBF_LENGTH,
            &[&bytes.len(), &(4 + 2 * count)],
        ));
    }
    let mut grid = ParsedGrid::blank(text::READ_AS_MBF, Mines::INFO, w.into(), h.into())?;
    for (pair, number) in mines.chunks_exact(2).zip(1..) {
        let mine = Pos::new(pair[0].into(), pair[1].into());
        if !grid.blocked.size().contains(mine) || grid.blocked.has(mine) {
            return Err(ImportError::new(text::MBF_MINE, &[&number]));
        }
        grid.blocked.set(mine, true);
    }
    Ok(grid)
}

/// Claims nothing if the text is not hex, or could as well be a matrix of digits.
pub fn claim_hex(lines: &[Line]) -> usize {
    let nibbles = nibbles(lines);
    let is_whole = nibbles.len().is_multiple_of(2) && read_hex(lines).is_ok();
    let is_in_pairs = hex_lines(lines)
        .flat_map(hex_words)
        .all(|word| word.len() == 2);
    let is_surely_hex =
        is_in_pairs && nibbles.len() / 2 > 6 && nibbles.iter().any(|&nibble| nibble > 4);
    if is_whole || is_surely_hex {
        TextForm::CERTAIN
    } else {
        0
    }
}

pub fn read_hex(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let bytes: Vec<u8> = nibbles(lines)
        .chunks_exact(2)
        .map(|pair| (pair[0] << 4 | pair[1]) as u8)
        .collect();
    read(&bytes)
}

fn nibbles(lines: &[Line]) -> Vec<u32> {
    hex_lines(lines)
        .flat_map(hex_words)
        .flat_map(str::chars)
        .filter_map(|digit| digit.to_digit(16))
        .collect()
}

/// The first run of lines that hold nothing but hex.
fn hex_lines<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    let is_hex = |line: &&Line| {
        hex_words(line)
            .flat_map(str::chars)
            .all(|digit| digit.is_ascii_hexdigit())
    };
    lines
        .iter()
        .skip_while(move |line| !is_hex(line) || line.is_blank())
        .take_while(is_hex)
}

fn hex_words<'a>(line: &'a Line<'a>) -> impl Iterator<Item = &'a str> {
    line.words().map(|word| word.trim_start_matches("0x"))
}

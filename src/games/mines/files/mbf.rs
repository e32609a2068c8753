//! MBF: width, height, a big-endian mine count, then each mine's x and y. Raw, or as hex.

use super::{mined, text};
use crate::files::{self, ImportError, Line, SymbolGrid};
use crate::grid::{Mask, Pos, Size};

pub fn write(mines: &Mask) -> Vec<u8> {
    let [high, low] = (mines.count() as u16).to_be_bytes();
    let header = [mines.size().w as u8, mines.size().h as u8, high, low];
    header
        .into_iter()
        .chain(mines.iter().flat_map(|mine| [mine.x as u8, mine.y as u8]))
        .collect()
}

pub fn read<'a>(bytes: &[u8]) -> Result<SymbolGrid<'a>, ImportError> {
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
    let mines = mines
        .chunks_exact(2)
        .map(|pair| Pos::new(pair[0].into(), pair[1].into()));
    mined(text::READ_AS_MBF, Size::new(w.into(), h.into()), mines)
}

/// `None` if the text is not hex, or could as well be a matrix of digits.
pub fn read_hex<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let nibbles = nibbles(lines);
    let bytes: Vec<u8> = nibbles
        .chunks_exact(2)
        .map(|pair| (pair[0] << 4 | pair[1]) as u8)
        .collect();
    let grid = read(&bytes);
    let is_whole = nibbles.len().is_multiple_of(2) && grid.is_ok();
    let is_in_pairs = hex_lines(lines)
        .flat_map(hex_words)
        .all(|word| word.len() == 2);
    let is_surely_hex = is_in_pairs && bytes.len() > 6 && nibbles.iter().any(|&nibble| nibble > 4);
    (is_whole || is_surely_hex).then_some(grid)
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

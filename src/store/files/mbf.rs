//! MBF: width, height, a big-endian mine count, then each mine's x and y. Raw, or as hex.

use super::block::Line;
use super::sketch::Sketch;
use super::{Cause, Fault, Form};
use crate::games::Kind;
use crate::grid::Pos;

pub fn read(bytes: &[u8]) -> Result<Sketch, Fault> {
    let &[w @ 1..=u8::MAX, h @ 1..=u8::MAX, high, low, ref mines @ ..] = bytes else {
        return Err(Cause::NotABoard.into());
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    if count == 0 || count > usize::from(w) * usize::from(h) {
        return Err(Cause::NotABoard.into());
    }
    if mines.len() != 2 * count {
        return Err(Cause::MbfLength(bytes.len(), 4 + 2 * count).into());
    }
    let mut sketch = Sketch::blank(Form::Mbf, Kind::Mines, w.into(), h.into())?;
    for (pair, number) in mines.chunks_exact(2).zip(1..) {
        let mine = Pos::new(pair[0].into(), pair[1].into());
        if !sketch.blocked.size().contains(mine) || sketch.blocked.has(mine) {
            return Err(Cause::MbfMine(number).into());
        }
        sketch.blocked.set(mine, true);
    }
    Ok(sketch)
}

/// `None` if the text is not hex, or could as well be a matrix of digits.
pub fn read_hex(lines: &[Line]) -> Option<Result<Sketch, Fault>> {
    fn digits<'a>(line: &'a Line) -> impl Iterator<Item = Option<u32>> + 'a {
        line.words().flat_map(|word| word.trim_start_matches("0x").chars()).map(|digit| digit.to_digit(16))
    }
    let is_hex = |line: &&Line| digits(line).all(|digit| digit.is_some());
    let body = lines.iter().skip_while(|line| !is_hex(line) || line.is_blank()).take_while(is_hex);
    let nibbles: Vec<u32> = body.clone().flat_map(digits).flatten().collect();
    let bytes: Vec<u8> = nibbles.chunks_exact(2).map(|pair| (pair[0] << 4 | pair[1]) as u8).collect();

    let result = read(&bytes);
    let is_in_pairs = body.clone().flat_map(Line::words).all(|word| word.trim_start_matches("0x").len() == 2);
    let is_surely_hex = is_in_pairs && bytes.len() > 6 && nibbles.iter().any(|&nibble| nibble > 4);
    (result.is_ok() && nibbles.len().is_multiple_of(2) || is_surely_hex).then_some(result)
}

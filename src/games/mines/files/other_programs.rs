//! Boards as other Minesweeper programs write them: Minegauler's `.mgb`, RAWVF, and the game IDs of Tatham's Mines.

use serde::Deserialize;

use super::{mined, text};
use crate::engine::game::Game;
use crate::engine::json::read_object;
use crate::files::{self, ImportError, Line, SymbolGrid};
use crate::games::mines::Mines;
use crate::grid::{Mask, Pos, Size};

/// Minegauler's JSON.
#[derive(Deserialize)]
struct Minegauler {
    x_size: u16,
    y_size: u16,
    mine_coords: Vec<Pos>,
}

pub fn read_list<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    lines
        .iter()
        .find(|line| line.text.contains("\"mine_coords\""))?;
    let text: String = lines.iter().map(|line| line.text).collect();
    let Minegauler {
        x_size,
        y_size,
        mine_coords,
    } = read_object(text.get(text.find('{')?..=text.rfind('}')?)?)?;
    Some(mined(
        text::READ_AS_LIST,
        Size::new(x_size, y_size),
        mine_coords,
    ))
}

/// A replay as text, of which only the board is read.
pub fn read_rawvf<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let heading = |name: &str| {
        lines.iter().position(|line| {
            line.text
                .trim_start()
                .get(..name.len())
                .is_some_and(|head| head.eq_ignore_ascii_case(name))
        })
    };
    let below = &lines[heading("Board:")? + 1..];
    let is_row = |line: &&Line| line.symbols().all(|symbol| "*0".contains(symbol));
    // Some programs leave out the heading of the events.
    let end = match heading("Events:") {
        Some(events) => events.checked_sub(lines.len() - below.len())?,
        None => heading("RawVF").map(|_| below.iter().take_while(is_row).count())?,
    };
    let board = &below[..end];
    Some(files::find_rows(board).map(|mut grid| {
        grid.form = text::READ_AS_RAWVF;
        grid
    }))
}

/// `WxH:x,y,` and then `u` with a bit for each cell in hex, or `m` with those bits scrambled.
pub fn read_game_id<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    lines.iter().find_map(|line| {
        let (size, rest) = line.text.trim().rsplit('#').next()?.split_once(':')?;
        let (w, h) = size.split_once('x')?;
        let size = Size::new(
            w.parse().ok()?,
            h.split(|symbol: char| !symbol.is_ascii_digit())
                .next()?
                .parse()
                .ok()?,
        );
        let (kind, hex) = rest.rsplit(',').next()?.split_at_checked(1)?;
        let digits: Vec<u32> = hex
            .chars()
            .map(|digit| digit.to_digit(16))
            .collect::<Option<_>>()?;
        match kind {
            _ if digits.len() != size.area().div_ceil(4) => None,
            "u" | "U" | "m" | "M" if size.w.max(size.h) > *Mines::INFO.sides.end() => {
                Some(Err(Mines::INFO.too_large()))
            }
            "u" | "U" | "m" | "M" => {
                let mut bytes: Vec<_> = digits
                    .chunks(2)
                    .map(|pair| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8)
                    .collect();
                if kind.eq_ignore_ascii_case("m") {
                    unscramble(&mut bytes, size.area());
                }
                let is_mine = |cell| {
                    size.index(cell)
                        .is_some_and(|index| bytes[index / 8] & 0x80 >> (index % 8) != 0)
                };
                Some(mined(
                    text::READ_AS_GAME_ID,
                    size,
                    Mask::from_fn(size, is_mine).iter(),
                ))
            }
            _ => None,
        }
    })
}

/// Each half of the bits was masked with hashes of the other half, so the masks come off in the opposite order.
fn unscramble(bytes: &mut [u8], bits: usize) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    unmask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xFF << (bits.next_multiple_of(8) - bits);
    }
    unmask(first, second);
}

/// The mask is the SHA-1 of `key` and a counter in decimal, for each 20 bytes.
fn unmask(target: &mut [u8], key: &[u8]) {
    for (counter, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mask = sha1_smol::Sha1::from([key, counter.to_string().as_bytes()].concat())
            .digest()
            .bytes();
        for (byte, mask) in chunk.iter_mut().zip(mask) {
            *byte ^= mask;
        }
    }
}

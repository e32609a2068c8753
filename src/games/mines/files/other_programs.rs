//! Boards as other Minesweeper programs write them: Minegauler's `.mgb`, RAWVF, and the game IDs of Tatham's Mines.

use serde::Deserialize;

use super::{mined, text};
use crate::engine::game::Game;
use crate::engine::json::read_object;
use crate::files::{
    ImportError, Line, SymbolGrid, {self},
};
use crate::games::mines::Mines;
use crate::grid::{Mask, Pos, Size};

/// Minegauler's JSON.
#[derive(Deserialize)]
struct Listed {
    x_size: u16,
    y_size: u16,
    mine_coords: Vec<Pos>,
}

pub fn read_list<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    lines
        .iter()
        .find(|line| line.text.contains("\"mine_coords\""))?;
    let text: String = lines.iter().map(|line| line.text).collect();
    let Listed {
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
    let board = lines.get(heading("Board:")? + 1..heading("Events:")?)?;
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
            "m" | "M" => Some(Err(line.error(text::SCRAMBLED_ID))),
            "u" | "U" if size.w.max(size.h) > *Mines::INFO.sides.end() => {
                Some(Err(Mines::INFO.too_large()))
            }
            "u" | "U" => {
                let is_mine = |cell| {
                    size.index(cell)
                        .is_some_and(|index| digits[index / 4] & 8 >> (index % 4) != 0)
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

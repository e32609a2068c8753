//! Mazes that list the walls of each room: as the bits of a number, or as pyamaze's table.

use crate::files::{BLANK, ImportError, Line, SymbolGrid};
use crate::games::maze::{is_room, text};
use crate::grid::{Dir, Grid, LONGEST_SIDE, Mask, Pos, Size};
use crate::text::Phrase;

/// For each room, whether it is open on each side, in the order of [`Dir::ALL`].
type Rooms = Grid<[bool; 4]>;

/// pyamaze's names for the sides, in that order.
const COMPASS: [&str; 4] = ["N", "E", "S", "W"];

/// pyamaze's CSV: a room as `"(row, column)"` from 1, and a column for whether it is open to each point of the compass.
pub fn read_table<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let column = |line: &Line, name: &str| {
        fields(line.text).position(|field| field.eq_ignore_ascii_case(name))
    };
    let columns = |line: &Line| COMPASS.map(|name| column(line, name));
    let is_header =
        |line: &Line| column(line, "cell").is_some() && columns(line).iter().flatten().count() >= 2;
    let header = lines.iter().position(is_header)?;
    let sides = columns(&lines[header]);
    if let Some(missing) = sides.iter().position(Option::is_none) {
        return Some(Err(ImportError::new(
            text::COLUMN_MISSING,
            &[&COMPASS[missing]],
        )
        .at(&lines[header])));
    }
    let sides = sides.map(Option::unwrap_or_default);
    let mut listed = Vec::new();
    for line in lines[header + 1..]
        .iter()
        .filter(|line| line.text.contains('('))
    {
        match table_row(line, sides) {
            Some(room) => listed.push(room),
            None => return Some(Err(line.error(text::NOT_A_ROOM))),
        }
    }
    let size = Size::new(
        listed.iter().map(|(room, _)| room.x + 1).max()?,
        listed.iter().map(|(room, _)| room.y + 1).max()?,
    );
    let count = Mask::of(size, listed.iter().map(|&(room, _)| room)).count() as usize;
    if count != size.area() {
        return Some(Err(ImportError::new(
            text::ROOMS_MISSING,
            &[&count, &size.area()],
        )));
    }
    let mut rooms = Grid::filled(size, [false; 4]);
    for (room, sides) in listed {
        rooms[room] = sides;
    }
    Some(tiles(text::READ_AS_ROOMS, &rooms, &[]))
}

fn fields(row: &str) -> impl Iterator<Item = &str> {
    row.split([',', ';', '\t', '|'])
        .map(|field| field.trim_matches([' ', '"']))
}

/// `sides` are the columns that say which sides are open.
fn table_row(line: &Line, sides: [usize; 4]) -> Option<(Pos, [bool; 4])> {
    let (before, rest) = line.text.split_once('(')?;
    let (place, after) = rest.split_once(')')?;
    let from_one = |number: &str| {
        number
            .trim()
            .parse::<u16>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < LONGEST_SIDE)
    };
    let (y, x) = place.split_once(',')?;
    let row = [before, after].concat();
    let is_open = |column: usize| {
        fields(&row)
            .nth(column)?
            .parse::<f32>()
            .ok()
            .filter(|value| [0.0, 1.0].contains(value))
            .map(|value| value == 1.0)
    };
    let [north, east, south, west] = sides.map(is_open);
    Some((
        Pos::new(from_one(x)?, from_one(y)?),
        [north?, east?, south?, west?],
    ))
}

/// A number from 0 to 15 for each room. Programs differ in which bit is which side, and in whether it is set for a wall
/// or a way, so this takes the meaning under which every two neighbours agree.
pub fn read_bits<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let rows: Vec<Option<Vec<u8>>> = lines
        .iter()
        .filter(|line| !line.is_blank())
        .map(values)
        .collect();
    let runs = rows.chunk_by(|a, b| a.as_ref().map(Vec::len) == b.as_ref().map(Vec::len));
    let run = runs.max_by_key(|run| run.iter().flatten().map(Vec::len).sum::<usize>())?;
    let run: Vec<&Vec<u8>> = run.iter().flatten().collect();
    let size = Size::new(
        run.first()?.len().try_into().ok()?,
        run.len().try_into().ok()?,
    );
    let bits = Grid::from_fn(size, |room| run[usize::from(room.y)][usize::from(room.x)]);
    let kinds = size
        .cells()
        .fold(0u16, |seen, room| seen | 1 << bits[room])
        .count_ones();
    if kinds < 5 || size.w.min(size.h) < 3 {
        return None;
    }

    let agree = |dir: Dir, (own, other): (u8, u8)| {
        size.cells().all(|room| {
            bits.get(room.step(dir))
                .is_none_or(|next| bits[room] >> own & 1 == next >> other & 1)
        })
    };
    let pairs = || {
        (0..4)
            .flat_map(|own| (0..4).map(move |other| (own, other)))
            .filter(|(own, other)| own != other)
    };
    let (right, left) = pairs().find(|&pair| agree(Dir::Right, pair))?;
    let (down, up) = pairs()
        .filter(|&(a, b)| ![a, b].contains(&right) && ![a, b].contains(&left))
        .find(|&pair| agree(Dir::Down, pair))?;
    let set_on_top = (0..size.w)
        .filter(|&x| bits[Pos::new(x, 0)] >> up & 1 == 1)
        .count();
    let wall = u8::from(2 * set_on_top > size.w.into());
    let rooms = Grid::from_fn(size, |room| {
        [up, right, down, left].map(|bit| bits[room] >> bit & 1 != wall)
    });

    let place = |line: &Line| match line.numbers()?[..] {
        [x, y] => Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?))
            .filter(|&room| size.contains(room)),
        _ => None,
    };
    let ends: Vec<Pos> = lines.iter().filter_map(place).collect();
    Some(tiles(
        text::READ_AS_ROOMS,
        &rooms,
        if ends.len() == 2 { &ends } else { &[] },
    ))
}

/// A row of packed hex digits, or of separate numbers.
fn values(line: &Line) -> Option<Vec<u8>> {
    if line.words().count() == 1 {
        line.symbols()
            .map(|digit| Some(digit.to_digit(16)? as u8))
            .collect()
    } else {
        let value = |word: &str| {
            word.parse()
                .or(u8::from_str_radix(word, 16))
                .ok()
                .filter(|&value| value < 16)
        };
        line.words().map(value).collect()
    }
}

/// `ends` are the rooms of the start and the goal, if the file gives them.
fn tiles<'a>(form: Phrase, rooms: &Rooms, ends: &[Pos]) -> Result<SymbolGrid<'a>, ImportError> {
    let Size { w, h } = rooms.size();
    let room_at = |tile: Pos| {
        Some(Pos::new(tile.x / 2, tile.y / 2))
            .filter(|&room| is_room(tile) && rooms.size().contains(room))
    };
    let is_door = |tile: Pos| {
        Dir::ALL.into_iter().any(|dir| {
            room_at(tile.step(dir)).is_some_and(|room| rooms[room][dir.opposite() as usize])
        })
    };
    SymbolGrid::from_fn(
        form,
        2 * usize::from(w) + 1,
        2 * usize::from(h) + 1,
        |tile| match room_at(tile) {
            Some(room) => ends
                .iter()
                .position(|&end| end == room)
                .map_or(BLANK, |index| ["S", "E"][index]),
            None if is_door(tile) => BLANK,
            None => "#",
        },
    )
}

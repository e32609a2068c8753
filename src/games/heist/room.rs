//! A heist as a map with one piece on each cell: how stages are written, and what the editor draws and shares.

use super::guards::{Guard, Role};
use super::layout::{Layout, MOST_GUARDS, State};
use super::text;
use crate::grid::{Dir, Grid, Mask, Pos, Size};
use crate::text::Phrase;

/// The longest side of a player's own room.
pub const LONGEST_OWN_SIDE: u16 = 12;

/// What is on a cell at the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Floor,
    Wall,
    Player,
    Chest,
    Gem,
    Key,
    Door,
    Plate,
    Gate,
    Crate,
    Hound,
    Ram,
    Patroller(Dir),
}

/// Each piece with its symbol in the source, and its letter in a link.
const SPELLING: [(Piece, char, char); 16] = [
    (Piece::Floor, '.', 'f'),
    (Piece::Wall, '#', 'w'),
    (Piece::Player, '@', 's'),
    (Piece::Chest, '$', 'c'),
    (Piece::Gem, '*', 'j'),
    (Piece::Key, 'k', 'k'),
    (Piece::Door, 'D', 'd'),
    (Piece::Plate, '_', 'p'),
    (Piece::Gate, 'G', 'g'),
    (Piece::Crate, 'o', 'o'),
    (Piece::Hound, 'H', 'h'),
    (Piece::Ram, 'R', 'r'),
    (Piece::Patroller(Dir::Up), '^', 'U'),
    (Piece::Patroller(Dir::Right), '>', 'R'),
    (Piece::Patroller(Dir::Down), 'v', 'D'),
    (Piece::Patroller(Dir::Left), '<', 'L'),
];

/// A map, which need not be playable.
#[derive(Clone, Debug, PartialEq)]
pub struct Room(pub Grid<Piece>);

impl Piece {
    pub fn guard(self, at: Pos) -> Option<Guard> {
        let (role, facing) = match self {
            Piece::Patroller(facing) => (Role::Patroller, facing),
            Piece::Hound => (Role::Hound, Dir::Up),
            Piece::Ram => (Role::Ram, Dir::Up),
            _ => return None,
        };
        Some(Guard { role, at, facing })
    }

    /// Whether a room can do without it.
    pub fn is_optional(self) -> bool {
        !matches!(
            self,
            Piece::Floor | Piece::Wall | Piece::Player | Piece::Chest | Piece::Gem
        )
    }

    pub fn letter(self) -> char {
        SPELLING
            .iter()
            .find(|(piece, ..)| *piece == self)
            .map_or('f', |&(.., letter)| letter)
    }

    pub fn of_letter(letter: char) -> Option<Piece> {
        SPELLING
            .iter()
            .find(|(.., known)| *known == letter)
            .map(|&(piece, ..)| piece)
    }
}

impl Room {
    /// Rows of symbols, parted by slashes.
    pub fn written(rows: &str) -> Room {
        let piece = |symbol| {
            SPELLING
                .iter()
                .find(|(_, known, _)| *known == symbol)
                .map(|&(piece, ..)| piece)
        };
        Room::read(rows, '/', piece)
            .unwrap_or_else(|_| unreachable!("every stage is read by a test"))
    }

    /// Rows of letters, parted by hyphens. The error takes the name of the link's value.
    pub fn from_link(value: &str) -> Result<Room, Phrase> {
        Room::read(value, '-', Piece::of_letter)
    }

    fn read(
        rows: &str,
        separator: char,
        piece: impl Fn(char) -> Option<Piece>,
    ) -> Result<Room, Phrase> {
        let rows: Vec<_> = rows.split(separator).collect();
        if rows.len().max(rows[0].len()) > LONGEST_OWN_SIDE.into() {
            return Err(text::ROOM_TOO_LARGE);
        }
        let pieces: Vec<Piece> = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(piece)
            .collect::<Option<_>>()
            .ok_or(text::UNKNOWN_PIECE)?;
        let size = Size::new(rows[0].len() as u16, rows.len() as u16);
        if size.area() < 2 || rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(text::UNEVEN_ROWS);
        }
        Ok(Room(Grid::from_fn(size, |cell| {
            pieces[size.index(cell).unwrap_or(0)]
        })))
    }

    pub fn link_value(&self) -> String {
        self.0
            .rows()
            .map(|row| row.iter().map(|piece| piece.letter()).collect::<String>())
            .collect::<Vec<_>>()
            .join("-")
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn cells_of(&self, piece: Piece) -> Vec<Pos> {
        self.size()
            .cells()
            .filter(|&cell| self.0[cell] == piece)
            .collect()
    }

    pub fn with(&self, cell: Pos, piece: Piece) -> Room {
        let mut room = self.clone();
        room.0[cell] = piece;
        room
    }

    /// The error says what the room lacks, or has too much of.
    pub fn opening(&self) -> Result<(Layout, State), Phrase> {
        let [player] = self.cells_of(Piece::Player)[..] else {
            return Err(text::ONE_PLAYER);
        };
        let [chest] = self.cells_of(Piece::Chest)[..] else {
            return Err(text::ONE_CHEST);
        };
        let gems = self
            .cells_of(Piece::Gem)
            .try_into()
            .map_err(|_| text::TWO_GEMS)?;
        let guards: Vec<_> = self
            .size()
            .cells()
            .filter_map(|cell| self.0[cell].guard(cell))
            .collect();
        if guards.len() > MOST_GUARDS {
            return Err(text::TOO_MANY_GUARDS);
        }
        let mut layout = Layout::new(
            Mask::from_fn(self.size(), |cell| self.0[cell] != Piece::Wall),
            chest,
            gems,
        );
        let mut start = State::new(player, &guards);
        for cell in self.size().cells() {
            furnish(&mut layout, &mut start, self.0[cell], cell)?;
        }
        Ok((layout, start))
    }

    pub fn of(layout: &Layout, start: &State) -> Room {
        let mut room = Grid::from_fn(layout.open.size(), |cell| {
            if layout.open.has(cell) {
                Piece::Floor
            } else {
                Piece::Wall
            }
        });
        let basics = [
            (Piece::Player, start.player),
            (Piece::Chest, layout.chest),
            (Piece::Gem, layout.gems[0]),
            (Piece::Gem, layout.gems[1]),
        ];
        for (piece, cell) in basics.into_iter().chain(furniture(layout, start)) {
            room[cell] = piece;
        }
        for (_, guard) in start.standing() {
            room[guard.at] =
                [Piece::Patroller(guard.facing), Piece::Hound, Piece::Ram][guard.role as usize];
        }
        Room(room)
    }
}

/// Adds a key, door, plate, gate or crate. Any other piece changes nothing.
pub fn furnish(
    layout: &mut Layout,
    start: &mut State,
    piece: Piece,
    cell: Pos,
) -> Result<(), Phrase> {
    match piece {
        Piece::Key if layout.key.is_some() => return Err(text::ONE_KEY),
        Piece::Key => layout.key = Some(cell),
        Piece::Door => layout.doors.push(cell),
        Piece::Plate => layout.plates.push(cell),
        Piece::Gate => layout.gates.push(cell),
        Piece::Crate => {
            *start
                .crates
                .iter_mut()
                .find(|slot| slot.is_none())
                .ok_or(text::TOO_MANY_CRATES)? = Some(cell);
        }
        _ => {}
    }
    Ok(())
}

/// The key, doors, plates, gates and crates that are in the room now.
pub fn furniture(layout: &Layout, state: &State) -> Vec<(Piece, Pos)> {
    let kinds = [
        (
            Piece::Key,
            match layout.key {
                Some(key) if !state.has_key => vec![key],
                _ => Vec::new(),
            },
        ),
        (Piece::Door, layout.doors.clone()),
        (Piece::Plate, layout.plates.clone()),
        (Piece::Gate, layout.gates.clone()),
        (Piece::Crate, state.crates.into_iter().flatten().collect()),
    ];
    kinds
        .into_iter()
        .flat_map(|(piece, cells)| cells.into_iter().map(move |cell| (piece, cell)))
        .collect()
}

//! The signs that a grid was made to be walked, given which symbol is its wall.

use super::{Ends, Role, Symbol, SymbolGrid};
use crate::grid::{Grid, Mask, Pos, Size, search};

/// What a grid looks like with one symbol as its wall.
#[derive(Default)]
pub struct Evidence {
    /// Walls run round it, and floor fills the space inside.
    pub is_framed: bool,
    has_two_gaps: bool,
    /// Rooms and posts alternate, as a generator leaves them.
    is_lattice: bool,
    /// A route leads from the start to a goal.
    pub is_joined: bool,
    is_marked: bool,
    /// Most of the floor can be reached from the start.
    pub is_in_one_piece: bool,
    /// A route winds from one corner to the opposite one, as in the puzzle of the rat.
    runs_between_corners: bool,
}

impl Evidence {
    pub fn of(grid: &SymbolGrid, wall: Symbol, roles: &[Option<Role>]) -> Evidence {
        let size @ Size { w, h } = grid.size();
        let marked = |role| grid.mask(|symbol| roles[symbol.index()] == Some(role));
        let (start, goals) = (
            marked(Role::Start).iter().next(),
            marked(Role::Goal).iter().collect::<Vec<_>>(),
        );
        let is_marked = start.is_some() && !goals.is_empty();
        let Some(Ends { open, start, goals }) =
            Ends::assumed(grid.mask(|symbol| symbol != wall), start, goals)
        else {
            return Evidence::default();
        };
        let distances = search::distances(&open, start);
        let gaps = open.iter().filter(|&pos| size.is_on_edge(pos)).count();
        let is_framed = is_framed(&open, gaps);
        Evidence {
            is_framed,
            has_two_gaps: is_framed && gaps == 2,
            is_lattice: w.min(h) >= 7 && is_lattice(&open),
            is_joined: goals.iter().any(|&goal| distances[goal].is_some()),
            is_marked,
            is_in_one_piece: is_in_one_piece(&open, &distances),
            runs_between_corners: runs_between_corners(&distances, gaps),
        }
    }

    /// Each sign counts for more the less likely it is to come by chance.
    pub fn score(&self) -> i32 {
        let points = [
            (self.is_framed, 2),
            (self.has_two_gaps, 2),
            (self.is_lattice, 4),
            (self.is_joined, if self.is_marked { 4 } else { 2 }),
            (self.is_in_one_piece, 1),
            (self.runs_between_corners, 3),
        ];
        points
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, points)| points)
            .sum()
    }
}

/// Four fifths of the floor can be reached.
fn is_in_one_piece(open: &Mask, distances: &Grid<Option<u32>>) -> bool {
    let reached = open.iter().filter(|&pos| distances[pos].is_some()).count();
    5 * reached >= 4 * open.count() as usize
}

/// The border has two `gaps`, or up to one in seven, and at least a fifth of the grid is floor.
///
/// ```text
/// #######
///    #  #
/// #######
/// ```
fn is_framed(open: &Mask, gaps: usize) -> bool {
    let size = open.size();
    let has_few_gaps = gaps <= (size.edge_cells().count() / 7).max(2);
    let has_room = size.w.min(size.h) > 2 && 5 * open.count() as usize >= size.area();
    has_few_gaps && has_room && fills_frame(open)
}

/// The first and last cells are joined, and not just by a border that is nearly all open.
///
/// ```text
/// 1 0 0 0
/// 1 1 0 1
/// 0 1 1 1
/// ```
fn runs_between_corners(distances: &Grid<Option<u32>>, gaps: usize) -> bool {
    let size = distances.size();
    let corners = [Pos::new(0, 0), Pos::new(size.w - 1, size.h - 1)];
    7 * gaps < 6 * size.edge_cells().count()
        && corners.iter().all(|&corner| distances[corner].is_some())
}

/// Whether floor lies against each of the four outer walls.
fn fills_frame(open: &Mask) -> bool {
    let Size { w, h } = open.size();
    let in_column = |x| (0..h).any(|y| open.has(Pos::new(x, y)));
    let in_row = |y| (0..w).any(|x| open.has(Pos::new(x, y)));
    in_column(1) && in_column(w - 2) && in_row(1) && in_row(h - 2)
}

/// Every tile with two odd coordinates is a room, and the one diagonally after it a post.
///
/// ```text
/// #######
/// #o o#o#
/// # # # #
/// ```
fn is_lattice(open: &Mask) -> bool {
    let Size { w, h } = open.size();
    let mut rooms = Size::new((w - 1) / 2, (h - 1) / 2)
        .cells()
        .map(|room| Pos::new(2 * room.x + 1, 2 * room.y + 1));
    rooms.all(|room| {
        open.has(room)
            && (open.size().is_on_edge(room.shifted(1, 1)) || !open.has(room.shifted(1, 1)))
    })
}

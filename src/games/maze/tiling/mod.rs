//! The cells of a maze that is not square: a graph with a geometry.
//!
//! The board is measured as a square maze's is, at about two units to a cell. A cell goes by the unit that its centre
//! lies in, and each door by a unit in some extra rows below the board. One set of units can then say what is open in
//! any maze, and trails, fog, levels and saves work on both kinds alike.
//!
//! Links depend on all of this, so it uses only arithmetic that is exact on every machine.

mod circle;
mod cut;
mod outlined;
mod polygons;
mod squares;

use arrayvec::ArrayVec;
pub use squares::joined;

use super::plan::Neighbours;
use super::{Outline, Shape};
use crate::engine::scene::{Bounds, Point};
use crate::grid::search::distances_over;
use crate::grid::{Grid, Pos, Size};

/// No cell has more neighbours.
pub const MOST_SIDES: usize = 6;

/// One side of a cell.
#[derive(Debug)]
pub struct Wall {
    pub points: Vec<Point>,
    /// The numbers of the cell, and of the one across the wall unless that is outside.
    pub cell: usize,
    pub across: Option<usize>,
}

impl Wall {
    fn length(&self) -> f64 {
        self.points
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).length())
            .sum()
    }
}

/// A neighbour, and the door to it.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub to: Pos,
    pub door: Pos,
}

/// Cells and walls as a shape lays them out. The maze runs from the first cell to the last.
#[derive(Default)]
struct Cells {
    centres: Vec<Point>,
    walls: Vec<Wall>,
    partitions: Vec<Wall>,
    /// The walls that are left out at the start and the exit, if the shape chooses them.
    gaps: [Option<usize>; 2],
}

/// The cells of one outline.
#[derive(Debug)]
pub struct Tiling {
    pub outline: Outline,
    pub size: Size,
    pub walls: Vec<Wall>,
    /// Walls between cells that are too short to be doors.
    pub partitions: Vec<Wall>,
    gaps: [Option<usize>; 2],
    /// These three are by the cells' numbers.
    pub cells: Vec<Pos>,
    centres: Vec<Point>,
    sides: Vec<ArrayVec<Side, MOST_SIDES>>,
    numbers: Grid<Option<u16>>,
    /// The fewest steps to the exit, if there were no walls.
    to_exit: Grid<Option<u32>>,
}

impl PartialEq for Tiling {
    fn eq(&self, other: &Tiling) -> bool {
        self.outline == other.outline
    }
}

impl Tiling {
    pub fn new(outline: &Outline) -> Tiling {
        let mut laid = match *outline {
            Outline::Own(ref mask) => squares::cells(mask, mask.size().w > mask.size().h),
            Outline::Rounded(ref mask) => {
                squares::rounded(squares::cells(mask, mask.size().w > mask.size().h))
            }
            Outline::True { of, size } => outlined::cells(&of.contour(), size),
            Outline::Named {
                shape: Shape::Circle,
                size,
            } => circle::cells(size),
            Outline::Named {
                shape: Shape::Hex,
                size,
            } => polygons::hexagons(size),
            Outline::Named {
                shape: Shape::Triangle,
                size,
            } => polygons::triangles(size),
            Outline::Named { shape, size } => squares::cells(&squares::drawn(shape, size), false),
        };
        let size = laid.frame();
        let Cells {
            centres,
            walls,
            partitions,
            gaps,
        } = laid;
        let cells: Vec<Pos> = centres
            .iter()
            .map(|centre| Pos::new(centre.x as u16, centre.y as u16))
            .collect();
        let mut numbers = Grid::filled(size, None);
        for (&cell, number) in cells.iter().zip(0..) {
            numbers[cell] = Some(number);
        }
        let mut tiling = Tiling {
            outline: outline.clone(),
            size,
            sides: vec![ArrayVec::new(); cells.len()],
            to_exit: Grid::filled(Size::default(), None),
            partitions,
            gaps,
            walls,
            cells,
            centres,
            numbers,
        };
        for (index, wall) in tiling.walls.iter().enumerate() {
            if let Some(across) = wall.across {
                let door = tiling.door_in(index);
                tiling.sides[wall.cell].push(Side {
                    to: tiling.cells[across],
                    door,
                });
                tiling.sides[across].push(Side {
                    to: tiling.cells[wall.cell],
                    door,
                });
            }
        }
        tiling.to_exit = distances_over(size, tiling.exit(), |cell| tiling.beside(cell, |_| true));
        tiling
    }

    /// Whether a way out of a cell may lie between two arrows.
    pub fn has_slanted_ways(&self) -> bool {
        matches!(
            self.outline.shape(),
            Shape::Circle | Shape::Hex | Shape::Triangle
        )
    }

    /// The board with its rows of doors.
    pub fn size_with_doors(&self) -> Size {
        Size::new(self.size.w, self.door_in(self.walls.len()).y + 1)
    }

    pub fn door_in(&self, wall: usize) -> Pos {
        self.size.pos(self.size.area() + wall)
    }

    pub fn start(&self) -> Pos {
        self.cells[0]
    }

    pub fn exit(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub fn number(&self, cell: Pos) -> usize {
        self.numbers[cell].expect("it is a cell").into()
    }

    pub fn is_cell(&self, unit: Pos) -> bool {
        self.numbers.get(unit).is_some_and(Option::is_some)
    }

    pub fn centre(&self, cell: Pos) -> Point {
        self.centres[self.number(cell)]
    }

    pub fn sides(&self, cell: Pos) -> &[Side] {
        &self.sides[self.number(cell)]
    }

    /// The neighbours of a cell that are `wanted`.
    pub fn beside(&self, cell: Pos, wanted: impl Fn(Pos) -> bool) -> Neighbours {
        self.sides(cell)
            .iter()
            .map(|side| side.to)
            .filter(|&next| wanted(next))
            .collect()
    }

    pub fn door(&self, from: Pos, to: Pos) -> Pos {
        self.sides(from)
            .iter()
            .find(|side| side.to == to)
            .expect("they are neighbours")
            .door
    }

    pub fn distance_to_exit(&self, cell: Pos) -> u32 {
        self.to_exit[cell].expect("every cell is joined to the exit")
    }

    /// The cell that a unit of the board mostly lies in, if it lies in any.
    pub fn cell_at(&self, unit: Pos) -> Option<Pos> {
        let near = self
            .size
            .around(unit)
            .chain([unit])
            .filter(|&near| self.is_cell(near));
        near.min_by_key(|&cell| {
            ((self.centre(cell) - Point::middle(unit)).length() * 1000.0) as u32
        })
    }

    /// The outer wall that is left out to let the player in or, with `is_exit`, out: the highest or the lowest.
    pub fn gap(&self, is_exit: bool) -> Option<usize> {
        let cell = if is_exit { self.cells.len() - 1 } else { 0 };
        let outer = self
            .walls
            .iter()
            .enumerate()
            .filter(|(_, wall)| wall.cell == cell && wall.across.is_none());
        let depth = |wall: &Wall| {
            ((wall.points[0].y + wall.points[wall.points.len() - 1].y) * 100.0) as i32
        };
        self.gaps[usize::from(is_exit)].or(outer
            .min_by_key(|(_, wall)| if is_exit { -depth(wall) } else { depth(wall) })
            .map(|(index, _)| index))
    }
}

impl Cells {
    /// Moves everything into the middle of the smallest board that leaves half a unit all round, and returns that.
    fn frame(&mut self) -> Size {
        let bounds = Bounds::of_points(self.walls.iter().flat_map(|wall| wall.points.clone()));
        let (least, extent) = (bounds.least, bounds.size());
        let size = Size::new(
            (extent.x + 0.999).ceil() as u16,
            (extent.y + 0.999).ceil() as u16,
        );
        let shift = (Point::of(size) - extent) * 0.5 - least;
        for point in self
            .walls
            .iter_mut()
            .chain(&mut self.partitions)
            .flat_map(|wall| &mut wall.points)
            .chain(&mut self.centres)
        {
            *point = *point + shift;
        }
        size
    }

    /// Cells on a lattice. `shape` gives a place's corners, and with each the place across the side that begins there.
    fn on_lattice(size: Size, places: &[Pos], shape: &dyn Fn(Pos) -> Vec<(Point, Pos)>) -> Cells {
        let mut numbers = Grid::filled(size, None);

        for (number, &place) in places.iter().enumerate() {
            numbers[place] = Some(number);
        }
        let mut cells = Cells::default();
        for (cell, &place) in places.iter().enumerate() {
            let corners = shape(place);
            cells.centres.push(
                corners
                    .iter()
                    .fold(Point::default(), |sum, &(corner, _)| sum + corner)
                    * (1.0 / corners.len() as f64),
            );
            for (index, &(from, beyond)) in corners.iter().enumerate() {
                let across = numbers.get(beyond).copied().flatten();
                if across.is_none_or(|across| across > cell) {
                    cells.walls.push(Wall {
                        points: vec![from, corners[(index + 1) % corners.len()].0],
                        cell,
                        across,
                    });
                }
            }
        }
        cells
    }
}

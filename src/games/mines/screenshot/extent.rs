//! Which cells of a lattice are the board's.
//!
//! The board starts as the rectangle around the largest group of numbers. It grows by a row or a column for as long
//! as that is ruled like a board, or looks like cells that are in it already.

use super::overlooked;
use super::patch::{self, Patch};
use crate::engine::game::Game;
use crate::engine::import::Corners;
use crate::engine::scene::Area;
use crate::files::edges::Edges;
use crate::files::lattice::Lines;
use crate::files::pixels::Pixels;
use crate::games::mines::Mines;
use crate::grid::{Dir, Grid, Mask, Pos, Size};

/// A cell may lack this much of its side at the picture's edge.
const CLIPPED: f32 = 0.15;

/// An edge this strong is a line of the board.
const RULED: f32 = 0.3;
/// No board is sought in a lattice with more cells than this.
const MOST_CELLS: usize = 20_000;

/// Cells of a lattice, cut out of the picture.
pub struct Cells<'a> {
    /// In the pixels of the shrunk picture, from the first of these cells.
    pub lattice: [Lines; 2],
    pub patches: Grid<Patch>,
    /// The sides on which the board may go on beyond these cells.
    pub cut: Vec<Dir>,
    edges: &'a [Edges; 2],
    /// The size of the shrunk picture.
    picture: [f32; 2],
}

impl<'a> Cells<'a> {
    /// Every whole cell in the picture. `factor` is how many of its pixels make one of the lattice's.
    pub fn cut_out(
        pixels: &Pixels,
        factor: u16,
        edges: &'a [Edges; 2],
        lattice: [Lines; 2],
    ) -> Option<Cells<'a>> {
        let lattice = lattice.map(|lines| Lines {
            first: (lines.first + CLIPPED * lines.pitch) % lines.pitch - CLIPPED * lines.pitch,
            ..lines
        });
        let count = |length: u16, lines: Lines| {
            ((f32::from(length / factor) - lines.first) / lines.pitch + CLIPPED) as u16
        };
        Cells::new(
            pixels,
            factor,
            edges,
            lattice,
            Size::new(
                count(pixels.size.w, lattice[0]),
                count(pixels.size.h, lattice[1]),
            ),
        )
    }

    /// The cells between two corners, each of which goes to the nearest line.
    pub fn between(
        pixels: &Pixels,
        factor: u16,
        edges: &'a [Edges; 2],
        [across, down]: [Lines; 2],
        [least, most]: Corners,
    ) -> Option<Cells<'a>> {
        let snapped = |lines: Lines, from: f64, to: f64| {
            let [from, to] =
                [from, to].map(|place| ((place as f32 - lines.first) / lines.pitch).round());
            (
                Lines {
                    first: lines.first + from * lines.pitch,
                    ..lines
                },
                (to - from) as u16,
            )
        };
        let ((across, w), (down, h)) = (
            snapped(across, least.x, most.x),
            snapped(down, least.y, most.y),
        );
        let size = Size::new(w, h);
        if !Mines::INFO.admits(size) {
            return None;
        }
        let mut cells = Cells::new(pixels, factor, edges, [across, down], size)?;
        cells.cut = cells.cut_sides();
        overlooked::restore(&mut cells.patches);
        Some(cells)
    }

    fn new(
        pixels: &Pixels,
        factor: u16,
        edges: &'a [Edges; 2],
        lattice @ [across, down]: [Lines; 2],
        size: Size,
    ) -> Option<Cells<'a>> {
        let scale = f32::from(factor);
        let patch = |Pos { x, y }: Pos| {
            let (columns, rows) = (across.at(x)..across.at(x + 1), down.at(y)..down.at(y + 1));
            let corner = [columns.start * scale, rows.start * scale];
            // Most of a desktop is flat, and quick to pass over.
            if edges[0].any(columns.clone(), rows.clone()) || edges[1].any(rows, columns) {
                Patch::of(pixels, corner, [across.pitch * scale, down.pitch * scale])
            } else {
                Patch::flat(pixels.sample(corner[0] + scale, corner[1] + scale))
            }
        };
        let picture = [pixels.size.w, pixels.size.h].map(|length| f32::from(length) / scale);
        (1..=MOST_CELLS).contains(&size.area()).then(|| Cells {
            lattice,
            patches: Grid::from_fn(size, patch),
            cut: Vec::new(),
            edges,
            picture,
        })
    }

    /// Just the board's cells. `None` if no few numbers stand together.
    pub fn board(self) -> Option<Cells<'a>> {
        let digits = Mask::from_fn(self.patches.size(), |at| {
            self.patches[at]
                .glyph
                .as_ref()
                .is_some_and(|glyph| glyph.is_digit())
        });
        let mut area = self.around_numbers(&digits)?;
        while let Some(grown) = Dir::ALL
            .into_iter()
            .find_map(|dir| self.grown(area, dir, &digits))
        {
            area = grown;
        }
        let from = |lines: Lines, index| Lines {
            first: lines.at(index),
            ..lines
        };
        let mut board = Cells {
            lattice: [
                from(self.lattice[0], area.first.x),
                from(self.lattice[1], area.first.y),
            ],
            patches: Grid::from_fn(area.size, |at| {
                self.patches[Pos::new(area.first.x + at.x, area.first.y + at.y)].clone()
            }),
            ..self
        };
        board.cut = board.cut_sides();
        overlooked::restore(&mut board.patches);
        (Mines::INFO.admits(area.size) && area.size.w.min(area.size.h) >= 3).then_some(board)
    }

    /// The rectangle around the largest group of digits that touch and are equally high.
    fn around_numbers(&self, digits: &Mask) -> Option<Area> {
        let height = |at: Pos| {
            self.patches[at]
                .glyph
                .as_ref()
                .map_or(0.0, |glyph| glyph.height)
        };
        let alike_around = |at: Pos| {
            digits
                .size()
                .around(at)
                .filter(move |&near| (height(near) / height(at)).ln().abs() < 0.22)
        };
        let largest = digits.pieces(alike_around).max_by_key(Vec::len)?;
        let first = Pos::new(
            largest.iter().map(|at| at.x).min()?,
            largest.iter().map(|at| at.y).min()?,
        );
        let size = Size::new(
            largest.iter().map(|at| at.x).max()? + 1 - first.x,
            largest.iter().map(|at| at.y).max()? + 1 - first.y,
        );
        (largest.len() >= 3).then_some(Area { first, size })
    }

    /// How clearly a line runs along the side of a cell that lies before it on `axis`, over a part of the cell's length.
    fn line(&self, at: [i32; 2], axis: usize, part: [f32; 2]) -> f32 {
        let place = |axis: usize, share: f32| {
            self.lattice[axis].first + (at[axis] as f32 + share) * self.lattice[axis].pitch
        };
        self.edges[axis].strength(
            place(axis, -0.14)..place(axis, 0.14),
            place(1 - axis, part[0])..place(1 - axis, part[1]),
        )
    }

    /// How clearly a cell is parted from its neighbours on `axis`. The picture's edge may hide one of the two lines.
    fn ruling(&self, at: Pos, axis: usize) -> f32 {
        let before = [at.x, at.y].map(i32::from);
        let mut after = before;
        after[axis] += 1;
        let [before, after] = [before, after].map(|side| self.line(side, axis, [0.25, 0.75]));
        let last = [self.patches.size().w, self.patches.size().h][axis] - 1;
        if [0, last].contains(&[at.x, at.y][axis]) {
            before.max(after)
        } else {
            before.min(after)
        }
    }

    fn grown(&self, area: Area, dir: Dir, digits: &Mask) -> Option<Area> {
        let new: Vec<_> = area
            .cells()
            .map(|at| at.step(dir))
            .filter(|&at| !area.contains(at))
            .collect();
        if !self.patches.size().contains(new[0]) {
            return None;
        }
        let axis = usize::from(matches!(dir, Dir::Left | Dir::Right));
        let looks_familiar = |at: Pos| {
            let ruling = self.ruling(at, axis);
            let is_alike = |known: &Pos| self.patches[at].resembles(&self.patches[*known]);
            let twins: Vec<_> = area.cells().filter(is_alike).collect();
            // Most of its twins must be ruled no better, since the last cell of a row may lack a line.
            let is_ruled_alike = |twin: &&Pos| {
                self.patches[at].glyph.is_some()
                    || ruling + 0.04 >= 0.35 * self.ruling(**twin, axis)
            };
            2 * twins.iter().filter(is_ruled_alike).count() > twins.len()
        };
        let fits =
            |&&at: &&Pos| digits.has(at) || self.ruling(at, axis) >= RULED || looks_familiar(at);
        let fitting = new.iter().filter(fits).count();
        let has_numbers = new.iter().filter(|&&at| digits.has(at)).count() >= 2;
        let needed = if has_numbers { 0.6 } else { 0.8 };
        (fitting as f32 >= needed * new.len() as f32 && !self.is_backdrop(&new, dir, axis)).then(
            || {
                let first = Pos::new(area.first.x.min(new[0].x), area.first.y.min(new[0].y));
                Area {
                    first,
                    size: Size::new(area.size.w + axis as u16, area.size.h + 1 - axis as u16),
                }
            },
        )
    }

    /// Whether a line of blank, unruled cells is the page behind the board, which some skins colour like their zeros.
    /// Zeros would not touch a blank cell of another look, nor a flag.
    fn is_backdrop(&self, new: &[Pos], dir: Dir, axis: usize) -> bool {
        let is_plain = |&at: &Pos| self.patches[at].glyph.is_none() && self.ruling(at, axis) < 0.1;
        let meets_other_kind = |&at: &Pos| {
            let (own, inner) = (&self.patches[at], &self.patches[at.step(dir.opposite())]);
            inner.glyph.is_none() && own.look.distance(&inner.look) > 2.0 * patch::ALIKE
        };
        new.iter().all(is_plain) && new.iter().any(meets_other_kind)
    }

    /// The sides at which part of a further cell shows, or at which the picture ends before one could.
    fn cut_sides(&self) -> Vec<Dir> {
        let Size { w, h } = self.patches.size();
        // Such a board is whole, even if it fills the picture.
        let is_usual = super::usual_total(self.patches.size()).is_some();
        let is_cut = |dir: &Dir| {
            let (axis, is_far) = match dir {
                Dir::Left => (0, false),
                Dir::Up => (1, false),
                Dir::Right => (0, true),
                Dir::Down => (1, true),
            };
            let (lines, count, breadth) = (self.lattice[axis], [w, h][axis], [h, w][axis]);
            let margin = if is_far {
                self.picture[axis] - lines.at(count)
            } else {
                lines.first
            } / lines.pitch;
            let (beyond, part) = if is_far {
                (i32::from(count), [0.2, 0.3])
            } else {
                (-1, [0.7, 0.8])
            };
            let is_ruled = |&line: &u16| {
                let mut at = [beyond; 2];
                at[1 - axis] = line.into();
                self.line(at, 1 - axis, part) >= RULED
            };
            let shows_part = margin > 0.35
                && 5 * (1..breadth).filter(is_ruled).count() >= 4 * usize::from(breadth - 1);
            !is_usual && (shows_part || margin < 1.0)
        };
        Dir::ALL.into_iter().filter(is_cut).collect()
    }
}

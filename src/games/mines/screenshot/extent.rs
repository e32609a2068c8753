//! Which cells of a lattice are the board's.
//!
//! The board starts as the rectangle around the largest group of numbers. It grows by a row or a column for as long
//! as that is ruled like a board, or looks like cells that are in it already.

use super::naming::Named;
use super::overlooked;
use super::patch::{self, Patch};
use crate::engine::game::Game;

use crate::engine::scene::Area;
use crate::files::edges::Edges;
use crate::files::lattice::Lines;
use crate::files::pixels::Pixels;
use crate::games::mines::{Cell, Mines};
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

    edges: &'a [Edges; 2],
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

    /// The cells within a span of pixels on each axis, each end of which goes to the nearest line.
    pub fn between(
        pixels: &Pixels,
        factor: u16,
        edges: &'a [Edges; 2],
        [across, down]: [Lines; 2],
        spans: &[std::ops::Range<f32>; 2],
    ) -> Option<Cells<'a>> {
        let snapped = |lines: Lines, span: &std::ops::Range<f32>| {
            let [from, to] =
                [span.start, span.end].map(|place| ((place - lines.first) / lines.pitch).round());
            (
                Lines {
                    first: lines.first + from * lines.pitch,
                    ..lines
                },
                (to - from) as u16,
            )
        };
        let ((across, w), (down, h)) = (snapped(across, &spans[0]), snapped(down, &spans[1]));
        let size = Size::new(w, h);
        if !Mines::INFO.admits(size) {
            return None;
        }
        let mut cells = Cells::new(pixels, factor, edges, [across, down], size)?;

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

        (1..=MOST_CELLS).contains(&size.area()).then(|| Cells {
            lattice,
            patches: Grid::from_fn(size, patch),
            edges,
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
        let (mut area, digits) = self.around_numbers(&digits)?;
        while let Some(grown) = Dir::ALL
            .into_iter()
            .find_map(|dir| self.grown(area, dir, &digits))
        {
            area = grown;
        }
        let mut board = self.within(area);

        overlooked::restore(&mut board.patches);
        (Mines::INFO.admits(area.size) && area.size.w.min(area.size.h) >= 3).then_some(board)
    }

    /// The same cells without any outer row or column in which nothing was read but 1s. That is a line of the frame.
    pub fn without_frame(
        &self,
        Named {
            diagram, unread, ..
        }: &Named,
    ) -> Option<Cells<'a>> {
        let area = around(
            unread
                .size()
                .cells()
                .filter(|&at| !unread.has(at) && diagram.cell(at) != Cell::Number(1)),
        )?;
        (area.size != unread.size() && area.size.w.min(area.size.h) >= 3).then(|| self.within(area))
    }

    fn within(&self, Area { first, size }: Area) -> Cells<'a> {
        let from = |lines: Lines, index| Lines {
            first: lines.at(index),
            ..lines
        };
        Cells {
            lattice: [
                from(self.lattice[0], first.x),
                from(self.lattice[1], first.y),
            ],
            patches: Grid::from_fn(size, |at| {
                self.patches[Pos::new(first.x + at.x, first.y + at.y)].clone()
            }),
            edges: self.edges,
        }
    }

    /// The rectangle around the largest group of digits that touch and are equally high, and every digit of that height.
    fn around_numbers(&self, digits: &Mask) -> Option<(Area, Mask)> {
        let height = |at: Pos| {
            self.patches[at]
                .glyph
                .as_ref()
                .map_or(0.0, |glyph| glyph.height)
        };
        let is_alike = |one: Pos, other: Pos| (height(one) / height(other)).ln().abs() < 0.22;
        let alike_around = |at: Pos| {
            digits
                .size()
                .around(at)
                .filter(move |&near| is_alike(at, near))
        };
        let mut largest = digits.pieces(alike_around).max_by_key(Vec::len)?;
        largest.sort_by(|&one, &other| height(one).total_cmp(&height(other)));
        let usual = largest[largest.len() / 2];
        largest.retain(|&at| is_alike(at, usual));
        let area = around(largest.iter().copied())?;
        (largest.len() >= 3).then(|| {
            (
                area,
                Mask::of(
                    digits.size(),
                    digits.iter().filter(|&at| is_alike(at, usual)),
                ),
            )
        })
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
}

fn around(cells: impl Iterator<Item = Pos>) -> Option<Area> {
    let widened = |(least, most): (Pos, Pos), (at, _): (Pos, Pos)| {
        (
            Pos::new(least.x.min(at.x), least.y.min(at.y)),
            Pos::new(most.x.max(at.x), most.y.max(at.y)),
        )
    };
    let (first, last) = cells.map(|at| (at, at)).reduce(widened)?;
    Some(Area {
        first,
        size: Size::new(last.x + 1 - first.x, last.y + 1 - first.y),
    })
}

//! Which sides of a board are its true edges. A side is cut unless what lies beyond it is seen to be no cell.

use super::extent::Cells;
use crate::files::edges::Edges;
use crate::files::pixels::{Pixels, Rgb, difference, mean};
use crate::grid::{Dir, Pos, Size};

/// Less than this much of a cell beyond the last one, or so few pixels, may be a line of the grid and no more.
const LEAST_DEPTH: f32 = 0.1;
const FEWEST_PIXELS: f32 = 3.0;
/// A frame may be thin, with anything beyond it, so no more than this is looked at.
const MOST_DEPTH: f32 = 0.5;
/// A strip is sampled at this many points along the side, and across it.
const STRIP: Size = Size::new(8, 4);
/// A frame differs at least so much from the start of every cell.
const UNLIKE: f32 = 7.0;
const MOST_COMPARED: usize = 400;

/// The sides on which the board may go on beyond these cells.
pub fn cut(cells: &Cells, picture: &Pixels, edges: &[Edges; 2]) -> Vec<Dir> {
    Dir::ALL
        .into_iter()
        .filter(|&side| !shows_edge(cells, picture, edges, side))
        .collect()
}

fn shows_edge(
    Cells {
        lattice, patches, ..
    }: &Cells,
    picture: &Pixels,
    edges: &[Edges; 2],
    side: Dir,
) -> bool {
    let axis = usize::from(matches!(side, Dir::Up | Dir::Down));
    let is_far = matches!(side, Dir::Right | Dir::Down);
    let counts = [patches.size().w, patches.size().h];
    let (lines, others) = (lattice[axis], lattice[1 - axis]);
    let (last, outward) = if is_far {
        (counts[axis], lines.pitch)
    } else {
        (0, -lines.pitch)
    };
    let room = if is_far {
        f32::from([picture.size.w, picture.size.h][axis]) - lines.at(last)
    } else {
        lines.first
    };
    let depth = (room / lines.pitch).min(MOST_DEPTH);
    if depth < LEAST_DEPTH || room < FEWEST_PIXELS {
        return false;
    }

    // The start of the cell that lies outward from a line, or of whatever is there in its place.
    let strip = |line: u16, cell: u16| -> Vec<Rgb> {
        let colour = |Pos { x, y }: Pos| {
            let mut point =
                [others.at(cell) + (f32::from(x) + 0.5) / f32::from(STRIP.w) * others.pitch; 2];
            point[axis] =
                lines.at(line) + (f32::from(y) + 1.0) / f32::from(STRIP.h + 1) * depth * outward;
            mean([-0.04, 0.0, 0.04].map(|slip| {
                let mut near = point;
                near[1 - axis] += slip * others.pitch;
                picture.sample(near[0], near[1])
            }))
        };
        STRIP.cells().map(colour).collect()
    };
    let inner = Size::new(counts[axis], counts[1 - axis]);
    let starts: Vec<_> = inner
        .cells()
        .step_by(inner.area() / MOST_COMPARED + 1)
        .map(|at| strip(at.x + u16::from(!is_far), at.y))
        .collect();
    let is_unlike_cells = |&cell: &u16| {
        let beyond = strip(last, cell);
        let apart = |start: &Vec<Rgb>| {
            start
                .iter()
                .zip(&beyond)
                .map(|(&one, &other)| difference(one, other))
                .sum::<f32>()
                / beyond.len() as f32
        };
        starts.iter().all(|start| apart(start) > UNLIKE)
    };

    // How clearly a line of the grid, or what is halfway between two, goes on beyond the board.
    let ruling = |place: f32| {
        let [from, to] = [0.5, 0.8].map(|share| lines.at(last) + share * depth * outward);
        let at = others.first + place * others.pitch;
        edges[1 - axis].strength(
            at - 0.14 * others.pitch..at + 0.14 * others.pitch,
            from.min(to)..from.max(to),
        )
    };
    let is_ruled =
        |&line: &u16| ruling(line.into()) > (ruling(f32::from(line) + 0.5) + 0.15).min(0.95);
    let breadth = counts[1 - axis];
    let share = |holds: &dyn Fn(&u16) -> bool| {
        (1..breadth).filter(holds).count() as f32 / f32::from(breadth - 1)
    };
    share(&is_unlike_cells) >= 0.8 && share(&is_ruled) < 0.4
}

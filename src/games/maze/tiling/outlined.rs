//! Square cells that are cut to meet a true outline.
//!
//! A square is a cell if a corridor fits in it. What is left over joins the cell that it shares most edge with, so no
//! sliver becomes a way of its own. Every edge between two cells is a wall, and the wide ones may be doors.

use super::cut::{Cut, SIDE, Span};
use super::{Cells, Wall};
use crate::engine::scene::{Bounds, Point};
use crate::games::maze::contour::{is_inside, sides};
use crate::grid::{Grid, Mask, Pos, Size};

/// A cell has this much room around its centre, and a door is this wide. A whole square has 1 and 2.
const LEAST_ROOM: f64 = 0.62;
const NARROWEST_DOOR: f64 = 1.3;
/// The way through a door keeps this far from the outline.
const LEAST_CLEARANCE: f64 = 0.35;
/// How far a cell's centre may move from the middle of its square, to get clear of the outline.
const SHIFTS: [f64; 3] = [0.0, -0.45, 0.45];
const GAP_WIDTH: f64 = 1.5;
/// It keeps the outline's corners off the grid's lines, and its sides off the grid's corners.
const NUDGE: Point = Point::new(0.001_234_567, 0.002_718_281);

pub fn cells(contour: &[Point], across: u16) -> Cells {
    let outline = placed(contour, across);
    let cut = Cut::new(&outline);
    let grid = Size::new(across + 2, across + 2);
    let centres = Grid::from_fn(grid, |square| roomy_centre(&outline, square));
    let doors: Vec<_> = cut
        .spans
        .iter()
        .map(|span| is_door(span, &centres, &outline))
        .collect();
    let door_spans = || {
        cut.spans
            .iter()
            .zip(&doors)
            .filter(|(_, is_door)| **is_door)
            .map(|(span, _)| span)
    };

    let mut neighbours = Grid::filled(grid, Vec::new());
    for &Span {
        squares: [a, b], ..
    } in door_spans()
    {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let roomy = Mask::from_fn(grid, |square| centres[square].is_some());
    let largest = roomy
        .pieces(|square| neighbours[square].clone())
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let mut numbers = Grid::filled(grid, None);
    let mut cells = Cells::default();
    for square in Mask::of(grid, largest).iter() {
        numbers[square] = Some(cells.centres.len());
        cells.centres.extend(centres[square]);
    }

    let mut owners = vec![None; cut.fragments];
    for span in door_spans() {
        for side in 0..2 {
            owners[span.fragments[side]] = numbers[span.squares[side]];
        }
    }
    let owners = with_leftovers(owners, &cut.spans);
    for (span, &is_door) in cut.spans.iter().zip(&doors) {
        let [cell, other] = span.fragments.map(|fragment| owners[fragment]);
        let is_door = is_door && numbers[span.squares[0]].is_some();
        let walls = if is_door {
            &mut cells.walls
        } else {
            &mut cells.partitions
        };
        walls.extend((cell != other).then(|| Wall {
            points: span.ends.into(),
            cell,
            across: Some(other),
        }));
    }
    for pieces in cut
        .pieces
        .chunk_by(|a, b| owners[a.fragment] == owners[b.fragment])
    {
        let points = pieces
            .iter()
            .flat_map(|piece| piece.points.iter().copied())
            .collect();
        cells.walls.push(Wall {
            points,
            cell: owners[pieces[0].fragment],
            across: None,
        });
    }
    cells.gaps = [0, cells.centres.len() - 1].map(|cell| cut_gap(&mut cells, cell));
    cells
}

/// Scales the contour, and centres it on a whole number of squares with one to spare all round.
fn placed(contour: &[Point], across: u16) -> Vec<Point> {
    let squares = Bounds::of_points(contour.iter().copied()).size() * f64::from(across);
    let middle =
        Point::new(squares.x.round(), squares.y.round()) * (SIDE / 2.0) + Point::both(SIDE) + NUDGE;
    contour
        .iter()
        .map(|&point| middle + point * (SIDE * f64::from(across)))
        .collect()
}

/// The distance to the outline, which is negative outside it.
fn room(outline: &[Point], point: Point) -> f64 {
    let distance = sides(outline)
        .map(|(a, b)| (point.nearest_on(a, b) - point).length())
        .fold(f64::MAX, f64::min);
    if is_inside(outline, point) {
        distance
    } else {
        -distance
    }
}

fn roomy_centre(outline: &[Point], square: Pos) -> Option<Point> {
    let middle = Point::middle(square) * SIDE;
    let mut best = (room(outline, middle), middle);
    if (0.0..0.9).contains(&best.0) {
        for spot in SHIFTS
            .into_iter()
            .flat_map(|x| SHIFTS.map(|y| middle + Point::new(x, y)))
        {
            // A small gain is not worth a crooked trail.
            let room = room(outline, spot);
            if room > best.0 + 0.1 {
                best = (room, spot);
            }
        }
    }
    (best.0 >= LEAST_ROOM).then_some(best.1)
}

fn is_door(span: &Span, centres: &Grid<Option<Point>>, outline: &[Point]) -> bool {
    let [Some(a), Some(b)] = span.squares.map(|square| centres[square]) else {
        return false;
    };
    span.length() >= NARROWEST_DOOR
        && [0.25, 0.5, 0.75]
            .into_iter()
            .all(|share| room(outline, a.mix(b, share)) >= LEAST_CLEARANCE)
}

/// Gives each fragment that has no cell to a neighbour's, across the longest edge first.
fn with_leftovers(mut owners: Vec<Option<usize>>, spans: &[Span]) -> Vec<usize> {
    let mut loose: Vec<_> = spans
        .iter()
        .filter(|span| {
            span.fragments
                .iter()
                .any(|&fragment| owners[fragment].is_none())
        })
        .collect();
    loose.sort_by(|a, b| b.length().total_cmp(&a.length()));
    while let Some(index) = loose.iter().position(|span| {
        span.fragments
            .iter()
            .any(|&fragment| owners[fragment].is_some())
    }) {
        let [a, b] = loose.remove(index).fragments;
        (owners[a], owners[b]) = (owners[a].or(owners[b]), owners[b].or(owners[a]));
    }
    owners.into_iter().map(Option::unwrap_or_default).collect()
}

/// Splits the cell's longest outer wall, so that a stretch near the cell's centre is a wall of its own, and returns that.
fn cut_gap(cells: &mut Cells, cell: usize) -> Option<usize> {
    let outer = cells
        .walls
        .iter()
        .enumerate()
        .filter(|(_, wall)| wall.cell == cell && wall.across.is_none());
    let (index, wall) = outer.max_by(|(_, a), (_, b)| a.length().total_cmp(&b.length()))?;
    let fine = |pair: &[Point]| {
        let (from, to) = (pair[0], pair[1]);
        let steps = ((to - from).length() * 10.0).ceil();
        (1..=steps as u32).map(move |step| from.mix(to, f64::from(step) / steps))
    };
    let points: Vec<_> = [wall.points[0]]
        .into_iter()
        .chain(wall.points.windows(2).flat_map(fine))
        .collect();
    let end_of = |first: usize| {
        (first..points.len()).find(|&last| (points[last] - points[first]).length() >= GAP_WIDTH)
    };
    // A gap across a tip would cut the tip off.
    let cost = |&(first, last): &(usize, usize)| {
        (points[(first + last) / 2] - cells.centres[cell]).length()
            + (points[(first + last) / 2] - points[first].mix(points[last], 0.5)).length()
    };
    let gaps = (0..points.len()).filter_map(|first| Some((first, end_of(first)?)));
    let (first, last) = gaps
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or((0, points.len() - 1));
    cells.walls[index].points = points[first..=last].to_vec();
    for rest in [&points[..=first], &points[last..]]
        .into_iter()
        .filter(|rest| rest.len() > 1)
    {
        cells.walls.push(Wall {
            points: rest.to_vec(),
            cell,
            across: None,
        });
    }
    Some(index)
}

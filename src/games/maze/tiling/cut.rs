//! An outline cut by the lines of a grid, into the fragments that lie in each square.

use std::collections::BTreeMap;

use crate::engine::scene::Point;
use crate::games::maze::contour::sides;
use crate::grid::Pos;

/// A square's side, in units.
pub const SIDE: f64 = 2.0;

/// A stretch of the outline that lies in one square.
pub struct Piece {
    pub points: Vec<Point>,
    pub fragment: usize,
}

/// A stretch of a grid line that lies inside the outline, between two squares.
pub struct Span {
    pub ends: [Point; 2],
    pub squares: [Pos; 2],
    pub fragments: [usize; 2],
}

/// All the edges of the fragments. A square holds several fragments where the outline doubles back through it.
pub struct Cut {
    /// In the outline's order.
    pub pieces: Vec<Piece>,
    pub spans: Vec<Span>,
    /// Every fragment's number is below this.
    pub fragments: usize,
}

/// The corners of fragments, joined wherever an edge runs between two of them.
#[derive(Default)]
struct Corners {
    numbers: BTreeMap<(Pos, u64, u64), usize>,
    parents: Vec<usize>,
}

impl Corners {
    fn fragment(&mut self, square: Pos, corner: Point) -> usize {
        let fresh = self.parents.len();
        let mut number = *self
            .numbers
            .entry((square, corner.x.to_bits(), corner.y.to_bits()))
            .or_insert(fresh);
        self.parents.extend((number == fresh).then_some(fresh));
        while self.parents[number] != number {
            number = self.parents[number];
        }
        number
    }

    fn join(&mut self, square: Pos, [a, b]: [Point; 2]) {
        let (a, b) = (self.fragment(square, a), self.fragment(square, b));
        self.parents[a] = b;
    }
}

pub fn square_at(point: Point) -> Pos {
    Pos::new((point.x / SIDE) as u16, (point.y / SIDE) as u16)
}

impl Span {
    pub fn length(&self) -> f64 {
        (self.ends[1] - self.ends[0]).length()
    }
}

impl Cut {
    /// No corner of the outline may lie on a grid line.
    pub fn new(outline: &[Point]) -> Cut {
        let pieces = pieces(outline);
        let crossings: Vec<_> = pieces.iter().map(|piece| piece[0]).collect();
        let transposed: Vec<_> = crossings
            .iter()
            .map(|crossing| crossing.transposed())
            .collect();
        let level = upright_spans(&transposed)
            .into_iter()
            .map(|ends| ends.map(Point::transposed));
        let spans: Vec<_> = upright_spans(&crossings).into_iter().chain(level).collect();

        let squares_beside = |[from, to]: [Point; 2]| {
            let across = (to - from).transposed() * (1.0 / (to - from).length());
            [from.mix(to, 0.5) - across, from.mix(to, 0.5) + across].map(square_at)
        };
        let square_of = |piece: &[Point]| square_at(piece[0].mix(piece[1], 0.5));
        let mut corners = Corners::default();
        for piece in &pieces {
            corners.join(square_of(piece), [piece[0], piece[piece.len() - 1]]);
        }
        for &ends in &spans {
            for square in squares_beside(ends) {
                corners.join(square, ends);
            }
        }
        Cut {
            pieces: pieces
                .into_iter()
                .map(|points| Piece {
                    fragment: corners.fragment(square_of(&points), points[0]),
                    points,
                })
                .collect(),
            spans: spans
                .into_iter()
                .map(|ends| {
                    let squares = squares_beside(ends);
                    Span {
                        ends,
                        squares,
                        fragments: squares.map(|square| corners.fragment(square, ends[0])),
                    }
                })
                .collect(),
            fragments: corners.parents.len(),
        }
    }
}

/// The outline from each crossing of a grid line to the next.
fn pieces(outline: &[Point]) -> Vec<Vec<Point>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    for (from, to) in sides(outline) {
        piece.push(from);
        let level = upright_crossings(from.transposed(), to.transposed()).map(Point::transposed);
        let mut crossings: Vec<_> = upright_crossings(from, to).chain(level).collect();
        crossings.sort_by(|&a, &b| (a - from).length().total_cmp(&(b - from).length()));
        for crossing in crossings {
            piece.push(crossing);
            pieces.push(std::mem::replace(&mut piece, vec![crossing]));
        }
    }
    // The walk began in the middle of a piece.
    pieces[0].splice(..0, piece);
    pieces
}

fn lines_between(a: f64, b: f64) -> impl Iterator<Item = f64> {
    ((a.min(b) / SIDE) as u32 + 1..=(a.max(b) / SIDE) as u32).map(|line| f64::from(line) * SIDE)
}

fn upright_crossings(from: Point, to: Point) -> impl Iterator<Item = Point> {
    lines_between(from.x, to.x)
        .map(move |x| Point::new(x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)))
}

/// Down each upright line the crossings lead in and out by turns.
fn upright_spans(crossings: &[Point]) -> Vec<[Point; 2]> {
    let mut on_lines: Vec<_> = crossings
        .iter()
        .copied()
        .filter(|crossing| crossing.x % SIDE == 0.0)
        .collect();
    on_lines.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut spans = Vec::new();
    for pair in on_lines.chunks_exact(2) {
        let mut from = pair[0];
        for y in lines_between(from.y, pair[1].y).chain([pair[1].y]) {
            spans.push([from, Point::new(from.x, y)]);
            from.y = y;
        }
    }
    spans
}

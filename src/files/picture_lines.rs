//! Finds the lines of the grid in a picture. They are the places where many pixels change between ink and ground, and
//! between two of them lies one tile, or several that look alike.

use crate::grid::Size;

/// Pixels along one axis.
type Span = std::ops::Range<u16>;

/// The columns and rows within the outer wall, where there is one, so that margins and captions are left out.
pub fn frame(size: Size, is_ink: &dyn Fn(u16, u16) -> bool) -> Option<[Span; 2]> {
    let between_longest = |inked: Vec<usize>| {
        let most = inked.iter().copied().max().filter(|&most| most > 0)?;
        // An outer wall has at least three fifths as much ink as the longest line.
        let is_long = |&count: &usize| 5 * count >= 3 * most;
        Some(inked.iter().position(is_long)? as u16..inked.iter().rposition(is_long)? as u16 + 1)
    };
    let columns = between_longest(
        (0..size.w)
            .map(|x| (0..size.h).filter(|&y| is_ink(x, y)).count())
            .collect(),
    )?;
    let rows = between_longest(
        (0..size.h)
            .map(|y| (0..size.w).filter(|&x| is_ink(x, y)).count())
            .collect(),
    )?;
    let top_and_bottom =
        [rows.start, rows.end - 1].map(|y| Vec::from_iter(columns.clone().map(|x| is_ink(x, y))));
    let left_and_right = [columns.start, columns.end - 1]
        .map(|x| Vec::from_iter(rows.clone().map(|y| is_ink(x, y))));
    let border = [top_and_bottom, left_and_right].concat().concat();
    let is_large = 3 * columns.len() * rows.len() > size.area() / 3;
    Some(if is_outer_wall(&border) && is_large {
        [columns, rows]
    } else {
        [0..size.w, 0..size.h]
    })
}

/// Nearly all of the border is ink. With just an entrance and an exit, those may be wide.
///
/// ```text
/// ##  ######
/// #        #
/// ######  ##
/// ```
fn is_outer_wall(border: &[bool]) -> bool {
    let gaps = border.chunk_by(|a, b| a == b).filter(|run| !run[0]).count();
    let percent_inked = 100 * border.iter().filter(|&&is_ink| is_ink).count() / border.len();
    percent_inked >= if gaps <= 2 { 70 } else { 92 }
}

/// The shortest length that at least one run in fifteen has. Rarer ones are noise.
fn narrowest(runs_by_length: &[usize]) -> Option<usize> {
    let all: usize = runs_by_length.iter().sum();
    let is_common = |&count: &usize| count > 0 && 15 * count >= all;
    runs_by_length
        .iter()
        .position(is_common)
        .or(runs_by_length.iter().position(|&count| count > 0))
}

/// The mean of the bands that are at most half as wide again as the narrowest, and so are single tiles.
fn tile_width(bands: &[usize], narrowest: usize) -> f64 {
    let singles: Vec<usize> = bands
        .iter()
        .copied()
        .filter(|&band| 2 * band <= 3 * narrowest)
        .collect();
    if singles.is_empty() {
        narrowest as f64
    } else {
        singles.iter().sum::<usize>() as f64 / singles.len() as f64
    }
}

/// Where ink begins and ends along one axis.
pub struct Axis {
    span: Span,
    /// For each pixel of the span, how many times ink begins or ends just before it.
    changes: Vec<usize>,
    /// The width of the narrowest wall and corridor, leaving out those that are too few to be more than noise.
    wall: usize,
    corridor: usize,
}

impl Axis {
    pub fn measure(span: Span, others: Span, is_ink: &dyn Fn(u16, u16) -> bool) -> Axis {
        let mut changes = vec![0; span.len()];
        let mut runs = [vec![0; span.len() + 1], vec![0; span.len() + 1]];
        for other in others {
            let line: Vec<bool> = span.clone().map(|along| is_ink(along, other)).collect();
            let mut start = 0;
            for run in line.chunk_by(|a, b| a == b) {
                changes[start] += 1;
                runs[usize::from(run[0])][run.len()] += 1;
                start += run.len();
            }
        }
        let [corridor, wall] = runs.map(|counts| narrowest(&counts).unwrap_or(span.len()));
        Axis {
            span,
            changes,
            wall,
            corridor,
        }
    }

    /// Walls are lines between wider rooms, so that each band is one tile whatever its width.
    ///
    /// ```text
    /// +----+----+
    /// |         |
    /// +----+    +
    /// ```
    fn has_thin_walls(&self, bands: &[usize]) -> bool {
        let is_room = |band: usize| 2 * band >= 3 * self.wall;
        let are_rooms_wider = self.wall > 2
            && is_room(self.corridor)
            && bands.iter().skip(1).step_by(2).all(|&band| is_room(band));
        (self.corridor > 2 * self.wall || are_rooms_wider)
            && bands.iter().step_by(2).all(|&band| band < self.corridor)
    }

    /// The pixels at which tiles begin, and then the end of the last.
    pub fn lines(&self) -> Vec<u16> {
        let (length, narrowest) = (self.span.len(), self.wall.min(self.corridor));
        // Smoothing blurs an edge over a pixel or two, of which the one with the most changes stands for it.
        let reach = (narrowest - 1) / 2;
        let is_edge = |&at: &usize| {
            let (before, after) = (
                &self.changes[at - reach..at],
                &self.changes[at + 1..=at + reach],
            );
            self.changes[at] > 0
                && before.iter().all(|&count| count < self.changes[at])
                && after.iter().all(|&count| count <= self.changes[at])
        };
        let mut edges = vec![0];
        edges.extend((reach + 1..length - reach).filter(is_edge));
        edges.push(length);

        let bands: Vec<usize> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let tile = tile_width(&bands, narrowest);
        let has_thin_walls = self.has_thin_walls(&bands);
        let mut lines = Vec::new();
        for (&edge, &band) in edges.iter().zip(&bands) {
            let count = if has_thin_walls {
                1
            } else {
                ((band as f64 / tile).round() as usize).max(1)
            };
            lines.extend(
                (0..count).map(|index| self.span.start + (edge + band * index / count) as u16),
            );
        }
        lines.push(self.span.end);
        lines
    }
}

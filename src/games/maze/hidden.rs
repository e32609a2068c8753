//! A square maze whose route fills a picture.
//!
//! The rooms are taken in blocks of two by two, each of which begins as a ring. Joining two blocks splices their rings,
//! so a spanning tree of the picture's blocks gives one ring through all its rooms. The route comes along the bottom
//! row, goes once round that ring, and leaves. The other blocks make smaller rings in just the same way, which is why
//! the picture cannot be seen in the walls. Each of those is cut once and hung from the rest as a false trail.

use super::carve::{Carver, Trace};
use super::contour::is_inside;
use super::gallery::Hidden;
use super::joined;
use super::plan::Plan;
use crate::engine::scene::{Bounds, Point};
use crate::grid::{Dir, Grid, Mask, Pos, Rng, Size};

/// A false trail has at most this many blocks.
const LARGEST_DECOY: usize = 16;
/// A block's side, in tiles.
const BLOCK: u16 = 4;

/// The board that has this many rooms across.
pub fn size(across: u16) -> Size {
    let side = across / 2 * BLOCK;
    Size::new(side + 1, side + 3)
}

pub fn generate(hidden: Hidden, size: Size, rng: &mut Rng) -> Plan {
    let picture = picture(hidden, size, rng);
    let mut rings = Mask::empty(size);
    for block in picture.size().cells() {
        for dir in Dir::ALL {
            rings.set(middle(block).step(dir), true);
        }
    }
    for (block, dir) in spanning_forest(&picture, rng) {
        let (here, there) = (middle(block), middle(block.step(dir)));
        rings.set(here.step(dir), false);
        rings.set(there.step(dir.opposite()), false);
        for side in [dir.transposed(), dir.transposed().opposite()] {
            rings.set(here.step(dir).step(dir).step(side), true);
        }
    }
    // The route turns up into the ring from the left of its foot, and comes down on the right.
    let foot = middle(picture.iter().last().unwrap_or_default());
    let ground = size.h - 2;
    rings.set(foot.step(Dir::Down), false);
    for x in (2..size.w - 1).step_by(2).filter(|&x| x != foot.x) {
        rings.set(Pos::new(x, ground), true);
    }
    for x in [foot.x - 1, foot.x + 1] {
        rings.set(Pos::new(x, ground - 1), true);
    }

    let (start, exit) = (Pos::new(0, ground), Pos::new(size.w - 1, ground));
    let mut trace = Trace::off();
    let mut carver = Carver::new(Mask::empty(size), None, rng, &mut trace);
    let is_in_picture = |room: Pos| picture.has(Pos::new(room.x / BLOCK, room.y / BLOCK));
    // The rings' doors go first, and then those that make a fork in the picture's edge.
    carver.join_by_rank(|door, [a, b]| {
        if rings.has(door) {
            0
        } else if is_in_picture(a) || is_in_picture(b) {
            1
        } else {
            2
        }
    });
    carver.open_ends(start, exit);
    Plan {
        open: carver.open,
        start,
        exits: vec![exit],
        tiling: None,
    }
}

/// The blocks that the route fills: in one piece, and standing on the bottom row.
pub fn picture(hidden: Hidden, size: Size, rng: &mut Rng) -> Mask {
    let side = size.w / BLOCK;
    let contours = hidden.contours(rng);
    let scale = f64::from(side);
    let ink = Bounds::of_points(contours.iter().flatten().copied());
    // Its top lies on a line between blocks, which keeps a notch or a pair of ears.
    let top = (scale * (1.0 - ink.size().y) + 0.3).round();
    let origin = Point::new(f64::from(side) / 2.0, top - ink.least.y * scale);
    let is_inked = |point: Point| {
        contours
            .iter()
            .filter(|contour| is_inside(contour, (point - origin) * (1.0 / scale)))
            .count()
            % 2
            == 1
    };
    let samples = |block: Pos| {
        Size::new(3, 3)
            .cells()
            .map(move |part| Point::middle(block) + (Point::middle(part) - Point::both(1.5)) * 0.33)
    };
    let mut blocks = Mask::from_fn(Size::new(side, side), |block| {
        samples(block).filter(|&point| is_inked(point)).count() >= 5
    });
    let lowest = blocks.iter().last().unwrap_or_default();
    blocks.set(Pos::new(lowest.x, side - 1), true);
    joined(&blocks)
}

/// The post in the middle of a block.
fn middle(block: Pos) -> Pos {
    Pos::new(block.x * BLOCK + 2, block.y * BLOCK + 2)
}

/// Which blocks to join. All grow into small trees alike, and only then are the picture's joined into one.
fn spanning_forest(picture: &Mask, rng: &mut Rng) -> Vec<(Pos, Dir)> {
    let blocks = picture.size();
    let is_edge = |&(block, dir): &(Pos, Dir)| {
        blocks.contains(block.step(dir)) && picture.has(block) == picture.has(block.step(dir))
    };
    let mut unordered: Vec<_> = blocks
        .cells()
        .flat_map(|block| [(block, Dir::Right), (block, Dir::Down)])
        .filter(is_edge)
        .collect();
    let edges: Vec<_> = std::iter::from_fn(|| rng.draw(&mut unordered)).collect();
    // Each tree goes by one of its blocks.
    let mut tree_of = Grid::from_fn(blocks, |block| block);
    let mut members = Grid::from_fn(blocks, |block| vec![block]);
    let mut joins = Vec::new();
    for is_last_round in [false, true] {
        for &(block, dir) in &edges {
            let (a, b) = (tree_of[block], tree_of[block.step(dir)]);
            let may_join = if is_last_round {
                picture.has(block)
            } else {
                members[a].len() + members[b].len() <= LARGEST_DECOY
            };
            if a != b && may_join {
                for moved in std::mem::take(&mut members[b]) {
                    tree_of[moved] = a;
                    members[a].push(moved);
                }
                joins.push((block, dir));
            }
        }
    }
    joins
}

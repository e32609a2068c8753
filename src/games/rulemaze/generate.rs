//! Makes a maze at random, and then keeps each small change that brings it nearer to what its level asks. Links depend on
//! every number.

use super::layout::{Layout, Lock, Rule};
use super::rating::{Rating, plain_walk};
use crate::games::hunt::Level;
use crate::games::maze::{Plan, is_room};
use crate::grid::{Dir, Grid, Mask, Pos, Rng, Seed, Size};

/// One maze gets this many changes. If its rule still doesn't matter enough, another is begun.
const CHANGES: usize = 1500;
/// There is a bridge for every so many cells.
const CELLS_A_BRIDGE: usize = 14;

/// What a level asks of a maze.
struct Aim {
    par: f64,
    lures: f64,
    /// The least that the best route may be, over the walk that ignores the rule.
    detour: f64,
    bridges: u32,
    keys: usize,
    /// The cells that the player can stop on.
    stops: f64,
}

/// How far a maze is from its aim.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Shortfall {
    /// In what it must have, and in what it should.
    must: f64,
    should: f64,
}

impl Aim {
    fn of(rules: &[Rule], size: Size, level: Level) -> Aim {
        let cells = f64::from(size.w / 2) * f64::from(size.h / 2);
        let (side, by_level) = (cells.sqrt(), |values: [f64; 3]| values[level as usize]);
        let has = |rule| rules.contains(&rule);
        let (par, stops) = match rules {
            _ if has(Rule::Ice) => (by_level([0.8, 1.25, 1.75]), by_level([0.2, 0.35, 0.45])),
            _ if has(Rule::NoLeft) => (by_level([2.2, 3.2, 4.4]), by_level([0.5, 0.7, 0.8])),
            _ if has(Rule::Keys) => (by_level([3.0, 4.8, 7.0]), 0.0),
            _ => (by_level([2.2, 3.0, 4.0]), 0.0),
        };
        Aim {
            par: par * side,
            lures: (by_level([0.2, 0.4, 0.6]) * side * if has(Rule::Ice) { 0.6 } else { 1.0 })
                .round(),
            detour: if rules == [Rule::Bridges] {
                0.0
            } else {
                by_level([1.1, 1.3, 1.5])
            },
            bridges: if has(Rule::Bridges) {
                (by_level([0.15, 0.3, 0.45]) * side).max(by_level([1.0, 2.0, 3.0])) as u32
            } else {
                0
            },
            keys: if has(Rule::Keys) {
                level as usize + 1
            } else {
                0
            },
            stops: stops * cells,
        }
    }

    /// `None` for a maze that can't be won, or has a part walled off.
    fn shortfall(&self, layout: &Layout) -> Option<Shortfall> {
        let (walk, rating) = (plain_walk(layout)?, Rating::of(layout)?);
        let lack = |has: u32, wanted: f64| {
            (1.0 - f64::from(has) / wanted.max(1e-9)).max(0.0) * wanted.min(1.0)
        };
        let par = rating.par();
        let too_long = (f64::from(par) / self.par - 1.2).max(0.0);
        Some(Shortfall {
            must: lack(par, self.detour * f64::from(walk))
                + lack(rating.bridges, self.bridges.into())
                + lack(rating.keys_used, layout.locks.len() as f64)
                + lack(rating.lures, self.lures.min(2.0))
                + f64::from(!rating.are_keys_in_order),
            should: lack(par, self.par)
                + too_long
                + lack(rating.lures, self.lures)
                + lack(rating.stops, self.stops),
        })
    }
}

impl Shortfall {
    fn total(self) -> f64 {
        3.0 * self.must + self.should
    }
}

pub fn generate(rules: &[Rule], size: Size, level: Level, seed: Seed) -> Layout {
    let (aim, rng) = (Aim::of(rules, size, level), &mut Rng::new(seed));
    loop {
        let mut layout = first_draft(rules, size, aim.keys, rng);
        let Some(mut shortfall) = aim
            .shortfall(&layout)
            .filter(|_| layout.locks.len() == aim.keys)
        else {
            continue;
        };
        for _ in 0..CHANGES {
            if shortfall.total() == 0.0 {
                break;
            }
            let changed = change(&layout, rng);
            if let Some(less) = aim
                .shortfall(&changed)
                .filter(|other| other.total() <= shortfall.total())
            {
                (layout, shortfall) = (changed, less);
            }
        }
        if shortfall.must == 0.0 {
            return layout;
        }
    }
}

/// The tiles between two cells.
fn gaps(size: Size) -> impl Iterator<Item = Pos> {
    size.cells()
        .filter(move |tile| (tile.x + tile.y) % 2 == 1 && !size.is_on_edge(*tile))
}

/// Sliding and turning right need loops. The other rules have one way between any two cells.
fn needs_loops(layout: &Layout) -> bool {
    layout.is_icy || layout.has_no_left
}

fn first_draft(rules: &[Rule], size: Size, keys: usize, rng: &mut Rng) -> Layout {
    let open = Mask::from_fn(size, is_room);
    let cells: Vec<Pos> = open.iter().collect();
    let plan = Plan {
        open,
        start: cells[0],
        exits: vec![cells[cells.len() - 1]],
        tiling: None,
    };
    let mut layout = Layout {
        is_icy: rules.contains(&Rule::Ice),
        has_no_left: rules.contains(&Rule::NoLeft),
        ..Layout::plain(plan)
    };
    if layout.is_icy {
        // A slide covers many cells, so the goal lies near: it is hard to stop at, and not to get to.
        layout.plan.exits[0] = Pos::new((size.w / 2) | 1, (size.h / 3) | 1);
    }
    if rules.contains(&Rule::Bridges) {
        build_bridges(&mut layout, cells, rng);
    }
    join_all(&mut layout, rng);
    if needs_loops(&layout) {
        let percent_opened = if layout.is_icy { 45 } else { 35 };
        for gap in gaps(size).filter(|_| rng.below(100) < percent_opened) {
            layout.plan.open.set(gap, true);
        }
    }
    if keys > 0
        && let Some(rating) = Rating::of(&layout)
        && rating.route.len() > 2 * keys + 1
    {
        // Each key begins just before its door, and the changes then part them.
        let lock = |number: usize| {
            let pair = &rating.route[number * (rating.route.len() - 1) / (keys + 1)..];
            Some(Lock {
                key: pair[0],
                door: pair[0].line_to(pair[1]).nth(1)?,
            })
        };
        layout.locks = (1..=keys)
            .filter_map(lock)
            .filter(|lock| is_free(&layout, lock.key))
            .collect();
    }
    layout
}

fn build_bridges(layout: &mut Layout, mut cells: Vec<Pos>, rng: &mut Rng) {
    let (size, wanted) = (
        layout.plan.size(),
        (cells.len() / CELLS_A_BRIDGE).max(3) as u32,
    );
    cells.retain(|cell| cell.sides().iter().all(|&side| !size.is_on_edge(side)));
    while layout.bridges.count() < wanted
        && let Some(cell) = rng.draw(&mut cells)
    {
        layout.bridges.set(cell, true);
        for side in cell.sides() {
            layout.plan.open.set(side, true);
        }
        cells.retain(|other| other.distance(cell) > 2);
    }
}

/// Opens gaps at random wherever they join two parts, until there is only one.
fn join_all(layout: &mut Layout, rng: &mut Rng) {
    let size = layout.plan.size();
    let mut parts = Grid::from_fn(size, |tile| tile);
    let mut join = |ends: [Pos; 2]| {
        let [one, other] = ends.map(|mut cell| {
            while parts[cell] != cell {
                parts[cell] = parts[parts[cell]];
                cell = parts[cell];
            }
            cell
        });
        parts[one] = other;
        one != other
    };
    let ends = |gap: Pos| {
        let dir = if gap.x.is_multiple_of(2) {
            Dir::Right
        } else {
            Dir::Down
        };
        // A bridge's cell stands for the corridor that runs across it. The other one skips it.
        [dir.opposite(), dir].map(|side| {
            let cell = gap.step(side);
            if dir == Dir::Down && layout.bridges.has(cell) {
                cell.step(side).step(side)
            } else {
                cell
            }
        })
    };
    let (open, mut shut): (Vec<Pos>, Vec<Pos>) =
        gaps(size).partition(|&gap| layout.plan.open.has(gap));
    for gap in open {
        join(ends(gap));
    }
    // A way that led through the goal could never be walked.
    let is_goal_joined = layout.plan.open.beside(layout.goal()).next().is_some();
    let way_in = layout.goal().step(if rng.below(2) == 0 {
        Dir::Left
    } else {
        Dir::Up
    });
    shut.retain(|&gap| gap.distance(layout.goal()) > 1 || gap == way_in && !is_goal_joined);
    while let Some(gap) = rng.draw(&mut shut) {
        if join(ends(gap)) {
            layout.plan.open.set(gap, true);
        }
    }
}

pub fn is_free(layout: &Layout, cell: Pos) -> bool {
    let is_taken = layout.locks.iter().any(|lock| lock.key == cell)
        || layout.treats.contains(&cell)
        || layout.bridges.has(cell);
    !is_taken && cell != layout.plan.start && cell != layout.goal()
}

/// Moves a key, a door or a wall.
fn change(layout: &Layout, rng: &mut Rng) -> Layout {
    let (mut changed, size) = (layout.clone(), layout.plan.size());
    let cell = Pos::new(
        2 * rng.below(usize::from(size.w / 2)) as u16 + 1,
        2 * rng.below(usize::from(size.h / 2)) as u16 + 1,
    );
    let gap = cell.step(Dir::ALL[rng.below(4)]);
    let is_fixed = size.is_on_edge(gap)
        || gap.sides().iter().any(|&side| layout.bridges.has(side))
        || layout.locks.iter().any(|lock| lock.door == gap);
    let is_open = layout.plan.open.has(gap);
    match (
        changed.locks.get_mut(rng.below(2 * layout.locks.len())),
        rng.below(2),
    ) {
        (Some(lock), 0) if is_free(layout, cell) => lock.key = cell,
        _ if is_fixed => {}
        (Some(lock), _) if is_open => lock.door = gap,
        _ if needs_loops(layout) => changed.plan.open.set(gap, !is_open),
        _ => {
            changed.plan.open.set(gap, false);
            join_all(&mut changed, rng);
        }
    }
    changed
}

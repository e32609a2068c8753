//! Deals a round: mirrored walls with many loops and no dead end, and then everything that lies between them.

use std::rc::Rc;

use super::enemies::Species;
use super::map::{Lair, MOST_LAMPS, Map};
use super::rounds::{LAMP_ROUND, Round};
use super::solve;
use super::world::World;
use crate::grid::search::distances;
use crate::grid::{Dir, Mask, Pos, Rng, Seed, Size};

/// No wall has more tiles, which keeps every way round it short.
const LONGEST_WALL: usize = 7;
/// No enemy begins fewer steps from the hero.
const HEAD_START: u32 = 7;
const COINS_IN_LINE: usize = 5;
/// There is a line of coins for every so many tiles.
const TILES_A_LINE: usize = 36;

/// The first map from this seed on that the solver wins with no relic.
pub fn deal(round: u32, seed: Seed) -> Rc<Map> {
    let maps = (0..)
        .filter_map(|attempt| generate(round, seed.fork(round.into()).fork(attempt)))
        .map(Rc::new);
    let mut fair =
        maps.filter(|map| solve::win(&World::new(map.clone(), Rc::default(), 0)).is_some());
    fair.next().expect("the tries never run out")
}

fn generate(number: u32, seed: Seed) -> Option<Map> {
    let (round, rng) = (Round::numbered(number), &mut Rng::new(seed));
    let open = corridors(round.size, rng);
    let in_middle: Vec<Pos> = open
        .iter()
        .filter(|cell| cell.x == round.size.w / 2)
        .collect();
    let start = *in_middle.last()?;
    let chest = *in_middle
        .iter()
        .min_by_key(|cell| cell.y.abs_diff(round.size.h / 2))?;

    let mut placed = vec![start, chest];
    let gems = spread(&open, &mut placed, round.gems, rng);
    let lamps = spread(
        &open,
        &mut placed,
        if number >= LAMP_ROUND { MOST_LAMPS } else { 0 },
        rng,
    );
    let lines = lines(&open, &placed, rng);
    let mut map = Map {
        round: number,
        seed,
        open,
        start,
        chest,
        gems,
        lines,
        lamps,
        lairs: Vec::new(),
    };
    map.lairs = lairs(&map, round, rng)?;
    Some(map)
}

/// Corridors run along the even rows and columns. Gaps between the pillars are then closed, in mirrored pairs.
fn corridors(size: Size, rng: &mut Rng) -> Mask {
    let mut open = Mask::from_fn(size, |cell| cell.x % 2 == 0 || cell.y % 2 == 0);
    let mut gaps: Vec<Pos> = open
        .iter()
        .filter(|cell| (cell.x + cell.y) % 2 == 1 && cell.x <= size.w / 2)
        .collect();
    // Few walls touch the edge, so that there is usually a way round the outside.
    gaps.retain(|&gap| !size.is_on_edge(gap) || rng.below(4) == 0);
    while let Some(gap) = rng.draw(&mut gaps) {
        let mut narrower = open.clone();
        narrower.set(gap, false);
        narrower.set(size.turn(gap, 1), false);
        if has_good_loops(&narrower, gap) {
            open = narrower;
        }
    }
    open
}

/// Whether the map is still good near a gap that has just been closed.
fn has_good_loops(open: &Mask, gap: Pos) -> bool {
    let is_wall = |cell: &Pos| open.size().contains(*cell) && !open.has(*cell);
    let mut wall = vec![gap];
    let mut next = 0;
    while let Some(&tile) = wall.get(next) {
        let joined: Vec<Pos> = tile
            .sides()
            .into_iter()
            .filter(|side| is_wall(side) && !wall.contains(side))
            .collect();
        wall.extend(joined);
        next += 1;
    }
    // A wall this short can shut nothing in, unless it meets the edge twice.
    let edges_met = wall
        .iter()
        .filter(|&&tile| open.size().is_on_edge(tile))
        .count();
    let has_dead_end = gap
        .sides()
        .into_iter()
        .any(|side| open.has(side) && open.beside(side).count() < 2);
    wall.len() <= LONGEST_WALL && edges_met <= 1 && !has_dead_end
}

/// Places so many things, each among the cells that are furthest from all that is placed already.
fn spread(open: &Mask, placed: &mut Vec<Pos>, count: usize, rng: &mut Rng) -> Vec<Pos> {
    for _ in 0..count {
        let room = |cell: Pos| {
            placed
                .iter()
                .map(|other| other.distance(cell))
                .min()
                .unwrap_or(0)
        };
        let most = open.iter().map(room).max().unwrap_or(0);
        let far: Vec<Pos> = open
            .iter()
            .filter(|&cell| 4 * room(cell) >= 3 * most)
            .collect();
        placed.extend(rng.pick(&far));
    }
    placed[placed.len() - count..].to_vec()
}

/// Straight lines of coins that touch neither each other nor anything else.
fn lines(open: &Mask, placed: &[Pos], rng: &mut Rng) -> Vec<Vec<Pos>> {
    let mut free = open.clone();
    for &cell in placed {
        free.set(cell, false);
    }
    let mut starts: Vec<(Pos, Dir)> = open
        .iter()
        .flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)])
        .collect();
    let mut lines = Vec::new();
    while lines.len() < open.size().area() / TILES_A_LINE
        && let Some((first, dir)) = rng.draw(&mut starts)
    {
        let line: Vec<Pos> = std::iter::successors(Some(first), |cell| Some(cell.step(dir)))
            .take(COINS_IN_LINE)
            .collect();
        if line.iter().all(|&cell| free.has(cell)) {
            for cell in line.iter().flat_map(|cell| cell.sides()) {
                free.set(cell, false);
            }
            lines.push(line);
        }
    }
    lines
}

fn lairs(map: &Map, round: Round, rng: &mut Rng) -> Option<Vec<Lair>> {
    let steps = distances(&map.open, map.start);
    let is_far = |cell: &Pos| {
        steps[*cell] >= Some(HEAD_START)
            && *cell != map.chest
            && !map.gems.contains(cell)
            && !map.lamps.contains(cell)
    };
    let mut free: Vec<Pos> = map.open.iter().filter(is_far).collect();
    let mut lairs = Vec::new();

    // Snakes guard the gems first. None passes the start, where the hero may stand and think.
    let mut tracks = tracks(&map.open);
    tracks.retain(|track| !track.contains(&map.start));
    for &guarded in map.gems.iter().chain([&map.chest]).take(round.snakes) {
        let nearest = (0..tracks.len()).min_by_key(|&index| {
            tracks[index]
                .iter()
                .map(|cell| cell.distance(guarded))
                .min()
        })?;
        let track = tracks.swap_remove(nearest);
        let on_track: Vec<Pos> = free
            .iter()
            .copied()
            .filter(|cell| track.contains(cell))
            .collect();
        let cell = rng.pick(&on_track)?;
        free.retain(|other| other.distance(cell) > 2);
        lairs.push(Lair {
            species: Species::Snake,
            cell,
            track,
        });
    }
    for (species, count) in [(Species::Imp, round.imps), (Species::Bat, round.bats)] {
        for _ in 0..count {
            let cell = rng.pick(&free)?;
            free.retain(|other| other.distance(cell) > 2);
            lairs.push(Lair {
                species,
                cell,
                track: Vec::new(),
            });
        }
    }
    let top = Pos::new(round.size.w / 2, 0);
    lairs.extend(round.ghost.map(|_| Lair {
        species: Species::Ghost,
        cell: top,
        track: Vec::new(),
    }));
    Some(lairs)
}

/// The loop round each wall that stands free.
fn tracks(open: &Mask) -> Vec<Vec<Pos>> {
    let size = open.size();
    let walls = Mask::from_fn(size, |cell| !open.has(cell));
    let round_wall = |wall: Vec<Pos>| {
        let mut ring = Mask::of(
            size,
            wall.iter()
                .flat_map(|&tile| size.around(tile))
                .filter(|&cell| open.has(cell)),
        );
        let is_loop = ring.iter().all(|cell| ring.beside(cell).count() == 2);
        let first = ring.iter().next();
        let track = std::iter::successors(first, |&cell| {
            ring.set(cell, false);
            ring.beside(cell).next().map(|dir| cell.step(dir))
        });
        is_loop.then(|| track.collect())
    };
    walls.pieces(Pos::sides).filter_map(round_wall).collect()
}

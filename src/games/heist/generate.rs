//! Scatters a board, solves it, and keeps it only if the guards make it a puzzle.

use std::ops::RangeInclusive;

use super::Heist;
use super::guards::{Guard, Role};
use super::layout::{Layout, State};
use super::room::{Piece, Room};
use super::solve::{Aim, solve, unguarded_walk};
use crate::games::hunt::Level;
use crate::grid::{Dir, Mask, Pos, Rng, Seed, Size, search};

const WALL_PERCENT: usize = 28;
/// Par is at least this much more than the walk that ignores the guards, which therefore fails.
pub const LEAST_DETOUR: u32 = 4;
/// A board that needs more states is passed over. That bounds the wait, and leaves room for hints from any position.
const MOST_STATES_TO_DEAL: usize = 40_000;
/// No guard begins nearer to the player, and no gem nearer to the player, the chest or the other gem.
const ROOM: u32 = 3;

/// What a level asks for.
struct Tuning {
    size: Size,
    guards: usize,
    par: RangeInclusive<u32>,
}

fn tuning(level: Level) -> Tuning {
    match level {
        Level::Easy => Tuning {
            size: Size::new(7, 7),
            guards: 2,
            par: 12..=22,
        },
        Level::Medium => Tuning {
            size: Size::new(7, 9),
            guards: 4,
            par: 18..=30,
        },
        Level::Hard => Tuning {
            size: Size::new(9, 11),
            guards: 6,
            par: 25..=45,
        },
    }
}

/// Enough tries give a board that this ends within a fraction of a second.
pub fn generate(level: Level, seed: Seed, has_pieces: bool) -> Heist {
    let Tuning { size, guards, par } = tuning(level);
    let mut rng = Rng::new(seed);
    loop {
        // The roles take turns from a random one, so that every board has a mix.
        let roles: Vec<Role> = Role::ALL
            .into_iter()
            .cycle()
            .skip(rng.below(Role::ALL.len()))
            .take(guards)
            .collect();
        let heist = if has_pieces {
            attempt_with_pieces(size, &roles[..guards.div_ceil(2)], level, rng.seed())
        } else {
            attempt(size, &roles, level, rng.seed())
        };
        if let Some(heist) = heist.filter(|heist| {
            heist.par.is_some_and(|own| par.contains(&own)) && guards_the_chest(heist)
        }) {
            return heist;
        }
    }
}

/// One random board, if it can be won with both gems and only by a real detour.
pub fn attempt(size: Size, roles: &[Role], level: Level, seed: Seed) -> Option<Heist> {
    let (layout, start) = scatter(size, roles, &mut Rng::new(seed))?;
    let walk = unguarded_walk(&layout, &start)?;
    let par = solve(&layout, &start, Aim::ChestAndGems, MOST_STATES_TO_DEAL)
        .ok()?
        .len() as u32;
    (par >= walk + LEAST_DETOUR).then(|| Heist::new(layout, start, Some(par), level))
}

/// One random board with a door or a gate across the only way to the chest, if every one of its pieces is needed.
fn attempt_with_pieces(size: Size, roles: &[Role], level: Level, seed: Seed) -> Option<Heist> {
    const LOCKS: [(Piece, &[Piece]); 3] = [
        (Piece::Door, &[Piece::Key]),
        (Piece::Gate, &[Piece::Plate]),
        (Piece::Gate, &[Piece::Plate, Piece::Crate]),
    ];
    let rng = &mut Rng::new(seed);
    let (layout, start) = scatter(size, roles, rng)?;
    let mut room = Room::of(&layout, &start);
    let (barrier, openers) = rng.pick(&LOCKS)?;
    let reached_without = |cell: Pos| {
        search::distances(
            &Mask::from_fn(size, |other| other != cell && layout.open.has(other)),
            start.player,
        )
    };
    let way = search::shortest(&layout.open, start.player, &[layout.chest])?;
    let bottleneck = rng.pick(
        &way.into_iter()
            .filter(|&cell| {
                room.0[cell] == Piece::Floor && reached_without(cell)[layout.chest].is_none()
            })
            .collect::<Vec<_>>(),
    )?;
    room.0[bottleneck] = barrier;
    let near_side = reached_without(bottleneck);
    let mut free: Vec<_> = room
        .cells_of(Piece::Floor)
        .into_iter()
        .filter(|&cell| near_side[cell].is_some() && cell.distance(bottleneck) > 1)
        .collect();
    for &piece in openers {
        room.0[rng.draw(&mut free)?] = piece;
    }
    let par_of = |room: &Room| {
        let (layout, start) = room.opening().ok()?;
        Some(
            solve(&layout, &start, Aim::ChestAndGems, MOST_STATES_TO_DEAL)
                .ok()?
                .len() as u32,
        )
    };
    let par =
        par_of(&room).filter(|&par| Some(par - LEAST_DETOUR) >= unguarded_walk(&layout, &start))?;
    let is_idle = |cell: Pos| {
        room.0[cell].is_optional() && par_of(&room.with(cell, Piece::Floor)) == Some(par)
    };
    let (layout, start) = room.opening().ok()?;
    (!size.cells().any(is_idle)).then(|| Heist::new(layout, start, Some(par), level))
}

/// Whether even the first star takes thought: the guards lengthen the way to the chest itself.
pub fn guards_the_chest(heist: &Heist) -> bool {
    let (layout, start) = (&heist.layout, &heist.start);
    let straight =
        search::shortest(&layout.open, start.player, &[layout.chest]).map(|route| route.len());
    solve(layout, start, Aim::Chest, MOST_STATES_TO_DEAL)
        .ok()
        .map(|moves| moves.len())
        > straight
}

fn scatter(size: Size, roles: &[Role], rng: &mut Rng) -> Option<(Layout, State)> {
    let mut floor: Vec<Pos> = size.cells().collect();
    for _ in 0..size.area() * WALL_PERCENT / 100 {
        rng.draw(&mut floor);
    }
    let player = rng.pick(&floor)?;
    let from_player = search::distances(&Mask::of(size, floor.iter().copied()), player);
    // What cannot be reached is filled in. A board that loses much that way is too cramped.
    floor.retain(|&cell| from_player[cell].is_some());
    if 3 * floor.len() < 2 * size.area() {
        return None;
    }
    let open = Mask::of(size, floor.iter().copied());
    floor.retain(|&cell| from_player[cell] >= Some(ROOM));
    let mut take = |wanted: &dyn Fn(Pos) -> bool| {
        let cell = rng.pick(
            &floor
                .iter()
                .copied()
                .filter(|&cell| wanted(cell))
                .collect::<Vec<_>>(),
        )?;
        floor.retain(|&other| other != cell);
        Some((cell, Dir::ALL[rng.below(4)]))
    };
    let (chest, _) = take(&|cell| cell.distance(player) >= u32::from(size.h - 1))?;
    let (gem, _) = take(&|cell| cell.distance(chest) >= ROOM)?;
    let (other_gem, _) = take(&|cell| cell.distance(chest).min(cell.distance(gem)) >= ROOM)?;
    let layout = Layout::new(open, chest, [gem, other_gem]);

    let alone = State::new(player, &[]);
    let lane = |at: Pos, dir: Dir| {
        layout.line(&alone, at, dir).steps + layout.line(&alone, at, dir.opposite()).steps
    };
    let to_player = search::distances(
        &Mask::from_fn(size, |cell| layout.is_clear(&alone, cell)),
        player,
    );
    let mut guards = Vec::new();
    for &role in roles {
        // Each needs room to be a threat: a lane for a patroller or a ram, and a way to the player for any.
        let (at, dir) = take(&|cell| {
            to_player[cell].is_some()
                && (role == Role::Hound || lane(cell, Dir::Up).max(lane(cell, Dir::Right)) >= 2)
        })?;
        let facing = if lane(at, dir) >= 2 {
            dir
        } else {
            dir.transposed()
        };
        guards.push(Guard { role, at, facing });
    }
    let start = State::new(player, &guards);

    // Guards that knock each other out by themselves would only be clutter.
    let is_calm = |state: &State| state.standing().count() == guards.len();
    let waited = std::iter::successors(Some(start), |state| {
        layout
            .turn(state)
            .play(player)
            .filter(|after| after.captor.is_none())
    });
    waited
        .take(2 * usize::from(size.h))
        .all(|state| is_calm(&state))
        .then_some((layout, start))
}

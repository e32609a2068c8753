//! What every stage is held to, and a second search that shares nothing with the game's own.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::generate::generate;
use super::solve::{Aim, MOST_STATES, Unsolved, solve};
use super::stages::{self, CHAPTERS, Idea};
use super::{Heist, Move, Piece, Room};
use crate::engine::game::Rules;
use crate::games::hunt::Level;
use crate::grid::{Dir, Pos, Seed};
use crate::testing::seeded;
use crate::text::Lang;

/// A position for the second search. A guard is its letter, its cell and its facing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Plain {
    player: Pos,
    to_collect: Vec<Pos>,
    crates: BTreeSet<Pos>,
    guards: Vec<(char, Pos, Dir)>,
}

/// The positions one move on, by the rules as Help gives them.
fn successors(room: &Room, now: &Plain) -> Vec<Plain> {
    let has_key = now
        .to_collect
        .iter()
        .all(|&cell| room.0[cell] != Piece::Key)
        && !room.cells_of(Piece::Key).is_empty();
    let is_taken = |cell: Pos| {
        cell == now.player
            || now.crates.contains(&cell)
            || now.guards.iter().any(|guard| guard.1 == cell)
    };
    let is_held = room.cells_of(Piece::Plate).into_iter().any(is_taken);
    let is_open = |cell: Pos| match room.0.get(cell) {
        None | Some(Piece::Wall) => false,
        Some(Piece::Door) => has_key,
        Some(Piece::Gate) => is_held || is_taken(cell),
        _ => true,
    };
    let is_floor =
        |cell: Pos| is_open(cell) && room.0[cell] != Piece::Chest && !now.crates.contains(&cell);
    let mut near = BTreeMap::from([(now.player, 0)]);
    for steps in 1..=5 {
        for cell in near
            .keys()
            .flat_map(|cell| cell.sides())
            .filter(|&cell| is_floor(cell))
            .collect::<Vec<_>>()
        {
            near.entry(cell).or_insert(steps);
        }
    }
    let path_of = |&(letter, at, facing): &(char, Pos, Dir)| -> (Vec<Pos>, Dir) {
        let line = |dir: Dir| {
            std::iter::successors(Some(at.step(dir)), |cell| Some(cell.step(dir)))
                .take_while(|&cell| is_floor(cell))
                .collect::<Vec<_>>()
        };
        let onward = if is_floor(at.step(facing)) {
            facing
        } else {
            facing.opposite()
        };
        match letter {
            'h' => (
                near.get(&at)
                    .and_then(|steps| {
                        at.sides()
                            .into_iter()
                            .find(|cell| near.get(cell) == Some(&(steps - 1)))
                    })
                    .into_iter()
                    .collect(),
                facing,
            ),
            'r' => Dir::ALL
                .map(|dir| (line(dir), dir))
                .into_iter()
                .find(|(line, _)| line.contains(&now.player))
                .unwrap_or((Vec::new(), facing)),
            _ if line(onward).is_empty() => (Vec::new(), facing),
            _ => (vec![at.step(onward)], onward),
        }
    };
    let mut paths: Vec<_> = now.guards.iter().map(path_of).collect();
    let danger = |paths: &[(Vec<Pos>, Dir)]| {
        BTreeSet::from_iter(
            paths
                .iter()
                .flat_map(|path| path.0.clone())
                .chain(now.guards.iter().map(|guard| guard.1)),
        )
    };
    let (red, mut crates) = (danger(&paths), now.crates.clone());
    for ((path, dir), _) in paths
        .iter_mut()
        .zip(&now.guards)
        .filter(|(_, guard)| guard.0 == 'r')
    {
        if let Some(hit) = path.last().map(|end| end.step(*dir))
            && now.crates.contains(&hit)
            && is_floor(hit.step(*dir))
            && !red.contains(&hit.step(*dir))
        {
            path.push(hit);
            crates.remove(&hit);
            crates.insert(hit.step(*dir));
        }
    }
    let red = danger(&paths);
    let end = |index: usize| {
        paths[index]
            .0
            .last()
            .copied()
            .unwrap_or(now.guards[index].1)
    };
    let hits = |a: usize, b: usize| {
        paths[a].0.contains(&end(b))
            || paths[a].0.contains(&now.guards[b].1) && paths[b].0.contains(&now.guards[a].1)
    };
    let stands = |&a: &usize| (0..paths.len()).all(|b| a == b || !hits(a, b) && !hits(b, a));
    let guards: Vec<_> = (0..paths.len())
        .filter(stands)
        .map(|index| {
            (
                now.guards[index].0,
                end(index),
                if now.guards[index].0 == 'r' {
                    Dir::Up
                } else {
                    paths[index].1
                },
            )
        })
        .collect();
    let after = |to: Pos| {
        let mut crates = crates.clone();
        if crates.remove(&to) {
            crates.insert(
                Some(to.step(now.player.dir_to(to)?))
                    .filter(|&beyond| is_floor(beyond) && !red.contains(&beyond))?,
            );
        }
        Some(Plain {
            player: to,
            to_collect: now
                .to_collect
                .iter()
                .copied()
                .filter(|&cell| cell != to)
                .collect(),
            crates,
            guards: guards.clone(),
        })
    };
    now.player
        .sides()
        .into_iter()
        .chain([now.player])
        .filter(|&to| is_open(to) && !red.contains(&to))
        .filter_map(after)
        .collect()
}

/// The fewest moves to the chest, through positions that are `allowed`.
fn plain_search(room: &Room, needs_gems: bool, allowed: impl Fn(&Plain) -> bool) -> Option<u32> {
    let guard = |cell: Pos| {
        room.0[cell]
            .guard(cell)
            .map(|guard| (room.0[cell].letter(), cell, guard.facing))
    };
    let start = Plain {
        player: room.cells_of(Piece::Player)[0],
        to_collect: [
            room.cells_of(Piece::Key),
            if needs_gems {
                room.cells_of(Piece::Gem)
            } else {
                Vec::new()
            },
        ]
        .concat(),
        crates: BTreeSet::from_iter(room.cells_of(Piece::Crate)),
        guards: room.size().cells().filter_map(guard).collect(),
    };
    let (mut level, mut seen) = (vec![start], BTreeSet::new());
    for moves in 1.. {
        let (won, onward): (Vec<_>, Vec<_>) = level
            .iter()
            .flat_map(|now| successors(room, now))
            .partition(|next| room.0[next.player] == Piece::Chest);
        if won.iter().any(|end| {
            end.to_collect
                .iter()
                .all(|&cell| room.0[cell] != Piece::Gem)
        }) {
            return Some(moves);
        }
        level = onward
            .into_iter()
            .filter(|next| allowed(next) && seen.insert(next.clone()))
            .collect();
        if level.is_empty() {
            break;
        }
    }
    None
}

fn new_stages() -> impl Iterator<Item = (u32, Heist)> {
    (41..=stages::COUNT).map(|id| (id, stages::deal(id).unwrap()))
}

#[test]
fn a_separate_search_agrees_on_every_par() {
    for id in 1..=stages::COUNT {
        let heist = stages::deal(id).unwrap();
        assert_eq!(
            plain_search(&heist.room(), true, |_| true),
            heist.par,
            "stage {id}"
        );
    }
}

#[test]
fn no_piece_of_a_new_stage_can_be_taken_away() {
    for (id, heist) in new_stages() {
        assert_eq!(
            heist.room().idle_pieces(heist.par.unwrap()),
            [],
            "stage {id}"
        );
    }
}

#[test]
fn the_best_solution_hardly_waits_and_has_no_long_walk_at_its_end() {
    for (id, mut heist) in new_stages() {
        let best = heist.best_moves().unwrap();
        assert!(
            best.windows(3).all(|three| three != [Move::Wait; 3]),
            "stage {id}"
        );
        let mut unguarded = 0;
        for action in &best {
            unguarded += usize::from(heist.state().standing().count() == 0);
            heist.apply(action).unwrap();
        }
        assert_eq!(heist.stars(), Some(3));
        assert!(3 * unguarded <= best.len(), "stage {id}");
    }
}

#[test]
fn in_the_later_chapters_the_chest_alone_takes_the_idea_of_the_chapter() {
    let rooms = |chapter: usize| {
        CHAPTERS[chapter]
            .stages
            .iter()
            .map(|stage| (stage.id, stages::room(stage.id).unwrap()))
    };
    for (id, room) in rooms(3) {
        let all = room.opening().unwrap().1.standing().count();
        assert_eq!(
            plain_search(&room, false, |next| next.guards.len() == all),
            None,
            "stage {id} with no knock-out"
        );
    }
    for (chapter, piece, instead) in [
        (4, Piece::Key, Piece::Floor),
        (5, Piece::Crate, Piece::Wall),
        (6, Piece::Plate, Piece::Floor),
        (7, Piece::Plate, Piece::Floor),
    ] {
        for (id, room) in rooms(chapter) {
            let (layout, start) = room
                .cells_of(piece)
                .into_iter()
                .fold(room.clone(), |room, cell| room.with(cell, instead))
                .opening()
                .unwrap();
            assert_eq!(
                solve(&layout, &start, Aim::Chest, MOST_STATES),
                Err(Unsolved::Impossible),
                "stage {id}"
            );
        }
    }
}

#[test]
fn every_stage_has_one_place_and_a_name_and_idea_of_its_own() {
    let mut ids: Vec<_> = stages::in_campaign().chain(stages::extras()).collect();
    assert_eq!(
        (ids[0], stages::in_campaign().last()),
        (stages::FIRST, Some(89))
    );
    ids.sort_unstable();
    assert_eq!(ids, (1..=stages::COUNT).collect::<Vec<_>>());
    let lines: Vec<_> = CHAPTERS
        .iter()
        .flat_map(|chapter| chapter.stages)
        .flat_map(|stage| {
            let (Idea::Rule(idea) | Idea::Hint(idea)) = stage.idea;
            [stage.name, idea]
        })
        .map(|line| Lang::English.say(line))
        .collect();
    assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_agrees_on_endless_boards_too(seed: u64, has_pieces: bool) {
        let heist = generate(Level::Easy, Seed(seed), has_pieces);
        prop_assert_eq!(plain_search(&heist.room(), true, |_| true), heist.par);
    }
}

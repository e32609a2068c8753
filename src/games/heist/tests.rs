use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use super::Heist;
use super::Move;
use super::generate::LEAST_DETOUR;
use super::generate::attempt;
use super::generate::generate;
use super::guards::Guard;
use super::guards::Layout;
use super::guards::Role;
use super::guards::State;
use super::solve::unguarded_walk;
use super::stages;
use crate::engine::game::Outcome;
use crate::engine::game::Refusal;
use crate::engine::game::Rules;
use crate::engine::game::Snapshot;
use crate::games::hunt::Level;
use crate::grid::Dir;
use crate::grid::Mask;
use crate::grid::Pos;
use crate::grid::Rng;
use crate::grid::Seed;
use crate::grid::Size;
use crate::testing::seeded;
use crate::text::Keyword;
use crate::text::Lang;

/// `@` is the player, `$` the chest and `*` a gem. `H` is a hound, `R` a ram, and an arrow a patroller.
fn heist(rows: &[&str]) -> Heist {
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let symbol = |cell: Pos| char::from(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)]);
    let find = |wanted| Vec::from_iter(size.cells().filter(|&cell| symbol(cell) == wanted));
    let guard = |at| {
        let (role, facing) = match symbol(at) {
            'H' => (Role::Hound, Dir::Up),
            'R' => (Role::Ram, Dir::Up),
            arrow => (Role::Patroller, Dir::ALL["^>v<".find(arrow)?]),
        };
        Some(Guard { role, at, facing })
    };
    let layout = Layout::new(
        Mask::from_fn(size, |cell| symbol(cell) != '#'),
        find('$')[0],
        find('*').try_into().unwrap(),
    );
    let start = State::new(
        find('@')[0],
        &Vec::from_iter(size.cells().filter_map(guard)),
    );
    let mut heist = Heist {
        layout: Rc::new(layout),
        states: vec![start],
        par: 0,
        level: Level::Easy,
        stage: None,
    };
    heist.par = heist.best_moves().map_or(0, |moves| moves.len() as u32);
    heist
}

fn after(mut heist: Heist, keys: &str) -> Heist {
    for key in keys.chars() {
        heist.apply(&Move::of_letter(key).unwrap()).unwrap();
    }
    heist
}

fn guards(heist: &Heist) -> Vec<(u16, u16)> {
    heist
        .state()
        .standing()
        .map(|(_, guard)| guard.at.into())
        .collect()
}

#[test]
fn a_patroller_turns_back_at_a_wall_and_at_the_chest() {
    let start = heist(&["#.>.$", "@**.."]);
    let places =
        ["", ".", "..", "...", "...."].map(|keys| guards(&after(start.clone(), keys))[0].0);
    assert_eq!(places, [2, 3, 2, 1, 2]);
}

#[test]
fn a_hound_chases_within_five_steps_and_goes_where_it_was_showing() {
    let start = heist(&["@.....H", "**#####", "$######"]);
    assert_eq!(guards(&after(start.clone(), ".")), [(6, 0)]);
    assert_eq!(guards(&after(start.clone(), "R")), [(6, 0)]);
    assert_eq!(guards(&after(start, "RL")), [(5, 0)]);
}

#[test]
fn a_ram_rushes_to_the_end_of_its_line_and_catches_whoever_it_passes() {
    let start = heist(&["R...@.#", "**.$..."]);
    assert_eq!(guards(&after(start.clone(), "D")), [(5, 0)]);
    for keys in [".", "L", "R"] {
        assert_eq!(after(start.clone(), keys).outcome(), Some(Outcome::Lost));
    }
    assert_eq!(guards(&after(heist(&["R.#.@", "**.$."]), ".")), [(0, 0)]);
}

#[test]
fn stepping_onto_a_guard_is_a_capture_that_can_be_undone() {
    let start = heist(&["@>..", "**.$"]);
    let mut caught = after(start.clone(), "R");
    assert_eq!(
        (caught.outcome(), caught.is_over()),
        (Some(Outcome::Lost), false)
    );
    assert_eq!(caught.apply(&Move::Wait), Err(Refusal::GameOver));
    caught.apply(&Move::Undo).unwrap();
    assert_eq!(caught, start);
}

#[test]
fn guards_that_meet_swap_or_run_into_each_other_are_knocked_out() {
    for (row, keys) in [
        (">.<#@", "."),
        ("><.#@", "."),
        ("R.<.@", "D"),
        ("R.@.R", "D"),
    ] {
        assert_eq!(
            guards(&after(heist(&[row, "##.#.", "#**.$"]), keys)),
            [],
            "{row}"
        );
    }
    assert_eq!(
        guards(&after(heist(&[">>.#@", "###**", "####$"]), ".")),
        [(1, 0), (2, 0)]
    );
}

#[test]
fn stars_are_for_the_chest_the_gems_and_par() {
    let start = heist(&["@**$", "...."]);
    let stars = ["DRRRU", ".RRR", "RRR"].map(|keys| after(start.clone(), keys).stars());
    assert_eq!(stars, [Some(1), Some(2), Some(3)]);
}

#[test]
fn a_hint_gives_the_best_move_or_says_how_far_back_the_heist_was_lost() {
    let start = heist(&[
        "....@**$", "####.###", "####.###", "####.###", "####.###", "####.###", "####H###",
    ]);
    let hint = |keys| after(start.clone(), keys).hint();
    assert_eq!(hint("").cell, Some(Pos::new(5, 0)));
    assert!(
        hint("")
            .sentence
            .text(Lang::English)
            .contains("go right. Three stars are")
    );
    assert!(
        hint("L")
            .sentence
            .text(Lang::English)
            .contains("in 4 more, 5 in all")
    );

    let trapped = after(
        heist(&["....@**$", "####.###", "####.###", "####H###"]),
        "LLL",
    )
    .hint();
    assert_eq!(trapped.cell, None);
    assert!(
        trapped
            .sentence
            .text(Lang::English)
            .contains("Undo 2 moves"),
        "{trapped:?}"
    );
}

/// The solver's answer wins three stars by the real rules, and the guards force a detour.
fn assert_sound(mut heist: Heist) {
    assert!(heist.par >= unguarded_walk(&heist.layout, heist.state()).unwrap() + LEAST_DETOUR);
    for action in heist.best_moves().unwrap() {
        heist.apply(&action).unwrap();
    }
    assert_eq!((heist.stars(), heist.moves()), (Some(3), heist.par));
}

/// Whether both gems and the chest can be had with no guard knocked out.
fn can_spare_the_guards(heist: &Heist) -> bool {
    let (mut seen, mut next) = (vec![*heist.state()], 0);
    while let Some(&state) = seen.get(next) {
        next += 1;
        for to in Move::TURNS
            .map(|action| action.target(state.player))
            .into_iter()
            .filter(|&to| heist.layout.open.has(to))
        {
            let after = heist.layout.turn(&state).play(to);
            if to == heist.layout.chest && state.gems() == 2 {
                return true;
            }
            let is_calm =
                after.captor.is_none() && after.standing().count() == state.standing().count();
            if to != heist.layout.chest && is_calm && !seen.contains(&after) {
                seen.push(after);
            }
        }
    }
    false
}

#[test]
fn every_stage_is_sound_and_brings_in_its_guard_where_its_line_says() {
    let all: Vec<Heist> = (1..=stages::COUNT)
        .map(|stage| stages::deal(stage).unwrap())
        .collect();
    let first_with = |role| {
        all.iter().position(|heist| {
            heist
                .state()
                .standing()
                .any(|(_, guard)| guard.role == role)
        })
    };
    assert_eq!(
        Role::ALL.map(first_with),
        [1, stages::FIRST_HOUND, stages::FIRST_RAM].map(|stage| Some(stage as usize - 1))
    );
    for (heist, stage) in all.iter().zip(1..stages::FIRST_MIXED) {
        assert_eq!(
            can_spare_the_guards(heist),
            stage < stages::FIRST_KNOCK_OUT,
            "stage {stage}"
        );
    }
    assert!(all[1].best_moves().unwrap().contains(&Move::Wait));
    for heist in all {
        assert_sound(heist);
    }
}

#[test]
fn hundreds_of_seeds_are_sound() {
    for (&level, count) in Level::ALL.iter().zip([150, 100, 30]) {
        for seed in 0..count {
            assert_sound(generate(level, Seed(seed)));
        }
    }
}

/// Par by the rules as a player would write them down, with none of the game's own turn or search.
fn plain_par(heist: &Heist, longest: u32) -> Option<u32> {
    let (open, chest) = (&heist.layout.open, heist.layout.chest);
    let is_floor = |cell: Pos| open.has(cell) && cell != chest;
    let path_of = |role: usize, at: Pos, facing: Dir, player: Pos| -> (Vec<Pos>, Dir) {
        let line = |dir: Dir| {
            Vec::from_iter(
                std::iter::successors(Some(at.step(dir)), |cell| Some(cell.step(dir)))
                    .take_while(|&cell| is_floor(cell)),
            )
        };
        let mut near = BTreeMap::from([(player, 0)]);
        for steps in 1..=5 {
            for cell in Vec::from_iter(
                near.keys()
                    .flat_map(|cell| cell.sides())
                    .filter(|&cell| is_floor(cell)),
            ) {
                near.entry(cell).or_insert(steps);
            }
        }
        let onward = if is_floor(at.step(facing)) {
            facing
        } else {
            facing.opposite()
        };
        match Role::ALL[role] {
            Role::Patroller => (line(onward).into_iter().take(1).collect(), onward),
            Role::Hound => (
                Vec::from_iter(near.get(&at).and_then(|steps| {
                    at.sides()
                        .into_iter()
                        .find(|cell| near.get(cell) == Some(&(steps - 1)))
                })),
                facing,
            ),
            Role::Ram => (
                Dir::ALL
                    .map(line)
                    .into_iter()
                    .find(|line| line.contains(&player))
                    .unwrap_or_default(),
                facing,
            ),
        }
    };
    let guards = Vec::from_iter(
        heist
            .state()
            .standing()
            .map(|(_, guard)| (guard.role as usize, guard.at, guard.facing)),
    );
    let mut positions = BTreeSet::from([(heist.focus(), heist.layout.gems.to_vec(), guards)]);
    for moves in 1..=longest {
        for (player, gems, guards) in std::mem::take(&mut positions) {
            let paths = Vec::from_iter(
                guards
                    .iter()
                    .map(|&(role, at, facing)| path_of(role, at, facing, player)),
            );
            let end = |index: usize| paths[index].0.last().copied().unwrap_or(guards[index].1);
            let hits = |a: usize, b: usize| {
                paths[a].0.contains(&end(b))
                    || paths[a].0.contains(&guards[b].1) && paths[b].0.contains(&guards[a].1)
            };
            let stands =
                |&a: &usize| (0..guards.len()).all(|b| a == b || !hits(a, b) && !hits(b, a));
            let left = Vec::from_iter(
                (0..guards.len())
                    .filter(stands)
                    .map(|index| (guards[index].0, end(index), paths[index].1)),
            );
            for to in player.sides().into_iter().chain([player]) {
                if to == chest && gems.is_empty() {
                    return Some(moves);
                }
                if is_floor(to)
                    && guards.iter().all(|guard| guard.1 != to)
                    && paths.iter().all(|path| !path.0.contains(&to))
                {
                    positions.insert((
                        to,
                        gems.iter().copied().filter(|&gem| gem != to).collect(),
                        left.clone(),
                    ));
                }
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_separate_search_agrees_on_par(roles in prop::collection::vec(select(&Role::ALL[..]), 1..=3), first: u32) {
        let heist = (u64::from(first)..).find_map(|seed| attempt(Size::new(5, 6), &roles, Level::Easy, Seed(seed))).unwrap();
        prop_assert_eq!(plain_par(&heist, heist.par), Some(heist.par));
    }

    #[test]
    fn any_play_survives_a_save(stage in 1..=24u32, seed: u64) {
        let (mut heist, mut rng) = (stages::deal(stage).unwrap(), Rng::new(Seed(seed)));
        for _ in 0..30 {
            let _ = heist.apply(&rng.pick(&Move::TURNS).filter(|_| rng.below(5) > 0).unwrap_or(Move::Undo));
        }
        prop_assert_eq!(Snapshot::of(&heist).restore(), Ok(heist));
    }
}

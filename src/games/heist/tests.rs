use proptest::prelude::*;
use proptest::sample::select;

use super::check::Verdict;
use super::generate::{LEAST_DETOUR, generate};
use super::room::Room;
use super::solve::unguarded_walk;
use super::{Heist, Move, stages};
use crate::engine::game::{Describe, Outcome, Refusal, Rules, Sharing, Snapshot};
use crate::games::hunt::Level;
use crate::grid::{Dir, Pos, Rng, Seed};
use crate::testing::seeded;
use crate::text::{Keyword, Lang};

/// It need not be winnable.
fn heist(rows: &[&str]) -> Heist {
    let (layout, start) = Room::written(&rows.join("/")).opening().unwrap();
    let mut heist = Heist::new(layout, start, None, Level::Easy);
    heist.par = heist.best_moves().map(|moves| moves.len() as u32);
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
    assert!(
        heist.par.unwrap() >= unguarded_walk(&heist.layout, heist.state()).unwrap() + LEAST_DETOUR
    );
    for action in heist.best_moves().unwrap() {
        heist.apply(&action).unwrap();
    }
    assert_eq!(
        (heist.stars(), heist.moves()),
        (Some(3), heist.par.unwrap())
    );
}

#[test]
fn hundreds_of_seeds_are_sound() {
    for (&level, count) in Level::ALL.iter().zip([150, 100, 30]) {
        for seed in 0..count {
            assert_sound(generate(level, Seed(seed), false));
            if seed < 8 && level != Level::Easy {
                assert_sound(generate(level, Seed(seed), true));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]


    #[test]
    fn any_play_survives_a_save(stage in select(vec![3, 12, 24, 59, 71, 74, 82, 84]), seed: u64) {
        let (mut heist, mut rng) = (stages::deal(stage).unwrap(), Rng::new(Seed(seed)));
        for _ in 0..30 {
            let turn = rng.pick(&Move::TURNS).unwrap();
            let _ = heist.apply(&if rng.below(5) > 0 { turn } else { Move::Undo });
        }
        prop_assert_eq!(Snapshot::of(&heist).restore(), Ok(heist));
    }
}

fn is_blocked(heist: &Heist, key: char) -> bool {
    heist.clone().apply(&Move::of_letter(key).unwrap()) == Err(Refusal::Blocked)
}

#[test]
fn a_door_is_a_wall_to_everyone_until_the_key_is_taken() {
    let start = heist(&["k@D.R", "**$##"]);
    assert!(is_blocked(&start, 'R'));
    assert_eq!(after(start.clone(), "L").outcome(), None);
    assert_eq!(after(start, "L.").outcome(), Some(Outcome::Lost));
}

#[test]
fn a_gate_is_open_while_a_plate_is_held_and_never_shuts_on_anyone() {
    let start = heist(&["@G**$", "o####", "_####", ".####"]);
    assert!(is_blocked(&start, 'R'));
    assert!(!is_blocked(&after(start, "DU"), 'R'));
    let in_gate = after(heist(&["@_G**$"]), "RR.R");
    assert!(is_blocked(&in_gate, 'L'));
}

#[test]
fn a_crate_is_pushed_only_on_to_a_free_cell_that_is_not_red() {
    assert_eq!(
        after(heist(&["@o..", "**$#"]), "RR").state().crates[0],
        Some(Pos::new(3, 0))
    );
    for row in ["@o##", "@oo.", "@o<.", "@o.<"] {
        assert!(is_blocked(&heist(&[row, "**$#"]), 'R'), "{row}");
    }
}

#[test]
fn a_crate_hides_the_player_from_a_ram_and_is_shoved_one_cell_by_its_rush() {
    assert_eq!(guards(&after(heist(&["R.o@", "**$."]), ".")), [(0, 0)]);
    let shoved = after(heist(&["R.@o..", "**.$##"]), "D");
    assert_eq!(
        (guards(&shoved), shoved.state().crates[0]),
        (vec![(3, 0)], Some(Pos::new(4, 0)))
    );
    assert_eq!(guards(&after(heist(&["R.@o#", "**.$#"]), "D")), [(2, 0)]);
}

#[test]
fn the_check_of_a_room_names_its_idle_pieces_or_why_it_cannot_be_won() {
    let verdicts = ["@**$/####/.H.o", "@*$*", "@**D$"].map(|rows| Room::written(rows).check());
    assert_eq!(
        verdicts,
        [
            Verdict::Winnable { par: 3 },
            Verdict::ChestOnly,
            Verdict::Impossible
        ]
    );
    assert_eq!(
        Room::written("@**$/####/.H.o").idle_pieces(3),
        [Pos::new(1, 2), Pos::new(3, 2)]
    );
}

#[test]
fn an_open_room_with_three_crates_is_proved() {
    let room =
        Room::written("@......*/......../..o...../....o.../......../...o..../......../*......$");
    assert_eq!(room.check(), Verdict::Winnable { par: 28 });
}

#[test]
fn a_room_that_is_too_large_to_solve_is_played_and_shared_once_it_is_won() {
    let mut heist = Heist {
        par: None,
        ..Room::written("@**$").deal(Level::Easy).unwrap()
    };
    assert!(matches!(heist.sharing(), Sharing::NotYet(_)));
    for _ in 0..3 {
        heist.apply(&Move::Step(Dir::Right)).unwrap();
    }
    assert_eq!((heist.stars(), heist.sharing()), (Some(3), Sharing::Same));
    // The chest is behind a gate with no plate, which only a search of every state could show.
    let room =
        Room::written("@......*/......../..o...../....o.../.....o../...o..../.......#/*.....G$");
    assert_eq!(room.check(), Verdict::TooLarge);
    assert_eq!(room.deal(Level::Easy).unwrap().par, None);
}

#[test]
fn copies_of_a_heist_share_its_history() {
    let mut heist = Room::written("@**$").deal(Level::Easy).unwrap();
    for _ in 0..100_000 {
        heist.apply(&Move::Wait).unwrap();
    }
    let copy = heist.clone();
    assert!(std::ptr::eq(copy.state_after(1), heist.state_after(1)));
}

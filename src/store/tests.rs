use proptest::prelude::*;
use proptest::sample::select;

use super::migrations::StoredForm;
use super::*;
use crate::engine::AttemptId;
use crate::engine::game::{InvalidSave, Outcome};
use crate::engine::link::Allowed;
use crate::engine::session::{Attempt, Input, Session};
use crate::games::{maze, mines};
use crate::grid::{Dir, Rng, Seed};
use crate::testing::{self, dealt, mutate, seeded};

const LINKS: [&str; 10] = [
    "#/maze?w=11&h=9&level=hard&algo=prim&seed=18446744073709551615",
    "#/maze?w=15&h=15&level=natural&algo=eller&loops=1&fog=1&seed=2",
    "#/hunt?w=12&h=9&level=hard&seed=3",
    "#/hunt?w=9&h=9&level=medium&mode=turns&seed=4",
    "#/hunt?w=25&h=25&level=easy&mode=old-expedition&seed=5",
    "#/hunt?mode=expedition&seed=5",
    "#/maze?rule=keys&w=13&h=15&level=hard&fog=1&seed=5",
    "#/maze?journey=3&seed=0",
    "#/mines?w=9&h=7&mines=8&layout=opening&seed=6&start=3,3",
    "#/mines?w=9&h=7&mines=8&layout=classic&seed=7",
];

/// Makes random moves, from `start` on the session's clock.
fn play(session: &mut Session, seed: u64, moves: u64, start: u64) {
    let mut rng = Rng::new(Seed(seed));
    for step in 0..moves {
        let size = session.board().size();
        let (cell, dir) = (size.pos(rng.below(size.area())), Dir::ALL[rng.below(4)]);
        session.handle(
            [
                Input::Run(dir),
                Input::Run(dir),
                Input::Confirm,
                Input::Mark(cell),
            ][rng.below(4)],
        );
        session.advance(start + 170 * (step + 1));
    }
}

fn played(link: &str, seed: u64, moves: u64) -> Session {
    let recipe = link::recipe(link).unwrap();
    let mut session = Session::new(
        dealt(link),
        Attempt::new(AttemptId(seed), Some(recipe)),
        None,
        0,
    );
    session.set_toggles(Settings::all_toggles().collect());
    play(&mut session, seed, moves, 0);
    session
}

fn json_of(session: &Session) -> String {
    Save::of_session(Some("迷宫🎉"), 1_800_000_000_000, session, &[])
}

fn allowed(link: &str) -> (&'static str, Allowed) {
    let Some((kind, query)) = link::game_at(link) else {
        panic!("not a game")
    };
    kind.recipe(&query, Seed(0))
        .map_err(|bad| (bad.name.key, bad.allowed))
        .unwrap_err()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_loaded_game_is_the_saved_one_and_goes_on_alike(link in select(&LINKS[..]), seed: u64, moves in 0..30u64) {
        let mut original = played(link, seed, moves);
        let save = Save::read(&json_of(&original)).unwrap();
        prop_assert_eq!((&save.board, &save.attempt), (&original.board().to_board(), original.attempt()));

        let mut loaded = Session::new(save.board, save.attempt, save.log, 170 * moves);
        for session in [&mut original, &mut loaded] {
            session.set_toggles(Settings::all_toggles().collect());
session.handle(Input::Pause);
            play(session, !seed, 20, 170 * moves);
        }
        prop_assert_eq!(Save::read(&json_of(&loaded)), Save::read(&json_of(&original)));
        // Equal positions may still differ in their cursors and timers.
        prop_assert_eq!(to_json(&loaded.board().snapshot()), to_json(&original.board().snapshot()));
    }
}

#[test]
fn mutated_saves_are_refused_or_play() {
    let saves = LINKS.map(|link| json_of(&played(link, 1, 6)));
    let mut accepted = 0;
    for (seed, json) in (0..6000).zip(saves.iter().cycle()) {
        if let Ok(save) = Save::read(&String::from_utf8_lossy(&mutate(json.as_bytes(), seed))) {
            accepted += 1;
            let mut session = Session::new(save.board, save.attempt, save.log, 0);
            play(&mut session, seed, 8, 0);
            let mut board = Save::read(&json_of(&session)).unwrap().board;
            board.restart();
            assert_eq!(
                restore(&board.snapshot(), session.attempt().recipe.as_ref()),
                Ok(board)
            );
        }
    }
    assert!(accepted >= 50, "{accepted}");
}

#[test]
fn links_read_back_and_mutated_ones_are_refused_or_deal() {
    for link in LINKS {
        assert_eq!(link::recipe(link).unwrap().address(), link);
    }
    let mut accepted = 0;
    for (seed, link) in (0..2000).zip(LINKS.iter().cycle()) {
        if let Some(recipe) = link::recipe(&String::from_utf8_lossy(&mutate(link.as_bytes(), seed)))
        {
            assert_eq!(link::recipe(&recipe.address()).as_ref(), Some(&recipe));
            accepted += 1;
            assert_eq!(dealt(&recipe.address()).kind(), recipe.kind());
        }
    }
    assert!(accepted >= 50, "{accepted}");
}

#[test]
fn missing_values_are_fixed_and_even_sides_round_up() {
    let whole = |link| link::recipe(link).unwrap().address();
    assert_eq!(
        whole("https://example.org/a/#/maze?seed=1&w=10"),
        "#/maze?w=11&h=51&level=medium&algo=backtracker&seed=1"
    );
    assert_eq!(
        whole("#/hunt?seed=1&from=chat"),
        "#/hunt?w=25&h=25&level=easy&seed=1"
    );
    assert_eq!(
        whole("#/mines?seed=1&start=2%2C3"),
        "#/mines?w=9&h=9&mines=10&layout=noguess&seed=1&start=2,3"
    );
}

#[test]
fn bad_values_name_their_range() {
    for (layout, most) in [("classic", 24), ("opening", 16), ("noguess", 16)] {
        for mines in ["0", "-1", "25", "99", ""] {
            assert_eq!(
                allowed(&format!("mines?w=5&h=5&layout={layout}&mines={mines}")),
                ("mines", Allowed::Numbers(1..=most))
            );
        }
    }
    assert_eq!(
        allowed("mines?w=3&h=3&mines=1"),
        ("mines", Allowed::Explained(mines::text::NO_ROOM))
    );
    assert_eq!(allowed("maze?h=1026"), ("h", Allowed::Numbers(5..=1025)));
    assert_eq!(
        allowed("hunt?seed=18446744073709551616"),
        ("seed", Allowed::Numbers(0..=u64::MAX))
    );
    assert_eq!(
        allowed("hunt?level=natural"),
        ("level", Allowed::Words(&["easy", "medium", "hard"]))
    );
    assert!(matches!(
        allowed("mines?start=9,0"),
        ("start", Allowed::Cells(_))
    ));
}

#[test]
fn unreadable_saves_say_why() {
    let json = json_of(&played(LINKS[0], 1, 0));
    assert_eq!(
        Save::read(&json[..json.len() - 9]),
        Err(Unreadable::Damaged)
    );
    assert_eq!(
        Save::read(r#"{"format":"mines-and-mazes","version":2,"board":7}"#),
        Err(Unreadable::Newer { version: 2 })
    );
    assert_eq!(
        Save::read(&json.replace("[0,1]", "[99,1]")),
        Err(Unreadable::Invalid(InvalidSave::Misplaced))
    );
}

/// Finished games of one category, oldest first, each as whether it was won, its time and whether it was assisted.
fn finished(games: &[(bool, u32, bool)]) -> Vec<Record> {
    let record = |(&(won, elapsed_ms, assisted), id): (&(bool, u32, bool), u64)| {
        let mut game = testing::mines("*.");
        game.open((u16::from(won), 0).into());
        Record::of(
            &Attempt {
                elapsed_ms,
                assisted,
                actions: 1,
                ..Attempt::new(AttemptId(id), None)
            },
            &game,
            id,
        )
    };
    games.iter().zip(1..).filter_map(record).collect()
}

#[test]
fn records_count_streaks_and_give_no_best_to_assisted_games() {
    let records = finished(&[
        (true, 9000, false),
        (true, 1000, true),
        (true, 4000, false),
        (false, 10, false),
        (true, 5000, false),
    ]);
    let records: Vec<&Record> = records.iter().collect();
    let Summary {
        played,
        won,
        streak,
        longest_streak,
        best_speed,
        ..
    } = Summary::of(&records);
    assert_eq!(
        (played, won, streak, longest_streak, best_speed),
        (5, 4, 1, 1, Some(25))
    );
    let best: Vec<u32> = Performance::best(&records, 2)
        .iter()
        .map(|(best, _)| best.amount())
        .collect();
    assert_eq!(best, [4000, 5000]);
}

#[test]
fn an_average_is_of_the_latest_and_needs_enough_of_them() {
    let times = [9000, 1000, 2000, 6000].map(|ms| Performance::Time { ms });
    assert_eq!(
        Performance::mean_of_last(&times, 3),
        Some(Performance::Time { ms: 3000 })
    );
    assert_eq!(Performance::mean_of_last(&times, 5), None);
}

#[test]
fn an_assisted_replay_does_not_erase_an_honest_score() {
    let scored = |score, assisted| Facts {
        score: Some(score),
        assisted,
        outcome: Some(Outcome::Lost),
        ..Facts::default()
    };
    assert!(!scored(1500, true).supersedes(&scored(1200, false)));
    assert!(scored(1500, true).supersedes(&scored(1200, true)));

    let won = |score| Facts {
        outcome: Some(Outcome::Won),
        ..scored(score, false)
    };
    assert!(won(1500).supersedes(&won(1200)));
    assert!(!won(1200).supersedes(&won(1200)));
    let helped = |facts| Facts {
        assisted: true,
        ..facts
    };
    assert!(won(3).supersedes(&helped(won(3))));
    assert!(!won(1).supersedes(&helped(won(3))));

    let timed = |elapsed_ms| Facts {
        elapsed_ms,
        score: None,
        ..won(0)
    };
    assert!(timed(9000).supersedes(&timed(20_000)));
    assert!(!timed(20_000).supersedes(&timed(9000)));
    assert!(timed(20_000).supersedes(&helped(timed(9000))));
}

#[test]
fn a_link_opens_from_the_middle_of_a_sentence_and_through_any_escape() {
    let link = "#/maze?w=11&h=9&level=hard&algo=prim&seed=7";
    let texts = [
        format!("https://example.org/{link}."),
        format!("Try this: https://example.org/{link} and tell me!"),
        format!("(https://example.org/{link})"),
        format!("看看 https://example.org/{link}。好玩"),
        format!("Maze · Hard\nYou're out! 0:41.20\nhttps://example.org/{link}\n"),
        link.replace("hard", "h%61rd")
            .replace("w=11", "%77=%EF%BC%91%EF%BC%91"),
    ];
    for text in texts {
        let found = link::find_in(text.as_bytes()).and_then(link::recipe);
        assert_eq!(
            found.map(|recipe| recipe.address()).as_deref(),
            Some(link),
            "{text}"
        );
    }
}

#[test]
fn a_save_from_a_file_keeps_to_the_limits() {
    let json = json_of(&played(LINKS[0], 1, 0));
    let named = |length| Save::read_from_file(&json.replace("迷宫🎉", &"名".repeat(length))).err();
    assert_eq!(named(LONGEST_NAME), None);
    assert_eq!(
        named(LONGEST_NAME + 1),
        Some(Unreadable::Refused(text::LONG_NAME))
    );

    let mut save: serde_json::Value = serde_json::from_str(&json).unwrap();
    let exits = save.pointer_mut("/board/maze/exits").unwrap();
    *exits = vec![exits[0].clone(); 1001].into();
    assert_eq!(
        Save::read_from_file(&save.to_string()).err(),
        Some(Unreadable::Refused(maze::text::TOO_MANY_EXITS))
    );
}

#[test]
fn an_older_document_goes_through_each_later_step_in_order() {
    let form = StoredForm {
        steps: &[
            |json| Some(json.replace("one", "two")),
            |json| Some(json.replace("two", "three")),
        ],
    };
    let read = |version: u32, word: &str| {
        form.read::<serde_json::Value>(&format!(r#"{{"version":{version},"word":"{word}"}}"#))
            .map(|it| it["word"].clone())
    };
    assert_eq!(read(1, "one"), Ok("three".into()));
    assert_eq!(read(2, "one"), Ok("one".into()));
    assert_eq!(read(3, "two"), Ok("two".into()));
    assert_eq!(read(4, "two"), Err(Unreadable::Newer { version: 4 }));
}

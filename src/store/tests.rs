use proptest::prelude::*;
use proptest::sample::select;

use super::link::{Allowed, Page};
use super::*;
use crate::games::{Board, Flaw, Keyword, Kind};
use crate::grid::{Dice, Dir, Seed};
use crate::play::{Attempt, Intent, Session};
use crate::testing::{board, mutate, seeded};

const LINKS: [&str; 7] = [
    "#/maze?w=11&h=9&level=hard&algo=prim&seed=18446744073709551615",
    "#/maze?w=15&h=15&level=natural&algo=eller&loops=1&fog=1&seed=2",
    "#/hunt?w=12&h=9&level=hard&seed=3",
    "#/hunt?w=9&h=9&level=medium&mode=turns&seed=4",
    "#/hunt?w=25&h=25&level=easy&mode=expedition&seed=5",
    "#/mines?w=9&h=7&mines=8&layout=opening&seed=6&start=3,3",
    "#/mines?w=9&h=7&mines=8&layout=classic&seed=7",
];

/// Makes random moves, from `start` on the session's clock.
fn play(session: &mut Session, seed: u64, moves: u64, start: u64) {
    let mut dice = Dice::new(Seed(seed));
    for step in 0..moves {
        let size = session.board().game().size();
        let (cell, dir) = (size.pos(dice.below(size.area())), Dir::ALL[dice.below(4)]);
        session.act(
            [Intent::Run(dir), Intent::Run(dir), Intent::Confirm, Intent::Mark { cell, questions: true }]
                [dice.below(4)],
        );
        session.advance(start + 170 * (step + 1));
    }
}

fn played(link: &str, seed: u64, moves: u64) -> Session {
    let recipe = link::recipe(link).unwrap();
    let mut session = Session::new(recipe.deal().unwrap(), Attempt::new(Seed(seed), Some(recipe)), 0);
    play(&mut session, seed, moves, 0);
    session
}

fn json_of(session: &Session) -> String {
    Save::write(Some("迷宫🎉"), 1_800_000_000_000, session.attempt(), session.board())
}

fn allowed(link: &str) -> (&'static str, Allowed) {
    let Some((Page::Game(kind), query)) = Page::parse(link) else { panic!("not a game") };
    query.recipe(kind, Seed(0)).map_err(|bad| (bad.name, bad.allowed)).unwrap_err()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_loaded_game_is_the_saved_one_and_goes_on_alike(link in select(&LINKS[..]), seed: u64, moves in 0..30u64) {
        let mut original = played(link, seed, moves);
        let save = Save::read(&json_of(&original)).unwrap();
        prop_assert_eq!((&save.board, &save.attempt), (original.board(), original.attempt()));

        let mut loaded = Session::new(save.board, save.attempt, 170 * moves);
        for session in [&mut original, &mut loaded] {
            session.act(Intent::Pause);
            play(session, !seed, 20, 170 * moves);
        }
        prop_assert_eq!(json_of(&loaded), json_of(&original));
    }
}

#[test]
fn mutated_saves_are_refused_or_play() {
    let saves = LINKS.map(|link| json_of(&played(link, 1, 6)));
    for (seed, json) in (0..6000).zip(saves.iter().cycle()) {
        if let Ok(save) = Save::read(&String::from_utf8_lossy(&mutate(json.as_bytes(), seed))) {
            let mut session = Session::new(save.board, save.attempt, 0);
            play(&mut session, seed, 8, 0);
            let mut board = Save::read(&json_of(&session)).unwrap().board;
            board.restart();
            assert_eq!(Board::restore(board.snapshot()), Ok(board));
        }
    }
}

#[test]
fn links_read_back_and_mutated_ones_are_refused_or_deal() {
    for link in LINKS {
        assert_eq!(link::to(&link::recipe(link).unwrap()), link);
    }
    for (seed, link) in (0..2000).zip(LINKS.iter().cycle()) {
        if let Some(recipe) = link::recipe(&String::from_utf8_lossy(&mutate(link.as_bytes(), seed))) {
            assert_eq!(link::recipe(&link::to(&recipe)), Some(recipe));
            assert_eq!(recipe.deal().unwrap().kind(), recipe.kind());
        }
    }
}

#[test]
fn missing_values_are_fixed_and_even_sides_round_up() {
    let whole = |link| link::to(&link::recipe(link).unwrap());
    assert_eq!(
        whole("https://example.org/a/#/maze?seed=1&w=10"),
        "#/maze?w=11&h=51&level=medium&algo=backtracker&seed=1"
    );
    assert_eq!(whole("#/hunt?seed=1&from=chat"), "#/hunt?w=25&h=25&level=easy&seed=1");
    assert_eq!(whole("#/mines?seed=1&start=2%2C3"), "#/mines?w=9&h=9&mines=10&layout=noguess&seed=1&start=2,3");
}

#[test]
fn bad_values_name_their_range() {
    for (layout, most) in [("classic", 24), ("opening", 16), ("noguess", 16)] {
        for mines in ["0", "-1", "25", "99", ""] {
            assert_eq!(
                allowed(&format!("mines?w=5&h=5&layout={layout}&mines={mines}")),
                ("mines", Allowed::Numbers(1, most))
            );
        }
    }
    assert_eq!(allowed("mines?w=3&h=3&mines=1"), ("mines", Allowed::Nothing));
    assert_eq!(allowed("maze?h=1026"), ("h", Allowed::Numbers(5, 1025)));
    assert_eq!(allowed("hunt?seed=18446744073709551616"), ("seed", Allowed::Numbers(0, u64::MAX)));
    assert_eq!(allowed("hunt?level=natural"), ("level", Allowed::Words(&["easy", "medium", "hard"])));
    assert!(matches!(allowed("mines?start=9,0"), ("start", Allowed::Cells(_))));
}

#[test]
fn unreadable_saves_say_why() {
    let json = json_of(&played(LINKS[0], 1, 0));
    assert_eq!(Save::read(&json[..json.len() - 9]), Err(Unreadable::Damaged));
    assert_eq!(Save::read(r#"{"format":"mines-and-mazes","version":2,"board":7}"#), Err(Unreadable::Newer(2)));
    assert_eq!(Save::read(&json.replace("[0,1]", "[99,1]")), Err(Unreadable::Illegal(Flaw::Misplaced)));
}

#[test]
fn the_day_before_crosses_months_years_and_leap_days() {
    let dates = [20_260_101, 20_260_301, 20_280_301, 21_000_301, 20_260_501, 20_260_801, 20_261_225];
    assert_eq!(
        dates.map(daily::day_before),
        [20_251_231, 20_260_228, 20_280_229, 21_000_228, 20_260_430, 20_260_731, 20_261_224]
    );
}

/// A finished Minesweeper game.
fn entry(id: u64, won: bool, elapsed_ms: u32, assisted: bool, daily: Option<u32>) -> Entry {
    let Board::Mines(mut game) = board("*.") else { unreachable!() };
    game.open((u16::from(won), 0).into());
    Entry::new(
        &Attempt { elapsed_ms, assisted, daily, actions: 1, ..Attempt::new(Seed(id), None) },
        &Board::Mines(game),
        id,
    )
}

#[test]
fn records_count_streaks_and_give_no_best_to_assisted_games() {
    let (shelf, mut records) = (Shelf(Box::new(Memory::default())), Records::default());
    let games = [(true, 9000, false), (true, 1000, true), (true, 4000, false), (false, 10, false), (true, 5000, false)];
    for ((won, elapsed_ms, assisted), day) in games.into_iter().zip(1..) {
        records.note(&shelf, entry(day.into(), won, elapsed_ms, assisted, Some(20_260_100 + day))).unwrap();
    }
    let records = Records::load(&shelf);
    let Summary { played, won, streak, longest_streak, best_ms, best_speed, .. } =
        Summary::of(&records.of_game(Kind::Mines));
    assert_eq!((played, won, streak, longest_streak, best_ms, best_speed), (5, 4, 1, 1, Some(4000), Some(25)));
    assert_eq!([3, 4, 5, 6, 7].map(|day| records.daily_streak(Kind::Mines, 20_260_100 + day)), [3, 3, 1, 1, 0]);
}

#[test]
fn an_assisted_replay_does_not_erase_an_honest_score() {
    let scored = |score, assisted| {
        let mut entry = entry(1, false, 1, assisted, None);
        entry.score = Some(score);
        entry
    };
    assert!(!scored(1500, true).supersedes(&scored(1200, false)) && scored(1500, true).supersedes(&scored(1200, true)));
}

#[test]
fn merging_a_backup_loses_nothing_and_twice_adds_nothing() {
    let [ours, theirs] = [1, 2].map(|seed| {
        let shelf = Shelf(Box::new(Memory::default()));
        shelf.set(&Key::Autosave(Kind::Maze), &json_of(&played(LINKS[0], seed, 5))).unwrap();
        shelf.set(&Key::Slot(Seed(7)), &format!("damaged {seed}")).unwrap();
        shelf.set(&Key::Setting("theme".into()), Theme::WORDS[seed as usize]).unwrap();
        Records::default().note(&shelf, entry(seed, true, 1, false, None)).unwrap();
        shelf
    });
    theirs.set(&Key::Setting("sound".into()), "1").unwrap();
    for _ in 0..2 {
        Backup::read(&Backup::write(&theirs)).unwrap().merge_into(&ours).unwrap();
        let settings = Settings::load(&ours);
        assert_eq!((ours.slots().len(), Records::load(&ours).of_game(Kind::Mines).len()), (4, 2));
        assert_eq!((settings.choice(), settings.is_on(Toggle::Sound)), (Theme::Light, true));
    }
}

//! What the app says has happened is what has happened, and no try is dropped on the way.

use super::tab::DESKTOP;
use super::*;
use crate::engine::game::Rules;
use crate::engine::session::Input;
use crate::games::mines::Mines;
use crate::jobs::Program;
use crate::store::link;

#[test]
fn replacing_a_game_says_how() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(2);
    let save = tab.save("Early");
    for (action, message) in [
        (Action::Restart, "Board restarted."),
        (Action::Load(save), "Loaded."),
        (Action::NewGame, "New game started."),
    ] {
        tab.pace(4);
        tab.act(action);
        assert!(tab.message().starts_with(message), "{}", tab.message());
    }
}

#[test]
fn playing_on_from_the_save_of_a_won_game_is_kept() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(2);
    let save = tab.save("Early");
    tab.escape(1000);
    tab.act(Action::Load(save));
    tab.pace(6);
    tab.act(Action::NewGame);
    tab.wait(2000);
    assert_eq!(moves_of(&tab.recent()), [8]);
}

#[test]
fn the_latest_try_is_always_kept_with_the_furthest_two() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    for steps in [52, 45, 6, 10, 2] {
        tab.pace(steps);
        tab.act(Action::Restart);
        assert_eq!(tab.recent()[0].1, steps);
    }
    assert_eq!(moves_of(&tab.recent()), [2, 45, 52]);
}

#[test]
fn a_second_try_is_called_that() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(2);
    tab.act(Action::Restart);
    tab.escape(1000);
    assert!(tab.news().starts_with("You've played this board before"));
}

#[test]
fn the_same_walls_with_other_ends_are_another_board() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for file in ["#####\n#S E#\n#####", "#####\n#E S#\n#####"] {
        tab.accept(file.as_bytes());
        tab.escape(1000);
        assert!(!tab.is_assisted());
    }
    assert_eq!(tab.app.library.history().records.groups().len(), 2);
    let [one, other] = ["sjjc", "cjjs"]
        .map(|room| crate::testing::dealt(&format!("#/hunt?mode=heist&room={room}")).fingerprint());
    assert_ne!(one, other);
}

#[test]
fn a_chord_on_a_wrong_flag_is_blamed_on_the_flag() {
    let mut tab = Tab::open(
        &Disk::default(),
        "#/mines?w=9&h=9&mines=10&layout=opening&seed=1&start=4,4",
    );
    let game = tab
        .app
        .session()
        .unwrap()
        .board()
        .downcast::<Mines>()
        .unwrap()
        .clone();
    let is_safe = |cell| !game.open_cells().has(cell) && !game.field().unwrap().mines().has(cell);
    let mut ones = game
        .open_cells()
        .iter()
        .filter(|&at| game.position().numbers[at] == Some(1));
    let (one, flag) = ones
        .find_map(|at| Some((at, game.size().around(at).find(|&near| is_safe(near))?)))
        .unwrap();
    tab.act(Action::Play(Input::Mark(flag)));
    tab.act(Action::Play(Input::Choose(one)));
    assert!(tab.game_view().status.starts_with("The flag on"));
    assert_eq!(
        tab.app
            .session()
            .unwrap()
            .play()
            .extras(tab.app.session().unwrap().state())
            .spotlight,
        Some(flag)
    );
}

#[test]
fn the_preview_of_a_backup_lists_all_that_it_holds() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.import(include_bytes!("../../../tests/fixtures/v3/backup.json"));
    let notes = tab.import_view().notes.concat();
    assert!(
        ["saves", "records", "1 room", "1 challenge"]
            .iter()
            .all(|part| notes.contains(part)),
        "{notes}"
    );
}

#[test]
fn a_reader_that_is_gone_from_the_server_leads_to_the_update() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.is_worker_late = true;
    tab.import(b"S E");
    tab.act(Action::WorkerFailed(Program::Reader, Failure::NotLoaded));
    assert!(tab.effects.contains(&Effect::LoadFailed));
    tab.act(Action::UpdateReady);
    assert!(tab.alert().unwrap().contains("new version") && tab.app.view().notices.needs_update);
}

#[test]
fn a_crash_on_a_picture_is_not_blamed_on_a_replay() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.is_worker_late = true;
    tab.import(b"\x89PNG");
    tab.act(Action::WorkerFailed(Program::Reader, Failure::Crashed));
    assert!(
        tab.import_view()
            .error
            .unwrap()
            .contains("reading the picture")
    );
}

#[test]
fn a_download_inside_another_app_says_what_to_do() {
    let mut tab = Tab::open(&Disk::default(), "#/saves");
    tab.act(Action::Device(Device {
        is_embedded: true,
        ..DESKTOP
    }));
    tab.backup();
    assert!(tab.message().contains("in your browser"));
}

#[test]
fn a_link_keeps_the_words_that_a_player_wrote() {
    for (address, values) in [
        ("#/worksheet?age=5&for=Jos%C3%A9", "age=5&for=Jos%C3%A9"),
        ("#/worksheet?title=Class%203", "title=Class+3"),
        ("#/maze?seed=7%E5%BF%AB", "seed=7"),
    ] {
        assert_eq!(link::split(address).1.to_string(), values);
    }
}

#[test]
fn a_link_is_sent_ending_in_a_letter_or_a_digit() {
    for address in [
        "#/challenge?runs=ab_",
        "#/challenge?runs=ab-",
        "#/challenge?runs=ab",
    ] {
        let sent = link::for_sending(address);
        assert!(sent.ends_with(char::is_alphanumeric));
        assert_eq!(link::split(&sent), link::split(address));
    }
}

#[test]
fn a_drawing_with_round_posts_and_much_open_space_is_read_as_lines() {
    let open = "|           |\no   o   o   o\n".repeat(3);
    let drawing = format!("o---o---o---o\n{open}| S | G     |\no---o---o---o");
    let [round, plus] =
        [drawing.clone(), drawing.replace('o', "+")].map(|text| crate::testing::maze(&text));
    assert_eq!((&round, round.par()), (&plus, Some(6)));
}

#[test]
fn a_picture_with_a_very_long_side_is_refused() {
    let refusal = crate::files::pixels::checked_size(1, 60_000).unwrap_err();
    assert!(refusal.sentence(Lang::English).contains("1×60000"));
}

//! Challenges: their links, whole and damaged, and their tables.

use proptest::prelude::*;

use super::*;
use crate::app::view::Onward;
use crate::app::{self, Sending, Subject};
use crate::engine::scene::{CanvasSize, Ink, Point, Scene};
use crate::engine::session::{Input, Rival};
use crate::games::hunt::{Caution, Hunt};
use crate::games::mines::Mines;
use crate::games::mines::preferences::CLASSIC;
use crate::grid::{Dir, Rng};
use crate::store::challenge::{self, Challenge, KeptChallenge};
use crate::store::{Key, Setting};
use crate::testing::seeded;
use crate::tools::challenge::{Action as OnPage, ChallengeView, OpenView};
use crate::{store, tools};

const BOARDS: [&str; 4] = [
    "#/maze?w=21&h=35&seed=",
    "#/hunt?w=9&h=9&level=easy&mode=turns&seed=",
    "#/hunt?mode=heist&level=easy&seed=",
    "#/mines?w=30&h=16&mines=99&layout=opening&seed=",
];

/// Wins the game on the screen, with a wait of up to `pace` after each move.
pub fn win(tab: &mut Tab, pace: usize, rng: &mut Rng) {
    let board = tab.app.session().unwrap().board().to_board();
    let mut act = |tab: &mut Tab, input| {
        tab.act(Action::Play(input));
        tab.wait(1 + rng.below(pace) as Ms);
    };
    let by_turns = |dir: Option<Dir>| dir.map_or(Input::Confirm, Input::Step);
    if let Some(hunt) = board.downcast::<Hunt>() {
        for action in hunt.solve(Caution::Lucky).unwrap() {
            act(tab, by_turns(action.dir()));
        }
    } else if let Some(heist) = board.downcast::<games::heist::Heist>() {
        for action in heist.best_moves().unwrap() {
            act(tab, by_turns(action.dir()));
        }
    } else if let Some(maze) = board.downcast::<games::maze::Maze>() {
        let mut at = board.focus();
        for next in maze.way_out().unwrap() {
            act(tab, Input::Step(at.dir_to(next).unwrap()));
            at = next;
        }
    } else {
        act(tab, Input::Choose(board.size().centre()));
        for cell in board.size().cells() {
            let game = tab
                .app
                .session()
                .unwrap()
                .board()
                .downcast::<Mines>()
                .unwrap();
            if !game.open_cells().has(cell) && !game.field().unwrap().mines().has(cell) {
                act(tab, Input::Choose(cell));
            }
        }
    }
}

pub fn send(tab: &mut Tab, name: &str) -> String {
    tab.act(Action::Page(PageAction::Challenge));
    tab.act(Action::Page(PageAction::NameChallenger(name.into())));
    tab.effects.clear();
    tab.act(Action::Page(PageAction::SendChallenge(Sending::Clipboard)));
    tab.effects
        .iter()
        .find_map(|effect| {
            if let Effect::CopyLink(address) = effect {
                Some(address.clone())
            } else {
                None
            }
        })
        .unwrap()
}

fn page(tab: &Tab) -> ChallengeView {
    tab.tool_view(tools::challenge::ChallengePage::view)
}

pub fn opened(tab: &Tab) -> Box<OpenView> {
    pick!(page(tab), ChallengeView::Open)
}

pub fn start(tab: &mut Tab) {
    tab.act(Action::on_tool(
        tools::challenge::ChallengePage::act,
        OnPage::Start,
    ));
}

pub fn read(address: &str) -> Option<(Challenge, Option<challenge::Damage>)> {
    let (path, values) = store::link::split(address);
    if path != challenge::PAGE.0 {
        return None;
    }
    Challenge::read(&values).ok()
}

pub fn first_link(ms: Ms) -> String {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.escape(ms);
    send(&mut tab, "Ann")
}

pub fn answer(link: &str, name: &str, ms: Ms) -> String {
    let mut tab = Tab::open(&Disk::default(), link);
    start(&mut tab);
    tab.escape(ms);
    send(&mut tab, name)
}

pub fn names(tab: &Tab) -> Vec<String> {
    opened(tab).table.into_iter().map(|row| row.name).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_run_of_any_game_fits_a_link_and_survives_any_cut_or_changed_character(game in 0..4usize, seed in 0..1000u64) {
        let mut rng = Rng::new(Seed(seed));
        let mut tab = Tab::open(&Disk::default(), &format!("{}{seed}", BOARDS[game]));
        win(&mut tab, 900, &mut rng);
        let link = send(&mut tab, "Ann 迷宫");
        prop_assert!(link.len() <= challenge::LONGEST);
        let (whole, damage) = read(&link).unwrap();
        prop_assert_eq!((damage, whole.entries[0].run.is_some()), (None, true));

        let mut friend = Tab::open(&Disk::default(), &link);
        prop_assert_eq!(&opened(&friend).heading, "Ann 迷宫 challenges you!");
        start(&mut friend);
        prop_assert_eq!(friend.app.session().unwrap().board().fingerprint(), tab.app.session().unwrap().board().fingerprint());
        win(&mut friend, 1, &mut rng);
        prop_assert!(!friend.is_assisted());

        for place in 0..link.len() {
            let other = ["A", "z", "7", "-", "&", "=", "%"][rng.below(7)];
            for damaged in [link[..place].to_owned(), [&link[..place], other, &link[place + 1..]].concat()] {
                match read(&damaged) {
                    Some((challenge, None)) => prop_assert_eq!(&challenge, &whole),
                    Some((challenge, Some(_))) => prop_assert_eq!(&challenge.board, &whole.board),
                    None => prop_assert!(place <= link.find("&table").unwrap() + 1),
                }
            }
        }
    }
}

#[test]
fn a_link_that_is_cut_short_opens_its_board_and_says_what_is_missing() {
    let link = first_link(5000);
    for (end, missing) in [
        (link.len() - 3, challenge::text::NO_RUN),
        (link.find("&runs").unwrap() - 3, challenge::text::NO_TABLE),
    ] {
        let mut tab = Tab::open(&Disk::default(), &link[..end]);
        assert_eq!(opened(&tab).damage, Some(missing));
        start(&mut tab);
        assert_eq!(tab.address(), MAZE);
    }
    assert!(
        Tab::open(&Disk::default(), &link[..40])
            .alert()
            .unwrap()
            .contains("cut short")
    );
}

#[test]
fn a_run_that_does_not_lead_to_its_result_is_refused_and_not_kept() {
    let changes: [fn(&mut challenge::Entry); 3] = [
        |entry| entry.finish.ms = 100,
        |entry| entry.finish.moves -= 1,
        |entry| entry.run.as_mut().unwrap().moves[1] ^= 2,
    ];
    for change in changes {
        let (mut forged, _) = read(&first_link(5000)).unwrap();
        change(&mut forged.entries[0]);
        let tab = Tab::open(&Disk::default(), &forged.address(challenge::LONGEST));
        assert_eq!(page(&tab), ChallengeView::Refused(challenge::text::ILLEGAL));
        assert!(KeptChallenge::all(tab.app.library.store()).is_empty());
    }
}

#[test]
fn a_table_gathers_the_best_eight_and_two_links_merge() {
    let first = first_link(5000);
    let last = (1..=9).fold(first.clone(), |link, player| {
        answer(&link, &player.to_string(), 5000 + 1000 * player)
    });
    let mut tab = Tab::open(&Disk::default(), &last);
    assert_eq!(names(&tab), ["Ann", "1", "2", "3", "4", "5", "6", "9"]);
    tab.visit(&answer(&first, "Zed", 1000));
    assert_eq!(names(&tab)[..3], ["Zed", "Ann", "1"]);
}

#[test]
fn a_run_that_does_not_fit_leaves_its_curve() {
    let mut tab = Tab::open(
        &Disk::default(),
        "#/mines?w=60&h=60&mines=700&layout=opening&seed=1",
    );
    win(&mut tab, 900, &mut Rng::new(Seed(1)));
    let link = send(&mut tab, "");
    assert!(link.len() <= challenge::LONGEST && !link.contains("runs="));
    let mut friend = Tab::open(&Disk::default(), &link);
    assert!(
        opened(&friend)
            .notes
            .contains(&tools::challenge::text::UNCHECKED)
    );
    start(&mut friend);
    for _ in 0..20 {
        friend.wait(20_000);
    }
    assert!((10..90).contains(&friend.game_view().race.as_ref().unwrap().theirs));
}

#[test]
fn a_board_from_a_file_travels_in_the_link() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.accept(b"#####\nS   E\n#####");
    tab.escape(1000);
    let mut friend = Tab::open(&Disk::default(), &send(&mut tab, ""));
    start(&mut friend);
    friend.escape(500);
    assert_eq!(
        friend
            .game_view()
            .result
            .as_ref()
            .unwrap()
            .verdict
            .as_deref(),
        Some("You win! A friend was 0.50 s behind.")
    );
}

#[test]
fn a_challenge_keeps_the_game_that_it_replaces_and_is_in_a_backup() {
    let mut tab = Tab::open(&Disk::default(), OTHER_MAZE);
    tab.pace(5);
    tab.visit(&first_link(5000));
    start(&mut tab);
    assert_eq!(moves_of(&tab.recent()), [5]);
    tab.escape(7000);
    let mut other = Tab::open(&Disk::default(), &answer(&first_link(5000), "Zed", 1000));
    other.accept(
        &tab.download(Action::Page(PageAction::Download(Download::Backup)))
            .1,
    );
    other.visit("#/records");
    let address = other.records_view().challenges[0].address.clone();
    other.visit(&address);
    assert!(names(&other).ends_with(&["You".to_owned()]));
}

#[test]
fn results_from_a_backup_stay_ones_own_in_a_browser_that_has_played_too() {
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&Disk::default(), OTHER_MAZE));
    second
        .app
        .library
        .store()
        .keep(&Key::Setting("player".into()), "77");
    first.visit(&first_link(5000));
    start(&mut first);
    first.escape(7000);
    second.accept(
        &first
            .download(Action::Page(PageAction::Download(Download::Backup)))
            .1,
    );
    second.visit("#/records");
    let address = second.records_view().challenges[0].address.clone();
    second.visit(&address);
    assert!(names(&second).ends_with(&["You".to_owned()]));
}

#[test]
fn both_runs_are_watched_with_the_players_settings() {
    let mut rng = Rng::new(Seed(1));
    let mut sender = Tab::open(&Disk::default(), "#/mines?layout=opening&seed=1");
    win(&mut sender, 500, &mut rng);
    let mut tab = Tab::open(&Disk::default(), &send(&mut sender, "Ann"));
    start(&mut tab);
    win(&mut tab, 500, &mut rng);
    let reply = send(&mut tab, "Bo");
    tab.visit(&reply);
    let has_bevels = |tab: &mut Tab| {
        let canvas = CanvasSize {
            extent: Point::both(300.0),
            ratio: 1.0,
        };
        let (scene, _) = tab.app.scene(&Subject::ToolPicture(0), canvas, 0).unwrap();
        scene
            .strokes
            .iter()
            .any(|(pen, _)| pen.ink == Ink::ClassicFace)
    };
    assert!(!has_bevels(&mut tab));
    tab.act(Action::Set(Setting::Toggle(CLASSIC, true)));
    assert!(has_bevels(&mut tab));
}

#[test]
fn a_second_try_leaves_the_first_result_standing() {
    let mut tab = Tab::open(&Disk::default(), &first_link(5000));
    start(&mut tab);
    assert_eq!(tab.game_view().onward, Onward::Same);
    tab.escape(4000);
    tab.act(Action::Restart);
    tab.escape(3000);
    assert_eq!(
        tab.game_view().result.as_ref().unwrap().verdict.as_deref(),
        Some("Your earlier result stands.")
    );
}

#[test]
fn only_the_leader_dares_others() {
    let words = |link: &str| app::text::dare(Lang::English, &read(link).unwrap().0).unwrap();
    let first = first_link(5000);
    assert_eq!(words(&first), "Maze: can you beat 0:05.00?");
    assert_eq!(
        words(&answer(&first, "Bo", 9000)),
        "Maze: Ann leads with 0:05.00."
    );
    let tied = answer(&first, "Bo", 5000);
    assert_eq!(words(&tied), "Maze: the lead is shared, at 0:05.00.");
    let table = opened(&Tab::open(&Disk::default(), &tied)).table;
    assert_eq!([table[0].place, table[1].place], [1, 1]);
}

#[test]
fn a_faster_run_with_help_does_not_win() {
    let mut tab = Tab::open(&Disk::default(), &first_link(5000));
    start(&mut tab);
    tab.act(Action::Play(Input::Hint));
    tab.escape(1000);
    assert!(
        tab.game_view()
            .result
            .as_ref()
            .unwrap()
            .verdict
            .as_ref()
            .unwrap()
            .ends_with("wins, because your run counts as helped.")
    );
}

#[test]
fn a_rival_is_drawn_only_on_ground_that_the_player_has_covered() {
    let mut tab = Tab::open(&Disk::default(), &first_link(0));
    start(&mut tab);
    tab.pace(1);
    tab.wait(500);
    let session = tab.app.session().unwrap();
    let camera = tab.app.camera();
    let drawn = |rival: &Rival| {
        let mut scene = Scene::default();
        rival.draw(&mut scene, session.board(), 500, &camera);
        scene.strokes.len()
    };
    let friend = session.rival().unwrap();
    assert_eq!(
        [
            drawn(friend),
            drawn(&Rival {
                challenge: None,
                ..friend.clone()
            })
        ],
        [0, 1]
    );
}

#[test]
fn golden_links_open_with_their_runs() {
    let headings = include_str!("../../../tests/golden/challenges.txt")
        .lines()
        .map(|link| {
            let view = opened(&Tab::open(&Disk::default(), link));
            assert_eq!(
                read(link).unwrap().0.entries[0].run.is_some(),
                view.damage.is_none()
            );
            format!("{} {}", view.heading, view.target.unwrap()[0])
        });
    assert_eq!(
        headings.collect::<Vec<_>>(),
        [
            "Ann challenges you! 1:56.43",
            "Ann challenges you! 0:08.92",
            "Ann challenges you! 3 stars in 17 moves",
            "Ann challenges you! 2:39.76"
        ]
    );
}

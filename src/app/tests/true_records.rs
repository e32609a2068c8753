//! Records hold what the player did, and nothing else.

use super::*;
use crate::engine::game::{Outcome, Rules, Severity, Snapshot};
use crate::engine::scene::{CanvasSize, Point, Shape};
use crate::engine::session::{Attempt, AttemptKind, Input};
use crate::games::hunt::{Hunt, Move};
use crate::games::maze::Maze;
use crate::games::mines::Mines;
use crate::grid::{Dir, Pos};
use crate::testing::dealt;
use crate::text::places;
use crate::tools;

fn outcomes(tab: &Tab) -> Vec<Outcome> {
    tab.app
        .library
        .history()
        .records
        .played()
        .iter()
        .filter_map(|record| record.facts.outcome)
        .collect()
}

fn daily(word: &str) -> String {
    kind(word).daily(TODAY).unwrap().address()
}

fn attempt(tab: &Tab) -> Attempt {
    tab.app.session().unwrap().attempt().clone()
}

fn mine_cells(tab: &Tab) -> Vec<Pos> {
    let game = tab
        .app
        .session()
        .unwrap()
        .board()
        .downcast::<Mines>()
        .unwrap();
    game.field().unwrap().mines().iter().collect()
}

fn lose(tab: &mut Tab) {
    let mine = mine_cells(tab)[0];
    tab.act(Action::Play(Input::Choose(mine)));
}

fn act_in_review(tab: &mut Tab, action: tools::review::Action) {
    review::review_result(tab);
    tab.act(Action::on_tool(tools::review::Review::act, action));
}

#[test]
fn the_computers_win_is_not_the_players() {
    let mut tab = Tab::open(&Disk::default(), &daily("maze"));
    tab.act(Action::Play(Input::Solve));
    while tab.game_view().result.is_none() {
        tab.wait(200);
    }
    assert!(!tab.game_view().status.contains("You"));
    assert_eq!(outcomes(&tab), []);
    assert_eq!(tab.home_view().today.streak, 0);
}

#[test]
fn the_clock_runs_from_when_numbers_first_show_and_cannot_be_reset_by_leaving() {
    let mut tab = Tab::open(&Disk::default(), &daily("mines"));
    tab.wait(5000);
    assert_eq!(attempt(&tab).elapsed_ms, 5000);
    tab.visit("#/mines?seed=1");
    tab.wait(5000);
    assert_eq!(attempt(&tab).elapsed_ms, 0);
    tab.visit(&daily("mines"));
    assert!(attempt(&tab).elapsed_ms >= 5000);
    assert!(!attempt(&tab).assisted);
}

#[test]
fn the_picture_of_a_paused_minefield_has_no_numbers() {
    let mut tab = Tab::open(&Disk::default(), &daily("mines"));
    tab.wait(1000);
    tab.act(Action::Page(PageAction::Save {
        over: None,
        name: "paused".into(),
    }));
    tab.visit("#/saves");
    let saves = pick!(tab.app.view().screen, view::ScreenView::Saves);
    let subject = Subject::Still(saves.list.saves[0].picture.clone().unwrap());
    let (scene, _) = tab
        .app
        .scene(
            &subject,
            CanvasSize {
                extent: Point::both(400.0),
                ratio: 1.0,
            },
            0,
        )
        .unwrap();
    assert!(
        !scene
            .strokes
            .iter()
            .flat_map(|(_, shapes)| shapes)
            .any(|shape| matches!(shape, Shape::Text { .. }))
    );
}

#[test]
fn practice_is_on_the_same_minefield_and_is_still_practice_after_retry() {
    let mut tab = Tab::open(&Disk::default(), "#/mines?seed=1&layout=opening");
    tab.act(Action::Play(Input::Choose(Pos::new(0, 0))));
    let board = tab.app.session().unwrap().board().fingerprint();
    lose(&mut tab);
    act_in_review(&mut tab, tools::review::Action::TryFromHere);
    assert_eq!(tab.app.session().unwrap().board().fingerprint(), board);
    lose(&mut tab);
    tab.act(Action::Restart);
    lose(&mut tab);
    assert_eq!(outcomes(&tab), [Outcome::Lost]);
}

#[test]
fn after_a_loss_too_loading_an_earlier_save_leaves_the_game_that_got_further() {
    let mut tab = Tab::open(&Disk::default(), &daily("mines"));
    tab.act(Action::Play(Input::Hint));
    let early = tab.save("Early");
    lose(&mut tab);
    tab.act(Action::Load(early.clone()));
    for mine in mine_cells(&tab).into_iter().take(5) {
        tab.act(Action::Play(Input::Mark(mine)));
    }
    let further = attempt(&tab).actions;

    tab.act(Action::Load(early));
    let lesser = attempt(&tab).actions;
    tab.act(Action::NewGame);
    let recent = tab.app.library.history().recent().iter();
    let mut kept: Vec<u32> = recent.filter_map(|game| game.actions()).collect();
    kept.sort_unstable();
    assert_eq!(kept, [lesser, further]);
}

#[test]
fn practice_on_a_daily_is_not_taken_for_the_daily() {
    let mut tab = Tab::open(&Disk::default(), &daily("mines"));
    lose(&mut tab);
    act_in_review(&mut tab, tools::review::Action::TryFromHere);
    tab.wait(1000);
    tab.act(Action::Play(Input::Hint));
    assert_eq!(attempt(&tab).kind, AttemptKind::Practice);
    assert_eq!(attempt(&tab).daily_date(), None);

    tab.visit("#/");
    tab.visit(&daily("mines"));
    assert_eq!(attempt(&tab).kind, AttemptKind::Real);
    assert_eq!(attempt(&tab).daily, Some(TODAY));
    assert_eq!(tab.recent().len(), 1);
}

#[test]
fn a_race_keeps_its_rival_through_a_retry_and_a_reload() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.escape(500);
    act_in_review(&mut tab, tools::review::Action::Race);
    tab.act(Action::Restart);
    tab.pace(1);
    assert!(
        Tab::open(&disk, MAZE)
            .app
            .session()
            .unwrap()
            .rival()
            .is_some()
    );
}

#[test]
fn opening_a_finished_game_records_nothing() {
    let mut theirs = Tab::open(&Disk::default(), MAZE);
    theirs.escape(100);
    let (_, file) = theirs.download(Action::Page(PageAction::Download(Download::Slot(
        Key::Autosave(kind("maze")),
    ))));
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.accept(&file);
    assert!(tab.news().is_empty());
    tab.visit("#/");
    assert_eq!(tab.record_count(), 0);
}

#[test]
fn an_expedition_counts_the_moves_of_all_its_rounds() {
    let mut hunt = dealt("#/hunt?mode=old-expedition&seed=1")
        .downcast::<Hunt>()
        .unwrap()
        .clone();
    let mut steps = 0;
    for _ in 0..3 {
        while hunt.outcome().is_none() {
            for dir in [Dir::Left, Dir::Right] {
                steps += u32::from(hunt.apply(&Move::Step(dir)).is_ok());
            }
            let _ = hunt.apply(&Move::Beat);
        }
        let _ = hunt.apply(&Move::NextRound);
    }
    assert_eq!(
        Snapshot::of(&hunt).restore::<Hunt>().unwrap().moves(),
        steps
    );
}

#[test]
fn play_never_opens_a_stale_daily() {
    let mut tab = Tab::open(&Disk::default(), &daily("maze"));
    tab.visit("#/");
    tab.app.now.date = TODAY.next();
    tab.visit("#/maze");
    assert_eq!(attempt(&tab).daily_date(), None);
}

#[test]
fn a_result_names_the_day_that_it_counts_for() {
    let mut tab = Tab::open(&Disk::default(), &daily("maze"));
    tab.app.now.date = TODAY.next();
    tab.escape(100);
    assert!(tab.news().contains("2030-03-02"));
}

#[test]
fn todays_daily_opens_on_the_latest_try_or_its_result() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &daily("maze"));
    let maze = tab
        .app
        .session()
        .unwrap()
        .board()
        .downcast::<Maze>()
        .unwrap();
    tab.step(
        Dir::ALL
            .into_iter()
            .find(|&dir| maze.can_step(dir))
            .unwrap(),
    );
    tab.act(Action::Restart);
    let mut tab = Tab::open(&disk, &daily("maze"));
    assert_eq!(tab.moves(), 0);
    tab.wait(5000);
    tab.escape(100);
    tab.visit(MAZE);
    tab.act(Action::Daily(kind("maze")));
    assert!(tab.game_view().result.is_some());
}

#[test]
fn a_finished_attempt_has_no_unfinished_copy() {
    let disk = Disk::default();
    let mut tabs = [MAZE, OTHER_MAZE].map(|address| Tab::open(&disk, address));
    for _ in 0..2 {
        for tab in &mut tabs {
            tab.pace(2);
        }
    }
    for tab in &mut tabs {
        tab.escape(100);
        tab.wait(2000);
    }
    assert_eq!(Tab::open(&disk, "#/").recent(), []);
}

#[test]
fn a_board_that_was_only_looked_at_is_merged_as_no_save() {
    let (_, backup) = Tab::open(&Disk::default(), OTHER_MAZE)
        .download(Action::Page(PageAction::Download(Download::Backup)));
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.accept(&backup);
    assert_eq!(tab.slots(), []);
}

#[test]
fn the_csv_links_to_the_very_board_after_a_reload() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.escape(100);
    tab.wait(2000);
    let (_, csv) = Tab::open(&disk, "#/records")
        .download(Action::Page(PageAction::Download(Download::Records)));
    assert!(String::from_utf8(csv).unwrap().trim_end().ends_with(MAZE));
}

#[test]
fn a_hunt_from_a_file_is_shared_from_its_start() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.accept(b"4003\neasy");
    tab.step(Dir::Right);
    tab.act(Action::Page(PageAction::Share));
    assert!(tab.effects.iter().any(
        |effect| matches!(effect, Effect::ShareFile { bytes, .. } if bytes.starts_with(b"4003"))
    ));
}

#[test]
fn every_escape_of_a_review_survives_when_it_is_tried() {
    let mut escapes = 0;
    for (seed, mode) in (0..60).zip(["live", "turns"].iter().cycle()) {
        let mut tab = Tab::open(
            &Disk::default(),
            &format!("#/hunt?w=9&h=9&level=hard&mode={mode}&seed={seed}"),
        );
        let mut rng = Rng::new(Seed(seed));
        while tab.game_view().result.is_none() {
            tab.step(Dir::ALL[rng.below(4)]);
            tab.wait(rng.below(400) as u64);
        }
        review::review_result(&mut tab);
        let escape = review::opened(&tab, |view| {
            view.moments()
                .iter()
                .enumerate()
                .find(|(_, it)| it.severity == Severity::Blunder)
                .map(|(index, it)| (index, it.detail.clone()))
        });
        let Some((index, detail)) = escape else {
            continue;
        };
        escapes += 1;
        for action in [
            tools::review::Action::ShowMoment(index),
            tools::review::Action::TryFromHere,
        ] {
            tab.act(Action::on_tool(tools::review::Review::act, action));
        }
        let repeated = |run| {
            let (word, count) = str::split_once(run, " ×").unwrap_or((run, "1"));
            std::iter::repeat_n(word, count.parse().unwrap())
        };
        for word in detail
            .rsplit(": ")
            .next()
            .unwrap()
            .trim_end_matches('.')
            .split(", ")
            .flat_map(repeated)
        {
            match Dir::ALL
                .into_iter()
                .find(|&dir| word.ends_with(&places::direction(Lang::English, dir)))
            {
                Some(dir) => tab.step(dir),
                None => tab.act(Action::Play(Input::Confirm)),
            }
            tab.wait(rng.below(2000) as u64);
        }
        assert_eq!(
            tab.app.session().unwrap().board().outcome(),
            Some(Outcome::Won),
            "{seed}: {detail}"
        );
    }
    assert!(escapes > 30);
}

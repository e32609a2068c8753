//! Heist in the whole app: stars, the next stage, hints that come late, and the review.

use super::*;
use crate::app::view::Onward;
use crate::engine::session::Input;
use crate::games::heist::{self, Heist, Move};
use crate::tools;

const FIRST: &str = "#/hunt?mode=heist&stage=1";

fn best_moves(tab: &Tab) -> Vec<Move> {
    tab.app
        .session()
        .unwrap()
        .board()
        .downcast::<Heist>()
        .unwrap()
        .best_moves()
        .unwrap()
}

fn make(tab: &mut Tab, action: Move) {
    match action {
        Move::Step(dir) => tab.step(dir),
        Move::Wait => tab.act(Action::Play(Input::Confirm)),
        Move::Undo => tab.act(Action::Play(Input::Undo)),
    }
}

/// The first stage's walk is nine moves, and its par thirteen.
const MOVES_TO_SPARE: u32 = 4;

fn lose_par(tab: &mut Tab) {
    for _ in 0..=MOVES_TO_SPARE {
        make(tab, Move::Wait);
    }
}

fn win(tab: &mut Tab) {
    for action in best_moves(tab) {
        make(tab, action);
    }
}

#[test]
fn a_stage_that_was_left_keeps_to_the_columns_of_the_records() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    assert_eq!(tab.game_view().onward, Onward::NextStage);
    win(&mut tab);
    tab.act(Action::Restart);
    for action in best_moves(&tab).into_iter().take(6) {
        make(&mut tab, action);
    }
    tab.act(Action::NewGame);
    tab.visit("#/records");
    let page = tab.records_view();
    let latest = &page.shown.as_ref().unwrap().latest;
    let rows: Vec<_> = latest
        .rows
        .iter()
        .map(|row| [0, 1, 2].map(|column| row.cells[column].as_str()))
        .collect();
    assert_eq!(rows, [["Unfinished", "–", "6"], ["Won", "3", "13"]]);
}

#[test]
fn a_second_try_earns_its_stars_and_the_next_stage_follows() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, FIRST);
    lose_par(&mut tab);
    win(&mut tab);
    assert!(tab.game_view().status.ends_with("for the third star."));
    assert_eq!(tab.ways()[..3], ["Next stage", "Retry", "Review"]);

    tab.act(Action::Restart);
    win(&mut tab);
    assert_eq!(tab.ways()[..3], ["Next stage", "Challenge", "Review"]);
    tab.take_way("Next stage");
    assert_eq!(
        tab.game_view().heading,
        ["Crossroads", "1-4 · The Courtyard"]
    );

    let map = Tab::open(&disk, "#/heist").tool_view(tools::campaign::HeistMap::view);
    assert_eq!(map.campaign.stars(), 3);
    assert_eq!(
        map.campaign.current().unwrap().recipe.title(Lang::English),
        "1-4 · Crossroads"
    );
}

#[test]
fn the_last_stage_leads_to_endless_boards() {
    let mut tab = Tab::open(&Disk::default(), "#/hunt?mode=heist&stage=40");
    tab.act(Action::NewGame);
    assert_eq!(tab.game_view().heading[1], "Hard");
}

#[test]
fn undo_is_free_and_a_hint_is_help() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    make(&mut tab, Move::Wait);
    make(&mut tab, Move::Undo);
    assert!(!tab.is_assisted());
    tab.act(Action::Play(Input::Hint));
    assert!(tab.game_view().status.starts_with("Next: go up."));
    assert!(tab.is_assisted());
}

#[test]
fn a_hint_for_an_earlier_position_is_not_shown() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    tab.is_worker_late = true;
    tab.act(Action::Play(Input::Hint));
    lose_par(&mut tab);
    tab.act(Action::Play(Input::Hint));
    tab.deliver(0);
    assert!(!tab.game_view().status.starts_with("Next"));
    tab.deliver(0);
    assert!(tab.game_view().status.contains("You can finish in"));
}

#[test]
fn the_review_finds_where_par_slipped_away() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    for action in [best_moves(&tab)[0], Move::Undo] {
        make(&mut tab, action);
    }
    lose_par(&mut tab);
    win(&mut tab);
    review::review_result(&mut tab);
    tab.press("ArrowDown");
    let (titles, steps) = review::opened(&tab, |view| {
        (
            view.moments()
                .iter()
                .map(|moment| moment.title.clone())
                .collect::<Vec<_>>(),
            view.facts().steps,
        )
    });
    assert_eq!(titles, ["Your last chance for three stars"]);
    assert_eq!(steps.unwrap().0, 2 + MOVES_TO_SPARE);
}

#[test]
fn going_back_to_a_save_can_earn_more_stars() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    let first = best_moves(&tab)[0];
    make(&mut tab, first);
    let save = tab.save("Early");
    lose_par(&mut tab);
    win(&mut tab);
    tab.act(Action::Load(save));
    win(&mut tab);
    tab.visit("#/heist");
    assert_eq!(
        tab.tool_view(tools::campaign::HeistMap::view)
            .campaign
            .stars(),
        3
    );
}

#[test]
fn racing_your_own_run_is_no_more_help_than_trying_again() {
    let mut tab = Tab::open(&Disk::default(), FIRST);
    lose_par(&mut tab);
    win(&mut tab);
    super::review::review_result(&mut tab);
    tab.act(Action::on_tool(
        tools::review::Review::act,
        tools::review::Action::Race,
    ));
    for _ in 0..2 {
        win(&mut tab);
        assert!(tab.app.session().unwrap().rival().is_some());
        assert!(!tab.app.session().unwrap().attempt().assisted);
        tab.act(Action::Restart);
    }
}

#[test]
fn a_heist_and_a_hunt_each_have_their_own_autosave() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, FIRST);
    make(&mut tab, Move::Wait);
    tab.visit("#/hunt?mode=turns&seed=1");
    tab.act(Action::Play(Input::Confirm));
    assert_eq!(tab.recent(), []);
    assert_eq!(
        ["#/hunt", "#/heist/play"].map(|address| Tab::open(&disk, address).moves()),
        [1, 1]
    );
}

#[test]
fn winning_the_last_stage_first_does_not_end_the_campaign() {
    let mut tab = Tab::open(&Disk::default(), "#/hunt?mode=heist&stage=89");
    win(&mut tab);
    assert!(tab.game_view().status.starts_with("Perfect!"));
    assert_eq!(tab.ways()[0], "Back to the map");
    tab.visit("#/heist");
    assert!(
        !tab.tool_view(tools::campaign::HeistMap::view)
            .campaign
            .is_won()
    );
}

fn stage(id: u32) -> String {
    format!("#/hunt?mode=heist&stage={id}")
}

#[test]
fn a_stage_keeps_its_trick_for_the_first_hint_and_its_par_for_a_win() {
    let mut tab = Tab::open(&Disk::default(), &stage(43));
    assert!(!tab.game_view().status.contains("Hint"));
    assert_eq!(tab.game_view().figures[1].par, None);
    tab.act(Action::Play(Input::Hint));
    assert!(
        tab.game_view()
            .status
            .ends_with("Press Hint again for a move.")
    );
    tab.act(Action::Play(Input::Hint));
    assert!(tab.game_view().status.starts_with("Next:"));
    win(&mut tab);
    tab.act(Action::Restart);
    assert_eq!(tab.game_view().figures[1].par, Some(16));
}

#[test]
fn most_of_a_chapter_opens_the_next_and_the_last_win_leads_to_the_ending() {
    let mut tab = Tab::open(&Disk::default(), &stage(49));
    win(&mut tab);
    tab.visit(&stage(3));
    win(&mut tab);
    let mut lacking = Vec::new();
    for id in heist::stages::in_campaign().filter(|&id| id != 49) {
        tab.visit("#/heist");
        let map = tab.tool_view(tools::campaign::HeistMap::view);
        let chapters = &map.campaign.chapters;
        lacking.push(chapters[1].wins_lacking);
        if lacking.len() == 1 {
            // Only the stage that was played is open, and the extra stage is outside the total.
            assert_eq!(
                chapters[2]
                    .stages
                    .iter()
                    .filter(|stage| stage.is_open)
                    .count(),
                1
            );
            assert_eq!(
                (
                    map.campaign.stars(),
                    map.campaign.most_stars(),
                    map.extras[0].1.stars
                ),
                (3, 180, 3)
            );
        }
        tab.visit(&stage(id));
        win(&mut tab);
        assert_eq!(
            tab.ways()[0],
            if id == 89 {
                "See the ending"
            } else {
                "Next stage"
            }
        );
    }
    assert_eq!(lacking[..7], [5, 4, 3, 2, 1, 0, 0]);
}

#[test]
fn a_rooms_name_is_in_its_link_and_no_part_of_its_category() {
    let tab = Tab::open(
        &Disk::default(),
        "#/hunt?mode=heist&room=sjjc-ffff&name=Mine",
    );
    assert_eq!(tab.game_view().heading, ["Mine", "Custom room"]);
    let recipe = tab.app.session().unwrap().attempt().recipe.clone().unwrap();
    assert!(recipe.address().contains("name=Mine") && !recipe.category_address().contains("Mine"));
}

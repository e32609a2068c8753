//! Today is read from the clock, and a daily counts for its own date.

use super::*;
use crate::app::view::DailyResult;
use crate::engine::session::Input;

fn win_daily(tab: &mut Tab, date: Date) {
    tab.visit(&daily_maze(date));
    tab.escape(2000);
}

#[test]
fn the_home_page_turns_over_at_midnight() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.app.now.ms_to_midnight = 700;
    assert_eq!(tab.app.next_due(), Some(tab.app.now.ms + 700));
    tab.app.now.date = TODAY.next();
    assert_eq!(
        tab.home_view().today.links[0].address,
        daily_maze(TODAY.next())
    );
}

#[test]
fn a_click_on_a_stale_page_opens_the_new_days_board() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.app.now.date = TODAY.next();
    tab.act(Action::Daily(kind("maze")));
    assert_eq!(tab.title(), "Daily · 2030-03-03");
}

#[test]
fn a_daily_that_was_won_with_help_is_marked() {
    let mut tab = Tab::open(&Disk::default(), &daily_maze(TODAY));
    tab.act(Action::Play(Input::Hint));
    tab.escape(2000);
    tab.visit("#/");
    assert!(tab.home_view().today.links[0].result.had_help());
}

#[test]
fn a_link_from_a_day_ahead_counts_for_its_own_date() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    win_daily(&mut tab, TODAY.next());
    assert_eq!(tab.home_view().today.streak, 0);
    tab.app.now.date = TODAY.next();
    let today = &tab.home_view().today;
    assert_eq!(
        (today.streak, today.links[0].result),
        (
            1,
            DailyResult::Won {
                points: None,
                ms: 2000,
                stars: None,
                had_help: false,
            }
        )
    );
}

#[test]
fn a_streak_runs_on_into_the_week_of_dailies() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for day in 24..=28 {
        let date = Date::new(2026, 12, day);
        tab.app.now.date = date;
        win_daily(&mut tab, date);
    }
    assert_eq!(tab.home_view().today.streak, 5);
}

#[test]
fn a_past_day_shows_as_done_and_counts_for_no_streak() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    win_daily(&mut tab, TODAY);
    win_daily(&mut tab, TODAY.previous());
    assert_eq!(tab.home_view().today.streak, 1);
    tab.act(Action::Open(Dialog::Calendar(TODAY.previous())));
    let month: Rc<view::CalendarView> =
        tab.dialog_view(|view| pick!(view, view::DialogView::Calendar));
    let done: Vec<Date> = month
        .days
        .iter()
        .filter(|day| day.won == [kind("rulemaze")])
        .map(|day| day.date)
        .collect();
    assert_eq!((done, month.later), (vec![TODAY.previous()], None));
}

#[test]
fn clearing_records_keeps_the_streak_and_can_be_undone() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    win_daily(&mut tab, TODAY);
    tab.act(Action::NewGame);
    tab.escape(2000);
    tab.act(Action::Page(PageAction::ClearRecords(
        tab.app.library.history().records.played()[0].group(),
    )));
    let mut later = Tab::open(&disk, "#/");
    assert_eq!(
        (
            later.home_view().today.streak,
            later.app.library.history().records.played().len()
        ),
        (1, 0)
    );
    tab.accept_offer();
    assert_eq!(
        Tab::open(&disk, "#/")
            .app
            .library
            .history()
            .records
            .played()
            .len(),
        2
    );
}

#[test]
fn the_days_card_has_the_three_results_and_the_streak() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.act(Action::Daily(kind("maze")));
    tab.escape(21_500);
    tab.act(Action::Page(PageAction::ShareDay(TODAY)));
    let text = tab.effects.iter().find_map(|effect| {
        if let Effect::ShareCard { text, .. } = effect {
            Some(text.as_str())
        } else {
            None
        }
    });
    assert_eq!(
        text,
        Some(
            "Mines & Mazes · 2030-03-02\nMaze 0:21 · Treasure Hunt – · Heist – · Minesweeper – · Lights Out –\n1-day streak"
        )
    );
}

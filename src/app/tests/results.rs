//! What a result says is new, and what Records makes of many results.

use super::*;
use crate::app::view::News;
use crate::engine::session::Input;
use crate::grid::Dir;

/// A tab that has won a new small maze in each of these times.
fn after_wins(times: &[Ms]) -> Tab {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for (seed, &ms) in times.iter().enumerate() {
        tab.visit(&format!("#/maze?w=11&h=11&seed={seed}"));
        tab.escape(ms);
    }
    tab
}

fn records(tab: &mut Tab) -> Rc<view::RecordsView> {
    tab.visit("#/records");
    tab.records_view()
}

#[test]
fn a_result_is_compared_with_the_best_before_it() {
    let cases: [(&[Ms], News); 6] = [
        (&[9000], News::Best("First win!".into())),
        (&[9000, 2800], News::Best("New best, by 6.2 s!".into())),
        (&[9000, 9000], News::Plain("You matched your best".into())),
        (&[9000, 9004], News::Plain("0.01 s behind your best".into())),
        (&[9000, 2000, 5100], News::Streak("3 wins in a row!".into())),
        (
            &[9000, 2000, 1000],
            News::Best("New best, by 1.0 s!".into()),
        ),
    ];
    for (times, news) in cases {
        let result = after_wins(times).game_view().result.clone().unwrap();
        assert_eq!(result.news, Some(news));
        assert_eq!(
            result.hero,
            times.last().map(|&ms| view::Hero::Time { ms: ms as u32 })
        );
    }
}

#[test]
fn a_win_after_one_with_help_is_not_called_the_first() {
    let mut tab = Tab::open(&Disk::default(), "#/maze?w=11&h=11&seed=1");
    tab.act(Action::Play(Input::Hint));
    tab.escape(1000);
    tab.visit("#/maze?w=11&h=11&seed=2");
    tab.escape(1000);
    let result = tab.game_view().result.clone().unwrap();
    assert_eq!(
        result.news,
        Some(News::Best("Your first without help!".into()))
    );
}

#[test]
fn each_board_from_a_file_has_its_own_best() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for (file, ms) in [
        ("#####\nS   E\n#####", 1000),
        ("######\nS    E\n######", 5000),
    ] {
        tab.accept(file.as_bytes());
        tab.escape(ms);
        assert!(tab.news() == "First win!");
    }
    assert_eq!(records(&mut tab).shown.as_ref().unwrap().choices.len(), 2);
}

#[test]
fn records_rank_average_and_chart_a_category() {
    let times: Vec<Ms> = (1..=12).map(|game| 14_000 - 1000 * game).collect();
    let records = records(&mut after_wins(&times));
    let shown = records.shown.as_ref().unwrap();
    let bests: Vec<&str> = shown
        .bests
        .iter()
        .map(|figure| figure.value.as_str())
        .collect();
    assert_eq!(bests, ["0:02.00", "0:04.00", "0:07.50"]);
    assert_eq!(records.games[0].trend, "5.0 s better lately");
    assert_eq!(
        (shown.best.rows.len(), shown.best.rows[9].cells[0].as_str()),
        (10, "0:11.00")
    );
    let chart = shown.chart.as_ref().unwrap();
    assert_eq!(chart.marks, ["0:15", "0:10", "0:05", "0:00"]);
    assert_eq!((chart.heights[0], chart.heights[11]), (866, 133));
}

#[test]
fn the_csv_has_a_row_for_each_game() {
    let (_, bytes) =
        after_wins(&[9000, 2800]).download(Action::Page(PageAction::Download(Download::Records)));
    let csv = String::from_utf8(bytes).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((rows.len(), rows[2].len()), (3, rows[0].len()));
    assert_eq!(
        rows[2][1..6],
        ["maze", "Medium · 11×11 · Backtracker", "won", "0", "2.80"]
    );
}

#[test]
fn each_finished_game_shows_its_own_result() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    let review = |tab: &Tab| tab.way_to("Review");
    tab.escape(500);
    let of_maze = review(&tab);
    tab.accept(b"430");
    tab.step(Dir::Right);
    tab.wait(2000);
    assert_ne!(review(&tab), of_maze);
    tab.go(-1);
    assert_eq!(review(&tab), of_maze);
}

#[test]
fn three_wins_in_a_row_lead_to_a_harder_board_which_becomes_the_usual_one() {
    assert_eq!(
        after_wins(&[900, 900]).ways(),
        ["Play again", "Challenge", "Review", "Retry"]
    );
    let mut tab = after_wins(&[900, 900, 900]);
    assert_eq!(
        tab.ways()[..3],
        ["Try a harder one", "Play again", "Review"]
    );
    tab.take_way("Try a harder one");
    tab.escape(900);
    tab.visit("#/");
    tab.visit("#/maze");
    assert_eq!(tab.game_view().heading, ["Maze", "Hard · 11×11"]);
}

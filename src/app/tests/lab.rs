//! The lab, as its player meets it.

use super::{Disk, Tab, items};
use crate::app::{Action, PageAction};
use crate::engine::session::Input;
use crate::grid::Pos;
use crate::text::Lang;
use crate::tools;
use crate::tools::lab;

const FIELD: &str = "#/lab?map=field";

fn status(tab: &Tab) -> String {
    tab.tool::<lab::Lab>().status(Lang::English)
}

fn verdicts(tab: &Tab) -> Vec<String> {
    tab.tool::<lab::Lab>().verdicts(Lang::English)
}

fn drag(tab: &mut Tab, cells: &[(u16, u16)]) {
    tab.act(Action::Play(Input::ReleaseAll));
    for pair in cells.windows(2) {
        tab.act(Action::Play(Input::Drag {
            from: pair[0].into(),
            to: pair[1].into(),
        }));
    }
}

#[test]
fn a_drag_is_one_edit_that_the_result_and_the_address_follow() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    assert!(verdicts(&tab)[0].contains("costs 10,"));
    drag(&mut tab, &[(6, 2), (6, 4), (6, 6)]);
    assert!(verdicts(&tab)[0].contains("costs 16,"));

    let reloaded = Tab::open(&Disk::default(), &tab.app.address());
    assert_eq!(verdicts(&reloaded), verdicts(&tab));
    assert_eq!(status(&reloaded), status(&tab));

    tab.act(Action::Play(Input::Undo));
    assert!(verdicts(&tab)[0].contains("costs 10,"));
    assert!(tab.app.address().contains("map=field"));
}

#[test]
fn a_drag_from_an_end_moves_it() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    drag(&mut tab, &[(11, 4), (8, 4), (4, 4)]);
    assert!(verdicts(&tab)[0].contains("costs 3,"));
}

#[test]
fn your_turn_accepts_any_tie_and_goes_on_from_it() {
    for tied in [(1, 3), (2, 4), (1, 5), (0, 4)] {
        let mut tab = Tab::open(&Disk::default(), "#/lab?map=field&search=dijkstra");
        tab.act(Action::on_tool(
            tools::lab::Lab::act,
            lab::Action::YourTurn(true),
        ));
        tab.act(Action::Play(Input::Choose(Pos::new(9, 0))));
        assert!(status(&tab).contains("isn't on the open list"));
        tab.act(Action::Play(Input::Choose(tied.into())));
        assert!(status(&tab).starts_with("Yes"));
        for (g, reply) in [("2", "not its g"), ("1", "had g 1")] {
            tab.act(Action::on_tool(
                tools::lab::Lab::act,
                lab::Action::Scores(Some([g.to_owned(), String::new()])),
            ));
            assert!(status(&tab).contains(reply));
        }
        let mut reloaded = Tab::open(&Disk::default(), &tab.app.address());
        reloaded.act(Action::Play(Input::Choose(tied.into())));
        assert!(status(&reloaded).contains("explored already"));
    }
    let mut tab = Tab::open(&Disk::default(), FIELD);
    tab.act(Action::on_tool(
        tools::lab::Lab::act,
        lab::Action::YourTurn(true),
    ));
    tab.act(Action::Play(Input::Choose(Pos::new(0, 4))));
    assert!(status(&tab).starts_with("Not 0,4: A* takes the cell with the lowest f"));
}

#[test]
fn a_file_opens_in_the_lab() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    tab.accept(b"S.#\n#.#\n#.E");
    assert!(verdicts(&tab)[0].contains("costs 4,"));
}

#[test]
fn a_damaged_map_in_a_link_is_refused_by_name() {
    let tab = Tab::open(
        &Disk::default(),
        "#/lab?map=own&walls=3x3.AQE&from=0,0&to=1,1",
    );
    assert!(tab.app.messages.alert().unwrap().contains("from=0,0"));
}

#[test]
fn a_grid_of_costs_opens_however_it_is_written() {
    let files = [
        "S 4 #\n2 ~ 9\n1 1 G",
        "Question 2\n\ns,4,x\r\n2,5,9\r\n\r\n1,1,g\r\n",
        "S4#\n2~9\n..G",
        "S 4 W\n2 5 9\n1 1 G",
        "| S | 4 | # |\n|---|---|---|\n| 2 | 5 | 9 |\n| 1 | 1 | G |",
        "[[1,4,0],[2,5,9],[1,1,1]]",
        "  0 1 2\n0 S 4 #\n1 2 5 9\n2 1 1 G",
        "[[1, 4, 0],\n [2, 5, 9],\n [1, 1, 1]]",
        "S;4;#\n2;5.0;9\n1;1;E",
        "S\t4\t#\n2\t5\t9\n1\t1\tG",
    ];
    for file in files {
        let mut tab = Tab::open(&Disk::default(), FIELD);
        tab.accept(file.as_bytes());
        assert!(
            tab.app.address().contains("costs=141259111"),
            "{file} {:?}",
            tab.app.view().dialog
        );
        assert!(verdicts(&Tab::open(&Disk::default(), &tab.app.address()))[0].contains("costs 5,"));
    }
    let mut tab = Tab::open(&Disk::default(), FIELD);
    tab.accept(b"G 1 4\n2 ~ 9");
    assert!(tab.app.address().contains("from=1,0&to=0,0"));
    for (file, cause) in [
        ("1 2 3\n4 12 1", "from 1 to 9"),
        ("1 2 3\n4 2\n1 2 3", "2 cells"),
        (
            "S 1 4 1 1\n2 # 9 # 1\n1 1 3 1 G\n1 1 l 1 1\n1 1 1 1 1",
            "Line 4",
        ),
    ] {
        let mut tab = Tab::open(&Disk::default(), FIELD);
        tab.import(file.as_bytes());
        assert!(tab.import_view().error.unwrap().contains(cause), "{file}");
    }
}

#[test]
fn an_answer_is_told_its_first_impossible_step() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    let replies = [
        ("(1,4) -> (2,4)", "Right so far"),
        (
            "2,4 2,3",
            "Cell 3, counting the start, is wrong however ties are broken. A* takes the cell with the lowest f: 2,3 has 12, but 3,4 has 10.",
        ),
        ("1,4 5,4", "isn't on the open list"),
        ("1,4 2", "as x,y"),
        ("1,4 2,40", "off the map"),
        ("1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,4 9,4 10,4 11,4", "Correct!"),
    ];
    for (typed, reply) in replies {
        tab.act(Action::on_tool(
            tools::lab::Lab::act,
            lab::Action::Answer(typed.to_owned()),
        ));
        assert!(status(&tab).contains(reply), "{}", status(&tab));
    }
    tab.act(Action::Play(Input::Undo));
    assert!(status(&tab).contains("Right so far, after 10 cells"));
}

#[test]
fn an_answer_that_only_breaks_the_rule_for_ties_is_told_so() {
    let mut tab = Tab::open(&Disk::default(), "#/lab?map=field&search=bfs&ties=oldest");
    act(&mut tab, lab::Action::Answer("1,4 2,4".to_owned()));
    assert!(
        status(&tab).contains("Cell 2, counting the start, is wrong. 2,4 ties with 1,3"),
        "{}",
        status(&tab)
    );
}

#[test]
fn a_sum_of_rounded_parts_is_not_called_exact() {
    let tab = Tab::open(
        &Disk::default(),
        "#/lab?map=own&walls=3x3.AAI&from=0,0&to=2,2&diagonal=1&estimate=octile&step=3",
    );
    assert!(
        status(&tab).contains("1.4 so far + 1.4 to go ≈ 2.8"),
        "{}",
        status(&tab)
    );
}

fn act(tab: &mut Tab, action: lab::Action) {
    tab.act(Action::on_tool(lab::Lab::act, action));
}

#[test]
fn a_grid_of_costs_takes_its_ends_from_the_lines_above_it() {
    for header in ["3 4\n1 0\n0 3", "start: (1, 0)\ngoal: (0, 3)"] {
        let mut tab = Tab::open(&Disk::default(), FIELD);
        tab.accept(format!("{header}\n3 1 4 2\n1 0 5 1\n2 2 1 3").as_bytes());
        assert!(verdicts(&tab)[0].contains("costs 10,"), "{header}");
    }
}

#[test]
fn what_is_typed_waits_to_be_accepted() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    let before = tab.app.address();
    for text in ["S 4 2\n2 5 G", "#/maze?seed=12", "HH1\n111\nHHH"] {
        for end in 1..=text.len() {
            tab.act(PageAction::ImportTyped(text.as_bytes()[..end].into()));
        }
        assert_eq!(tab.app.address(), before);
        assert!(tab.import_view().accept.is_some(), "{text}");
    }
}

#[test]
fn an_end_takes_the_place_of_a_wall() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    items::draw(&mut tab, 8, 4);
    act(&mut tab, lab::Action::Brush(lab::Brush::Start));
    items::draw(&mut tab, 8, 4);
    assert!(verdicts(&tab)[0].contains("costs 3,"));
}

#[test]
fn a_stated_rule_for_ties_is_checked_and_checking_never_changes_the_trace() {
    let csv = || Action::on_tool(lab::Lab::act, lab::Action::Export(lab::Export::Csv));
    for (ties, is_refused) in [("&ties=oldest", true), ("", false)] {
        let mut tab = Tab::open(&Disk::default(), &format!("{FIELD}&search=dijkstra{ties}"));
        let trace = tab.download(csv());
        act(&mut tab, lab::Action::Answer("1,4 0,4".to_owned()));
        assert_eq!(
            status(&tab).contains("0,4 ties with"),
            is_refused,
            "{}",
            status(&tab)
        );
        assert_eq!(tab.download(csv()), trace);
        act(&mut tab, lab::Action::Checking(false));
        assert_eq!(tab.download(csv()), trace);
    }
}

#[test]
fn a_comparison_on_a_huge_map_comes_a_piece_at_a_time() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    let rows: Vec<String> = (0..400)
        .map(|y| {
            [
                if y == 0 { "S" } else { "." },
                &".".repeat(397),
                "#",
                if y == 399 { "E" } else { "." },
            ]
            .concat()
        })
        .collect();
    tab.accept(rows.join("\n").as_bytes());
    act(
        &mut tab,
        lab::Action::Choose(lab::choices::TOPIC.set_to(lab::choices::Topic::Comparison)),
    );
    assert!(status(&tab).starts_with("Searching"));
    for _ in 0..40 {
        tab.wait(1);
    }
    assert_eq!(tab.tool::<lab::Lab>().captions(Lang::English).len(), 5);
}

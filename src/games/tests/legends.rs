//! One board in the many ways that people write it, and what is said when the evidence runs out.

use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::game::{Board, FileFormat};
use crate::engine::import::{Content, Corrections, Found, Reading};
use crate::files::text::*;
use crate::files::{ImportError, Role};
use crate::games::mines;
use crate::grid::Pos;
use crate::inspect::{self, READER};
use crate::testing::{self, board, dealt, seeded};
use crate::text::Lang;

pub const MAZE: &str = "\
#########
S #     #
# # ### #
#   #   #
##### ###
#       E
#########
";
const FIELD: &str = ".*....\n......\n...*.*\n*.....\n";
const COUNTS: &str = "1*1000\n112121\n111*2*\n*11121\n";

/// The rows, with each symbol spelled anew and the cells joined.
fn respell(text: &str, spelling: &[(char, &str)], between: &str) -> Vec<String> {
    let cell = |symbol: char| {
        spelling
            .iter()
            .find(|(old, _)| *old == symbol)
            .map_or(symbol.to_string(), |(_, new)| new.to_string())
    };
    text.lines()
        .map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between))
        .collect()
}

fn unmarked<'a>(wall: &'a str, floor: &'a str) -> [(char, &'a str); 4] {
    [('#', wall), (' ', floor), ('S', floor), ('E', floor)]
}

#[track_caller]
fn assert_sure(text: &str, expected: &Board) {
    let read = testing::read(text.as_bytes(), None)
        .unwrap_or_else(|why| panic!("{}\n{text}", why.sentence(Lang::English)));
    assert_eq!(&read.board, expected, "\n{text}");
    assert_eq!(read.doubts, [], "\n{text}");
}

fn reading(text: &str, corrections: &Corrections) -> Reading {
    match READER.read(text.as_bytes(), corrections) {
        Ok(Content::Grid(reading)) => *reading,
        other => panic!("{other:?}"),
    }
}

fn refusal(text: &str) -> ImportError {
    testing::read(text.as_bytes(), None).unwrap_err()
}

#[test]
fn walls_floor_and_ends_may_be_any_symbols() {
    for [wall, floor, start, goal] in [
        ["*", " ", "S", "E"],
        ["X", "O", "A", "B"],
        ["#", "-", "s", "g"],
        ["#", ".", "S", "D"],
        ["#", " ", "@", "$"],
        ["1", "0", "2", "3"],
        ["0", "1", "2", "9"],
        ["Q", "u", "S", "E"],
        ["⬛", "⬜", "🟩", "🟥"],
        ["W", "P", "S", "F"],
        ["墙", "路", "起", "终"],
    ] {
        for between in ["", " ", ",", "\t", " | "] {
            let rows = respell(
                MAZE,
                &[('#', wall), (' ', floor), ('S', start), ('E', goal)],
                between,
            );
            assert_sure(&rows.join("\n"), &board(MAZE));
        }
    }
}

#[test]
fn the_border_and_the_corridors_tell_wall_from_floor() {
    for (wall, floor) in [
        ("0", "1"),
        ("0", " "),
        ("*", "."),
        (".", " "),
        ("K", "J"),
        ("J", "K"),
    ] {
        assert_sure(
            &respell(MAZE, &unmarked(wall, floor), "").join("\n"),
            &board(MAZE),
        );
    }
}

#[test]
fn arrays_open_in_any_language_and_layout() {
    let rows = |wall, floor, between| respell(MAZE, &unmarked(wall, floor), between);
    let quoted: Vec<_> = MAZE.lines().map(|row| format!("\"{row}\"")).collect();
    for text in [
        format!("[[{}]]", rows("1", "0", ",").join("],[")),
        format!(
            "{{\"name\": \"x\", \"grid\": [[{}]], \"moves\": [[0, 1], [1, 0]]}}",
            rows("true", "false", ", ").join("], [")
        ),
        format!("[\n[\n{}\n]\n]", rows("1", "0", ",\n").join("\n],\n[\n")),
        format!(
            "grid = [[{}]]\nprint(grid[0][1])",
            rows("True", "False", ", ").join("],  # it's a row\n  [")
        ),
        format!("array([[{}]])", rows("1.", "0.", " ").join("]\n [")),
        rows("1.000e+00", "0.000e+00", " ").join("\n"),
        rows("1,0", "0,0", ";").join("\n"),
        format!(
            "static int m[7][9] = {{\n{{{}}} /* last */\n}};",
            rows("1", "0", ", ").join("}, // row\n{")
        ),
        format!("int m[] = {{\n{}\n}};", rows("1", "0", ",").join(",\n")),
        format!(
            "char[][] m = {{{{{}}}}};",
            rows("'#'", "' '", ", ").join("},\n{")
        ),
        format!("[[{}]]", rows("#", " ", ", ").join("], [")),
        format!("M = [{}];", rows("1", "0", " ").join("; ")),
        format!("{{\"rows\": [{}]}}", quoted.join(", ")),
        format!(
            "char[][] m = {{\n{}.toCharArray()\n}};",
            quoted.join(".toCharArray(),\n")
        ),
        format!("{{\"maze\": \"{}\"}}", MAZE.replace('\n', "\\n")),
        format!("maze = \"\"\"{}\"\"\"\nsolve(maze)", MAZE.trim_end()),
    ] {
        assert_sure(&text, &board(MAZE));
    }
}

#[test]
fn thin_walls_open_in_each_style() {
    let closed = board(&MAZE.replace(['S', 'E'], "#"));
    for text in [
        "+--+--+--+--+\n|o |        |\n+  +  +--+  +\n|     |     |\n+--+--+  +--+\n|          x|\n+--+--+--+--+",
        "┌─┬─────┐\n│ │     │\n│ ╵ ┌─╴ │\n│   │   │\n├───┘ ╶─┤\n│       │\n└───────┘",
        "┌─┬─────┐\n│ ╵ ┌─╴ │\n├───┘ ╶─┤\n└───────┘",
        " _______\n| |  _  |\n|___|  _|\n|_______|",
        "B953\nC696\nD547",
    ] {
        let read = testing::read(text.as_bytes(), None).unwrap();
        assert_eq!(
            (read.board.size(), read.board.par()),
            (closed.size(), closed.par()),
            "\n{text}"
        );
    }
}

#[test]
fn rooms_open_from_pyamazes_table() {
    let table = "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0\n";
    assert_sure(table, &board("#####\n#   #\n### #\n#   #\n#####"));
}

#[test]
fn ends_may_be_given_as_numbers() {
    let expected =
        board("#########\n..#.....#\n#.#.###.#\n#..S#..E#\n#####.###\n#........\n#########");
    let digits = |between| respell(MAZE, &unmarked("1", "0"), between);
    let stars = respell(MAZE, &unmarked("*", "."), "").join("\n");
    for text in [
        format!("7 9\n3 3\n3 7\n{stars}"),
        format!("9 7 3 3 7 3\n{stars}"),
        format!("{}\n\n3,3\n7,3", digits("").join("\n")),
        format!(
            "maze = [[{}]]\nstart = (3, 3)\ngoal = (3, 7)",
            digits(",").join("],\n[")
        ),
        format!(
            "{{\"start\": {{\"x\": 3, \"y\": 3}}, \"end\": {{\"x\": 7, \"y\": 3}}, \"maze\": [[{}]]}}",
            digits(",").join("],[")
        ),
    ] {
        assert_sure(&text, &expected);
    }
    let either_way = testing::read(b"0 1\n2 2\n000\n010\n000", None).unwrap();
    assert_eq!(either_way.doubts, [ENDS_ORDER]);
}

#[test]
fn labels_rules_and_blank_lines_are_not_rows() {
    let rows = respell(MAZE, &unmarked("1", "0"), ",");
    let numbered: Vec<_> = rows
        .iter()
        .enumerate()
        .map(|(y, row)| format!("{y},{row}"))
        .collect();
    for text in [
        format!(",0,1,2,3,4,5,6,7,8\n{}", numbered.join("\n")),
        format!("a,b,c,d,e,f,g,h,i\n{}", rows.join("\n")),
        format!("Maze\n=========\n{MAZE}---------"),
        MAZE.replacen('\n', "\n\n", 1),
        MAZE.replace("#####\n#  ", "#####\n\n#  ")
            .replace("#   #   #\n", "#   #   #\n\n"),
    ] {
        assert_sure(&text, &board(MAZE));
    }
}

#[test]
fn counts_show_which_mark_is_the_mine() {
    for (mine, zero, between) in [
        ("*", "0", ""),
        ("X", "0", " "),
        ("9", "0", ""),
        ("-1", "0", ","),
        ("#", ".", ""),
        ("B", "-", " "),
        ("💣", "0", ""),
    ] {
        assert_sure(
            &respell(COUNTS, &[('*', mine), ('0', zero)], between).join("\n"),
            &board(FIELD),
        );
    }
    let miscounted = testing::read(COUNTS.replace("112121", "112131").as_bytes(), None).unwrap();
    assert_eq!(miscounted.board, board(FIELD));
    assert_eq!(miscounted.doubts, [mines::files::text::COUNTS_DISAGREE]);
}

#[test]
fn other_programs_minefields_open() {
    for text in [
        r#"{"x_size": 6, "y_size": 4, "mine_coords": [[1, 0], [3, 2], [5, 2], [0, 3]]}"#,
        "6x4:0,1,u400160",
        &format!(
            "Width: 6\nBoard:\n{}Events:\n0.00 lc (8 8)\n0.01 lr (8 8)",
            FIELD.replace('.', "0")
        ),
    ] {
        assert_sure(text, &board(FIELD));
    }
}

#[test]
fn a_position_goes_to_the_analysis_board() {
    let address = |text: &str| match reading(text, &Corrections::default()).found {
        Ok(Found::Position(studied)) => studied.address,
        other => panic!("{other:?}"),
    };
    let expected = "#/analyse?mines=3&rows=HH10-HF10-H210";
    assert_eq!(address("4x3x3\nHH10\nHF10\nH210"), expected);
    assert_eq!(address("Mines: 3\n# # 1 .\n# F 1 .\n# 2 1 ."), expected);
    assert_eq!(
        inspect::open(b"??10\n??10\n?210").unwrap(),
        r#"{"game":"mines","h":3,"rows":["HH10","HH10","H210"],"w":4}"#
    );
}

#[test]
fn two_readings_make_a_guess() {
    for (text, doubt) in [
        ("00000\n01000\n00001\n00100\n00000", OTHER_GAME),
        (&MAZE.replace("#   #   #", "# G #   #"), ENDS_GUESSED),
        (
            r####"[["###", "S.E", "###"], ["###", "E.S", "###"]]"####,
            SEVERAL_ARRAYS,
        ),
        ("#####\n#.#.#\n#####", NO_ROUTE),
        ("1000\n1101\n0100\n1111", WALL_OR_FLOOR),
        (&MAZE.replace("#   #   #", "# ? # ? #"), TAKEN_AS_FLOOR),
        (
            "a = [[0,1,1],[0,1,1],[0,0,0]]\nb = [[0,0,0],[1,1,0],[1,1,0]]",
            SEVERAL_ARRAYS,
        ),
    ] {
        assert!(
            testing::read(text.as_bytes(), None)
                .unwrap()
                .doubts
                .contains(&doubt),
            "{text}"
        );
        assert!(
            inspect::open(text.as_bytes())
                .unwrap()
                .contains(r#""guess":true"#)
        );
    }
}

#[test]
fn comments_tabs_and_row_numbers_are_no_part_of_the_board() {
    let rows = respell(MAZE, &unmarked("1", "0"), ",");
    for text in [
        format!("# {}", MAZE.trim_end().replace('\n', "\n# ")),
        format!("// {}", MAZE.trim_end().replace('\n', "\n// ")),
        MAZE.replace("#       E", "#\tE"),
        format!(
            "int m[][9] = {{\n/*\n{{{}}},\n*/\n{{{}}}\n}};",
            rows[1],
            rows.join("},\n{")
        ),
        format!(
            "goal: (5, 8)\n{}",
            MAZE.replace('E', ".")
                .replace("#       ", "#.......")
                .replace("##### ", "#####.")
        ),
        format!("起点 (1,0)\n终点 (5,8)\n{}", rows.join("\n")),
    ] {
        assert_sure(&text, &board(MAZE));
    }
    assert_sure(
        "0 . * . . . .\n1 . . . . . .\n2 . . . * . *\n3 * . . . . .",
        &board(FIELD),
    );
    assert_sure(
        "*****\n23332\n00000\n00000",
        &board("*****\n.....\n.....\n....."),
    );
}

#[test]
fn a_spoilt_second_row_does_not_cut_off_the_top() {
    assert_eq!(
        refusal(&MAZE.replace("S #     #", "# ~~~~~~ #")),
        ImportError::symbol("~").on(Some(2))
    );
}

#[test]
fn the_player_can_change_any_role() {
    let text = MAZE.replace("# ### #", "# #?# #");
    let guessed = reading(&text, &Corrections::default());
    let odd = guessed.legend.iter().find(|key| key.label == "?").unwrap();
    assert_eq!((odd.count, odd.role), (1, None));

    let corrected = reading(
        &text,
        &Corrections {
            corners: None,
            reads_costs: false,
            game: Some("maze".into()),
            roles: vec![(odd.symbol, Role::Wall)],
        },
    );
    assert_eq!(corrected.notes.doubts, []);
    let Ok(Found::Board { snapshot, .. }) = corrected.found else {
        panic!("no board")
    };
    assert_eq!(
        board(MAZE).kind().code().restore(&snapshot, None).unwrap(),
        board(MAZE)
    );
}

#[test]
fn what_is_not_read_is_named() {
    assert_eq!(
        refusal(r#"{"cells": [{"top": true}], "size": 5}"#),
        JSON_WITHOUT_GRID.into()
    );
    assert_eq!(refusal("[[1,0,1],[0,0,1],[1,0,0],[1,"), CUT_SHORT.into());
    assert_eq!(
        refusal("[[1,0,1,1],\n[0,0,1],\n[1,0,0,1]]"),
        ImportError::row_length(3, 4).on(Some(2))
    );
    let costs = refusal("5 7 9 6 8\n6 5 8 9 7\n9 8 5 7 6\n2 6 7 5 9").sentence(Lang::English);
    assert!(
        costs.starts_with("It holds a 5×4 grid, but what its symbols mean"),
        "{costs}"
    );
}

#[test]
fn a_save_opens_from_inside_a_message_and_valid_json_is_never_called_damaged() {
    let save = include_str!("../../../tests/fixtures/v1/maze.json");
    assert_eq!(
        inspect::open(format!("# my game\n```json\n{save}\n```").as_bytes()),
        Ok(inspect::open(save.as_bytes()).unwrap())
    );
    let why = inspect::open(save.replace("elapsed_ms", "elapsed").as_bytes())
        .unwrap_err()
        .to_string();
    assert!(why.contains("a field in it is missing"), "{why}");
}

#[test]
fn a_replay_is_not_refused_as_the_text_that_its_bytes_would_make() {
    let bytes: Vec<u8> = [0x34, 0x4E, 0x35, 0x4E, 0x36, 3]
        .into_iter()
        .chain((0x40..0x78).flat_map(|low| [low, 0x4E]))
        .collect();
    assert!(matches!(
        READER.read(&bytes, &Corrections::default()),
        Ok(Content::Replay)
    ));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_generated_maze_opens_in_any_two_symbols(
        w in 7..40u16, h in 7..40u16, seed: u64,
        algo in select(vec!["backtracker", "prim", "division"]),
        (wall, floor) in select(vec![("1", "0"), ("0", "1"), ("*", "."), ("X", "-"), ("255", "0"), ("w", "c"), ("#", " "), ("False", "True")]),
        between in select(vec![" ", ",", ";"]),
    ) {
        let maze = dealt(&format!("maze?w={w}&h={h}&seed={seed}&algo={algo}"));
        let text = String::from_utf8(maze.export(FileFormat::TEXT).unwrap()).unwrap();
        assert_sure(&respell(&text, &unmarked(wall, floor), between).join("\n"), &maze);
    }
}

#[test]
fn digits_with_both_ends_and_walls_of_zeros_could_be_a_hunt_or_a_maze() {
    let read = testing::read(b"0000000\n0111110\n0141310\n0111110\n0000000", None).unwrap();
    assert_eq!(read.doubts, [OTHER_GAME]);
}

#[test]
fn an_assumed_start_is_never_on_an_enemy() {
    let text = "k.k\n...\n..E";
    let mut corrections = Corrections {
        corners: None,
        reads_costs: false,
        game: Some("hunt".into()),
        roles: Vec::new(),
    };
    let legend = reading(text, &corrections).legend;
    let enemy = legend
        .iter()
        .find(|entry| entry.label == "k")
        .unwrap()
        .symbol;
    corrections.roles.push((enemy, Role::Enemy));
    let Ok(Found::Board { snapshot, .. }) = reading(text, &corrections).found else {
        panic!("it should open")
    };
    let hunt = dealt("hunt?seed=1").kind();
    let board = hunt.code().restore(&snapshot, None).unwrap();
    assert_eq!(board.focus(), Pos::new(1, 0));
}

#[test]
fn endless_rules_above_a_board_are_refused() {
    let text = "-----\n".repeat(200_000) + "#.#.#\n#...#";
    let too_large = ImportError::new(GRID_TOO_LARGE, &[&crate::grid::LONGEST_SIDE]);
    assert_eq!(refusal(&text), too_large);
}

#[test]
fn a_huge_file_of_blocks_is_called_too_large() {
    assert_eq!(refusal(&"█".repeat(3_000_000)), FILE_TOO_LARGE.into());
}

//! Every form of file, through the shared reader.

use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::game::{Board, FileFormat, Game};
use crate::engine::import::{Content, Corrections, Found};
use crate::files::text::*;
use crate::files::{ImportError, MOST_BYTES};
use crate::games;
use crate::games::hunt::{self, Hunt};
use crate::games::maze::{Maze, Plan};
use crate::games::mines::{self, Mines};
use crate::grid::{Mask, Pos, Rng, Seed, Size};
use crate::inspect::READER;
use crate::testing::{self, board, dealt, mutate, seeded};
use crate::text::{Keyword, Phrase, words};

const MAZE: &str = "#####\nS   #\n### #\n#   E\n#####\n";
const HUNT: &str = "00103\n01000\n00020\n10010\n40001\nhard\n";
const MINES: &str = "..*..\n.....\n*..*.\n.....\n....*\n";
const POSTS: &str = "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n";
const MOVING_AI: &str = "type octile\nheight 2\nwidth 3\nmap\n.T.\nG..\n";
const HEADED: &str = "5 3\n3 1\n1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n";
const HEX: &str = "05 04 00 02 00 00 04 03";
const SAMPLES: [&str; 7] = [MAZE, HUNT, MINES, POSTS, MOVING_AI, HEADED, HEX];

fn fault(text: &str) -> (Option<usize>, ImportError) {
    let mut error = testing::read(text.as_bytes(), None).unwrap_err();
    (error.line.take(), error)
}

fn cause(phrase: Phrase) -> ImportError {
    phrase.into()
}

fn text_of(board: &Board) -> String {
    String::from_utf8(board.export(FileFormat::TEXT).unwrap()).unwrap()
}

fn ends(text: &str) -> [(u16, u16); 2] {
    let maze = testing::maze(text);
    [maze.plan().start.into(), maze.plan().exits[0].into()]
}

#[test]
fn every_form_survives_the_ways_people_save_it() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let wide = |symbol: char| {
        if symbol.is_ascii_digit() {
            char::from_u32(symbol as u32 + 0xFEE0).unwrap()
        } else {
            symbol
        }
    };
    for sample in SAMPLES {
        let titled = format!("\n\nA BIG PAGE 34, SE\n第 1 关\n{sample}\n\n");
        let variants = [
            sample.replace('\n', "\r\n").into_bytes(),
            sample.replace('\n', "\r").into_bytes(),
            sample.replace('\n', "   \n").into_bytes(),
            sample.trim_end().into(),
            sample.chars().map(wide).collect::<String>().into_bytes(),
            format!("\u{FEFF}{sample}").into_bytes(),
            utf16(&format!("\u{FEFF}{titled}"), u16::to_le_bytes),
            utf16(&titled, u16::to_be_bytes),
            encoding_rs::GBK.encode(&titled).0.into_owned(),
            titled.into_bytes(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(
                testing::read(variant, None).map(|it| it.board),
                Ok(board(sample)),
                "variant {index} of {sample}"
            );
        }
    }
}

#[test]
fn walls_and_marks_have_several_spellings() {
    for (wall, start, exit) in [
        ("█", "A", "B"),
        ("@", "P", "G"),
        ("%", "^", "F"),
        ("1", "S", "E"),
    ] {
        assert_eq!(
            board(
                &MAZE
                    .replace('#', wall)
                    .replace('S', start)
                    .replace('E', exit)
            ),
            board(MAZE)
        );
    }
    assert_eq!(board(&format!("#1\n{MAZE}")), board(MAZE));
    assert_eq!(
        board("1,1,1,1,1\nS,,,,1\n1,1,1,,1\n1,,,,E\n1,1,1,1,1"),
        board(MAZE)
    );
    assert_eq!(
        board("1 1 1 1 1\nS 0 0 0 1\n1 1 1 0 1\n1 0 0 0 E\n1 1 1 1 1"),
        board(MAZE)
    );
    assert_eq!(
        board("+--+--+\n|S    |\n+--+  +\n| E   |\n+--+--+"),
        board(POSTS)
    );
}

#[test]
fn unmarked_ends_are_the_two_gaps_or_the_first_and_last_tiles() {
    assert_eq!(ends("#####\n#   #\n# #\n#   #\n# ###"), [(4, 2), (1, 4)]);
    assert_eq!(ends("11111\n1   1\n1 1\n1   1\n1 111"), [(4, 2), (1, 4)]);
    assert_eq!(ends("#####\n#   #\n# #\n#   #\n#####"), [(1, 1), (3, 3)]);
    assert_eq!(ends(MOVING_AI), [(0, 0), (2, 1)]);
    assert_eq!(ends(HEADED), [(3, 1), (1, 1)]);
    assert_eq!(ends("3 5\n1 3\n1 1\n11111\n10001\n11111"), [(3, 1), (1, 1)]);
}

#[test]
fn a_hunt_takes_any_separator_and_any_spelling_of_its_level() {
    let matrix = HUNT.replace("hard\n", "");
    for separator in [" ", "\t", ",", "; "] {
        let rows: Vec<_> = matrix
            .lines()
            .map(|row| {
                row.chars()
                    .map(String::from)
                    .collect::<Vec<_>>()
                    .join(separator)
            })
            .collect();
        assert_eq!(board(&format!("{}\n3", rows.join("\n"))), board(HUNT));
    }
    for (words, level) in [
        ["0", "1", "简单"],
        ["2", "Medium", "中等"],
        ["3", "HARD", "难度：困难"],
    ]
    .iter()
    .zip(hunt::Level::ALL)
    {
        for word in words {
            assert_eq!(testing::hunt(&format!("{matrix}\n{word}")).level(), *level);
        }
    }
    assert_eq!(
        testing::read(matrix.as_bytes(), None).unwrap().remarks,
        [hunt::text::ASSUMED_LEVEL]
    );
    assert_eq!(testing::hunt(&matrix).level(), hunt::Level::Medium);
}

#[test]
fn broken_files_name_the_cause_and_the_line() {
    assert_eq!(fault(" \n\n"), (None, cause(EMPTY)));
    assert_eq!(fault("Dear diary"), (None, cause(NOT_A_BOARD)));
    assert_eq!(
        fault(&HUNT.replace("01000", "0100")),
        (Some(2), ImportError::row_length(4, 5))
    );
    assert_eq!(
        fault(&HUNT.replace("00103", "0103")),
        (Some(1), ImportError::row_length(4, 5))
    );
    assert_eq!(
        fault(&HUNT.replace("01000", "04000")),
        (Some(5), cause(SECOND_START))
    );
    assert_eq!(
        fault(&HUNT.replace("01000", "03000")),
        (Some(2), cause(hunt::text::SECOND_TREASURE))
    );
    assert_eq!(
        fault(&HUNT.replace("01000", "07000")),
        (Some(2), ImportError::symbol("7"))
    );
    assert_eq!(
        fault(&HUNT.replace("00103", "0x103")),
        (Some(1), ImportError::symbol("x"))
    );
    assert_eq!(
        fault("0,0,1,0,3\n0,1,,0,0\n0,0,0,2,0\n1,0,0,1,0\n4,0,0,0,1\n"),
        (Some(2), cause(EMPTY_CELL))
    );
    assert_eq!(
        fault(&HUNT.replace("hard", "brutal")),
        (
            Some(6),
            ImportError::new(hunt::text::NOT_A_LEVEL, &[&"brutal"])
        )
    );
    assert_eq!(
        fault(&HUNT.replace('4', "0")),
        (None, cause(hunt::text::NO_PLAYER))
    );
    assert_eq!(
        fault(&HUNT.replace('3', "0").replace("hard", "3")),
        (None, cause(hunt::text::NO_TREASURE))
    );
    assert_eq!(
        fault(&MAZE.replace("### #", "###S#")),
        (Some(3), cause(SECOND_START))
    );
    assert_eq!(
        fault(&MAZE.replace("### #", "###?#")),
        (Some(3), ImportError::symbol("?"))
    );
    assert_eq!(
        fault(&format!("{MINES}next\n{MINES}")),
        (Some(7), cause(SECOND_BOARD))
    );
    assert_eq!(
        fault(&HEADED.replace("5 3", "9 3")),
        (Some(1), cause(HEADER))
    );
    assert_eq!(
        fault(&HEADED.replace("3 1", "0 0")),
        (Some(2), cause(MISPLACED))
    );
    assert_eq!(
        fault(&MOVING_AI.replace("height 2", "height 3")),
        (Some(2), cause(HEADER))
    );
    assert_eq!(
        fault(&HEX.replace("04 03", "05 03")),
        (
            None,
            ImportError::new(mines::files::text::MISPLACED_MINE, &[&2])
        )
    );
    assert_eq!(
        fault("\x05\x04\x00\x02\x01\x01"),
        (
            None,
            ImportError::new(mines::files::text::MBF_LENGTH, &[&6, &8])
        )
    );
    assert_eq!(
        fault("**\n**"),
        (None, cause(mines::files::text::BAD_MINE_COUNT))
    );
}

#[test]
fn no_row_is_silently_lost_or_gained() {
    for sample in [MAZE, HUNT, MINES] {
        assert_eq!(board(&sample.replace('\n', "\n\n")), board(sample));
    }
    for text in [
        format!("Title\n#########\n\n{MAZE}"),
        format!("{MAZE}\n1"),
        format!("{MAZE}PAGE 1"),
        format!("A\n{MAZE}"),
    ] {
        assert_eq!(board(&text), board(MAZE), "{text}");
    }
    assert_eq!(ends("S\n#### \n     \n ####\n    E"), [(0, 0), (4, 4)]);
    assert_eq!(ends(" S\n# ###\n#   #\n### #\n   E"), [(1, 0), (3, 4)]);

    assert_eq!(
        fault(&MAZE.replace("S   #", "S   #  <- in")),
        (Some(2), ImportError::symbol("<"))
    );
    assert_eq!(
        fault(&format!("01\n{HUNT}")),
        (Some(1), ImportError::row_length(2, 5))
    );
    assert_eq!(fault(&format!("0 1\n{HUNT}")), (Some(1), cause(HEADER)));
    assert_eq!(
        fault(&format!("1OO1O\n{HUNT}")),
        (Some(1), ImportError::symbol("O"))
    );
    for sample in [MAZE, MINES] {
        assert_eq!(
            fault(&format!("{sample}\n{sample}")),
            (Some(7), cause(SECOND_BOARD))
        );
    }
}

#[test]
fn what_is_too_large_is_refused() {
    assert_eq!(fault(&"#".repeat(MOST_BYTES + 1)).1, cause(FILE_TOO_LARGE));
    assert_eq!(
        fault(&MOVING_AI.replace("width 3", "width 4000000000")).1,
        Maze::INFO.too_large()
    );
    assert_eq!(
        fault(&format!("4{}3", "0".repeat(49))).1,
        Hunt::INFO.too_large()
    );
    assert_eq!(
        fault(&format!("*{}", ".".repeat(255))).1,
        Mines::INFO.too_large()
    );
}

#[test]
fn an_unreachable_goal_is_only_a_remark_and_the_game_can_be_corrected() {
    assert_eq!(
        testing::read(b"####\nS##E\n####", None).unwrap().remarks,
        [words::UNREACHABLE]
    );
    assert_eq!(
        testing::read(b"010\n001", Some("mines")).unwrap().board,
        board(".*.\n..*")
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn export_then_open_gives_back_the_board(game in select(vec!["maze", "hunt", "mines"]), w in 5..30u16, h in 5..30u16, seed: u64) {
        let before = dealt(&format!("{game}?w={w}&h={h}&seed={seed}&layout=classic&start=1,1"));
        let after = board(&text_of(&before));
        prop_assert_eq!(after.kind(), before.kind());
        prop_assert_eq!(text_of(&after), text_of(&before));
        match game {
            "maze" => prop_assert_eq!(before, after),
            "hunt" => prop_assert_eq!((after.focus(), after.par()), (before.focus(), before.par())),
            _ => {
                prop_assert_eq!(before.downcast::<Mines>().unwrap().field(), after.downcast::<Mines>().unwrap().field());
                let mbf = before.export(before.exports().formats[1]).unwrap();
                prop_assert_eq!(testing::read(&mbf, None).unwrap().board, after);
            }
        }
    }

    #[test]
    fn open_maps_survive_export_too(w in 2..12u16, h in 2..12u16, walls in 0..60usize, seed: u64) {
        let mut rng = Rng::new(Seed(seed));
        let open = Mask::from_fn(Size::new(w, h), |_| rng.below(100) >= walls);
        let mut tiles: Vec<Pos> = open.iter().collect();
        prop_assume!(tiles.len() > 2);
        let plan = Plan { tiling: None, open, start: rng.draw(&mut tiles).unwrap(), exits: vec![rng.draw(&mut tiles).unwrap()] };
        let original = Board::new(Maze::from_plan(plan).unwrap());
        prop_assert_eq!(board(&text_of(&original)), original);
    }
}

#[test]
fn mutated_files_open_as_legal_games_or_are_refused() {
    let mut opened = 0;
    for (seed, sample) in (0..7000).zip(SAMPLES.iter().cycle()) {
        let game =
            [None, Some("maze"), Some("hunt"), Some("mines")][seed as usize % 4].map(str::to_owned);
        if let Ok(Content::Grid(reading)) = READER.read(
            &mutate(sample.as_bytes(), seed),
            &Corrections {
                corners: None,
                reads_costs: false,
                game,
                roles: Vec::new(),
            },
        ) && let Ok(Found::Board { snapshot, .. }) = reading.found
        {
            let board = games::find(snapshot.game())
                .unwrap()
                .code()
                .restore(&snapshot, None)
                .unwrap();
            assert_eq!(
                serde_json::json!(board.snapshot()),
                serde_json::json!(snapshot)
            );
            opened += 1;
        }
    }
    assert!(opened > 1000, "{opened}");
}

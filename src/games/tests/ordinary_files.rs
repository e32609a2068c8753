//! Files as people really bring them, and the causes that refusals name.

use crate::inspect;
use crate::testing::{board, read};

fn refusal(file: &[u8]) -> String {
    inspect::review(file).unwrap_err().to_string()
}

#[test]
fn a_rawvf_needs_no_heading_over_its_events() {
    let head = "RawVF_Version: Rev5\nWidth: 4\nHeight: 3\nBoard:\n0*00\n0000\n*000\n";
    assert_eq!(
        board(&format!("{head}0.00 start\n0.00 lc 1 1 (8 8)\n")),
        board(&format!("{head}Events:\n"))
    );
}

#[test]
fn a_scrambled_game_id_is_the_same_board() {
    assert_eq!(board("4x4:2,1,m658a"), board("4x4:2,1,u8001"));
}

#[test]
fn a_dot_beside_h_is_a_zero() {
    assert_eq!(
        inspect::open(b"4x3x2\n.1HH\n.1HH\n.1HH"),
        inspect::open(b"4x3x2\n01HH\n01HH\n01HH")
    );
}

#[test]
fn a_dot_under_a_header_with_no_h_is_a_closed_cell() {
    assert_eq!(
        inspect::open(b"5x3x2\n01...\n01...\n01...").unwrap(),
        r#"{"game":"mines","h":3,"mines":2,"rows":["01HHH","01HHH","01HHH"],"w":5}"#
    );
}

#[test]
fn flags_show_that_a_symbol_is_a_closed_cell() {
    let position = "0 0 1 H H H\n0 0 1 F H H\n1 1 2 2 H H\n1 F 1 1 H H\n1 1 1 1 H H\n0 0 0 1 H H\n";
    for closed in ["x", "-1", "10"] {
        assert_eq!(
            inspect::open(position.replace('H', closed).as_bytes()),
            inspect::open(position.as_bytes()),
            "{closed}"
        );
    }
}

#[test]
fn rows_that_end_in_spaces_are_whole() {
    assert_eq!(
        read(b"#######  \nS   # #\n### # # \n#  E   \n#######\n", None)
            .unwrap()
            .remarks,
        []
    );
}

#[test]
fn a_refusal_names_the_true_cause() {
    let numbers = (0..1025 * 1025)
        .map(|number| format!("{number}{}", if number % 1025 == 1024 { '\n' } else { ' ' }))
        .collect::<Vec<_>>()
        .concat();
    let clone_2007 = b"\x11Minesweeper Clone\t2004-2007\x18\0\0\0".to_vec();
    let old_clone = [&[8, 8][..], &[0; 63], &[1, 9, 200]].concat();
    let mut thin = Vec::new();
    png::Encoder::new(&mut thin, 1, 3_000_000)
        .write_header()
        .unwrap()
        .write_image_data(&vec![0; 3_000_000])
        .unwrap();
    let cases = [
        (b",,,,\n,,,,".to_vec(), "only separators"),
        (numbers.into_bytes(), "1025×1025 table"),
        (thin, "no side may be over"),
        (b"cell,E,W,N\n\"(1, 1)\",1,0,0".to_vec(), "no S column"),
        (clone_2007, "0.97"),
        (old_clone, "0.97"),
    ];
    for (file, cause) in cases {
        assert!(
            refusal(&file).contains(cause),
            "{cause}: {}",
            refusal(&file)
        );
    }
    assert!(
        inspect::graph("#/maze?shape=mask&mask=2x1.Aw&seed=1")
            .unwrap_err()
            .to_string()
            .contains("at least 4 cells")
    );
}

//! Boards are drawn, then cropped, covered, scribbled on and tilted. Every mark is checked against the true mines.

use super::{read, safe_cells};
use crate::files::perspective::Perspective;
use crate::files::pixels::{Pixels, Rgb};
use crate::games::mines::{Cell, Diagram, Layout, Mines, Preset, Spec, scatter};
use crate::grid::{Mask, Pos, Rng, Seed, Size};

/// In cells, around the board.
const MARGIN: f32 = 2.0;
const CELL: f32 = 26.0;

/// The digits from 1 and a flag, as seven rows of five dots. The reader knows none of these shapes.
const DOTS: [[u8; 7]; 9] = [
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [12, 14, 15, 12, 8, 8, 30],
];
const INKS: [Rgb; 4] = [
    [0.0, 0.0, 220.0],
    [0.0, 120.0, 0.0],
    [210.0, 0.0, 0.0],
    [90.0, 0.0, 120.0],
];
/// The page, an open cell, a closed one and a line.
const SKINS: [[Rgb; 4]; 2] = [
    [
        [40.0, 70.0, 40.0],
        [230.0, 200.0, 160.0],
        [160.0, 210.0, 80.0],
        [120.0, 130.0, 90.0],
    ],
    [[250.0; 3], [215.0; 3], [90.0, 140.0, 230.0], [120.0; 3]],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Harm {
    Crop,
    Pointer,
    Pen,
    Tilt,
}

fn position(seed: u64, rng: &mut Rng) -> (Diagram, Mask) {
    let spec = Spec {
        seed: Seed(seed),
        size: Size::new(14, 12),
        mines: 24,
        ..Spec::preset(Preset::Beginner, Layout::Opening)
    };
    let mines = scatter(&spec, spec.size.centre());
    let mut game = Mines::started(&spec, spec.size.centre(), mines.clone());
    for cell in spec.size.cells().collect::<Vec<_>>() {
        if spec
            .size
            .around(cell)
            .any(|near| game.open_cells().has(near))
            && rng.below(3) == 0
        {
            if mines.has(cell) {
                game.mark(cell, false);
            } else {
                game.open(cell);
            }
        }
    }
    (Diagram::of(&game), mines)
}

/// `x` and `y` are in cells.
fn colour(diagram: &Diagram, [page, open, closed, line]: [Rgb; 4], x: f32, y: f32) -> Rgb {
    let at = Pos::new(x as u16, y as u16);
    if x < 0.0 || y < 0.0 || !diagram.size().contains(at) {
        return page;
    }
    let is_inked = |dots: [u8; 7]| {
        [0.0, 0.5].iter().any(|bold| {
            let (column, row) = ((x.fract() - 0.3) * 12.0 - bold, (y.fract() - 0.22) * 11.5);
            (0.0..5.0).contains(&column)
                && (0.0..7.0).contains(&row)
                && dots[row as usize] >> (4 - column as u8) & 1 == 1
        })
    };
    match diagram.cell(at) {
        _ if x.fract().min(y.fract()) < 0.06 => line,
        Cell::Number(number @ 1..) if is_inked(DOTS[usize::from(number) - 1]) => {
            INKS[usize::from(number - 1) % 4]
        }
        Cell::Number(_) => open,
        Cell::Flag if is_inked(DOTS[8]) => {
            if y.fract() < 0.55 {
                [230.0, 20.0, 0.0]
            } else {
                [0.0; 3]
            }
        }
        _ => closed,
    }
}

/// The picture, and where each of its points is on the board.
fn picture(diagram: &Diagram, harm: Harm, rng: &mut Rng) -> (Pixels, Perspective) {
    let skin = SKINS[rng.below(SKINS.len())];
    let mut random = |most: f32| rng.below(1000) as f32 / 1000.0 * most;
    let [w, h] = [diagram.size().w, diagram.size().h].map(f32::from);
    let mut corners = [
        [-MARGIN, -MARGIN],
        [w + MARGIN, -MARGIN],
        [w + MARGIN, h + MARGIN],
        [-MARGIN, h + MARGIN],
    ];
    if harm == Harm::Crop {
        let (left, top, right, bottom) =
            (random(4.0), random(3.0), w - random(4.0), h - random(3.0));
        corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    }
    let size = Size::new(
        ((corners[1][0] - corners[0][0]) * CELL) as u16,
        ((corners[3][1] - corners[0][1]) * CELL) as u16,
    );
    if harm == Harm::Tilt {
        corners = corners.map(|corner| corner.map(|place| place + random(2.4) - 1.2));
    }
    let to_board = Perspective::onto(corners).unwrap()
        * Perspective::scaled(1.0 / f32::from(size.w), 1.0 / f32::from(size.h));
    let (spot, radius) = (
        [w / 2.0 + random(5.0) - 2.5, h / 2.0 + random(5.0) - 2.5],
        0.8 + random(2.5),
    );
    let point = |x: f32, y: f32| {
        let [x, y] = to_board.place(x, y);
        let (right, down) = (x - spot[0], y - spot[1]);
        match harm {
            Harm::Pen if (right.hypot(down) - radius).abs() < 0.06 => INKS[2],
            Harm::Pointer if (0.0..1.0).contains(&down) && (0.0..0.7 * down).contains(&right) => {
                [if right < 0.06 { 0.0 } else { 255.0 }; 3]
            }
            _ => colour(diagram, skin, x, y),
        }
    };
    let fine = Pixels::from_fn(Size::new(2 * size.w, 2 * size.h), |at| {
        point(f32::from(at.x) / 2.0 + 0.25, f32::from(at.y) / 2.0 + 0.25)
    });
    (fine.shrunk(2), to_board)
}

#[test]
fn no_mark_is_wrong_however_the_picture_is_harmed_and_most_safe_cells_are_found() {
    const BOARDS: u64 = 8;
    for harm in [Harm::Crop, Harm::Pointer, Harm::Pen, Harm::Tilt] {
        let (mut answered, mut unread) = (0, 0);
        for seed in 0..BOARDS {
            let mut rng = Rng::new(Seed(seed));
            let (diagram, mines) = position(seed, &mut rng);
            let (pixels, to_board) = picture(&diagram, harm, &mut rng);
            let Some(screenshot) = read(&pixels, None) else {
                continue;
            };
            let [x, y] = to_board.place(
                screenshot.corners[0].x as f32,
                screenshot.corners[0].y as f32,
            );
            let on_board = |at: Pos| Pos::new(at.x + x.round() as u16, at.y + y.round() as u16);
            for at in screenshot
                .numbers
                .size()
                .cells()
                .filter(|&at| screenshot.numbers[at].is_some())
            {
                assert_eq!(
                    screenshot.numbers[at],
                    diagram.position.numbers[on_board(at)],
                    "{harm:?} {seed} {at:?}"
                );
            }
            let safe = safe_cells(&screenshot);
            assert!(
                safe.iter().all(|&at| !mines.has(on_board(at))),
                "{harm:?} {seed}"
            );
            assert!(
                harm != Harm::Crop || screenshot.cut.len() == 4,
                "{seed}: {:?}",
                screenshot.cut
            );
            answered += u64::from(!safe.is_empty());
            unread += u64::from(screenshot.unread.count());
        }
        let most_unread = if harm == Harm::Pen { 16 } else { 3 };
        assert!(
            4 * answered >= 3 * BOARDS && unread <= most_unread * BOARDS,
            "{harm:?}: {answered} answered, {unread} unread"
        );
    }
}

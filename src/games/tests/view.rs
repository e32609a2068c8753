//! The camera, the scene and the pointers, through real games.

use crate::engine::AttemptId;
use crate::engine::game::{Board, Game, Printable};
use crate::engine::input::keys::{Command, command};
use crate::engine::input::{Pointer, PointerPhase, Viewport};
use crate::engine::scene::*;
use crate::engine::session::{Attempt, Input, Session};
use crate::games::mines::Mines;
use crate::grid::{Dir, Pos, Size};
use crate::testing::{board, dealt, maze};

const VIEWPORT: Point = Point::new(360.0, 420.0);

fn canvas(extent: Point, ratio: f64) -> CanvasSize {
    CanvasSize { extent, ratio }
}

fn scene_of(board: &Board) -> Scene<'_> {
    let camera = Camera::for_play(
        board.size(),
        canvas(VIEWPORT, 1.0),
        board.kind().info().cells_by_mouse,
    );
    board.scene(&camera, &[])
}

#[test]
fn cells_are_whole_pixels_and_the_last_is_hit_at_any_ratio() {
    for ratio in [1.0, 1.25, 1.5, 3.0] {
        let mut camera = Camera::for_play(
            Size::new(30, 16),
            canvas(VIEWPORT, ratio),
            Mines::INFO.cells_by_touch,
        );
        camera.pan(Point::both(-5000.0));
        let is_whole = |length: f64| (length * ratio - (length * ratio).round()).abs() < 1e-6;
        assert!(camera.cell() >= 24.0);
        assert!(is_whole(camera.cell()));
        assert!(is_whole(camera.origin().x));
        let corner = camera.origin() + Point::new(30.0, 16.0) * camera.cell();
        assert_eq!(
            camera.cell_at(corner - Point::both(0.5)),
            Some(Pos::new(29, 15))
        );
        assert_eq!(camera.cell_at(corner + Point::both(0.5)), None);
    }
}

#[test]
fn zooming_keeps_the_spot_under_the_fingers() {
    let mut camera = Camera::for_play(
        Size::new(99, 99),
        canvas(VIEWPORT, 2.0),
        Mines::INFO.cells_by_touch,
    );
    let (fingers, before) = (
        Point::new(100.0, 300.0),
        camera.to_board(Point::new(100.0, 300.0)),
    );
    (0..20).for_each(|_| camera.zoom_by(1.03, fingers));
    assert!(camera.cell() > 60.0);
    assert!((camera.to_board(fingers) - before).length() < 0.02);
}

#[test]
fn the_canvas_stays_within_what_old_phones_allow() {
    let camera = Camera::fitted(Size::new(9, 9), canvas(Point::new(2560.0, 1440.0), 3.0));
    assert!((2560.0 * camera.ratio).round() * (1440.0 * camera.ratio).round() <= 4096.0 * 4096.0);
}

#[test]
fn the_scene_gives_away_neither_mines_nor_what_the_fog_hides() {
    assert_eq!(scene_of(&board("*..\n...")), scene_of(&board("...\n..*")));

    let foggy = dealt("maze?w=21&h=21&fog=1&seed=1");
    let is_wall_in_sight =
        |shape: &Shape| matches!(*shape, Shape::Line(_, to) if to.x < 6.0 && to.y < 7.0);
    let scene = scene_of(&foggy);
    let (_, walls) = scene
        .strokes
        .iter()
        .find(|(pen, _)| pen.ink == Ink::Wall && pen.width > 0.0)
        .unwrap();
    assert!(walls.iter().all(is_wall_in_sight));
}

#[test]
fn a_large_maze_draws_no_more_than_is_visible() {
    let shapes = |link| {
        scene_of(&dealt(link))
            .strokes
            .iter()
            .map(|(_, shapes)| shapes.len())
            .sum::<usize>()
    };
    assert!(shapes("maze?w=501&h=501&level=natural") < shapes("maze?w=51&h=51&level=natural"));
}

#[test]
fn a_large_screen_shows_every_cell_of_a_minefield_at_playing_size() {
    let board = dealt("mines?w=255&h=255&mines=9000&layout=opening&seed=1&start=99,99");
    let camera = Camera::for_play(
        board.size(),
        canvas(Point::new(3840.0, 2000.0), 1.0),
        Mines::INFO.cells_by_mouse,
    );
    assert_eq!(board.scene(&camera, &[]).overview, None);
}

#[test]
fn a_printed_maze_shows_its_solution_only_when_asked() {
    let maze = maze("#####\nS   #\n### #\n#   E\n#####");
    let [plain, solved] =
        [false, true].map(|solved| maze.on_paper(solved).svg(Colours::BlackOnWhite));
    assert!(plain.contains("M50 50L450 50"));
    assert!(!plain.contains("M50 150L150 150"));
    assert!(solved.contains("M50 150L150 150"));
}

#[test]
fn keys_move_on_any_layout() {
    for (code, key) in [
        ("KeyW", "z"),
        ("KeyW", "W"),
        ("KeyW", "Process"),
        ("", "ArrowUp"),
        ("", "w"),
        ("KeyW", "ц"),
    ] {
        assert_eq!(
            command(code, key),
            Some(Command::Move(Dir::Up)),
            "{code} {key}"
        );
    }
    assert_eq!(
        [command("KeyZ", "w"), command("KeyF", "Process")],
        [None, Some(Command::Mark)]
    );
}

#[test]
fn both_buttons_make_one_chord_and_no_flag() {
    let session = Session::new(board("*..\n..."), Attempt::new(AttemptId(0), None), None, 0);
    let cell = Pos::new(1, 1);
    let inputs = |presses: &[u16]| {
        let mut viewport = Viewport::default();
        viewport.resize(&session, canvas(VIEWPORT, 1.0));
        let at = viewport.camera.origin() + Point::middle(cell) * viewport.camera.cell();
        let phase = |index, buttons| {
            [PointerPhase::Move, PointerPhase::Down, PointerPhase::Up]
                [usize::from(index == 0) + 2 * usize::from(buttons == 0)]
        };
        let pointer = |(index, &buttons)| Pointer {
            id: 1,
            phase: phase(index, buttons),
            at,
            is_mouse: true,
            is_first: true,
            buttons,
            shift: false,
            is_secondary: false,
        };
        presses
            .iter()
            .enumerate()
            .filter_map(|press| viewport.point(&session, pointer(press), 0))
            .collect::<Vec<_>>()
    };
    for presses in [&[1, 3, 1, 0][..], &[1, 3, 2, 0], &[4, 0]] {
        assert_eq!(inputs(presses), [Input::Chord(cell)]);
    }
    assert_eq!(
        inputs(&[2, 3, 2, 0]),
        [Input::Mark(cell), Input::Chord(cell)]
    );
    assert_eq!(inputs(&[1, 1, 0]), [Input::Choose(cell)]);
}

#[test]
fn a_move_damages_only_the_cells_around_it() {
    let before = dealt("mines?w=16&h=16&mines=40&seed=1");
    let mut game = before.downcast::<Mines>().unwrap().clone();
    game.mark(Pos::new(5, 9), false);
    let after = Board::new(game);
    let view = Bounds {
        least: Point::default(),
        most: Point::both(16.0),
    };
    let since_before = |board| {
        damage(&scene_of(&before).strokes, &scene_of(board).strokes, view).collect::<Vec<_>>()
    };
    assert_eq!(since_before(&before), []);
    let [Bounds { least, most }] = since_before(&after)[..] else {
        panic!("one rectangle is damaged")
    };
    assert_eq!(
        [least.x, least.y, most.x, most.y].map(f64::floor),
        [5.0, 9.0, 5.0, 9.0]
    );
}

#[test]
fn a_pan_damages_nothing_that_stays_in_view() {
    for link in [
        "maze?w=201&h=201&seed=1",
        "hunt?w=50&h=50&seed=1",
        "mines?w=99&h=99&mines=900&seed=1&start=9,9",
    ] {
        let board = dealt(link);
        let canvas = CanvasSize {
            extent: Point::new(400.0, 300.0),
            ratio: 1.0,
        };
        let mut camera = Camera::for_play(board.size(), canvas, board.kind().info().cells_by_touch);
        for _ in 0..20 {
            let before = camera;
            camera.pan(Point::new(-23.0, -7.0));
            let kept = before.view().within(camera.view());
            assert_eq!(
                damage(
                    &board.scene(&before, &[]).strokes,
                    &board.scene(&camera, &[]).strokes,
                    kept
                )
                .collect::<Vec<_>>(),
                [],
                "{link}"
            );
            assert_eq!(camera.view().without(kept).count(), 2);
        }
    }
}

#[test]
fn every_command_has_a_key_on_dvorak() {
    // The letters printed on the keys from Q to M, as Dvorak has them.
    let printed = "QWERTYUIOPASDFGHJKLZXCVBNM"
        .chars()
        .zip("',.pyfgcrlaoeuidhtn;qjkxbm".chars());
    let mut commands: Vec<_> = printed
        .filter_map(|(place, key)| command(&format!("Key{place}"), &key.to_string()))
        .collect();
    commands
        .extend((0..10).filter_map(|digit| command(&format!("Digit{digit}"), &digit.to_string())));
    let letters = [
        Command::Mark,
        Command::Hint,
        Command::Analysis,
        Command::Undo,
        Command::Pause,
        Command::NewGame,
        Command::Restart,
    ];
    for wanted in letters.into_iter().chain(Dir::ALL.map(Command::Move)) {
        assert!(commands.contains(&wanted), "{wanted:?}");
    }
}

#[test]
fn a_click_with_ctrl_only_flags_whenever_ctrl_is_let_go() {
    let session = Session::new(board("*..\n..."), Attempt::new(AttemptId(0), None), None, 0);
    let mut viewport = Viewport::default();
    viewport.resize(&session, canvas(VIEWPORT, 1.0));
    let at = viewport.camera.origin() + Point::both(viewport.camera.cell() / 2.0);
    let events = [
        (PointerPhase::Down, 1, true),
        (PointerPhase::Move, 1, false),
        (PointerPhase::Up, 0, false),
    ];
    let inputs = events.map(|(phase, buttons, is_secondary)| {
        viewport.point(
            &session,
            Pointer {
                id: 1,
                phase,
                at,
                is_mouse: true,
                is_first: true,
                buttons,
                shift: false,
                is_secondary,
            },
            0,
        )
    });
    assert_eq!(inputs, [Some(Input::Mark(Pos::new(0, 0))), None, None]);
}

#[test]
fn a_pinch_on_a_trackpad_zooms_about_one_percent_for_each_unit() {
    let session = Session::new(
        dealt("mines?w=99&h=99&seed=1"),
        Attempt::new(AttemptId(0), None),
        None,
        0,
    );
    let mut viewport = Viewport::default();
    viewport.resize(&session, canvas(VIEWPORT, 3.0));
    let before = viewport.camera.cell();
    for _ in 0..25 {
        viewport.wheel(&session, VIEWPORT * 0.5, Point::new(0.0, -2.0), true);
    }
    assert!((viewport.camera.cell() / before - 0.5f64.exp()).abs() < 0.05);
}

#[test]
fn the_explorer_faces_the_way_it_walks_and_the_chest_opens_on_a_win() {
    let scene_after = |dirs: &[Dir]| {
        let mut session = Session::new(
            board("0000\n0403\n0000"),
            Attempt::new(AttemptId(0), None),
            None,
            0,
        );
        for &dir in dirs {
            session.handle(Input::Run(dir));
        }
        let mut viewport = Viewport::default();
        viewport.resize(&session, canvas(VIEWPORT, 1.0));
        viewport.frame(&session, 5000).strokes
    };
    assert_ne!(
        scene_after(&[Dir::Left, Dir::Right]),
        scene_after(&[Dir::Right, Dir::Left])
    );
    let chest = |strokes: Strokes| {
        let is_open = |shape: &Shape| matches!(shape, Shape::Sprite(placed) if placed.sprite == sprites::OPEN_CHEST);
        strokes.iter().flat_map(|(_, shapes)| shapes).any(is_open)
    };
    assert!(!chest(scene_after(&[Dir::Right])));
    assert!(chest(scene_after(&[Dir::Right, Dir::Right])));
    assert_ne!(
        chest(scene_after(&[])),
        chest(scene_after(&[Dir::Right, Dir::Right]))
    );
}

#[test]
fn a_bent_stroke_steers_a_runner_twice_a_walker_once_and_pans_a_board_that_does_not_fit() {
    let runs = |link, closer: f64| {
        let session = crate::testing::session_of(link);
        let mut viewport = Viewport::default();
        viewport.resize(&session, canvas(VIEWPORT, 1.0));
        viewport.camera.zoom_by(1.0 + closer, Point::default());
        let stroke = [
            (PointerPhase::Down, 100.0, 100.0),
            (PointerPhase::Move, 160.0, 100.0),
            (PointerPhase::Move, 160.0, 160.0),
        ];
        let inputs = stroke.into_iter().filter_map(|(phase, x, y)| {
            let finger = Pointer {
                id: 1,
                phase,
                at: Point::new(x, y),
                is_mouse: false,
                is_first: true,
                buttons: 1,
                shift: false,
                is_secondary: false,
            };
            viewport.point(&session, finger, 0)
        });
        inputs.collect::<Vec<_>>()
    };
    assert_eq!(
        runs("hunt?mode=expedition&seed=1", 0.0),
        [Dir::Right, Dir::Down].map(Input::Run)
    );
    assert_eq!(runs("maze?journey=1", 0.0), [Input::Run(Dir::Right)]);
    assert_eq!(runs("maze?journey=1", 4.0), []);
}

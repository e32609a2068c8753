//! Every maze with a rule can be won in its par, by a search that knows only its text.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::select;

use super::{Move, Rule, RuleMaze, Spec};
use crate::engine::game::{AnyBoard, Describe, FileFormat, Rules, Snapshot};
use crate::engine::scene::{Camera, CanvasSize, Ink, Point, Shape};
use crate::engine::session::{Input, Session};
use crate::games::hunt::Level;
use crate::grid::{Dir, Pos, Seed, Size};
use crate::testing::{move_times, run_until, seeded, session_of};
use crate::text::{Keyword, Lang};

/// The fewest moves, from the exported text and the rules as the docs state them.
pub fn par_from_text(maze: &RuleMaze, rules: &[Rule], treats: &[Pos]) -> Option<u32> {
    let text = String::from_utf8(maze.export(FileFormat::TEXT).unwrap()).unwrap();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let tile = |(x, y): (i32, i32)| rows[y as usize][x as usize];
    let start = (0..)
        .zip(&rows)
        .find_map(|(y, row)| Some((row.iter().position(|&it| it == b'S')? as i32, y)))
        .unwrap();
    let (mut queue, mut seen) = (VecDeque::from([((start, (0, 0), 0u32), 0)]), HashSet::new());
    while let Some(((at, facing, held), moves)) = queue.pop_front() {
        if tile(at) == b'E' {
            if (held >> 3).count_ones() as usize == treats.len() {
                return Some(moves);
            }
            continue;
        }
        for way in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let is_allowed = facing == (0, 0)
                || way == facing
                || rules.contains(&Rule::Bridges) <= (tile(at) != b'+')
                    && (!rules.contains(&Rule::NoLeft) || way == (-facing.1, facing.0));
            let (mut to, mut held) = (at, held);
            while is_allowed && (to == at || rules.contains(&Rule::Ice) && tile(to) != b'E') {
                match tile((to.0 + way.0, to.1 + way.1)) {
                    b'#' => break,
                    door @ b'A'..=b'C'
                        if rules.contains(&Rule::Keys) && held >> (door - b'A') & 1 == 0 =>
                    {
                        break;
                    }
                    _ => to = (to.0 + 2 * way.0, to.1 + 2 * way.1),
                }
                held |= if tile(to).is_ascii_lowercase() {
                    1 << (tile(to) - b'a')
                } else {
                    0
                };
                held |= treats
                    .iter()
                    .position(|treat| (i32::from(treat.x), i32::from(treat.y)) == to)
                    .map_or(0, |index| 8 << index);
            }
            if to != at && seen.insert((to, way, held)) {
                queue.push_back(((to, way, held), moves + 1));
            }
        }
    }
    None
}

fn specs() -> impl Strategy<Value = Spec> {
    (
        select(Rule::ALL),
        5..=12u16,
        5..=15u16,
        select(Level::ALL),
        any::<u64>(),
    )
        .prop_map(|(rule, w, h, level, seed)| Spec {
            rule,
            size: Size::new(2 * w + 1, 2 * h + 1),
            level,
            fog: false,
            seed: Seed(seed),
        })
}

fn maze_of(session: &Session) -> &RuleMaze {
    session.board().downcast().unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_maze_is_won_in_its_par_and_its_rule_matters(spec in specs()) {
        let mut maze = spec.deal();
        let par = maze.par().unwrap();
        prop_assert_eq!(par_from_text(&maze, &[spec.rule], &[]), Some(par));
        let way = maze.best_way();
        let bridges: HashSet<Pos> = way.iter().map(|(_, spot)| spot.cell).filter(|&cell| maze.layout().bridges.has(cell)).collect();
        if spec.level == Level::Hard {
            prop_assert!(bridges.len() >= 3 || 2 * par >= 3 * par_from_text(&maze, &[], &[]).unwrap());
        }
        for (dir, _) in way {
            prop_assert_eq!(&Snapshot::of(&maze).restore::<RuleMaze>().unwrap(), &maze);
            maze.apply(&Move::Go(dir)).unwrap();
        }
        prop_assert!(maze.is_over() && maze.moves() == par);
    }

    #[test]
    fn a_wall_is_drawn_exactly_where_one_cannot_pass(spec in specs()) {
        let maze = spec.deal();
        let camera = Camera::fitted(maze.size(), CanvasSize { extent: Point::new(390.0, 600.0), ratio: 1.0 });
        let scene = (&maze as &dyn AnyBoard).scene(&camera, &[]);
        let walls: Vec<&Shape> = scene.strokes.iter().filter(|(pen, _)| pen.ink == Ink::Wall).flat_map(|(_, shapes)| shapes).collect();
        let unruled = super::Layout::plain(maze.layout().plan.clone());
        for cell in maze.size().cells().filter(|&cell| crate::games::maze::is_room(cell) && cell != unruled.goal()) {
            for dir in Dir::ALL {
                let gap = Point::middle(cell.step(dir));
                let is_drawn = walls.iter().any(|shape| matches!(shape, Shape::Line(from, to) if (gap.nearest_on(*from, *to) - gap).length() < 0.2));
                prop_assert_eq!(is_drawn, unruled.advance(super::Spot { cell, facing: None, held: 0 }, dir).is_none());
            }
        }
    }
}

#[test]
fn the_largest_and_the_narrowest_sizes_can_be_made() {
    for (&rule, size) in Rule::ALL
        .iter()
        .flat_map(|rule| [(41, 41), (11, 41), (41, 11), (11, 11)].map(|size| (rule, size)))
    {
        let maze = Spec {
            rule,
            size: Size::new(size.0, size.1),
            level: Level::Hard,
            fog: false,
            seed: Seed(1),
        }
        .deal();
        assert_eq!(
            par_from_text(&maze, &[rule], &[]),
            Some(maze.par().unwrap())
        );
    }
}

#[test]
fn a_dead_end_is_told_at_once_and_undo_leads_out_of_it() {
    let mut session = session_of("maze?rule=noleft&level=hard&seed=7");
    let is_trap = |maze: &RuleMaze, dir| {
        let mut tried = maze.clone();
        tried.apply(&Move::Go(dir)).is_ok() && tried.moves_left().is_none()
    };
    let trap = loop {
        match Dir::ALL
            .into_iter()
            .find(|&dir| is_trap(maze_of(&session), dir))
        {
            Some(dir) => break dir,
            None => session.handle(Input::Step(maze_of(&session).next_best().unwrap())),
        }
    };
    let before = maze_of(&session).clone();
    session.handle(Input::Run(trap));
    assert_eq!(
        session.status(Lang::English),
        "There's no way on from here. Try Undo."
    );
    session.handle(Input::Undo);
    assert_eq!(*maze_of(&session), before);
    assert!(!session.attempt().assisted);
}

#[test]
fn undo_takes_back_a_restart_and_the_solver_finishes_from_anywhere() {
    for rule in Rule::WORDS {
        let mut session = session_of(&format!("maze?rule={rule}&seed=3"));
        for _ in 0..3 {
            session.handle(Input::Step(maze_of(&session).next_best().unwrap()));
        }
        let before = maze_of(&session).clone();
        session.handle(Input::Restart);
        session.handle(Input::Restart);
        assert_eq!(session.board().moves(), 0);
        assert!(session.is_in_progress());
        session.handle(Input::Undo);
        assert_eq!(*maze_of(&session), before);
        session.handle(Input::Solve);
        run_until(&mut session, 25_000);
        assert_eq!(Some(session.board().moves()), session.board().par());
        assert_eq!(
            move_times(&session).len() as u32,
            session.board().moves() + 6
        );
    }
}

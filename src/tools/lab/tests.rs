use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::method::Heuristic;
use super::search::millionths;
use super::searching::Stage;
use super::{Strategy, *};
use crate::games::maze::{Algorithm, Level, Spec};
use crate::grid::{Mask, Rng, Seed, Size};
use crate::testing::seeded;
use crate::text::{Keyword, Lang};

fn random_map(w: u16, h: u16, seed: u64) -> Map {
    let mut rng = Rng::new(Seed(seed));
    let size = Size::new(w, h);
    let mut map = Map::new(
        Mask::empty(size),
        size.pos(rng.below(size.area())),
        size.pos(rng.below(size.area())),
    );
    for cell in size.cells() {
        map.paint(
            cell,
            rng.pick(&[Brush::Wall, Brush::Mud, Brush::Erase, Brush::Erase])
                .unwrap(),
            1 + rng.below(9) as u8,
        );
    }
    map
}

/// By the `pathfinding` crate, with moves of its own, in ten-thousandths.
fn cheapest(map: &Map, diagonal: bool) -> Option<i64> {
    let moves = |&from: &Pos| {
        let is_clear = move |to: &Pos| {
            [*to, Pos::new(from.x, to.y), Pos::new(to.x, from.y)]
                .iter()
                .all(|&cell| !map.walls.has(cell))
                && (diagonal || from.distance(*to) == 1)
        };
        map.size().around(from).filter(is_clear).map(move |to| {
            (
                to,
                (f64::from(from.distance(to)).sqrt() * map.cost(to) * 1e12) as i64,
            )
        })
    };
    pathfinding::prelude::dijkstra(&map.start, moves, |&cell| cell == map.goal)
        .map(|(_, cost)| (cost as f64 / 1e8).round() as i64)
}

fn cost_of(map: &Map, method: Method) -> Option<i64> {
    Search::run(map, method, &[])
        .cost
        .map(|cost| (cost * 1e4).round() as i64)
}

/// Every order in which some tie-break expands the cells, by a search of its own that branches at each tie.
fn fair_orders(
    map: &Map,
    strategy: Strategy,
    open: &BTreeMap<Pos, (i64, i64)>,
    order: &mut Vec<Pos>,
    found: &mut BTreeSet<Vec<Pos>>,
) {
    if open.is_empty() || order.last() == Some(&map.goal) {
        found.insert(order.clone());
        return;
    }
    let key = |(&cell, &(g, depth)): (&Pos, &(i64, i64))| match strategy {
        Strategy::AStar => g + i64::from(cell.distance(map.goal)),
        Strategy::Dijkstra => g,
        Strategy::Greedy => cell.distance(map.goal).into(),
        _ => depth,
    };
    let least = open.iter().map(key).min();
    for (&cell, &(g, depth)) in open.iter().filter(|&entry| Some(key(entry)) == least) {
        order.push(cell);
        let mut after = open.clone();
        after.remove(&cell);
        for next in cell
            .sides()
            .into_iter()
            .filter(|&next| map.is_open(next) && !order.contains(&next))
        {
            let new = (
                g + map.cost(next) as i64,
                if strategy == Strategy::DepthFirst {
                    -(order.len() as i64)
                } else {
                    depth + 1
                },
            );
            let old = after.entry(next).or_insert(new);
            if strategy == Strategy::DepthFirst
                || strategy != Strategy::BreadthFirst && new.0 < old.0
            {
                *old = new;
            }
        }
        fair_orders(map, strategy, &after, order, found);
        order.pop();
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_optimal_search_finds_the_cheapest_cost(w in 1..19u16, h in 2..19u16, seed: u64, diagonal: bool) {
        let (map, mut rng) = (random_map(w, h, seed), Rng::new(Seed(seed)));
        let (order, ties) = (rng.pick(&Order::all().collect::<Vec<_>>()).unwrap(), rng.pick(Ties::ALL).unwrap());
        let method = |strategy| Method { order, ties, ..Method::plain(strategy, diagonal) };
        let mut methods = vec![method(Strategy::Dijkstra), method(Strategy::Bidirectional), method(Strategy::AStar)];
        methods.extend([Heuristic::Euclidean, Heuristic::None].map(|heuristic| Method { heuristic, ..method(Strategy::AStar) }));
        for method in methods {
            prop_assert_eq!(cost_of(&map, method), cheapest(&map, diagonal), "{:?}", method);
        }
        let level = map.with_costs(|_| 1);
        prop_assert_eq!(cost_of(&level, method(Strategy::JumpPoint)), cheapest(&level, diagonal));
    }

    #[test]
    fn the_check_accepts_exactly_the_orders_that_some_tie_break_gives(seed: u64, strategy in 0..5usize) {
        let (map, strategy) = (random_map(3, 3, seed), Strategy::ALL[strategy]);
        let mut fair = BTreeSet::new();
        fair_orders(&map, strategy, &BTreeMap::from([(map.start, (0, 0))]), &mut Vec::new(), &mut fair);
        // Every fair beginning is tried with every cell after it, which covers every order up to its first fault.
        for (order, length) in fair.iter().flat_map(|order| (0..=order.len()).map(move |length| (order, length))) {
            for cell in map.size().cells() {
                let picks = [&order[..length], &[cell]].concat();
                let is_accepted = Search::run(&map, Method::plain(strategy, false), &picks).fair_picks == picks.len();
                prop_assert_eq!(is_accepted, fair.iter().any(|order| order.starts_with(&picks)), "{:?}", picks);
            }
        }
    }

    #[test]
    fn a_heuristic_is_said_to_overestimate_just_where_it_does(seed: u64, diagonal: bool, weight in 1..4u8) {
        let map = random_map(5, 4, seed);
        let method = Method { heuristic: Heuristic::Manhattan, weight: weight.into(), ..Method::plain(Strategy::AStar, diagonal) };
        let is_too_high = |start: Pos| {
            let mut from_there = map.clone();
            from_there.start = start;
            cheapest(&from_there, diagonal).is_some_and(|cost| method.estimate(start, map.goal) * 1e4 > cost as f64 + 1.0)
        };
        prop_assert_eq!(run::overestimate(&map, method).is_some(), map.size().cells().filter(|&cell| map.is_open(cell)).any(is_too_high));
    }

    #[test]
    fn every_search_gives_a_route_of_the_cost_that_it_claims(w in 2..16u16, h in 2..16u16, seed: u64, diagonal: bool) {
        let map = random_map(w, h, seed);
        let has_route = Search::run(&map, Method::plain(Strategy::Dijkstra, diagonal), &[]).cost.is_some();
        for &strategy in Strategy::ALL {
            let search = Search::run(&map, Method { weight: 2.0, ..Method::plain(strategy, diagonal) }, &[]);
            let cost_of = |pair: &[Pos]| search.method.moves(&map, pair[0]).find(|&(cell, _)| cell == pair[1]).unwrap().1 * map.cost(pair[1]);
            let walked: f64 = search.route.windows(2).map(cost_of).sum();
            prop_assert_eq!(search.cost.map(millionths), has_route.then(|| millionths(walked)));
        }
    }

    #[test]
    fn each_step_shows_the_same_however_it_is_reached(seed: u64, diagonal: bool) {
        let map = random_map(8, 7, seed);
        for &strategy in Strategy::ALL {
            let fresh = || SearchAtStep::new(&map, Search::run(&map, Method::plain(strategy, diagonal), &[]));
            let (mut stepped, mut sought) = (fresh(), fresh());
            for step in 0..=stepped.steps() {
                stepped.seek(step);
                sought.seek(usize::MAX);
                sought.seek(step);
                prop_assert_eq!(&stepped.fronts, &sought.fronts);
                if stepped.stage() == Stage::Took {
                    let key = |entry: search::Reached| if strategy == Strategy::DepthFirst { -i64::from(entry.turn) } else { millionths(explain::score(strategy, &entry)) };
                    prop_assert_eq!(stepped.current().map(key), stepped.open_list().into_iter().map(key).min());
                }
            }
        }
    }
}

#[test]
fn the_lab_agrees_with_the_games_own_a_star() {
    let maze = Maze::deal(&Spec {
        loops: true,
        ..Spec::STANDARD
    });
    let search = Search::run(
        &Map::of_maze(maze.plan()),
        Method::plain(Strategy::AStar, false),
        &[],
    );
    assert_eq!(search.cost, Some(maze.way_out().unwrap().len() as f64));
}

#[test]
fn a_carving_ends_on_the_very_maze_that_is_then_searched() {
    for &algorithm in Algorithm::ALL {
        let choices = Choices {
            algorithm,
            source: Source::Maze,
            ..Choices::read(&Query::default()).unwrap()
        };
        let mut carving = Carving::new(&Spec {
            level: Level::Hard,
            ..choices.spec()
        });
        for step in 1..=carving.steps() {
            carving.seek(step);
            let code = explain::carving_code(Lang::Chinese, algorithm, &carving);
            assert_eq!(
                code.current.is_some_and(|line| line < code.lines.len()),
                !carving.is_finished()
            );
        }
        let walls = choices.ready_map().unwrap().walls;
        assert_eq!(
            carving.floor,
            Mask::from_fn(walls.size(), |tile| !walls.has(tile)),
            "{algorithm:?}"
        );
        assert_eq!(carving.queued.count(), 0);
    }
}

#[test]
fn a_dearer_route_is_named_with_its_cause() {
    let map = Map::swamp(choices::SIZES[0]);
    let cheapest = Search::run(&map, Method::plain(Strategy::Dijkstra, false), &[]).cost;
    let verdict =
        |method| explain::verdict(Lang::English, &Search::run(&map, method, &[]), cheapest);
    let a_star = Method::plain(Strategy::AStar, false);
    assert!(verdict(a_star).ends_with("which is the cheapest."));
    assert!(
        verdict(Method {
            weight: 10.0,
            ..a_star
        })
        .contains("weight above 1")
    );
    assert!(verdict(Method::plain(Strategy::BreadthFirst, false)).contains("counts steps"));
}

#[test]
fn an_answer_may_be_a_numbered_list_but_its_cells_have_no_letters() {
    let read = |typed| answer::read_cells(typed, &Map::field(Size::new(9, 9)), Lang::English);
    let cells = vec![Pos::new(1, 4), Pos::new(2, 4)];
    assert_eq!(read("1. (1,4) 2. (2,4)"), Ok(cells.clone()));
    assert_eq!(read("1) 1,4 2) 2,4"), Ok(cells.clone()));
    assert_eq!(
        read("1) (1, 2) 2) (2, 4)"),
        Ok(vec![Pos::new(1, 2), Pos::new(2, 4)])
    );
    assert_eq!(
        read("S -> 2,4 -> G"),
        Ok(vec![Pos::new(1, 4), Pos::new(2, 4), Pos::new(7, 4)])
    );
    assert_eq!(read("1, 4. 2, 4."), Ok(cells));
    assert_eq!(read("B5 C5"), Err(Lang::English.text(text::NOT_PAIRS)));
}

use proptest::prelude::*;

use super::Strategy;
use super::search::Estimate;
use super::search::millionths;
use super::search::moves;
use super::searching::Stage;
use super::*;
use crate::games::maze::Algorithm;
use crate::games::maze::Level;
use crate::games::maze::Spec;
use crate::grid::Mask;
use crate::grid::Rng;
use crate::grid::Seed;
use crate::testing::seeded;
use crate::text::Lang;

fn random_map(w: u16, h: u16, seed: u64) -> Map {
    let mut rng = Rng::new(Seed(seed));
    let size = Size::new(w, h);
    let mut map = Map {
        start: size.pos(rng.below(size.area())),
        goal: size.pos(rng.below(size.area())),
        ..Map::field(size)
    };
    for cell in size.cells() {
        map.paint(
            cell,
            rng.pick(&[Brush::Wall, Brush::Mud, Brush::Erase, Brush::Erase])
                .unwrap(),
        );
    }
    map
}

/// Bellman and Ford's method, with moves of its own, so that it shares nothing with the searches.
fn cheapest(map: &Map, diagonal: bool) -> Option<i64> {
    let mut costs = crate::grid::Grid::filled(map.size(), f64::INFINITY);
    costs[map.start] = 0.0;
    for _ in 0..map.size().area() {
        for from in map.size().cells() {
            for to in map.size().around(from) {
                let is_clear = [to, Pos::new(from.x, to.y), Pos::new(to.x, from.y)]
                    .iter()
                    .all(|&cell| !map.walls.has(cell));
                if is_clear && (diagonal || from.distance(to) == 1) {
                    costs[to] = costs[to].min(
                        costs[from]
                            + f64::from(from.distance(to)).sqrt()
                                * if map.mud.has(to) { 5.0 } else { 1.0 },
                    );
                }
            }
        }
    }
    costs[map.goal]
        .is_finite()
        .then(|| millionths(costs[map.goal]))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_star_and_dijkstra_find_the_cheapest_cost(w in 1..13u16, h in 2..13u16, seed: u64, diagonal: bool) {
        let map = random_map(w, h, seed);
        let cost = |method| Search::run(&map, method, &[]).cost().map(millionths);
        let expected = cheapest(&map, diagonal);
        prop_assert_eq!(cost(Method::plain(Strategy::Dijkstra, diagonal)), expected);
        let a_star = Method::plain(Strategy::AStar, diagonal);
        for estimate in [a_star.estimate, Estimate::Euclidean, Estimate::None] {
            prop_assert_eq!(cost(Method { estimate, ..a_star }), expected);
        }
    }

    #[test]
    fn every_search_gives_a_route_of_the_cost_that_it_claims(w in 2..16u16, h in 2..16u16, seed: u64, diagonal: bool) {
        let map = random_map(w, h, seed);
        let has_route = Search::run(&map, Method::plain(Strategy::Dijkstra, diagonal), &[]).cost().is_some();
        for &strategy in Strategy::ALL {
            let search = Search::run(&map, Method { weight: 2.0, ..Method::plain(strategy, diagonal) }, &[]);
            let cost_of = |pair: &[Pos]| moves(&map, pair[0], diagonal).find(|&(cell, _)| cell == pair[1]).unwrap().1;
            let walked: f64 = search.route.windows(2).map(cost_of).sum();
            prop_assert_eq!(search.cost().map(millionths), has_route.then(|| millionths(walked)));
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
                prop_assert_eq!((&stepped.open, &stepped.explored), (&sought.open, &sought.explored));
                if stepped.stage() == Stage::Took {
                    let key = |entry: &search::Entry| if strategy == Strategy::DepthFirst { -i64::from(entry.turn) } else { millionths(explain::score(strategy, entry)) };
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
    assert_eq!(search.cost(), Some(maze.way_out().unwrap().len() as f64));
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
    let cheapest = Search::run(&map, Method::plain(Strategy::Dijkstra, false), &[]).cost();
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

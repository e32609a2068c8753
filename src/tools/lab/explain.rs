//! Why an algorithm did what it did, in a sentence and as a line of its pseudo-code.

use super::carving::Carving;
use super::method::{Heuristic, Method, Strategy};
use super::search::{End, Reached, Search, millionths};
use super::searching::{SearchAtStep, Stage};
use super::text;
use crate::games::maze::{self, Algorithm, Step};
use crate::text::{Lang, Named, Phrase};
use crate::tools::lab::Ties;

/// Pseudo-code, and the line of it that has just run.
#[derive(Debug, PartialEq)]
pub struct Code {
    pub lines: Vec<String>,
    pub current: Option<usize>,
}

/// A cost, to one decimal place if it is not whole.
pub fn number(cost: f64) -> String {
    format!("{cost:.1}").trim_end_matches(".0").to_owned()
}

/// To two places, since a route may be only a little dearer than another.
pub fn two_places(cost: f64) -> String {
    format!("{cost:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

/// The number by which the search chooses. Depth-first goes by none, so it shows how deep it is.
pub fn score(strategy: Strategy, entry: &Reached) -> f64 {
    match strategy {
        Strategy::AStar | Strategy::Dijkstra | Strategy::JumpPoint | Strategy::Bidirectional => {
            entry.g + entry.h
        }
        Strategy::Greedy => entry.h,
        Strategy::BreadthFirst | Strategy::DepthFirst => entry.steps.into(),
    }
}

pub fn rule(strategy: Strategy) -> Phrase {
    match strategy {
        Strategy::AStar | Strategy::JumpPoint => text::LOWEST_F,
        Strategy::Dijkstra | Strategy::Bidirectional => text::LOWEST_G,
        Strategy::BreadthFirst => text::FEWEST_STEPS,
        Strategy::DepthFirst => text::NEWEST,
        Strategy::Greedy => text::LOWEST_H,
    }
}

pub fn search_code(lang: Lang, searching: &SearchAtStep) -> Code {
    let strategy = searching.search.method.strategy;
    let add = match strategy {
        Strategy::AStar | Strategy::Dijkstra | Strategy::Bidirectional => text::ADD_IF_CHEAPER,
        Strategy::JumpPoint => text::ADD_JUMP_POINTS,
        Strategy::DepthFirst => text::ADD_UNEXPLORED,
        Strategy::BreadthFirst | Strategy::Greedy => text::ADD_IF_NEW,
    };
    let is_two_ended = strategy == Strategy::Bidirectional;
    let code = lang.fill(
        if is_two_ended {
            text::BIDIRECTIONAL_CODE
        } else {
            text::SEARCH_CODE
        },
        &[&lang.say(rule(strategy)), &lang.say(add)],
    );
    let current = match searching.stage() {
        Stage::Began => 0,
        Stage::Took => 2,
        Stage::Added if is_two_ended => 3,
        Stage::Arrived if is_two_ended => 4,
        Stage::Arrived => 3,
        Stage::Added => 4,
        Stage::RanOut => 5,
    };
    Code {
        lines: code.lines().map(str::to_owned).collect(),
        current: Some(current),
    }
}

/// Once the student has settled a tie, the algorithm's own rule for ties may not be the reason.
pub fn search_step(lang: Lang, searching: &SearchAtStep, has_picks: bool) -> String {
    let strategy = searching.search.method.strategy;
    match (searching.stage(), searching.current()) {
        (Stage::Took, Some(entry)) => {
            let phrase = match strategy {
                Strategy::AStar => text::A_STAR_TAKES,
                Strategy::JumpPoint => text::JUMP_TAKES,
                Strategy::Bidirectional if entry.end == End::Start => text::START_TAKES,
                Strategy::Bidirectional => text::GOAL_TAKES,
                Strategy::Dijkstra => text::DIJKSTRA_TAKES,
                Strategy::BreadthFirst => text::BREADTH_TAKES,
                Strategy::DepthFirst => text::DEPTH_TAKES,
                Strategy::Greedy => text::GREEDY_TAKES,
            };
            // Rounded parts need not add up to the rounded whole.
            let sign = if [entry.g, entry.h]
                .iter()
                .all(|&part| millionths(part) % 100_000 == 0)
            {
                '='
            } else {
                '≈'
            };
            let why = lang.fill(
                phrase,
                &[
                    &text::cell(entry.cell),
                    &number(entry.g),
                    &number(entry.h),
                    &number(score(strategy, &entry)),
                    &sign,
                ],
            );
            let ties = searching
                .front()
                .open
                .iter()
                .filter(|&cell| searching.may_come_next(cell))
                .count()
                - 1;
            let mut sentences = vec![why];
            if ties > 0 && strategy != Strategy::DepthFirst {
                sentences.push(lang.fill(text::TIES_WITH, &[&ties]));
                sentences
                    .extend((!has_picks).then(|| lang.text(tie_rule(searching.search.method))));
            }
            lang.join(&sentences)
        }
        (Stage::Added, Some(entry)) => {
            let updated = searching
                .just_added()
                .filter(|entry| entry.is_update)
                .count();
            let added = searching.just_added().count() - updated;
            let mut sentences = vec![lang.fill(
                if strategy == Strategy::JumpPoint {
                    text::ADDS_JUMP_POINTS
                } else if added == 0 {
                    text::ADDS_NONE
                } else {
                    text::ADDS
                },
                &[&text::cell(entry.cell), &added],
            )];
            let update = if strategy == Strategy::DepthFirst {
                text::MOVES_UP
            } else {
                text::FINDS_CHEAPER
            };
            sentences.extend((updated > 0).then(|| lang.fill(update, &[&updated])));
            lang.join(&sentences)
        }
        (Stage::Arrived, _) => lang.fill(
            if strategy == Strategy::Bidirectional {
                text::MEETS
            } else {
                text::ARRIVES
            },
            &[&two_places(searching.search.cost.unwrap_or(0.0))],
        ),
        (Stage::RanOut, _) => lang.text(text::RUNS_OUT),
        _ => lang.text(text::BEGINS),
    }
}

pub fn tie_rule(method: Method) -> Phrase {
    match (method.ties, method.strategy) {
        (Ties::Usual, Strategy::AStar | Strategy::JumpPoint) => text::TIE_BY_H,
        (Ties::Newest, _) | (Ties::Usual, Strategy::DepthFirst | Strategy::Greedy) => {
            text::TIE_BY_NEWEST
        }
        _ => text::TIE_BY_OLDEST,
    }
}

/// By how much the route is dearer than the cheapest, if it is.
pub fn excess(search: &Search, cheapest: Option<f64>) -> Option<f64> {
    Some(search.cost? - cheapest?).filter(|&excess| millionths(excess) > 0)
}

/// How the whole search comes out and, if its route is not the cheapest, how that can be.
pub fn verdict(lang: Lang, search: &Search, cheapest: Option<f64>) -> String {
    let (name, explored) = (lang.say(search.method.strategy.name()), search.taken.len());
    match (search.cost, excess(search, cheapest)) {
        (None, _) => lang.fill(text::FINDS_NONE, &[&name, &explored]),
        (Some(cost), None) => {
            lang.fill(text::FINDS_CHEAPEST, &[&name, &explored, &two_places(cost)])
        }
        (Some(cost), Some(excess)) => {
            let found = lang.fill(
                text::FINDS_DEARER,
                &[
                    &name,
                    &explored,
                    &two_places(cost),
                    &two_places(excess),
                    &two_places(cost - excess),
                ],
            );
            lang.join(&[found, lang.text(why_dearer(search.method))])
        }
    }
}

pub fn why_dearer(method: Method) -> Phrase {
    match method.strategy {
        Strategy::BreadthFirst => text::WHY_BREADTH,
        Strategy::DepthFirst => text::WHY_DEPTH,
        Strategy::Greedy => text::WHY_GREEDY,
        Strategy::JumpPoint
            if method.weight <= 1.0
                && !(method.diagonal && method.heuristic == Heuristic::Manhattan) =>
        {
            text::WHY_JUMP
        }
        _ if method.diagonal
            && method.heuristic == Heuristic::Manhattan
            && method.weight <= 1.0 =>
        {
            text::WHY_MANHATTAN
        }
        _ => text::WHY_WEIGHT,
    }
}

/// The line of pseudo-code that a generator's step belongs to, and the sentence on it.
fn carving_line(algorithm: Algorithm, step: Step) -> (Option<usize>, Phrase) {
    let (line, phrase) = match (step, algorithm) {
        (Step::OpenEnds, _) => return (None, text::OPENS_ENDS),
        (Step::Begin, Algorithm::Division) => (0, text::CLEARS_HALL),
        (Step::Begin, _) => (0, text::FIRST_ROOM),
        (Step::Dig, _) => (2, text::DIGS),
        (Step::BackUp, _) => (3, text::BACKS_UP),
        (Step::Grow, _) => (2, text::GROWS),
        (Step::Join, Algorithm::Eller) => (1, text::JOINS_IN_ROW),
        (Step::Join, _) => (2, text::JOINS),
        (Step::KeepWall, Algorithm::Eller) => (1, text::KEEPS_IN_ROW),
        (Step::KeepWall, _) => (3, text::KEEPS),
        (Step::Walk, _) => (2, text::WALKS),
        (Step::EraseLoop, _) => (3, text::ERASES),
        (Step::DigWalk, _) => (4, text::DIGS_WALK),
        (Step::Descend, _) => (2, text::DESCENDS),
        (Step::Split, _) => (2, text::SPLITS),
    };
    (Some(line), phrase)
}

pub fn carving_code(lang: Lang, algorithm: Algorithm, carving: &Carving) -> Code {
    let code = match algorithm {
        Algorithm::Backtracker => text::BACKTRACKER_CODE,
        Algorithm::Prim => text::PRIM_CODE,
        Algorithm::Kruskal => text::KRUSKAL_CODE,
        Algorithm::Wilson => text::WILSON_CODE,
        Algorithm::Eller => text::ELLER_CODE,
        Algorithm::Division => text::DIVISION_CODE,
    };
    Code {
        lines: lang.say(code).lines().map(str::to_owned).collect(),
        current: carving
            .last()
            .and_then(|(step, _)| carving_line(algorithm, step).0),
    }
}

pub fn carving_step(lang: Lang, algorithm: Algorithm, carving: &Carving) -> String {
    match carving.last() {
        Some((step, tile)) => lang.fill(carving_line(algorithm, step).1, &[&text::cell(tile)]),
        None => lang.text(maze::text::description(algorithm)),
    }
}

/// What a generator's colours stand for.
pub fn carving_key(algorithm: Algorithm) -> Phrase {
    match algorithm {
        Algorithm::Backtracker => text::STACK_IS,
        Algorithm::Prim => text::FRONTIER_IS,
        Algorithm::Kruskal | Algorithm::Eller => text::SETS_ARE,
        Algorithm::Wilson => text::WALK_IS,
        Algorithm::Division => text::SPLIT_IS,
    }
}

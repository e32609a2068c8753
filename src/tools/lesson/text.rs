//! The words of the lessons.

use super::{Replay, Topic};
use crate::engine::text::{Lang, Named, Phrase, phrases};
use crate::games::maze::Algorithm;
use crate::grid::search::Strategy;

phrases! {
    ON: "Board", "棋盘";
    TOPIC: "Lesson", "内容";
    CARVING: "Carving", "生成迷宫";
    SEARCH: "A* search", "A* 搜索";
    COMPARISON: "Compare searches", "对比搜索";
    A_STAR: "A*", "A*";
    BREADTH_FIRST: "Breadth-first", "广度优先";
    DEPTH_FIRST: "Depth-first", "深度优先";
    GREEDY: "Greedy", "贪心搜索";
    SEARCH_IS: "A* adds a tile's steps so far to its distance from the exit, and explores the lowest first.", "A* 总是先探索“已走步数＋到出口距离”最小的格子。";
    COMPARISON_IS: "Each search explores one tile a step. Only A* and breadth-first always find the shortest route.", "每步各探索一格。只有 A* 和广度优先保证路线最短。";
    FRONTIER: "frontier", "待探索";
    STACK: "stack", "回溯栈";
    RANDOM_WALK: "random walk", "随机游走";
    EXPLORED: "explored", "已探索";
    THE_ROUTE: "route", "路线";
    EXPLORED_COUNT: "{0} explored", "已探索 {0} 格";
    EXPLORED_AND_ROUTE: "{0} explored · route {1}", "已探索 {0} 格 · 路线 {1} 步";
    EXPLORED_IN_VAIN: "{0} explored · no route", "已探索 {0} 格 · 无路可走";
}

impl Named for Strategy {
    fn name(self) -> Phrase {
        match self {
            Strategy::AStar => A_STAR,
            Strategy::BreadthFirst => BREADTH_FIRST,
            Strategy::DepthFirst => DEPTH_FIRST,
            Strategy::Greedy => GREEDY,
        }
    }
}

impl Named for Topic {
    fn name(self) -> Phrase {
        match self {
            Topic::Carving => CARVING,
            Topic::Search => SEARCH,
            Topic::Comparison => COMPARISON,
        }
    }
}

/// What the tiles that a generator has queued are, if it queues any.
pub fn queue(algorithm: Algorithm) -> Option<Phrase> {
    match algorithm {
        Algorithm::Backtracker => Some(STACK),
        Algorithm::Prim => Some(FRONTIER),
        Algorithm::Wilson => Some(RANDOM_WALK),
        Algorithm::Kruskal | Algorithm::Eller | Algorithm::Division => None,
    }
}

pub fn progress(lang: Lang, replay: &Replay) -> String {
    match replay.route() {
        Some(route) => lang.fill(EXPLORED_AND_ROUTE, &[&replay.explored_count, &route.len()]),
        None => lang.fill(
            if replay.is_finished() {
                EXPLORED_IN_VAIN
            } else {
                EXPLORED_COUNT
            },
            &[&replay.explored_count],
        ),
    }
}

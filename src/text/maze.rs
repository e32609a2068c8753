//! The maze's words, and those of its lessons.

use super::{Lang, Named, Phrase, setup};
use crate::games::Game;
use crate::games::maze::{Algorithm, Level, Maze};
use crate::grid::search::Strategy;
use crate::play::{Replay, Topic};

phrases! {
    GOAL: "Find the green exit.", "找到绿色的出口。";
    TEACH_KEYS: "You are the red dot. Walk with the arrow keys or WASD; Shift runs to the next junction.",
        "红点就是你。用方向键或 WASD 行走，按住 Shift 直接跑到下个路口。";
    TEACH_TOUCH: "You are the red dot. Swipe to run, or use the buttons.", "红点就是你。滑动或按方向键行走。";
    STEPS: "steps", "步数";
    SHORTEST: "shortest", "最短";
    RATING: "rating", "实测难度";
    SOLVE: "Solve", "自动寻路";
    ROUTE: "A* found the shortest route: {0} {0|step|steps}.", "A* 找到了最短路线，共 {0} 步。";
    NO_ROUTE: "No exit can be reached from here.", "从这里走不到任何出口。";
    NEXT_STRETCH: "Follow the dots.", "沿着圆点走。";
    ESCAPED: "You're out!", "走出来了！";
    PERFECT: "{0} {0|step|steps}, the shortest possible.", "共 {0} 步，正是最短路线。";
    DETOUR: "{0} steps; the shortest route takes {1}.", "共 {0} 步，最短路线是 {1} 步。";
    RATED: "A walker who heads for the exit would take about {0} {0|step|steps}.", "只管朝出口方向摸索的话，大约要走 {0} 步。";
    NATURAL: "Natural", "原始";
    BACKTRACKER: "Backtracker", "递归回溯";
    PRIM: "Prim", "Prim 算法";
    KRUSKAL: "Kruskal", "Kruskal 算法";
    WILSON: "Wilson", "Wilson 算法";
    ELLER: "Eller", "Eller 算法";
    DIVISION: "Recursive division", "递归分割";
    BACKTRACKER_IS: "Digs on until stuck, then backs up: long winding corridors and few forks.", "一路挖到底再回头：通道又长又弯，岔路少。";
    PRIM_IS: "Grows outward at random from one room: many short dead ends.", "从一点向四周随机生长：短小的死胡同特别多。";
    KRUSKAL_IS: "Joins scattered pieces in random order: an even, spiky texture.", "把零散的小块随机连通：岔路细碎，分布均匀。";
    WILSON_IS: "Random walks with their loops erased: every maze is equally likely.", "随机游走并擦去回路：每种迷宫出现的机会完全相同。";
    ELLER_IS: "Finishes one row at a time, and never looks back: a layered feel.", "逐行生成，从不回头：带有层叠感。";
    DIVISION_IS: "Splits each hall with a wall and one door: long straight walls and boxes.", "不断砌墙隔开，只留一扇门：多长墙和方格。";
    WATCH: "Watch the algorithms", "观看算法";
    TOPIC: "Lesson", "内容";
    CARVING: "Carving", "生成迷宫";
    SEARCH: "A* search", "A* 搜索";
    COMPARISON: "Compare searches", "对比搜索";
    A_STAR: "A*", "A*";
    BREADTH_FIRST: "Breadth-first", "广度优先";
    DEPTH_FIRST: "Depth-first", "深度优先";
    GREEDY: "Greedy", "贪心搜索";
    SEARCH_IS: "A* always explores the tile with the least steps so far plus distance to go.", "A* 总是先探索“已走步数＋到出口距离”最小的格子。";
    COMPARISON_IS: "One tile a step each. Only A* and breadth-first promise the shortest route.", "每步各探索一格。只有 A* 和广度优先保证路线最短。";
    FRONTIER: "frontier", "待探索";
    STACK: "stack", "回溯栈";
    RANDOM_WALK: "random walk", "随机游走";
    EXPLORED: "explored", "已探索";
    THE_ROUTE: "route", "路线";
    EXPLORED_COUNT: "{0} explored", "已探索 {0} 格";
    EXPLORED_AND_ROUTE: "{0} explored · route {1}", "已探索 {0} 格 · 路线 {1} 步";
    EXPLORED_IN_VAIN: "{0} explored · no route", "已探索 {0} 格 · 无路可走";
    PRINT: "Print or save a picture", "打印或存为图片";
    PRINT_NOW: "Print", "打印";
    WITH_SOLUTION: "Show the solution", "显示答案";
}

impl Named for Level {
    fn name(self) -> Phrase {
        [setup::EASY, setup::MEDIUM, setup::HARD, NATURAL][self as usize]
    }
}

impl Named for Algorithm {
    fn name(self) -> Phrase {
        [BACKTRACKER, PRIM, KRUSKAL, WILSON, ELLER, DIVISION][self as usize]
    }
}

impl Named for Strategy {
    fn name(self) -> Phrase {
        [A_STAR, BREADTH_FIRST, DEPTH_FIRST, GREEDY][self as usize]
    }
}

impl Named for Topic {
    fn name(self) -> Phrase {
        [CARVING, SEARCH, COMPARISON][self as usize]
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

pub fn character(algorithm: Algorithm) -> Phrase {
    [BACKTRACKER_IS, PRIM_IS, KRUSKAL_IS, WILSON_IS, ELLER_IS, DIVISION_IS][algorithm as usize]
}

pub fn result(lang: Lang, maze: &Maze) -> String {
    let Some(rating) = maze.rating() else { return String::new() };
    let walk =
        lang.fill(if maze.moves() == rating.length { PERFECT } else { DETOUR }, &[&maze.moves(), &rating.length]);
    lang.join(&[walk, lang.fill(RATED, &[&rating.expected_steps])])
}

pub fn progress(lang: Lang, replay: &Replay) -> String {
    match replay.route() {
        Some(route) => lang.fill(EXPLORED_AND_ROUTE, &[&replay.explored_count, &route.len()]),
        None => {
            lang.fill(if replay.is_finished() { EXPLORED_IN_VAIN } else { EXPLORED_COUNT }, &[&replay.explored_count])
        }
    }
}

//! Choosing a board, and what is wrong with a choice.

use super::{Lang, Named, shell};
use crate::games::{Recipe, hunt};
use crate::grid::Size;
use crate::store::link::{Allowed, BadValue};

phrases! {
    START: "Start", "开始";
    LEVEL: "Level", "难度";
    WIDTH: "Width", "宽度";
    HEIGHT: "Height", "高度";
    COLUMNS: "Columns", "列数";
    ROWS: "Rows", "行数";
    MINE_COUNT: "Mines", "雷数";
    GENERATOR: "Generator", "生成算法";
    MODE: "Mode", "模式";
    LAYOUT: "Layout", "布雷方式";
    LOOPS: "Loops", "环路";
    FOG: "Fog", "迷雾";
    SEED: "Seed", "种子";
    FIRST_CELL: "First cell", "起始格";
    EASY: "Easy", "简单";
    MEDIUM: "Medium", "中等";
    HARD: "Hard", "困难";
    CUSTOM: "Custom", "自定义";
    IMPORTED: "From a file", "来自文件";
    ROUNDED: "A maze's sides are odd, so this one is rounded up to {0}.", "迷宫的边长须为奇数，已向上调整为 {0}。";
    IN_LINK: "{0} ({1}={2} in the link)", "{0}（链接中为 {1}={2}）";
    MUST_BE_NUMBER: "{0} must be a whole number from {1} to {2}.", "{0}必须是 {1} 到 {2} 之间的整数。";
    MUST_BE_WORD: "{0} must be one of: {1}.", "{0}只能是以下之一：{1}。";
    MUST_BE_CELL: "{0} must be x,y from 0,0 to {1},{2}.", "{0}必须是 0,0 到 {1},{2} 之间的坐标。";
    NO_ROOM: "{0}: this layout keeps 9 cells clear, so the board needs at least 10. Make it larger, or choose classic.",
        "{0}：这种布雷方式要留出 9 个空格，棋盘至少需要 10 格。请加大棋盘，或改用经典布雷。";
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.w, size.h)
}

/// The sort of board in a few words, such as "Expert · no guessing".
pub fn title(lang: Lang, recipe: Option<&Recipe>) -> String {
    let say = |phrase| lang.say(phrase).to_owned();
    let words = match recipe {
        None => vec![say(IMPORTED)],
        Some(Recipe::Maze(spec)) => vec![say(spec.level.name()), size(spec.size)],
        Some(Recipe::Hunt(spec)) => match spec.mode {
            hunt::Mode::Live => vec![say(spec.level.name()), size(spec.size)],
            hunt::Mode::Turns => vec![say(spec.level.name()), size(spec.size), say(spec.mode.name())],
            hunt::Mode::Expedition => vec![say(spec.mode.name())],
        },
        Some(Recipe::Mines(spec)) => {
            let board =
                spec.as_preset().map_or_else(|| format!("{}/{}", size(spec.size), spec.mines), |it| say(it.name()));
            vec![board, say(spec.layout.name())]
        }
    };
    words.join(" · ")
}

/// As [`title`], with all that sets one sort apart from another.
pub fn full_title(lang: Lang, recipe: Option<&Recipe>) -> String {
    let mut title = title(lang, recipe);
    if let Some(Recipe::Maze(spec)) = recipe {
        for phrase in
            [Some(spec.algorithm.name()), spec.loops.then_some(LOOPS), spec.fog.then_some(FOG)].into_iter().flatten()
        {
            title = title + " · " + lang.say(phrase);
        }
    }
    title
}

pub fn title_of_attempt(lang: Lang, attempt: &crate::play::Attempt) -> String {
    if attempt.daily.is_some() { lang.say(shell::DAILY).to_owned() } else { title(lang, attempt.recipe.as_ref()) }
}

pub fn bad_value(lang: Lang, bad: &BadValue, is_in_link: bool) -> String {
    let label = lang.say(match bad.name {
        "w" => WIDTH,
        "h" => HEIGHT,
        "mines" => MINE_COUNT,
        "algo" => GENERATOR,
        "mode" => MODE,
        "layout" => LAYOUT,
        "loops" => LOOPS,
        "fog" => FOG,
        "seed" => SEED,
        "start" => FIRST_CELL,
        _ => LEVEL,
    });
    let value: String = bad.value.chars().take(24).collect();
    let subject = if is_in_link { lang.fill(IN_LINK, &[&label, &bad.name, &value]) } else { label.to_owned() };
    match bad.allowed {
        Allowed::Numbers(least, most) => lang.fill(MUST_BE_NUMBER, &[&subject, &least, &most]),
        Allowed::Words(words) => lang.fill(MUST_BE_WORD, &[&subject, &words.join(", ")]),
        Allowed::Cells(size) => lang.fill(MUST_BE_CELL, &[&subject, &(size.w - 1), &(size.h - 1)]),
        Allowed::Nothing => lang.fill(NO_ROOM, &[&subject]),
    }
}

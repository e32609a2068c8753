//! The records page.

use super::{Lang, hundredths, hunt, mines, precise_clock, shell};
use crate::games::Kind;
use crate::store::Entry;

phrases! {
    NONE_YET: "No games yet.", "还没有玩过。";
    PLAYED: "played", "局数";
    WON: "won", "获胜";
    STREAK: "streak", "当前连胜";
    LONGEST_STREAK: "longest unassisted", "最长无辅助连胜";
    BEST_TIME: "best time", "最快用时";
    BEST_SPEED: "best 3BV/s", "最高 3BV/s";
    BEST_EFFICIENCY: "best efficiency", "最高效率";
    BEST_SCORE: "best score", "最高得分";
    RECENT: "Recent games", "最近对局";
    WIN: "won", "胜";
    LOSS: "lost", "负";
    ASSISTED_IS: "A game is assisted, and sets no best, if it used a hint, the odds, the solver, an undo, a load that went back, or a board you had played before.",
        "用过提示、概率、自动求解、撤销、读档回退，或重玩同一棋盘的对局记为“用过辅助”，不计入最佳成绩。";
    SOME_UNREADABLE: "{0} {0|record|records} could not be read. Nothing is deleted, and a backup includes everything.",
        "有 {0} 条战绩无法读取。它们不会被删除，备份里也会包含。";
    CLEAR: "Clear these records", "清除这些战绩";
}

/// One finished game in a line.
pub fn describe(lang: Lang, kind: Kind, entry: &Entry) -> String {
    let figure = |label, value: String| [lang.say(label), &value].join(" ");
    let result = || lang.fill(if entry.won == Some(true) { WIN } else { LOSS }, &[]);
    let mut facts = vec![
        entry.score.map_or_else(result, |score| figure(hunt::SCORE, score.to_string())),
        precise_clock(entry.elapsed_ms),
    ];
    if kind == Kind::Mines {
        facts.extend(entry.par.map(|bv3| figure(mines::BV3, bv3.to_string())));
        facts.extend(entry.speed().map(|speed| figure(mines::BV3_RATE, hundredths(speed))));
    }
    // An expedition's moves are only those of its last map.
    if entry.score.is_none() {
        facts.push(figure(if kind == Kind::Mines { mines::CLICKS } else { hunt::MOVES }, entry.moves.to_string()));
    }
    facts.extend(entry.efficiency().map(|percent| figure(mines::EFFICIENCY, format!("{percent}%"))));
    facts.extend(entry.assisted.then(|| lang.fill(shell::ASSISTED, &[])));
    facts.join(" · ")
}

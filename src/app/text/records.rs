//! The Records page.

use crate::engine::text::phrases;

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
    RECORDS_UNREADABLE: "{0} {0|record|records} could not be read. Nothing is deleted, and a backup includes everything.",
        "有 {0} 条战绩无法读取。它们不会被删除，备份里也会包含。";
    CLEAR: "Clear these records", "清除这些战绩";
}

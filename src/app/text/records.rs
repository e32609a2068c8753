//! The Records page.

use crate::text::phrases;

phrases! {
    NONE_YET: "No records yet. Win a game, and your best times will show here.", "还没有战绩。赢下一局，最佳成绩就会出现在这里。";
    CATEGORY: "Board", "棋盘";
    CATEGORY_AND_COUNT: "{0} ({1} {1|game|games})", "{0}（{1} 局）";
    PLAYED: "played", "局数";
    WON: "won", "获胜";
    WIN_RATE: "win rate", "胜率";
    STREAK: "streak", "当前连胜";
    LONGEST_STREAK: "best streak", "最长连胜";
    DAILY_STREAK: "this game's daily streak", "本游戏的每日连续天数";
    BEST_TIME: "best time", "最快用时";
    BEST_SPEED: "best 3BV/s", "最高 3BV/s";
    BEST_EFFICIENCY: "best efficiency", "最高效率";

    LAST_5: "average of 5", "近 5 局平均";
    LAST_12: "average of 12", "近 12 局平均";
    LAST_100: "average of 100", "近 100 局平均";
    TEN_BEST: "Ten best", "最佳十局";
    TREND: "How you're doing", "近期走势";
    CHART_GAMES: "Your last {0} unassisted {0|result|results}, oldest first", "最近 {0} 次无辅助成绩，从早到晚";
    CHART_IS: "A chart of your last {0} unassisted results. They run from {1} to {2}, and the latest is {3}.", "最近 {0} 次无辅助成绩的走势图，范围从 {1} 到 {2}，最近一次是 {3}。";
    LATEST: "Latest games", "最近战绩";
    DATE: "date", "日期";
    OUTCOME: "result", "结果";
    WIN: "Won", "胜";
    LOSS: "Lost", "负";
    ENDED: "Ended", "结束";
    LEFT: "Unfinished", "未完成";
    ASSISTED_IS: "Games where you had help don't count for bests, the best streak, averages or the chart. The win rate leaves out unfinished games.",
        "最佳成绩、最长连胜、平均值和走势图只统计无辅助的胜局和得分。胜率不含未完成的对局。";
    RECORDS_UNREADABLE: "{0} {0|record|records} could not be read. Nothing is deleted, and a backup includes everything.", "有 {0} 条战绩无法读取。它们不会被删除，备份里也会包含。";
    EXPORT_CSV: "Download all as CSV", "全部导出为 CSV";
    CLEAR: "Clear these records", "清除这些战绩";
    CLEAR_NOW: "Clear", "清除";
    CLEAR_QUESTION: "Clear your {0} {0|game|games} of {1}? Any times, scores and stars go too.", "要清除“{1}”的 {0} 局战绩吗？用时、得分和星星都会一并清除。";
    RECORDS_CLEARED: "These records are cleared. Your daily streak stays.", "战绩已清除，每日挑战的连续天数不受影响。";
    STARS_IN_ALL: "{0} {0|star|stars} on the map", "地图上共 {0} 颗星";
    GAME_COUNT: "{0} {0|game|games}", "{0} 局";
    IMPROVING: "{0} better lately", "最近进步了 {0}";
    SLIPPING: "{0} worse lately", "最近退步了 {0}";
}

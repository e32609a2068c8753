//! Words that several games share.

use super::phrases;

phrases! {
    LEVEL: "Level", "难度";
    EASY: "Easy", "简单";
    MEDIUM: "Medium", "中等";
    HARD: "Hard", "困难";
    SIZE: "Size", "大小";
    SMALL: "Small", "小";
    MIDDLING: "Medium", "中";
    LARGE: "Large", "大";
    HUGE: "Huge", "超大";
    CUSTOM: "Custom", "自定义";
    SHORTEST: "shortest", "最短步数";
    TIME: "time", "用时";
    MOVES: "moves", "步数";
    SCORE: "score", "得分";
    BEST_SCORE: "best score", "最高得分";
    STARS: "stars", "星级";
    MOST_STARS: "most stars", "最高星级";
    STAR_COUNT: "{0} {0|star|stars}", "{0} 颗星";
    EFFICIENCY: "efficiency", "效率";
    PATTERN: "Pattern", "定式";
    LEARN: "Learn", "教程";
    HINT: "Hint", "提示";
    UNDO: "Undo", "撤销";
    PAUSED: "Paused", "已暂停";
    CANCELLED: "Cancelled.", "已取消。";
    STEP_COUNT: "{0} {0|step|steps}", "{0} 步";
    POINTS: "{0} {0|point|points}", "{0} 分";
    SHORTEST_ROUTE: "shortest route {0}", "最短路线 {0} 步";
    UNREACHABLE: "Careful: there's no way from the start to the goal.", "注意：从起点走不到终点。";
    EXPORT_TEXT: "Export as text", "导出为文本";
    NEXT_STEP: "Next step", "下一步";
    SHOW_WHY: "Show me why", "告诉我为什么";
}

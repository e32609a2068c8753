//! The words of the analysis board.

use crate::text::phrases;

phrases! {
    TITLE: "Analysis board", "局面分析";
    HOW_TO_BEGIN: "Pick a number, then tap the cells that show it.", "选一个数字，再点显示它的格子。";
    HOW_TO_ASK: "Choose Why? and tap a tick or a mine to see the reason.", "选“为什么”，再点对勾或雷，就能看到理由。";
    KEYS: "Keys: the arrows move, 0 to 8 enter a number, F a flag and H a closed cell. U undoes.",
        "键盘：方向键移动，0 到 8 输入数字，F 是旗，H 是未翻开，U 撤销。";
    CERTAIN: "Certain: {0} safe, {1} {1|mine|mines}.", "已确定：{0} 格安全，{1} 格是雷。";
    BEST_MOVE: "Best move: open {0}.", "最佳一步：翻开{0}。";
    ONLY_MINES: "Every closed cell is a mine, so the board is cleared.", "没翻开的全是雷，这一局已经扫完了。";
    CONFLICT: "That's impossible: the {0} circled {0|number can't|numbers can't all} be right.", "这个局面不可能：圈出的 {0} 个数字对不上。";
    WRONG_TOTAL: "That's impossible with {0} {0|mine|mines}. Check the mine total.", "{0} 颗雷怎么放都对不上，请检查总雷数。";
    BAD_LINK: "The link holds no position. It needs a mine total, and rows of equal length with at most 255 cells a side.",
        "链接里没有完整的局面：需要总雷数和等长的各行，每边最多 255 格。";
    BRUSH: "What a click enters", "点击时填入";
    WHY: "Why?", "为什么";
    CLOSED: "Closed", "未翻开";
    FLAG: "Flag", "旗";
    CLEAR: "Clear", "清空";
    COPY: "Copy as text", "复制文本";
    DOWNLOAD: "Download", "下载";
    OPEN: "Open or paste", "打开或粘贴";
    IS_MINE: "It's certain that {0} is a mine.", "{0}一定是雷。";
    IS_SAFE: "It's certain that {0} is safe.", "{0}一定安全。";
    EXAMPLE: "Try an example", "看个例子";
}

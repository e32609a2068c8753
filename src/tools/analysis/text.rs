//! The words of the analysis board.

use crate::text::phrases;

phrases! {
    HOW_TO_BEGIN: "Choose a number and click the cells that show it, or type the rows, or paste a position.",
        "选一个数字，再点显示它的格子；也可以逐行输入，或直接粘贴局面。";
    HOW_TO_ASK: "For a certain cell's reason, choose Why? and click it. Flags are only notes.",
        "想知道某一格为什么确定，选“为什么”再点它。旗子只是记号，不参与推理。";
    KEYS: "Keys: the arrows move, 0 to 8 enter a number, F a flag and H a closed cell. U undoes.",
        "键盘：方向键移动，0 到 8 输入数字，F 是旗，H 是未翻开，U 撤销。";
    CERTAIN: "{0} {0|cell is|cells are} certain to be safe, and {1} to be {1|a mine|mines}.", "{0} 格必定安全，{1} 格必定是雷。";
    BEST_MOVE: "Best move. {0}", "最佳一步。{0}";
    ONLY_MINES: "Every closed cell is a mine, so the board is cleared.", "没翻开的全是雷，这一局已经扫完了。";
    CONFLICT: "This position is impossible: the {0} ringed {0|number cannot|numbers cannot all} be right.", "这个局面不可能出现：圈出的 {0} 个数字无法成立。";
    WRONG_TOTAL: "This position is impossible: no layout of {0} {0|mine|mines} fits the numbers. Check the mine total.",
        "这个局面不可能出现：{0} 颗雷怎么放都对不上这些数字。请检查总雷数。";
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
}

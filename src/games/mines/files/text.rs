//! What the readers say of minefields.

use crate::text::phrases;

phrases! {
    READ_AS_MBF: "Read as MBF.", "已识别为 MBF。";
    READ_AS_POSITION: "Read as a position with its mine total.", "已识别为带总雷数的局面。";
    READ_AS_LIST: "Read as a list of mines.", "已识别为地雷坐标表。";
    READ_AS_RAWVF: "Read as a RAWVF replay. Only its board is kept, not its moves.", "已识别为 RAWVF 录像。只读取棋盘，不含操作过程。";
    READ_AS_GAME_ID: "Read as a game ID of Simon Tatham's Mines.", "已识别为 Simon Tatham 扫雷的对局编号。";
    BAD_MINE_COUNT: "A board needs at least one mine and one safe cell.", "棋盘至少要有一颗雷和一个安全格。";
    MBF_LENGTH: "It is not a known form. As MBF it would have {1} bytes, but it has {0}.", "无法识别格式。若是 MBF，应有 {1} 字节，实际为 {0} 字节。";
    MISPLACED_MINE: "Mine {0} of its list is off the board or listed twice.", "其中第 {0} 颗雷越界或重复。";
    COUNTS_DISAGREE: "Some counts do not agree with the mines around them. The mines are as marked.", "有些数字与周围的雷数不符，雷的位置以标记为准。";
    CLOSED_OR_MINE: "A symbol that often marks a mine is taken for a closed cell, since the counts do not fit otherwise.", "有个符号通常表示地雷，但那样数字对不上，已按未翻开的格子处理。";
    NO_TOTAL: "It doesn't give the mine total, so set that on the analysis board.", "文件没有写总雷数，请在“局面分析”里填写。";
}

//! The words of the screenshot solver.

use crate::text::phrases;

phrases! {
    TITLE: "Solve a screenshot", "截图求解";
    PITCH: "Stuck? Paste or drop a screenshot of any Minesweeper, and see which cells are safe.", "卡住了？粘贴或拖入任意扫雷游戏的截图，看看哪些格子安全。";
    PRIVATE: "Your picture stays on this device.", "图片只留在本机。";
    CHOOSE: "Choose a picture", "选择图片";
    ANOTHER: "Another picture", "换一张";
    TYPE_IT: "Type a position instead", "改为手动输入";
    SAFE_CELLS: "{0} {0|cell is|cells are} safe. Tap any mark to see why.", "有 {0} 格安全。点任意标记查看理由。";
    WRONG_FLAGS: "{0} {0|flag is|flags are} wrong.", "有 {0} 面旗插错了。";
    NONE_SAFE: "No cell is sure to be safe.", "没有确定安全的格子。";
    ONLY_MINES: "Only mines are left in this picture.", "图里剩下的都是雷。";
    UNCERTAIN: "This cell could go either way: {0} risk.", "这一格定不下来，风险 {0}。";
    SOME_UNREAD: "Tap {0|the|any} ? to say what it is.", "带问号的格子没认出来，点一下告诉我。";
    WHAT_IS_IT: "This cell couldn't be read. What is it?", "这一格没认出来，它是什么？";
    ANSWER_DEPENDS: "The answer may depend on the outlined cell. What is it?", "答案可能取决于框出的这一格，它是什么？";
    UNREAD: "not read", "未识别";
    PITCH_BY_TOUCH: "Stuck? Choose a screenshot or a photo of any Minesweeper, and see which cells are safe.", "卡住了？选一张任意扫雷游戏的截图或照片，看看哪些格子安全。";
    PASTE: "Paste", "粘贴";
    NOTHING_TO_PASTE: "Copy a picture first, and allow pasting if your browser asks.", "请先复制一张图片；浏览器询问时请允许粘贴。";
    IMPOSSIBLE: "The ringed numbers can't all be right. Fix a cell near them, or undo.", "红圈里的数字对不上，请修正附近的格子，或者撤销。";
    WRONG_TOTAL: "That mine total doesn't fit the numbers.", "这个雷数和数字对不上。";
    FIX: "Fix a cell", "修正格子";
    PICK_CELL: "Tap a cell that was misread.", "点一下认错的格子。";
    PICK_MEANING: "What is it? Every cell that looks like it will change too.", "它其实是什么？长得一样的格子会一起改。";
    PICK_ONE_MEANING: "What is it?", "它其实是什么？";
    ONLY_THIS: "Change only this cell", "只改这一格";
    DONE: "Done", "完成";
    MOVE_CORNERS: "Move the corners", "调整边角";
    DRAG_CORNERS: "Drag each dot to its corner of the board.", "把四个圆点拖到棋盘的角上。";
    CORNER_KEYS: "The arrow keys move a corner, and Space picks the next.", "方向键移动一个角，空格换下一个。";
    ODDS: "Odds", "概率";
    TOTAL: "Mines in all (optional)", "总雷数（可不填）";
    USE_TOTAL: "Use {0}", "用 {0}";
    TOTAL_UNUSED: "The total isn't used while a side is cut, so the odds assume a usual share of mines.", "有边被截断时用不上总雷数，概率按常见的雷密度估算。";
    NO_TOTAL: "Without a total, the odds assume a usual share of mines.", "没有总雷数时，概率按常见的雷密度估算。";
    CUT: "Sides where your picture cuts off the board", "图片切掉了棋盘的哪几边";
    TOP: "Top", "上";
    RIGHT: "Right", "右";
    BOTTOM: "Bottom", "下";
    LEFT: "Left", "左";
    ANALYSE: "Open in the analysis board", "在局面分析中打开";
    TRY_EXAMPLE: "Try an example", "看个例子";
}

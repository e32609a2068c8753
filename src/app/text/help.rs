//! The parts of the help pages that are the same for every game. Each line of a passage is one item.

use crate::text::phrases;

phrases! {

    RULES: "Rules", "规则";
    CONTROLS: "Controls", "操作";
    FAIRNESS: "Why it's fair", "为什么公平";
    EVERY_GAME: "In every game", "通用";
    SHARED_HELP: "Challenge: after a win, send a friend a link to race your run on the same board. They can send their result back.\n\
        P or Esc: pause a game with a clock. The board is hidden while the clock is stopped.\n\
        N or F2: start a new game. R restarts this board. An unfinished game is kept in Recent.\n\
        Pinch, Ctrl with the wheel, + and −: zoom. 0 fits the board, and a drag pans it.\n\
        1 to 5: the same as F, H, O, U and R, for keyboards that put those letters under WASD.",
        "挑战：获胜后把链接发给朋友，让对方在同一个棋盘上和你比一比，还能把成绩发回来。\n\
        P 或 Esc：暂停计时的游戏。计时停止时，棋盘会隐藏。\n\
        N 或 F2：开新局。按 R 重玩本局。没玩完的对局会留在“最近”里。\n\
        双指捏合、Ctrl 加滚轮、+ 和 −：缩放。按 0 显示全图，拖动可平移。\n\
        1 到 5：分别等同于 F、H、O、U、R，供这些字母与 WASD 冲突的键盘使用。";
    SAVING: "Saves", "存档";
    SAVING_HELP: "Games save automatically. To keep a named copy, choose More → Save or load.\n\
        A game that you give up, overwrite or delete goes to Recent, in Saves. The last 100 stay there for 30 days.\n\
        Everything is kept in this browser only, and a browser may erase it. Download a backup from Saves to be safe.",
        "游戏会自动保存。想另存一份，请选择“更多 → 存档与读档”。\n\
        中途放弃、被覆盖或删除的对局会进入存档页的“最近”，最多 100 局，保留 30 天。\n\
        所有数据只存在这个浏览器里，有可能被浏览器清除。稳妥起见，请到存档页下载备份。";
    ASSISTED_HELP: "Unless its own rules say otherwise, a game is assisted if you were shown something hidden, took back a move, or have played its board before.\n\
        A small badge shows from that moment. An assisted win still counts as a win, but it sets no best.",
        "除非游戏另有说明，看过隐藏的信息、悔过棋，或以前玩过同一个棋盘，这一局就记为“用过辅助”。\n\
        从那一刻起会显示一个小标记。这样的胜局照常计入胜场，但不计入最佳成绩。";
    GOING_FURTHER: "Going further", "更多玩法";
}

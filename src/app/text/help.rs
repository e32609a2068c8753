//! The parts of the help pages that are the same for every game. Each line of a passage is one item.

use crate::engine::text::phrases;

phrases! {
    RULES: "Rules", "规则";
    CONTROLS: "Controls", "操作";
    FAIRNESS: "Why it is fair", "为什么公平";
    EVERY_GAME: "In every game", "通用";
    SHARED_HELP: "P or Esc: pause. N or F2 starts a new game and R restarts; both can be undone.\n\
        Pinch, Ctrl with the wheel, + and −: zoom. 0 fits the board. Drag to pan.\n\
        Saving: every game saves itself, and works offline after one visit. Browsers may evict stored data, so the game asks for persistent storage; for anything precious, download a backup from Saves.",
        "P 或 Esc：暂停。N 或 F2 开新局，R 重玩本局，都可以撤销。\n\
        双指捏合、Ctrl 加滚轮、+ 和 −：缩放。按 0 显示全图。拖动可平移。\n\
        存档：游戏会自动保存，访问一次后即可离线游玩。浏览器可能清理数据，因此游戏会申请持久存储；重要的进度请到“存档”页下载备份。";
}

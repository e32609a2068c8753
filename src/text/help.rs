//! The help pages. Each line of a passage is one item, and a colon ends its lead.

use super::Phrase;
use crate::games::Kind;

phrases! {
    RULES: "Rules", "规则";
    CONTROLS: "Controls", "操作";
    FAIRNESS: "Why it is fair", "为什么公平";
    EVERY_GAME: "In every game", "通用";
    MAZE_RULES: "Walk the red dot to the green exit. Your trail shows the way you came; branches you backed out of are fainter.\n\
        Solve hands the walk to the computer, which finds the shortest route with A*. Any direction key takes it back.\n\
        Under More you can watch each generator carve, race four searches side by side, and print the maze.",
        "把红点走到绿色出口。走过的路会留下轨迹，退出来的岔路颜色较淡。\n\
        “自动寻路”让电脑用 A* 找出最短路线并走完，按任意方向键即可接手。\n\
        在“更多”里可以观看迷宫的生成过程、对比四种搜索算法，或打印迷宫。";
    MAZE_CONTROLS: "Arrows or WASD: walk. Hold to keep going.\n\
        Shift with a direction, or a swipe: run to the next junction.\n\
        Click, tap or drag from the dot: walk along a corridor.\n\
        H: show the next stretch.",
        "方向键或 WASD：行走，按住可连续走。\n\
        Shift 加方向键，或滑动：跑到下一个路口。\n\
        点击通道，或从红点拖动：沿通道行走。\n\
        H：提示下一段路。";
    MAZE_FAIRNESS: "There is exactly one way between any two places, unless you ask for loops.\n\
        Levels are measured, not guessed from size: each maze is rerouted until a walker who heads for the exit would waste few steps (Easy) or very many (Hard).",
        "除非开启环路，任意两点之间都恰好只有一条路。\n\
        难度是测出来的，与大小无关：迷宫会反复调整，直到只管朝出口走的人很少走冤枉路（简单）或走很多冤枉路（困难）。";
    HUNT_RULES: "Reach the treasure. Meeting an enemy loses, whoever moved.\n\
        On each beat every enemy steps to a random free cell beside it. The bar above the board fills up to the beat.\n\
        In Turns, the beat comes after every 5, 4 or 3 of your moves, and pips count them down.\n\
        An Expedition gives you three lives on ever larger maps. Later rounds and shorter walks score more. Purple arrowheads chase you along a clear row or column of up to six cells.",
        "走到宝藏处即获胜。不论谁撞上谁，碰到敌人就算输。\n\
        每到节拍，所有敌人都会随机走到相邻的空格。棋盘上方的进度条走满就是一拍。\n\
        回合制下，你每走 5、4 或 3 步才有一拍，圆点会为你倒数。\n\
        远征有三条命，地图逐关变大；关卡越靠后、路线越短，得分越高。紫色箭头是追兵，与你同行或同列、相距六格以内且没有墙时就会追来。";
    HUNT_CONTROLS: "Arrows, WASD, the buttons or a swipe: move. Every press counts at once.\n\
        Space: wait a move in Turns, or start an Expedition's next round.",
        "方向键、WASD、屏幕按钮或滑动：移动，每按一次立即生效。\n\
        空格：回合制中原地等待一步；远征中进入下一关。";
    HUNT_FAIRNESS: "The treasure can always be reached, and no enemy starts near you.\n\
        Enemies wait for your first move, after a pause too. Settings can shade the cells they may step to next.",
        "宝藏一定走得到，开局时身边也不会有敌人。\n\
        开局或暂停之后，敌人都会等你先走。在设置里可以标出它们下一步能到的格子。";
    MINES_RULES: "Open every cell that has no mine. A number counts the mines in the eight cells around it.\n\
        Flags are notes for you; winning does not need them. When a number has as many flags as it shows, chording it opens its other neighbours.\n\
        3BV is the fewest clicks that clear the board without chording. Efficiency is 3BV over all your clicks.",
        "翻开所有没有雷的格子即获胜。数字表示周围八格中有几颗雷。\n\
        旗子只是记号，不插旗也能赢。数字周围的旗数与它相等时，点它就能一次翻开其余邻格。\n\
        3BV 是不用快速翻开时扫完全盘所需的最少点击数；效率是 3BV 除以总点击数。";
    MINES_CONTROLS: "Left click or tap: open a cell, or chord a number.\n\
        Right click or long press: flag. The Dig and Flag switch swaps tap and long press.\n\
        Both buttons, or the middle one: chord.\n\
        Arrows or WASD: move the cursor. Space opens or chords, and F flags.\n\
        H: hint. Once shows where to look, twice gives the reason.\n\
        O: show the odds. U takes back a losing move.",
        "左键或轻点：翻开格子；点数字则快速翻开周围。\n\
        右键或长按：插旗。“翻开／插旗”开关可对调轻点和长按。\n\
        左右键同按或中键：快速翻开周围。\n\
        方向键或 WASD：移动光标。空格翻开，F 插旗。\n\
        H：提示。按一次指出该看哪里，再按一次说明理由。\n\
        O：显示概率。踩雷后按 U 撤销。";
    MINES_FAIRNESS: "A no-guessing board has been cleared by logic alone, from your first cell, before you see it.\n\
        After a loss the game tells you whether that mine was provable, the guess needless, or the guess forced.\n\
        The solver sees only the open numbers and the mine total. It never peeks, and never trusts a flag.",
        "无猜棋盘在交给你之前，已经从你的第一格起用纯推理扫过一遍。\n\
        踩雷后，游戏会告诉你：这颗雷本可推出、这一步不必猜，还是只能猜。\n\
        求解器只看得到已翻开的数字和总雷数，既不偷看，也不轻信你的旗。";
    SHARED: "P or Esc: pause. N or F2 starts a new game and R restarts; both can be undone.\n\
        Pinch, Ctrl with the wheel, + and −: zoom. 0 fits the board. Drag to pan (with Shift, for a mouse in Minesweeper).\n\
        Saving: every game saves itself, and works offline after one visit. Browsers may evict stored data, so the game asks for persistent storage; for anything precious, download a backup from Saves.",
        "P 或 Esc：暂停。N 或 F2 开新局，R 重玩本局，都可以撤销。\n\
        双指捏合、Ctrl 加滚轮、+ 和 −：缩放。按 0 显示全图。拖动可平移（扫雷中用鼠标时需按住 Shift）。\n\
        存档：游戏会自动保存，访问一次后即可离线游玩。浏览器可能清理数据，因此游戏会申请持久存储；重要的进度请到“存档”页下载备份。";
}

/// Headings and their passages.
pub fn sections(kind: Kind) -> [(Phrase, Phrase); 4] {
    let [rules, controls, fairness] = match kind {
        Kind::Maze => [MAZE_RULES, MAZE_CONTROLS, MAZE_FAIRNESS],
        Kind::Hunt => [HUNT_RULES, HUNT_CONTROLS, HUNT_FAIRNESS],
        Kind::Mines => [MINES_RULES, MINES_CONTROLS, MINES_FAIRNESS],
    };
    [(RULES, rules), (CONTROLS, controls), (FAIRNESS, fairness), (EVERY_GAME, SHARED)]
}

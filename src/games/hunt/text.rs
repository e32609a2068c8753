//! Treasure Hunt's words.

use super::{Level, Mode};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Treasure Hunt", "迷宫寻宝";
    PITCH: "Slip past the imps to the chest.", "躲开小鬼，打开宝箱。";
    GOAL: "Reach the chest. The enemies wait for your first move.", "去打开宝箱吧。你迈出第一步，敌人才会动。";
    TIP_BY_KEYS: "Walk with the arrow keys or WASD. The red imps all step on the beat.", "用方向键或 WASD 行走。红色小鬼会按节拍一起移动。";
    TIP_BY_TOUCH: "Swipe or use the buttons. The red imps all step on the beat.", "滑动或按方向键行走。红色小鬼会按节拍一起移动。";
    UNFAIR: "This map has no safe way to the chest, so you may need luck, or not win at all.", "这张地图没有安全的路线，可能要靠运气，甚至无法获胜。";
    SHARES_RUN: "The link starts this expedition from round 1.", "链接会从第 1 关开始这次远征。";
    TEXT_DROPS: "Text leaves out the mode and the enemies' future steps, so it opens as one live map.",
        "文本不含模式和敌人之后的走法，打开后是一张实时模式的地图。";
    KEEP_LOOKING: "Keep looking.", "继续寻找。";
    WAITED: "You waited a move.", "原地等了一步。";
    HIT_WALL: "You hit a wall.", "撞墙了。";
    AT_EDGE: "You are at the edge of the map.", "已经到地图边缘了。";
    FOUND: "You found it! The treasure is yours.", "找到了！宝藏归你了。";
    FOUND_FOR_POINTS: "You found it! {0} points.", "找到了！得 {0} 分。";
    CAUGHT: "The enemy in the ring caught you.", "圈出的敌人抓住了你。";
    LIVES_LEFT: "{0} {0|life|lives} left.", "还剩 {0} 条命。";
    WON: "Treasure found!", "找到宝藏！";
    LOST: "Caught!", "被抓住了！";
    EXPEDITION_OVER: "Expedition over", "远征结束";
    NEXT_ROUND: "Next round", "下一关";
    TRY_AGAIN: "Try a new map", "换图再闯";
    WAIT: "Wait", "等待";
    ROUND: "round", "关卡";
    LIVES: "lives", "生命";
    MOVES_TO_BEAT: "Enemies step in {0} {0|move|moves}.", "再走 {0} 步，敌人就会移动。";
    LIVE: "Live", "实时";
    TURNS: "Turns", "回合制";
    EXPEDITION: "Expedition", "远征";
    LIVE_IS: "This is the classic game: the enemies step by the clock.", "经典玩法，敌人按时间移动。";
    TURNS_IS: "Take your time. The enemies step only after every few of your moves.", "不限时间，你每走几步，敌人才走一步。";
    EXPEDITION_IS: "You have three lives, and the maps keep growing. From round 3, bats chase you.", "你有三条命，地图越来越大。从第 3 关起会有蝙蝠追你。";
    MODE: "Mode", "模式";
    COLUMNS: "Columns", "列数";
    ROWS: "Rows", "行数";
    ROUND_AND_SCORE: "round {0}, {1} points", "第 {0} 关，{1} 分";
    SHOW_DANGER: "Treasure Hunt: shade where enemies can step", "迷宫寻宝：标出敌人下一步能到的格子";
    TREASURE: "Treasure: {0}.", "宝藏在{0}。";
    ENEMY: "Enemy: {0}.", "敌人在{0}。";
    CHASER: "Chaser: {0}.", "追兵在{0}。";
    ENEMY_COUNT: "{0} {0|enemy|enemies}", "{0} 个敌人";
    ASSUMED_LEVEL: "It names no level, so it plays on Medium.", "文件没有写明难度，按“中等”处理。";
    SECOND_TREASURE: "There are two treasures; there must be one.", "出现了两个宝藏，只能有一个。";
    NO_PLAYER: "The hunt has no player (4).", "地图里没有玩家（4）。";
    NO_TREASURE: "The hunt has no treasure (3).", "地图里没有宝藏（3）。";
    NOT_A_LEVEL: "“{0}” is not a level. Use easy, medium or hard, or 1, 2 or 3.", "“{0}”不是有效的难度，请用简单、中等、困难，或 1、2、3。";
    RULES: "Reach the chest. If you meet an enemy you lose, whoever moved.\n\
        On each beat every enemy steps to a random free cell beside it. The bar above the board fills up to the beat.\n\
        In Turns, the beat comes after every 5, 4 or 3 of your moves, and pips count them down.\n\
        An Expedition gives you three lives on ever larger maps. Later rounds and shorter walks score more. Purple bats chase you along a clear row or column of up to six cells.",
        "走到宝藏处即获胜。不论谁撞上谁，碰到敌人就算输。\n\
        每到节拍，所有敌人都会随机走到相邻的空格。棋盘上方的进度条走满就是一拍。\n\
        回合制下，你每走 5、4 或 3 步才有一拍，圆点会为你倒数。\n\
        远征有三条命，地图逐关变大；关卡越靠后、路线越短，得分越高。紫色蝙蝠是追兵，与你同行或同列、相距六格以内且没有墙时就会追来。";
    CONTROLS: "Arrows, WASD, the buttons or a swipe: move. Every press counts at once.\n\
        Space: wait a move in Turns, or start an Expedition's next round.",
        "方向键、WASD、屏幕按钮或滑动：移动，每按一次立即生效。\n\
        空格：回合制中原地等待一步；远征中进入下一关。";
    FAIRNESS: "A new map is dealt only if you can win it without ever standing where an enemy could step. An older link says so if its map fails that check.\n\
        In a live hunt the check assumes 5, 4 or 3 moves to a beat. An Expedition checks its maps too, but with many bats it may find none that passes.\n\
        The enemies wait for your first move, after a pause too. Settings can shade the cells they may step to next.",
        "新地图都经过检查：一定有一条路，全程不必站在敌人下一步能到的格子上。旧链接的地图若未通过检查，游戏会告诉你。\n\
        实时模式按每拍走 5、4 或 3 步来检查。远征的地图同样会检查，但蝙蝠很多时可能找不到合格的。\n\
        开局或暂停之后，敌人都会等你先走。在设置里可以标出它们下一步能到的格子。";
    BY_TURNS: "By turns", "回合制";
}

impl Named for Level {
    fn name(self) -> Phrase {
        match self {
            Level::Easy => words::EASY,
            Level::Medium => words::MEDIUM,
            Level::Hard => words::HARD,
        }
    }
}

impl Named for Mode {
    fn name(self) -> Phrase {
        match self {
            Mode::Live => LIVE,
            Mode::Turns => TURNS,
            Mode::Expedition => EXPEDITION,
        }
    }
}

/// A sentence on the choice.
pub fn description(choice: Mode) -> Phrase {
    match choice {
        Mode::Live => LIVE_IS,
        Mode::Turns => TURNS_IS,
        Mode::Expedition => EXPEDITION_IS,
    }
}

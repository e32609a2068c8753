//! Treasure Hunt's words.

use super::{Level, Mode};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Treasure Hunt", "迷宫寻宝";
    PITCH: "Dodge the imps", "躲开小鬼，夺取宝藏";
    GOAL: "Reach the chest, and don't get caught.", "去打开宝箱，别被抓住。";
    TIP_BY_KEYS: "Use the arrow keys to walk.", "用方向键行走。";
    TIP_BY_TOUCH: "Swipe, or use the arrows.", "滑动，或按方向键。";
    UNFAIR: "This map has no safe route, so you'll need luck.", "这张地图没有稳妥的路线，得靠运气。";
    SHARES_RUN: "The link starts this expedition from round 1.", "链接会从第 1 关开始这次远征。";
    TEXT_DROPS: "Text leaves out the mode and the enemies' future steps, so it opens as one live map.",
        "文本不含模式和敌人之后的走法，打开后是一张实时模式的地图。";
    WAITED: "You waited.", "等了一步。";
    HIT_WALL: "That's a wall.", "那边是墙。";
    AT_EDGE: "That's the edge of the map.", "到地图边上了。";
    FOUND: "The chest is all yours.", "宝箱归你了。";
    FOUND_FOR_POINTS: "That's {0} more points.", "又得了 {0} 分。";
    CAUGHT: "The red ring shows who got you.", "抓住你的就在红圈里。";
    LIVES_LEFT: "{0} {0|life|lives} left.", "还剩 {0} 条命。";
    WON: "Treasure found!", "找到宝藏！";
    LOST: "Caught!", "被抓住了！";
    EXPEDITION_OVER: "Expedition over", "远征结束";
    NEXT_ROUND: "Next round", "下一关";
    TRY_AGAIN: "Try a new map", "换图再闯";
    WAIT: "Wait", "等待";
    ROUND: "round", "关卡";
    LIVES: "lives", "生命";
    MOVES_TO_BEAT: "The imps step after {0} more {0|move|moves}.", "再走 {0} 步，小鬼就会动。";
    LIVE: "Live", "实时";
    TURNS: "Turns", "回合制";
    EXPEDITION: "Expedition", "远征";
    LIVE_IS: "The imps move by the clock, so keep going.", "小鬼按时间移动，别停下。";
    TURNS_IS: "Take your time. The imps only move after every few of your steps.", "慢慢想。你每走几步，小鬼才动一步。";
    OLD_EXPEDITION: "Old expedition", "旧版远征";
    MODE: "Mode", "模式";
    COLUMNS: "Columns", "列数";
    ROWS: "Rows", "行数";
    ROUND_AND_SCORE: "round {0}, {1} points", "第 {0} 关，{1} 分";
    SHOW_DANGER: "In Classic, show where the imps can step", "经典模式下，标出小鬼下一步能到的格子";
    TREASURE: "Treasure: {0}.", "宝藏在{0}。";
    ENEMY: "Imp: {0}.", "小鬼在{0}。";
    CHASER: "Bat: {0}.", "蝙蝠在{0}。";
    ENEMY_COUNT: "{0} {0|enemy|enemies}", "{0} 个敌人";
    ASSUMED_LEVEL: "It names no level, so it plays on Medium.", "文件没有写明难度，按“中等”处理。";
    SECOND_TREASURE: "There are two treasures; there must be one.", "出现了两个宝藏，只能有一个。";
    NO_PLAYER: "The hunt has no player (4).", "地图里没有玩家（4）。";
    NO_TREASURE: "The hunt has no treasure (3).", "地图里没有宝藏（3）。";
    NOT_A_LEVEL: "“{0}” is not a level. Use easy, medium or hard, or 1, 2 or 3.", "“{0}”不是有效的难度，请用简单、中等、困难，或 1、2、3。";
    CONTROLS: "Arrows, WASD, the buttons or a swipe: move. Every press counts at once.\n\
        Space: wait a move in Turns.",
        "方向键、WASD、屏幕按钮或滑动：移动，每按一次立即生效。\n\
        空格：回合制中原地等待一步。";
    FAIRNESS: "Every new map can be won without ever standing where an imp could step. An older link tells you if its map can't.\n\
        In a live hunt, that assumes you take 5, 4 or 3 steps for each of theirs. \n\
        The imps wait for your first move, and again after a pause. Settings can show where they may step next.",
        "每张新地图都有一条路，全程不必站在小鬼下一步能到的格子上。旧链接的地图若没有，游戏会告诉你。\n\
        实时模式按小鬼每动一次你走 5、4 或 3 步来计算。\n\
        开局或暂停之后，小鬼都会等你先走。在设置里可以标出它们下一步能到的格子。";

    RULE_GOAL: "Walk to the chest to win.", "走到宝箱就赢了。";
    RULE_IMPS: "Don't touch an imp. When the bar above the board fills, each one steps to a cell beside it.", "别碰到小鬼。棋盘上方的进度条一满，每只小鬼就走到相邻的一格。";
    RULE_TURNS: "In Turns there's no hurry: the imps move after every 5, 4 or 3 of your steps, depending on the level.", "回合制不用着急：按难度不同，你每走 5、4 或 3 步，小鬼才动一次。";

    MORE: "Review: after a game, see where it went wrong and how you could have escaped, and try again from any step.",
        "复盘：结束后查看哪一步出了错、本来怎样脱身，还能从任意一步重来。";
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
            Mode::OldExpedition => OLD_EXPEDITION,
        }
    }
}

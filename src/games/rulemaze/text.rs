//! The words of mazes with rules.

use super::layout::Rule;
use crate::text::{Named, Phrase, phrases};

phrases! {
    SHORTEST_WITH_ALL: "shortest with all three", "拿齐三件的最短步数";
    TWO_RULES: "Two rules at once: {0} and {1}.", "两条规则一起来：{0}和{1}。";
    NAME: "Maze with a rule", "规则迷宫";
    RULE: "Rule", "规则";
    NONE: "Plain", "普通";
    BRIDGES: "Bridges", "桥";
    KEYS: "Keys", "钥匙";
    ICE: "Ice", "冰面";
    NO_LEFT: "No left turn", "禁止左转";
    DAILY: "Daily maze", "每日迷宫";
    ONLY_SQUARE: "{0} must be square in a maze with a rule.", "规则迷宫的{0}只能是方形。";
    BRIDGES_LESSON: "Cross a bridge, or swim under it.", "可以过桥，也可以从桥下游过去。";
    KEYS_LESSON: "Each key opens the door with its shape.", "每把钥匙能打开形状相同的门。";
    ICE_LESSON: "You slide until a wall stops you.", "你会一直滑，撞到墙才停。";
    NO_LEFT_LESSON: "Drive straight on or turn right. Never left!", "只能直行或右转，不能左转！";
    STUCK: "There's no way on from here. Try Undo.", "从这里走不通了，撤销一下吧。";
    NO_TURN_AT_BRIDGE: "You can't turn at a bridge.", "桥上桥下都不能转弯。";
    ONLY_RIGHT: "The car only goes straight on or to its right.", "小车只能直行或向它的右边转。";
    ROUND: "round", "圆形";
    TRIANGLE: "triangle", "三角";
    SQUARE: "square", "方形";
    NEEDS_KEY: "That door needs the {0} key.", "这扇门要用{0}钥匙。";
    GOT_KEY: "You have the {0} key. Its door is open!", "拿到{0}钥匙，它的门开了！";
    SOLVING: "This is the shortest way from here.", "这是从这里出发的最短路线。";
    MOVE_COUNT: "{0} {0|move|moves}", "{0} 步";
    IN_PAR: "{0} {0|move|moves}. Nobody can do it in fewer.", "{0} 步，不可能更少了。";
    OVER_PAR: "{0} moves. It can be done in {1}.", "走了 {0} 步，最少只要 {1} 步。";
    ON_BRIDGE: "On a bridge.", "在桥上。";
    UNDER_BRIDGE: "Under a bridge.", "在桥下。";
    SLIDES: "You can slide: {0}.", "可以滑到：{0}。";
    KEY_AT: "The {0} key: {1}.", "{0}钥匙在{1}。";
    DOOR_AT: "The {0} door: {1}.", "{0}门在{1}边。";
    TREAT_AT: "To pick up: {0}.", "要捡的东西在{0}。";
    GOAL_AT: "Goal: {0}.", "终点在{0}。";
    WRONG_TURN: "Wrong turn: {0} s", "走错了：多花 {0} 秒";
    WENT: "You went {0} here. The best way was {1}.", "你在这里向{0}走了，最好的走法是向{1}。";
    WENT_INTO_TRAP: "You went {0} here, where there's no way on. The best way was {1}.", "你在这里向{0}走了，那边走不通。最好的走法是向{1}。";
    TEXT_DROPS: "Text is for other programs. To play it here again, share its link or save it.", "文本供其他程序使用。想再玩，请分享链接或存档。";
    RULE_BRIDGES: "Bridges: two corridors cross without meeting, so you can't turn there.", "桥：两条路上下交叉，互不相通，所以在那里不能转弯。";
    RULE_KEYS: "Keys: a door is a wall until you have the key with its shape and colour.", "钥匙：拿到形状和颜色相同的钥匙之前，门就是一堵墙。";
    RULE_ICE: "Ice: each move slides you to the next wall, or to the goal.", "冰面：每走一步，都会一直滑到墙边或终点。";
    RULE_NO_LEFT: "No left turn: the car goes straight on or turns right. It can't reverse.", "禁止左转：小车只能直行或右转，也不能倒车。";
    CONTROLS: "Arrows, WASD or the buttons: move one cell, or slide.\n\
        Swipe, or Shift with a direction: run to the next choice.\n\
        Z and Y: undo and redo. A move that you undo isn't counted.",
        "方向键、WASD 或屏幕按钮：走一格，或滑行。\n\
        滑动，或 Shift 加方向键：跑到下一个路口。\n\
        Z 和 Y：撤销和重做。撤销的步数不计入。";
    FAIRNESS: "Every maze can be won, and the game tells you as soon as no way on is left.\n\
        On Hard, the best route crosses at least three bridges, or is at least half as long again as it would be without the rule.",
        "每个迷宫都走得通；一旦无路可走，游戏会马上告诉你。\n\
        困难级别的最佳路线至少经过三座桥，或者比没有规则时至少长一半。";
    MORE: "Free play: choose a rule under Change level, on a square maze of 11 to 41 a side.", "自由玩：在“更换难度”里选一条规则，方形迷宫每边 11 到 41。";
}

/// The shapes of the keys, in their order.
pub const LOCKS: [Phrase; 3] = [ROUND, TRIANGLE, SQUARE];

impl Named for Rule {
    fn name(self) -> Phrase {
        [BRIDGES, KEYS, ICE, NO_LEFT][self as usize]
    }
}

/// The rule in one line.
pub fn lesson(rule: Rule) -> Phrase {
    [BRIDGES_LESSON, KEYS_LESSON, ICE_LESSON, NO_LEFT_LESSON][rule as usize]
}

//! Heist's words.

use super::guards::Role;
use super::stages;
use crate::text::Named;
use crate::text::Phrase;
use crate::text::phrases;

phrases! {
    HEIST: "Heist", "智取";
    PITCH: "Outwit the guards", "和守卫斗智";
    CONTROLS: "Arrows, WASD, the buttons or a swipe: move.\n\
        Space: wait a move.\n\
        U: undo. H gives a hint, and O or a tap explains a guard.",
        "方向键、WASD、屏幕按钮或滑动：移动。\n\
        空格：原地等一步。\n\
        U：撤销。H 提示，按 O 或点击守卫可查看它的规则。";
    FAIRNESS: "Every heist has been solved before you see it, and its par is the true minimum.\n\
        Undoing or trying again doesn't count as help.",
        "每一关都事先解过，标准步数就是真正的最少步数。\n\
        撤销和重玩都不算用过辅助。";
    PUZZLES: "Heist map", "智取地图";
    STAGE: "Stage", "关卡";
    STAGE_NUMBER: "Stage {0}", "第 {0} 关";
    PAR: "par", "标准步数";
    GEMS: "gems", "宝石";
    STARS: "stars", "星级";
    MOST_STARS: "most stars", "最高星级";
    MOVES_KEPT: "moves not undone", "未撤销的步数";
    STAR_COUNT: "{0} {0|star|stars}", "{0} 颗星";
    PROGRESS: "{0} {0|move|moves}, {1} of 2 gems", "{0} 步，宝石 {1}/2";
    NO_TEXT: "A heist cannot be written as text.", "智取不能导出为文本。";
    TIP_BY_KEYS: "Use the arrow keys.", "用方向键移动。";
    TIP_BY_TOUCH: "Swipe, or use the arrows.", "滑动，或按方向键。";

    GOAL: "Tap a guard to see how it moves.", "点一下守卫，看看它怎么走。";
    LESSON_ARROWS: "Avoid the guard and the red square.", "避开守卫和红格子。";
    LESSON_WAIT: "You can wait, too. Let the guard go by.", "也可以等一步，让守卫先过去。";
    LESSON_STARS: "Grab both gems for a second star.", "拿到两颗宝石，就有第二颗星。";
    LESSON_LURE: "Lure two guards together to knock them out.", "把两个守卫引到一起，它们会撞晕。";
    PATROLLER: "patroller", "巡逻兵";
    HOUND: "hound", "猎犬";
    RAM: "ram", "公羊";
    PATROLLER_IS: "Patrollers walk straight, and turn back at a wall or the chest.", "巡逻兵一直往前走，碰到墙或宝箱就掉头。";
    HOUND_IS: "Hounds follow you from up to five steps away.", "五步以内，猎犬就会追着你走。";
    RAM_IS: "Rams charge when they see you in a straight line.", "公羊在直线上看见你，就会一冲到底。";
    STAYS: "It stays put.", "它下一步不动。";
    GOES: "It goes {0} next.", "它下一步向{0}。";
    GUARD_AT: "A {0}: {1}.", "{0}在{1}。";
    GEM_AT: "Gem: {0}.", "宝石在{0}。";
    ONE_GEM: "One gem down, one to go.", "到手一颗，还差一颗。";
    BOTH_GEMS: "Both gems! Now for the chest.", "两颗都到手了！去开宝箱吧。";
    KNOCK_OUT: "They knocked each other out!", "它们撞晕了！";
    CAUGHT: "The {0} got you. Undo and try another way.", "被{0}抓住了。撤销一步，换个走法。";
    ONE_STAR: "Grab both gems for a second star.", "拿到两颗宝石，就有第二颗星。";
    TWO_STARS: "Do it in {0} moves for the third star.", "{0} 步之内完成，就有第三颗星。";
    THREE_STARS: "Perfect! Nobody can beat {0} moves.", "完美！{0} 步已经是最少的了。";

    HINT_IN_PAR: "Next: {0}. Three stars are {1} {1|move|moves} away.", "下一步：{0}。再走 {1} 步就是三星。";
    HINT_PAST_PAR: "Next: {0}. You can finish in {1} more, {2} in all.", "下一步：{0}。最快还要 {1} 步，一共 {2} 步。";
    HINT_GEM_LOST: "For both gems, undo {0} {0|move|moves}. For just the chest: {1}.", "想拿全宝石，得撤销 {0} 步。只取宝箱的话，{1}。";
    HINT_LOST: "You can't win from here. Undo {0} {0|move|moves}.", "这样赢不了了，请撤销 {0} 步。";
    HINT_NOT_FOUND: "No luck from here. Undo a few moves and ask again.", "从这里没找到解法，撤销几步再问吧。";
    UNDOS: "undone", "撤销次数";
    TIMES_CAUGHT: "times caught", "被抓次数";
    CAUGHT_BY: "Caught by the {0}", "被{0}抓住";
    CAPTURE_IS: "A guard was on that cell, or about to step there.", "那一格上有守卫，或守卫正要走过去。";
    LEFT_PAR: "Your last chance for three stars", "拿三星的最后机会";
    LEFT_PAR_IS: "The green line takes {0} more {0|move|moves}: {1}.", "沿绿线再走 {0} 步就是三星：{1}。";
    FLAWLESS: "No solution is shorter than yours.", "没有比你更短的解法了。";
    RULE_STARS: "The chest earns one star, and both gems a second. For the third, do it all in par: the fewest moves possible.", "打开宝箱得一星，拿到两颗宝石得两星。用最少的步数（标准步数）全部完成得三星。";
    RULE_PATROLLER: "After each of your moves, every guard goes where its red squares show. Patrollers walk straight, and turn back at a wall or the chest.",
        "你每走一步，守卫就走到它的红格上。巡逻兵一直往前走，碰到墙或宝箱就掉头。";
    RULE_HOUND: "Hounds follow you from up to five steps away. Between equally short ways they prefer up, then right, down and left.",
        "五步以内，猎犬会追着你走。有几条同样近的路时，按上、右、下、左的顺序选。";
    RULE_RAM: "A ram that sees you in a straight line charges to the end of it. Guards that meet knock each other out.", "公羊在直线上看见你，就会一冲到底。守卫相撞会双双晕倒。";
    MORE: "Heist map, under More: every stage, your stars, and endless new rooms.\n\
        Review: after a stage, see where you were caught and where three stars slipped away.",
        "智取地图（在“更多”里）：所有关卡、你的星星，还有无尽模式。\n\
        复盘：结束后查看在哪里被抓、在哪里错过了三星。";
    HEIST_IS: "Every guard shows its next move, and you can undo as often as you like.", "每个守卫都会亮出下一步，可以随意撤销。";
    ONE_LINE: "Grab both gems and reach the chest, without stepping on a guard or a red square.", "拿到两颗宝石再打开宝箱，别碰到守卫，也别踩红格子。";
}

impl Named for Role {
    fn name(self) -> Phrase {
        [PATROLLER, HOUND, RAM][self as usize]
    }
}

pub fn rule(role: Role) -> Phrase {
    [PATROLLER_IS, HOUND_IS, RAM_IS][role as usize]
}

/// The line under a board: what its stage brings in, if anything.
pub fn lesson(stage: Option<u32>) -> Phrase {
    match stage {
        Some(1) => LESSON_ARROWS,
        Some(2) => LESSON_WAIT,
        Some(3) => LESSON_STARS,
        Some(stages::FIRST_HOUND) => HOUND_IS,
        Some(stages::FIRST_RAM) => RAM_IS,
        Some(stages::FIRST_KNOCK_OUT) => LESSON_LURE,
        _ => GOAL,
    }
}

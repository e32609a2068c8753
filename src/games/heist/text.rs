//! Heist's words.

use super::guards::Role;
use super::stages;
use crate::text::{Named, Phrase, phrases};

phrases! {
    HEIST: "Heist", "智取";
    PITCH: "Outwit guards who show their next move.", "守卫会亮出下一步，看你怎么智取。";
    RULES: "Step or wait. Each guard then makes the move that its arrows show.\n\
        Guards that meet knock each other out, and none passes the chest.\n\
        A hound with two equally short ways prefers up, then right, down and left.\n\
        The chest earns one star, both gems a second, and doing it in par a third.",
        "你走一步或等一步，每个守卫再按箭头所示行动。\n\
        守卫相撞会双双晕倒，也都过不了宝箱。\n\
        猎犬有两条同样近的路时，按上、右、下、左的顺序选。\n\
        打开宝箱得一星，拿到两颗宝石得两星，不超过标准步数得三星。";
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
    HEIST_IS: "Every guard shows its next move, so nothing is left to chance. Undo is free.", "每个守卫都会亮出下一步，全凭动脑，可以随意撤销。";
    PUZZLES: "Heist puzzles", "智取关卡";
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
    TIP_BY_KEYS: "The arrow keys move, Space waits and U undoes.", "方向键移动，空格等待，U 撤销。";
    TIP_BY_TOUCH: "Swipe or use the buttons.", "滑动或按方向键移动。";

    GOAL: "Guards move where the arrows point. Tap one to see how it works.", "守卫会朝箭头的方向走。点它可以查看规则。";
    LESSON_ARROWS: "Reach the chest. The guard takes its red cell after your move, so keep off that and the guard.", "走到宝箱处。你每走一步，守卫就走到红格上。别踩红格，也别撞上守卫。";
    LESSON_WAIT: "Waiting is a move too. Let the guard go by.", "等待也算一步，让守卫先过去。";
    LESSON_STARS: "Both gems earn a second star, and doing it in par a third. Undo is free.", "两颗宝石都拿到得两星，不超过标准步数得三星。可以随意撤销。";
    LESSON_LURE: "Guards that meet knock each other out. Lure them together.", "守卫相撞会双双晕倒。把它们引到一起吧。";
    PATROLLER: "patroller", "巡逻兵";
    HOUND: "hound", "猎犬";
    RAM: "ram", "公羊";
    PATROLLER_IS: "A patroller walks straight on, and turns back at a wall or the chest.", "巡逻兵一直往前走，碰到墙或宝箱就掉头。";
    HOUND_IS: "A hound steps toward you when you are within five steps of it.", "你在五步以内时，猎犬会朝你走一步。";
    RAM_IS: "A ram that sees you along a row or column rushes to the end of that line.", "公羊在同一行或同一列看见你，就会一直冲到头。";
    STAYS: "It stays put.", "它下一步不动。";
    GOES: "It goes {0} next.", "它下一步向{0}。";
    GUARD_AT: "A {0}: {1}.", "{0}在{1}。";
    GEM_AT: "Gem: {0}.", "宝石在{0}。";
    ONE_GEM: "You have one gem.", "拿到一颗宝石。";
    BOTH_GEMS: "You have both gems. Now for the chest.", "两颗宝石都到手了，去开宝箱吧。";
    KNOCK_OUT: "The guards have knocked each other out.", "守卫撞在一起，晕倒了。";
    CAUGHT: "The {0} caught you. Undo, and try another way.", "被{0}抓住了。撤销一步，换个走法。";
    ONE_STAR: "One star. Take both gems for a second.", "一颗星。两颗宝石都拿到就有第二颗。";
    TWO_STARS: "Two stars. Do it in {0} moves for the third.", "两颗星。{0} 步之内完成就有第三颗。";
    THREE_STARS: "Three stars. It cannot be done in fewer than {0} moves.", "三颗星！{0} 步已经是最少的了。";

    HINT_IN_PAR: "Hint: {0}. From here you can finish in par, with {1} more {1|move|moves}.", "提示：{0}。再走 {1} 步就能按标准步数完成。";
    HINT_PAST_PAR: "Hint: {0}. The best finish from here takes {1} more, which makes {2} moves.", "提示：{0}。从这里最快还要 {1} 步，一共 {2} 步。";
    HINT_GEM_LOST: "The chance of both gems was lost {0} {0|move|moves} back. For the chest alone, {1}.", "{0} 步之前就拿不全宝石了。只取宝箱的话，{1}。";
    HINT_LOST: "The heist was lost {0} {0|move|moves} back. Undo that far.", "{0} 步之前就已经没救了，请撤销到那里。";
    HINT_NOT_FOUND: "No way on was found from here. Undo a few moves and ask again.", "从这里没有找到解法。请撤销几步再试。";
    UNDOS: "undone", "撤销次数";
    TIMES_CAUGHT: "times caught", "被抓次数";
    CAUGHT_BY: "Caught by the {0}", "被{0}抓住";
    CAPTURE_IS: "The ringed cell had a guard on it, or an arrow into it.", "圈出的格子上有守卫，或有箭头指向它。";
    LEFT_PAR: "The last chance of three stars", "拿三星的最后机会";
    LEFT_PAR_IS: "The green line finishes in par, with {0} more {0|move|moves}. It begins: {1}.", "沿绿线再走 {0} 步就能按标准步数完成。开头是：{1}。";
    FLAWLESS: "No solution is shorter than yours.", "没有比你更短的解法了。";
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

/// So many of three.
pub fn stars(count: u32) -> String {
    (0..3)
        .map(|star| if star < count { '★' } else { '☆' })
        .collect()
}

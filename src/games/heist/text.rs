//! Heist's words.

use super::guards::Role;
use super::room::Piece;
use crate::text::{Named, Phrase, phrases};

phrases! {
    HEIST: "Heist", "智取";
    PITCH: "Outwit the guards", "和守卫斗智";
    CONTROLS: "Arrows, WASD, the buttons or a swipe: move.\nSpace: wait a move.\nZ, U or Ctrl+Z: undo. Hold it to go further back. Y: redo.\nR: start again. Undo takes that back too.\nH gives a hint, and O or a tap explains a guard.",
        "方向键、WASD、屏幕按钮或滑动：移动。\n空格：原地等一步。\nZ、U 或 Ctrl+Z：撤销，按住可连续撤销。Y：重做。\nR：从头来过，也可以撤销。\nH 提示，按 O 或点击守卫可查看它的规则。";
    FAIRNESS: "Every heist has been solved before you see it, and its par is the true minimum.\n\
        Undoing or trying again doesn't count as help.",
        "每一关都事先解过，标准步数就是真正的最少步数。\n\
        撤销和重玩都不算用过辅助。";
    PUZZLES: "Heist map", "智取地图";
    NEXT_STAGE: "Next stage", "下一关";
    WON: "Clean getaway!", "全身而退！";
    ENDING: "The perfect heist", "完美的一票";
    ENDING_STORY: "The vault is empty, and the guards are still arguing. You retire to a very comfortable tree, with a crown that nearly fits.", "金库空了，守卫们还在互相埋怨。你戴着一顶不太合适的王冠，回到舒服的树洞里，从此金盆洗手。";
    HINT_AGAIN: "{0} Press Hint again for a move.", "{0}再按一次提示，告诉你怎么走。";
    ROOM_NAME: "Name", "名称";
    STAGE: "Stage", "关卡";
    STAGE_NUMBER: "Stage {0}", "第 {0} 关";
    PAR: "par", "标准步数";
    GEMS: "gems", "宝石";
    MOVES_KEPT: "moves not undone", "未撤销的步数";
    PROGRESS: "{0} {0|move|moves}, {1} of 2 gems", "{0} 步，宝石 {1}/2";
    NO_TEXT: "A heist cannot be written as text.", "智取不能导出为文本。";
    TIP_BY_KEYS: "Use the arrow keys.", "用方向键移动。";
    TIP_BY_TOUCH: "Swipe, or use the arrows.", "滑动，或按方向键。";

    GOAL: "Tap a guard to see how it moves.", "点一下守卫，看看它怎么走。";
    UNGUARDED: "Grab the gems, then the chest.", "先拿宝石，再开宝箱。";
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
    MORE: "Heist map, under More: every stage, your stars, and endless new rooms.\nBuild a room, under More: draw your own, see its par, and share it by a link.\nReview: after a stage, see where you were caught and where three stars slipped away.",
        "智取地图（在“更多”里）：所有关卡、你的星星，还有无尽模式。\n自己造一间（在“更多”里）：画一个房间，看看标准步数，再用链接分享。\n复盘：结束后查看在哪里被抓、在哪里错过了三星。";
    HEIST_IS: "Every guard shows its next move, and you can undo as often as you like.", "每个守卫都会亮出下一步，可以随意撤销。";
    ONE_LINE: "Grab both gems and reach the chest, without stepping on a guard or a red square.", "拿到两颗宝石再打开宝箱，别碰到守卫，也别踩红格子。";
    FLOOR: "Floor", "地面";
    WALL: "Wall", "墙";
    PLAYER: "You", "你";
    CHEST: "Chest", "宝箱";
    GEM: "Gem", "宝石";
    KEY: "Key", "钥匙";
    DOOR: "Door", "门";
    PLATE: "Plate", "踏板";
    GATE: "Gate", "闸门";
    OPEN_GATE: "Open gate", "开着的闸门";
    CRATE: "Crate", "木箱";
    A_HOUND: "Hound", "猎犬";
    A_RAM: "Ram", "公羊";
    A_PATROLLER: "Patroller", "巡逻兵";
    PIECE_AT: "{0}: {1}.", "{0}在{1}。";
    HERE: "under you", "你脚下";
    GOT_KEY: "Got the key! Every door is open now.", "拿到钥匙了！所有的门都开了。";
    DOOR_LOCKED: "It's locked. Find the key.", "门锁着，去找钥匙。";
    GATE_SHUT: "The gate is shut. Something has to stand on a plate.", "闸门关着，得有东西压住踏板。";
    CRATE_STUCK: "The crate needs a free cell behind it, with no red on it.", "木箱后面得是空格，而且不能是红格。";
    WIN_TO_SHARE: "Win this room with both gems, and you can share it.", "拿齐两颗宝石通关，就可以分享这个房间。";
    NO_PAR: "Both gems! This room is too large to have a known par.", "两颗宝石都到手了！这个房间太大，算不出标准步数。";
    RULE_DOOR: "A door is a wall to everyone until you pick up the key. Then every door is open, to guards too.",
        "捡到钥匙之前，门对谁都是墙。之后所有的门都会打开，守卫也能通过。";
    RULE_GATE: "Every gate is open while you, a guard or a crate stands on a plate. A gate shuts after the turn, and never on anyone.",
        "只要你、守卫或木箱压着踏板，所有闸门就开着。闸门在回合结束后才关，也不会夹住谁。";
    RULE_CRATE: "Walk into a crate to push it, but not on to a guard or a red square. It blocks guards and their sight. A charging ram shoves it one cell.",
        "朝木箱走就能推动它，但不能推到守卫或红格上。木箱挡路也挡视线。公羊冲过来会把它顶开一格。";
    BUILD: "Build a room", "自己造一间";
    OWN_ROOM: "Custom room", "自制房间";
    ROOM: "The room", "房间";
    PIECES: "Keys, gates and crates", "钥匙、闸门和木箱";
    ROOM_TOO_LARGE: "{0} can be at most 12 cells wide and high.", "{0}的宽和高最多 12 格。";
    UNKNOWN_PIECE: "{0} has a letter that stands for no piece.", "{0}里有一个不代表任何东西的字母。";
    UNEVEN_ROWS: "{0} has rows of different lengths. The link may be cut short.", "{0}各行长短不一，链接可能不完整。";
    ONE_PLAYER: "{0} needs one starting place for you.", "{0}需要一个起点。";
    ONE_CHEST: "{0} needs one chest.", "{0}需要一个宝箱。";
    TWO_GEMS: "{0} needs two gems.", "{0}需要两颗宝石。";
    ONE_KEY: "{0} can have only one key.", "{0}最多只能有一把钥匙。";
    TOO_MANY_GUARDS: "{0} can have at most six guards.", "{0}最多只能有六个守卫。";
    TOO_MANY_CRATES: "{0} can have at most four crates.", "{0}最多只能有四只木箱。";
    UNPROVEN: "That room can't be won with both gems.", "那个房间拿不齐两颗宝石。";
    PLAY_ANOTHER: "Play another", "换一间玩";
}

impl Named for Role {
    fn name(self) -> Phrase {
        [PATROLLER, HOUND, RAM][self as usize]
    }
}

pub fn rule(role: Role) -> Phrase {
    [PATROLLER_IS, HOUND_IS, RAM_IS][role as usize]
}

impl Named for Piece {
    fn name(self) -> Phrase {
        match self {
            Piece::Floor => FLOOR,
            Piece::Wall => WALL,
            Piece::Player => PLAYER,
            Piece::Chest => CHEST,
            Piece::Gem => GEM,
            Piece::Key => KEY,
            Piece::Door => DOOR,
            Piece::Plate => PLATE,
            Piece::Gate => GATE,
            Piece::Crate => CRATE,
            Piece::Hound => A_HOUND,
            Piece::Ram => A_RAM,
            Piece::Patroller(_) => A_PATROLLER,
        }
    }
}

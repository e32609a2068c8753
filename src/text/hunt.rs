//! Treasure Hunt's words.

use super::{Lang, Named, Phrase, setup};
use crate::games::hunt::{Hunt, Level, Mode, Step};
use crate::games::{Game, Outcome};

phrases! {
    GOAL: "Reach the treasure. Enemies wait for your move.", "去拿宝藏吧。你迈出第一步，敌人才开始动。";
    TEACH_KEYS: "Walk to the treasure with the arrow keys or WASD. The red enemies all step on the beat.",
        "用方向键或 WASD 走向宝藏。红色的敌人会按节拍一起移动。";
    TEACH_TOUCH: "Walk to the treasure. Red enemies step on the beat.",
        "走向宝藏。红色的敌人按节拍移动。";
    KEEP_LOOKING: "Keep looking.", "继续寻找。";
    WAITED: "You waited a move.", "原地等了一步。";
    HIT_WALL: "You hit a wall.", "撞墙了。";
    AT_EDGE: "You are at the edge of the map.", "已经到地图边缘了。";
    FOUND: "You found it! The treasure is yours.", "找到了！宝藏归你了。";
    FOUND_FOR_POINTS: "You found it! {0} points.", "找到了！得 {0} 分。";
    CAUGHT: "You were caught by the ringed enemy.", "你被圈出的敌人抓住了。";
    LIVES_LEFT: "{0} {0|life|lives} left.", "还剩 {0} 条命。";
    WON: "Treasure found!", "找到宝藏！";
    LOST: "Caught!", "被抓住了！";
    EXPEDITION_OVER: "Expedition over", "远征结束";
    NEXT_ROUND: "Next round", "下一关";
    TRY_AGAIN: "Try a new map", "换图再闯";
    WAIT: "Wait", "等待";
    MOVES: "moves", "步数";
    ATTEMPTS: "attempts", "局数";
    TREASURES: "found", "宝藏";
    STREAK: "streak", "连胜";
    ROUND: "round", "关卡";
    LIVES: "lives", "生命";
    SCORE: "score", "得分";
    BEST: "best", "最高";
    MOVES_TO_BEAT: "Enemies step in {0} {0|move|moves}.", "再走 {0} 步，敌人就会移动。";
    LIVE: "Live", "实时";
    TURNS: "Turns", "回合制";
    EXPEDITION: "Expedition", "远征";
    LIVE_IS: "The classic game: enemies step by the clock.", "经典玩法：敌人按时间移动。";
    TURNS_IS: "No time pressure: enemies step after every 5, 4 or 3 of your moves.", "不限时间：你每走 5、4 或 3 步，敌人才走一步。";
    EXPEDITION_IS: "Three lives and ever larger maps. From round 3, some enemies give chase.", "三条命，地图越来越大。从第 3 关起，有些敌人会追你。";
}

impl Named for Level {
    fn name(self) -> Phrase {
        [setup::EASY, setup::MEDIUM, setup::HARD][self as usize]
    }
}

impl Named for Mode {
    fn name(self) -> Phrase {
        [LIVE, TURNS, EXPEDITION][self as usize]
    }
}

pub fn character(mode: Mode) -> Phrase {
    [LIVE_IS, TURNS_IS, EXPEDITION_IS][mode as usize]
}

pub fn step(step: Step) -> Phrase {
    [KEEP_LOOKING, WAITED, HIT_WALL, AT_EDGE, FOUND, CAUGHT][step as usize]
}

pub fn result(lang: Lang, hunt: &Hunt) -> String {
    match (hunt.outcome(), hunt.expedition()) {
        (Some(Outcome::Won), Some(_)) => lang.fill(FOUND_FOR_POINTS, &[&hunt.prize()]),
        (Some(Outcome::Won), None) => lang.fill(FOUND, &[]),
        (_, Some(run)) => lang.join(&[lang.fill(CAUGHT, &[]), lang.fill(LIVES_LEFT, &[&run.lives])]),
        (_, None) => lang.fill(CAUGHT, &[]),
    }
}

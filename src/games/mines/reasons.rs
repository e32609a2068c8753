//! The reasons that hints and verdicts give.

use super::solver::{Proof, Rule, Verdict};
use super::{Cell, Mines};
use crate::engine::text::{Lang, format, phrases};

phrases! {
    LOOK_AT_ONE: "Look at the ringed number. Press Hint again for the answer.", "看看圈出的数字。再按一次“提示”看答案。";
    LOOK_AT_MANY: "Look at the {0} ringed numbers together. Press Hint again for the answer.", "把圈出的 {0} 个数字连起来看。再按一次“提示”看答案。";
    LOOK_AT_COUNT: "Count the mines that are left. Press Hint again for the answer.", "数一数还剩几颗雷。再按一次“提示”看答案。";
    SO_SAFE: "{0}, so the marked cell is safe.", "{0}，所以标出的格子安全。";
    SO_MINE: "{0}, so the marked cell is a mine.", "{0}，所以标出的格子是雷。";
    SO_WRONG_FLAG: "{0}, so the marked flag is wrong: that cell is safe.", "{0}，所以标出的旗插错了，那一格是安全的。";
    ONE_SAFE: "This {0} already touches {0|its mine|all its mines}", "这个 {0} 周围的雷已经找齐";
    ONE_MINE: "This {0} has just {0} closed {0|neighbour|neighbours}", "这个 {0} 周围正好只剩 {0} 格没翻开";
    TWO_SAFE: "The {0} needs {2} {2|mine|mines} in the cells it shares with the {1}. That is all the {1} lacks",
        "数字 {0} 与数字 {1} 共有的格子里必有 {2} 颗雷，数字 {1} 的雷就齐了";
    TWO_MINE: "The {1} allows only {2} {2|mine|mines} in the cells it shares with the {0}, which needs more",
        "数字 {1} 只允许共有的格子里有 {2} 颗雷，数字 {0} 还缺雷";
    TWINS_SAFE: "One {0} needs {2} {2|mine|mines} in the cells it shares with the other. That is all the other lacks",
        "两个 {0} 共有的格子里必有 {2} 颗雷才能满足其中一个，另一个的雷就齐了";
    TWINS_MINE: "One {0} allows only {2} {2|mine|mines} in the cells it shares with the other, which needs more",
        "两个 {0} 中，一个只允许共有的格子里有 {2} 颗雷，另一个还缺雷";
    GROUP_SAFE: "A mine there would make one of these {0} numbers wrong", "那里若有雷，这 {0} 个数字就无法同时成立";
    GROUP_MINE: "These {0} numbers cannot all be right without a mine there", "那里若没有雷，这 {0} 个数字就无法同时成立";
    COUNT_NONE: "Every mine has been found", "所有的雷都找到了";
    COUNT_SAFE: "The numbers need {0|the last mine|all the mines left} ({0}) elsewhere", "剩下的 {0} 颗雷都得用在别处才能满足数字";
    COUNT_MINE: "There is no room elsewhere for {0|the last mine|all the mines left} ({0})", "别处放不下剩下的 {0} 颗雷";
    BEST_GUESS: "Nothing is certain. The marked cell is the best guess: a {0} chance of a mine.", "没有确定的格子。标出的一格最值得猜，有雷的概率是 {0}。";
    ROUGH_GUESS: "No nearby numbers settle a cell, and the board is too large to count. The marked cell is a rough guess.",
        "附近的数字定不下任何格子，局面又大得无法精确计算。标出的一格只是粗略的猜测。";
    PROVABLE: "You could have known that was a mine.", "这颗雷本可以推理出来。";
    NEEDLESS: "You did not need to guess ({0} risk). The ticked cell was safe.", "这一步不必猜（风险 {0}），打勾的格子是安全的。";
    NEEDLESS_UNCOUNTED: "You did not need to guess. The ticked cell was safe.", "这一步不必猜，打勾的格子是安全的。";
    FORCED: "You had to guess. Your cell had a {0} risk, and the ringed one only {1}.", "这一步只能猜。你选的格子风险是 {0}，圈出的一格只有 {1}。";
    FORCED_BEST: "You picked the safest cell ({0} risk). Bad luck.", "你选的已是最安全的一格（风险 {0}），只是运气不好。";
    AUTOPLAY_LOST: "Autoplay had to guess ({0} risk), and hit a mine.", "自动扫雷只能猜一步（风险 {0}），结果踩到了雷。";
    FORCED_CHORD: "You had to guess, but a wrong flag made the chord open a mine. The ringed cell had a {0} risk.", "这一步只能猜，但有旗插错了，快速翻开时踩到了雷。圈出的一格风险是 {0}。";
    NO_VERDICT: "No nearby numbers settled a cell, and the board is too large to count the odds.", "附近的数字定不下任何格子，局面又太大，算不出概率。";
}

pub fn look_at(lang: Lang, proof: &Proof) -> String {
    let phrase = match proof.numbers.len() {
        0 => LOOK_AT_COUNT,
        1 => LOOK_AT_ONE,
        _ => LOOK_AT_MANY,
    };
    lang.fill(phrase, &[&proof.numbers.len()])
}

pub fn because(lang: Lang, game: &Mines, proof: &Proof, is_wrong_flag: bool) -> String {
    let number = |index: usize| match proof.numbers.get(index).map(|&at| game.cell(at)) {
        Some(Cell::Number(number)) => number,
        _ => 0,
    };
    let (first, second) = (number(0), number(1));
    let either = |safe, mine| if proof.is_mine { mine } else { safe };
    let premise = match proof.rule {
        Rule::OneNumber => lang.fill(either(ONE_SAFE, ONE_MINE), &[&first]),
        Rule::TwoNumbers if first == second => lang.fill(
            either(TWINS_SAFE, TWINS_MINE),
            &[&first, &second, &proof.mines],
        ),
        Rule::TwoNumbers => lang.fill(either(TWO_SAFE, TWO_MINE), &[&first, &second, &proof.mines]),
        Rule::Group => lang.fill(either(GROUP_SAFE, GROUP_MINE), &[&proof.numbers.len()]),
        Rule::MineCount if proof.mines == 0 => lang.text(COUNT_NONE),
        Rule::MineCount => lang.fill(either(COUNT_SAFE, COUNT_MINE), &[&proof.mines]),
    };
    lang.fill(
        either(
            if is_wrong_flag {
                SO_WRONG_FLAG
            } else {
                SO_SAFE
            },
            SO_MINE,
        ),
        &[&premise],
    )
}

pub fn best_guess(lang: Lang, chance: Option<u16>) -> String {
    chance.map_or_else(
        || lang.text(ROUGH_GUESS),
        |chance| lang.fill(BEST_GUESS, &[&format::percent(chance)]),
    )
}

pub fn verdict(lang: Lang, game: &Mines, verdict: &Verdict, was_autoplay: bool) -> String {
    match *verdict {
        Verdict::Forced {
            risk: Some(risk), ..
        } if was_autoplay => lang.fill(AUTOPLAY_LOST, &[&format::percent(risk)]),
        Verdict::ProvablyMine(ref proof) => {
            lang.join(&[lang.text(PROVABLE), because(lang, game, proof, false)])
        }
        Verdict::Needless {
            risk: Some(risk), ..
        } => lang.fill(NEEDLESS, &[&format::percent(risk)]),
        Verdict::Needless { risk: None, .. } => lang.text(NEEDLESS_UNCOUNTED),
        Verdict::Forced {
            risk: None,
            safest_risk: best,
            ..
        } => lang.fill(FORCED_CHORD, &[&format::percent(best)]),
        Verdict::Forced {
            risk: Some(risk),
            safest_risk: best,
            ..
        } => lang.fill(
            if risk == best { FORCED_BEST } else { FORCED },
            &[&format::percent(risk), &format::percent(best)],
        ),
        Verdict::TooLarge => lang.text(NO_VERDICT),
    }
}

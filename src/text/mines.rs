//! Minesweeper's words, with the reasons that hints and verdicts give.

use super::{Lang, Named, Phrase, percent};
use crate::games::mines::solver::{Proof, Rule, Verdict};
use crate::games::mines::{Cell, Layout, Mines, Preset};

phrases! {
    GOAL: "Open every cell that has no mine.", "翻开所有没有雷的格子。";
    OPEN_ANY: "Open any cell. The first is always safe.", "随便翻开一格，第一格一定安全。";
    TEACH_KEYS: "A number counts the mines around it. Click to open, right-click to flag.", "数字表示周围有几颗雷。左键翻开，右键插旗。";
    TEACH_TOUCH: "A number counts the mines around it. Tap to open, press and hold to flag.", "数字表示周围有几颗雷。轻点翻开，长按插旗。";
    MINES_LEFT: "mines left", "剩余雷数";
    BV3: "3BV", "3BV";
    BV3_RATE: "3BV/s", "3BV/s";
    CLICKS: "clicks", "点击";
    EFFICIENCY: "efficiency", "效率";
    DIG: "Dig", "翻开";
    FLAG: "Flag", "插旗";
    TAP_ACTION: "What a tap does", "轻点的作用";
    WON: "Cleared!", "扫雷成功！";
    LOST: "Boom!", "踩雷了！";
    ALL_CLEAR: "Every safe cell is open.", "所有安全的格子都翻开了。";
    HIT_A_MINE: "You opened a mine.", "你翻到了一颗雷。";
    BEGINNER: "Beginner", "初级";
    INTERMEDIATE: "Intermediate", "中级";
    EXPERT: "Expert", "高级";
    RELAXED: "Relaxed", "休闲";
    NO_GUESS: "No guessing", "无猜";
    OPENING: "Opening", "首点必空";
    CLASSIC: "Classic", "经典";
    NO_GUESS_IS: "Logic alone clears the board from your first cell.", "从第一格起，只靠推理就能扫完。";
    OPENING_IS: "The first cell opens an area. Later you may have to guess.", "第一格必定翻开一片，之后可能需要猜。";
    CLASSIC_IS: "The first cell is safe. The rest is chance.", "只保证第一格安全，其余全凭随机。";
    NO_FAIR_BOARD: "No board this dense could be made without guesses.", "雷太密了，没能生成不用猜的棋盘。";
    PLAY_CLASSIC: "Play it classic", "改玩经典布雷";
    SHOW_ODDS: "Show the odds", "显示概率";
    HIDE_ODDS: "Hide the odds", "隐藏概率";
    EXACT_ODDS: "Each cell shows its exact chance of a mine, in percent.", "格子上的数是有雷的精确概率（百分比）。";
    PARTIAL_ODDS: "Too large to count exactly. Only cells that nearby numbers settle are marked.", "局面太大，无法精确计算，只标出了能由附近数字确定的格子。";
    AUTOPLAY: "Autoplay", "自动扫雷";
    AUTOPLAY_SURE: "Autoplay is making certain moves.", "自动扫雷中：这几步都有把握。";
    AUTOPLAY_GUESSED: "Nothing was certain, so autoplay guessed.", "没有确定的格子，自动扫雷猜了一步。";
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
    PROVABLE: "That was provably a mine.", "这颗雷本可以推理出来。";
    NEEDLESS: "A needless guess ({0} risk): the ticked cell was certainly safe.", "这一步不必猜（风险 {0}）：打勾的格子肯定安全。";
    NEEDLESS_UNCOUNTED: "A needless guess: the ticked cell was certainly safe.", "这一步不必猜：打勾的格子肯定安全。";
    FORCED: "The guess was forced. Yours had a {0} risk; the best on offer, ringed, had {1}.", "这一步只能猜。你选的风险是 {0}，圈出的一格最低，为 {1}。";
    FORCED_BEST: "The guess was forced, and your {0} risk was the best on offer. Bad luck.", "这一步只能猜，而且 {0} 已是最低的风险，纯属运气不好。";
    FORCED_CHORD: "A guess was forced, but the chord staked several cells on a wrong flag. The ringed cell had a {0} risk.",
        "这一步只能猜，但快速翻开把好几格都押在了插错的旗上。圈出的一格风险是 {0}。";
    NO_VERDICT: "No nearby numbers settled a cell, and the board is too large to count the odds.", "附近的数字定不下任何格子，局面又太大，算不出概率。";
    CLOSED: "closed", "未翻开";
    FLAGGED: "flagged", "已插旗";
    QUESTIONED: "question mark", "问号";
    EMPTY: "empty", "空白";
    MINE: "mine", "雷";
    WRONG_FLAG: "wrong flag", "插错的旗";
}

impl Named for Preset {
    fn name(self) -> Phrase {
        [BEGINNER, INTERMEDIATE, EXPERT, RELAXED][self as usize]
    }
}

impl Named for Layout {
    fn name(self) -> Phrase {
        [NO_GUESS, OPENING, CLASSIC][self as usize]
    }
}

pub fn character(layout: Layout) -> Phrase {
    [NO_GUESS_IS, OPENING_IS, CLASSIC_IS][layout as usize]
}

pub fn cell(lang: Lang, cell: Cell) -> String {
    let phrase = match cell {
        Cell::Closed => CLOSED,
        Cell::Flag => FLAGGED,
        Cell::Question => QUESTIONED,
        Cell::Number(0) => EMPTY,
        Cell::Number(number) => return number.to_string(),
        Cell::Mine | Cell::FatalMine => MINE,
        Cell::WrongFlag => WRONG_FLAG,
    };
    lang.fill(phrase, &[])
}

pub fn look_at(lang: Lang, proof: &Proof) -> String {
    lang.fill([LOOK_AT_COUNT, LOOK_AT_ONE, LOOK_AT_MANY][proof.numbers.len().min(2)], &[&proof.numbers.len()])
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
        Rule::TwoNumbers if first == second => {
            lang.fill(either(TWINS_SAFE, TWINS_MINE), &[&first, &second, &proof.mines])
        }
        Rule::TwoNumbers => lang.fill(either(TWO_SAFE, TWO_MINE), &[&first, &second, &proof.mines]),
        Rule::Group => lang.fill(either(GROUP_SAFE, GROUP_MINE), &[&proof.numbers.len()]),
        Rule::MineCount if proof.mines == 0 => lang.fill(COUNT_NONE, &[]),
        Rule::MineCount => lang.fill(either(COUNT_SAFE, COUNT_MINE), &[&proof.mines]),
    };
    lang.fill(either(if is_wrong_flag { SO_WRONG_FLAG } else { SO_SAFE }, SO_MINE), &[&premise])
}

pub fn best_guess(lang: Lang, chance: Option<u16>) -> String {
    chance.map_or_else(|| lang.fill(ROUGH_GUESS, &[]), |chance| lang.fill(BEST_GUESS, &[&percent(chance)]))
}

pub fn verdict(lang: Lang, game: &Mines, verdict: &Verdict) -> String {
    match *verdict {
        Verdict::ProvablyMine(ref proof) => lang.join(&[lang.fill(PROVABLE, &[]), because(lang, game, proof, false)]),
        Verdict::Needless(Some(risk), _) => lang.fill(NEEDLESS, &[&percent(risk)]),
        Verdict::Needless(None, _) => lang.fill(NEEDLESS_UNCOUNTED, &[]),
        Verdict::Forced(None, _, best) => lang.fill(FORCED_CHORD, &[&percent(best)]),
        Verdict::Forced(Some(risk), _, best) => {
            lang.fill(if risk == best { FORCED_BEST } else { FORCED }, &[&percent(risk), &percent(best)])
        }
        Verdict::TooLarge => lang.fill(NO_VERDICT, &[]),
    }
}

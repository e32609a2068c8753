//! Minesweeper's words.

use super::{Layout, Logic, Preset};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Minesweeper", "扫雷";
    PITCH: "Clear the field. No guessing needed.", "全凭推理，不用猜雷。";
    GOAL: "Open every cell that has no mine.", "翻开所有没有雷的格子。";
    OPEN_ANY: "Open any cell. The first is always safe.", "随便翻开一格，第一格一定安全。";
    TIP_BY_KEYS: "A number counts the mines around it. Click to open, right-click to flag.", "数字表示周围有几颗雷。左键翻开，右键插旗。";
    TIP_BY_TOUCH: "A number counts the mines around it. Tap to open, press and hold to flag.", "数字表示周围有几颗雷。轻点翻开，长按插旗。";
    MINES_LEFT: "mines left", "剩余雷数";
    BV3: "3BV", "3BV";
    BV3_RATE: "3BV/s", "3BV/s";
    CLICKS: "clicks", "点击";
    WON: "Cleared!", "扫雷成功！";
    LOST: "Boom!", "踩雷了！";
    ALL_CLEAR: "You cleared a 3BV of {0} in {1} {1|click|clicks}.", "本局 3BV 为 {0}，你点击了 {1} 次。";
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
    LOGIC: "Logic", "推理难度";
    ANY_LOGIC: "Any", "不限";
    SIMPLE: "Simple", "简单";
    PATTERNS: "Patterns", "定式";
    WITH_LOGIC: "{0} logic", "{0}推理";
    SIMPLE_IS: "One number at a time clears the board.", "一次只看一个数字就能扫完。";
    PATTERNS_IS: "You will need two numbers at a time, but never more.", "需要把两个数字连起来看，但不会更难。";
    HARD_IS: "Several deep steps take three numbers or more, or counting the mines.", "有好几步深推，要连看三个以上的数字，或者数雷。";
    LIVE_RATES: "Minesweeper: 3BV/s and efficiency during play", "扫雷：实时显示 3BV/s 和效率";
    RATES: "3BV/s · eff.", "3BV/s · 效率";
    NO_FAIR_BOARD: "No board this dense could be made without guesses.", "雷太密了，没能生成不用猜的棋盘。";
    TOO_NARROW: "A board two cells wide needs a guess unless its mines lie side by side in pairs. Make it wider for a real puzzle.",
        "只有两格宽的棋盘，除非雷两两并排，否则必须靠猜。加宽一些才有推理可做。";
    NOT_SHARED: "There is no board to share yet. The mines are laid when you open the first cell.", "还没有可分享的棋盘：翻开第一格后才会布雷。";
    TEXT_DROPS: "The formats below leave out the safe first cell.", "下面的格式不含安全的起始格。";
    AUTOPLAY_PAUSED: "Autoplay is paused.", "自动扫雷已暂停。";
    PLAY_CLASSIC: "Play it classic", "改玩经典布雷";
    SHOW_ODDS: "Show the odds", "显示概率";
    HIDE_ODDS: "Hide the odds", "隐藏概率";
    ANALYSE: "Analyse a position", "分析局面";
    REMOTE_ODDS: "Every cell that touches no number has {0}.", "不挨着数字的格子都是 {0}。";
    EXACT_ODDS: "Cells show their exact chance of a mine, in percent.", "格子上的数是有雷的精确概率（百分比）。";
    PARTIAL_ODDS: "Too large to count exactly. Only cells that nearby numbers settle are marked.", "局面太大，无法精确计算，只标出了能由附近数字确定的格子。";
    AUTOPLAY: "Autoplay", "自动扫雷";
    AUTOPLAY_SURE: "Autoplay is making certain moves.", "自动扫雷中：这几步都有把握。";
    AUTOPLAY_GUESSED: "Nothing was certain, so autoplay guessed.", "没有确定的格子，自动扫雷猜了一步。";
    CLOSED: "closed", "未翻开";
    FLAGGED: "flagged", "已插旗";
    QUESTIONED: "question mark", "问号";
    EMPTY: "empty", "空白";
    MINE: "mine", "雷";
    WRONG_FLAG: "wrong flag", "插错的旗";
    MINE_TOTAL: "Mines", "雷数";
    LAYOUT: "Layout", "布雷方式";
    FIRST_CELL: "First cell", "起始格";
    NO_ROOM: "{0}: this layout keeps 9 cells clear, so the board needs at least 10. Make it larger, or choose classic.",
        "{0}：这种布雷方式要留出 9 个空格，棋盘至少需要 10 格。请加大棋盘，或改用经典布雷。";
    PERCENT_CLEARED: "{0}% cleared", "已扫 {0}%";
    QUESTION_MARKS: "Minesweeper: question marks", "扫雷：使用问号标记";
    CELL: "{0}: {1}.", "{0}：{1}。";
    RISK: "Risk {0}.", "有雷概率 {0}。";
    RINGED: "Ringed: {0}.", "圈出的是{0}。";
    BOXED: "Boxed: {0}.", "方框里的是{0}。";
    SHADED: "Shaded: {0}.", "阴影在{0}。";
    MARKED: "Marked: {0}.", "标出的是{0}。";
    EXPORT_MBF: "Export as MBF", "导出为 MBF";
    NOT_LAID: "Open a cell first: the mines are laid after that.", "请先翻开一格，之后才会布雷。";
    MINE_COUNT: "{0} {0|mine|mines}", "{0} 颗雷";
    RULES: "Open every cell that has no mine. A number counts the mines in the eight cells around it.\n\
        Flags are notes for you; winning does not need them. When a number has as many flags as it shows, chording it opens its other neighbours.\n\
        3BV is the fewest clicks that clear the board without chording. Efficiency is 3BV over all your clicks.",
        "翻开所有没有雷的格子即获胜。数字表示周围八格中有几颗雷。\n\
        旗子只是记号，不插旗也能赢。数字周围的旗数与它相等时，点它就能一次翻开其余邻格。\n\
        3BV 是不用快速翻开时扫完全盘所需的最少点击数；效率是 3BV 除以总点击数。";
    CONTROLS: "Left click or tap: open a cell, or chord a number.\n\
        Right click or long press: flag. The Dig and Flag switch swaps tap and long press.\n\
        Both buttons, or the middle one: chord. The wheel, or Shift with a drag, pans.\n\
        Arrows or WASD: move the cursor. Space opens or chords, and F flags.\n\
        H: hint. Once shows where to look, and again gives the reason and what to do.\n\
        O: show the odds. U takes back a losing move.",
        "左键或轻点：翻开格子；点数字则快速翻开周围。滚轮或 Shift 加拖动可平移。\n\
        右键或长按：插旗。“翻开／插旗”开关可对调轻点和长按。\n\
        左右键同按或中键：快速翻开周围。\n\
        方向键或 WASD：移动光标。空格翻开，F 插旗。\n\
        H：提示。按一次指出该看哪里，再按一次说明理由。\n\
        O：显示概率。踩雷后按 U 撤销。";
    FAIRNESS: "A no-guessing board has been cleared by logic alone, from your first cell, before you see it.\n\
        Logic sets how much thought that takes. A deep step is one where neither one number nor two settle anything.\n\
         After a loss the game tells you whether you could have known about that mine, and whether you had to guess.\n\
        The solver sees only the open numbers and the mine total. It never peeks, and never trusts a flag.",
        "无猜棋盘在交给你之前，已经从你的第一格起用纯推理扫过一遍。\n\
        “推理难度”决定要想多深。一个或两个数字都定不下任何格子时，就需要一次“深推”。\n\
         踩雷后，游戏会告诉你：这颗雷本可推出、这一步不必猜，还是只能猜。\n\
        求解器只看得到已翻开的数字和总雷数，既不偷看，也不轻信你的旗。";
}

impl Named for Preset {
    fn name(self) -> Phrase {
        match self {
            Preset::Beginner => BEGINNER,
            Preset::Intermediate => INTERMEDIATE,
            Preset::Expert => EXPERT,
            Preset::Relaxed => RELAXED,
        }
    }
}

impl Named for Layout {
    fn name(self) -> Phrase {
        match self {
            Layout::NoGuess => NO_GUESS,
            Layout::Opening => OPENING,
            Layout::Classic => CLASSIC,
        }
    }
}

impl Named for Logic {
    fn name(self) -> Phrase {
        match self {
            Logic::Any => ANY_LOGIC,
            Logic::Simple => SIMPLE,
            Logic::Patterns => PATTERNS,
            Logic::Hard => words::HARD,
        }
    }
}

/// A sentence on the choice.
pub fn description(layout: Layout, logic: Logic) -> Phrase {
    match (layout, logic) {
        (Layout::Opening, _) => OPENING_IS,
        (Layout::Classic, _) => CLASSIC_IS,
        (_, Logic::Any) => NO_GUESS_IS,
        (_, Logic::Simple) => SIMPLE_IS,
        (_, Logic::Patterns) => PATTERNS_IS,
        (_, Logic::Hard) => HARD_IS,
    }
}

//! Minesweeper's words.

use super::{Layout, Logic, Preset};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Minesweeper", "扫雷";
    PITCH: "No guessing needed", "全凭推理，不用猜雷";
    GOAL: "Open every cell that isn't a mine.", "翻开所有不是雷的格子。";
    OPEN_ANY: "Your first cell is always safe.", "第一格一定安全。";
    TIP_BY_KEYS: "Click to open, right-click to flag.", "左键翻开，右键插旗。";
    TIP_BY_TOUCH: "Tap to open, hold to flag.", "轻点翻开，长按插旗。";
    MINES_LEFT: "mines left", "剩余雷数";
    BV3: "3BV", "3BV";
    BV3_RATE: "3BV/s", "3BV/s";
    CLICKS: "clicks", "点击";
    WON: "Cleared!", "扫雷成功！";
    LOST: "Boom!", "踩雷了！";
    ALL_CLEAR: "You found {0|the|all} {0} {0|mine|mines}.", "{0} 颗雷全找到了。";
    HIT_A_MINE: "That was a mine.", "那一格是雷。";
    BEGINNER: "Beginner", "初级";
    INTERMEDIATE: "Intermediate", "中级";
    EXPERT: "Expert", "高级";
    RELAXED: "Relaxed", "休闲";
    NO_GUESS: "No guessing", "无猜";
    OPENING: "Opening", "首点必空";
    CLASSIC: "Classic", "经典";
    NO_GUESS_IS: "You can clear the whole board by logic.", "全盘都能靠推理扫完。";
    OPENING_IS: "The first cell opens an area. Later you may have to guess.", "第一格必定翻开一片，之后可能需要猜。";
    CLASSIC_IS: "The first cell is safe. The rest is chance.", "只保证第一格安全，其余全凭随机。";
    LOGIC: "Logic", "推理难度";
    ANY_LOGIC: "Any", "不限";
    SIMPLE: "Simple", "简单";
    PATTERNS: "Patterns", "定式";
    WITH_LOGIC: "{0} logic", "{0}推理";
    SIMPLE_IS: "One number at a time clears the board.", "一次只看一个数字就能扫完。";
    PATTERNS_IS: "You will need two numbers at a time, but never more.", "需要把两个数字连起来看，但不会更难。";
    HARD_IS: "You'll need chains of three or more numbers, or to count the mines.", "需要连看三个以上的数字，或者数雷。";
    RATES: "3BV/s · eff.", "3BV/s · 效率";
    NO_FAIR_BOARD: "That's too many mines for a board with no guessing.", "雷太密了，生成不了无猜棋盘。";
    TOO_NARROW: "A board two cells wide nearly always needs a guess. Try a wider one.", "只有两格宽的棋盘几乎总得猜，加宽一些吧。";
    NOT_SHARED: "Open a cell first, so there's a board to share.", "先翻开一格，才有棋盘可分享。";
    TEXT_DROPS: "The formats below leave out the safe first cell.", "下面的格式不含安全的起始格。";
    AUTOPLAY_PAUSED: "Autoplay is paused.", "自动扫雷已暂停。";
    PLAY_CLASSIC: "Play it classic", "改玩经典布雷";
    SHOW_ODDS: "Show the odds", "显示概率";
    HIDE_ODDS: "Hide the odds", "隐藏概率";
    REMOTE_ODDS: "Every cell that touches no number has {0}.", "不挨着数字的格子都是 {0}。";
    EXACT_ODDS: "Each cell shows its chance of being a mine.", "格子上标的是有雷的概率。";
    PARTIAL_ODDS: "This board is too big for exact odds. Only sure cells are shown.", "局面太大，算不出精确概率，只标出了确定的格子。";
    AUTOPLAY: "Autoplay", "自动扫雷";
    AUTOPLAY_SURE: "Autoplay is sure of these moves.", "这几步自动扫雷都有把握。";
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
    CELL: "{0}: {1}.", "{0}：{1}。";
    RISK: "Risk {0}.", "有雷概率 {0}。";
    RINGED: "Look at {0}.", "请看{0}。";
    SHADED: "The cells in question: {0}.", "涉及的格子：{0}。";
    EXPORT_MBF: "Export as MBF", "导出为 MBF";
    NOT_LAID: "Open a cell first: the mines are laid after that.", "请先翻开一格，之后才会布雷。";
    MINE_COUNT: "{0} {0|mine|mines}", "{0} 颗雷";
    CONTROLS: "Left click or tap: open a cell, or chord a number.\n\
        Right click or long press: flag. The Dig and Flag switch swaps tap and long press.\n\
        Both buttons, or the middle one: chord. The wheel, or Shift with a drag, pans.\n\
        Arrows or WASD: move the cursor. Space opens or chords, and F flags.\n\
        H: hint. Press it again for the next step.\n\
        O: show the odds. U takes back a losing move.",
        "左键或轻点：翻开格子；点数字则快速翻开周围。滚轮或 Shift 加拖动可平移。\n\
        右键或长按：插旗。“翻开／插旗”开关可对调轻点和长按。\n\
        左右键同按或中键：快速翻开周围。\n\
        方向键或 WASD：移动光标。空格翻开，在数字上则快速翻开周围；F 插旗。\n\
        H：提示，再按一次看下一步。\n\
        O：显示概率。踩雷后按 U 撤销。";
    FAIRNESS: "A no-guessing board has been cleared by logic alone, from your first cell, before you see it.\n\
        The Logic option sets how hard that is: one number at a time, two together, or longer chains.\n\
         After a loss the game tells you whether you could have known about that mine, and whether you had to guess.\n\
        The solver sees only the open numbers and the mine total. It never peeks, and never trusts a flag.",
        "无猜棋盘在交给你之前，已经从你的第一格起用纯推理扫过一遍。\n\
        “推理难度”决定要想多深：一次看一个数字、两个数字，还是连环推理。\n\
         踩雷后，游戏会告诉你：这颗雷本可推出、这一步不必猜，还是只能猜。\n\
        求解器只看得到已翻开的数字和总雷数，既不偷看，也不轻信你的旗。";
    RULE_NUMBER: "A number counts the mines in the eight cells around it.", "数字表示周围八格里有几颗雷。";
    RULE_WIN: "Open every cell that isn't a mine, and you win.", "翻开所有不是雷的格子就赢了。";
    RULE_FLAG: "Flag the mines you find, so you don't open them. You can win without flags.", "找到雷就插上旗，免得误翻。不插旗也能赢。";
    RULE_CHORD: "Once a number has all its flags, tap it to open its other cells. That's called chording.", "数字周围的旗插够以后，点它就能一次翻开其余的格子。这叫“快速翻开”，也叫双击。";
    MORE: "Hint: explains your next move one step at a time. Stop as soon as you see it.\n\
        Learn Minesweeper: short lessons, and a drill for each pattern.\n\
        Review: after a game, see your guesses, slow spots and 3BV, and try again from any move.\n\
        Coach: under More. It names the habits that cost you most, and sets puzzles from your own games.\n\
        Settings: a Classic look, keys that act under the mouse, dimmed numbers, and how to chord.\n\
        Replays: open a replay from Arbiter, Viennasweeper, Minesweeper Clone 0.97 or Metasweeper to review it here.\n\
        Solve a screenshot: paste a picture of any Minesweeper, and see which cells are safe and why.\n\
        Analysis board: enter any position to see the safe cells, the mines and the odds.\n\
        3BV: the fewest clicks that clear a board without chording. Efficiency is 3BV divided by your clicks.",
        "提示：一步一步讲解下一手，看懂了随时可以停。\n\
        学扫雷：简短的课程，每种定式都有专项练习。\n\
        复盘：结束后查看猜测、卡顿之处和 3BV，还能从任意一步重来。\n\
        教练：在“更多”里。指出最吃亏的习惯，并用你自己的对局出题。\n\
        设置：经典皮肤、作用于鼠标所指格子的按键、淡化数字、双击方式。\n\
        录像：打开 Arbiter、Viennasweeper、Minesweeper Clone 0.97 或元扫雷的录像，就能在这里复盘。\n\
        截图求解：粘贴任意扫雷游戏的截图，看看哪些格子安全、为什么。\n\
        局面分析：输入任意局面，查看安全格、雷和概率。\n\
        3BV：不用快速翻开时扫完全盘所需的最少点击数。效率是 3BV 除以你的点击数。";
    ONE_LINE: "Open every cell that isn't a mine. A number counts the mines around it.", "翻开所有不是雷的格子。数字表示周围有几颗雷。";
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

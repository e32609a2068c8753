//! The words of hints and verdicts.

use super::solver::Pattern;
use crate::text::{Named, Phrase, phrases};

phrases! {
    FULL_NAME: "All mines", "全是雷";
    FINISHED_NAME: "A finished number", "雷已找齐";
    ONE_ONE: "1-1", "1-1 定式";
    ONE_TWO: "1-2", "1-2 定式";
    ONE_TWO_ONE: "1-2-1", "1-2-1 定式";
    ONE_TWO_TWO_ONE: "1-2-2-1", "1-2-2-1 定式";
    REDUCED: "Subtracting flags", "减去旗子";
    HOLE: "A hole", "挖坑";
    OVERLAP: "Two numbers", "两数相减";
    CHAIN: "A chain", "连环推理";
    MINE_COUNT: "Counting mines", "数雷";
    THIS_CELL: "this cell", "这一格";
    SO_SAFE: "So {0} is safe.", "所以{0}是安全的。";
    SO_MINE: "So {0} is a mine.", "所以{0}是雷。";
    SO_WRONG_FLAG: "So {0} is safe, and its flag is wrong.", "所以{0}是安全的，旗插错了。";
    BLANK_CELL: "blank cell", "空白格";
    ZERO: "This {0} has no mines around it.", "这个{0}的周围没有雷。";
    FINISHED: "This {0} already touches {1} {1|mine|mines}.", "这个 {0} 的 {1} 颗雷已经找齐了。";
    FULL: "This {0} touches only {1} closed {1|cell|cells}.", "这个 {0} 周围只剩 {1} 格没翻开。";
    SUBTRACT: "This {0} already has {1} {1|mine|mines}, so it needs {2} more.", "这个 {0} 已经有 {1} 颗雷，还差 {2} 颗。";
    ALLOWS_ONLY: "This {0} needs {1} {1|mine|mines}, but that {2} allows only {3} in the cells they share.", "这个 {0} 要 {1} 颗雷，可那个 {2} 只允许共有的格子里有 {3} 颗。";
    REST_OUTSIDE: "That leaves {1} {1|mine|mines} for the {0}, with just {1} {1|cell|cells} to hold {1|it|them}.", "{0} 还差 {1} 颗雷，正好只剩 {1} 格可放。";
    ALL_SHARED: "This {0} must have its {1} {1|mine|mines} in the cells it shares with that {2}.", "这个 {0} 要的 {1} 颗雷，只能在它和 {2} 共有的格子里。";
    AT_LEAST_SHARED: "This {0} needs {1} {1|mine|mines}, so at least {3} must be in the cells it shares with that {2}.", "这个 {0} 要 {1} 颗雷，它和 {2} 共有的格子里至少得有 {3} 颗。";
    ALL_IT_NEEDS: "That's all the {0} needs.", "这样 {0} 的雷就够了。";
    COUNT_NONE: "{0|The|All} {0} {0|mine is|mines are} found.", "{0} 颗雷全都找到了。";
    COUNT_ALL: "The whole board has only {0} {0|mine|mines}.", "整个棋盘只有 {0} 颗雷。";
    COUNT_KNOWN: "We already know {0} {0|mine|mines}, shown here, so only {1} {1|is|are} left.", "图中这 {0} 颗雷已经确定，只剩 {1} 颗。";
    NUMBER_USES: "This {0} uses up {1} {1|mine|mines}, in {2} shaded {2|cell|cells}.", "这个 {0} 要在标出的 {2} 格里用掉 {1} 颗雷。";
    NUMBERS_USE: "These numbers use up {0} {0|mine|mines}, in {1} shaded {1|cell|cells}.", "这几个数字要在标出的 {1} 格里用掉 {0} 颗雷。";
    NUMBERS_USE_SOME: "These numbers use up {0} to {1} {1|mine|mines}, in {2} shaded cells.", "这几个数字要在标出的 {2} 格里用掉 {0} 到 {1} 颗雷。";
    NONE_LEFT: "That makes {0}, so no mine is left for the other cells.", "一共 {0} 颗，别的格子就没有雷了。";
    REST_ARE_MINES: "That leaves {0} {0|mine|mines}, and just {1} other {1|cell|cells}.", "还剩 {0} 颗雷，别的格子正好只有 {1} 格。";
    TOO_MANY_USED: "That makes at least {0}, but only {1} would be left.", "这就至少要 {0} 颗，可是只剩 {1} 颗。";
    TOO_FEW_USED: "That leaves at least {0} {0|mine|mines} over, and {1} {1|cell|cells} to hold {0|it|them}.", "至少还多出 {0} 颗雷，却只有 {1} 格可放。";
    NO_SUM: "Wherever their mines go, they never make the {0} that would be left.", "不管怎么放，都凑不出剩下的 {0} 颗。";
    SUPPOSE_MINE: "What if {0} were a mine?", "假如{0}是雷呢？";
    SUPPOSE_SAFE: "What if {0} were safe?", "假如{0}没有雷呢？";
    THEN_FINISHED: "Then this {0} has all its mines, so its other cells are safe.", "那么这个 {0} 的雷就齐了，其余格子都安全。";
    THEN_FULL: "Then this {0} has just {1} {1|cell|cells} left for its {1|mine|mines}.", "那么这个 {0} 正好只剩 {1} 格放雷。";
    THEN_OVERLAP: "Then this {0} needs {1} and that {2} needs {3}, which settles the cells they don't share.", "那么这个 {0} 差 {1} 颗，那个 {2} 差 {3} 颗，不共有的格子就都定了。";
    THEN_CLASH: "Then this {0} needs {1}, but that {2} allows only {3} in the cells they share.", "那么这个 {0} 差 {1} 颗，可那个 {2} 只允许共有的格子里有 {3} 颗。";
    THEN_TOO_MANY: "But now this {0} touches too many mines.", "可这样一来，这个 {0} 周围的雷就多了。";
    THEN_TOO_FEW: "But now this {0} has no room for its mines.", "可这样一来，这个 {0} 的雷就放不下了。";
    THEN_NO_WAY: "Then these {0} numbers can't all be right, wherever the mines go.", "那么不管雷怎么放，这 {0} 个数字都没法同时成立。";
    MUST_GUESS: "No cell is certain, so you'll have to guess.", "没有确定的格子，只能猜了。";
    SAFEST_GUESS: "Try {0}: it's the safest, with a {1} risk.", "试试{0}：它最安全，风险 {1}。";
    BEST_GUESS: "Try {0}: its risk is {1} against the safest {2}, but it tells you more.", "试试{0}：风险 {1}，比最低的 {2} 高一点，但线索更多。";
    ROUGH_GUESS: "This board is too big to work out, so {0} is only a rough guess.", "局面太大，算不清楚，{0}只是大致的猜测。";
    PROVABLE: "The numbers showed that was a mine.", "这颗雷本来能看出来。";
    WRONG_FLAG: "The flag on {0} was wrong, so your chord opened a mine.", "{0}的旗插错了，所以快速翻开时踩到了雷。";
    NEEDLESS: "You didn't need to guess: {0} was safe.", "这一步不用猜，{0}是安全的。";
    FORCED: "You had to guess, but {0} was safer: {1} against {2}.", "只能猜，不过{0}更安全：{1} 对 {2}。";
    PICKED_SAFEST: "Bad luck! You had to guess, and picked the safest cell ({0} risk).", "运气不好！只能猜，你选的已是最安全的一格（风险 {0}）。";
    PICKED_BEST: "Bad luck! You had to guess, and made the best one ({0} risk).", "运气不好！只能猜，你选的已是最值得猜的一格（风险 {0}）。";
    AUTOPLAY_LOST: "Autoplay had to guess, and lost to a {0} risk.", "自动扫雷只能猜一步（风险 {0}），结果踩雷了。";
    FORCED_CHORD: "A flag was wrong. The safest guess was {0} ({1} risk).", "有一面旗插错了。最安全的是{0}（风险 {1}）。";
    NO_VERDICT: "This board is too big to tell whether you had to guess.", "局面太大，算不出这一步是否必须猜。";
}

impl Named for Pattern {
    fn name(self) -> Phrase {
        match self {
            Pattern::Full => FULL_NAME,
            Pattern::Finished => FINISHED_NAME,
            Pattern::OneOne => ONE_ONE,
            Pattern::OneTwo => ONE_TWO,
            Pattern::OneTwoOne => ONE_TWO_ONE,
            Pattern::OneTwoTwoOne => ONE_TWO_TWO_ONE,
            Pattern::Reduced => REDUCED,
            Pattern::Hole => HOLE,
            Pattern::Overlap => OVERLAP,
            Pattern::Chain => CHAIN,
            Pattern::MineCount => MINE_COUNT,
        }
    }
}

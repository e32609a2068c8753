//! The words of hints and verdicts.

use super::solver::Pattern;
use crate::text::{Named, Phrase, phrases};

phrases! {
    LOOK_AT_ONE: "Look at the ringed number. Press Hint again for the answer.", "看看圈出的数字。再按一次“提示”看答案。";
    LOOK_AT_TWO: "Look at the ringed number and the boxed one together. Press Hint again for the answer.",
        "把圆圈和方框里的数字连起来看。再按一次“提示”看答案。";
    LOOK_AT_MANY: "Look at the {0} ringed numbers together. Keep pressing Hint to go through them step by step.",
        "把圈出的 {0} 个数字连起来看。继续按“提示”，可以一步步推。";
    LOOK_AT_COUNT: "Count the mines that are left. Press Hint again for the answer.", "数一数还剩几颗雷。再按一次“提示”看答案。";

    OPEN_IT: "Open it.", "翻开它。";
    FLAG_IT: "Flag it.", "插上旗。";
    UNFLAG_IT: "Its flag is wrong, so take that off. Open it.", "那面旗插错了，先拔掉，再翻开它。";

    SO_SAFE: "{0}: {1}, so the marked cell is safe.", "{0}：{1}，所以标出的格子安全。";
    SO_MINE: "{0}: {1}, so the marked cell is a mine.", "{0}：{1}，所以标出的格子是雷。";
    ZERO: "the ringed cell touches no mine", "圈出的格子周围没有雷";
    FINISHED: "the ringed {0} already touches {0|its mine|all its mines}", "圈出的 {0} 周围的雷已经找齐";
    FULL: "the ringed {0} has just {0} closed {0|neighbour|neighbours}", "圈出的 {0} 周围正好只剩 {0} 格没翻开";
    MINES: "{0} {0|mine|mines}", "需要 {0} 颗雷";
    MORE_MINES: "{0} more {0|mine|mines}", "还缺 {0} 颗雷";
    SUBSET_SAFE: "the ringed {0} needs {1} in the shaded cells. That is all the boxed {2} needs",
        "圆圈里的 {0} {1}，只能在阴影里；方框里的 {2} 也就满足了";
    OVERLAP_SAFE: "the ringed {0} needs {1}, at least {4} in the shaded cells. That is all the boxed {2} needs",
        "圆圈里的 {0} {1}，至少 {4} 颗在阴影里；方框里的 {2} 也就满足了";
    OVERLAP_MINE: "the ringed {0} needs {1}, but the boxed {2} allows only {4} in the shaded cells",
        "圆圈里的 {0} {1}，而方框里的 {2} 只允许阴影里有 {4} 颗";
    GROUP_SAFE: "a mine there would make one of the {0} ringed numbers wrong", "那里若有雷，圈出的 {0} 个数字就无法同时成立";
    GROUP_MINE: "the {0} ringed numbers cannot all be right without a mine there", "那里若没有雷，圈出的 {0} 个数字就无法同时成立";
    COUNT_NONE: "every mine has been found", "所有的雷都找到了";
    COUNT_SAFE: "the numbers need {0|the last mine|all the mines left} ({0}) elsewhere", "剩下的 {0} 颗雷都得用在别处才能满足数字";
    COUNT_MINE: "there is no room elsewhere for {0|the last mine|all the mines left} ({0})", "别处放不下剩下的 {0} 颗雷";

    STEP_OF: "Step {0} of {1}. {2}", "第 {0}/{1} 步：{2}";
    SUPPOSE_MINE: "Suppose that the shaded cell is a mine.", "假设阴影那一格是雷。";
    SUPPOSE_SAFE: "Suppose that the shaded cell is safe.", "假设阴影那一格没有雷。";
    THEN_FINISHED: "Then the ringed {0} has all its mines, and what is shaded is safe.", "那么圈出的 {0} 就找齐了雷，阴影里都安全。";
    THEN_FULL: "Then the ringed {0} needs {1}, and only what is shaded is left.", "那么圈出的 {0} {1}，只剩阴影里可以放。";
    THEN_OVERLAP: "Then the ringed {0} needs {1} and the boxed {2} needs {3}. That settles the cells they do not share.",
        "那么圆圈里的 {0} {1}，方框里的 {2} {3}，它们不共有的格子就都定了。";
    THEN_CLASH: "Then the ringed {0} needs {1}, and the boxed {2} allows too few in the shaded cells.",
        "那么圆圈里的 {0} {1}，可方框里的 {2} 不允许阴影里有那么多。";
    THEN_TOO_MANY: "Then the ringed {0} touches too many mines.", "那么圈出的 {0} 周围的雷就多了。";
    THEN_TOO_FEW: "Then the ringed {0} has too few cells left for its mines.", "那么圈出的 {0} 周围就放不下足够的雷了。";
    THEN_NO_WAY: "Then however the shaded cells are filled, a ringed number is wrong.", "那么阴影里无论怎样放雷，总有一个圈出的数字不成立。";
    THUS_SAFE: "So the marked cell is safe.", "所以标出的格子安全。";
    THUS_MINE: "So the marked cell is a mine.", "所以标出的格子是雷。";

    SAFEST_GUESS: "You have to guess. The marked cell is the safest ({0} risk). Open it.",
        "这一步只能猜。标出的一格最安全（风险 {0}），翻开它。";
    BEST_GUESS: "You have to guess. The marked cell is the best guess ({0} risk): not the safest ({1}), but it tells you more. Open it.",
        "这一步只能猜。标出的一格最值得猜（风险 {0}）：它不是最安全的（{1}），但能带来更多线索。翻开它。";
    ROUGH_GUESS: "No nearby numbers settle a cell, and the board is too large to count. The marked cell is a rough guess. Open it.",
        "附近的数字定不下任何格子，局面又大得无法精确计算。标出的一格只是粗略的猜测，翻开它。";
    PROVABLE: "You could have known that was a mine.", "这颗雷本可以推理出来。";
    NEEDLESS: "You did not need to guess ({0} risk). The ticked cell was safe.", "这一步不必猜（风险 {0}），打勾的格子是安全的。";
    NEEDLESS_UNCOUNTED: "You did not need to guess. The ticked cell was safe.", "这一步不必猜，打勾的格子是安全的。";
    FORCED: "You had to guess. Your cell had a {0} risk, and the marked cell was the safest ({1} risk).",
        "这一步只能猜。你选的格子风险是 {0}，标出的一格最安全（风险 {1}）。";
    PICKED_SAFEST: "You had to guess. You picked the safest cell ({0} risk). Bad luck.",
        "这一步只能猜。你选的已是最安全的一格（风险 {0}），只是运气不好。";
    PICKED_BEST: "You had to guess. You picked the best guess ({0} risk), though the marked cell was the safest ({1}). Bad luck.",
        "这一步只能猜。你选的是最值得猜的一格（风险 {0}），最安全的则是标出的一格（{1}）。只是运气不好。";
    AUTOPLAY_LOST: "Autoplay had to guess ({0} risk), and hit a mine.", "自动扫雷只能猜一步（风险 {0}），结果踩到了雷。";
    FORCED_CHORD: "You had to guess, but a wrong flag made the chord open a mine. The marked cell was the safest ({0} risk).",
        "这一步只能猜，但有旗插错了，快速翻开时踩到了雷。标出的一格最安全（风险 {0}）。";
    NO_VERDICT: "No nearby numbers settled a cell, and the board is too large to count the odds.",
        "附近的数字定不下任何格子，局面又太大，算不出概率。";

    FULL_NAME: "Just enough cells", "格数正好";
    FINISHED_NAME: "A finished number", "雷已找齐";
    ONE_ONE: "1-1", "1-1 定式";
    ONE_TWO: "1-2", "1-2 定式";
    ONE_TWO_ONE: "1-2-1", "1-2-1 定式";
    ONE_TWO_TWO_ONE: "1-2-2-1", "1-2-2-1 定式";
    REDUCED: "Reducing", "减法";
    HOLE: "A hole", "挖坑";
    OVERLAP: "Two numbers", "两数相减";
    CHAIN: "A chain", "连环推理";
    MINE_COUNT: "Counting mines", "数雷";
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

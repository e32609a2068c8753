//! The words of the course.

use crate::text::phrases;

phrases! {
    TITLE: "Learn Minesweeper", "学扫雷";
    PITCH: "One idea a lesson, and a wrong tap costs nothing. Four are enough for your first game.", "每课一个思路，点错也没关系。学完前四课就能开第一局。";
    LESSONS: "Lessons", "课程";
    DRILLS: "Drills", "专项练习";
    DRILLS_ARE: "Practise one pattern for as long as you like.", "一次专练一种，想练多久就练多久。";
    LESSON: "Lesson", "课程";
    DRILL: "Drill", "专项练习";
    LESSON_OF: "Lesson {0} of {1}", "第 {0}/{1} 课";
    DRILL_RESULT: "{0}% of {1} right, {2} s each", "{1} 题，正确率 {0}%，平均 {2} 秒";
    DONE: "Done", "已完成";
    BEGIN: "Start the course", "开始学习";
    GO_ON: "Continue the course", "继续学习";
    NEXT: "Next", "下一题";
    NEXT_LESSON: "Next lesson", "下一课";
    PRACTISE: "Practise this", "练习这个定式";
    PLAY_A_GAME: "Play a Beginner game", "玩一局初级";
    NO_SUCH_LESSON: "There is no lesson of that name.", "没有这一课。";

    NUMBER: "What a number means", "数字的含义";
    NUMBER_IS: "A number counts the mines in the eight cells around it. A flag marks a mine. If a 1 already touches a flag, its other cells are safe to open.",
        "数字表示它周围八格里有几颗雷，旗子标出的是雷。如果 1 已经挨着一面旗，它周围其余的格子都可以放心翻开。";
    FLAGS: "Flags", "插旗";
    FLAGS_IS: "If a number touches only as many closed cells as it shows, they're all mines. Flag them, so you never open one.",
        "数字是几，周围又正好只剩几格没翻开，那它们就都是雷。插上旗，免得误翻。";
    FINISHED: "A finished number", "雷已找齐";
    FINISHED_IS: "A number is finished once it touches all its mines. Its other cells are safe. Open every safe cell and you win.",
        "一个数字的雷找齐以后，周围其余的格子都安全。翻开所有安全的格子就赢了。";
    CHORDING: "Chording", "快速翻开";
    CHORDING_IS: "Tap a finished number to open all its other cells at once. That's called chording.", "点一下雷已找齐的数字，就能一次翻开它周围其余的格子。这叫“快速翻开”，也叫双击。";
    ONE_ONE: "1-1", "1-1 定式";
    ONE_ONE_IS: "A 1 at an edge has its mine in two cells. The next 1 touches both of those, so its third cell is safe.",
        "靠边的 1，雷必在它挨着的两格里。旁边的 1 也挨着这两格，所以它的第三格安全。";
    ONE_TWO: "1-2", "1-2 定式";
    ONE_TWO_IS: "Beside a 1, a 2 can have only one mine in the cells they share. Its other mine is in the cell beyond it.",
        "1 和 2 相邻时，共有的格子里最多一颗雷。2 的另一颗雷就在它外侧的那一格。";
    ONE_TWO_ONE: "1-2-1", "1-2-1 定式";
    ONE_TWO_ONE_IS: "This is a 1-2 from each side. The mines lie next to the two 1s, and the cell next to the 2 is safe.",
        "它是左右两个 1-2 拼在一起：雷正对着两个 1，正对着 2 的一格安全。";
    ONE_TWO_TWO_ONE: "1-2-2-1", "1-2-2-1 定式";
    ONE_TWO_TWO_ONE_IS: "This is a 1-2 from each side. The mines lie next to the two 2s, and the cells next to the 1s are safe.",
        "它是两个 1-2 拼在一起：雷正对着两个 2，正对着 1 的格子安全。";
    REDUCING: "Subtracting flags", "减去旗子";
    REDUCING_IS: "Subtract the flags that each number touches. A 2-3-2 with one flag each is really a 1-2-1.", "把每个数字减去它周围的旗数。2-3-2 各减一面旗，其实就是 1-2-1。";
    HOLES: "Holes", "挖坑";
    HOLES_IS: "A hole is an open cell that pokes into the closed ones. If the number before it accounts for its mines, the cells behind it are safe.",
        "伸进未翻开区域的那一格叫“坑”。如果坑口的数字已经包下了它的雷，坑后面的格子就都安全。";
    COUNTING: "Counting the last mines", "数最后几颗雷";
    COUNTING_IS: "Near the end, see how many mines are left, and add up what each number uses. If that's all of them, every other cell is safe.", "快结束时，看看还剩几颗雷，再把每个数字用掉的加起来。如果正好用完，其余格子都安全。";
    GUESSING: "Guessing well", "怎样猜得好";
    GUESSING_IS: "On a classic board you may have to guess. A cell's risk is mines ÷ cells, so pick the group with the fewest mines for its size.",
        "经典棋盘上有时只能猜。风险等于雷数除以格数，挑雷最稀的那一片。";

    FLAG_BY_MOUSE: "To flag, right-click or press F. To open, click or press Space.", "右键或按 F 插旗，左键或空格翻开。";
    FLAG_BY_TOUCH: "To flag, press and hold, or choose Flag.", "长按插旗，也可以先选“插旗”再轻点。";
    FLAG_THEM: "Flag the {0|cell that must be a mine|cells that must be mines}. {0} to go.", "给一定是雷的格子插旗，还有 {0} 格。";
    OPEN_THEM: "Tap the {0|cell that must be|cells that must be} safe to open {0|it|them}. {0} to go.", "点一下一定安全的格子，把它翻开。还有 {0} 格。";
    OVERLAP_IS: "Look at two numbers that touch some of the same cells. What one allows in those cells tells you about the rest of the other's.", "找两个挨着同一些格子的数字。一个数字限定了共有格子里的雷数，另一个数字其余的格子也就定了。";
    CHORD_THEM: "Tap finished numbers to open {0} more {0|cell|cells}.", "点已经找齐雷的数字，再翻开 {0} 格。";
    SETTLE_THEM: "Flag the mines and open the safe cells. {0} to go.", "是雷的插旗，安全的翻开，还有 {0} 格。";
    ONE_STEP: "Find the pattern, then flag or open a cell with it.", "找到这个定式，用它插一面旗或翻开一格。";
    GUESS_WELL: "Nothing is certain. Pick the safest cell.", "没有确定的格子。选一个风险最低的。";
    TAP_NUMBER: "So tap the {0} itself.", "所以直接点这个 {0}。";
    WELL_DONE: "Well done!", "做得好！";
    LESSON_DONE: "Lesson complete!", "这一课完成了！";
    IS_A_MINE: "Careful, that one's a mine.", "小心，那一格是雷。";
    IS_SAFE: "That one isn't a mine.", "那一格不是雷。";
    NOT_CERTAIN: "That cell could go either way. Try another.", "这一格还定不下来，换一格试试。";
    NOT_SEEN: "No number touches that cell. Try one beside a number.", "这一格不挨着数字，试试数字旁边的。";
    ALREADY_FLAGGED: "That mine already has its flag.", "这颗雷已经插好旗了。";
    CHORD_INSTEAD: "It's safe, but this time tap the number beside it.", "是安全的，不过这次请点它旁边的数字。";
    NUMBER_COUNTS: "This {0} doesn't have all its flags yet.", "这个 {0} 的旗还没插够。";
    NUMBER_IS_DONE: "There's nothing left to do around this {0}.", "这个 {0} 周围已经处理完了。";
    WAS_SAFEST: "That's the safest!", "这就是最安全的！";
    NOT_SAFEST: "There's a safer cell.", "还有更安全的。";
    CHAINS: "Chains", "连环推理";
    CHAINS_IS: "When two numbers aren't enough, ask “what if this were a mine?” and follow it from number to number. If one breaks, you have your answer.",
        "两个数字不够用时，先假设某一格是雷，再一个数字一个数字往下推。推出矛盾，答案就有了。";
    OTHER_PATTERN: "That's right too! Now try the pattern that this drill is about.", "这也没错！再试试这个练习要练的定式。";
    SUM_BESIDE: "These {1} {1|cell has|cells share} {0} {0|mine|mines}: {0} ÷ {1} = {2}.", "这 {1} 格里有 {0} 颗雷：{0} ÷ {1} = {2}。";
    SUM_AWAY: "Away from the numbers, {1} cells share the other {0} {0|mine|mines}: {0} ÷ {1} = {2}.", "不挨数字的 {1} 格分摊其余 {0} 颗雷：{0} ÷ {1} = {2}。";
    NOW_YOU: "Your turn.", "轮到你了。";
}

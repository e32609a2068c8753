//! The words of the course.

use crate::text::phrases;

phrases! {
    TITLE: "Learn Minesweeper", "学扫雷";
    PITCH: "Each lesson shows one idea, then lets you use it three times. A wrong tap costs nothing. Four lessons are enough for a first game.",
        "每课先演示一个思路，再让你练三次。点错了也没关系。学完前四课，就可以去玩第一局了。";
    LESSONS: "Lessons", "课程";
    DRILLS: "Drills", "专项练习";
    DRILLS_ARE: "Positions from real games, one pattern at a time, for as long as you like.", "局面都来自真实对局，一次专练一种，想练多久就练多久。";
    LESSON: "Lesson", "课程";
    PATTERN: "Pattern", "定式";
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
    NUMBER_IS: "Mines hide under some of the closed cells. A number counts the mines in the eight cells around it, corners included.",
        "有些没翻开的格子下面藏着雷。数字表示它周围八格（包括斜角）里有几颗雷。";
    FLAGS: "Flags", "插旗";
    FLAGS_IS: "In a real game, opening a mine loses. When you know where one is, put a flag on it, so that you remember.",
        "真正玩的时候，翻到雷就输了。确定哪里有雷，就插一面旗记下来。";
    FINISHED: "A finished number", "雷已找齐";
    FINISHED_IS: "Once a number touches all its mines, every other cell around it is safe. You win by opening every safe cell.",
        "一个数字的雷找齐以后，它周围其余的格子就都安全。翻开所有安全的格子就赢了。";
    CHORDING: "Chording", "快速翻开";
    CHORDING_IS: "When a number has all its flags, click or tap the number itself. That opens the rest of its neighbours at once.",
        "数字周围的旗插够以后，直接点这个数字，就能一次翻开它其余的邻格。";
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
    ONE_TWO_TWO_ONE_IS: "This too is a 1-2 from each side. The mines lie next to the two 2s, and the cells next to the 1s are safe.",
        "它也是两个 1-2：雷正对着两个 2，正对着 1 的格子安全。";
    REDUCING: "Reducing by known mines", "减去已知的雷";
    REDUCING_IS: "Take the flags off each number in your head. A 2-3-2 with one flag on each is really a 1-2-1.",
        "在心里把每个数字减去它周围的旗。2-3-2 各减去一面旗，其实就是 1-2-1。";
    HOLES: "Corners and holes", "拐角与挖坑";
    HOLES_IS: "A number in a hole or on a corner sees many cells. Let the numbers beside it place its mines, and see what is left over.",
        "坑里或拐角上的数字挨着很多格子。先用旁边的数字定下它的雷在哪一片，再看剩下的格子。";
    COUNTING: "Counting the last mines", "数最后几颗雷";
    COUNTING_IS: "Near the end, look at the mines left. If the numbers need them all, the other cells are safe. Any left over must lie there.",
        "快结束时，看看还剩几颗雷。如果数字已经把它们用完，其余格子都安全；多出来的雷则只能在那里。";
    GUESSING: "Guessing well", "怎样猜得好";
    GUESSING_IS: "On a classic board you may have to guess. Compare the risks: a 1 with three cells is 1 in 3, and elsewhere it is the spare mines over the cells.",
        "经典棋盘上有时只能猜。比一比风险：1 挨着三格，每格就是三分之一；别处的风险是剩余雷数除以格数。";

    FLAG_BY_MOUSE: "To flag, right-click or press F. To open, click or press Space.", "右键或按 F 插旗，左键或空格翻开。";
    FLAG_BY_TOUCH: "To flag, press and hold, or choose Flag and then tap.", "长按插旗，也可以先选“插旗”再轻点。";
    FIND_THEM: "Choose each cell that must be a mine. There {0|is|are} {0} left.", "点出一定是雷的格子，还有 {0} 格。";
    FLAG_THEM: "Flag each cell that must be a mine. There {0|is|are} {0} left.", "给一定是雷的格子插旗，还有 {0} 格。";
    OPEN_THEM: "Open each cell that must be safe. There {0|is|are} {0} left.", "翻开一定安全的格子，还有 {0} 格。";
    CHORD_THEM: "Choose the finished numbers to open {0} more {0|cell|cells}.", "点已经找齐雷的数字，再翻开 {0} 格。";
    SETTLE_THEM: "Flag what must be a mine, and open what must be safe. There {0|is|are} {0} left.", "是雷的插旗，安全的翻开，还有 {0} 格。";
    ONE_STEP: "Find a cell that is certain, and flag it or open it.", "找出一个确定的格子，插旗或翻开。";
    GUESS_WELL: "Nothing is certain. Choose a cell with the least risk.", "没有确定的格子。选一个风险最低的。";
    TAP_IT: "Click or tap it.", "点一下它。";
    TAP_NUMBER: "Click or tap the ringed number.", "点圈出的数字。";
    FLAG_IT: "Flag it.", "插上旗。";
    OPEN_IT: "Open it.", "翻开它。";
    TAP_SAFEST: "No cell is safer than the marked one ({0} risk). Click or tap it.", "标出的一格最安全（风险 {0}），点一下它。";
    RIGHT: "Right!", "对了！";
    WELL_DONE: "Right! That is all of them.", "对了，全部找到！";
    LESSON_DONE: "That is the lesson done.", "这一课完成了。";
    IS_A_MINE: "Opening that would lose.", "翻开它就输了。";
    IS_SAFE: "That is no mine.", "那一格不是雷。";
    NOT_CERTAIN: "That cell could be either: the numbers fit with a mine there, and without one. Try another.", "这一格还定不下来：有雷没雷，数字都说得通。换一格试试。";
    NOT_SEEN: "No number touches that cell, so nothing tells you about it yet. Try one beside a number.", "这一格不挨着任何数字，暂时无从判断。试试数字旁边的格子。";
    ALREADY_FLAGGED: "That is a mine, and it has its flag.", "那是一颗雷，已经插好旗了。";
    CHORD_INSTEAD: "That cell is safe. This time, choose a finished number beside it instead.", "这一格是安全的。不过这次请点它旁边已经找齐雷的数字。";
    NUMBER_COUNTS: "This {0} does not have all its flags yet. What it lacks is in the shaded cells.", "这个 {0} 的旗还没插够，缺的雷在阴影里。";
    NUMBER_IS_DONE: "That cell is open, and nothing around it is left to do.", "这一格已经翻开，周围也没有要处理的格子了。";
    WAS_SAFEST: "Right! No cell is safer than that one ({0} risk).", "对了！这一格最安全（风险 {0}）。";
    NOT_SAFEST: "That cell has a {0} risk. Another has only {1}.", "这一格的风险是 {0}，还有风险只有 {1} 的格子。";
}

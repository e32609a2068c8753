//! The words of the coach.

use crate::text::phrases;

phrases! {
    NAME: "Coach", "教练";
    TITLE: "What to work on", "该练什么";
    FROM_GAMES: "From your last {0} games of Minesweeper", "根据你最近的 {0} 局扫雷";
    JUDGING: "Looking at your games: {0} to go…", "正在看你的对局，还剩 {0} 局……";
    NEEDS_MORE: "Play {0} more {0|game|games} without hints, and you'll see which habits cost you most.",
        "再不用提示玩 {0} 局，就能看出哪些习惯最吃亏。";
    STOPPED: "Some games weren't looked at. Open this page again to retry.", "有些对局没看完，重新打开本页可再试。";
    CLEAN: "No habit stands out. Well played!", "没有明显的坏习惯，打得好！";
    PLAY: "Play Minesweeper", "去玩扫雷";
    SLOW: "Slow to spot: {0}", "看得慢：{0}";
    SLOW_IS: "It takes you {0} s, against {1} s for your usual move.",
        "你要想 {0} 秒，而平常一步只要 {1} 秒。";
    MISSED: "Often missed: {0}", "常看漏：{0}";
    MISSED_IS: "In {0} games you took a risk when this gave you a sure move.",
        "有 {0} 局本可用它稳走，你却冒了险。";
    GUESSING: "Risky guesses", "猜得太冒险";
    GUESSING_IS: "Your {0} forced guesses averaged {1} more risk than the safest cell.",
        "你的 {0} 次必猜，平均比最安全的格子多冒 {1} 的风险。";
    WASTE: "Extra clicks", "多余的点击";
    WASTE_IS: "About {0} clicks a game ({1}%) do nothing, or place a flag you never chord with.",
        "每局约有 {0} 次点击（{1}%）没有效果，或插了用不上的旗。";
    LOSSES: "With average luck, such risks lose about {0} of {1} games.", "按一般的运气，这样冒险 {1} 局里大约会输 {0} 局。";
    COST: "costs {0} s a game", "每局多花 {0} 秒";
    BETTER: "Improving", "在进步";
    WORSE: "Getting worse", "在退步";
    PRACTISE: "Practise", "练习";
    PUZZLES: "{0} {0|puzzle|puzzles} from your own games", "{0} 道题，出自你自己的对局";
    PUZZLES_ARE: "Each has a safe cell that you missed, or were slow to find.",
        "每道题都有一个你看漏了或找了很久的安全格。";
    START: "Start", "开始";
    NO_PUZZLES: "No puzzles are waiting. One that you get wrong comes back the next day.",
        "暂时没有题目。做错的题第二天会再出现。";
    OWN_PUZZLE: "From your own game", "出自你的对局";
    PUZZLES_LEFT: "{0} more after this", "后面还有 {0} 道";
    FIND_SAFE: "Open a cell that must be safe.", "翻开一个肯定安全的格子。";
    BACK_TO_COACH: "Back to the coach", "回到教练页";
    ADD_REPLAYS: "Add replays", "添加录像";
    REPLAYS_ARE: "Play elsewhere? Add your own replays from Arbiter, Viennasweeper, Minesweeper Clone 0.97 or Metasweeper, as many as you like.",
        "平时在别处玩？可以一次添加多个 Arbiter、Viennasweeper、Minesweeper Clone 0.97 或元扫雷的录像。";
    YOUR_REPLAYS: "Your replays ({0})", "你的录像（{0}）";
    REMOVE: "Remove", "移除";
    NOT_ADDED: "{0} wasn't added. {1}", "没能添加 {0}。{1}";
}

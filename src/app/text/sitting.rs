//! The words of ranks, and of the panel beside a game.

use crate::text::phrases;

phrases! {
    RANK: "rank", "段位";
    NO_RANK: "No rank yet", "还没有段位";
    HOW_TO_RANK: "Win without help to earn {0}.", "不靠提示赢一局，就是{0}。";
    PROMOTED: "You've reached {0}!", "升到{0}了！";
    FROM_BEST: "From your best, it's {0}.", "比最佳成绩{0}。";
    SITTING: "This sitting", "这一轮";
    NO_GAMES_YET: "The games you finish will be listed here.", "玩完的对局会列在这里。";
    LOST_AT: "Lost at {0}%", "止于 {0}%";
    PACE: "{0}% done, on pace for {1}", "完成 {0}%，照这个速度约 {1}";
    SHORT_EFFICIENCY: "Eff.", "效率";
    OTHER_LEVEL: "Custom", "自定义";
    UNRANKED_LEVEL: "Unranked", "不计段位";
    ONLY_A_BOARD: "Only its board can be read, and not its moves.", "只能读出它的棋盘，读不出操作过程。";
}

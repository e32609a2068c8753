//! The words of a challenge's page.

use crate::text::phrases;

phrases! {
    CHALLENGES_YOU: "{0} challenges you!", "{0}向你发起挑战！";
    A_BOARD: "A board to play", "有一局等着你";
    YOUR_CHALLENGE: "Your challenge", "你发起的挑战";
    NOBODY_YET: "Nobody has answered yet. Open their link here when they do.", "还没有人应战。收到回复的链接后，在这里打开就行。";
    TO_BEAT: "The result to beat", "要打败的成绩";
    TO_MATCH: "The result to match", "要追平的成绩";
    TO_BEAT_BY: "The best result, by {0}", "最好的成绩，来自{0}";
    UNCHECKED: "The link doesn't hold the moves, so this result isn't checked.", "链接里没有走法，这个成绩未经核对。";
    FIRST_TRY: "Make your first try count: a second one is marked as helped.", "第一次最重要：再试一次会算是用过辅助。";
    IS_DAILY: "This is today's daily board.", "这是今天的每日一局。";
    IN_THE_APP: "Have the game on your home screen? Copy the link, open the game there, and paste it under Saves → Open a board or backup.", "已经把游戏添加到主屏幕了？复制链接，在那里打开游戏，粘贴到“存档 → 打开棋盘或备份”。";
    START: "Start", "开始";
    GO_ON: "Continue", "继续";
    AGAIN: "Try again", "再试一次";
    SEND: "Challenge", "发起挑战";
    TABLE: "Everyone's results", "大家的成绩";
    LEAD_KEPT: "The lead never changed.", "领先的一方从没变过。";
    LEAD_CHANGED: "There {0|was|were} {0} {0|change|changes} of lead.", "领先易手了 {0} 次。";
    WATCH: "Watch both runs", "同时回看两局";
    NO_BOARD: "This challenge's board couldn't be made. Reload the page to try again.", "没能生成这个挑战的棋盘，请刷新页面重试。";
}

//! Why a link to a challenge is refused, or opens only in part.

use crate::text::phrases;

phrases! {
    PART: "Challenge", "挑战";
    NO_BOARD: "This challenge's link is cut short or damaged, so its board is lost. Ask for it again.", "这个挑战链接不完整或已损坏，找不到棋盘。请让对方重发一次。";
    NEWER: "This challenge was made by a newer version of the game. Reload the page to update.", "这个挑战来自更新的版本，请刷新页面更新。";
    NO_TABLE: "The link is cut short or damaged, so the result to beat is missing. You can still play its board.", "链接不完整或已损坏，对方的成绩丢了。棋盘仍然可以玩。";
    NO_RUN: "The link is cut short or damaged, so the moves are missing and the result can't be checked.", "链接不完整或已损坏，对方的走法丢了，成绩无法核对。";
    ILLEGAL: "The moves in this challenge don't lead to its result, so it's refused.", "这个挑战里的走法得不出它声称的成绩，无法打开。";
}

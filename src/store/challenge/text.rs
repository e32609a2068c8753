//! The words of challenges: who won, and why a link is refused or opens only in part.

use super::Finish;
use crate::engine::game::Info;
use crate::text::{Lang, format, phrases};

phrases! {
    PART: "Challenge", "挑战";
    NO_BOARD: "This challenge's link is cut short or damaged, so its board is lost. Ask for it again.", "这个挑战链接不完整或已损坏，找不到棋盘。请让对方重发一次。";
    NEWER: "This challenge was made by a newer version of the game. Reload the page to update.", "这个挑战来自更新的版本，请刷新页面更新。";
    NO_TABLE: "The link is cut short or damaged, so the result to beat is missing. You can still play its board.", "链接不完整或已损坏，对方的成绩丢了。棋盘仍然可以玩。";
    NO_RUN: "The link is cut short or damaged, so the moves are missing and the result can't be checked.", "链接不完整或已损坏，对方的走法丢了，成绩无法核对。";
    ILLEGAL: "This challenge claims a result that can't be right, so it's refused.", "这个挑战声称的成绩不可能是真的，无法打开。";
    ANOTHER_PLAYER: "Another player", "另一位玩家";
    SECOND_OF: "You're second of {1}.", "{1} 人中你排第二。";
    THIRD_OF: "You're third of {1}.", "{1} 人中你排第三。";
    NUMBER_OF: "You're number {0} of {1}.", "{1} 人中你排第 {0}。";
    LOST: "Didn't finish", "没能完成";
    THEY_LOST: "You win! {0} didn't finish.", "你赢了！{0}没能完成。";
    YOU_LOST: "{0} wins this one.", "这一局{0}赢了。";
    A_FRIEND: "A friend", "朋友";
    YOU: "You", "你";
    EARLIER_SELF: "Your earlier run", "之前的你";
    HAD_HELP: "with help", "用过辅助";
    SEND_BACK: "Send it back", "发回给对方";
    SCORE_IN: "{0} in {1} {1|move|moves}", "{0}，{1} 步";
    MOVES: "{0} {0|move|moves}", "{0} 步";
    SECONDS: "{0} s", "{0} 秒";
    YOU_WIN: "You win! {0} was {1} behind.", "你赢了！{0}落后 {1}。";
    THEY_WIN: "{0} wins by {1}.", "{0}赢了，领先 {1}。";
    TIE: "It's a tie! {0} did just the same.", "平局！{0}和你不相上下。";
    YOU_HAD_HELP: "{0} wins, because your run counts as helped.", "你这局算是用过辅助，所以{0}获胜。";
    THEY_HAD_HELP: "You win! {0} had help.", "你赢了！{0}用了辅助。";
}

/// A player's name, or what stands for one that was not given.
pub fn name(lang: Lang, name: &str) -> String {
    if name.trim().is_empty() {
        lang.text(A_FRIEND)
    } else {
        name.to_owned()
    }
}

/// A place after the first.
pub fn place(lang: Lang, place: usize, players: usize) -> String {
    let phrase = match place {
        2 => SECOND_OF,
        3 => THIRD_OF,
        _ => NUMBER_OF,
    };
    lang.fill(phrase, &[&place, &players])
}

/// A time, or a score with its moves.
pub fn finish(lang: Lang, info: &Info, finish: Finish) -> String {
    match finish.score {
        None if finish == Finish::LOST => lang.text(LOST),
        Some(score) => lang.fill(
            SCORE_IN,
            &[&lang.fill(info.score.amount, &[&score]), &finish.moves],
        ),
        None => format::precise_clock(finish.ms),
    }
}

/// Who won, and by how much. `helped` says which of the two had help, and `rival` is a name.
pub fn verdict(
    lang: Lang,
    info: &Info,
    [own, theirs]: [Finish; 2],
    helped: [bool; 2],
    rival: &str,
) -> String {
    let margin = match own.score.zip(theirs.score) {
        Some((own, theirs)) if own != theirs => {
            lang.fill(info.score.amount, &[&own.abs_diff(theirs)])
        }
        Some(_) => lang.fill(MOVES, &[&own.moves.abs_diff(theirs.moves)]),
        None => lang.fill(
            SECONDS,
            &[&format::hundredths((own.ms / 10).abs_diff(theirs.ms / 10))],
        ),
    };
    match own.rank().cmp(&theirs.rank()) {
        std::cmp::Ordering::Greater if own == Finish::LOST => lang.fill(YOU_LOST, &[&rival]),
        std::cmp::Ordering::Less if theirs == Finish::LOST => lang.fill(THEY_LOST, &[&rival]),
        order if order != std::cmp::Ordering::Greater && helped == [true, false] => {
            lang.fill(YOU_HAD_HELP, &[&rival])
        }
        order if order != std::cmp::Ordering::Less && helped == [false, true] => {
            lang.fill(THEY_HAD_HELP, &[&rival])
        }
        std::cmp::Ordering::Less => lang.fill(YOU_WIN, &[&rival, &margin]),
        std::cmp::Ordering::Equal => lang.fill(TIE, &[&rival]),
        std::cmp::Ordering::Greater => lang.fill(THEY_WIN, &[&rival, &margin]),
    }
}

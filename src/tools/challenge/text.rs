//! The words of challenges.

use crate::engine::game::Info;
use crate::engine::session::Finish;
use crate::text::{Lang, format, phrases};

phrases! {
    A_FRIEND: "A friend", "朋友";
    YOU: "You", "你";
    EARLIER_SELF: "Your earlier run", "之前的你";
    CHALLENGES_YOU: "{0} challenges you!", "{0}向你发起挑战！";
    A_BOARD: "A board to play", "有一局等着你";
    YOUR_CHALLENGE: "Your challenge", "你发起的挑战";
    NOBODY_YET: "Nobody has answered yet. Open their link here when they do.", "还没有人应战。收到回复的链接后，在这里打开就行。";
    TO_BEAT: "The result to beat", "要打败的成绩";
    TO_BEAT_BY: "The result to beat, by {0}", "要打败的成绩，来自{0}";
    HAD_HELP: "with help", "用过辅助";
    UNCHECKED: "The moves were too long for the link, so this result isn't checked.", "走法太长，链接放不下，这个成绩未经核对。";
    FIRST_TRY: "Make your first try count: a second one is marked as helped.", "第一次最重要：再试一次会算是用过辅助。";
    START: "Start", "开始";
    GO_ON: "Continue", "继续";
    AGAIN: "Try again", "再试一次";
    SEND_BACK: "Send it back", "发回给对方";
    SEND: "Challenge", "发起挑战";
    TABLE: "Everyone's results", "大家的成绩";
    SCORE_IN: "{0} in {1} {1|move|moves}", "{0}，{1} 步";
    MOVES: "{0} {0|move|moves}", "{0} 步";
    SECONDS: "{0} s", "{0} 秒";
    YOU_WIN: "You win! {0} was {1} behind.", "你赢了！{0}落后 {1}。";
    THEY_WIN: "{0} wins by {1}.", "{0}赢了，领先 {1}。";
    TIE: "It's a tie! {0} did just the same.", "平局！{0}和你不相上下。";
    LEAD_KEPT: "The lead never changed.", "领先的一方从没变过。";
    LEAD_CHANGED: "There {0|was|were} {0} {0|change|changes} of lead.", "领先易手了 {0} 次。";
    WATCH: "Watch both runs", "同时回看两局";
    NO_BOARD: "This challenge's board couldn't be made. Reload the page to try again.", "没能生成这个挑战的棋盘，请刷新页面重试。";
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

/// A time, or a score with its moves.
pub fn finish(lang: Lang, info: &Info, finish: Finish) -> String {
    match finish.score {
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

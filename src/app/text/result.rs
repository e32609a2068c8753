//! What is said at the end of a game.

use super::{APP, ASSISTED, board_title};
use crate::engine::session::Session;
use crate::store::Performance;
use crate::text::{Lang, Phrase, format, phrases};

phrases! {
    RETRY: "Retry", "重玩";
    SHARE_RESULT: "Share", "分享";
    FIRST_BEST: "First win!", "首胜！";
    FIRST_UNHELPED: "Your first without help!", "第一次不靠帮助！";
    NEW_BEST: "New best, by {0}!", "新纪录，领先 {0}！";
    OFF_BEST: "{0} behind your best", "距最佳成绩差 {0}";
    EQUAL_BEST: "You matched your best", "追平最佳成绩";
    NO_BEST: "You had help, so this isn't a record.", "用过辅助，这局不算纪录。";
    PLAYED_BEFORE: "You've played this board before, so this isn't a record.", "这个棋盘你以前玩过，这局不算纪录。";
    WINS_IN_A_ROW: "{0} wins in a row!", "{0} 连胜！";
    DAILY_DONE: "Daily done! {0}-day streak", "今日挑战完成！连续 {0} 天";
    OTHER_DAILY_DONE: "Daily for {1} done! {0}-day streak", "{1} 的挑战完成！连续 {0} 天";
    SECONDS: "{0} s", "{0} 秒";

    TRY_HARDER: "Try a harder one", "试试更难的";
    NEXT_DAILY: "Next daily", "下一道每日题";
    SEE_DAY: "See your day", "看看今日成绩";
    SEE_ENDING: "See the ending", "观看结局";
    TO_MAP: "Back to the map", "回到地图";
    PLAY_AGAIN: "Play again", "再来一局";
    PRACTISE: "Practise this", "练习这个定式";
    FIRST_SCORE: "Your first score!", "第一个成绩！";
    STARS_OF: "{0} of {1} stars", "{0} 颗星，共 {1} 颗";
}

/// A time as a clock shows it, or a score.
pub fn performance(performance: Performance) -> String {
    match performance {
        Performance::Time { ms } => format::precise_clock(ms),
        Performance::Score(score) => score.to_string(),
    }
}

/// How far apart two results are, with its unit. That of a score is `score_unit`.
pub fn margin(lang: Lang, one: Performance, other: Performance, score_unit: Phrase) -> String {
    match one.with_amount(one.amount().abs_diff(other.amount())) {
        Performance::Score(points) => lang.fill(score_unit, &[&points]),
        Performance::Time { ms: ms @ 60_000.. } => format::clock(ms),
        Performance::Time { ms: ms @ 1000.. } => lang.fill(SECONDS, &[&format::seconds(ms)]),
        Performance::Time { ms } => lang.fill(SECONDS, &[&format::hundredths(ms.div_ceil(10))]),
    }
}

/// Two lines for a friend: the board, and how it went. They tell nothing of the board itself.
pub fn result_to_share(lang: Lang, session: &Session) -> String {
    let attempt = session.attempt();
    let board = [
        lang.text(APP),
        lang.text(session.info().name),
        board_title(lang, attempt),
    ];
    let amount = match session.board().score() {
        Some(score) => lang.fill(session.info().score.amount, &[&score]),
        None => format::precise_clock(attempt.elapsed_ms),
    };
    let mut result = vec![[lang.say(session.board().headline()), &amount].join(" ")];
    result.extend(attempt.assisted.then(|| lang.text(ASSISTED)));
    [format::facts(&board), format::facts(&result)].join("\n")
}

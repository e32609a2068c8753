//! Sending a challenge, and the list of those that are kept.

use crate::store::challenge::{Challenge, text};
use crate::text::{Lang, format, phrases};

phrases! {
    CHALLENGE: "Challenge", "挑战";
    CHALLENGE_A_FRIEND: "Challenge a friend", "向朋友发起挑战";
    CHALLENGES: "Challenges", "挑战";
    OWN_NAME: "Name", "你的名字";
    NAME_IS_OPTIONAL: "Your name is optional. It goes only in the link.", "名字可以不填，它只会出现在链接里。";
    COPY_LINK: "Copy link", "复制链接";
    QR_CODE: "A QR code of the challenge", "挑战的二维码";
    DARE: "{0}: can you beat {1}?", "{0}：{1}，你能超过吗？";
    DARE_TO_MATCH: "{0}: can you match {1}?", "{0}：{1}，你能追平吗？";
    SHARED_LEAD: "{0}: the lead is shared, at {1}.", "{0}：并列第一，成绩是 {1}。";
    LEADER: "{0}: {2} leads with {1}.", "{0}：{2}暂时领先，成绩是 {1}。";
    BOARD_TOO_LARGE: "This board is too large for a link. Use More → Export to send it as a file.", "这个棋盘太大，链接放不下。请用“更多 → 导出”以文件发送。";
    BEAT: "Beat {0}", "目标 {0}";
    MATCH: "Match {0}", "目标 {0}";
    COMPARE: "Compare", "对比";
    WITH_HELP: "{0} (with help)", "{0}（用过辅助）";
    EARLIER_STANDS: "Your earlier result stands.", "仍以你之前的成绩为准。";
    RACE_IS: "You are at {0}%. {1} is at {2}%.", "你完成了 {0}%，{1}完成了 {2}%。";
    NO_RESULT: "Not played yet", "还没玩";
    NO_ANSWER: "No answer yet", "还没有回复";
    PLACE: "you're number {0} of {1}", "你排第 {0}，共 {1} 人";
    AGAINST: "You: {0} · {1}: {2}", "你：{0} · {1}：{2}";
}

/// The words that go with a challenge's link. Only its leader dares others, because the link may be going back to them.
pub fn dare(lang: Lang, challenge: &Challenge) -> Option<String> {
    let info = challenge.board.kind().info();
    let best = challenge.entries.first()?;
    let is_shared = challenge
        .entries
        .get(1)
        .is_some_and(|next| challenge.place_of(next) == 1);
    let phrase = match challenge.sender == Some(best.player) {
        _ if is_shared => SHARED_LEAD,
        true if best.finish.has_every_star(info) => DARE_TO_MATCH,
        true => DARE,
        false => LEADER,
    };
    Some(lang.fill(
        phrase,
        &[
            &lang.say(info.name),
            &text::finish(lang, info, best.finish),
            &text::name(lang, &best.name),
        ],
    ))
}

/// Its game and its board.
pub fn challenge_title(lang: Lang, challenge: &Challenge) -> String {
    let board = challenge
        .board
        .recipe()
        .map_or(lang.text(super::IMPORTED), |recipe| recipe.title(lang));
    format::facts(&[lang.text(challenge.board.kind().info().name), board])
}

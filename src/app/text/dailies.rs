//! The Today strip and the calendar.

use crate::text::phrases;

phrases! {
    TODAY: "Today", "今日";
    DONE_OF: "{0} of {1} done", "已完成 {0}/{1}";
    YOUR_DAY: "Your day", "今日成绩";
    DAILY_LINK: "Daily: {0}", "每日一局：{0}";
    DAILY_WON: "Daily: {0}, done in {1}", "每日一局：{0}，已完成，用时 {1}";
    DAILY_SCORED: "Daily: {0}, done with {1} points", "每日一局：{0}，已完成，{1} 分";
    DAILY_TRIED: "Daily: {0}, not won yet", "每日一局：{0}，尚未获胜";
    TRY_AGAIN: "try again", "再试一次";
    CALENDAR: "Past dailies", "往日挑战";
    EARLIER_MONTH: "Previous month", "上个月";
    LATER_MONTH: "Next month", "下个月";
    DAY_IS: "{0}, {1} of {2} done", "{0}，已完成 {1}/{2}";
    PAST_DAYS: "You can play any past day, but only today's boards count for your streak.", "往日的题目都可以玩，但只有当天完成才计入连续天数。";
    DAY_STREAK: "{0}-day streak", "连续 {0} 天";
    SHARE_DAY: "Share today's results", "分享今日成绩";
}

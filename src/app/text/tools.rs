//! What is said of loading, practice and reviews.

use crate::text::phrases;

phrases! {
    REVIEW: "Review", "复盘";
    BACK: "Back", "返回";
    LOADING: "Loading…", "正在加载……";
    COMPUTER_PLAYED: "The computer finished this one, so it doesn't count.", "这一局是电脑完成的，不计入战绩。";
    PRACTICE: "Practice", "练习";
    PRACTICE_IS: "Practice doesn't count in your records.", "练习不计入战绩。";
    NO_FLAGS: "No flags", "无旗";
    BEST_WITHOUT_FLAGS: "best without flags", "无旗最快";
    STARRED: "Starred games", "收藏的对局";
    LOAD_AGAIN: "Try again", "重试";
    NOT_LOADED: "Couldn't load this. Check your connection and try again.", "没能加载，请检查网络后重试。";
    OUT_OF_DATE: "There's a new version. Update to open this.", "已有新版本，更新后即可打开。";
}

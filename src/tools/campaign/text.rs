//! The words of the stage map.

use crate::text::phrases;

phrases! {
    TITLE: "Stages", "关卡";
    PITCH: "Reach the chest, grab both gems, and do it in par for three stars.", "打开宝箱、拿到两颗宝石、不超过标准步数，就是三星。";
    PLAY_STAGE: "Play {0}", "开始 {0}";
    STARS_OF: "{0} of {1} stars", "已得 {0} 颗星，共 {1} 颗";
    STAGE_IS: "{0}, {1} of 3 stars", "{0}，{1} 颗星";
    ENDLESS: "Endless", "无尽模式";
    ENDLESS_IS: "A new room every time, always with three stars to win.", "每次都是新房间，都能拿到三星。";
    HELPED_STAGE_IS: "{0}, {1} of 3 stars, with a hint", "{0}，{1} 颗星，用过提示";
    ENDED: "You've cracked the vault. The campaign is complete!", "金库已经得手，全部章节通关！";
    EXTRAS: "More stages", "更多关卡";
    EXTRAS_ARE: "Larger rooms with guards only.", "只有守卫的大房间。";
    EDIT: "Edit", "编辑";
    YOUR_ROOMS: "Your rooms", "我的房间";
}

//! The words of the stage map.

use crate::text::phrases;

phrases! {
    PITCH: "Reach the chest, grab both gems, and do it in par for three stars.", "打开宝箱、拿到两颗宝石、不超过标准步数，就是三星。";
    PLAY_STAGE: "Play stage {0}", "开始第 {0} 关";
    STARS_OF: "{0} of {1} stars", "已得 {0} 颗星，共 {1} 颗";
    STAGE_IS: "Stage {0}, {1} of 3 stars", "第 {0} 关，{1} 颗星";
    PATROLLERS: "Patrollers", "巡逻兵";
    HOUNDS: "Hounds", "猎犬";
    RAMS: "Rams", "公羊";
    KNOCK_OUTS: "Knock-outs", "借力打力";
    TOGETHER: "All together", "群敌环伺";
    TOGETHER_IS: "Bigger rooms, and every kind of guard.", "房间更大，各种守卫一起上场。";
    VAULT: "The vault", "金库";
    VAULT_IS: "Five or six guards stand between you and the chest.", "五六个守卫挡在你和宝箱之间。";
    ENDLESS: "Endless", "无尽模式";
    ENDLESS_IS: "A new room every time, always with three stars to win.", "每次都是新房间，都能拿到三星。";
}

//! The words of the stage map.

use crate::text::phrases;

phrases! {
    PITCH: "Every guard shows its next move. One star is for the chest, two for both gems as well, and three for all that in par.", "每个守卫都会亮出下一步。打开宝箱得一星，再拿到两颗宝石得两星，不超过标准步数得三星。";
    PLAY_STAGE: "Play stage {0}", "开始第 {0} 关";
    STARS_OF: "{0} of {1} stars", "已得 {0} 颗星，共 {1} 颗";
    STAGE_IS: "Stage {0}, {1} of 3 stars", "第 {0} 关，{1} 颗星";
    PATROLLERS: "Patrollers", "巡逻兵";
    HOUNDS: "Hounds", "猎犬";
    RAMS: "Rams", "公羊";
    KNOCK_OUTS: "Knock-outs", "借力打力";
    TOGETHER: "All together", "群敌环伺";
    TOGETHER_IS: "The rooms are larger, and the guards come mixed.", "房间更大，各种守卫一起上场。";
    VAULT: "The vault", "金库";
    VAULT_IS: "Five or six guards stand between you and the chest.", "五六个守卫挡在你和宝箱之间。";
    ENDLESS: "Endless", "无尽模式";
    ENDLESS_IS: "Each board is new, and can be won with both gems.", "每次都是新棋盘，都能拿到两颗宝石并获胜。";
}

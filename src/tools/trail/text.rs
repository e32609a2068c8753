//! The words of the map.

use crate::text::phrases;

phrases! {
    STARS_OF: "{0} of {1} stars", "已得 {0} 颗星，共 {1} 颗";
    STAGE_IS: "{0}, {1} of 3 stars", "{0}，{1} 颗星";
    HELPED_STAGE_IS: "{0}, {1} of 3 stars, with a hint", "{0}，{1} 颗星，用过提示";
    LOCKED: "{0}, locked", "{0}，尚未解锁";
    OPENS_AFTER: "Win {0} more in {1}", "在{1}再赢 {0} 关";
    PLAY_STAGE: "Play {0}", "开始 {0}";
}

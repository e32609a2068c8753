//! The words of the stage map.

use crate::text::phrases;

phrases! {
    TITLE: "Stages", "关卡";
    MORE_ROOMS: "More rooms", "更多房间";
    ENDLESS: "Endless", "无尽模式";
    ENDLESS_IS: "A new room every time, always with three stars to win.", "每次都是新房间，都能拿到三星。";
    EXTRAS: "Extra stages", "额外关卡";
    EXTRAS_ARE: "Larger rooms with guards only.", "只有守卫的大房间。";
    EDIT: "Edit", "编辑";
    YOUR_ROOMS: "Your rooms", "我的房间";
}

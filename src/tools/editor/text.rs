//! The words of the editor.

use crate::text::phrases;

phrases! {
    NAME: "Name", "名称";
    UNNAMED: "My room", "我的房间";
    BRUSH: "Piece", "放置";
    WINNABLE: "It can be won. Par is {0}.", "可以通关，标准步数 {0}。";
    IDLE: "Par is {0}. Any one of these could go: {1}.", "标准步数 {0}。下面任意一个都可以拿掉：{1}。";
    MANY_IDLE: "Par is {0}. Any one of these could go: {1}, and others.", "标准步数 {0}。下面任意一个都可以拿掉：{1}等。";
    CHEST_ONLY: "You can reach the chest, but not with both gems.", "能到宝箱，但拿不齐两颗宝石。";
    IMPOSSIBLE: "There's no way to the chest.", "到不了宝箱。";
    TOO_LARGE: "This room is too large to solve. Win it yourself, and you can share it.", "这个房间大到算不完。自己通关一次，就可以分享。";
    SOLVING: "Solving…", "正在求解……";
    PLAY: "Play", "试玩";
    KEEP: "Save", "保存";
    KEPT: "Saved", "已保存";
    REMOVE: "Delete", "删除";
    KEPT_WHERE: "Rooms that you save are on the Heist map, and in your backups.",
        "保存的房间在智取地图上，也会写进备份。";
    CLEAR: "Clear", "清空";
    FROM_STAGE: "Start from a stage", "从某一关改起";
    CHOOSE: "Choose…", "请选择……";
    KEYS: "Keys: the arrows move, Space places, Delete clears and Z undoes. Comma and full stop change the piece.",
        "键盘：方向键移动，空格放置，Delete 清除，Z 撤销。逗号和句号键切换放置的东西。";
    TURNING: "Tap a patroller again to turn it.", "再点一下巡逻兵，可以让它转向。";
    STOPPED: "The check was stopped. Change the room to start it again.", "检查已停止。改动房间后会重新开始。";
}

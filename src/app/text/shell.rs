//! The words around the games: bars, menus and the home page.

use crate::text::phrases;

phrases! {
    APP: "Mines & Mazes", "扫雷与迷宫";
    TAGLINE: "Three classics that deal fair boards, and can show you why.", "三款经典游戏，棋盘公平，还能告诉你为什么。";
    ABOUT: "This is free software under the MIT licence. It has no ads or accounts, and nothing leaves this device.", "本游戏是采用 MIT 许可证的自由软件。没有广告，无需账号，数据只留在本机。";
    GAMES: "Games", "游戏";
    PAGES: "Pages", "页面";
    HOME: "Home", "首页";
    SAVES: "Saves", "存档";
    RECORDS: "Records", "战绩";
    HELP: "Help", "帮助";
    SETTINGS: "Settings", "设置";
    PLAY: "Play", "开始";
    CONTINUE: "Continue", "继续";
    DAILY: "Daily", "每日一局";
    NEW_GAME: "New game", "新游戏";
    NEW: "New", "新局";
    NEXT_STAGE: "Next stage", "下一关";
    RESTART: "Restart this board", "重玩本局";
    CHANGE_LEVEL: "Change level", "更换难度";
    PAUSE: "Pause", "暂停";
    RESUME: "Resume", "继续";
    HOW_TO_RESUME: "Click the board or press a direction key to continue.", "点击棋盘或按方向键继续。";
    TAP_TO_RESUME: "Tap the board to continue.", "轻点棋盘继续。";
    MORE: "More", "更多";
    SHARE: "Share this board", "分享本局";
    CLOSE: "Close", "关闭";
    CANCEL: "Cancel", "取消";
    STOP: "Stop", "停止";
    STEP: "Step", "单步";
    RUN: "Play", "播放";
    SPEED: "Speed", "速度";
    ZOOM_IN: "Zoom in", "放大";
    ZOOM_OUT: "Zoom out", "缩小";
    FIT: "Fit the board", "显示全图";
    BOARD: "{0} board, {1} by {2}", "{0}棋盘，{1} 列 {2} 行";
    DIRECTIONS: "Directions", "方向键";
    RESULT: "Result", "本局结果";
    ASSISTED: "Assisted", "用过辅助";
    WORKING: "Working…", "正在计算……";
    DEALING: "Making the board…", "正在生成……";
    WORKER_FAILED: "The solver could not be loaded. Check the connection, or reload the page, and try again.",
        "求解器加载失败。请检查网络或刷新页面后重试。";
    NO_SUCH_PAGE: "There is no page at that address.", "这个地址没有对应的页面。";
    LINK_COPIED: "Link copied.", "链接已复制。";
    COPY_THIS: "Copy this", "请复制以下内容";
    UPDATE_READY: "A new version is ready.", "新版本已就绪。";
    UPDATE: "Update now", "立即更新";
    START: "Start", "开始";
    IMPORTED: "From a file", "来自文件";
    DIG: "Dig", "翻开";
    FLAG: "Flag", "插旗";
    TAP_ACTION: "What a tap does", "轻点的作用";
    HOW_TO_PLAY: "Rules and controls", "规则与操作";
}

//! The words around the games: bars, menus and the home page.

use crate::text::phrases;

phrases! {
    APP: "Mines & Mazes", "扫雷与迷宫";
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
    NEXT_STAGE: "Next stage", "下一关";
    RESTART: "Restart this board", "重玩本局";
    CHANGE_LEVEL: "Change level", "更换难度";
    PAUSE: "Pause", "暂停";
    RESUME: "Resume", "继续";
    HOW_TO_RESUME: "Click the board or press an arrow key to go on.", "点击棋盘或按方向键继续。";
    TAP_TO_RESUME: "Tap to go on.", "轻点继续。";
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
    WORKER_FAILED: "Part of the game didn't load. Check your connection and try again.", "游戏有一部分没加载出来，请检查网络后重试。";
    NO_SUCH_PAGE: "There's no page at that address.", "这个地址没有对应的页面。";
    LINK_COPIED: "Copied.", "已复制。";
    COPY_THIS: "Copy this", "请复制以下内容";
    UPDATE_READY: "A new version is ready.", "新版本已就绪。";
    UPDATE: "Update now", "立即更新";
    START: "Start", "开始";
    IMPORTED: "From a file", "来自文件";
    DIG: "Dig", "翻开";
    FLAG: "Flag", "插旗";
    TAP_ACTION: "What a tap does", "轻点的作用";
    TOOLS: "Tools", "工具";
    MUTE: "Mute", "静音";
    GOT_IT: "Got it", "明白了";
    STEP_OF: "Step {0} of {1}", "第 {0} 步，共 {1} 步";
    STAR_TOTAL: "{0} {0|star|stars} so far", "已得 {0} 颗星";
}

//! Opening, printing and sharing boards.

use crate::text::phrases;

phrases! {
    OPEN: "Open a board or backup", "打开棋盘或备份";
    CHOOSE_FILE: "Choose a file", "选择文件";
    OR_PASTE: "Or drop a file on the page, or paste a board or link here", "也可以把文件拖进页面，或把棋盘、链接粘贴到这里";
    PLAY_AS: "Game", "游戏";
    LEGEND: "What the symbols mean", "各符号的含义";
    CELLS: "{0} {0|cell|cells}", "{0} 格";
    ROLE_OF: "Meaning of {0}", "{0} 的含义";
    NO_ROLE: "Choose", "请选择";
    A_GUESS: "Please check this: it may have been misread.", "可能没认对，请核对一下。";
    ANALYSE_IT: "Analyse it", "分析局面";
    USE_HERE: "Use it here", "在这里使用";
    MERGE: "Merge it", "合并";
    BACKUP_HOLDS: "This backup has {0}. Merging it keeps everything that is already here.", "这份备份含 {0}。合并不会影响现有内容。";
    ONLY_SETTINGS: "only settings", "一些设置";
    SAVE_COUNT: "{0} {0|save|saves}", "{0} 个存档";
    RECORD_COUNT: "{0} {0|record|records}", "{0} 条战绩";
    RECENT_COUNT: "{0} recent {0|item|items}", "{0} 项最近的内容";
    ROOM_COUNT: "{0} {0|room|rooms}", "{0} 个房间";
    DRAFT_COUNT: "{0} {0|draft|drafts}", "{0} 份草稿";
    REPLAY_COUNT: "{0} {0|replay|replays}", "{0} 个录像";
    CHALLENGE_COUNT: "{0} {0|challenge|challenges}", "{0} 个挑战";
    COSTS_ARE: "A {0} grid of costs", "{0} 的代价网格";
    OPEN_LINK: "Open this link", "打开这个链接";
    PICTURE_CRASHED: "Something went wrong while reading the picture. Try a smaller or a clearer one.", "读取图片时出了错，换一张小一些或清楚一些的试试。";
    FILE_CRASHED: "Something went wrong while reading it. If it's a replay, it's damaged.", "读取时出了错。如果是录像，那它已经损坏了。";
    OPEN_IN_BROWSER: "If nothing happens, open this page in your browser.", "如果没有反应，请在浏览器中打开本页。";
    NOT_OPENED: "This file could not be opened. {0}", "这个文件打不开。{0}";
    UNREADABLE_FILE: "The browser could not read it.", "浏览器无法读取它。";
    SHARED_AS_FILE: "A board from a file has no link, so it is shared as a file.", "来自文件的棋盘没有链接，已改为以文件分享。";
    SHARE_IS_HELP: "This board has no link, so it goes as a file that shows what is hidden. This game then won't count as a record.", "这个棋盘没有链接，只能以文件分享，文件里能看到隐藏的内容。分享后本局将不计入最佳成绩。";
    PRINT: "Print or save a picture", "打印或存为图片";
    PRINT_NOW: "Print", "打印";
    WITH_SOLUTION: "Show the solution", "显示答案";
    BACKUP_TOO_LARGE: "A backup can be at most 50 MB.", "备份文件不能超过 50 MB。";

    EXPORT: "Export", "导出";
    GAME_FILE: "Export as a game file", "导出为游戏文件";
    GAME_FILE_IS: "A game file keeps everything about the board, and opens here from its start.", "游戏文件保留棋盘的全部信息，可以在本游戏中从头打开。";
    EXPORT_IS_HELP: "A file shows what is hidden, so exporting marks this game as assisted.", "文件会显示隐藏的内容，导出后本局将记为“用过辅助”。";
    NOT_A_REPLAY: "It isn't a replay.", "这不是录像文件。";
}

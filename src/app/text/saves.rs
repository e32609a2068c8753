//! Saving and loading.

use crate::text::phrases;

phrases! {
    SAVE_OR_LOAD: "Save or load", "存档与读档";
    SAVE: "Save", "保存";
    SLOT_NAME: "Name", "存档名称";
    LOAD: "Load", "读取";
    RENAME: "Rename", "重命名";
    OVERWRITE: "Overwrite", "覆盖";
    DELETE: "Delete", "删除";
    DOWNLOAD: "Download", "下载";
    AUTOSAVE: "Autosave", "自动存档";
    PREVIOUS_GAME: "Previous game", "上一局";
    UNREADABLE: "Unreadable save", "无法读取的存档";
    NO_SAVES: "Games save automatically. To keep a named copy, choose More → Save or load.", "游戏会自动保存。想另存一份，请选择“更多 → 存档与读档”。";
    BACK_UP: "Download a backup", "下载备份";
    BACKUP_IS: "Your saves are kept in this browser only. To move them, download a backup and open it in another browser.", "存档只保存在这个浏览器里。想换到别处，请下载备份，再到那边打开。";
    SAVED: "Saved as “{0}”.", "已保存为“{0}”。";
    DELETED: "Deleted. It's now under Recent, in Saves.", "已删除，可在存档页的“最近”里找回。";
    OVERWRITTEN: "Saved. The old version is under Recent, in Saves.", "已保存，旧版本可在存档页的“最近”里找回。";
    RESTORED: "Restored.", "已恢复。";
    BEGUN_BEFORE: "You have an unfinished game on this board.", "这个棋盘还有一局没玩完。";
    FOLLOWED_TAB: "You played on in another tab, so this one has caught up.", "这一局在另一个标签页里有了新进度，已同步过来。";
    MERGED: "The backup is merged. Nothing here was lost.", "备份已合并，原有内容都还在。";
    SOME_UNREADABLE: "A saved game could not be opened. {0} It is kept in Saves, where you can download it.",
        "有一个存档打不开。{0}它仍保留在“存档”页，可以下载。";
    MAY_BE_ERASED: "Your saves are only in this browser, which may erase them if it runs short of space. A backup keeps them safe, and opens in any browser.", "存档只在这个浏览器里，空间不足时可能被清除。备份可以保住它们，还能在别的浏览器里打开。";
    ERASED_AFTER_A_WEEK: "This browser may erase your saves after a week away. To keep them, download a backup, add the game to your home screen, and open the backup there.", "一周不来，浏览器就可能清除存档。想长期保留，请先下载备份，把游戏添加到主屏幕，再在那里打开备份。";
    RECENT_GAMES: "Recent", "最近";
    RECENT_GAMES_ARE: "Whatever you gave up, replaced or deleted stays here for 30 days.", "中途放弃、被替换或删除的东西会在这里保留 30 天。";
    ROOM: "Room", "房间";
    DRAFT: "Draft", "草稿";
    REPLAY: "Replay", "录像";
    FROM_FILE: "from a file", "来自文件";
    FROM_LINK: "from a link", "来自链接";
    FROM_BACKUP: "from a backup", "来自备份";
    OPEN_ITEM: "Open", "打开";
    RESTORE: "Restore", "恢复";
    UNFINISHED: "Unfinished game", "未完成的对局";
    NAME_IT: "Give it a name", "命名保存";
    SHOW_MORE: "Show more", "显示更多";
    SET_ASIDE: "New game started.", "已开新局。";
    LOADED: "Loaded. The game you left is in Saves.", "已读取，刚才那一局在存档页里。";
    RESTARTED: "Board restarted.", "已从头开始。";
    DELETED_FOR_GOOD: "Deleted.", "已删除。";
    NOT_SAVED: "There was no room to save that.", "空间不足，未能保存。";
    MERGING: "Merging the backup…", "正在合并备份……";
    STILL_MERGING: "Another backup is still being merged. Open this one again once that is done.", "另一份备份还在合并，请等它完成后再打开这一份。";
    HALF_MERGED: "The backup's records are merged, but its saves don't fit. Delete some saves and open it again.", "备份里的战绩已合并，但存档放不下。请删除一些存档后再打开一次。";
    BACKUP_INCOMPLETE: "This backup is incomplete: the browser couldn't read your records or reviews. Reload and download it again.", "这份备份不完整：浏览器没能读出战绩或复盘。请刷新后重新下载。";
    MERGED_FOR_NOW: "The backup is merged. With no database, its records last only until you close the page.", "备份已合并。由于数据库不可用，其中的战绩在关闭页面后会消失。";
    BACKUP_DOES_NOT_FIT: "The backup's saves do not fit, so nothing was merged. Delete some saves and try again.", "空间放不下备份里的存档，因此没有合并任何内容。请删除一些存档后重试。";
    BACKUP_NOT_STORED: "The browser could not store the backup's records, so nothing was merged. Free some disk space and try again.", "浏览器无法保存备份里的战绩，因此没有合并任何内容。请腾出磁盘空间后重试。";
}

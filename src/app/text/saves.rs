//! Saving and loading.

use crate::engine::text::phrases;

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
    NO_SAVES: "No saves yet. Every game saves itself as you play; More keeps a copy under a name.",
        "还没有存档。游戏会随时自动保存；想另存一份，请在游戏中点“更多”。";
    BACK_UP: "Download a backup", "下载备份";
    BACKUP_IS: "Saves live in this browser only. A backup carries every save, record and setting to another.",
        "存档只保存在这个浏览器里。备份文件可以把全部存档、战绩和设置带到别处。";
    SAVED: "Saved as “{0}”.", "已保存为“{0}”。";
    DELETED: "Deleted.", "已删除。";
    OVERWRITTEN: "Overwritten.", "已覆盖。";
    RESTORED: "Restored.", "已恢复。";
    PUT_ASIDE: "Your game in progress is in Saves, as “Previous game”.", "刚才那局已存入存档，名为“上一局”。";
    DISCARDED: "Your last game is in Saves.", "上一局已存入存档。";
    BEGUN_BEFORE: "You have begun this board before.", "这个棋盘你玩到过一半。";
    FOLLOWED_TAB: "This game went on in another tab, and is now up to date here.", "这一局在另一个标签页里有了新进度，已同步过来。";
    MERGED: "The backup was merged. Nothing here was replaced.", "备份已合并，原有内容都还在。";
    SOME_UNREADABLE: "A saved game could not be opened. {0} It is kept in Saves, where you can download it.",
        "有一个存档打不开。{0}它仍保留在“存档”页，可以下载。";
}

//! Saving, loading, and what can go wrong with them.

use super::{Lang, clock, hunt, maze, mines};
use crate::games::{Board, Flaw, Game, Outcome};
use crate::store::{Save, Unreadable};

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
    FULL: "Storage is full, so this could not be saved. Older saves are safe and you can play on; delete some to make room.",
        "存储空间已满，这次没能保存。旧存档不受影响，游戏也可以继续；删除一些存档即可腾出空间。";
    BLOCKED: "This browser blocks storage. Everything plays, but saves last only until the page closes.",
        "浏览器禁止了本地存储。游戏照常可玩，但关闭页面后存档就会消失。";
    SOME_UNREADABLE: "A saved game could not be opened. {0} It is kept in Saves, where you can download it.",
        "有一个存档打不开。{0}它仍保留在“存档”页，可以下载。";
    DAMAGED: "It is damaged or cut short.", "它已损坏或不完整。";
    NEWER: "It comes from a newer version of the game (format {0}). Update to open it.", "它来自更新的版本（格式 {0}），更新游戏后即可打开。";
    BAD_SIZE: "Its board has an impossible size.", "它的棋盘尺寸不合法。";
    MISPLACED: "It has the player or a piece off the board or inside a wall.", "其中的玩家或棋子在棋盘之外或墙里。";
    INCONSISTENT: "Its parts contradict each other.", "它的内容前后矛盾。";
    STEP_COUNT: "{0} {0|step|steps}", "{0} 步";
    ROUND_AND_SCORE: "round {0}, {1} points", "第 {0} 关，{1} 分";
    PERCENT_CLEARED: "{0}% cleared", "已扫 {0}%";
}

pub fn unreadable(lang: Lang, why: Unreadable) -> String {
    match why {
        Unreadable::Damaged => lang.fill(DAMAGED, &[]),
        Unreadable::Newer(version) => lang.fill(NEWER, &[&version]),
        Unreadable::Illegal(Flaw::Size) => lang.fill(BAD_SIZE, &[]),
        Unreadable::Illegal(Flaw::Misplaced) => lang.fill(MISPLACED, &[]),
        Unreadable::Illegal(Flaw::Inconsistent) => lang.fill(INCONSISTENT, &[]),
    }
}

pub fn progress(lang: Lang, Save { board, attempt, .. }: &Save) -> String {
    let progress = match board {
        _ if board.game().outcome().is_some() => lang.fill(headline(board), &[]),
        Board::Maze(maze) => lang.fill(STEP_COUNT, &[&maze.moves()]),
        Board::Hunt(hunt) => match hunt.expedition() {
            Some(run) => lang.fill(ROUND_AND_SCORE, &[&run.round, &run.score]),
            None => lang.fill(STEP_COUNT, &[&hunt.moves()]),
        },
        Board::Mines(game) => lang.fill(PERCENT_CLEARED, &[&game.percent_cleared()]),
    };
    progress + " · " + &clock(attempt.elapsed_ms)
}

/// How a finished board ended.
pub fn headline(board: &Board) -> super::Phrase {
    match (board, board.game().outcome() == Some(Outcome::Won)) {
        (Board::Maze(_), _) => maze::ESCAPED,
        (Board::Hunt(_), true) => hunt::WON,
        (Board::Hunt(game), false) if game.expedition().is_some() && board.is_over() => hunt::EXPEDITION_OVER,
        (Board::Hunt(_), false) => hunt::LOST,
        (Board::Mines(_), true) => mines::WON,
        (Board::Mines(_), false) => mines::LOST,
    }
}

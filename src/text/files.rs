//! Opening and exporting boards.

use super::{Lang, Named, Phrase, setup};
use crate::games::{Board, Kind};
use crate::store::files::{Cause, Fault, Form, Remark};

phrases! {
    OPEN: "Open a board or backup", "打开棋盘或备份";
    CHOOSE_FILE: "Choose a file", "选择文件";
    OR_PASTE: "Or drop a file on the page, or paste a board or link here", "也可以把文件拖进页面，或把棋盘、链接粘贴到这里";
    PLAY_AS: "Game", "游戏";
    MERGE: "Merge it", "合并";
    BACKUP_HOLDS: "A backup with {0} {0|save|saves} and {1} {1|record|records}. Merging keeps all that is already here.",
        "这份备份含 {0} 个存档、{1} 条战绩。合并不会影响现有内容。";
    NOT_OPENED: "This file could not be opened. {0}", "这个文件打不开。{0}";
    UNREADABLE_FILE: "The browser could not read it.", "浏览器无法读取它。";
    EXPORT_TEXT: "Export as text", "导出为文本";
    EXPORT_MBF: "Export as MBF", "导出为 MBF";
    NOT_LAID: "Open a cell first: the mines are laid after that.", "请先翻开一格，之后才会布雷。";
    SHARED_AS_FILE: "A board from a file has no link, so it is shared as a file.", "来自文件的棋盘没有链接，已改为以文件分享。";
    ENEMY_COUNT: "{0} {0|enemy|enemies}", "{0} 个敌人";
    MINE_COUNT: "{0} {0|mine|mines}", "{0} 颗雷";
    SHORTEST: "shortest route {0}", "最短路线 {0} 步";
    BV3: "3BV {0}", "3BV {0}";
    MOVING_AI: "Read as a Moving AI map.", "已识别为 Moving AI 地图。";
    MBF: "Read as MBF.", "已识别为 MBF。";
    DIGITS: "Read as a matrix of digits.", "已识别为数字矩阵。";
    STARS: "Read as a grid of * and dots.", "已识别为由 * 和 . 组成的雷区。";
    DRAWING: "Read as a drawn maze.", "已识别为字符画迷宫。";
    ASSUMED_LEVEL: "It names no level, so it plays on Medium.", "文件没有写明难度，按“中等”处理。";
    ASSUMED_ENDS: "It does not mark both start and goal, so they are as shown.", "文件没有标全起点和终点，已按图中位置设定。";
    UNREACHABLE: "Warning: the goal cannot be reached from the start.", "注意：从起点无法到达终点。";
    ON_LINE: "Line {0}: {1}", "第 {0} 行：{1}";
    FILE_TOO_LARGE: "It is larger than 8 MB.", "文件超过了 8 MB。";
    EMPTY: "It is empty.", "文件是空的。";
    NOT_A_BOARD: "It holds no board in any known form.", "没有找到可以识别的棋盘。";
    BOARD_TOO_LARGE: "The board is too large: {0} allows {1} cells a side.", "棋盘太大：{0}每边最多 {1} 格。";
    ROW_LENGTH: "This row has {0} {0|cell|cells}, but the others have {1}.", "这一行有 {0} 格，其他行却是 {1} 格。";
    SYMBOL: "The symbol “{0}” has no meaning in this board.", "无法识别符号“{0}”。";
    SECOND_BOARD: "A second board seems to begin here. Keep one to a file, with no gap in it.", "这里似乎开始了第二个棋盘。一个文件只能有一个棋盘，中间不能有空行。";
    SECOND_START: "There are two players or starts; there must be one.", "出现了两个玩家（起点），只能有一个。";
    SECOND_TREASURE: "There are two treasures; there must be one.", "出现了两个宝藏，只能有一个。";
    NO_PLAYER: "The hunt has no player (4).", "地图里没有玩家（4）。";
    NO_TREASURE: "The hunt has no treasure (3).", "地图里没有宝藏（3）。";
    LEVEL: "“{0}” is not a level. Use easy, medium or hard, or 1, 2 or 3.", "“{0}”不是有效的难度，请用简单、中等、困难，或 1、2、3。";
    HEADER: "This header does not match the rows below it.", "这里的说明与下面的棋盘对不上。";
    MISPLACED: "The start and goal must be two different open cells on the board.", "起点和终点必须是棋盘内两个不同的空格。";
    NO_ROOM: "There are not two open cells for a start and a goal.", "空格不足两个，放不下起点和终点。";
    BAD_MINE_COUNT: "A board needs at least one mine and one safe cell.", "棋盘至少要有一颗雷和一个安全格。";
    MBF_LENGTH: "It is not a known form. As MBF it would have {1} bytes, but it has {0}.", "无法识别格式。若是 MBF，应有 {1} 字节，实际为 {0} 字节。";
    MBF_MINE: "Mine {0} of this MBF is off the board or listed twice.", "MBF 中第 {0} 颗雷越界或重复。";
}

impl Named for Form {
    fn name(self) -> Phrase {
        [MOVING_AI, MBF, DIGITS, STARS, DRAWING][self as usize]
    }
}

impl Named for Remark {
    fn name(self) -> Phrase {
        [ASSUMED_LEVEL, ASSUMED_ENDS, UNREACHABLE][self as usize]
    }
}

/// The game, its size and its chief figures.
pub fn summary(lang: Lang, board: &Board) -> String {
    let mut facts = vec![lang.fill(board.kind().name(), &[]), setup::size(board.game().size())];
    match board {
        Board::Maze(_) => {}
        Board::Hunt(hunt) => {
            facts.extend([lang.fill(hunt.level().name(), &[]), lang.fill(ENEMY_COUNT, &[&hunt.enemies().len()])]);
        }
        Board::Mines(game) => facts.push(lang.fill(MINE_COUNT, &[&game.total()])),
    }
    facts.extend(
        board.game().par().map(|par| lang.fill(if board.kind() == Kind::Mines { BV3 } else { SHORTEST }, &[&par])),
    );
    facts.join(" · ")
}

pub fn fault(lang: Lang, fault: &Fault) -> String {
    let plain = |phrase| lang.fill(phrase, &[]);
    let cause = match &fault.cause {
        Cause::FileTooLarge => plain(FILE_TOO_LARGE),
        Cause::Empty => plain(EMPTY),
        Cause::NotABoard => plain(NOT_A_BOARD),
        Cause::BoardTooLarge(kind) => lang.fill(BOARD_TOO_LARGE, &[&lang.say(kind.name()), kind.sides().end()]),
        Cause::RowLength(length, usual) => lang.fill(ROW_LENGTH, &[length, usual]),
        Cause::Symbol(symbol) => lang.fill(SYMBOL, &[symbol]),
        Cause::SecondBoard => plain(SECOND_BOARD),
        Cause::SecondStart => plain(SECOND_START),
        Cause::SecondTreasure => plain(SECOND_TREASURE),
        Cause::NoPlayer => plain(NO_PLAYER),
        Cause::NoTreasure => plain(NO_TREASURE),
        Cause::Level(word) => lang.fill(LEVEL, &[word]),
        Cause::Header => plain(HEADER),
        Cause::Misplaced => plain(MISPLACED),
        Cause::NoRoom => plain(NO_ROOM),
        Cause::MineCount => plain(BAD_MINE_COUNT),
        Cause::MbfLength(actual, expected) => lang.fill(MBF_LENGTH, &[actual, expected]),
        Cause::MbfMine(number) => lang.fill(MBF_MINE, &[number]),
    };
    fault.line.map_or_else(|| cause.clone(), |line| lang.fill(ON_LINE, &[&line, &cause]))
}

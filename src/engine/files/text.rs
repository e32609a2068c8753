//! What the readers say of any game's files.

use crate::engine::text::phrases;

phrases! {
    DIGITS: "Read as a matrix of digits.", "已识别为数字矩阵。";
    ASSUMED_ENDS: "It does not mark both start and goal, so they are as shown.", "文件没有标全起点和终点，已按图中位置设定。";
    SHORT_ROW: "Some rows are shorter than the others, so their missing cells are taken as open. Check that the file is whole.",
        "有些行比其他行短，缺少的格子已按空地处理。请确认文件是否完整。";
    ON_LINE: "Line {0}: {1}", "第 {0} 行：{1}";
    FILE_TOO_LARGE: "It is larger than 8 MB.", "文件超过了 8 MB。";
    TOO_MUCH_TEXT: "It has more lines, or longer ones, than any board.", "它的行数或行长超过了任何棋盘。";
    DAMAGED_REPLAY: "It begins as a replay does, but it is cut short or damaged.", "它像是一份录像，但已损坏或不完整。";
    NO_REPLAY_READER: "The replay reader could not be loaded. It needs a connection the first time.", "录像读取器加载失败。第一次使用时需要联网。";
    EMPTY: "It is empty.", "文件是空的。";
    NOT_A_BOARD: "It holds no board in any known form.", "没有找到可以识别的棋盘。";
    BOARD_TOO_LARGE: "The board is too large: {0} allows {1} cells a side.", "棋盘太大：{0}每边最多 {1} 格。";
    ROW_LENGTH: "This row has {0} {0|cell|cells}, but the others have {1}.", "这一行有 {0} 格，其他行却是 {1} 格。";
    SYMBOL: "The symbol “{0}” has no meaning in this board.", "无法识别符号“{0}”。";
    SECOND_BOARD: "A second board seems to begin here. Keep one to a file, with no gap in it.", "这里似乎开始了第二个棋盘。一个文件只能有一个棋盘，中间不能有空行。";
    SECOND_START: "There are two players or starts; there must be one.", "出现了两个玩家（起点），只能有一个。";
    HEADER: "This header does not match the rows below it.", "这里的说明与下面的棋盘对不上。";
    MISPLACED: "The start and goal must be two different open cells on the board.", "起点和终点必须是棋盘内两个不同的空格。";
    NO_ROOM: "There are not two open cells for a start and a goal.", "空格不足两个，放不下起点和终点。";
}

//! What the readers say of any game's files.

use super::Role;
use crate::text::{Named, Phrase, phrases};

impl Named for Role {
    fn name(self) -> Phrase {
        [
            WALL, FLOOR, START, GOAL, ENEMY, MINE, SAFE, COUNT, CLOSED, FLAG,
        ][self as usize]
    }
}

phrases! {
    READ_AS_ROWS: "Read as rows of symbols.", "已识别为符号方阵。";
    READ_AS_ARRAY: "Read as an array.", "已识别为数组。";
    READ_AS_PICTURE: "Read as a picture.", "已识别为图片。";

    WALL: "Wall", "墙";
    FLOOR: "Floor", "通道";
    START: "Start", "起点";
    GOAL: "Goal", "终点";
    ENEMY: "Enemy", "敌人";
    MINE: "Mine", "地雷";
    SAFE: "Safe cell", "安全格";
    COUNT: "Count", "数字";
    CLOSED: "Closed cell", "未翻开";
    FLAG: "Flag", "旗";
    BLANK: "blank", "空白";
    BLACK: "dark", "深色";
    WHITE: "light", "浅色";
    RED: "red", "红色";
    GREEN: "green", "绿色";
    BLUE: "blue", "蓝色";
    YELLOW: "yellow", "黄色";

    OTHER_GAME: "It could as well be a board of another game.", "它也可能是另一种游戏的棋盘。";
    WALL_OR_FLOOR: "Wall and floor could be the other way round.", "墙和通道也可能正好相反。";
    ENDS_GUESSED: "The start or the goal is a symbol that could mean something else.", "用作起点或终点的符号也可能另有含义。";
    TAKEN_AS_FLOOR: "Symbols with no clear meaning are taken as floor.", "含义不明的符号已按通道处理。";
    ENDS_ORDER: "The numbers that place the start and goal can be read in more than one way.", "起点和终点的坐标有不止一种读法。";
    ENDS_LEFT_OUT: "Its numbers for the start and goal do not name two open cells, so they are left out.", "文件给出的起点、终点坐标不是两个空格，已忽略。";
    NO_ROUTE: "With no route through it, its walls or its ends may be meant otherwise.", "按这个读法走不通，墙或起点、终点可能另有所指。";
    SEVERAL_ARRAYS: "It holds several arrays, and this is the first of the largest.", "文件里有多个数组，这里取的是最大的第一个。";
    GAP: "The rows above and below a blank line are taken as one board.", "空行上下的各行已合为一个棋盘。";
    ROUGH_PICTURE: "The picture does not divide neatly into tiles, so check the walls.", "图片不能整齐地分成格子，请核对墙的位置。";

    NOT_A_BOARD: "No grid was found in it. Rows of symbols or numbers, an array from a program, or a PNG of walls would open.", "没有找到棋盘。可以打开的有：由符号或数字排成的方阵、程序里的数组、画着墙的 PNG 图片。";
    JSON_WITHOUT_GRID: "It is valid JSON, but holds no grid. A list of equally long rows, each a list or a string, would open.", "这是有效的 JSON，但里面没有棋盘。请写成若干等长的行，每行是一个列表或字符串。";
    CUT_SHORT: "It begins as an array or as JSON does, but it is cut short or damaged.", "它像是数组或 JSON，但已损坏或不完整。";
    UNKNOWN_SYMBOLS: "It holds a {0} grid, but what its symbols mean ({1}) is not clear. Choose the game and their roles.", "找到了 {0} 的方阵，但看不出符号（{1}）的含义。请选择游戏，并指定各符号的含义。";
    TOO_MANY_SYMBOLS: "It holds a {0}×{1} table with more than {2} different values. A board has just a few, such as one for walls and one for floor.", "找到了 {0}×{1} 的表格，但不同的值超过了 {2} 种。棋盘只需要几种，比如墙和通道各一种。";
    GRID_TOO_LARGE: "The board is too large: no game allows more than {0} cells a side.", "棋盘太大：每边最多 {0} 格。";
    NO_DECODER: "This HEIC or AVIF picture can't be opened here. Save it as a JPEG or PNG, or take a screenshot of it.", "这里打不开这张 HEIC 或 AVIF 图片。请另存为 JPEG 或 PNG，或者截个图。";
    DAMAGED_PICTURE: "It looks like a picture, but it's damaged or cut short.", "它像是图片，但已损坏或不完整。";
    TOO_MANY_PIXELS: "The picture is {0}×{1}, and the limit is 25 million pixels. Scale it down first.", "图片为 {0}×{1}，超过了 2500 万像素的上限，请先缩小。";
    NO_GRID_IN_PICTURE: "There's no board in this picture. If one is there, crop the picture to it and try again.",
        "图片里没有找到棋盘。如果确实有，请把图片裁到只剩它再试。";
    ASSUMED_ENDS: "It does not mark both start and goal, so they are as shown.", "文件没有标全起点和终点，已按图中位置设定。";
    SHORT_ROW: "Some rows are shorter than the others, so their missing cells are taken as open. Check that the file is whole.",
        "有些行比其他行短，缺少的格子已按空地处理。请确认文件是否完整。";
    ON_LINE: "Line {0}: {1}", "第 {0} 行：{1}";
    FILE_TOO_LARGE: "It is larger than 8 MB.", "文件超过了 8 MB。";
    TOO_MUCH_TEXT: "It has more lines than any board.", "它的行数超过了任何棋盘。";
    DAMAGED_REPLAY: "It begins as a replay does, but it is cut short or damaged.", "它像是一份录像，但已损坏或不完整。";

    ONLY_SEPARATORS: "It holds only separators, such as commas, with nothing between them.", "文件里只有逗号之类的分隔符，没有内容。";
    PICTURE_TOO_LONG: "The picture is {0}×{1}, and no side may be over {2} pixels.", "图片为 {0}×{1}，每边不能超过 {2} 像素。";
    EMPTY: "It is empty.", "文件是空的。";
    BOARD_TOO_LARGE: "The board is too large: {0} allows {1} cells a side.", "棋盘太大：{0}每边最多 {1} 格。";
    ROW_LENGTH: "This row has {0} {0|cell|cells}, but the others have {1}.", "这一行有 {0} 格，其他行却是 {1} 格。";
    SYMBOL: "The symbol “{0}” has no meaning in this board.", "无法识别符号“{0}”。";
    EMPTY_CELL: "A cell is empty. Every cell of this board needs a symbol.", "有一格是空的。这种棋盘的每一格都要有符号。";
    SECOND_BOARD: "A second board seems to begin here. Keep one to a file, with no gap in it.", "这里似乎开始了第二个棋盘。一个文件只能有一个棋盘，中间不能有空行。";
    SECOND_START: "There are two players or starts; there must be one.", "出现了两个玩家（起点），只能有一个。";
    HEADER: "This header does not match the rows below it.", "这里的说明与下面的棋盘对不上。";
    MISPLACED: "The start and goal must be two different open cells on the board.", "起点和终点必须是棋盘内两个不同的空格。";
    NO_ROOM: "There are not two open cells for a start and a goal.", "空格不足两个，放不下起点和终点。";
    PICTURE_TOO_LARGE: "A picture can be at most 30 MB.", "图片不能超过 30 MB。";
    NO_BOARD_BETWEEN: "There's no board between those corners.", "这两个角之间没有棋盘。";
    COST_OUT_OF_RANGE: "A cost must be a whole number from 1 to 9.", "代价必须是 1 到 9 的整数。";
}

//! The words of the worksheets.

use crate::text::phrases;

phrases! {
    SHAPES: "Shapes", "形状";
    COUNT: "Mazes", "迷宫数量";
    CELLS_ACROSS: "Cells across", "横向格数";
    PER_PAGE: "On each page", "每页数量";
    RISING: "Rising", "递增";
    TITLE: "Title", "标题";
    LONG_TITLE: "{0} can have at most 60 characters.", "{0}最多 60 个字符。";
    NAME_LINE: "A line for the name", "留出姓名栏";
    ANSWERS: "Answers at the end", "最后附答案";
    NAME: "Name", "姓名";
    ANSWER_PAGE: "Answers", "答案";
    REPLACE: "Replace", "换一个";
    REPLACE_ONE: "Replace maze {0}", "换掉第 {0} 个迷宫";
    REPLACE_ALL: "New mazes", "全部换新";
    HOW_TO_REPLACE: "Choose a maze to replace it.", "点一下某个迷宫，就能把它换掉。";
    PAGES: "Pages", "页面预览";
    PRINT: "Print {0} {0|page|pages}", "打印 {0} 页";
    MAKING: "Making the mazes: {0} of {1}", "正在生成迷宫：{0}/{1}";
    TOO_NARROW: "Some corridors would be only {0} mm wide, which is tight for a pencil.",
        "有的通道只有 {0} 毫米宽，用铅笔画会很挤。";
    AGE: "Age", "年龄";
    ADULT: "Adult", "成人";
    BAD_AGE: "{0} must be from 3 to 12, or adult.", "{0}必须是 3 到 12，或 adult。";
    CHILD: "Name", "名字";
    MY_BOOK: "My maze book", "我的迷宫书";
    CHILDS_BOOK: "{0}'s maze book", "{0}的迷宫书";
    COVER: "A cover", "加封面";
    STORIES: "A story on each page", "每页配一个小故事";
    CODES: "A QR code to play each maze", "加二维码，扫码即玩";
    PAPER: "Paper for the PDF", "PDF 纸张";
    A4: "A4", "A4";
    LETTER: "Letter", "Letter";
    BOOKLET: "Order the PDF to fold into a booklet", "PDF 按对折小册子排版";
    HOW_TO_FOLD: "Print on both sides, flipping on the short edge. Then fold the stack in half.",
        "双面打印（短边翻转），再整叠对折。";
    BY_AGE: "By age", "按年龄";
    DOWNLOAD: "Download PDF", "下载 PDF";
    WRITING: "Writing the PDF: {0} of {1}", "正在生成 PDF：{0}/{1}";
    NOT_IN_PDF: "The PDF can't show “{0}”. Use Print instead, which can also save a PDF.",
        "PDF 里显示不了“{0}”。请改用“打印”，它也能存为 PDF。";
    SMALLER_MAZES: "Choose fewer cells across, or fewer mazes on each page.", "请减少横向格数，或每页少放几个。";
    SMALLER_SHAPE: "Choose a smaller size or a shorter name in Your own shape.",
        "请在“自定义形状”里选小一号，或换个短些的名字。";
    STOPPED: "Stopped at {0} of {1}. Change any choice to go on.", "已停在第 {0} 个，共 {1} 个。改动任意选项即可继续。";
    NO_CODE: "This shape has too much detail for a QR code, so its pages have none.",
        "这个形状细节太多，二维码装不下，所以这些页面没有二维码。";
    BOOKS: "Maze books", "迷宫书";
}

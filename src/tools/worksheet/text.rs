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
    CHILDS: "{0}'s", "{0}的";
    BOOK: "maze book", "迷宫书";
    FOR_CHILD: "for {0}", "送给{0}";
    THEME: "Theme", "主题";
    ANY_THEME: "A bit of everything", "什么都有";
    ANIMALS: "Animals", "动物";
    SPACE: "Space", "太空";
    DINOSAURS: "Dinosaurs", "恐龙";
    SEA: "The sea", "海洋";
    VEHICLES: "Vehicles", "交通工具";
    ADVENTURE: "Adventure", "探险";
    COLOUR: "Pictures in colour", "彩色插图";
    RULES: "Bridges, keys and other rules, from age 6", "6 岁起加入桥、钥匙等规则";
    CERTIFICATE: "A certificate at the end", "最后附一张奖状";
    COLOUR_IT: "Colour your way through. What do you see?", "给走过的路涂上颜色，看看是什么？";
    YOUR_LETTER: "Your name begins like this!", "这是你名字的第一个字！";
    WELL_DONE: "Well done!", "真棒！";
    CERTIFICATE_TITLE: "Certificate", "奖状";
    SOLVED_ALL: "solved every maze in this book", "走完了这本书里的每一个迷宫";
    DATE: "Date", "日期";
    BRIDGES_ON_PAPER: "Go over or under each bridge, but don't turn there.", "可以从桥上或桥下通过，但不能在那里转弯。";
    KEYS_ON_PAPER: "Pick up a key before you go through the door with its shape.", "先拿到钥匙，才能通过形状相同的门。";
    ICE_ON_PAPER: "It's icy! Slide straight on until a wall or the goal stops you.", "冰面很滑！要一直滑到墙边或终点才能停。";
    NO_LEFT_ON_PAPER: "Go straight on or turn right. No left turns, and no going back.", "只能直行或右转，不能左转，也不能掉头。";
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

    SMALLER_MAZES: "Choose fewer cells across, or fewer mazes on each page.", "请减少横向格数，或每页少放几个。";
    SMALLER_SHAPE: "Choose a smaller size or a shorter name in Your own shape.",
        "请在“自定义形状”里选小一号，或换个短些的名字。";
    STOPPED: "Stopped at {0} of {1}. Change any choice to go on.", "已停在第 {0} 个，共 {1} 个。改动任意选项即可继续。";
    NO_CODE: "This shape has too much detail for a QR code, so its pages have none.",
        "这个形状细节太多，二维码装不下，所以这些页面没有二维码。";
    BOOKS: "Maze books", "迷宫书";
}

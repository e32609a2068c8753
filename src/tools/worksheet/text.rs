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
    HOW_TO_REPLACE: "Click a maze to replace it.", "点一下某个迷宫，就能把它换掉。";
    PAGES: "Pages", "页面预览";
    PRINT: "Print {0} {0|page|pages}", "打印 {0} 页";
    MAKING: "Making the mazes: {0} of {1}", "正在生成迷宫：{0}/{1}";
    TOO_NARROW: "Some corridors would be only {0} mm wide, which is tight for a pencil. Choose a smaller size, or fewer mazes on each page.",
        "有的通道只有 {0} 毫米宽，用铅笔画会很挤。请减小尺寸，或每页少放几个。";
}

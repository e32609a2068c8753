//! The words of the tool for a player's own shape.

use crate::text::phrases;

phrases! {
    TITLE: "Your own shape", "自定义形状";
    WORD: "A name, a digit or a character", "名字、数字或汉字";
    CHOOSE_PICTURE: "Or choose a picture", "或选择一张图片";
    HOW_TO_BEGIN: "Type a name, or choose a picture of a bold shape.", "输入名字，或选一张轮廓分明的图片。";
    CELLS: "Your maze will be {0}, with {1} cells.", "迷宫大小为 {0}，共 {1} 格。";
    NO_SHAPE_IN_WORD: "That's too thin for a maze. Try fewer or bolder characters.", "这些字太细，放不下迷宫。请少写几个，或换笔画粗的字。";
    NO_SHAPE_IN_PICTURE: "No shape stands out in that picture. Try one with a plain background.", "这张图片里找不到明显的形状。请换一张背景干净、轮廓分明的。";
    NO_PICTURE: "That file is not a picture that this browser can open, or it is over 30 MB or 25 megapixels.", "这个文件不是浏览器能打开的图片，或者超过了 30 MB 或 2500 万像素。";
    BAD_LINK: "The shape in the link is damaged or cut short.", "链接里的形状已损坏或不完整。";
    PLAY: "Play it", "开始玩";
    PRINT: "Make a worksheet", "做成练习纸";
    PICTURE_STAYS: "Your picture stays on this device.", "图片只留在本机。";
}

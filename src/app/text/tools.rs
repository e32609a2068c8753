//! The names of the tools, and what is said of practice and races.

use crate::store::link::ToolPage;
use crate::text::{Named, Phrase, phrases, words};
use crate::tools::worksheet;

phrases! {
    REVIEW: "Review", "复盘";
    ANALYSIS: "Analysis board", "局面分析";
    OWN_SHAPE: "Your own shape", "自定义形状";
    STAGES: "Stages", "关卡";
    BACK: "Back", "返回";
    LOADING: "Loading…", "正在加载……";
    COMPUTER_PLAYED: "The computer finished this one, so it doesn't count.", "这一局是电脑完成的，不计入战绩。";
    PRACTICE: "Practice", "练习";
    PRACTICE_IS: "Practice doesn't count in your records.", "练习不计入战绩。";
    NO_FLAGS: "No flags", "无旗";
    BEST_WITHOUT_FLAGS: "best without flags", "无旗最快";
    STARRED: "Starred games", "收藏的对局";
    SCREENSHOT: "Solve a screenshot", "截图求解";
    EDITOR: "Build a room", "自己造一间";
}

impl Named for ToolPage {
    fn name(self) -> Phrase {
        match self {
            ToolPage::Review => REVIEW,
            ToolPage::Analysis => ANALYSIS,
            ToolPage::Screenshot => SCREENSHOT,
            ToolPage::Challenge => super::CHALLENGE,
            ToolPage::Coach | ToolPage::Puzzle => words::COACH,
            ToolPage::Editor => EDITOR,
            ToolPage::Lab => words::LAB,
            ToolPage::Campaign => STAGES,
            ToolPage::Worksheet => worksheet::text::BOOKS,
            ToolPage::OwnShape => OWN_SHAPE,
            ToolPage::Course | ToolPage::Lesson | ToolPage::Drill => words::LEARN,
        }
    }
}

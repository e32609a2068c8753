//! The words of the review.

use crate::text::phrases;

phrases! {
    POINTER_WENT: "The pointer travelled {0} {0|cell|cells}, along the teal line.", "指针沿着青色的线走了 {0} 格。";
    BETWEEN_CLICKS: "The teal line runs from click to click, {0} {0|cell|cells} in all.", "青色的线连起每一次点击，共 {0} 格。";
    STEP: "Step", "步数";
    NOT_KEPT: "That game isn't in this browser. To review it here, download it where you played it, and open the file.", "这个浏览器里没有那一局。请在原来的设备上下载，再到这里打开。";
    DATABASE_FAILED: "The browser couldn't read that game just now. Reload the page to try again.", "浏览器暂时读不出那一局，请刷新页面重试。";
    UNREADABLE: "That game cannot be reviewed. {0}", "那一局无法复盘。{0}";
    NOT_JUDGED: "This game couldn't be reviewed. Reload the page to try again.", "没能分析这一局，请刷新页面重试。";
    JUDGING: "Reviewing your game…", "正在分析这一局……";
    UNFINISHED: "Unfinished", "未完成";
    AT_START: "This is the start. The replay is {0} {0|step|steps} long.", "这是开局，回放共 {0} 步。";
    AT_MOMENT: "Look at {0}.", "请看{0}。";
    AT_STEP: "Move {0} of {1}, at {2}: {3}.", "第 {0}/{1} 步，{2}：{3}。";
    PLAYING: "Playing back…", "正在回放……";
    EARLIER: "Step back", "上一步";
    LATER: "Step forward", "下一步";
    TIMELINE: "Timeline", "时间轴";
    MOMENTS: "Key moments", "关键时刻";
    TRY_FROM_HERE: "Try from here", "从这里试试";
    PRACTISE: "Practise this", "练习这个定式";
    RACE: "Race this run", "和这一局赛跑";
    ODDS: "Odds", "概率";
    ANALYSE: "Analyse", "分析局面";
    STAR: "Star", "收藏";
    DOWNLOAD: "Download", "下载";
    OWN_WAY: "Back to your game", "回到你的对局";
}

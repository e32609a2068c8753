//! The names of the settings, and what can go wrong with stored data.

use super::{Language, LongPress, Pad, Theme, Unreadable};
use crate::engine::game::InvalidSave;
use crate::text::{Lang, Named, Phrase, phrases};

phrases! {
    GAME: "Game", "对局";
    LANGUAGE: "Language", "语言";
    AUTOMATIC: "Auto", "跟随系统";
    ENGLISH: "English", "English";
    CHINESE: "简体中文", "简体中文";
    THEME: "Theme", "外观";
    LIGHT: "Light", "浅色";
    DARK: "Dark", "深色";
    PAD: "Direction buttons", "方向键位置";
    RIGHT_HANDED: "Right-handed", "右手";
    CENTRED: "Centred", "居中";
    LEFT_HANDED: "Left-handed", "左手";
    LONG_PRESS: "Long press", "长按时间";
    MS_150: "0.15 s", "0.15 秒";
    MS_250: "0.25 s", "0.25 秒";
    MS_350: "0.35 s", "0.35 秒";
    MS_500: "0.5 s", "0.5 秒";
    MS_800: "0.8 s", "0.8 秒";
    SOUND: "Sound", "音效";
    VIBRATION: "Vibration", "振动";
    BUTTONS: "Always show the touch buttons", "始终显示触屏按钮";
    FULL: "Storage is full, so new progress may not be saved. Older saves are safe. Delete some to make room.",
        "存储空间已满，新的进度可能无法保存。旧存档不受影响，删除一些即可腾出空间。";
    BLOCKED: "This browser blocks storage. You can play, but saves last only until you close the page.",
        "浏览器禁止了本地存储。游戏照常可玩，但关闭页面后存档就会消失。";
    NO_DATABASE: "This browser's database cannot be used. Games still save, but a long history cannot be kept.",
        "浏览器的数据库无法使用。游戏照常保存，但无法保留大量战绩。";
    LONG_NAME: "Its name is longer than 60 characters.", "它的名称超过了 60 个字符。";
    DAMAGED: "It is damaged or cut short.", "它已损坏或不完整。";
    WRONG_FIELD: "It is a whole file of ours, but a field in it is missing or holds the wrong kind of value.", "文件是完整的，但其中有字段缺失或取值不对。";
    NEWER: "It comes from a newer version of the game (format {0}). Update to open it.", "它来自更新的版本（格式 {0}），更新游戏后即可打开。";
    BAD_SIZE: "Its board has an impossible size.", "它的棋盘尺寸不合法。";
    MISPLACED: "It has the player or a piece off the board or inside a wall.", "其中的玩家或棋子在棋盘之外或墙里。";
    ILLEGAL_MOVE: "Move {0} of its log is not a legal move.", "它记录的第 {0} 步不合规则。";
    INCONSISTENT: "Its parts contradict each other.", "它的内容前后矛盾。";
    KEYS_AT_POINTER: "Keys act on the cell under the mouse", "按键作用于鼠标所指的格子";
    KEY_TO_OPEN: "Key to open", "翻开键";
    KEY_TO_FLAG: "Key to flag", "插旗键";
    KEY_TO_CHORD: "Key to chord", "双击键";
    SPACE: "Space", "空格";
}

impl Unreadable {
    pub fn sentence(self, lang: Lang) -> String {
        match self {
            Unreadable::Damaged | Unreadable::Invalid(InvalidSave::Malformed) => lang.text(DAMAGED),
            Unreadable::Refused(limit) => lang.text(limit),
            Unreadable::Newer { version } => lang.fill(NEWER, &[&version]),
            Unreadable::Invalid(InvalidSave::IllegalMove { number }) => {
                lang.fill(ILLEGAL_MOVE, &[&number])
            }
            Unreadable::Invalid(InvalidSave::Size) => lang.text(BAD_SIZE),
            Unreadable::Invalid(InvalidSave::Misplaced) => lang.text(MISPLACED),
            Unreadable::Invalid(InvalidSave::Inconsistent) => lang.text(INCONSISTENT),
        }
    }
}

impl Named for Language {
    fn name(self) -> Phrase {
        match self {
            Language::Auto => AUTOMATIC,
            Language::English => ENGLISH,
            Language::Chinese => CHINESE,
        }
    }
}

impl Named for Theme {
    fn name(self) -> Phrase {
        match self {
            Theme::Auto => AUTOMATIC,
            Theme::Light => LIGHT,
            Theme::Dark => DARK,
        }
    }
}

impl Named for Pad {
    fn name(self) -> Phrase {
        match self {
            Pad::Centre => CENTRED,
            Pad::Right => RIGHT_HANDED,
            Pad::Left => LEFT_HANDED,
        }
    }
}

impl Named for LongPress {
    fn name(self) -> Phrase {
        match self {
            LongPress::Quickest => MS_150,
            LongPress::Quick => MS_250,
            LongPress::Normal => MS_350,
            LongPress::Slow => MS_500,
            LongPress::Slowest => MS_800,
        }
    }
}

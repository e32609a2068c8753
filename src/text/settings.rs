//! The settings dialog.

use super::{Named, Phrase};
use crate::store::{Language, LongPress, Pad, Theme, Toggle};

phrases! {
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
    QUESTIONS: "Minesweeper: question marks", "扫雷：使用问号标记";
    DANGER: "Treasure Hunt: shade where enemies can step", "迷宫寻宝：标出敌人下一步能到的格子";
}

impl Named for Language {
    fn name(self) -> Phrase {
        [AUTOMATIC, ENGLISH, CHINESE][self as usize]
    }
}

impl Named for Theme {
    fn name(self) -> Phrase {
        [AUTOMATIC, LIGHT, DARK][self as usize]
    }
}

impl Named for Pad {
    fn name(self) -> Phrase {
        [CENTRED, RIGHT_HANDED, LEFT_HANDED][self as usize]
    }
}

impl Named for LongPress {
    fn name(self) -> Phrase {
        [MS_150, MS_250, MS_350, MS_500, MS_800][self as usize]
    }
}

impl Named for Toggle {
    fn name(self) -> Phrase {
        [SOUND, VIBRATION, BUTTONS, QUESTIONS, DANGER][self as usize]
    }
}

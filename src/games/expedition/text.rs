//! Expedition's words.

use super::enemies::Species;
use super::relics::Relic;
use super::rules::Pace;
use crate::text::{Named, Phrase, phrases};

phrases! {
    PITCH: "Grab gems and run", "抢宝石，快跑";
    GOAL: "Take every gem, open the chest, and don't get caught.", "集齐宝石，打开宝箱，别被抓住。";
    TIP_BY_KEYS: "Press an arrow key to run.", "按方向键开跑。";
    TIP_BY_TOUCH: "Swipe to run.", "滑动开跑。";
    CLASSIC: "Classic", "经典模式";
    DAILY: "Daily", "每日";
    PACE: "Pace", "节奏";
    LIVE: "Arcade", "街机";
    RELAXED: "Relaxed", "悠闲";
    LIVE_IS: "Twelve rounds and three lives. You run until you turn or meet a wall.", "十二关，三条命。你会一直跑，直到转弯或撞墙。";
    RELAXED_IS: "Nothing moves until you do. It has its own records.", "你不动，谁都不动。成绩单独记录。";
    RELAXED_EXISTS: "With a screen reader, choose Relaxed under More.", "使用读屏软件时，请在“更多”里选择“悠闲”。";
    ROUND: "Round", "关卡";
    ROUND_NUMBER: "Round {0}", "第 {0} 关";
    ROUND_AND_SCORE: "Round {0} · {1} points", "第 {0} 关 · {1} 分";
    STEPS: "steps", "步数";
    JUNGLE: "The Jungle", "丛林";
    DESERT: "The Desert", "沙漠";
    PEAKS: "The Peaks", "雪山";
    TEMPLE: "The Temple", "神庙";
    IMP: "Imp", "小鬼";
    BAT: "Bat", "蝙蝠";
    SNAKE: "Snake", "蛇";
    GHOST: "Ghost", "幽灵";
    IMP_LESSON: "Grab the gems to open the chest. Dodge the imps!", "集齐宝石就能开宝箱，别碰到小鬼！";
    BAT_LESSON: "Bats chase you on sight. Duck round a corner!", "蝙蝠看见你就追，快拐弯甩掉它！";
    SNAKE_LESSON: "Snakes keep to their dotted paths.", "蛇只沿着绿点巡逻。";
    GHOST_LESSON: "Take too long, and a ghost comes through the walls.", "拖得太久，幽灵就会穿墙追来。";
    LAMP_LESSON: "Take the lamp, and you can catch them!", "拿到神灯，就能反过来抓它们！";
    LAMP_LIT: "The lamp is lit. Catch them!", "神灯亮了，去抓它们！";
    SHIELDED: "Your shield took that catch. Run!", "盾牌挡下了这一抓，快跑！";
    GHOST_COMES: "Here comes the ghost!", "幽灵来了！";
    GEMS_LEFT: "{0} more {0|gem opens|gems open} the chest.", "再拿 {0} 颗宝石，宝箱就开了。";
    CHEST_OPEN: "The chest is unlocked. Run for it!", "宝箱解锁了，快去！";
    IMP_CAUGHT: "An imp got you!", "被小鬼抓住了！";
    BAT_CAUGHT: "A bat got you!", "被蝙蝠抓住了！";
    SNAKE_CAUGHT: "A snake got you!", "被蛇咬到了！";
    GHOST_CAUGHT: "The ghost got you!", "被幽灵抓住了！";
    WAY_OUT: "You had a way out. Watch for the green line.", "其实能脱身，注意看绿线。";
    WAY_OUT_IS: "From {0}, you could have got away: {1}.", "从{0}这样走就能脱身：{1}。";
    NO_WAY_OUT: "No way out was found in the three seconds before this.", "在这之前的三秒里，没找到脱身的办法。";
    REACHED: "You reached round {0}.", "你闯到了第 {0} 关。";
    TRY_AGAIN: "Try again", "再试一次";
    WATCH_AGAIN: "Watch again", "再看一遍";
    PICK_ONE: "pick one to keep", "选一件带走";
    EVERY_COIN: "every coin", "金币全拿";
    LINES: "{0} of {1} coin lines", "整排金币 {0}/{1}";
    ENEMIES_CAUGHT: "{0} caught", "抓到 {0} 个";
    CROWN_FOUND: "You found the lost crown!", "你找到了失落的王冠！";
    ENDING: "All {0} treasures are yours, with {1} {1|life|lives} to spare.", "{0} 件宝藏全部到手，还剩 {1} 条命。";
    HOME_RICH: "Home with the crown!", "戴着王冠回家了！";
    GO_ON: "Go on", "继续闯";
    GO_ON_IS: "Harder rounds, for a higher score. Go home after any.", "关卡更难，得分更高。每过一关都能回家。";
    GO_HOME: "Go home", "回家";
    GO_HOME_IS: "End the run with this score.", "带着现在的得分结束远征。";
    SHIELD: "Shield", "盾牌";
    SHIELD_IS: "Survive {0} {0|catch|catches} every three rounds.", "每三关可挡 {0} 次抓捕。";
    HEART: "Heart", "爱心";
    HEART_IS: "One more life.", "多一条命。";
    MAGNET: "Magnet", "磁铁";
    MAGNET_IS: "Coins jump to you from {0} cells away.", "吸来 {0} 格以内的金币。";
    OIL: "Lamp oil", "灯油";
    OIL_IS: "The lamp burns for {0} seconds.", "神灯能亮 {0} 秒。";
    SPARE_LAMP: "Spare lamp", "备用神灯";
    SPARE_LAMP_IS: "{0} more {0|lamp|lamps} in every round.", "每关多 {0} 盏神灯。";
    SPARK: "Spark", "火花";
    SPARK_IS: "A round's last gem lights the lamp for {0} seconds.", "每关最后一颗宝石能点亮神灯 {0} 秒。";
    BOOTS: "Hunter's boots", "猎靴";
    BOOTS_IS: "By lamplight you run faster, and catches pay ×{0}.", "神灯亮时跑得更快，抓到敌人得 {0} 倍分。";
    FROST: "Frost", "冰霜";
    FROST_IS: "A whole line of coins freezes enemies for {0} {0|second|seconds}.", "一口气拿完一排金币，敌人冻住 {0} 秒。";
    CLOAK: "Cloak", "斗篷";
    CLOAK_IS: "Bats see you only from {0} {0|cell|cells} away.", "蝙蝠只能看见 {0} 格以内的你。";
    HOURGLASS: "Hourglass", "沙漏";
    HOURGLASS_IS: "The ghost comes {0} seconds later, and chests pay more.", "幽灵晚来 {0} 秒，宝箱得分更高。";
    ENEMY_AT: "{0}: {1}, heading {2}.", "{0}在{1}，正向{2}走。";
    DANGER: "You'd be caught: {0}.", "会被抓住：{0}。";
    WAITING: "waiting", "原地等待";
    GEM_AT: "Nearest gem: {0}.", "最近的宝石在{0}。";
    LAMP_AT: "Lamp: {0}.", "神灯在{0}。";
    ROUNDS: "rounds", "关卡";
    WHOLE_LINES: "coin lines", "整排金币";
    YOU_CAUGHT: "enemies caught", "抓到敌人";
    LIVES_LOST: "lives lost", "失去生命";
    TEXT_DROPS: "Text holds only this round's map, and can't be opened as an expedition.", "文本只有本关的地图，不能作为远征打开。";
    RULE_GOAL: "Take every gem to unlock the chest, then run to it. Find twelve treasures with three lives.", "集齐宝石解锁宝箱，再跑过去打开它。用三条命找到十二件宝藏。";
    RULE_ENEMIES: "A red arrow shows each enemy's next turn. Imps wander, bats chase what they see, and snakes patrol. Take too long, and a ghost comes through the walls.", "红色箭头是敌人下一步的方向。小鬼乱逛，蝙蝠见人就追，蛇沿固定路线巡逻。拖得太久，幽灵会穿墙而来。";
    RULE_COINS: "Coins are extra. A line taken in one go pays three times as much.", "金币不是必须的。一口气拿完一整排，得分是三倍。";
    RULE_LAMP: "While the lamp burns, enemies flee. Each one that you catch pays double the last, up to the fifth.", "神灯亮着时敌人会逃跑。每抓到一个，得分翻一倍，到第五个为止。";
    RULE_RELICS: "Between rounds, pick a relic to keep for the run. Pick it again to make it stronger.", "两关之间可以选一件宝物，整次远征都有效。再选一次会更强。";
    CONTROLS: "Arrows, WASD, the buttons or a swipe: run. You can ask for a turn up to three cells early.\n\
        Space: go on after a catch, or take the relic that Up and Down have marked. At the Relaxed pace, wait.",
        "方向键、WASD、屏幕按钮或滑动：奔跑。转弯最多可以提前三格按。\n\
        空格：被抓后继续，或选定用上下键选中的宝物。悠闲节奏下是原地等待。";
    FAIRNESS: "A round is dealt only after a solver has won it with no relics, at your speed, and with nearly a cell to spare from every enemy.\n\
        If a way out of a catch is found, you see the last seconds again and then that way.\n\
        You keep your gems and coins after a catch. The enemies wait for your first move, and again after a pause.",
        "每一关都先由求解器通关才会发给你：不用宝物，速度和你一样，而且始终与敌人相隔近一格。\n\
        被抓后如果找得到脱身的办法，会回放最后几秒，再演示给你看。\n\
        被抓后，已拿到的宝石和金币都保留。开局或暂停之后，敌人都会等你先走。";
    MORE: "Relaxed: nothing moves until you do, and a step that would be caught is marked in red.\n\
        Daily: everyone gets the same run each day.\n\
        Review: watch your run, see the way out of each catch, and try again from any moment.",
        "悠闲：你不动，谁都不动；会被抓住的那一步用红色标出。\n\
        每日一局：每天所有人玩的都是同一次远征。\n\
        复盘：回看整次远征，查看每次被抓时的脱身办法，还能从任意时刻重来。";
}

impl Named for Pace {
    fn name(self) -> Phrase {
        match self {
            Pace::Live => LIVE,
            Pace::Relaxed => RELAXED,
        }
    }
}

/// An enemy's name, the line that teaches it, and the headline of its catch.
fn of_species(species: Species) -> [Phrase; 3] {
    match species {
        Species::Imp => [IMP, IMP_LESSON, IMP_CAUGHT],
        Species::Bat => [BAT, BAT_LESSON, BAT_CAUGHT],
        Species::Snake => [SNAKE, SNAKE_LESSON, SNAKE_CAUGHT],
        Species::Ghost => [GHOST, GHOST_LESSON, GHOST_CAUGHT],
    }
}

impl Named for Species {
    fn name(self) -> Phrase {
        of_species(self)[0]
    }
}

pub fn lesson(species: Species) -> Phrase {
    of_species(species)[1]
}

pub fn caught_by(species: Species) -> Phrase {
    of_species(species)[2]
}

fn of_relic(relic: Relic) -> [Phrase; 2] {
    match relic {
        Relic::Shield => [SHIELD, SHIELD_IS],
        Relic::Heart => [HEART, HEART_IS],
        Relic::Magnet => [MAGNET, MAGNET_IS],
        Relic::Oil => [OIL, OIL_IS],
        Relic::SpareLamp => [SPARE_LAMP, SPARE_LAMP_IS],
        Relic::Spark => [SPARK, SPARK_IS],
        Relic::Boots => [BOOTS, BOOTS_IS],
        Relic::Frost => [FROST, FROST_IS],
        Relic::Cloak => [CLOAK, CLOAK_IS],
        Relic::Hourglass => [HOURGLASS, HOURGLASS_IS],
    }
}

impl Named for Relic {
    fn name(self) -> Phrase {
        of_relic(self)[0]
    }
}

/// It takes the relic's strength.
pub fn description(relic: Relic) -> Phrase {
    of_relic(relic)[1]
}

//! Who walks each maze, and what they are after.

use std::ops::RangeInclusive;

use crate::engine::scene::Sprite;
use crate::engine::scene::sprites::*;
use crate::games::maze::Silhouette::{self, *};
use crate::games::rulemaze::Rule::{self, Bridges, Ice, Keys, NoLeft};
use crate::text::{Named, Phrase, keywords};
use Theme::{Adventure, Animals, Dinosaurs, Sea, Space, Vehicles};

keywords! {
    /// What a book's stories are about.
    Theme { Any = "any", Animals = "animals", Space = "space", Dinosaurs = "dinosaurs", Sea = "sea", Vehicles = "vehicles", Adventure = "adventure" }
}

impl Named for Theme {
    fn name(self) -> Phrase {
        use super::text::{ADVENTURE, ANIMALS, ANY_THEME, DINOSAURS, SEA, SPACE, VEHICLES};
        [
            ANY_THEME, ANIMALS, SPACE, DINOSAURS, SEA, VEHICLES, ADVENTURE,
        ][self as usize]
    }
}

/// The kind of maze that a story belongs on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Anywhere,
    Inside(Silhouette),
    With(Rule),
}

/// A figure for each end of a maze, and a line about them.
#[derive(Debug, PartialEq)]
pub struct Story {
    pub figures: [Sprite; 2],
    pub line: Option<Phrase>,
    pub theme: Theme,
    pub ages: RangeInclusive<u8>,
    pub setting: Setting,
}

macro_rules! stories {
    ($($theme:ident $ages:expr, $setting:expr, $walker:ident $goal:ident $english:literal $chinese:literal;)+) => {
        pub static ALL: &[Story] = &[$(Story {
            figures: [$walker, $goal],
            line: Some(Phrase::new(concat!($english, "\0", $chinese))),
            theme: $theme,
            ages: $ages,
            setting: $setting,
        }),+];
    };
}

use Setting::{Anywhere, Inside, With};

stories! {
    Animals 3..=6, Anywhere, MOUSE CHEESE "Help the mouse find the cheese" "帮小老鼠找到奶酪";
    Animals 3..=6, Anywhere, DOG BONE "Where is the puppy's bone?" "小狗的骨头在哪里？";
    Animals 3..=6, Anywhere, BEE SUNFLOWER "Buzz to the flower" "嗡嗡嗡，去采花蜜";
    Animals 3..=8, Anywhere, MONKEY BANANA "The monkey wants a banana" "小猴子想吃香蕉";
    Animals 3..=8, Anywhere, PANDA BAMBOO "Take the panda to the bamboo" "带熊猫去找竹子";
    Animals 6..=12, Anywhere, CAMEL PALM "Lead the camel to the oasis" "牵着骆驼找到绿洲";
    Animals 7..=12, Anywhere, OWL PINE "Fly the owl home before dawn" "天亮前让猫头鹰飞回家";
    Animals 9..=12, Anywhere, WOLF MOUNTAIN "Track the wolf to its mountain" "追踪野狼，直到雪山";
    Animals 3..=8, Inside(Cat), CAT MILK "The cat wants its milk" "小猫想喝牛奶";
    Animals 3..=6, Inside(Apple), CATERPILLAR HERB "Munch through the apple" "毛毛虫啃穿大苹果";
    Animals 3..=7, Inside(Pig), PIG CORN "The pig is hungry for corn" "小猪想吃玉米";
    Animals 3..=7, Inside(House), DOG BONE "The puppy hid a bone behind the house" "小狗把骨头藏在了屋后";
    Animals 3..=7, Inside(Heart), DUCKLING DUCK "Take the duckling to its mum" "带小鸭子去找妈妈";
    Animals 4..=8, Inside(Rabbit), RABBIT CARROT "Hop to the carrot" "蹦蹦跳跳去找胡萝卜";
    Animals 5..=10, Inside(Tree), SQUIRREL CHESTNUT "Help the squirrel through the tree" "帮松鼠穿过大树";
    Animals 6..=12, Inside(Elephant), ELEPHANT PALM "Lead the elephant to the shade" "带大象去树荫下乘凉";
    Animals 6..=12, Inside(Penguin), PENGUIN FISH "Find the penguin's next catch" "帮企鹅找到下一条鱼";
    Animals 6..=10, With(Bridges), DUCK DUCKLING "Paddle down the river to the duckling" "顺着小河去找小鸭子";
    Animals 8..=12, With(Keys), RACCOON CUPCAKE "The raccoon is raiding the pantry" "浣熊要溜进储藏室";
    Animals 10..=12, With(Ice), PENGUIN FISH "Cross the frozen lake" "穿过结冰的湖面";

    Space 3..=8, Anywhere, ROCKET MOON "Fly the rocket to the moon" "驾着火箭飞向月亮";
    Space 3..=8, Anywhere, ALIEN SAUCER "Help the alien find its saucer" "帮外星人找到飞碟";
    Space 3..=12, Anywhere, ASTRONAUT ROCKET "Get the astronaut back to the rocket" "带宇航员回到火箭";
    Space 3..=12, Anywhere, SAUCER EARTH "Steer the saucer to Earth" "驾驶飞碟来到地球";
    Space 6..=12, Anywhere, ROBOT SATELLITE "Send the robot to mend the satellite" "派机器人去修卫星";
    Space 8..=12, Anywhere, TELESCOPE COMET "Track down the comet" "追踪那颗彗星";
    Space 3..=12, Inside(Star), ROCKET PLANET "Fly through the star to the ringed planet" "穿过星星，飞向带环的行星";
    Space 3..=9, Inside(Cloud), ROCKET EARTH "Bring the rocket down through the cloud" "驾着火箭穿过云层回家";
    Space 8..=12, With(Keys), ASTRONAUT ROCKET "Open the space station's airlocks" "打开空间站的气闸门";
    Space 10..=12, With(Ice), ROBOT PLANET "Cross the frozen moon" "穿越冰封的卫星";

    Dinosaurs 3..=8, Anywhere, SAUROPOD HERB "The dinosaur wants some leaves" "恐龙想吃树叶";
    Dinosaurs 3..=12, Anywhere, TREX EGG "Help T. rex find her egg" "帮霸王龙找到她的蛋";
    Dinosaurs 3..=12, Anywhere, SAUROPOD PALM "Take the dinosaur to the forest" "带恐龙走进森林";
    Dinosaurs 3..=12, Anywhere, TREX MEAT "T. rex is hungry!" "霸王龙饿啦！";
    Dinosaurs 6..=12, Anywhere, PICKAXE BONE "Dig down to the fossil" "挖出恐龙化石";
    Dinosaurs 7..=12, Anywhere, VOLCANO SAUROPOD "Race from the volcano to the herd" "逃离火山，追上恐龙群";
    Dinosaurs 3..=7, Inside(Heart), EGG SAUROPOD "Roll the egg back to its mum" "把恐龙蛋滚回妈妈身边";
    Dinosaurs 5..=12, Inside(Tree), SAUROPOD HERB "Reach the leaves beyond the tree" "穿过大树去吃嫩叶";
    Dinosaurs 8..=12, With(Keys), MAGNIFIER TREX "Unlock the museum's dinosaur hall" "打开博物馆的恐龙厅";
    Dinosaurs 10..=12, With(Ice), MAMMOTH PINE "Guide the mammoth over the glacier" "带猛犸象翻过冰川";

    Sea 3..=8, Anywhere, SAILBOAT ISLAND "Sail to the island" "扬帆驶向小岛";
    Sea 3..=7, Anywhere, CRAB SHELL "Help the crab find a shell" "帮螃蟹找到贝壳";
    Sea 3..=10, Anywhere, TURTLE WAVE "Take the turtle down to the sea" "带小海龟回到大海";
    Sea 3..=12, Anywhere, OCTOPUS CHEST "The octopus has spotted treasure" "章鱼发现了宝藏";
    Sea 7..=12, Anywhere, SHIP ANCHOR "Bring the ship safely into harbour" "把轮船平安开进港口";
    Sea 4..=12, Inside(Fish), DIVER SHELL "Dive through the fish to the shell" "潜过大鱼，去找贝壳";
    Sea 6..=12, Inside(Dolphin), DOLPHIN FISH "Chase the fish with the dolphin" "和海豚一起追鱼";
    Sea 3..=7, Inside(Star), CRAB SHELL "Scuttle across the starfish" "横着爬过大海星";
    Sea 6..=12, With(Bridges), SAILBOAT ISLAND "Sail the canals out to the island" "穿过运河，驶向小岛";
    Sea 8..=12, With(Keys), DIVER CHEST "Search the wreck for its treasure" "潜入沉船寻宝";

    Vehicles 3..=7, Anywhere, FIRE_ENGINE FLAME "Hurry, and put out the fire!" "快去救火！";
    Vehicles 3..=7, Anywhere, TRACTOR CORN "Drive the tractor to the corn" "开着拖拉机去收玉米";
    Vehicles 3..=10, Anywhere, TRAIN MOUNTAIN "Take the train to the mountains" "坐着火车去雪山";
    Vehicles 6..=12, Anywhere, HELICOPTER ISLAND "Fly to the rescue" "驾直升机去救援";
    Vehicles 3..=7, Inside(Cloud), PLANE ISLAND "Fly through the cloud" "开着飞机穿过云朵";
    Vehicles 5..=12, Inside(Car), CAR FINISH_FLAG "Race to the finish" "冲向终点";
    Vehicles 7..=12, Inside(Plane), PLANE ISLAND "Plan a flight to the island" "规划飞往海岛的航线";
    Vehicles 6..=12, With(Bridges), TRAIN OFFICE "Drive the train into the city" "把火车开进城";
    Vehicles 10..=12, With(NoLeft), CAR HOUSE "Drive home with a broken steering wheel" "方向盘坏了，想办法开回家";
    Vehicles 10..=12, With(NoLeft), FIRE_ENGINE FLAME "Get the fire engine across town" "把消防车开到城那头";

    Adventure 3..=8, Anywhere, DRAGON GEM "The dragon has lost a jewel" "小龙丢了一颗宝石";
    Adventure 3..=12, Anywhere, MAP CHEST "Follow the map to the treasure" "按藏宝图找到宝藏";
    Adventure 6..=12, Anywhere, WIZARD BOOK "Find the wizard's spell book" "找到巫师的魔法书";
    Adventure 8..=12, Anywhere, DETECTIVE GEM "Track down the stolen diamond" "追回失窃的钻石";
    Adventure 9..=12, Anywhere, COMPASS TEMPLE "Discover the lost temple" "寻找失落的神庙";
    Adventure 3..=8, Inside(Ghost), GHOST PUMPKIN "The little ghost wants a pumpkin" "小幽灵想要南瓜";
    Adventure 5..=9, Inside(Unicorn), UNICORN RAINBOW "Ride the unicorn to the rainbow" "骑着独角兽去找彩虹";
    Adventure 5..=12, Inside(Castle), DRAGON CROWN "Sneak through the castle to the crown" "潜入城堡，拿到王冠";
    Adventure 5..=12, Inside(Crown), DETECTIVE GEM "Find the crown's missing jewel" "找回王冠上丢失的宝石";
    Adventure 6..=12, Inside(Trophy), BALL GOAL "Score the goal that wins the cup" "踢进制胜球，捧起奖杯";
    Adventure 6..=12, With(Bridges), WIZARD CASTLE "Cross the marshes to the castle" "穿过沼泽，前往城堡";
    Adventure 8..=12, With(Keys), DETECTIVE CHEST "Break into the vault" "打开金库";
    Adventure 10..=12, With(Ice), SLED TENT "Take the sledge to base camp" "乘雪橇抵达大本营";
}

const fn special(figures: [Sprite; 2], line: Option<Phrase>) -> Story {
    Story {
        figures,
        line,
        theme: Theme::Any,
        ages: 0..=0,
        setting: Anywhere,
    }
}

pub static HIDDEN_PICTURE: Story = special([PENCIL, PALETTE], Some(super::text::COLOUR_IT));
pub static INITIAL: Story = special([PENCIL, STAR], Some(super::text::YOUR_LETTER));
pub static PLAIN: Story = special([WALKER, FINISH_FLAG], None);

//! Who walks each maze, and what they are after.

use icondata_mdi as mdi;

use crate::engine::scene::Glyph;
use crate::text::{Phrase, phrases};

phrases! {
    MOUSE: "Help the mouse find the cheese", "帮小老鼠找到奶酪";
    RABBIT: "Hop to the carrot", "蹦蹦跳跳去找胡萝卜";
    ROCKET: "Fly the rocket to the moon", "驾着火箭飞向月亮";
    DOG: "Where did the dog leave its bone?", "小狗的骨头在哪里？";
    BUTTERFLY: "Take the butterfly to the flower", "带蝴蝶去找花朵";
    BOAT: "Sail to the island", "扬帆驶向小岛";
    CAT: "The cat wants its dinner", "小猫想吃鱼啦";
    UNICORN: "Ride the unicorn to the castle", "骑着独角兽去城堡";
    TRACTOR: "Drive the tractor to the barn", "把拖拉机开回谷仓";
    PIRATE: "Find the pirate's treasure", "找到海盗的宝藏";
    SNAIL: "The snail is hungry for a leaf", "蜗牛想吃树叶";
    FIRE_ENGINE: "Hurry, and put out the fire!", "快去救火！";
    DUCK: "Take the duck for a swim", "带小鸭子去游泳";
    SPIDER: "Help the spider back to its web", "帮蜘蛛回到网上";
    COLOUR: "Colour your way through. What do you see?", "给走过的路涂上颜色，看看是什么？";
}

/// A figure for each end of a maze, and a line about them.
#[derive(Clone, Copy)]
pub struct Story {
    pub figures: [Glyph; 2],
    pub line: Option<Phrase>,
}

const fn story(walker: icondata_core::Icon, goal: icondata_core::Icon, line: Phrase) -> Story {
    Story {
        figures: [Glyph(walker), Glyph(goal)],
        line: Some(line),
    }
}

pub const ALL: [Story; 14] = [
    story(mdi::MdiRodent, mdi::MdiCheese, MOUSE),
    story(mdi::MdiRabbit, mdi::MdiCarrot, RABBIT),
    story(mdi::MdiRocketLaunch, mdi::MdiMoonWaningCrescent, ROCKET),
    story(mdi::MdiDogSide, mdi::MdiBone, DOG),
    story(mdi::MdiButterfly, mdi::MdiFlower, BUTTERFLY),
    story(mdi::MdiSailBoat, mdi::MdiIsland, BOAT),
    story(mdi::MdiCat, mdi::MdiFish, CAT),
    story(mdi::MdiUnicorn, mdi::MdiCastle, UNICORN),
    story(mdi::MdiTractor, mdi::MdiBarn, TRACTOR),
    story(mdi::MdiPirate, mdi::MdiTreasureChest, PIRATE),
    story(mdi::MdiSnail, mdi::MdiLeaf, SNAIL),
    story(mdi::MdiFireTruck, mdi::MdiFire, FIRE_ENGINE),
    story(mdi::MdiDuck, mdi::MdiWaves, DUCK),
    story(mdi::MdiSpider, mdi::MdiSpiderWeb, SPIDER),
];

pub const HIDDEN_PICTURE: Story = story(mdi::MdiPencil, mdi::MdiPalette, COLOUR);
pub const PLAIN: Story = Story {
    figures: [Glyph(mdi::MdiWalk), Glyph(mdi::MdiFlagCheckered)],
    line: None,
};

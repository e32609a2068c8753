//! The journey's words.

use crate::text::phrases;

phrases! {
    NAME: "Maze journey", "迷宫之旅";
    PITCH: "Six worlds to cross", "闯过六个世界";
    MAP: "Journey map", "旅程地图";
    FREE_PLAY: "Free play", "自由玩";
    LEVEL: "Level", "关卡";
    LEVEL_NUMBER: "Level {0}", "第 {0} 关";
    NEXT_MAZE: "Next maze", "下一个迷宫";
    PICKED_UP: "picked up", "已捡到";
    FIRST_LESSON: "Pick up the strawberries, then find the cheese.", "先捡草莓，再去找奶酪。";
    ARROWS_LESSON: "The blue arrows show which direction takes each way.", "蓝色箭头标出了每条路该按哪个方向。";
    FOG_LESSON: "It's dark! You only see what's near you.", "天黑了，只能看清身边。";
    PICTURE_LESSON: "No tricks here. Your trail draws a picture!", "这关没有机关，走过的路会画出一幅图！";
    ONE_STAR: "You left {0} behind. Pick up all three for more stars.", "还有 {0} 个没捡。三个都捡到，星星更多。";
    TWO_STARS: "{0} moves. Do it in {1} for the third star.", "走了 {0} 步。{1} 步以内可得第三颗星。";
    ITS_APPLE: "It's an apple!", "是一个苹果！";
    ITS_DUCK: "It's a duck!", "是一只鸭子！";
    ITS_CROWN: "It's a crown!", "是一顶王冠！";
    ITS_TREE: "It's a pine tree!", "是一棵松树！";
    ITS_CAR: "It's a car!", "是一辆汽车！";
    ITS_STAR: "It's a star!", "是一颗星星！";
    ENDING: "Everyone is home!", "大家都到家啦！";
    ENDING_STORY: "You led them through all sixty mazes. Free play has as many more as you like.", "你带大家走过了全部六十个迷宫。“自由玩”里还有玩不完的迷宫。";
    RULE_STARS: "The journey has sixty levels in six worlds. You get a star for reaching the goal, one for picking up three things on the way, and one for doing both in close to the fewest moves.",
        "旅程有六个世界、六十关。到达终点得一颗星，捡齐路上的三样东西得第二颗，用接近最少的步数做到这两点得第三颗。";
    FAIRNESS: "Every level can be won with three stars. The third allows a tenth more than the fewest moves, and at least two more.",
        "每一关都能拿到三颗星。第三颗星允许比最少步数多一成，至少可多两步。";
    MORE: "Worlds: win seven levels of one to open the next.\n\
        Free play: any size, shape or rule, against the clock.",
        "世界：赢下一个世界的七关，就能开启下一个。\n\
        自由玩：任选大小、形状和规则，比谁更快。";
}

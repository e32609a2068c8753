//! The maze's words.

use super::{Algorithm, Level};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Maze", "迷宫";
    PITCH: "Square, round, or the shape of your name.", "方的、圆的，还能做成你的名字。";
    GOAL: "Find the green exit.", "找到绿色的出口。";
    TIP_BY_KEYS: "You are the red dot. Walk with the arrow keys or WASD, and hold Shift to run.", "红点就是你。用方向键或 WASD 行走，按住 Shift 可以快跑。";
    TIP_BY_TOUCH: "You are the red dot. Swipe to run, or use the buttons.", "红点就是你。滑动或按方向键行走。";
    TEXT_DROPS: "Text leaves out the fog.", "文本不含迷雾。";
    TOO_MANY_EXITS: "It has more than 1,000 exits.", "它的出口超过了 1000 个。";
    STEPS: "steps", "步数";
    SOLVE: "Solve", "自动寻路";
    ROUTE: "A* found the shortest route: {0} {0|step|steps}.", "A* 找到了最短路线，共 {0} 步。";
    SHAPE_ROUTE: "The shortest route has {0} {0|step|steps}.", "最短路线共 {0} 步。";
    NO_ROUTE: "No exit can be reached from here.", "从这里走不到任何出口。";
    NEXT_STRETCH: "Follow the dots.", "沿着圆点走。";
    ESCAPED: "You're out!", "走出来了！";
    PERFECT: "You took the shortest route.", "你走的正是最短路线。";
    RATED: "This maze rates {0}: feeling your way toward the exit takes about {1} {1|step|steps}.", "这个迷宫实测难度为“{0}”：只管朝出口摸索，大约要走 {1} 步。";
    NATURAL: "Natural", "原始";
    BACKTRACKER: "Backtracker", "递归回溯";
    PRIM: "Prim", "Prim 算法";
    KRUSKAL: "Kruskal", "Kruskal 算法";
    WILSON: "Wilson", "Wilson 算法";
    ELLER: "Eller", "Eller 算法";
    DIVISION: "Division", "递归分割";
    BACKTRACKER_IS: "It digs until it is stuck, then backs up. Corridors are long and winding.", "一路挖到底再回头，通道又长又弯，岔路少。";
    PRIM_IS: "It grows outward from one room, and leaves many short dead ends.", "从一点向四周随机生长，短小的死胡同特别多。";
    KRUSKAL_IS: "It joins scattered pieces at random, so forks are spread evenly.", "把零散的小块随机连通，岔路细碎而均匀。";
    WILSON_IS: "It walks at random and erases its loops, so every maze is equally likely.", "随机游走并擦去回路，每种迷宫出现的机会都相同。";
    ELLER_IS: "It finishes one row at a time, so the maze comes in layers.", "逐行生成，从不回头，迷宫带有层叠感。";
    DIVISION_IS: "It splits each hall with a wall and one door. Walls are long and straight.", "不断砌墙隔开，只留一扇门，多是又长又直的墙。";
    GENERATOR: "Generator", "生成算法";
    LOOPS: "Loops", "环路";
    FOG: "Fog", "迷雾";
    ROUNDED: "A maze's sides are odd, so this one is rounded up to {0}.", "迷宫的边长须为奇数，已向上调整为 {0}。";
    AT: "At {0}.", "位于{0}。";
    EXIT: "Exit: {0}.", "出口在{0}。";
    GO: "Go: {0}.", "依次向{0}走。";
    READ_AS_MOVING_AI: "Read as a Moving AI map.", "已识别为 Moving AI 地图。";
    READ_AS_LINES: "Read as a drawing with lines for walls, which the legend shows as #.", "已识别为线条画迷宫，图例中的 # 表示线条。";
    READ_AS_ROOMS: "Read as a list of each room's walls, which the legend shows as #.", "已识别为逐格列出墙壁的迷宫，图例中的 # 表示墙。";
    NOT_A_ROOM: "A row of pyamaze's table needs a room and four numbers, such as \"(1, 1)\",1,0,0,0.", "pyamaze 表格的每一行应是一个格子加四个数，如 \"(1, 1)\",1,0,0,0。";
    COLUMN_MISSING: "This pyamaze table has no {0} column.", "这份 pyamaze 表格缺少 {0} 列。";
    SMALL_MASK: "{0} needs at least 4 cells.", "{0}至少要有 4 格。";
    ROOMS_MISSING: "It lists {0} rooms, but a maze of its size has {1}.", "文件列出了 {0} 个格子，但这样大小的迷宫应有 {1} 个。";
    RULES: "Walk the red dot to the green exit. Your trail shows the way you came; branches you backed out of are fainter.\n\
        Solve hands the walk to the computer, which finds the shortest route with A*. Any direction key takes it back.\n\
        Under More you can print the maze, or open it in the algorithm lab and step through searches and generators.",
        "把红点走到绿色出口。走过的路会留下轨迹，退出来的岔路颜色较淡。\n\
        “自动寻路”让电脑用 A* 找出最短路线并走完，按任意方向键即可接手。\n\
        在“更多”里可以打印迷宫，或在算法实验室里逐步观察搜索和生成的过程。";
    CONTROLS: "Arrows or WASD: walk. Hold to keep going.\n\
        Shift with a direction, or a swipe: run to the next junction.\n\
        Click, tap or drag from the dot: walk along a corridor.\n\
        In other shapes: each way out of a cell has its own arrow, which is shown beside the dot.\n\
         H: show the next stretch.",
        "方向键或 WASD：行走，按住可连续走。\n\
        Shift 加方向键，或滑动：跑到下一个路口。\n\
        点击通道，或从红点拖动：沿通道行走。\n\
        其他形状：每条出路各对应一个方向，标在红点旁边。\n\
         H：提示下一段路。";
    FAIRNESS: "There is exactly one way between any two places, unless you ask for loops.\n\
        The level is measured, whatever the size. Someone who just heads for the exit wastes few steps in an Easy maze, and very many in a Hard one.",
        "除非开启环路，任意两点之间都恰好只有一条路。\n\
        难度是测出来的，与大小无关：迷宫会反复调整，直到只管朝出口走的人很少走冤枉路（简单）或走很多冤枉路（困难）。";
    A_ROUND_ONE: "A round maze", "圆形迷宫";
    PRINT_WORKSHEETS: "Print worksheets", "打印练习纸";
    WORKSHEETS: "Worksheets", "迷宫练习纸";
    SHAPE: "Shape", "形状";
    SQUARE: "Square", "方形";
    CIRCLE: "Circle", "圆形";
    HEX: "Hex", "六边形";
    TRIANGLE: "Triangle", "三角形";
    HEART: "Heart", "爱心";
    STAR: "Star", "星形";
    YOUR_OWN: "Your own", "自定义";
    OWN_SHAPE: "Your own shape", "自定义形状";
    BAD_MASK: "{0} is damaged, cut short, or over 101 cells a side.", "{0}已损坏、不完整，或每边超过了 101 格。";
    ACROSS: "{0} across", "横向 {0} 格";
    FOLLOW_ARROWS: "Find the green exit. The blue arrows show which direction takes each way.", "找到绿色的出口。蓝色箭头标出每条路该按哪个方向。";
    NO_TEXT: "Only a square maze can be written as text.", "只有方形迷宫能导出为文本。";
    START: "Start", "起点";
    FINISH: "Finish", "终点";
}

impl Named for super::Shape {
    fn name(self) -> Phrase {
        [SQUARE, CIRCLE, HEX, TRIANGLE, HEART, STAR, YOUR_OWN][self as usize]
    }
}

impl Named for Level {
    fn name(self) -> Phrase {
        match self {
            Level::Easy => words::EASY,
            Level::Medium => words::MEDIUM,
            Level::Hard => words::HARD,
            Level::Natural => NATURAL,
        }
    }
}

impl Named for Algorithm {
    fn name(self) -> Phrase {
        match self {
            Algorithm::Backtracker => BACKTRACKER,
            Algorithm::Prim => PRIM,
            Algorithm::Kruskal => KRUSKAL,
            Algorithm::Wilson => WILSON,
            Algorithm::Eller => ELLER,
            Algorithm::Division => DIVISION,
        }
    }
}

/// A sentence on the choice.
pub fn description(choice: Algorithm) -> Phrase {
    match choice {
        Algorithm::Backtracker => BACKTRACKER_IS,
        Algorithm::Prim => PRIM_IS,
        Algorithm::Kruskal => KRUSKAL_IS,
        Algorithm::Wilson => WILSON_IS,
        Algorithm::Eller => ELLER_IS,
        Algorithm::Division => DIVISION_IS,
    }
}

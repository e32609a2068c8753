//! The maze's words.

use super::{Algorithm, Level};
use crate::text::{Named, Phrase, phrases, words};

phrases! {
    NAME: "Maze", "迷宫";
    PITCH: "Any shape, any size", "各种形状，大小随意";
    GOAL: "Help the mouse find the cheese.", "帮小老鼠找到奶酪。";
    TIP_BY_KEYS: "Use the arrow keys to move.", "用方向键移动。";
    TIP_BY_TOUCH: "Swipe, or use the arrows.", "滑动，或按方向键。";
    TEXT_DROPS: "Text leaves out the fog.", "文本不含迷雾。";
    TOO_MANY_EXITS: "It has more than 1,000 exits.", "它的出口超过了 1000 个。";
    STEPS: "steps", "步数";
    SOLVE: "Solve", "自动寻路";
    ROUTE: "A* found the shortest route: {0} {0|step|steps}.", "A* 找到了最短路线，共 {0} 步。";
    SHAPE_ROUTE: "The shortest route has {0} {0|step|steps}.", "最短路线共 {0} 步。";
    NO_ROUTE: "There's no way out from here.", "从这里走不出去。";
    NEXT_STRETCH: "Follow the dots.", "沿着圆点走。";
    ESCAPED: "You escaped!", "成功逃出！";
    PERFECT: "That was the shortest route.", "走的正是最短路线。";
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
    ROUNDED: "Mazes need odd sides, so this one is {0}.", "迷宫的边长得是奇数，已调整为 {0}。";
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
    CONTROLS: "Arrows or WASD: walk. Hold to keep going.\n\
        Swipe, or Shift with a direction: run to the next junction.\n\
        Tap, click or drag: walk along a corridor.\n\
        Round and other shapes: the blue arrows show which direction takes each way.\n\
        H: hint.",
        "方向键或 WASD：行走，按住可连续走。\n\
        滑动，或 Shift 加方向键：跑到下一个路口。\n\
        点击或拖动：沿通道行走。\n\
        圆形等其他形状：蓝色箭头标出每条路对应的方向。\n\
        H：提示。";
    FAIRNESS: "There is exactly one way between any two places, unless you ask for loops.\n\
        The level is measured, whatever the size. Someone who just heads for the exit wastes few steps in an Easy maze, and very many in a Hard one.",
        "除非开启环路，任意两点之间都恰好只有一条路。\n\
        难度是测出来的，与大小无关：迷宫会反复调整，直到只管朝出口走的人很少走冤枉路（简单）或走很多冤枉路（困难）。";
    WORKSHEETS: "Make a maze book", "做一本迷宫书";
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
    FOLLOW_ARROWS: "Find the cheese. The blue arrows show your ways.", "去找奶酪吧，蓝色箭头标出了能走的方向。";
    NO_TEXT: "Only a square maze can be written as text.", "只有方形迷宫能导出为文本。";
    EXTRA_STEPS: "The shortest route is {0} {0|step|steps} shorter.", "最短路线还能再少 {0} 步。";
    RULE_GOAL: "Walk the mouse to the cheese.", "带小老鼠走到奶酪那里。";
    RULE_TRAIL: "Your trail shows where you've been. Dead ends that you've left turn pale.", "走过的路会留下轨迹，退出来的死胡同颜色较淡。";
    RULE_FOG: "With fog on, you only see what's near you and where you've been.", "开启迷雾后，只能看到身边和走过的地方。";
    MORE: "Hint: shows the next stretch of the way.\n\
        Solve, under More: the computer finds the shortest route and walks it. Any direction takes over again.\n\
        Review: after a game, see your wrong turns, try again from any step, or race your own run.\n\
        Maze books: choose an age, and print a book or download it as a PDF.\n\
        Hidden, among the shapes: the way out draws a picture as you walk it.\n\
        Algorithm lab: watch searches and maze generators work, one step at a time.",
        "提示：标出接下来的一段路。\n\
        自动寻路（在“更多”里）：电脑找出最短路线并走完，按任意方向即可接手。\n\
        复盘：结束后查看走错的路口，从任意一步重来，或和自己赛跑。\n\
        迷宫书：选好年龄，就能打印一本书或下载 PDF。\n\
        形状里的“藏图”：走出迷宫的路线会画出一幅图。\n\
        算法实验室：一步步观察搜索和生成迷宫的过程。";
    RATED: "This maze measures {0}: just heading for the exit takes about {1} {1|step|steps}.", "这个迷宫实测难度为“{0}”：只管朝出口摸索，大约要走 {1} 步。";
    PICTURE: "Picture", "图形";
    HIDDEN: "Hidden", "藏图";
    HIDDEN_PICTURE: "Hidden picture", "藏图迷宫";
    YOU_DREW: "You drew: {0}", "你画出了：{0}";
    SURPRISE: "Surprise", "随机";
    HIDDEN_IS: "The way through draws a picture.", "走出迷宫的路线会画出一幅图。";
    NO_SUCH_PICTURE: "{0} must be a letter, or a picture such as heart, star or cat.",
        "{0}必须是一个字母，或 heart、star、cat 这样的图形名。";
}

impl Named for super::Shape {
    fn name(self) -> Phrase {
        [
            SQUARE, CIRCLE, HEX, TRIANGLE, HEART, STAR, YOUR_OWN, PICTURE, HIDDEN,
        ][self as usize]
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

//! The words of the lab.

use super::choices::{Source, Topic};
use super::method::Heuristic;
use super::{Brush, Strategy};
use crate::grid::Pos;
use crate::text::{Named, Phrase, phrases};
use crate::tools::lab::Ties;

phrases! {
    TITLE: "Algorithm lab", "算法实验室";
    TOPIC: "Show", "内容";
    ONE_SEARCH: "Search", "搜索";
    COMPARISON: "Compare", "对比";
    CARVING: "Generators", "生成";
    SEARCH: "Algorithm", "算法";
    A_STAR: "A*", "A*";
    DIJKSTRA: "Dijkstra", "Dijkstra";
    BREADTH_FIRST: "Breadth-first", "广度优先";
    DEPTH_FIRST: "Depth-first", "深度优先";
    GREEDY: "Greedy", "贪心搜索";
    HEURISTIC: "Heuristic", "启发函数";
    MANHATTAN: "Manhattan", "曼哈顿距离";
    OCTILE: "Octile", "八方向距离";
    EUCLIDEAN: "Euclidean", "欧氏距离";
    NO_ESTIMATE: "None", "不使用";
    WEIGHT: "Weight", "权重";
    DIAGONAL: "Allow diagonals", "允许斜走";
    MAP: "Map", "地图";
    FIELD: "Open field", "空地";
    TRAP: "U-shaped trap", "U 形陷阱";
    SWAMP: "Swamp", "沼泽";
    MAZE: "Generated maze", "生成的迷宫";
    OWN: "Your own", "自定义";
    FROM_FILE: "Open a file", "打开文件";
    ANOTHER_MAZE: "Another maze", "换一个迷宫";
    SEARCH_IT: "Search this maze", "搜索这个迷宫";
    BRUSH: "Brush", "画笔";
    WALL: "Wall", "墙";
    MUD: "Mud", "泥地";
    ERASE: "Erase", "擦除";
    START: "Start", "起点";
    GOAL: "Goal", "终点";
    FLOOR: "Floor", "空地";
    STEP: "Step", "步骤";
    STEP_OF: "Step {0} of {1}", "第 {0} 步，共 {1} 步";
    EARLIER: "Step back", "上一步";
    LATER: "Step forward", "下一步";
    YOUR_TURN: "Your turn", "你来选";
    OPEN_LIST: "Open list: {0} {0|cell|cells}", "开放列表：{0} 格";
    CELL: "cell", "格子";
    STEPS: "steps", "步数";
    CODE: "Pseudo-code", "伪代码";
    EXPLORED: "explored", "已探索";
    ON_LIST: "on the open list", "在开放列表中";
    THE_ROUTE: "route", "路线";
    COSTLY_MUD: "mud: 5, or its number", "泥地：代价 5，或按所标数字";
    LETTERS: "g is the cost so far, h the heuristic times its weight, and f their sum. A small arrow points to each cell's parent. Cells are x,y from 0,0 at the top left.",
        "g 是已走的代价，h 是启发值乘以权重，f 是两者之和。小箭头指向每格的父节点。坐标为 x,y，左上角是 0,0。";
    KEYS: "Keys: the arrows move the cursor, Space draws, 1 to 5 choose the brush and U undoes. Comma and full stop step, and P plays. Shift with a drag pans.", "键盘：方向键移动光标，空格落笔，1 到 5 换画笔，U 撤销。逗号和句号键单步，P 播放。按住 Shift 拖动可平移。";
    BAD_MAP: "{0} is missing or damaged, or does not fit the rest of the map.", "{0}缺失、损坏，或与地图的其余部分对不上。";
    SQUARES_ONLY: "The lab works on square grids, so this is a square maze from the same generator.", "实验室只支持方格，这里换成了同一算法生成的方形迷宫。";
    TOO_LARGE_TO_DRAW: "This map is too large to draw on. You can still step through it.", "这张地图太大，不能在上面画，但仍然可以逐步观察。";
    AS_CARVED: "For a game, some walls are then moved to set the difficulty.",
        "用于游戏时还会多一步：移动一些墙来调整难度。";
    CURSOR: "Cursor at {0}: {1}.", "光标在 {0}：{1}。";
    REACHED: "It is {0}, with g {1} and h {2}.", "{0}，g 为 {1}，h 为 {2}。";
    PARENT: "Its parent is {0}.", "父节点是 {0}。";

    LOWEST_F: "the cell with the lowest f", "f 最小的格子";
    LOWEST_G: "the cell with the lowest g", "g 最小的格子";
    LOWEST_H: "the cell with the lowest h", "h 最小的格子";
    FEWEST_STEPS: "the cell with the fewest steps", "步数最少的格子";
    NEWEST: "the cell that was added last", "最后加入的格子";
    ADD_IF_CHEAPER: "add each neighbour that is new or cheaper", "加入新的或代价更低的邻格";
    ADD_IF_NEW: "add each neighbour that is new", "加入新的邻格";
    ADD_UNEXPLORED: "add each unexplored neighbour", "加入未探索的邻格";
    SEARCH_CODE: "put the start on the open list\nwhile the list has cells\n  take {0}\n  if it is the goal, stop\n  {1}\nthere is no route",
        "把起点放入开放列表\n当列表不空时\n  取出 {0}\n  如果它是终点，结束\n  {1}\n没有路线";
    ALWAYS_TAKES: "{0} always takes {1}.", "{0} 每次都取出{1}。";
    BEGINS: "Step forward to begin, or draw on the map.", "单步前进开始搜索，也可以在地图上画一画。";
    A_STAR_TAKES: "A* takes {0}: {1} so far + {2} to go {4} {3}, the lowest f.",
        "A* 取出 {0}：已走 {1} + 还剩 {2} {4} {3}，f 最小。";
    DIJKSTRA_TAKES: "Dijkstra takes {0}: its cost so far, {1}, is the lowest.", "Dijkstra 取出 {0}：已走代价 {1} 最小。";
    BREADTH_TAKES: "Breadth-first takes {0}: it is {3} {3|step|steps} from the start, the fewest.", "广度优先取出 {0}：离起点 {3} 步，步数最少。";
    DEPTH_TAKES: "Depth-first takes {0}, which was added last.", "深度优先取出最后加入的 {0}。";
    GREEDY_TAKES: "Greedy takes {0}: its heuristic, {2}, is the lowest.", "贪心搜索取出 {0}：启发值 {2} 最小。";
    TIE_BY_OLDEST: "A tie goes to the oldest entry.", "并列时先取最早加入的。";
    TIE_BY_NEWEST: "A tie goes to the newest entry.", "并列时先取最晚加入的。";
    TIE_BY_H: "A tie goes to the lowest h, and then to the newest entry.", "并列时先取 h 最小的，再取最晚加入的。";
    ADDS: "{0} is explored, and adds {1} {1|neighbour|neighbours} to the open list.", "探索 {0}，把 {1} 个邻格加入开放列表。";
    ADDS_NONE: "{0} is explored, and has no new neighbour.", "探索 {0}，没有新的邻格。";
    FINDS_CHEAPER: "It gives a cheaper way to {0} {0|cell|cells} on the list.", "列表里有 {0} 格因此有了更省的走法。";
    MOVES_UP: "It moves {0} {0|cell|cells} to the top of the list.", "另有 {0} 格被移到列表最前。";
    ARRIVES: "That is the goal. Its parents lead back to the start, by a route that costs {0}.", "到达终点。沿父节点回溯到起点，就得到代价为 {0} 的路线。";
    RUNS_OUT: "The open list is empty, so there is no route.", "开放列表空了，没有路线。";
    WHICH_NEXT: "Which cell does {0} take next? Pick it on the map.", "{0} 下一步会取哪一格？请在地图上点出来。";
    NOT_THE_BEST: "Not {0}: {1} takes {2}.", "不是 {0}：{1} 取的是{2}。";
    NOT_ON_LIST: "{0} isn't on the open list yet.", "{0} 还不在开放列表里。";

    FINDS_NONE: "{0} explores {1} {1|cell|cells}, and finds that there is no route.", "{0} 共探索 {1} 格，确定没有路线。";
    FINDS_CHEAPEST: "{0} explores {1} {1|cell|cells}. Its route costs {2}, which is the cheapest.", "{0} 共探索 {1} 格，路线代价为 {2}，是最省的。";
    FINDS_DEARER: "{0} explores {1} {1|cell|cells}. Its route costs {2}, which is {3} more than the cheapest ({4}).", "{0} 共探索 {1} 格，路线代价为 {2}，比最省的（{4}）多 {3}。";
    WHY_BREADTH: "Breadth-first counts steps, so it can't tell that mud or a diagonal costs more.", "广度优先只数步数、不算代价，看不出泥地和斜走更费力。";
    WHY_DEPTH: "Depth-first keeps the first route it finds, however long.", "深度优先碰到哪条路就用哪条，不管多长。";
    WHY_GREEDY: "Greedy looks only at the heuristic, and ignores the cost so far.", "贪心搜索只看启发值，不管已经花了多少代价。";
    WHY_MANHATTAN: "With diagonals, Manhattan can overestimate, so A* may miss a cheaper route. Octile never does.", "允许斜走时，曼哈顿距离可能估得太高，A* 来不及试更省的路就结束了。八方向距离不会高估。";
    WHY_WEIGHT: "A weight above 1 can overestimate, so A* may miss a cheaper route.", "权重大于 1 时估计值可能太高，A* 来不及试更省的路就结束了。";
    SIDE_BY_SIDE: "Each searches the same map. Step back to watch them.", "它们搜索的是同一张地图。往回退就能看到过程。";
    CHEAPEST_COSTS: "The cheapest route costs {0}.", "最省的路线代价为 {0}。";
    NO_ROUTE: "This map has no route.", "这张地图没有路线。";
    EXPLORED_COUNT: "{0} explored", "探索 {0} 格";
    COST: "cost {0}", "代价 {0}";
    COST_OVER: "cost {0} (+{1})", "代价 {0}（+{1}）";
    STUCK: "no route", "没有路线";

    BACKTRACKER_CODE: "dig a first room and put it on the stack\nwhile the stack has rooms\n  dig on to a random undug neighbour\n  if there is none, back up",
        "挖出第一个房间，压入栈\n当栈不空时\n  随机挖向一个没挖过的邻居\n  没有的话，退回一步";
    PRIM_CODE: "dig a first room; its neighbours are the frontier\nwhile the frontier has rooms\n  join a random one to the maze, and add its neighbours",
        "挖出第一个房间，邻居成为边界\n当边界不空时\n  随机取一个并入迷宫，再加入它的邻居";
    KRUSKAL_CODE: "make each room a region of its own\nfor each wall, in random order\n  if it parts two regions, open it\n  otherwise keep it",
        "每个房间自成一个区域\n按随机顺序检查每面墙\n  两侧不连通，就打通\n  否则保留";
    WILSON_CODE: "dig one room\nfor each room that is not dug\n  walk at random\n  erase any loop of the walk\n  on meeting the maze, dig the walk",
        "挖出一个房间\n对每个没挖过的房间\n  随机游走\n  走出回路就擦掉\n  碰到迷宫，就挖通走过的路";
    ELLER_CODE: "for each row\n  join some neighbours of different regions, or all in the last row\n  carry each region down by at least one door",
        "逐行处理\n  随机连通不同区域的邻居，最后一行全部连通\n  每个区域至少向下开一扇门";
    DIVISION_CODE: "clear one hall\nwhile a hall is more than one room each way\n  split it by a wall with one door",
        "清出一个大厅\n当还有长和宽都不止一格的厅时\n  砌一道只留一扇门的墙把它隔开";
    FIRST_ROOM: "The maze begins with one room, at {0}.", "迷宫从 {0} 的一个房间开始。";
    CLEARS_HALL: "The maze begins as one hall with no inner walls.", "迷宫从一个没有内墙的大厅开始。";
    DIGS: "It picks a new neighbour at random, and digs to {0}.", "从没挖过的邻居里随机选中 {0}，挖过去。";
    BACKS_UP: "{0} is a dead end, so it backs up.", "{0} 没有可挖的邻居了，出栈退回。";
    GROWS: "{0} is drawn from the frontier at random, and joined to a room beside it.", "从边界里随机抽到 {0}，把它连到旁边的房间。";
    JOINS: "The cells beside {0} aren't connected yet, so the wall comes down.", "{0} 两侧还不连通，打通它。";
    KEEPS: "The cells beside {0} are already connected, so the wall stays.", "{0} 两侧已经连通，再打通就成了环，所以保留。";
    JOINS_IN_ROW: "The cells beside {0} are in different sets, so the wall comes down.", "{0} 两侧属于不同区域，把它们连通。";
    KEEPS_IN_ROW: "The wall at {0} stays, by chance or to avoid a loop.", "{0} 的墙保留：或是没抽中，或是两侧已经连通。";
    DESCENDS: "A door at {0} carries its region down to the next row.", "在 {0} 开门，把这个区域延伸到下一行。";
    WALKS: "The walk goes on at random, to {0}.", "随机走到 {0}。";
    ERASES: "The walk has come back to {0}, so that loop is erased.", "又走回了 {0}，擦掉这段回路。";
    DIGS_WALK: "The walk has met the maze at {0}, so all of it is dug.", "在 {0} 碰到了迷宫，把整条路挖通。";
    SPLITS: "A wall splits the hall, with its one door at {0}.", "砌一道墙隔开大厅，唯一的门在 {0}。";
    OPENS_ENDS: "Every room is joined. Two gaps in the border make the start and the exit.", "所有房间都连通了。在外墙上开两个口，作为起点和出口。";
    BIDIRECTIONAL: "Bidirectional", "双向搜索";
    JUMP_POINT: "Jump point", "跳点搜索";
    HOMEWORK: "Match a question", "对照题目";
    ORDER: "Add neighbours in the order", "邻格的加入顺序";
    BAD_ORDER: "{0} must have each of U, R, D and L once.", "{0}必须包含 U、R、D、L 各一次。";
    TIES: "Ties go to", "并列时先取";
    USUAL_TIES: "The usual choice", "常用做法";
    OLDEST_FIRST: "The oldest entry", "最早加入的";
    NEWEST_FIRST: "The newest entry", "最晚加入的";
    COSTS: "Costs", "代价";
    MUD_COSTS: "The Mud brush costs", "泥地画笔的代价";
    COMPARED: "Searches to compare", "要对比的算法";
    CHECK_ANSWER: "Check an answer", "检查答案";
    YOUR_ORDER: "The cells in the order you expanded them", "按你扩展的顺序写出各格";
    TAP_OR_TYPE: "Tap the cells in order, or type them like 1,4 2,4.", "按顺序点格子，或照 1,4 2,4 这样输入。";
    NOT_PAIRS: "Write each cell as x,y, such as 1,4 2,4.", "每一格请写成 x,y，例如 1,4 2,4。";
    OFF_MAP: "{0} is off the map. Cells are x,y from 0,0 at the top left.",
        "{0} 不在地图上。坐标是 x,y，左上角为 0,0。";
    WRONG_AT: "Cell {0}, counting the start, is wrong however ties are broken.", "从起点数起，第 {0} 格不对，无论怎么处理并列。";
    WRONG_BY_RULE_AT: "Cell {0}, counting the start, is wrong.", "从起点数起，第 {0} 格不对。";
    HAS_WORSE_SCORE: "{0} takes {1}: {2} has {3}, but {4} has {5}.",
        "{0} 取的是{1}：{2} 是 {3}，而 {4} 是 {5}。";
    ALREADY_EXPLORED: "{0} has been explored already.", "{0} 已经探索过了。";
    ALREADY_OVER: "The search is over before {0}.", "还没到 {0}，搜索就已经结束了。";
    RIGHT_SO_FAR: "Right so far, after {0} {0|cell|cells}. The search goes on.", "前 {0} 格都对，搜索还没结束。";
    ALL_RIGHT: "Correct! Ties were not checked. To check them, choose a rule under “Ties go to”.",
        "正确！并列时的先后没有检查。要检查，请在“并列时先取”里选一条规则。";
    ALL_RIGHT_BY_RULE: "Correct! Your rule for ties gives exactly that order.", "完全正确！按你选的并列规则，正是这个顺序。";
    ASK_G: "Yes, {0}. What's its g?", "对，是 {0}。它的 g 是多少？";
    ASK_G_AND_H: "Yes, {0}. What are its g and h?", "对，是 {0}。它的 g 和 h 是多少？";
    HAD_G: "{0} had g {1}.", "{0} 的 g 是 {1}。";
    HAD_G_AND_H: "{0} had g {1} and h {2}.", "{0} 的 g 是 {1}，h 是 {2}。";
    WRONG_G: "That's not its g. Add the cost of this step to its parent's g.",
        "g 不对。用父节点的 g 加上这一步的代价。";
    WRONG_H: "g is right, but h isn't. It's the heuristic from this cell to the goal.",
        "g 对了，h 不对。h 是从这一格到终点的启发值。";
    CHECK: "Check", "检查";
    TELL_ME: "Tell me", "告诉我";
    PRINT_EXERCISE: "Print as an exercise", "打印成练习题";
    EXERCISE: "Run {0} from S to G, and fill in its first {1} turns, or fewer if it ends. Cells are x,y. Entering a cell costs 1, or the number on it, and dotted mud costs 5. Add neighbours in the order {2}.",
        "从 S 到 G 运行 {0}，填写前 {1} 轮（提前结束则填到结束）。坐标为 x,y。进入一格的代价是 1，标有数字的按数字算，带点的泥地是 5。邻格按{2}的顺序加入。";
    EXERCISE_DIAGONALS: "Diagonals come after those, clockwise from the top right. They cost √2 times as much, and cut no corners.",
        "随后从右上起顺时针加入斜向邻格，代价乘 √2，不能切角。";
    EXERCISE_HEURISTIC: "The heuristic is {0}, times {1}.", "启发函数为{0}，权重 {1}。";
    KEY: "Answer key", "参考答案";
    TAKE_AWAY: "Take it away", "导出与演示";
    TRACE: "Whole trace", "完整过程";
    TRACE_IS_CUT: "The table shows the first {0} turns. Copy and CSV have them all.",
        "表格只显示前 {0} 轮，复制和 CSV 里是完整的。";
    COPY_TRACE: "Copy the trace", "复制过程";
    CSV: "CSV", "CSV";
    SVG: "SVG", "SVG";
    PNG: "PNG", "PNG";
    SHARE: "Share", "分享";
    PRESENT: "Present", "演示";
    STOP_PRESENTING: "Stop presenting", "退出演示";
    SHOW_ALL: "Show the whole list", "显示整个列表";
    TURN: "turn", "轮次";
    PARENT_COLUMN: "parent", "父节点";
    ADDED_COLUMN: "adds to the list", "加入列表";
    CELL_COSTS: "It costs {0}.", "代价为 {0}。";
    CELL_IS: "It is {0}.", "{0}。";
    OVERESTIMATES: "This heuristic can overestimate on this map. At {0} it says {1}, and the true cost is {2}.",
        "这个启发函数在这张地图上会高估：在 {0} 它给出 {1}，真实代价是 {2}。";
    NEEDS_EQUAL_COSTS: "Jump point search needs equal costs. On this map it may miss the cheapest route.",
        "跳点搜索要求各格代价相同。在这张地图上，它可能找不到最省的路线。";
    WHY_JUMP: "Jump point search skips over cells without looking at their costs.",
        "跳点搜索跳过格子时不看它们的代价。";
    STILL_SEARCHING: "Searching… This map is a large one.", "正在搜索……这张地图很大。";
    LOSES_TIE: "{0} ties with {1}, which comes first.", "{0} 和 {1} 并列，但 {1} 在先。";
    ADD_JUMP_POINTS: "scan each onward line, and add where it must turn", "沿各个前进方向扫描，加入必须转弯的点";
    ADDS_JUMP_POINTS: "The scans from {0} find {1} new jump {1|point|points}.",
        "从 {0} 扫描，找到 {1} 个新跳点。";
    BIDIRECTIONAL_CODE: "put the start on one list, and the goal on another\nwhile both have cells, from each in turn\n  take {0}\n  {1}\n  if the lowest g of both add up to the best meeting, stop\nthere is no route",
        "起点、终点各放入一个列表\n当两个列表都不空时，轮流\n  取出 {0}\n  {1}\n  两边最小的 g 之和不小于已知的最好相遇，就结束\n没有路线";
    JUMP_TAKES: "It takes the jump point {0}: {1} so far + {2} to go {4} {3}, the lowest f.",
        "取出跳点 {0}：已走 {1} + 还剩 {2} {4} {3}，f 最小。";
    START_TAKES: "The start's side takes {0}: its cost from the start, {1}, is the lowest.",
        "起点一侧取出 {0}：从起点来的代价 {1} 最小。";
    GOAL_TAKES: "The goal's side takes {0}: its cost to the goal, {1}, is the lowest.",
        "终点一侧取出 {0}：到终点的代价 {1} 最小。";
    MEETS: "The two sides have met by a route that costs {0}, and nothing left can beat it.",
        "两边会合了，路线代价为 {0}，剩下的都不会更省。";
    TIES_WITH: "It ties with {0} {0|other|others}.", "另有 {0} 格与它并列。";
    STACK_IS: "The gold line is the stack: the way back to the first room.", "金线就是栈，也就是退回第一个房间的路。";
    FRONTIER_IS: "The gold dots are the frontier: the rooms that could join next.",
        "金点是边界，下一个并入的房间从中抽取。";
    SETS_ARE: "Each patch of colour is a set of rooms that are already joined.", "每一片颜色是一组已经连通的房间。";
    WALK_IS: "The gold line is the random walk, with its loops erased.", "金线是随机游走的路线，回路已被擦掉。";
    SPLIT_IS: "The blue square is the door in the newest wall.", "蓝框是最新那道墙上的门。";
}

/// As a program would name it, and as the address does.
pub fn cell(cell: Pos) -> String {
    format!("{},{}", cell.x, cell.y)
}

impl Named for Topic {
    fn name(self) -> Phrase {
        [ONE_SEARCH, COMPARISON, CARVING][self as usize]
    }
}

impl Named for Strategy {
    fn name(self) -> Phrase {
        [
            A_STAR,
            DIJKSTRA,
            BREADTH_FIRST,
            DEPTH_FIRST,
            GREEDY,
            BIDIRECTIONAL,
            JUMP_POINT,
        ][self as usize]
    }
}

impl Named for Heuristic {
    fn name(self) -> Phrase {
        [MANHATTAN, OCTILE, EUCLIDEAN, NO_ESTIMATE][self as usize]
    }
}

impl Named for Source {
    fn name(self) -> Phrase {
        [FIELD, TRAP, SWAMP, MAZE, OWN][self as usize]
    }
}

impl Named for Brush {
    fn name(self) -> Phrase {
        [WALL, MUD, ERASE, START, GOAL][self as usize]
    }
}

impl Named for Ties {
    fn name(self) -> Phrase {
        [USUAL_TIES, OLDEST_FIRST, NEWEST_FIRST][self as usize]
    }
}

//! The campaign's eight chapters. `room.rs` has the symbols of the maps.
//!
//! A stage's id and map are a promise, since links and stars go by them. Its place in the campaign may change.

use super::released::RELEASED;
use super::{Chapter, Idea, Stage, places};
use crate::text::Phrase;

macro_rules! words {
    ($english:literal, $chinese:literal) => {
        Phrase::new(concat!($english, "\0", $chinese))
    };
}

pub const CHAPTERS: [Chapter; 8] = [
    Chapter {
        name: words!("The Courtyard", "庭院"),
        place: &places::COURTYARD,
        stages: &[
            Stage {
                id: 41,
                map: "..*#/@*<./##$#",
                name: words!("First steps", "初来乍到"),
                idea: Idea::Rule(words!(
                    "Get the gems, then the chest. The guard steps on red next.",
                    "先拿宝石，再开宝箱。红格子是守卫的下一步。"
                )),
            },
            Stage {
                id: 42,
                map: "$####/.####/*.<@*/##.##",
                name: words!("Patience", "耐心"),
                idea: Idea::Rule(words!(
                    "You can wait, too. Let the guard go by.",
                    "也可以等一步，让守卫先过去。"
                )),
            },
            Stage {
                id: 1,
                map: RELEASED[0],
                name: words!("Two gems", "两颗宝石"),
                idea: Idea::Rule(words!(
                    "Grab both gems for a second star.",
                    "拿到两颗宝石，就有第二颗星。"
                )),
            },
            Stage {
                id: 43,
                map: "###^##/...<../*@..#$/#*#.##/###.##",
                name: words!("Crossroads", "十字路口"),
                idea: Idea::Hint(words!(
                    "Two patrols cross here. Find the gap in both.",
                    "两条巡逻线在此交叉，找准两边的空当。"
                )),
            },
            Stage {
                id: 44,
                map: "...*@>/####../###.v./$##.*#/.....#",
                name: words!("In his footsteps", "亦步亦趋"),
                idea: Idea::Hint(words!(
                    "The safest place is right behind a guard.",
                    "紧跟在守卫身后最安全。"
                )),
            },
            Stage {
                id: 6,
                map: RELEASED[5],
                name: words!("Three lanes", "三条巷子"),
                idea: Idea::Hint(words!(
                    "Cross one lane at a time, and rest in between.",
                    "一次过一条巷子，中间歇一歇。"
                )),
            },
            Stage {
                id: 2,
                map: RELEASED[1],
                name: words!("About turn", "向后转"),
                idea: Idea::Rule(words!(
                    "To a guard, the chest is just another wall.",
                    "在守卫眼里，宝箱也是一堵墙。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Garden", "花园"),
        place: &places::GARDEN,
        stages: &[
            Stage {
                id: 45,
                map: "*..*/..#@/H###/$###",
                name: words!("Good dog", "好狗让路"),
                idea: Idea::Rule(words!(
                    "A hound wakes when you're near, and follows you. Lure it out.",
                    "你一靠近，猎犬就会醒来跟着你。把它引出来。"
                )),
            },
            Stage {
                id: 7,
                map: RELEASED[6],
                name: words!("Come and get me", "来追我呀"),
                idea: Idea::Hint(words!(
                    "Stand still, and let it pick the wrong side.",
                    "站着别动，让它选错方向。"
                )),
            },
            Stage {
                id: 46,
                map: "##H$##/....##/.##.../.*##../...@.*",
                name: words!("Sleeping dogs", "别吵醒它"),
                idea: Idea::Rule(words!(
                    "A hound wakes only within five steps.",
                    "走进五步以内，猎犬才会醒。"
                )),
            },
            Stage {
                id: 9,
                map: RELEASED[8],
                name: words!("Two ways round", "两条路"),
                idea: Idea::Rule(words!(
                    "Between equal ways a hound prefers up, right, down, left.",
                    "路一样近时，猎犬按上、右、下、左的顺序选。"
                )),
            },
            Stage {
                id: 47,
                map: "v##$##/.@#..#/...H../.*#..*/.#####",
                name: words!("Caught between", "前后夹击"),
                idea: Idea::Hint(words!(
                    "Keep up with the guard, with the hound at your heels.",
                    "前面跟住守卫，后面甩开猎犬。"
                )),
            },
            Stage {
                id: 11,
                map: RELEASED[10],
                name: words!("The long leash", "放长线"),
                idea: Idea::Hint(words!(
                    "Draw the hound well away before you go for the corner gem.",
                    "先把猎犬引远，再去拿角上的宝石。"
                )),
            },
            Stage {
                id: 48,
                map: "#*##$/H..#./#..../#..../#@..*",
                name: words!("Heel!", "过来！"),
                idea: Idea::Hint(words!(
                    "This hound must come closer before you can pass it.",
                    "得让这只猎犬再靠近些，才绕得过去。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Tomb", "古墓"),
        place: &places::TOMB,
        stages: &[
            Stage {
                id: 49,
                map: "#$/*R/.@/.*",
                name: words!("Olé!", "闪开！"),
                idea: Idea::Rule(words!(
                    "A ram charges when it sees you. Step aside.",
                    "公羊看见你就会冲过来，往旁边闪。"
                )),
            },
            Stage {
                id: 13,
                map: RELEASED[12],
                name: words!("Make way", "借过"),
                idea: Idea::Hint(words!(
                    "Show yourself, and the ram leaves its post.",
                    "露个面，公羊就会离开岗位。"
                )),
            },
            Stage {
                id: 14,
                map: RELEASED[13],
                name: words!("Parking", "请君入位"),
                idea: Idea::Hint(words!(
                    "A ram stays where it stops. Choose where that is.",
                    "公羊停在哪就待在哪，替它选个地方。"
                )),
            },
            Stage {
                id: 50,
                map: "#..$./#.##R/*.#.@/#.#../*...#",
                name: words!("Treasure shield", "宝箱挡箭"),
                idea: Idea::Rule(words!(
                    "A ram can't see through the chest.",
                    "公羊的视线穿不过宝箱。"
                )),
            },
            Stage {
                id: 15,
                map: RELEASED[14],
                name: words!("One at a time", "逐个击破"),
                idea: Idea::Hint(words!(
                    "Two rams, and each needs its own bait.",
                    "两只公羊，得分别引开。"
                )),
            },
            Stage {
                id: 17,
                map: RELEASED[16],
                name: words!("Quiet, please", "轻一点"),
                idea: Idea::Hint(words!(
                    "Move the ram while the hound still sleeps.",
                    "趁猎犬还睡着，先引开公羊。"
                )),
            },
            Stage {
                id: 51,
                map: "$##.*/....#/...../*..R</###@.",
                name: words!("Tag along", "搭个伴"),
                idea: Idea::Hint(words!(
                    "Bait the ram, then slip out behind the patroller.",
                    "先引开公羊，再跟在巡逻兵身后溜走。"
                )),
            },
            Stage {
                id: 52,
                map: ".#..*/...R./...*./R#@.#/.$###",
                name: words!("Crossfire", "交叉火力"),
                idea: Idea::Hint(words!(
                    "Let both rams see you at once.",
                    "让两只公羊同时看见你。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Arena", "角斗场"),
        place: &places::ARENA,
        stages: &[
            Stage {
                id: 53,
                map: "HH#./#.#@/$..*/##*.",
                name: words!("Bonk", "咚！"),
                idea: Idea::Rule(words!(
                    "Lure two guards on to one cell to knock them out.",
                    "把两个守卫引到同一格，它们就会撞晕。"
                )),
            },
            Stage {
                id: 54,
                map: ".H..#$/.##..</.*...#/*.@.##",
                name: words!("Mind the dog", "小心有狗"),
                idea: Idea::Hint(words!(
                    "Lead the hound across the patroller's path.",
                    "把猎犬引到巡逻兵的路线上。"
                )),
            },
            Stage {
                id: 55,
                map: "#**../#.@../##.R./$##../..<.#",
                name: words!("Bowling", "保龄球"),
                idea: Idea::Hint(words!(
                    "Aim the ram at the patroller.",
                    "让公羊朝巡逻兵撞过去。"
                )),
            },
            Stage {
                id: 56,
                map: "$...>./###..H/####R./###*../..@..#/..#.*#",
                name: words!("Friendly fire", "误伤"),
                idea: Idea::Hint(words!(
                    "Get the hound to stand where the ram will charge.",
                    "让猎犬正好站在公羊要冲的路上。"
                )),
            },
            Stage {
                id: 23,
                map: RELEASED[22],
                name: words!("Pincers", "两面包抄"),
                idea: Idea::Hint(words!(
                    "Two hounds from two sides can be made to meet.",
                    "两只猎犬从两边追来，正好让它们碰头。"
                )),
            },
            Stage {
                id: 57,
                map: "###.HR./###$##./####..v/....@#./.##*.##/H*...##",
                name: words!("Double bill", "连下两城"),
                idea: Idea::Hint(words!(
                    "One knock-out isn't enough here.",
                    "这里撞晕一对还不够。"
                )),
            },
            Stage {
                id: 58,
                map: "###$.H/#..#.#/.*...#/@#^###/...<*#/..>...",
                name: words!("Leave them to it", "坐山观虎斗"),
                idea: Idea::Hint(words!(
                    "Two patrollers are on a collision course. Stay alive.",
                    "两个巡逻兵迟早会撞上，撑到那时候。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Dungeon", "地牢"),
        place: &places::DUNGEON,
        stages: &[
            Stage {
                id: 59,
                map: "##^#/##k*/$D../#*@#",
                name: words!("Under lock and key", "一把钥匙"),
                idea: Idea::Rule(words!(
                    "Pick up the key, and the door opens.",
                    "捡起钥匙，门就开了。"
                )),
            },
            Stage {
                id: 60,
                map: "..*.@#/....D$/#*..R#/##k..#",
                name: words!("Behind closed doors", "闭门不见"),
                idea: Idea::Rule(words!(
                    "A ram can't see through a locked door.",
                    "门锁着，公羊就看不见你。"
                )),
            },
            Stage {
                id: 61,
                map: "###*.k/.D..>./$#@..#/####*#",
                name: words!("A longer beat", "路变长了"),
                idea: Idea::Hint(words!(
                    "Opening the door gives the guard further to walk.",
                    "门一开，守卫就得走得更远。"
                )),
            },
            Stage {
                id: 62,
                map: "#*k###/#..###/...#.H/.#@.D$/*....#",
                name: words!("Who let the dog out?", "谁放的狗？"),
                idea: Idea::Hint(words!(
                    "The key frees the hound too.",
                    "钥匙也会把猎犬放出来。"
                )),
            },
            Stage {
                id: 63,
                map: "##*###/*..##$/#@.k#./#..DR./#...##",
                name: words!("After you", "您先请"),
                idea: Idea::Hint(words!(
                    "Send the ram through the door ahead of you.",
                    "让公羊先冲过那道门。"
                )),
            },
            Stage {
                id: 64,
                map: "##H.##/###..*/##.#../..v#../$#@.../##D#k*",
                name: words!("Right on cue", "掐准时机"),
                idea: Idea::Hint(words!(
                    "Unlock the door when it will send the guard into the hound.",
                    "挑准时候开门，让守卫正好撞上猎犬。"
                )),
            },
            Stage {
                id: 65,
                map: "*..../.@..k/D.R#./.#.../H#*../.$##.",
                name: words!("A way out", "放虎出笼"),
                idea: Idea::Hint(words!(
                    "You don't need this door. The hound does.",
                    "这道门不是给你走的，是给猎犬走的。"
                )),
            },
            Stage {
                id: 66,
                map: ".@##.../.k##.#$/#.*#R##/.H..D<D/#....##/##*...#",
                name: words!("Two doors, one key", "一钥两门"),
                idea: Idea::Rule(words!(
                    "Both doors open at once, for everyone.",
                    "两道门同时打开，谁都能过。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Docks", "码头"),
        place: &places::DOCKS,
        stages: &[
            Stage {
                id: 67,
                map: "$*../>*o./@..#",
                name: words!("Heave ho", "推一把"),
                idea: Idea::Rule(words!(
                    "Walk into a crate to push it. Guards can't pass it.",
                    "朝木箱走就能推动它，守卫过不去。"
                )),
            },
            Stage {
                id: 68,
                map: "#..../@o.*R/#..../#...#/#*..$",
                name: words!("Moving cover", "移动掩体"),
                idea: Idea::Rule(words!(
                    "A ram can't see you behind a crate.",
                    "躲在木箱后面，公羊就看不见你。"
                )),
            },
            Stage {
                id: 69,
                map: "#....#/>..o@*/.#..../.$###*",
                name: words!("Road closed", "此路不通"),
                idea: Idea::Hint(words!(
                    "A crate turns a patroller back.",
                    "木箱能让巡逻兵掉头。"
                )),
            },
            Stage {
                id: 70,
                map: "..H##*/....o@/....##/....##/.*#..$",
                name: words!("Kennel", "狗窝"),
                idea: Idea::Hint(words!("Shut the hound in.", "把猎犬关起来。")),
            },
            Stage {
                id: 71,
                map: "###@.R/$#.o.#/.#...*/....../##*..#",
                name: words!("Battering ram", "攻城羊"),
                idea: Idea::Rule(words!(
                    "A charging ram shoves a crate one cell.",
                    "公羊冲过来，会把木箱顶开一格。"
                )),
            },
            Stage {
                id: 72,
                map: "....>./.*..#$/.o..##/#@R.##/###*##",
                name: words!("Special delivery", "专程送达"),
                idea: Idea::Hint(words!(
                    "Share the pushing with the ram, and fence off the patroller.",
                    "你推一段，公羊顶一段，把巡逻兵隔开。"
                )),
            },
            Stage {
                id: 73,
                map: "*..H##/...###/#.o..>/...##$/@..*##",
                name: words!("Change of schedule", "改班次"),
                idea: Idea::Hint(words!(
                    "Shorten the patrol, so that it meets the hound.",
                    "缩短巡逻路线，让巡逻兵撞上猎犬。"
                )),
            },
            Stage {
                id: 74,
                map: "#k####/#..#$#/.@D.R./#.o###/*...##/###*##",
                name: words!("Through the hatch", "穿门而过"),
                idea: Idea::Hint(words!(
                    "The crate has to go through the door as well.",
                    "木箱也得穿过那道门。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Museum", "博物馆"),
        place: &places::MUSEUM,
        stages: &[
            Stage {
                id: 75,
                map: "<@_##/##.G*/##*#$",
                name: words!("Hold the door", "劳驾开门"),
                idea: Idea::Rule(words!(
                    "The gate opens while anyone stands on the round plate.",
                    "只要有人站在圆踏板上，闸门就开着。"
                )),
            },
            Stage {
                id: 76,
                map: "$<#*/G.*./#@#o/###_",
                name: words!("Dead weight", "压舱石"),
                idea: Idea::Rule(words!(
                    "A crate holds a plate down for good.",
                    "把木箱推上踏板，闸门就一直开着。"
                )),
            },
            Stage {
                id: 77,
                map: "#**./#..@/#.._/#.##/$GH#",
                name: words!("Sit!", "坐下！"),
                idea: Idea::Hint(words!(
                    "Get the hound to step on the plate.",
                    "让猎犬踩上踏板。"
                )),
            },
            Stage {
                id: 78,
                map: "$##..#/G@...#/#..*.*/#..###/_.R###",
                name: words!("Heavy sleeper", "睡个好觉"),
                idea: Idea::Hint(words!("Park the ram on the plate.", "让公羊停在踏板上。")),
            },
            Stage {
                id: 79,
                map: "#R..##/$G...*/#._.../#..*.#/#@^..#",
                name: words!("Now you see me", "时隐时现"),
                idea: Idea::Rule(words!(
                    "A shut gate hides you from the ram.",
                    "闸门关着，公羊就看不见你。"
                )),
            },
            Stage {
                id: 80,
                map: "$#####/H#####/.G.@../##..../#.*_>*",
                name: words!("Feeding time", "开饭了"),
                idea: Idea::Hint(words!(
                    "The gate lets the hound out before it lets you in.",
                    "闸门先放出猎犬，才轮得到你进去。"
                )),
            },
            Stage {
                id: 81,
                map: "##R*##/#.@.../#.o._./.G#*.#/$#####",
                name: words!("Long shot", "隔山打牛"),
                idea: Idea::Hint(words!(
                    "Only the ram can get this crate on to the plate.",
                    "只有公羊能把这只木箱顶上踏板。"
                )),
            },
            Stage {
                id: 82,
                map: ".H.###/$#.###/##G#../@o_.../#.*.<*",
                name: words!("Second thoughts", "开了再关"),
                idea: Idea::Hint(words!(
                    "Sometimes the crate must come off the plate again.",
                    "有时候，还得把木箱从踏板上推开。"
                )),
            },
        ],
    },
    Chapter {
        name: words!("The Vault", "金库"),
        place: &places::VAULT,
        stages: &[
            Stage {
                id: 83,
                map: "$###k/.G*D./##_#@/##^#*",
                name: words!("Double lock", "双保险"),
                idea: Idea::Hint(words!(
                    "First the door, and then the gate.",
                    "先开门，再过闸。"
                )),
            },
            Stage {
                id: 84,
                map: "###$##/*.#G##/#@_..#/.>o..*/#.G.##/#...##",
                name: words!("Wedge", "卡住它"),
                idea: Idea::Rule(words!(
                    "A gate can't shut on a crate.",
                    "木箱卡在闸门里，闸门就关不上。"
                )),
            },
            Stage {
                id: 85,
                map: "#.#.*#/#_R..#/....../G..*.@/H####k/D$####",
                name: words!("Night shift", "夜班"),
                idea: Idea::Hint(words!(
                    "The ram works the gate, and then takes care of the hound.",
                    "先让公羊开闸，再让它解决猎犬。"
                )),
            },
            Stage {
                id: 86,
                map: "###*R@/$#..../.#...*/^..G.#/##.#.#/H.._.#",
                name: words!("Chain reaction", "连锁反应"),
                idea: Idea::Hint(words!(
                    "The hound opens the gate for the ram to charge through.",
                    "猎犬开闸，公羊才冲得过去。"
                )),
            },
            Stage {
                id: 87,
                map: "##..../...D_*/Ho*@##/....##/#k.G##/###$##",
                name: words!("Inside job", "里应外合"),
                idea: Idea::Hint(words!(
                    "The plate is behind the door. Bring a crate.",
                    "踏板在门后面，带上木箱。"
                )),
            },
            Stage {
                id: 88,
                map: "$###k##/.###G#*/.>_#..R/...#@.*/##.D..R",
                name: words!("Changing of the guard", "换岗"),
                idea: Idea::Hint(words!(
                    "Get rid of the rams, but keep the patroller.",
                    "除掉两只公羊，留下巡逻兵。"
                )),
            },
            Stage {
                id: 89,
                map: "##_...*/###.#../Hk#.#../..o..../##v@..*/$GD.R##",
                name: words!("The big one", "惊天一票"),
                idea: Idea::Hint(words!(
                    "One last room. You'll need every trick.",
                    "最后一间，十八般武艺都得用上。"
                )),
            },
        ],
    },
];

// Measures the release build in Chromium. `scripts/bench browser` runs it, and PARTS may name some, such as "moves slowed".

import { dealing } from "./dealing.js";
import { features } from "./features.js";
import { history } from "./history.js";
import { loading } from "./loading.js";
import { browser, site } from "./measure.js";
import { memory } from "./memory.js";
import { expert, moves, rounds, slowed } from "./playing.js";
import { tools } from "./tools.js";

const PARTS = { loading, moves, slowed, expert, rounds, memory, dealing, tools, features, history };

for (const part of process.env.PARTS?.split(" ") ?? Object.keys(PARTS)) await PARTS[part]();

await browser.close();
site.close();

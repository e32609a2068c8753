// The worker: answers each job, or with null if it cannot.
importScripts("worker.js");

/**
 * @type {{
 *   (options: { module_or_path: string }): Promise<unknown>,
 *   run(job: Uint8Array): Uint8Array | undefined,
 * }}
 */
// @ts-expect-error The script above, which wasm-bindgen writes, defines it.
const solver = wasm_bindgen;
const ready = solver({ module_or_path: "worker_bg.wasm" });
// A failure is reported with the first job, rather than while nothing has been asked.
ready.catch(() => {});

/** @param {string} script */
async function load(script) {
  const module = await import(new URL(script, location.href).href);
  await module.default();
  return module;
}

/** @param {Uint8Array} job */
async function readFile(job) {
  const reader = await load("reader.js");
  const reply = reader.run(job);
  // An empty reply says that the file is a replay.
  if (reply?.length !== 0) return reply;
  let replays;
  try {
    replays = await load("replays.js");
    return replays.run(job);
  } catch {
    return reader.refuse_replay(job, replays !== undefined);
  }
}

/** @param {Uint8Array} job */
async function answer(job) {
  await ready;
  const reply = solver.run(job);
  // An empty reply says that the job is a file.
  return reply?.length === 0 ? readFile(job) : reply;
}

onmessage = (job) => answer(job.data).then(postMessage, () => postMessage(null));

// The worker: answers each job in order, or with null if it cannot.
importScripts("worker.js");

/**
 * @type {{
 *   (options: { module_or_path: string }): Promise<unknown>,
 *   run(job: Uint8Array): Uint8Array | undefined,
 *   refuse_replay(job: Uint8Array, hasLoaded: boolean): Uint8Array | undefined,
 * }}
 */
// @ts-expect-error The script above, which wasm-bindgen writes, defines it.
const solver = wasm_bindgen;
const ready = solver({ module_or_path: "worker_bg.wasm" });
// A failure is reported with the first job, rather than while nothing has been asked.
ready.catch(() => {});

/** @param {Uint8Array} job */
async function readReplay(job) {
  let reader;
  try {
    const module = await import(new URL("replays.js", location.href).href);
    await module.default();
    reader = module;
    return reader.run(job);
  } catch {
    return solver.refuse_replay(job, reader !== undefined);
  }
}

/** @param {Uint8Array} job */
async function answer(job) {
  await ready;
  const reply = solver.run(job);
  // An empty reply says that the job is a replay.
  return reply?.length === 0 ? readReplay(job) : reply;
}

onmessage = (job) => answer(job.data).then(postMessage, () => postMessage(null));

// The worker: answers each job in order, or with null if it cannot.

importScripts("worker.js");

/** @type {{ (options: { module_or_path: string }): Promise<unknown>, run(job: Uint8Array): Uint8Array | undefined }} */
// @ts-expect-error The script above, which wasm-bindgen writes, defines it.
const solver = wasm_bindgen;
const ready = solver({ module_or_path: "worker_bg.wasm" });

// A failure is reported with the first job, rather than while nothing has been asked.
ready.catch(() => {});

onmessage = (job) => ready.then(() => postMessage(solver.run(job.data))).catch(() => postMessage(null));

// Runs the worker or the reader, whichever its address names after the `#`. Each message is a job, and gets one reply.

const program = location.hash === "#reader" ? "reader" : "worker";
importScripts(`${program}.js`);

/**
 * @type {{
 *   (options: { module_or_path: string }): Promise<unknown>,
 *   run(job: Uint8Array): Uint8Array | undefined,
 * }}
 */
// @ts-expect-error The script above, which wasm-bindgen writes, defines it.
const wasm = wasm_bindgen;
const hasLoaded = wasm({ module_or_path: `${program}_bg.wasm` }).then(() => true, () => false);

onmessage = async (job) => {
  if (!(await hasLoaded)) return postMessage("not loaded");
  try {
    postMessage(wasm.run(job.data));
  } catch {
    postMessage("crashed");
  }
};

// Runs the worker or the reader, whichever it is named for. Each message is a job, and gets one reply.

const program = self.name === "reader" ? "reader" : "worker";
importScripts(`${program}.js`);

/**
 * @type {{
 *   (options: { module_or_path: string }): Promise<unknown>,
 *   picture?(job: Uint8Array): Uint8Array<ArrayBuffer> | undefined,
 *   run(job: Uint8Array, width: number, height: number, rgba: Uint8Array): Uint8Array | undefined,
 * }}
 */
// @ts-expect-error The script above, which wasm-bindgen writes, defines it.
const wasm = wasm_bindgen;
const hasLoaded = wasm({ module_or_path: `${program}_bg.wasm` }).then(
  () => true,
  () => false,
);

const MOST_PIXELS = 25e6;

/** A camera's picture is scaled down to what an older iPhone's canvas holds. In a drawing every pixel counts. */
function sizeToRead(/** @type {ImageBitmap} */ { width, height }, /** @type {Uint8Array} */ file) {
  const isPhoto = file[0] === 0xff || file[0] === 0; // A JPEG, or an AVIF or HEIC.
  const scale = isPhoto ? Math.min(1, Math.sqrt(12.5e6 / (width * height))) : 1;
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

/** The reader says what is wrong with a picture that has no size, or too many pixels. */
async function decode(/** @type {Uint8Array<ArrayBuffer> | undefined} */ file) {
  const bitmap = file && (await createImageBitmap(new Blob([file])).catch(() => undefined));
  const { width, height } = bitmap ? sizeToRead(bitmap, file) : { width: 0, height: 0 };
  const context =
    bitmap && width * height <= MOST_PIXELS
      ? new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
      : null;
  if (bitmap) context?.drawImage(bitmap, 0, 0, width, height);
  return {
    width,
    height,
    rgba: new Uint8Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0)),
  };
}

onmessage = async (job) => {
  if (!(await hasLoaded)) return postMessage("not loaded");
  try {
    const { width, height, rgba } = await decode(wasm.picture?.(job.data));
    postMessage(wasm.run(job.data, width, height, rgba));
  } catch {
    postMessage("crashed");
  }
};

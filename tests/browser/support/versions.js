// Later versions of the built site, to deploy over it.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

/** The name of the folder that holds a site's programs. */
export const programsIn = (site) => readdirSync(site).find((name) => name.startsWith("app-"));

/** Makes in `folder` what Trunk would make of a changed app, which sets `window[name]`, and has the real build step finish it. */
export function nextVersion(folder, name = "isSecond", source = join(DIST, "..")) {
  const at = (...path) => join(folder, ...path);
  cpSync(DIST, folder, { recursive: true });
  rmSync(at("offline.js"));
  renameSync(at(programsIn(DIST)), at("page"));
  for (const file of ["background.js", "reader.js", "reader_bg.wasm", "worker.js", "worker_bg.wasm"]) {
    renameSync(at("page", file), at(file.replace("worker", "worker-0")));
  }
  appendFileSync(at("page", "app.js"), `\nwindow.${name} = true;`);
  renameSync(at("page", "styles.css"), at("later-0.css"));
  const page = readFileSync(at("index.html"), "utf8")
    .replace(/<link rel=preload[^>]*>/, "")
    .replace(/<link rel=modulepreload.*<body>/, "<body>")
    .replace(/app-\d+\/styles\.css/, "later-0.css");
  writeFileSync(at("index.html"), page);
  const env = { CARGO_TARGET_DIR: join(DIST, "../target"), ...process.env, TRUNK_STAGING_DIR: folder };
  execFileSync("bash", ["scripts/finish-site"], { cwd: source, env });
  return folder;
}

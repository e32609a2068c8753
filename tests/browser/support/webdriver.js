// Just enough plain WebDriver for the browsers that Playwright cannot drive as installed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ENGINES = {
  Firefox: (port) => [
    ["geckodriver", "--port", port, "--websocket-port", "0"],
    { "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  WebKit: (port) => [["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], {}],
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return String(port);
}

export async function drive(engine, use) {
  const port = await freePort();
  const [[program, ...words], capabilities] = ENGINES[engine](port);
  const driver = spawn(program, words, { detached: true, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(base + path, {
        method,
        headers: { "content-type": "application/json" },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await use({
      go: (url) => send("/url", { url }),
      reload: () => send("/refresh", {}),
      run: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
      press: (value) =>
        send("/actions", {
          actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
        }),
    });
    await send("", undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}

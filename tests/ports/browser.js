// Debian's Chromium with no window and no network, driven by the DevTools protocol through a pipe.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { temporaryFolder } from "./support.js";

export const chromiumOptions = () => [
  "--headless",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ...["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-accelerated-2d-canvas"],
  `--user-data-dir=${temporaryFolder()}`,
];

export class Browser {
  /** Since the page was opened. @type {string[]} */
  errors = [];
  /** @type {string[]} */
  requests = [];
  #heard = new EventEmitter();
  #count = 0;
  /** @type {string | undefined} */
  #sessionId;
  #process = spawn("chromium", [...chromiumOptions(), "--remote-debugging-pipe"], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  #closed = once(this.#process, "close");

  constructor() {
    let unfinished = "";
    /** @type {import("node:stream").Readable} */ (this.#process.stdio[4]).setEncoding("utf8").on("data", (text) => {
      const messages = (unfinished + text).split("\0");
      unfinished = messages.pop() ?? "";
      for (const message of messages.map((each) => JSON.parse(each))) this.#heard.emit(message.method ?? String(message.id), message);
    });
    this.#heard.on("Network.requestWillBeSent", ({ params }) => this.requests.push(params.request.url));
    this.#heard.on("Runtime.exceptionThrown", ({ params }) => this.errors.push(params.exceptionDetails.exception?.description));
    this.#heard.on("Log.entryAdded", ({ params: { entry } }) => entry.level === "error" && this.errors.push(entry.text));
  }

  /** @param {string} method @param {object} [params] */
  async send(method, params) {
    const id = ++this.#count;
    /** @type {import("node:stream").Writable} */ (this.#process.stdio[3]).write(`${JSON.stringify({ id, method, params, sessionId: this.#sessionId })}\0`);
    const [answer] = await Promise.race([once(this.#heard, String(id)), this.#closed.then(() => [{ error: "the browser ended" }])]);
    assert.ifError(answer.error);
    return answer.result;
  }

  /** Waits until the page says that it is ready, or fails. @param {string} url */
  async open(url, width = 1000, height = 560) {
    if (!this.#sessionId) {
      const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
      this.#sessionId = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
      for (const domain of ["Page", "Network", "Runtime", "Log"]) await this.send(`${domain}.enable`);
    }
    await this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
    this.errors = [];
    this.requests = [];
    await Promise.all([once(this.#heard, "Page.loadEventFired"), this.send("Page.navigate", { url })]);
    while (this.errors.length === 0 && !(await this.evaluate(`"ready" in document.body.dataset`)));
  }

  /** After the next frame has been drawn. @param {string} expression */
  async evaluate(expression) {
    const drawn = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
    await this.send("Runtime.evaluate", { expression: drawn, awaitPromise: true });
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, returnByValue: true });
    assert.ifError(exceptionDetails?.exception?.description);
    return result.value;
  }

  async close() {
    this.#process.kill();
    await this.#closed;
  }
}

// The manual's examples of guns, drawn by a real browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { chromiumOptions } from "../browser.js";
import { arcline, assertNear, blocksOf, root, temporaryFolder } from "../support.js";

const folder = temporaryFolder();
const [instanced, canvas] = blocksOf("emitters.md", "js");

// After a second, a fan of three that is aimed up the screen is 100 from its muzzle. The middle shot hits at 150.
const level = join(folder, "level.json");
const fan = { name: "aimed-fan", type: "emitter", from: [0, 0], aim: [9, 0], count: 3, fan: 180, speed: 100 };
writeFileSync(level, JSON.stringify({ format: "arcline", version: 1, plane: "xy", tracks: [fan] }));

/**
 * Serves a page that runs `driver` beside one example, and gives what that reports.
 * @param {string} example
 * @param {string} axes
 * @param {string} driver Defines `picture`, a 2D context, and `frame()`, which gives the shots that hit in half a second.
 * @returns {Promise<{hits: number[], spots: number[][][]}>} For each frame, the centres of what is drawn.
 */
async function runInBrowser(example, axes, driver) {
  const imports = { arcline: "/arcline/index.js", three: "/three/three.module.js" };
  /** @type {Record<string, string>} */
  const files = {
    "/": `<script type="importmap">${JSON.stringify({ imports })}</script>
          <script>import("/driver.js").catch((error) => fetch("/report", {method: "POST", body: error.stack}))</script>`,
    "/example.js": example,
    "/boss.clip.json": arcline("export", level, "--to", "clip", "--axes", axes, "-o", "-"),
    "/driver.js": `${driver}
      const report = { hits: [], spots: [] };
      for (let i = 0; i < 4; i++) {
        report.hits.push(frame());
        const { data } = picture.getImageData(0, 0, 500, 500);
        const groups = [];
        for (let pixel = 0; pixel < 500 * 500; pixel++) {
          if (data[4 * pixel + 3] < 128) continue;
          const [x, y] = [(pixel % 500) + 0.5, Math.floor(pixel / 500) + 0.5];
          const near = groups.find(([first]) => Math.hypot(first[0] - x, first[1] - y) < 20);
          if (near) near.push([x, y]);
          else groups.push([[x, y]]);
        }
        report.spots.push(groups.map((group) => [0, 1].map((axis) => group.reduce((sum, at) => sum + at[axis], 0) / group.length)));
      }
      await fetch("/report", { method: "POST", body: JSON.stringify(report) });`,
  };
  /** @type {Record<string, string>} */
  const folders = { arcline: "src/ports/js/src", three: "tests/node_modules/three/build" };
  const server = createServer(async (request, response) => {
    const url = request.url ?? "";
    const [, library, file] = url.match(/^\/(arcline|three)\/([\w.-]+\.js)$/) ?? [];
    if (url === "/report") server.emit("report", await text(request));
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(library ? readFileSync(join(root, folders[library], file)) : files[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = spawn("chromium", [...chromiumOptions(), `http://127.0.0.1:${port}/`], { stdio: "ignore" });
  const closed = once(browser, "close");
  try {
    const [report] = await Promise.race([once(server, "report"), closed.then(() => ["the browser ended early"])]);
    assert.match(report, /^\{/);
    return JSON.parse(report);
  } finally {
    browser.kill();
    server.close().closeAllConnections();
    await closed;
  }
}

/** @param {{hits: number[], spots: number[][][]}} report */
function checkFan({ hits, spots }) {
  assert.deepEqual(hits, [0, 0, 1, 0]);
  assert.deepEqual([spots[1].length, spots[3].length], [3, 2]);
  assertNear(spots[1].flat(), [250, 150, 150, 250, 350, 250], 1, "after a second");
  assertNear(spots[3].flat(), [50, 250, 450, 250], 1, "after two");
}

test("the InstancedMesh example draws a fan at the real player", async () => {
  const driver = `
    import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
    import { shots, update } from "/example.js";
    const renderer = new WebGLRenderer({ alpha: true });
    renderer.setSize(500, 500);
    const camera = new OrthographicCamera(-250, 250, 250, -250, -99, 99);
    shots.geometry.scale(20, 20, 20);
    const scene = new Scene().add(shots);
    const picture = new OffscreenCanvas(500, 500).getContext("2d");
    function frame() {
      const hits = update(0.5, new Vector3(), new Vector3(0, 150, 0));
      renderer.render(scene, camera);
      picture.clearRect(0, 0, 500, 500);
      picture.drawImage(renderer.domElement, 0, 0);
      return hits;
    }`;
  checkFan(await runInBrowser(instanced, "three", driver));
});

test("so does the canvas example", async () => {
  const driver = `
    import { draw } from "/example.js";
    const picture = new OffscreenCanvas(500, 500).getContext("2d");
    function frame() {
      picture.clearRect(0, 0, 500, 500);
      return draw(picture, 0.5, { x: 250, y: 250 }, { x: 250, y: 100 });
    }`;
  checkFan(await runInBrowser(canvas, "screen", driver));
});

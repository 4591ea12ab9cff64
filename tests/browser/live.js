// Runs in a copy of the web sample, while the editor has a point of its road under the mouse. Lets go of the mouse.
// scripts/release/browser sets that up.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { createServer } from "vite";

const clipFile = "src/mortar.clip.json";
const server = await createServer({ logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
await server.listen();
// Chromium has no sandbox for root.
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", chromiumSandbox: process.getuid() !== 0 });
try {
  const page = await browser.newPage({ viewport: { width: 860, height: 600 } });
  page.setDefaultTimeout(120_000);
  await page.goto(server.resolvedUrls.local[0]);
  // Loading the page again would lose these.
  const before = await page.evaluate(async () => {
    const [{ game }, { player }] = await Promise.all([import("/src/main.js"), import("/src/manual.js")]);
    Object.assign(globalThis, { game, player });
    player.seek(3);
    return { length: game.route.length, duration: player.track.copy().duration };
  });

  const changed = page.waitForFunction((length) => globalThis.game.route.length !== length && Date.now(), before.length);
  const released = Date.now();
  execFileSync("xdotool", ["mouseup", "1"]);
  const milliseconds = (await (await changed).jsonValue()) - released;
  await page.waitForFunction((duration) => globalThis.player.track.copy().duration !== duration, before.duration);
  assert.equal(await page.evaluate(() => globalThis.player.time), 3);
  await page.screenshot({ path: process.argv[2] });

  const length = await page.evaluate(() => globalThis.game.route.length);
  const warning = page.waitForEvent("console", (message) => message.text().startsWith("The old motion plays on"));
  writeFileSync(clipFile, readFileSync(clipFile).subarray(0, 200));
  console.log((await warning).text());
  assert.equal(await page.evaluate(() => globalThis.game.route.length), length);
  console.log(`Chromium ${browser.version()} had the new motion ${milliseconds} ms after the mouse was released.`);
} finally {
  await browser.close();
  await server.close();
}

// `--to html` in Chromium, which is driven through a pipe.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { arcline, assertNear, bossFile, sceneFile, temporaryFolder } from "../support.js";
import { Browser } from "../browser.js";

const folder = temporaryFolder();
const browser = new Browser();
after(() => browser.close());

/** Two pixels wide and one high: red, then half-transparent blue. */
writeFileSync(join(folder, "tiny.png"), Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAADklEQVR4nGP4z8AAQg0AD3oDfnfpf5cAAAAASUVORK5CYII=", "base64"));
writeFileSync(join(folder, "wall.obj"), "v -9 -9 0 0 1 0\nv 9 -9 0 0 1 0\nv 9 9 0 0 1 0\nv -9 9 0 0 1 0\nf 1 2 3 4\n");

/** @param {string | object} document A file, or a document's keys. @param {string} [hash] */
async function open(document, hash = "#t=0") {
  const file = typeof document === "string" ? document : join(folder, "level.json");
  if (typeof document !== "string") writeFileSync(file, JSON.stringify({ format: "arcline", version: 1, ...document }));
  const page = join(temporaryFolder(), "level.html");
  arcline("export", file, "--to", "html", "-o", page);
  await browser.open(pathToFileURL(page).href + hash);
  assert.deepEqual(browser.errors, []);
  assert.deepEqual(browser.requests.filter((url) => !url.startsWith("data:")), [pathToFileURL(page).href]);
}

/** The middle of the picture's pixels that pass a test of r, g and b, from its centre in heights, and their share. @param {string} passes */
const findColour = (passes) =>
  browser.evaluate(`{
    const { width, height, data } = picture.getContext("2d").getImageData(0, 0, picture.width, picture.height);
    let [x, y, count] = [0, 0, 0];
    for (let i = 0; i < width * height; i++) {
      const [r, g, b] = data.subarray(4 * i, 4 * i + 3);
      if (${passes}) [x, y, count] = [x + (i % width), y + Math.floor(i / width), count + 1];
    }
    [(x / count - width / 2) / height, (height / 2 - y / count) / height, count / width / height];
  }`);
const red = "r > 200 && g < 30 && b < 30";

/** @param {number} time */
const scrubTo = (time) => browser.evaluate(`scrubber.value = ${time}; scrubber.dispatchEvent(new Event("input"))`);

test("a 2D page has its backdrop, and the scrubber puts its sprite where the track is", async () => {
  await open({
    plane: "xy",
    tracks: [{ name: "ship", type: "path", curve: "linear", duration: 4, points: [[-40, -20, 0], [40, 20, 0]], facing: "fixed" }],
    scenery: [{ file: "wall.obj", position: [0, 35, 5] }, { file: "tiny.png", position: [0, -40, 0], scale: 10, opacity: 0.5 }],
    editor: { screen: [100, 100], standIns: { ship: { file: "tiny.png", scale: 4 } } },
  });
  const unit = 0.86 / 100; // The frame fills that much of the height.
  assertNear(await findColour("r > 120 && r < 160 && g < 30 && b < 40"), [-5 * unit, -40 * unit], 0.01, "the backdrop");
  assertNear(await findColour("g > 80 && r < 10"), [0, 35 * unit], 0.01, "the mesh");
  for (const time of [1, 3.5]) {
    await scrubTo(time);
    assertNear(await findColour(red), [(20 * time - 42) * unit, (10 * time - 20) * unit], 0.004, `the sprite at ${time}`);
  }
});

test("through a camera, either hand shows an object on the right side, until a mesh hides it", async () => {
  for (const [handedness, side] of /** @type {const} */ ([["left", 1], ["right", -1]])) {
    await open({
      handedness,
      tracks: [
        { name: "ball", type: "launch", from: [2, 0, -5], to: [2, 0, 5], gravity: 0, duration: 2, color: "#ff0000" },
        { name: "eye", type: "path", points: [[0, 0, -15]], duration: 2, facing: "fixed", lens: { fov: 90, aspect: 1 } },
      ],
      scenery: [{ file: "wall.obj" }],
    });
    await browser.evaluate(`paths.click(); names.click(); view.value = 1; view.dispatchEvent(new Event("change"))`);
    const ball = "r > 240 && g < 120";
    assertNear(await findColour(ball), [(side * 2) / 10 / 2, 0], 0.004, handedness);
    await scrubTo(1.9);
    assert.equal((await findColour(ball))[2], 0);
  }
});

test("a cone of vision ends at a wall, and a built-in stand-in has its true size", async () => {
  const unit = 0.86 / 40;
  /** @param {object[]} obstacles */
  const coneBefore = async (obstacles) => {
    await open({
      plane: "xy",
      obstacles,
      tracks: [{ name: "guard", type: "path", points: [[0, 0, 0]], facing: "fixed", color: "#00ff00" }],
      editor: { screen: [40, 40], standIns: { guard: { vision: { angle: 90, range: 16 } } } },
    });
    await browser.evaluate("names.click()");
    return (await findColour("g > r + 35 && g < 110"))[0] / unit;
  };
  // The middle of a quarter circle, and of the triangle that the wall leaves of it.
  assertNear([await coneBefore([])], [(16 * 4 * Math.SQRT2) / 3 / Math.PI], 0.3, "the whole cone");
  assertNear([await coneBefore([{ name: "wall", shape: "box", center: [10, 0, 0], size: [2, 40, 2] }])], [6], 0.3, "the cut cone");

  await open({
    plane: "xy",
    tracks: [{ name: "box", type: "path", points: [[0, 0, 0]], facing: "fixed", color: "#ff0000" }],
    editor: { screen: [400, 400], standIns: { box: { shape: "crate" } } },
  });
  await browser.evaluate("names.click(); paths.click()");
  assertNear(await findColour("r > 60 && g < 15"), [0, 5 * unit], 0.005, "a crate of 100 pixels, standing on its track");
});

test("names and data stay text", async () => {
  const name = `</script><b id="made">"{{clip}}" <!-- 名`;
  await open({
    tracks: [{ name, group: "<i>", type: "path", points: [[0, 0, 0], [1, 0, 0]], data: { note: name }, markers: [{ name, time: 0 }] }],
  });
  assert.deepEqual(await browser.evaluate(`[..."h2 span code".split(" ").map((tag) => tracks.querySelector(tag).textContent), document.querySelectorAll("b, i").length]`),
    ["<i>", name, `{"note": ${JSON.stringify(name)}}`, 0]);
});

test("every kind of track plays by itself, and the keys pause and step", async () => {
  for (const file of [sceneFile, bossFile]) {
    await open(file, "");
    const first = await browser.evaluate("Number(scrubber.value)");
    await browser.evaluate("0");
    assert.ok((await browser.evaluate("Number(scrubber.value)")) > first);
    await scrubTo(1);
    await browser.evaluate(`document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }))`);
    assertNear([await browser.evaluate("Number(scrubber.value)")], [1 + 1 / 60], 1e-6, "a frame on");
    assert.deepEqual(browser.errors, []);
  }
});

// The package as a game gets it: packed, installed outside the checkout, and used as the manual shows.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Object3D, OrthographicCamera, Vector2, Vector3 } from "three";
import {
  arcline,
  assertNear,
  blocksOf,
  casesFile,
  readJson,
  root,
  run,
  runTool,
  sceneFile,
  temporaryFolder,
} from "../support.js";

const source = join(root, "src/ports/js");
const game = temporaryFolder();
const { inputs } = readJson(casesFile);

writeFileSync(join(game, "package.json"), '{"type": "module"}');
const packed = run("npm", ["pack", "--silent", "--offline", source], { cwd: game }).stdout.trim();
run("npm", ["install", "--offline", "--no-audit", "--no-fund", packed], { cwd: game });
for (const name of ["level", "軌道"])
  arcline("export", sceneFile, "--to", "clip", "--axes", "three", "-o", join(game, `${name}.clip.json`));

/**
 * @param {string} name
 * @param {string} code
 */
function load(name, code) {
  writeFileSync(join(game, name), code);
  return import(pathToFileURL(join(game, name)).href);
}

test("the snippets move and turn a three.js object as the editor does", async (context) => {
  context.mock.method(
    globalThis,
    "fetch",
    async (/** @type {string} */ file) => new Response(readFileSync(join(game, file))),
  );
  for (const [track, code, markers] of [
    ["patrol", blocksOf("web.md", "js")[0], 2],
    [inputs.awkwardName, inputs.three, 1],
  ]) {
    const { update } = await load(`snippet${markers}.js`, code);
    const object = new Object3D();
    const log = context.mock.method(console, "log", () => {});
    for (let frame = 0; frame < 240; frame++) update(object, 1 / 60);
    assert.equal(log.mock.callCount(), markers);
    log.mock.restore();
    const [{ position, velocity }] = JSON.parse(arcline("sample", sceneFile, "--track", track, "--times", "4")).samples;
    assertNear(
      object.getWorldPosition(new Vector3()).toArray(),
      [-position[0], position[1], position[2]],
      0.001,
      track,
    );
    const [x, y, z] = track === "patrol" ? velocity : [3, 0, 4];
    assertNear(
      object.getWorldDirection(new Vector3()).toArray(),
      new Vector3(-x, y, z).normalize().toArray(),
      0.009,
      track,
    );
  }
});

test("the aiming snippet hits", async () => {
  const { fireAt, velocityToHit } = await load("aim.js", blocksOf("web.md", "js")[1]);
  const { Player, parseClip } = await load("all.js", 'export * from "arcline";');
  const shell = new Player(parseClip(readJson(join(game, "level.clip.json"))).track("shell"));
  const object = new Object3D();
  object.scale.setScalar(3);
  shell.apply(object);
  assert.equal(object.visible, false);
  fireAt(shell, new Vector3(1, 1, 1), new Vector3(-9, 0, 4));
  shell.advance(2);
  shell.apply(object);
  assertNear([...object.position.toArray(), object.scale.x], [-9, 0, 4, 3], 1e-9, "the shell");
  // On level ground the range is 2·vx·vy/g.
  const { x, y } = velocityToHit(new Vector3(), new Vector3(40, 0, 0));
  assertNear([(2 * x * y) / 9.81, Math.hypot(x, y)], [40, 25], 1e-9, "range and speed");
  assert.equal(velocityToHit(new Vector3(), new Vector3(400, 0, 0)), null);
});

test("the live snippet keeps both in a three.js camera's picture", async (context) => {
  const tracks = [{ name: "view", rotation: [0, 30, 0], aspect: 1 }, { name: "rival" }];
  context.mock.method(globalThis, "fetch", async () => Response.json({ tracks }));
  const { onReport, frame } = await load("live.js", blocksOf("web.md", "js")[2]);
  const camera = new OrthographicCamera();
  const rival = new Vector3(40, 0, 0);
  onReport(0, rival, 0);
  frame(camera, new Vector3(), 0, 1 / 60);
  camera.updateMatrixWorld();
  const reach = 20 * Math.cos(Math.PI / 6);
  assertNear(rival.project(camera).toArray(), [-reach / (reach + 4), 0], 1e-9, "the rival on the screen");
});

test("the sprite snippet mirrors what faces left", async () => {
  const { place } = await load("sprite.js", blocksOf("web.md", "js")[3]);
  const { Player, parseClip } = await load("all.js", 'export * from "arcline";');
  const { clip } = readJson(casesFile).sprites.find(
    (/** @type {{plane: string, axes: string}} */ { plane, axes }) => plane === "xy" && axes === "screen",
  );
  const player = new Player(parseClip(clip).track("walk"));
  const sprite = { position: new Vector2(), scale: new Vector2() };
  player.seek(8.5);
  place(sprite, player);
  assertNear([...sprite.position.toArray(), sprite.scale.x], [2, -4.5, -1], 0.001, "the sprite");
});

test("the missile snippet hits a player that the clip never saw", async () => {
  const code = blocksOf("web.md", "js").find((block) => block.includes("new Missile"));
  const { launch, fly } = await load("missile.js", code ?? "");
  const { parseClip } = await load("all.js", 'export * from "arcline";');
  const [boss, player, mesh] = [new Object3D(), new Object3D(), new Object3D()];
  player.position.set(25, 3, -8);
  const missile = launch(parseClip(readJson(casesFile).missileClips[1]), boss, player);
  while (fly(missile, mesh, player, 1 / 50) === "flying") player.position.z += 0.05;
  assert.equal(missile.state, "hit");
  assertNear([mesh.position.distanceTo(player.position)], [0.5], 0.05, "the gap");
});

test("the declarations fit three.js and Cocos Creator, and catch a mistake", () => {
  writeFileSync(join(game, "cocos.ts"), blocksOf("web.md", "ts")[0]);
  writeFileSync(
    join(game, "scene.ts"),
    `import { Player, parseClip, type Marker } from "arcline";
     import { Object3D, Vector3 } from "three";
     const player = new Player(parseClip("").track("a"));
     player.apply(new Object3D());
     player.track.position(0, new Vector3()).normalize();
     player.onMarker = (marker: Marker, copy: number) => marker.name + copy;
     // @ts-expect-error
     player.seek("start");`,
  );
  const modules = join(root, "tests/node_modules");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    experimentalDecorators: true,
    module: "esnext",
    moduleResolution: "bundler",
    target: "es2022",
    paths: { three: [join(modules, "@types/three/index.d.ts")] },
  };
  const files = ["cocos.ts", "scene.ts", join(modules, "@cocos/creator-types/engine/cc.d.ts")];
  writeFileSync(join(game, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  runTool("tsc", ["-p", game]);
});

test("the source's JSDoc holds, and the packed declarations are made from it", () => {
  const made = join(game, "made");
  runTool("tsc", ["-p", source, "--outDir", made]);
  const contents = (/** @type {string} */ folder) =>
    readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  assert.deepEqual(
    contents(join(game, "node_modules/arcline/types")),
    contents(made),
    "Make them again with: tests/node_modules/.bin/tsc -p src/ports/js",
  );
});

test("a frame makes no objects", () => {
  // The smallest object takes 16 bytes. The odd number that the engine boxes for an event stays far below that.
  // On a busy machine, compiling in the background might not be done when the count begins.
  const parameters = ["--no-concurrent-recompilation", join(root, "tests/ports/js/garbage.js")];
  const bytes = Number(run(process.execPath, parameters).stdout);
  assert.ok(bytes < 8, `${bytes} bytes a frame`);
});

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import { AnimationMixer, LinearInterpolant, OrthographicCamera, PerspectiveCamera, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import {
  arcline, assertNear, casesFile, channelsFile, readJson, root, sceneFile, sequenceFile, temporaryFolder,
} from "../support.js";
import { assertShows, sampleAll, timesUpTo } from "./editor.js";

// three.js's loader reports progress as a browser would.
Object.assign(globalThis, { ProgressEvent: class extends Event {} });

const folder = temporaryFolder();

/**
 * @param {string} document
 * @param {string} name
 * @param {string[]} options
 */
function exported(document, name, ...options) {
  arcline("export", document, "--to", "gltf", ...options, "-o", join(folder, name));
  return new Uint8Array(readFileSync(join(folder, name)));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function validateAndLoad(bytes) {
  const { messages } = (await validateBytes(bytes)).issues;
  assert.deepEqual(
    messages.filter(({ severity }) => severity <= 1),
    [],
    "errors and warnings",
  );
  return new GLTFLoader().parseAsync(bytes.buffer, "");
}

/**
 * @param {string} document
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {{signs: Vector3, until: number, from?: number, front?: number}} expected
 */
async function checkPlays(document, bytes, { signs, until, from = 0, front = 1 }) {
  const gltf = await validateAndLoad(bytes);
  const mixer = new AnimationMixer(gltf.scene);
  mixer.clipAction(gltf.animations[0]).play();
  const objects = sampleAll(
    document,
    timesUpTo(until).filter((time) => time >= from),
  );
  assert.equal(gltf.scene.children.length, objects.length);
  objects.forEach(({ track, copy, samples }, index) => {
    const node = gltf.scene.children[index];
    assert.deepEqual([node.userData.track, node.userData.copy], [track, copy]);
    const axis = (/** @type {Vector3} */ local) => local.applyQuaternion(node.quaternion).toArray();
    for (const sample of samples) {
      mixer.setTime(sample.time - from);
      const shown = {
        position: node.position.toArray(),
        front: axis(new Vector3(0, 0, front)),
        up: axis(new Vector3(0, 1, 0)),
      };
      assertShows(shown, sample, signs, `${track}#${copy}`);
    }
  });
  return { gltf, mixer };
}

test("the scene is valid and plays in AnimationMixer, as .gltf, as .glb and with cubic keys", async () => {
  for (const [name, ...options] of [["scene.gltf"], ["scene.glb"], ["cubic.glb", "--keys", "cubic"]]) {
    const bytes = exported(sceneFile, name, "--range", "12", ...options);
    const { gltf, mixer } = await checkPlays(sceneFile, bytes, { signs: new Vector3(-1, 1, 1), until: 12 });
    mixer.setTime(2.5);
    assertNear(gltf.scene.children[1].scale.toArray(), [1, 2, 3], 0.001, "the lift's scale");
    assert.deepEqual(gltf.scene.children[0].userData.markers[1].data, '{"door": 7}');
    assertNear(gltf.scene.getObjectByName("shell")?.userData.hidden, [0, 2, 4], 1e-5, "hidden");
  }
});

test("a right-handed document keeps its numbers, a range shifts time, and Godot's models face -Z", async () => {
  const document = join(folder, "right.json");
  writeFileSync(document, JSON.stringify({ ...readJson(sceneFile), handedness: "right" }));
  const bytes = exported(document, "right.glb", "--range", "2,5", "--axes", "godot");
  await checkPlays(document, bytes, { signs: new Vector3(1, 1, 1), from: 2, until: 5, front: -1 });
});

test("a sequence plays its blends, turns, cuts and loop, and its parts are left out", async () => {
  const bytes = exported(sequenceFile, "sequence.glb", "--range", "9");
  await checkPlays(sequenceFile, bytes, { signs: new Vector3(-1, 1, 1), until: 9 });
});

test("a jump is a ramp of 1 ms", async () => {
  const gltf = await validateAndLoad(exported(sceneFile, "belt.glb", "--track", "belt", "--range", "2"));
  assertNear([...gltf.animations[0].tracks[0].times], [0, 1, 1.001, 2], 1e-6, "times");
  assert.equal(gltf.animations[0].tracks[0].times.length, 4);
});

test("the references, a still scene and an empty one are valid", async () => {
  for (const name of ["curves", "timing", "instances", "launch-modes", "launch-linked", "workloads/cusp"])
    await validateAndLoad(exported(join(root, `tests/reference/${name}.json`), "reference.glb"));
  await validateAndLoad(exported(sceneFile, "post.gltf", "--track", "post"));
  writeFileSync(join(folder, "empty.json"), '{"format": "arcline", "version": 1, "tracks": []}');
  await validateAndLoad(exported(join(folder, "empty.json"), "empty.glb"));
});

test("a track with a size is a camera that looks along its facing", async () => {
  const gltf = await validateAndLoad(new TextEncoder().encode(readJson(casesFile).inputs.cameraGltf));
  const mixer = new AnimationMixer(gltf.scene);
  mixer.clipAction(gltf.animations[0]).play();
  mixer.setTime(1);
  const [camera] = gltf.cameras;
  assert.ok(camera instanceof OrthographicCamera);
  assertNear([...camera.position.toArray(), camera.top], [-2, 10, -5, 5], 0.001, "place and size");
  assertNear(camera.getWorldDirection(new Vector3()).toArray(), [-0.6634, -0.6428, 0.383], 0.001, "view");
});

test("channels scale and turn a node or are in its extras, and a lens is a camera that zooms", async () => {
  const gltf = await validateAndLoad(exported(channelsFile, "channels.glb"));
  const mixer = new AnimationMixer(gltf.scene);
  mixer.clipAction(gltf.animations[0]).play();
  const [coin, rail] = gltf.scene.children;
  assert.ok(rail instanceof PerspectiveCamera && gltf.scene.children[2] instanceof OrthographicCamera);
  assertNear([rail.fov, rail.aspect], [70, 2], 0.001, "the lens");
  assert.equal(coin.userData.channels.length, 4);

  const { channels, samplers } = gltf.parser.json.animations[0];
  const zoom = channels.find((/** @type {object} */ channel) => JSON.stringify(channel).includes("perspective/yfov"));
  const [times, angles] = await Promise.all(
    ["input", "output"].map((key) => gltf.parser.getDependency("accessor", samplers[zoom.sampler][key])),
  );
  const [coins, rails] = sampleAll(channelsFile, timesUpTo(4));
  coins.samples.forEach((sample, i) => {
    mixer.setTime(sample.time);
    const axis = (/** @type {Vector3} */ local) => local.applyQuaternion(coin.quaternion).toArray();
    const shown = { position: coin.position.toArray(), front: axis(new Vector3(0, 0, 1)), up: axis(new Vector3(0, 1, 0)) };
    assertShows(shown, sample, new Vector3(-1, 1, 1), "the coin");
    assertNear(coin.scale.toArray(), sample.scale, 0.001, "its scale");
    for (const keys of coin.userData.channels) {
      const value = new LinearInterpolant(keys.times, keys.values, keys.width).evaluate(sample.time);
      assertNear([...value], [sample.channels[keys.name]].flat(), 0.001, keys.name);
    }
    const sight = coin.position.clone().sub(rail.position).normalize();
    assertNear(rail.getWorldDirection(new Vector3()).toArray(), sight.toArray(), 0.009, "the camera's view");
    const [radians] = new LinearInterpolant(times.array, angles.array, 1).evaluate(sample.time);
    assertNear([(radians * 180) / Math.PI], [Number(rails.samples[i].fov)], 0.01, "the zoom");
  });
});

// One engine, one place: every format puts the motion where the engine puts the level.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AnimationMixer, Box3, LoopOnce, Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Player, parseClip } from "../../../src/ports/js/src/index.js";
import { temporaryFolder } from "../support.js";
import { GodotProject } from "./godots.js";
import { Level, times, tracks } from "./level.js";

// three.js's loader reports progress as a browser would.
Object.assign(globalThis, { ProgressEvent: class extends Event {} });

/** @param {string} file */
const loadGltf = (file) => new GLTFLoader().parseAsync(new Uint8Array(readFileSync(file)).buffer, "");

/** @param {(track: string, time: number) => number[]} placeOf */
const placesBy = (placeOf) =>
  Object.fromEntries(tracks.map((track) => [track, times.map((time) => placeOf(track, time))]));

for (const handedness of /** @type {const} */ (["left", "right"])) {
  test(`three.js plays a ${handedness}-handed document on its level`, async () => {
    const level = new Level(temporaryFolder(), handedness);
    const tops = Object.fromEntries(
      (await loadGltf(`${level.folder}/level.gltf`)).scene.children.map((block) => {
        const { min, max } = new Box3().setFromObject(block);
        return [block.name, [(min.x + max.x) / 2, max.y, (min.z + max.z) / 2]];
      }),
    );

    const gltf = await loadGltf(level.export("motion.glb", "--to", "gltf"));
    const mixer = new AnimationMixer(gltf.scene);
    const action = Object.assign(mixer.clipAction(gltf.animations[0]), { loop: LoopOnce, clampWhenFinished: true });
    const fromGltf = placesBy((track, time) => {
      action.reset().play();
      mixer.setTime(time);
      return gltf.scene.getObjectByName(track)?.position.toArray() ?? [];
    });
    level.assertAgrees(tops, fromGltf, "glTF");

    const clip = parseClip(readFileSync(level.export("clip.json", "--to", "clip", "--axes", "three"), "utf8"));
    const fromClip = placesBy((track, time) => {
      const [player, object] = [new Player(clip.track(track)), new Object3D()];
      player.advance(time);
      player.apply(object);
      return object.position.toArray();
    });
    level.assertAgrees(tops, fromClip, "the clip");
  });

  for (const godot of [new GodotProject(3), new GodotProject(4)]) {
    test(`Godot ${godot.version} plays a ${handedness}-handed document on its level`, godot.needed, () => {
      const level = new Level(godot.folder, handedness);
      level.export("motion.glb", "--to", "gltf", "--axes", "godot");
      godot.exportScene(level.document);
      if (godot.version === 3) {
        // By default the importer drops keys that are within 5 cm.
        godot.write("motion.glb.import", '[remap]\nimporter="scene"\n[params]\nanimation/optimizer/enabled=false\n');
        godot.start("--editor", "--quit");
      }
      const { tops, gltf, scene } = godot.probe("level.gd", { tracks, times });
      level.assertAgrees(tops, gltf.places, "glTF");
      level.assertAgrees(tops, scene.places, "the scene");
      level.assertZooms(scene.sizes, "the scene");
      if (godot.version === 4) level.assertZooms(gltf.sizes, "glTF");
    });
  }
}

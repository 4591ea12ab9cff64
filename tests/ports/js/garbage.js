// Prints the bytes that a frame leaves on the heap, once the engine has compiled the player.
import { getHeapSpaceStatistics } from "node:v8";
import { Object3D, Vector3 } from "three";
import { Gun, Missile, Player, parseClip } from "../../../src/ports/js/src/index.js";
import { casesFile, readJson } from "../support.js";

const object = new Object3D();
const numbers = new Float32Array(4);
const { clip, inputs } = readJson(casesFile);
const players = [clip, inputs.channelsClip].flatMap((text) => parseClip(text).tracks.map((track) => new Player(track)));
for (const player of players) player.onMarker = () => {};
const missiles = players.map((_, i) => new Missile({ lead: i % 2 === 0, speed: 2.5, turnRate: 40.5 }));
const muzzle = new Vector3(-40.5, 9.5, 2.5);

const guns = ["spiral", "aimed-fan"].map((name) => new Gun(parseClip(inputs.bossClip).track(name)));
const floats = new Float32Array(300);
const places = { aim: object.position };

/** @param {number} frames */
function play(frames) {
  for (let frame = 0; frame < frames; frame++) {
    for (let i = 0; i < guns.length; i++) {
      if (frame % 600 === 0) guns[i].restart();
      guns[i].advance(1 / 60, places);
      if (guns[i].positions(floats) > 12) guns[i].remove(3);
      guns[i].track.positions(frame >> 6, floats);
    }
    for (let i = 0; i < players.length; i++) {
      if (frame % 600 === 0) players[i].seek(0);
      players[i].advance(1 / 60);
      players[i].apply(object, 1);
      const { channels } = players[i].track;
      for (let j = 0; j < channels.length; j++) players[i].read(channels[j].name, numbers);
      if (missiles[i].advance(1 / 60, object.position) !== "flying") missiles[i].fire(muzzle, object.position);
    }
  }
}

const used = () => getHeapSpaceStatistics().reduce((sum, space) => sum + space.space_used_size, 0);

for (let round = 0; round < 30; round++) play(1200);
// A collection in a round shows as a drop, and such a round is left out.
const growths = Array.from({ length: 9 }, () => {
  const before = used();
  play(600);
  return used() - before;
});
console.log(Math.min(...growths.filter((bytes) => bytes >= 0)) / (600 * players.length));

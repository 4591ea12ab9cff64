import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, listOf, readJson, root } from "../support.js";

const frozen = join(root, "tests/fixtures/v1");

test("frozen clips give their answers", () => {
  const files = readdirSync(frozen).filter((file) => file.endsWith(".clip.json"));
  assert.ok(files.length >= 5);
  for (const file of files) {
    const clip = parseClip(readFileSync(join(frozen, file), "utf8"));
    for (const want of readJson(join(frozen, file.replace(/json$/, "answers.json")))) {
      if (want.marker) continue;
      const { position, rotation, visible } = clip.track(want.track).pose(want.time, undefined, want.copy);
      const what = `${want.track} of ${file} at ${want.time}`;
      assertNear([...listOf(position), ...listOf(rotation), rotation.w], [...want.position, ...want.rotation], 1e-8, what);
      assert.equal(visible, want.visible, what);
    }
  }
});

test("a byte order mark, UTF-16 and CRLF change nothing", () => {
  const text = readFileSync(join(frozen, "paths.clip.json"), "utf8");
  const windows = "\uFEFF" + text.replaceAll("\n", "\r\n");
  const wide = () => Buffer.from(windows, "utf16le");
  for (const input of [windows, Buffer.from(windows), wide(), wide().swap16(), new Uint8Array(wide()).buffer])
    assert.deepEqual(parseClip(input).track("巡逻").pose(1.3), parseClip(text).track("巡逻").pose(1.3));
  assert.throws(() => parseClip(wide().toString()), /give parseClip its bytes/);
  assert.throws(() => parseClip(Buffer.from([0x22, 0xe9, 0x22])), /not UTF-8/);
});

test("a comment, a trailing comma or a quoted number gets its place and what to change", () => {
  assert.throws(() => parseClip('{"a/#,]": 1,\n"b": 2 // two\n}'), /line 2 .*remove the comment/);
  assert.throws(() => parseClip('{\n"a": 1,\n}'), /line 2 .*remove the comma/);
  assert.throws(() => parseClip('{"a": [1,\r\n<<<<<<< HEAD\r\n]}'), /line 2 is a merge conflict marker/);
  const text = readFileSync(join(frozen, "paths.clip.json"), "utf8").replace('"start": 0.1', '"start": "0.1"');
  assert.throws(() => parseClip(text), /tracks\[0\].start: expected a number, without quotes/);
});

test("tiny durations, endless loops and huge steps never hang a player", () => {
  const position = { times: [0], values: [1, 2, 3], in: [0, 0, 0], out: [0, 0, 0] };
  const copies = { count: 1000, interval: 0, offsets: new Array(3000).fill(0) };
  for (const duration of [1e-300, 1e-12, 1e-6, 1]) {
    const track = { name: "t", start: 0, duration, loop: "pingpong", markers: [{ name: "m", time: 0 }], position, copies };
    for (const step of [1e9, 1e300]) {
      const player = new Player(parseClip({ format: "arcline-clip", version: 1, tracks: [track] }).tracks[0]);
      let events = 0;
      player.onMarker = () => events++;
      player.advance(step);
      assert.equal(events, 101_000);
      assert.deepEqual(listOf(player.pose().position), [1, 2, 3]);
    }
  }
});

test("nor do very many markers", () => {
  const position = { times: [0], values: [1, 2, 3], in: [0, 0, 0], out: [0, 0, 0] };
  const markers = Array.from({ length: 100_000 }, (_, i) => ({ name: "m", time: i + 1 }));
  const track = { name: "t", start: 0, duration: 100_001, loop: "pingpong", markers, position };
  const player = new Player(parseClip({ format: "arcline-clip", version: 1, tracks: [track] }).tracks[0]);
  let events = 0;
  player.onMarker = () => events++;
  player.advance(200_002);
  assert.equal(events, 200_000);
});

// Plays the sample game, in which a shot must be fired about 5.4, 8.4 and 11.4 seconds in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run, temporaryFolder } from "./support.js";

// In turns of half a second.
const plans = [
  { shots: [11, 17, 23], ending: /Won/ },
  { shots: [8, 14, 20], ending: /Lost/ },
];

/**
 * @param {string} program
 * @param {string} cwd It holds the clip.
 */
export function playInCpp(program, cwd) {
  for (const { shots, ending } of plans) {
    const input = Array.from({ length: 60 }, (_, turn) => (shots.includes(turn) ? "f\n" : "\n")).join("");
    assert.match(execFileSync(program, { cwd, input, encoding: "utf8" }), ending);
  }
}

/** @param {string} player What to give `npm install`. */
export async function playInJavaScript(player) {
  const cwd = temporaryFolder();
  cpSync(join(root, "src/ports/js/sample/src"), cwd, { recursive: true });
  run("npm", ["init", "--yes"], { cwd });
  run("npm", ["pkg", "set", "type=module"], { cwd });
  run("npm", ["install", "--offline", "--install-links", "--no-audit", "--no-fund", player], { cwd });
  const { Game } = await import(pathToFileURL(join(cwd, "game.js")).href);
  const { parseClip } = await import(pathToFileURL(join(cwd, "node_modules/arcline/src/index.js")).href);
  for (const { shots, ending } of plans) {
    const game = new Game(parseClip(readFileSync(join(cwd, "mortar.clip.json"))));
    for (let turn = 0; turn < 60; turn++) {
      if (shots.includes(turn)) game.fire();
      game.advance(0.5);
    }
    assert.match(game.state, ending);
  }
}

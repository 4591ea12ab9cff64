// What the tests of other languages and engines share. CTest names the build folder in ARCLINE_BUILD.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.ARCLINE_BUILD ?? join(root, "build");
export const sceneFile = join(root, "tests/ports/scene.json");
export const channelsFile = join(root, "tests/ports/channels.json");
export const bossFile = join(root, "tests/ports/boss.json");
export const sequenceFile = join(root, "tests/ports/sequence.json");
export const casesFile = join(build, "tests/cases.json");

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** A new folder outside the checkout, removed when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "arcline-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Gives what a program printed, and fails the test if the program does.
 * @param {string} program
 * @param {string[]} parameters
 * @param {{cwd?: string, env?: Record<string, string>}} [options]
 */
export function run(program, parameters, { cwd, env } = {}) {
  const result = spawnSync(program, parameters, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 800_000,
  });
  assert.equal(
    result.status,
    0,
    `${program} ${parameters.join(" ")}\n${result.error ?? result.stdout + result.stderr}`,
  );
  return result;
}

/** @param {string[]} parameters */
export const arcline = (...parameters) => run(join(build, "bin/arcline"), parameters).stdout;

/**
 * @param {string} tool A program of tests/package.json.
 * @param {string[]} parameters
 * @param {string} [cwd]
 */
export const runTool = (tool, parameters, cwd = root) =>
  run(join(root, "tests/node_modules/.bin", tool), parameters, { cwd });

/**
 * The code blocks of one language on a page of the manual.
 * @param {string} page
 * @param {string} language
 */
export function blocksOf(page, language) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  const blocks = [...text.matchAll(new RegExp("^```" + language + "\n(.*?)^```$", "gms"))].map((match) => match[1]);
  assert.ok(blocks.length > 0);
  return blocks;
}

/**
 * @param {number[]} actual
 * @param {number[]} expected
 * @param {number} tolerance
 * @param {string} what
 */
export function assertNear(actual, expected, tolerance, what) {
  const distance = Math.hypot(...expected.map((number, i) => number - actual[i]));
  assert.ok(distance <= tolerance, `${what}: [${actual}] is ${distance} from [${expected}]`);
}

/** @param {{x: number, y: number, z: number}} vector */
export const listOf = ({ x, y, z }) => [x, y, z];

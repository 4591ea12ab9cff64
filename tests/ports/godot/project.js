// A Godot 4 project outside the checkout, with the add-on in it as a game would have it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GodotProject } from "../engines/godots.js";
import { arcline, root } from "../support.js";

export const source = join(root, "src/ports/godot");

export class AddonProject extends GodotProject {
  constructor() {
    super(4);
    cpSync(join(source, "addons"), join(this.folder, "addons"), { recursive: true });
  }

  /**
   * The text of a document's clip.
   * @param {object} document Its keys, without those that every document has.
   * @param {string[]} options
   */
  clipOf(document, ...options) {
    const file = this.write("document.json", JSON.stringify({ format: "arcline", version: 1, ...document }));
    return arcline("export", file, "--to", "clip", ...options, "-o", "-");
  }

  /**
   * Runs a script that extends checks.gd, and makes a test of each of its checks.
   * @param {import("node:test").TestContext} context
   * @param {string} script
   * @param {object} job
   */
  async check(context, script, job) {
    for (const file of ["checks.gd", script]) cpSync(join(root, "tests/ports/godot", file), join(this.folder, file));
    const groups = this.probe(script, job);
    for (const [, name] of readFileSync(join(this.folder, script), "utf8").matchAll(/^func check_(\w+)/gm)) {
      await context.test(name.replaceAll("_", " "), (each) => {
        assert.deepEqual(groups[name].failures, []);
        assert.ok(groups[name].count > 0);
        each.diagnostic(`${groups[name].count} comparisons`);
      });
    }
  }
}

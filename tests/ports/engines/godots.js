// Runs the scripts of godot3/ and godot4/ in the real engines. ARCLINE_GODOT4 names the program of Godot 4.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { arcline, root, run, temporaryFolder } from "../support.js";

const home = temporaryFolder();

export class GodotProject {
  /** @param {3 | 4} version */
  constructor(version) {
    this.version = version;
    this.program = version === 3 ? "godot3-server" : (process.env.ARCLINE_GODOT4 ?? "");
    /** @type {string} */
    this.folder = mkdtempSync(join(home, "project-"));
    cpSync(join(root, `tests/ports/engines/godot${version}`), this.folder, { recursive: true });
    this.write("project.godot", `config_version=${version + 1}\n[application]\nrun/main_scene="res://main.tscn"\n`);
  }

  /** The options of a test that needs this engine. */
  get needed() {
    return { skip: !this.program && "set ARCLINE_GODOT4 to a Godot 4 program" };
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /**
   * Writes level.tscn.
   * @param {string} document
   * @param {string[]} options
   */
  exportScene(document, ...options) {
    arcline("export", document, "--to", `godot${this.version}`, ...options, "-o", join(this.folder, "level.tscn"));
  }

  /** @param {string[]} parameters */
  start(...parameters) {
    const three = { LC_ALL: "en", LANG: "en", XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
    const headless = this.version === 4 && !process.env.ARCLINE_GODOT4_WINDOWED ? ["--headless"] : [];
    return run("timeout", ["300", this.program, ...headless, "--path", this.folder, ...parameters], {
      cwd: this.folder,
      env: this.version === 3 ? three : {},
    });
  }

  /**
   * What a script that extends probe.gd printed when it ran as the main scene.
   * @param {string} script
   * @param {object} job
   */
  run(script, job = {}) {
    this.write("job.json", JSON.stringify(job));
    const id = this.version === 4 ? '"1"' : "1";
    this.write(
      "main.tscn",
      `[gd_scene load_steps=2 format=${this.version - 1}]\n[ext_resource path="res://${script}" type="Script" id=${id}]\n` +
        `[node name="Main" type="Node"]\nscript = ExtResource(${id})\n`,
    );
    const { stdout, stderr } = this.start();
    // Godot's web build reports pages in use at the end of any project.
    assert.doesNotMatch(stdout + stderr, /ERROR(?!: Pages in use)/);
    return stdout;
  }

  /**
   * What such a script reported.
   * @param {string} script
   * @param {object} job
   */
  probe(script, job) {
    const seen = this.run(script, job).match(/^seen (.*)$/m);
    assert.ok(seen, `${script} reported nothing`);
    return JSON.parse(seen[1]);
  }
}

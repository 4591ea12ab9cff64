// Installs each player outside the checkout, from dist/ and from a clone by git URL, and plays its sample game.
// scripts/release/players makes the packages and runs this.
import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { AddonProject } from "../ports/godot/project.js";
import { playInCpp, playInJavaScript } from "../ports/mortar.js";
import { readJson, root, run, temporaryFolder } from "../ports/support.js";
import { buildForUnity } from "../ports/unity/dotnet.js";

const { version } = readJson(join(root, "src/ports/js/package.json"));
const inDist = (/** @type {string} */ ending) => join(root, `dist/arcline-${version}-${ending}`);

// A repository of its own, so that its branch is main whatever the checkout's is.
const repository = join(temporaryFolder(), "arcline.git");
run("git", ["init", "--bare", "-b", "main", repository]);
run("git", ["fetch", "--depth=1", "--update-shallow", pathToFileURL(root).href, "HEAD:main"], { cwd: repository });
const url = pathToFileURL(repository).href;
const clone = temporaryFolder();
run("git", ["clone", url, clone]);

/** @param {string} folder Of the package. */
function playInUnity(folder) {
  const built = temporaryFolder();
  mkdirSync(join(built, "none"));
  buildForUnity("Game", built, { Snippets: join(built, "none"), Package: folder })(folder, built);
}

/**
 * @param {import("node:test").TestContext} context
 * @param {(project: string) => void} install
 */
function playInGodot(context, install) {
  const godot = new AddonProject();
  rmSync(join(godot.folder, "addons"), { recursive: true });
  install(godot.folder);
  cpSync(join(clone, "src/ports/godot/sample"), join(godot.folder, "sample"), { recursive: true });
  const scene = readFileSync(join(clone, "src/ports/godot/project.godot"), "utf8").match(/main_scene="(.*)"/)?.[1];
  return godot.check(context, "sample.gd", { scene });
}

/** @param {string} setting Where the game finds the library. */
function buildAndPlay(setting) {
  const cwd = temporaryFolder();
  cpSync(join(clone, "src/ports/cpp/sample"), cwd, { recursive: true });
  const env = { CCACHE_BASEDIR: cwd, CMAKE_CXX_COMPILER_LAUNCHER: "ccache" };
  const extra = process.env.ARCLINE_CMAKE_ARGS?.split(" ") ?? [];
  run("cmake", ["-B", "build", "-G", "Ninja", "-DARCLINE_BATCH=ON", setting, ...extra], { cwd, env });
  run("cmake", ["--build", "build", "--parallel", process.env.ARCLINE_JOBS ?? `${availableParallelism()}`], { cwd, env });
  playInCpp(join(cwd, "build/mortar"), cwd);
}

test("JavaScript, from dist", () => playInJavaScript(inDist("js.tgz")));
test("JavaScript, from git", () => playInJavaScript(join(clone, "src/ports/js")));

test("Unity, from dist", () => {
  const cwd = temporaryFolder();
  run("tar", ["-xzf", inDist("unity.tgz")], { cwd });
  playInUnity(join(cwd, "package"));
});
test("Unity, from git", () => playInUnity(join(clone, "src/ports/unity")));

const { needed } = new AddonProject();
test("Godot, from dist", needed, (context) =>
  playInGodot(context, (cwd) => run("unzip", ["-q", inDist("godot.zip")], { cwd })),
);
test("Godot, from git", needed, (context) =>
  playInGodot(context, (project) =>
    cpSync(join(clone, "src/ports/godot/addons"), join(project, "addons"), { recursive: true }),
  ),
);

test("C++, from dist", () => buildAndPlay(`-DARCLINE_TARBALL=${inDist("cpp.tgz")}`));
test("C++, from git", () => buildAndPlay(`-DARCLINE_GIT_URL=${url}`));

// The manual's game, built outside the checkout in each of the three ways.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  arcline,
  assertNear,
  blocksOf,
  build,
  casesFile,
  readJson,
  root,
  run,
  sceneFile,
  temporaryFolder,
} from "../support.js";

const folder = temporaryFolder();
const [project] = blocksOf("cpp.md", "cmake");
const [playing, aiming, sprites] = blocksOf("cpp.md", "cpp");
const fetching = /include\(FetchContent\).*MakeAvailable\(arcline\)/s;
// With ccache the library is compiled once for both ways that build it, and not again while it is unchanged.
const env = { CCACHE_BASEDIR: folder, CMAKE_CXX_COMPILER_LAUNCHER: "ccache" };

const aimingMain = `int main() {
    const auto clip = arcline::loadClip("level.clip.json");
    arcline::Player shell(*clip->find("shell"));
    fireAt(shell, {1, 1, 1}, {-9, 0, 4});
    shell.advance(2);
    const glm::dvec3 v = velocityToHit({0, 0, 0}, {40, 0, 0});
    return std::abs(shell.pose().position.x + 9) + std::abs(2 * v.x * v.y / 9.81 - 40) < 1e-9 ? 0 : 1;
}`;

const spritesMain = `int main() {
    static bool facesLeft = false;
    drawWalker({.rotation = {0, 0, 0, 1}}, [](glm::dvec2, bool mirrored) { facesLeft = mirrored; });
    return facesLeft ? 0 : 1;
}`;

/** @param {string} name */
function copyLibrary(name) {
  for (const part of ["CMakeLists.txt", "cmake", "include", "src", "third_party"])
    cpSync(join(root, part), join(folder, name, part), { recursive: true });
  return join(folder, name);
}

/**
 * @param {string} name
 * @param {string} lists
 * @param {string[]} options
 * @param {Record<string, string>} [programs] More sources, each a program.
 */
function checkGame(name, lists, options, programs = {}) {
  const cwd = join(folder, name);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "main.cpp"), playing);
  for (const [program, code] of Object.entries(programs)) {
    writeFileSync(join(cwd, `${program}.cpp`), code);
    lists += `add_executable(${program} ${program}.cpp)\ntarget_link_libraries(${program} arcline::arcline)\n`;
  }
  writeFileSync(join(cwd, "CMakeLists.txt"), lists);
  const absent = ["glfw3", "OpenGL", "PkgConfig", "CLI11", "doctest"].map(
    (each) => `-DCMAKE_DISABLE_FIND_PACKAGE_${each}=ON`,
  );
  run("cmake", ["-B", "build", "-G", "Ninja", ...absent, ...options], { cwd, env });
  run("cmake", ["--build", "build", "--parallel", process.env.ARCLINE_JOBS ?? `${availableParallelism()}`], {
    cwd,
    env,
  });

  for (const file of ["level", "軌道"])
    arcline("export", sceneFile, "--to", "clip", "-o", join(cwd, `${file}.clip.json`));
  const lines = run("build/game", [], { cwd }).stdout.trim().split("\n");
  assert.deepEqual(
    lines.filter((line) => /^[a-z]/.test(line)),
    ["lap", "gate", "lap", "gate"],
  );
  const [{ position }] = JSON.parse(arcline("sample", sceneFile, "--track", "patrol", "--times", "10")).samples;
  assertNear(lines[lines.length - 1].split(" ").map(Number), position, 0.0011, "the last frame, to four decimals");
  return Object.keys(programs).map((program) => run(`build/${program}`, [], { cwd }).stdout);
}

test("find_package", () => {
  run("cmake", ["--install", build, "--component", "library", "--prefix", join(folder, "prefix")]);
  const [awkward] = checkGame(
    "installed",
    project.replace(fetching, "find_package(arcline REQUIRED)"),
    [`-DCMAKE_PREFIX_PATH=${join(folder, "prefix")}`, "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"],
    { awkward: readJson(casesFile).inputs.cpp, aim: aiming + aimingMain, sprite: sprites + spritesMain },
  );
  assert.match(awkward, /Größe "\\\n/);
});

test("add_subdirectory", () => {
  // Where FetchContent will put it too, so that the compiler's commands are the same.
  copyLibrary("added/build/_deps/arcline-src");
  checkGame("added", project.replace(fetching, "add_subdirectory(build/_deps/arcline-src _deps/arcline-build)"), []);
});

test("FetchContent from a git URL", () => {
  const cwd = copyLibrary("repository");
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const command of [
    ["init", "-b", "main"],
    ["add", "."],
    [...identity, "commit", "-m", "Arcline"],
  ])
    run("git", command, { cwd });
  checkGame("fetched", project, [`-DARCLINE_GIT_URL=${pathToFileURL(cwd)}`]);
});

// The page's controls. Whatever the designer wrote goes in as `textContent`, never as markup.
import { parseClip } from "../../src/ports/js/src/clip.js";
import { Actor, meshOf, subjectOf } from "./cast.js";
import { Eye } from "./eye.js";
import { ink } from "./pen.js";
import { Picture } from "./picture.js";

/** @type {Record<string, string | undefined>} */
const chinese = {
  Paths: "路径", Names: "名称", Tracks: "轨道", Loop: "循环", "Free view": "自由视角",
  "Drag to move  ·  Scroll to zoom  ·  Double-click to fit": "拖动平移  ·  滚动缩放  ·  双击适配",
  "Drag to orbit  ·  Shift+drag to move  ·  Scroll to zoom": "拖动环绕  ·  Shift+拖动平移  ·  滚动缩放",
  "This browser has no WebGL, so meshes are left out.": "此浏览器不支持 WebGL，因此未显示网格。",
};
/** @param {string} words */
const said = (words) => (navigator.language.startsWith("zh") && chinese[words]) || words;

/** @template {HTMLElement} [T=HTMLInputElement] @param {string} id */
const element = (id) => /** @type {T} */ (document.getElementById(id));
/** @param {string} tag @param {string} textContent */
const holding = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string} id @param {boolean} on @param {(on: boolean) => void} changed Is also told at once. */
function toggle(id, on, changed) {
  const set = (/** @type {boolean} */ now) => {
    element(id).setAttribute("aria-pressed", String((on = now)));
    changed(on);
  };
  element(id).onclick = () => set(!on);
  set(on);
  return set;
}

/** @param {Picture} picture @param {() => void} changed */
function listTracks(picture, changed) {
  for (const group of new Set(["", ...picture.actors.map(({ look }) => look.group)])) {
    if (group) element("tracks").append(holding("h2", group));
    for (const actor of picture.actors.filter(({ look }) => look.group === group)) {
      const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: actor.shown });
      box.style.color = ink(actor.tint);
      const row = Object.assign(document.createElement("label"), { title: actor.look.name });
      const { copies, data } = actor.track;
      row.append(box, holding("span", actor.look.name), holding("small", copies.length > 1 ? `×${copies.length}` : ""));
      row.onchange = row.onmouseenter = row.onmouseleave = (/** @type {Event} */ event) => {
        actor.shown = box.checked;
        picture.pointed = actor.shown && event.type !== "mouseleave" ? actor : null;
        changed();
      };
      element("tracks").append(row, ...(data ? [holding("code", data)] : []));
      if (actor.look.lens) element("view").append(new Option(actor.look.name, String(picture.actors.indexOf(actor))));
    }
  }
  element("view").hidden = !picture.actors.some(({ look }) => look.lens);
  element("view").onchange = () => {
    picture.camera = element("view").value ? picture.actors[Number(element("view").value)] : null;
    element("hint").hidden = Boolean(picture.camera);
    changed();
  };
}

/** Gives its size in the page's pixels. @param {HTMLCanvasElement} canvas */
function sharpen(canvas) {
  const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
  const density = Math.min(devicePixelRatio, 2);
  Object.assign(canvas, { width: Math.round(width * density), height: Math.round(height * density) });
  return { width, height };
}

/** Behind the scrubber: when each track moves, and its markers. @param {Picture} picture */
function paintBars({ scene, actors }) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("bars"));
  const { width, height } = sharpen(canvas);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(canvas.width / width, canvas.height / height);
  pen.fillStyle = "#14161b";
  pen.fillRect(0, 0, width, height);
  const xOf = (/** @type {number} */ time) => 1.5 + ((width - 3) * (time - scene.from)) / (scene.to - scene.from);
  const moving = actors.filter(({ shown, look }) => shown && look.type !== "anchor");
  const pitch = Math.min((height - 10) / moving.length, 9);
  moving.forEach(({ track, tint, events }, row) => {
    const y = (height - pitch * moving.length) / 2 + pitch * (row + 0.2);
    const from = track.copies.reduce((first, { start }) => Math.min(first, start), Infinity);
    const to = track.copies.reduce(
      (last, { start, duration, loop, period }) => Math.max(last, loop === "once" && !period ? start + duration : scene.to),
      from,
    );
    pen.beginPath();
    pen.roundRect(xOf(from), y, Math.max(xOf(to) - xOf(from), 2), pitch * 0.6, 3);
    pen.fillStyle = ink(tint, 0.75);
    pen.fill();
    pen.fillStyle = "#fff";
    for (const { time } of events) pen.fillRect(xOf(time) - 1, y, 2, pitch * 0.6);
  });
}

/** Runs the clock, and gives the function that asks for a new picture. @param {Picture} picture */
function play(picture) {
  const { from, to, fps } = picture.scene;
  const scrubber = Object.assign(element("scrubber"), { min: String(from), max: String(to) });
  const asked = Number(/^#t=(.+)/.exec(location.hash)?.[1]);
  const within = (/** @type {number} */ wanted) => Math.min(Math.max(wanted, from), to);
  let [time, playing, looping, waiting, before] = [within(asked || from), false, true, false, NaN];

  const frame = (/** @type {number} */ now) => {
    waiting = false;
    if (playing) time += (Math.min(now - before || 0, 250) / 1000) * Number(element("speed").value);
    before = playing ? now : NaN;
    if (time > to) time = looping ? from + ((time - from) % (to - from)) : to;
    if (time === to && playing && !looping) setPlaying(false);
    scrubber.value = String(time);
    element("clock").value = `${time.toFixed(2).padStart(to.toFixed(2).length, "\u2007")} / ${to.toFixed(2)} s`;
    picture.paint(time);
    if (playing) redraw();
  };
  const redraw = () => {
    if (!waiting) requestAnimationFrame(frame);
    waiting = true;
  };
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const setPlaying = toggle("play", Number.isNaN(asked) && !calm, (on) => {
    if (on && time >= to) time = from;
    playing = on;
    redraw();
  });
  const seek = (/** @type {number} */ wanted) => {
    time = within(wanted);
    setPlaying(false);
  };
  toggle("loop", true, (on) => (looping = on));
  scrubber.oninput = () => seek(Number(scrubber.value));
  document.onkeydown = (event) => {
    const { key, target } = event;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (target instanceof HTMLSelectElement || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) seek((Math.round(time * fps) + step * (event.shiftKey ? 10 : 1)) / fps);
    else if (key === " " && (target === document.body || target === scrubber)) setPlaying(!playing);
    else return;
    event.preventDefault();
  };
  return redraw;
}

async function openPage() {
  /** @type {import("./cast.js").Scene} */
  const scene = JSON.parse(element("scene").textContent ?? "");
  const clip = parseClip(element("clip").textContent ?? "");
  const actors = scene.tracks.map((look) => new Actor(clip.track(look.name), look, scene));
  const meshes = await Promise.all(scene.files.map(meshOf));
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const eye = new Eye(scene, subjectOf(scene, actors));
  const picture = new Picture(canvas, scene, actors, meshes, eye);

  for (const control of document.querySelectorAll("header button, header option, #loop")) control.textContent = said(control.textContent ?? "");
  const file = location.protocol === "blob:" || location.protocol === "data:" ? "" : /([^/]*)\.html?$/.exec(location.pathname)?.[1];
  document.title = element("title").textContent = file ? decodeURIComponent(file) : "Arcline";
  element("variant").textContent = file?.endsWith(scene.variant) ? "" : scene.variant;
  element("hint").textContent = said(
    !picture.solids && meshes.some(({ image }) => !image)
      ? "This browser has no WebGL, so meshes are left out."
      : scene.plane
        ? "Drag to move  ·  Scroll to zoom  ·  Double-click to fit"
        : "Drag to orbit  ·  Shift+drag to move  ·  Scroll to zoom",
  );

  const redraw = play(picture);
  const refit = () => {
    if (!eye.moved) eye.fit();
    redraw();
  };
  const resize = () => {
    Object.assign(eye, sharpen(canvas));
    paintBars(picture);
    refit();
  };
  listTracks(picture, () => (paintBars(picture), redraw()));
  toggle("paths", true, (on) => ((picture.showsPaths = on), redraw()));
  toggle("names", actors.length <= 20, (on) => ((picture.showsNames = on), redraw()));
  toggle("list", innerWidth > 900, (on) => (element("tracks").hidden = !on));
  eye.follow(canvas, refit);
  new ResizeObserver(resize).observe(canvas);
  resize();
  document.body.dataset.ready = "";
}

openPage().catch((error) => {
  element("hint").textContent = String(error);
  throw error;
});

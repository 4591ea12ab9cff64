// Where the scene is seen from, and the mouse and touch that change it.
import { along, axesOf, boundsOf, plus, pointOf, scaled } from "./space.js";

/** @typedef {import("./space.js").Point} Point */

export class Eye {
  width = 1;
  height = 1;
  /** Right, up and forward. @type {Point[]} */
  axes = [];
  position = [0, 0, 0];
  /** Pixels to a unit: at a depth of 1, or at any if it is `flat`. */
  focal = 1;
  flat = false;
  /** The width over the height of a camera's picture, or 0. */
  aspect = 0;
  /** The viewer has moved it, so it is not fitted again. */
  moved = false;
  yaw = -0.38;
  pitch = 0.48;
  pivot = [0, 0, 0];
  /** The units from the pivot to the top of the picture. */
  reach = 1;

  /** @param {import("./cast.js").Scene} scene @param {Point[]} subject What it takes in. */
  constructor(scene, subject) {
    this.plane = scene.plane;
    this.hand = scene.rightHanded ? -1 : 1;
    this.subject = subject;
    this.size = boundsOf(subject).size;
    this.near = this.size / 2000;
  }

  /** Brings all of the subject into the picture. */
  fit() {
    this.pivot = boundsOf(this.subject).centre;
    this.reach = this.size;
    if (this.subject.length < 2) return;
    // Under perspective each round only comes nearer.
    for (let round = 0; round < 12; round++) {
      this.look(null);
      const { low, high, centre } = boundsOf(this.subject.map((point) => this.project(point)));
      const filled = Math.max((high[0] - low[0]) / this.width, (high[1] - low[1]) / this.height);
      this.pan(this.width / 2 - centre[0], this.height / 2 - centre[1]);
      const wanted = this.reach * (filled / 0.86) ** (this.flat ? 1 : 0.5);
      this.reach = Math.max(wanted, this.size / (this.flat ? 50 : 6));
    }
  }

  /** @param {import("../../src/ports/js/src/track.js").Pose | null} pose Of a camera to look through. */
  look(pose) {
    this.aspect = pose ? pose.aspect || 16 / 9 : 0;
    if (pose) {
      const [right, up, forward] = axesOf(pose.rotation);
      const half = Math.min(this.height, this.width / this.aspect) / 2;
      this.axes = [scaled(right, this.hand), up, forward];
      this.position = pointOf(pose.position);
      this.flat = pose.fov === 0 && pose.size > 0;
      // A 2D game is never seen from behind, where a right-handed lens that looks along +Z stands.
      if (this.flat && this.plane === "xy" && this.hand < 0 && forward[2] > 0.999) this.axes = [right, up, scaled(forward, -1)];
      this.focal = half / (this.flat ? pose.size : Math.tan(((pose.fov || 60) * Math.PI) / 360));
      return;
    }
    const [yaw, pitch] = this.plane ? [0, this.plane === "xz" ? Math.PI / 2 : 0] : [this.yaw, this.pitch];
    const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
    this.axes = [
      [Math.cos(yaw), 0, -Math.sin(yaw) * this.hand],
      [Math.sin(yaw) * sin, cos, Math.cos(yaw) * sin * this.hand],
      [Math.sin(yaw) * cos, -sin, Math.cos(yaw) * cos * this.hand],
    ];
    this.flat = Boolean(this.plane);
    const distance = 2.8 * this.reach;
    this.position = plus(this.pivot, this.axes[2], -distance);
    this.focal = ((this.flat ? 1 : distance) * this.height) / 2 / this.reach;
  }

  /** Gives x and y in pixels, the depth, and the pixels to a unit there, which are 0 behind it. @param {Point} point */
  project(point) {
    const way = plus(point, this.position, -1);
    const depth = along(way, this.axes[2]);
    const scale = this.flat ? this.focal : depth > this.near / 2 ? this.focal / depth : 0;
    const [x, y] = [along(way, this.axes[0]), along(way, this.axes[1])];
    return [this.width / 2 + x * scale, this.height / 2 - y * scale, depth, scale];
  }

  /** The part of a line that is in front of it, projected; or nothing. @param {Point} from @param {Point} to */
  projectLine(from, to) {
    const [a, b] = [this.project(from), this.project(to)];
    if (a[3] > 0 && b[3] > 0) return [a, b];
    if (Math.max(a[2], b[2]) <= this.near) return null;
    const cut = this.project(plus(from, plus(to, from, -1), (this.near - a[2]) / (b[2] - a[2])));
    return a[3] > 0 ? [a, cut] : [cut, b];
  }

  /** @param {number} x @param {number} y */
  pan(x, y) {
    const unit = (2 * this.reach) / this.height;
    this.pivot = plus(plus(this.pivot, this.axes[0], -x * unit), this.axes[1], y * unit);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.reach = Math.min(Math.max(this.reach * factor, this.size / 500), this.size * 20);
  }

  /** @param {HTMLElement} element @param {() => void} changed */
  follow(element, changed) {
    /** @type {Map<number, number[]>} */
    const fingers = new Map();
    const move = (/** @type {boolean} */ moved) => {
      this.moved = moved;
      changed();
    };
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, [event.x, event.y]);
    };
    element.onpointerup = element.onpointercancel = (event) => fingers.delete(event.pointerId);
    element.onpointermove = (event) => {
      const was = fingers.get(event.pointerId);
      if (!was || this.aspect > 0) return;
      const [x, y] = [event.x - was[0], event.y - was[1]];
      const other = [...fingers.values()].find((finger) => finger !== was);
      if (other) {
        const apart = (/** @type {number[]} */ at) => Math.hypot(at[0] - other[0], at[1] - other[1]) + 1;
        this.zoom(apart(was) / apart([event.x, event.y]));
        this.pan(x / 2, y / 2);
      } else if (this.plane || event.shiftKey || event.buttons > 1) {
        this.pan(x, y);
      } else {
        this.yaw += x / 200;
        this.pitch = Math.min(Math.max(this.pitch + y / 200, -0.2), Math.PI / 2);
      }
      fingers.set(event.pointerId, [event.x, event.y]);
      move(true);
    };
    element.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(event.deltaY / (event.deltaMode ? 20 : 700)));
      move(true);
    };
    element.ondblclick = () => move(false);
    element.oncontextmenu = (event) => event.preventDefault();
  }
}

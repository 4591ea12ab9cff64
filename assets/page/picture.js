// Paints the scene at one time. It keeps no memory of other times, so scrubbing shows the same as playing.
import { Pose } from "../../src/ports/js/src/track.js";
import { stageOf } from "./cast.js";
import { circle, drawImage, drawLabels, fill, ink, outlineOf, stroke, trace } from "./pen.js";
import { Solids } from "./solids.js";
import { axesOf, boundsOf, plus, pointOf, scaled } from "./space.js";
import { standInOf } from "./stand-ins.js";
import { Vision, wedgesOf } from "./vision.js";

/** @typedef {import("./cast.js").Actor} Actor */
/** @typedef {import("./cast.js").Model} Model */
/** @typedef {{actor: Actor, copy: number, at: number[], seen: number[], axes: number[][], size: number, bare: boolean}} Body */

const trailSeconds = 0.4;
const flashSeconds = 0.6;
const white = [1, 1, 1];

export class Picture {
  showsPaths = true;
  showsNames = true;
  /** The camera that is looked through. @type {Actor | null} */
  camera = null;
  /** What the list of tracks points at. @type {Actor | null} */
  pointed = null;
  /** Kept while the eye stays: each actor's ways, in view and hidden. @type {Map<Actor, Path2D[]>} */
  lines = new Map();
  eyeOfLines = "";
  pose = new Pose();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./cast.js").Scene} scene
   * @param {Actor[]} actors
   * @param {import("./meshes.js").Mesh[]} meshes
   * @param {import("./eye.js").Eye} eye
   */
  constructor(canvas, scene, actors, meshes, eye) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.scene = scene;
    this.actors = actors;
    this.meshes = meshes;
    this.eye = eye;
    this.stage = stageOf(scene, meshes);
    this.vision = new Vision(scene, meshes);
    this.bounds = boundsOf(eye.subject);
    const hasModels = scene.obstacles.length + scene.scenery.length > 0 || scene.tracks.some(({ standIn, vision }) => standIn ?? vision);
    this.solids = (scene.plane ? meshes.some(({ colours }) => colours) : hasModels) ? Solids.make() : null;
  }

  /** @param {number} time */
  paint(time) {
    const { pen, eye, scene, stage } = this;
    eye.look(this.camera && this.camera.track.pose(time));
    const key = String([eye.position, eye.axes, eye.focal, eye.width, eye.height]);
    if (key !== this.eyeOfLines) {
      this.eyeOfLines = key;
      this.lines.clear();
      const still = [...stage.scenery, ...stage.obstacles];
      if (!scene.plane && still.length > 0) this.solids?.measure(still, eye);
    }
    const actors = this.actors.filter((actor) => actor.shown && actor !== this.camera);
    const { bodies, seeing, standIns } = this.gather(actors, time);
    const cones = this.vision.conesOf(seeing);

    pen.save();
    pen.scale(pen.canvas.width / eye.width, pen.canvas.height / eye.height);
    pen.lineCap = pen.lineJoin = "round";
    this.paintGround();
    if (scene.plane) {
      const sprites = standIns.filter(({ mesh }) => mesh.image);
      const lowest = sprites.reduce((least, { order = 0 }) => Math.min(least, order), Infinity);
      const behind = (/** @type {Model} */ { order = 0 }) => order <= lowest;
      this.paintModels([...stage.scenery.filter(behind), ...stage.obstacles]);
      this.paintCones(cones);
      this.paintPaths(actors);
      this.paintModels([...stage.scenery.filter((row) => !behind(row)), ...standIns]);
    } else {
      if (!this.solids) this.paintCones(cones);
      this.paintModels([...stage.scenery, ...stage.obstacles, ...standIns, ...(this.solids ? cones.flatMap(wedgesOf) : [])]);
      this.paintPaths(actors);
    }
    for (const body of bodies) this.paintBody(body, time, bodies.length);
    const flashes = this.paintEvents(actors, time);
    const named = bodies.filter(({ copy, actor, seen }) => copy === 0 && actor.look.type !== "emitter" && !(this.camera && this.hides(seen)));
    const names = named.map(({ actor, seen }) => ({ text: actor.look.name, at: seen, style: ink(actor.tint, 1, 0.45) }));
    this.paintFrame();
    if (this.showsNames) drawLabels(pen, [...names, ...flashes]);
    pen.restore();
  }

  /** @param {number[]} seen */
  hides(seen) {
    return this.solids?.hides(seen, this.eye) ?? false;
  }

  /** The objects that show, the farthest first. @param {Actor[]} actors @param {number} time */
  gather(actors, time) {
    const [bodies, seeing, standIns] = [/** @type {Body[]} */ ([]), /** @type {Body[]} */ ([]), /** @type {Model[]} */ ([])];
    for (const actor of actors) {
      actor.track.copies.forEach(({ onlyDuring, loop, period, start, duration }, copy) => {
        if (onlyDuring && loop === "once" && !period && (time < start - 1e-6 || time > start + duration + 1e-6)) return;
        const pose = actor.track.pose(time, this.pose, copy);
        if (!pose.visible) return;
        const models = standInOf(this, actor, pose, time, copy);
        standIns.push(...models);
        const at = pointOf(pose.position);
        const seen = this.eye.project(at);
        const size = Math.max(...pointOf(pose.scale).map(Math.abs));
        const bare = !models.some(({ mesh }) => this.solids || !mesh.colours);
        const body = { actor, copy, at, seen, axes: axesOf(pose.rotation), size, bare };
        if (seen[3] > 0) bodies.push(body);
        if (actor.look.vision) seeing.push(body);
      });
    }
    return { bodies: bodies.sort((a, b) => b.seen[2] - a.seen[2]), seeing, standIns };
  }

  paintGround() {
    const { pen, eye, bounds } = this;
    const sky = pen.createRadialGradient(eye.width / 2, eye.height / 2, 0, eye.width / 2, eye.height / 2, eye.width * 0.7);
    sky.addColorStop(0, "#222732");
    sky.addColorStop(1, "#12141a");
    pen.fillStyle = sky;
    pen.fillRect(0, 0, eye.width, eye.height);
    if (this.stage.scenery.length > 0) return;
    const decade = 10 ** Math.floor(Math.log10(bounds.size / 10));
    const step = decade * (bounds.size > 45 * decade ? 5 : bounds.size > 20 * decade ? 2 : 1);
    const other = this.scene.plane === "xy" ? 1 : 2;
    const centre = bounds.centre.map((part, axis) => (axis === 0 || axis === other ? Math.round(part / step) * step : 0));
    const cells = 18;
    const node = (/** @type {number} */ a, /** @type {number} */ b) => plus(centre, [a, other === 1 ? b : 0, other === 2 ? b : 0], step);
    // In rings that fade outwards.
    const rings = Array.from({ length: 6 }, () => new Path2D());
    for (let a = -cells; a <= cells; a++) {
      for (let b = -cells; b < cells; b++) {
        const ring = rings[Math.floor((Math.hypot(a, b + 0.5) / cells) * rings.length)];
        if (!ring) continue;
        for (const line of [eye.projectLine(node(a, b), node(a, b + 1)), eye.projectLine(node(b, a), node(b + 1, a))]) {
          line?.forEach(([x, y], end) => (end ? ring.lineTo(x, y) : ring.moveTo(x, y)));
        }
      }
    }
    rings.forEach((ring, i) => stroke(pen, ink([0.7, 0.78, 0.95], 0.11 * (1 - i / rings.length)), 1, ring));
  }

  /** A flat view needs no WebGL but for meshes from files. @param {Model[]} models */
  paintModels(models) {
    const { pen, eye, solids } = this;
    const lit = solids ? models.filter(({ mesh }) => !this.scene.plane || mesh.colours) : [];
    if (lit.length > 0) solids?.draw(pen, lit, eye);
    if (lit.length === models.length) return;
    const flat = models.filter(({ mesh }) => !mesh.colours);
    const layerOf = (/** @type {Model} */ { order }) => order ?? 0;
    for (const model of flat.sort((a, b) => layerOf(a) - layerOf(b))) {
      if (model.mesh.image) {
        drawImage(pen, model, eye);
        continue;
      }
      trace(pen, outlineOf(model, eye));
      fill(pen, ink(model.tint, 0.45));
      stroke(pen, ink(model.tint, 0.9, 0.2), 1.5);
    }
  }

  /** @param {import("./vision.js").Cone[]} cones */
  paintCones(cones) {
    for (const { apex, rim, tint } of cones) {
      const outline = [apex, ...rim].map((point) => this.eye.project(point));
      if (outline.some((seen) => seen[3] === 0)) continue;
      trace(this.pen, outline);
      fill(this.pen, ink(tint, 0.28));
    }
  }

  /** @param {Actor} actor */
  linesOf(actor) {
    const lines = [new Path2D(), new Path2D()];
    for (const way of actor.ways) {
      let last = null;
      for (let i = 1; i < way.length; i++) {
        const [from, to] = [way[i - 1], way[i]];
        const ends = from && to && this.eye.projectLine(from, to);
        const line = ends && lines[Number(this.hides(ends[1]))];
        if (ends && line !== last) line?.moveTo(ends[0][0], ends[0][1]);
        if (ends) line?.lineTo(ends[1][0], ends[1][1]);
        last = line;
      }
    }
    this.lines.set(actor, lines);
    return lines;
  }

  /** @param {Actor[]} actors */
  paintPaths(actors) {
    for (const actor of actors) {
      const pointed = actor === this.pointed;
      if (!pointed && (!this.showsPaths || actor.look.type === "emitter")) continue;
      const [inView, hidden] = this.lines.get(actor) ?? this.linesOf(actor);
      const overScenery = this.stage.scenery.length > 0;
      const usual = this.pointed || actor.look.lens ? 0.25 : overScenery ? 1 : 0.7;
      const strength = pointed ? 1 : usual / actor.ways.length ** 0.4;
      if (overScenery) stroke(this.pen, ink([0, 0, 0], strength / 4), 3.6, inView);
      stroke(this.pen, ink(actor.tint, strength, overScenery ? 0.2 : 0), pointed ? 2.5 : 1.6, inView);
      if (!this.camera) stroke(this.pen, ink(actor.tint, strength / 4), 1.2, hidden);
    }
  }

  /** @param {Body} body @param {number} time @param {number} crowd How many there are. */
  paintBody(body, time, crowd) {
    const { pen, eye } = this;
    const { actor, copy, at, seen, size } = body;
    const { type, radius, standIn } = actor.look;
    const tint = actor.tintAt(time, copy, actor.tint);
    if (this.hides(seen)) tint[3] *= this.camera ? 0 : 0.3;
    const trueRadius = radius * size * seen[3];
    if (crowd > 3000) {
      pen.fillStyle = ink(tint, 1, 0.3);
      if (body.bare) pen.fillRect(seen[0] - 1.5, seen[1] - 1.5, 3, 3);
      return;
    }
    if (crowd < 100 && !this.scene.plane && this.stage.scenery.length === 0 && at[1] > 0) this.paintShadow(body, tint);
    if (!body.bare) return;
    if (type === "anchor") {
      circle(pen, seen, Math.min(Math.max(trueRadius, 7), 16));
      stroke(pen, ink(tint, 0.9), 1.6);
      circle(pen, seen, 2.2);
      return fill(pen, ink(tint));
    }
    if (crowd < 200) this.paintTrail(body, time, tint);
    const isBall = type === "launch" || type === "emitter" || standIn?.shape === "ball";
    const ball = isBall ? Math.max(trueRadius, (crowd < 100 ? 5.5 : 3.5) * size) : trueRadius;
    if (ball > 0) {
      circle(pen, seen, ball);
      fill(pen, isBall ? ink(tint, 1, 0.35) : ink(tint, 0.14));
      if (isBall) stroke(pen, ink(tint, 0.25), ball < 8 ? ball : 3);
    }
    if (isBall) return;
    const [front, side] = this.scene.plane === "xy" ? [body.axes[0], body.axes[1]] : [body.axes[2], body.axes[0]];
    const unit = ((crowd < 30 ? 13 : 8) * size) / seen[3];
    const corner = (/** @type {number} */ ahead, /** @type {number[]} */ way, /** @type {number} */ out) =>
      eye.project(plus(plus(at, front, ahead * unit), way, out * unit));
    const fin = this.scene.plane ? [] : [corner(-0.7, body.axes[1], 0.6)];
    [corner(-0.8, side, 0.7), corner(-0.8, side, -0.7), ...fin].forEach((tip, i) => {
      trace(pen, [corner(1.1, side, 0), tip, corner(-0.4, side, 0)]);
      fill(pen, ink(tint, 1, [0.45, 0.1, 0.7][i]));
    });
  }

  /** @param {Body} body @param {number[]} tint */
  paintShadow({ at, seen, actor }, tint) {
    const foot = this.eye.project([at[0], 0, at[2]]);
    if (foot[3] === 0 || this.hides(foot)) return;
    circle(this.pen, foot, Math.max(actor.look.radius * foot[3], 7), Math.max(Math.abs(this.eye.axes[2][1]), 0.1));
    fill(this.pen, ink([0, 0, 0, tint[3]], 0.4));
    trace(this.pen, [seen, foot]);
    stroke(this.pen, ink(tint, 0.2), 1);
  }

  /** @param {Body} body @param {number} time @param {number[]} tint */
  paintTrail({ actor, copy, seen }, time, tint) {
    const steps = 14;
    let ahead = seen;
    this.pen.lineCap = "butt";
    for (let step = 1; step <= steps; step++) {
      const pose = actor.track.pose(time - (trailSeconds * step) / steps, this.pose, copy);
      const behind = this.eye.project(pointOf(pose.position));
      // It ends at a jump, such as from the end of a lap to its start.
      const most = (4 * Math.hypot(...pointOf(pose.velocity)) * behind[3] * trailSeconds) / steps + 3;
      if (!pose.visible || Math.hypot(behind[0] - ahead[0], behind[1] - ahead[1]) > most || this.hides(behind)) break;
      const left = 1 - (step - 1) / steps;
      trace(this.pen, [ahead, behind]);
      stroke(this.pen, ink(tint, 0.8 * left, 0.2), 1 + 4 * left);
      ahead = behind;
    }
    this.pen.lineCap = "round";
  }

  /** Gives their labels. @param {Actor[]} actors @param {number} time */
  paintEvents(actors, time) {
    return actors.flatMap(({ events, tint }) =>
      events.flatMap((event) => {
        const age = (time - event.time) / flashSeconds;
        const seen = age >= 0 && age < 1 ? this.eye.project(event.at) : null;
        if (!seen?.[3]) return [];
        circle(this.pen, seen, 6 + 22 * Math.sqrt(age));
        stroke(this.pen, ink(tint, 1 - age, 0.5), 2);
        return [{ text: event.name, at: [seen[0], seen[1] + 36], style: ink(white) }];
      }),
    );
  }

  /** Dims what is outside the screen frame, and hides what is outside a camera's picture. */
  paintFrame() {
    const { pen, eye, scene } = this;
    if (!this.camera && !scene.corner) return;
    const half = Math.min(eye.height, eye.width / eye.aspect) / 2;
    const [[left, top], [right, bottom]] = [-1, 1].map((side) =>
      scene.corner && !this.camera
        ? eye.project(scaled(scene.corner, side))
        : [eye.width / 2 + side * half * eye.aspect, eye.height / 2 + side * half],
    );
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    stroke(pen, ink(white, 0.25), 2);
    pen.rect(0, 0, eye.width, eye.height);
    pen.fillStyle = ink([0.05, 0.055, 0.07], this.camera ? 1 : 0.78);
    pen.fill("evenodd");
  }
}

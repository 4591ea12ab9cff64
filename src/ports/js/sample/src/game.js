// Raiders walk a road, and a mortar is aimed at its middle: fire in time.
import { Player, Route } from "arcline";

const pace = 2;
const spacing = 6;
const blast = 1.5;

export class Game {
  /** @param {import("arcline").Clip} clip */
  constructor(clip) {
    this.route = new Route(clip.track("road"));
    this.shell = new Player(clip.track("shell"));
    this.shell.pause();
    this.raiders = [0, 1, 2].map((i) => ({ walked: -i * spacing, x: 0, y: 0, z: 0 }));
  }

  /**
   * Plays on with a newer version.
   * @param {import("arcline").Clip} clip
   */
  reload(clip) {
    const [road, shell] = [clip.track("road"), clip.track("shell")];
    this.route = new Route(road);
    this.shell.replace(shell);
  }

  get state() {
    if (this.raiders.some((raider) => raider.walked > this.route.length)) return "Lost: a raider got through.";
    return this.raiders.length === 0 ? "Won!" : `Raiders: ${this.raiders.length}`;
  }

  fire() {
    if (this.shell.playing) return;
    this.shell.seek(this.shell.track.copy().start);
    this.shell.play();
  }

  /** @param {number} seconds */
  advance(seconds) {
    for (const raider of this.raiders) this.route.position((raider.walked += pace * seconds), raider);
    this.shell.advance(seconds);
    if (!this.shell.playing || !this.shell.finished) return;
    this.shell.pause();
    const { x, z } = this.shell.pose().position;
    this.raiders = this.raiders.filter((raider) => Math.hypot(raider.x - x, raider.z - z) > blast);
  }
}

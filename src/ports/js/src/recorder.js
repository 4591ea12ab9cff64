/** Notes where a real object was, as a table that Arcline imports as a feed. */
export class Recorder {
  /**
   * @param {{width: number, height: number}} [screen] For a 2D game that counts down from its top left corner.
   * Positions are then written as a document with that screen frame has them.
   */
  constructor(screen) {
    /** @private */
    this.screen = screen;
    /** @private */
    this.rows = [screen ? "time,x,y" : "time,x,y,z"];
    /** @private */
    this.latest = -Infinity;
  }

  /**
   * Leaves out what is not finite, or not later than the last.
   * @param {number} seconds
   * @param {{x: number, y: number, z?: number}} position
   */
  add(seconds, { x, y, z = 0 }) {
    if (!(seconds > this.latest) || !Number.isFinite(seconds + x + y + z)) return;
    this.latest = seconds;
    const place = this.screen ? [x - this.screen.width / 2, this.screen.height / 2 - y] : [x, y, z];
    this.rows.push([seconds.toFixed(6), ...place.map((number) => number.toFixed(5))].join());
  }

  csv() {
    return `${this.rows.join("\n")}\n`;
  }
}

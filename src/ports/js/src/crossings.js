import { unset } from "./maths.js";

/**
 * @typedef {object} Marker
 * @property {string} name
 * @property {number} time Seconds after the track's start.
 * @property {string} data The designer's JSON as text; empty when there is none.
 */

/** Beyond this a number cannot tell laps apart. */
const mostLaps = 2 ** 50;

/** Orders crossings by time, then lap, then rank. No query changes it, so none is missed or told twice. */
class Place {
  constructor() {
    this.time = this.lap = this.rank = unset;
  }

  /** @param {Place} other */
  compare(other) {
    if (this.time !== other.time) return this.time < other.time ? -1 : 1;
    if (this.lap !== other.lap) return this.lap < other.lap ? -1 : 1;
    return this.rank < other.rank ? -1 : this.rank > other.rank ? 1 : 0;
  }

  /** @param {Place} other */
  copy(other) {
    this.time = other.time;
    this.lap = other.lap;
    this.rank = other.rank;
  }
}

const [current, candidate] = [new Place(), new Place()];

/** Walks through one copy's marker crossings between two scene times. */
export class Crossings {
  /** @param {import("./moment.js").Clock & {markers: readonly Marker[]}} pass */
  constructor(pass) {
    this.pass = pass;
    this.place = new Place();
    this.to = unset;
    this.way = 1;
    /** @type {Marker | null} Null once there are no more. */
    this.marker = null;
  }

  /**
   * Goes to the first crossing after `step.from`, or at it if `step.fresh`.
   * @param {{from: number, to: number, fresh: boolean}} step
   */
  begin(step) {
    this.to = step.to;
    this.way = step.to >= step.from ? 1 : -1;
    this.place.time = step.from;
    this.place.lap = this.way > 0 === step.fresh ? -1 : Infinity;
    this.next();
  }

  next() {
    const { start, loop, loopFrom, markers, period } = this.pass;
    const duration = period > 0 ? period : this.pass.duration;
    const length = duration - loopFrom;
    const { place, way } = this;
    const laps = length > 0 ? (place.time - start - loopFrom) / length : 0;
    const near = Math.floor(Math.min(Math.max(laps, 0), mostLaps));
    current.copy(place);
    this.marker = null;
    // A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
    const last = loop !== "once" && length > 0 ? near + 3 : 0;
    for (let lap = 0; lap <= last; lap = Math.max(lap + 1, last - 6)) {
      const backward = loop === "pingpong" && lap % 2 === 1;
      const end = (lap + 1) * length;
      // Bisects the lap's markers, in the order of play.
      for (let low = 0, high = markers.length; low < high; ) {
        const middle = (low + high) >>> 1;
        const rank = backward ? markers.length - 1 - middle : middle;
        const { time } = markers[rank];
        const within = backward ? duration - time : time - loopFrom;
        let later = false;
        if (lap > 0 && (time < loopFrom || time > duration)) {
          later = time < loopFrom === backward; // A marker outside the loop comes only once.
        } else if (lap === 0 || loop !== "pingpong" || within !== 0) {
          // The turn belongs to the lap before.
          const looped = within === length ? end : Math.min(lap * length + within, end);
          candidate.time = start + (lap === 0 ? time : loopFrom + looped);
          candidate.lap = lap;
          candidate.rank = backward ? -1 - rank : rank;
          const ahead = candidate.compare(current) === way;
          later = ahead === way > 0;
          if (ahead && (!this.marker || place.compare(candidate) === way)) {
            place.copy(candidate);
            this.marker = markers[rank];
          }
        }
        if (later) high = middle;
        else low = middle + 1;
      }
    }
    if (way > 0 ? place.time > this.to : place.time < this.to) this.marker = null;
  }
}

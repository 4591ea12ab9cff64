/** @param {string} cause */
export function damaged(cause: string): ClipError;
/**
 * @param {number[]} numbers
 * @param {number} index
 */
export function vectorAt(numbers: number[], index: number): Vec3;
/** A clip that cannot be read, or a track that it does not have. */
export class ClipError extends Error {
    /** @param {string} message */
    constructor(message: string);
}
/** A value of the file, which knows its place for messages. */
export class Field {
    /**
     * @param {unknown} value
     * @param {string} path
     */
    constructor(value: unknown, path: string);
    value: unknown;
    path: string;
    present: boolean;
    /** @param {string} wanted */
    refuse(wanted: string): ClipError;
    /** @param {string} key */
    get(key: string): Field;
    items(): Field[];
    optionalItems(): Field[];
    /** @param {string} [otherwise] For a missing value. */
    text(otherwise?: string): string;
    /**
     * @template {string} T
     * @param {readonly T[]} choices The first is the default.
     */
    choice<T extends string>(choices: readonly T[]): T;
    number(lowest?: number): number;
    /**
     * @param {number} lowest
     * @param {number} [highest]
     */
    whole(lowest: number, highest?: number): number;
    /** @param {number} [count] */
    numbers(count?: number): number[];
    times(): number[];
    /** @param {number} otherwise For a missing value. */
    numberOr(otherwise: number): number;
    flag(): boolean;
    vector(): Vec3;
    rotation(): Quat;
    direction(): Vec3 | null;
    /** @param {number} width */
    channel(width: number): Channel;
    /** @param {number} width */
    optionalChannel(width: number): Channel | null;
}
import { Vec3 } from "./maths.js";
import { Quat } from "./maths.js";
import { Channel } from "./channel.js";

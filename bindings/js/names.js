// Numbers texts from 0, in the module's memory. A Map would do, but one of millions stops the program for long
// when it grows, holds no more than 2^24, and may fill the engine's heap.
import { Handle } from "./handle.js";
import { SCRATCH_WORDS, check, enter, halves, scratch, units, withOwnRoom, withRoom } from "./native.js";

/** What the module holds for a name, besides its code units. */
const BYTES_BESIDE = 36;
/** A call takes only so many arguments. */
const UNITS_AT_ONCE = 4096;

export class Names {
  /** What counts towards the game's limit. */
  bytes = 0;
  #count = 0;
  #handle = withRoom([], 1, (out) => new Handle("nim_names_", "new", out));

  free() {
    this.#handle.free();
  }

  /**
   * The number of a text. One that is new gets the next.
   * @param {string} text
   * @param {number} tag tells apart equal texts that mean different things
   */
  add(text, tag) {
    const words = 1 + (text.length >>> 2);
    return words <= SCRATCH_WORDS ? this.#add(text, tag, scratch()) : withOwnRoom(words, (room) => this.#add(text, tag, room));
  }

  /**
   * @param {string} text
   * @param {number} tag
   * @param {number} room
   */
  #add(text, tag, room) {
    const memory = units();
    const start = room >>> 1;
    memory[start] = tag;
    for (let i = 0; i < text.length; i++) memory[start + 1 + i] = text.charCodeAt(i);
    const bytes = 2 * (1 + text.length);
    const { pointer } = this.#handle;
    const number = enter((exports) => exports.nim_names_add(pointer, room, bytes));
    if (number < 0) check(-number);
    if (number === this.#count) {
      this.#count++;
      this.bytes += bytes + BYTES_BESIDE;
    }
    return number;
  }

  /** @param {number} number */
  get(number) {
    const { pointer } = this.#handle;
    const out = scratch();
    const start = enter((exports) => exports.nim_names_get(pointer, number, out)) >>> 1;
    const end = start + halves()[out >>> 2] / 2;
    const memory = units();
    let text = "";
    for (let at = start + 1; at < end; at += UNITS_AT_ONCE) {
      text += Reflect.apply(String.fromCharCode, undefined, memory.subarray(at, Math.min(end, at + UNITS_AT_ONCE)));
    }
    return { text, tag: memory[start] };
  }
}

// The options of each numbered heap. The library keeps only what judging needs.

/** Ends an option. Widened to 64 bits with its sign, it is the library's end mark. */
export const END = -1;

/** A list that grows, outside the collector's limited heap. */
class Numbers {
  items = new Int32Array(64);
  length = 0;

  /** @param {number} more */
  reserve(more) {
    if (this.length + more <= this.items.length) return;
    const longer = new Int32Array(2 * (this.length + more));
    longer.set(this.items);
    this.items = longer;
  }

  /** @param {number} number */
  push(number) {
    this.items[this.length++] = number;
  }
}

export class Lists {
  /** Where each heap's options start in `#options`, and each option's parts in `#parts`, and the last end. */
  #heaps = new Numbers();
  #options = new Numbers();
  #parts = new Numbers();

  constructor() {
    this.#heaps.push(0);
    this.#options.push(0);
  }

  /** @param {number[]} list */
  reserve(list) {
    this.#heaps.reserve(1);
    this.#options.reserve(list.length);
    this.#parts.reserve(list.length);
  }

  /** @param {number[]} list each option's parts and then END, for which there is room */
  push(list) {
    for (const number of list) {
      if (number === END) this.#options.push(this.#parts.length);
      else this.#parts.push(number);
    }
    this.#heaps.push(this.#options.length - 1);
  }

  /** @param {number} heap */
  countOptions(heap) {
    return this.#heaps.items[heap + 1] - this.#heaps.items[heap];
  }

  /**
   * @param {number} heap
   * @param {number} option
   */
  parts(heap, option) {
    const index = this.#heaps.items[heap] + option;
    return this.#parts.items.slice(this.#options.items[index], this.#options.items[index + 1]);
  }
}

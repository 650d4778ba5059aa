// Keeps parts from one redraw to the next. `patch` skips a part that it has already drawn.

/** @template T */
export class Memo {
  /** @type {Map<string, T>} */
  #now = new Map();
  /** @type {Map<string, T>} */
  #before = new Map();

  /** @param {string} key It must say all that `make` reads. @param {() => T} make */
  get(key, make) {
    const made = this.#now.get(key) ?? this.#before.get(key) ?? make();
    this.#now.set(key, made);
    return made;
  }

  /** Call before each redraw. It forgets whatever the last one did not use. */
  next() {
    [this.#before, this.#now] = [this.#now, new Map()];
  }
}

// Where no fitted chance of winning applies, asks the kernel to play games out while the board is idle.
import { tr } from "../common/messages.js";

/**
 * @import { Figure } from "../common/chance.js"
 * @import { Frame } from "./frame.js"
 */

// Thirty pupils may share one laptop, so it waits for a pause, and then works only briefly.
const PAUSE_MS = 700;
// Each is 50 ms of work. A long game goes on for more of them, until it has a few games.
const [FIRST_CHUNKS, MOST_CHUNKS, REFINING_CHUNKS] = [5, 16, 40];
// A click follows its press by about 80 ms, which is time for a chunk to end if no other begins.
const AFTER_PRESS_MS = 250;
const [FEWEST_GAMES, FIRST_GAMES, MOST_GAMES] = [8, 400, 10_000];

export class WinEstimate {
  /** @type {Figure | null} */
  figure = null;
  /** @type {string | null} */
  error = null;
  games = 0;
  #isWorking = false;
  /** The position being estimated. @type {number | null} */
  #revision = null;
  #timer = 0;
  #restsUntil = 0;
  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    frame.root.addEventListener("pointerdown", () => {
      this.#restsUntil = performance.now() + AFTER_PRESS_MS;
    });
  }

  get canRefine() {
    return !this.#isWorking && this.games < MOST_GAMES;
  }

  /** Called before each redraw, to start over whenever the position has changed. */
  follow() {
    const { scene, isMoving, isRestoring } = this.#frame;
    const isShown = this.#frame.isInSight && !scene.winIsFolded && !scene.passTo && !scene.win;
    const isIdle = scene.view.pending && isShown && !isMoving && !isRestoring;
    const revision = isIdle ? scene.revision : null;
    if (revision === this.#revision) return;
    this.stop();
    if (revision === null) return;
    this.#revision = revision;
    this.#timer = setTimeout(() => this.#work(revision, FIRST_CHUNKS, FIRST_GAMES), PAUSE_MS);
  }

  /** Four times the games halves the margin. */
  refine() {
    const wanted = Math.min(4 * Math.max(this.games, FEWEST_GAMES), MOST_GAMES);
    if (this.#revision !== null) this.#work(this.#revision, REFINING_CHUNKS, wanted);
    this.#frame.redraw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.figure = this.error = this.#revision = null;
    [this.games, this.#isWorking] = [0, false];
  }

  /** @param {number} revision @param {number} chunks @param {number} games */
  async #work(revision, chunks, games) {
    this.#isWorking = true;
    for (let done = 1; this.#isWorking; done++) {
      const rest = this.#restsUntil - performance.now();
      if (rest > 0) await new Promise((rested) => setTimeout(rested, rest));
      if (revision !== this.#revision) return;
      const { data, error } = await this.#frame.connection.ask({ query: "win", revision, games });
      if (revision !== this.#revision || !(data || error)) return;
      [this.games, this.figure] = error ? [0, null] : [data.games, data.figure || null];
      const allowed = this.games < FEWEST_GAMES ? Math.max(chunks, MOST_CHUNKS) : chunks;
      this.#isWorking = !error && this.games < games && done < allowed;
      this.error =
        error ?? (this.#isWorking || this.figure ? null : tr("Too slow to estimate here."));
      if (!this.#isWorking || done % FIRST_CHUNKS === 0) this.#frame.redraw();
    }
  }
}

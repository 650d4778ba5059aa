// A row of games above a board, which is drawn afresh whenever the game or its players change.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { tr } from "../common/messages.js";
import { WidgetView, widgetOf } from "../common/widget_view.js";
import { LEAVING } from "./leaving.js";
import { saveIn } from "./save_edits.js";

/**
 * @import { Model } from "../common/connection.js"
 * @import { View } from "./types.js"
 *
 * @typedef {object} Scene
 * @property {View} view
 * @property {boolean} playsItself
 * @property {number} round
 * @property {[string, string][]} games
 * @property {string} game
 * @property {string} note
 * @property {boolean} mayTakeOver
 * @property {boolean} isUnderWay
 * @property {import("../common/storage.js").Slot} storage
 * @property {boolean} untouched
 */

const LAST_LOOK_MS = 6000;

/** @extends {WidgetView<Scene>} */
export class Demo extends WidgetView {
  stage = document.createElement("div");
  #round = 0;
  #timer = 0;
  #leave = () => {};
  #model;

  /** @param {Model} model @param {string} kind */
  constructor(model, kind = "demo") {
    super(model, kind);
    this.#model = model;
  }

  get hasBoard() {
    return !this.isRestoring;
  }

  /** @override */
  get work() {
    const { storage, untouched } = this.scene;
    return { storage, untouched, save: saveIn(this.#model) };
  }

  /** @override @param {HTMLElement} el @param {boolean} [afresh] */
  mount(el, afresh) {
    el.append(this.stage);
    super.mount(el, afresh);
  }

  /** @override @returns {import("../common/dom.js").Child} */
  draw() {
    const { games, game, note, playsItself, mayTakeOver, isUnderWay } = this.scene;
    const leave = (/** @type {import("../common/connection.js").Message} */ message) => () =>
      this.confirm(isUnderWay && LEAVING, () => this.send(message));
    const tabs = games.map(([name, title]) =>
      button(title, leave({ type: "show", game: name }), {
        "aria-pressed": name === game,
      }),
    );
    const swap = playsItself
      ? button(tr("Take over"), () => this.send({ type: "take over" }), {
          key: "swap",
          look: "primary",
        })
      : button(tr("Let the computer play"), leave({ type: "hand back" }), { key: "swap" });
    return [
      h(
        "div.demo-games",
        { role: "group", "aria-label": tr("The games"), "data-once": true },
        tabs,
        mayTakeOver && swap,
      ),
      h(
        "p.hint",
        {},
        h("b", {}, tr("Content note."), " "),
        note,
        !mayTakeOver && [" ", tr("Here it can only be watched.")],
      ),
      this.refusal(),
    ];
  }

  /** @override */
  redraw() {
    super.redraw();
    const { round, view, playsItself, game } = this.scene;
    this.stage.hidden = !this.hasBoard;
    if (round !== this.#round && this.hasBoard) this.#drawBoard(round);
    clearTimeout(this.#timer);
    if (playsItself && view.result) {
      this.#timer = setTimeout(() => this.send({ type: "show", game }), LAST_LOOK_MS);
    }
  }

  /** @param {number} round */
  async #drawBoard(round) {
    this.#round = round;
    const [script, css] = JSON.parse(this.#model.get("_table"));
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const board = (await import(url)).default;
    URL.revokeObjectURL(url);
    const el = document.createElement("div");
    const leave = await board.render({ model: this.#modelFor(round), el });
    if (round !== this.#round) return leave();
    el.append(Object.assign(document.createElement("style"), { textContent: css }));
    this.#leave();
    this.#leave = leave;
    this.stage.replaceChildren(el);
  }

  /** A board that has been replaced must not draw the next game, nor move in it.
   * @param {number} round @returns {Model} */
  #modelFor(round) {
    const model = this.#model;
    const names = ["_scene", "_about", "_save", "_save_edits", "_box"];
    const first = Object.fromEntries(names.map((name) => [name, model.get(name)]));
    const isCurrent = () => JSON.parse(model.get("_scene")).round === round;
    return {
      get: (name) => (isCurrent() ? model.get(name) : first[name]),
      on: (event, listener) => model.on(event, listener),
      off: (event, listener) => model.off(event, listener),
      send: (...message) => isCurrent() && model.send(...message),
    };
  }

  /** @override */
  unmount() {
    clearTimeout(this.#timer);
    this.#round = 0;
    this.#leave();
    this.stage.remove();
    super.unmount();
  }
}

export default widgetOf((model) => new Demo(model));

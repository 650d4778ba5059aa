// The frame that all games share. A game adds only its table.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { download, isApp } from "../common/host.js";
import { liveClass } from "../common/live_class.js";
import { Memo } from "../common/memo.js";
import { tr } from "../common/messages.js";
import { beside, load, store } from "../common/storage.js";
import { Trials } from "../common/trials.js";
import { WidgetView, widgetOf } from "../common/widget_view.js";
import { createTable, SEVERAL_DEVICES, tableServer } from "../multiplayer/invite.js";
import { ASK, Asking } from "./asking.js";
import { chances, isOnShow } from "./chances.js";
import { dialog, TITLES } from "./dialogs.js";
import { Habits } from "./habits.js";
import { Hint } from "./hint.js";
import { moveFocus } from "./keys.js";
import { markNext } from "./learn.js";
import { LEAVING } from "./leaving.js";
import { announcement, log } from "./log.js";
import { move } from "./move.js";
import { panToTheMove, uncoverTheMove } from "./panning.js";
import { passing } from "./passing.js";
import { Review } from "./review.js";
import { saveIn } from "./save_edits.js";
import { timeline } from "./timeline.js";
import { WinEstimate } from "./win_estimate.js";

/**
 * @import { Model } from "../common/connection.js"
 * @import { Why } from "../common/why.js"
 * @import { Draft } from "./new_game.js"
 * @import { About, Scene, Table } from "./types.js"
 */

const PACE_MS = 900;
const SMALL_PX = 1100;

/** Marks a part in which a double tap is one tap. @param {import("../common/dom.js").Part} part */
function once(part) {
  return { ...part, props: { ...part.props, "data-once": true } };
}

/** Where the game stands, who you are and how to win. @param {Frame} frame */
function standing({ scene, goal }) {
  const you =
    scene.you && !scene.isWatching && h("b", {}, tr("You are {name}.", { name: scene.you }), " ");
  return h("span.standing", {}, h("span.status", {}, scene.status), h("span.hint", {}, you, goal));
}

/** @extends {WidgetView<Scene>} */
export class Frame extends WidgetView {
  autoPlay = false;
  isFinishing = false;
  showsOtherChances = false;
  /** @type {"Rules" | "Save" | "New game" | "Why?" | "Branches" | "Review" | typeof ASK | typeof SEVERAL_DEVICES | null} */
  dialog = null;
  /** @type {Why | null} */
  why = null;
  /** What finds that answer again, to try it. */
  whyQuery = {};
  trials = new Trials(this);
  asking = new Asking(this);
  estimate = new WinEstimate(this);
  hint = new Hint(this);
  review = new Review(this);
  /** Most chances and lines of the log outlast a move. @type {Memo<any>} */
  memo = new Memo();
  /** The New game form, once it has been changed. @type {Draft | null} */
  draft = null;
  /** @type {string | null} */
  tableUrl = null;
  #timer = 0;
  #pannedFor = "";
  #stepBefore = 0;
  #step = 0;
  /** @type {{ text: string, parsed: unknown } | null} */
  #box = null;
  #model;

  /** @param {Model} model @param {Table} table */
  constructor(model, table) {
    super(model, "board");
    this.#model = model;
    /** @type {About} */
    this.about = JSON.parse(model.get("_about"));
    this.table = table;
    this.habits = new Habits(this);
    this.autoPlay = !!this.scene.playsItself;
    this.realDice = !this.about.isRemote && load(this.#diceSlot) === "yes";
    this.root.role = "group";
    this.root.ariaLabel = tr("{game} board", { game: this.about.title });
    this.root.onkeydown = moveFocus;
  }

  /** With the components put back in its view. They travel apart, since they seldom change.
   * @override */
  get scene() {
    const { scene } = this.connection;
    if (scene.hasBox) {
      const text = this.#model.get("_box");
      if (this.#box?.text !== text) this.#box = { text, parsed: JSON.parse(text) };
      Object.assign(scene.view, { box: this.#box.parsed });
    }
    return scene;
  }

  /** The whole game, secrets and all. It travels apart from the scene, which is one seat's. */
  get save() {
    return saveIn(this.#model);
  }

  get goal() {
    return this.about.scenarios[this.scene.setting.scenario ?? ""]?.goal || this.about.goal;
  }

  /** @returns {number} */
  get seed() {
    return JSON.parse(this.save).seed;
  }

  /** @override */
  get work() {
    const { storage, untouched, isEmbedded } = this.scene;
    return isEmbedded ? null : { storage, untouched, save: this.save };
  }

  /** @override */
  get draftsBeside() {
    return null;
  }

  /** @override */
  get outlastsFreshStart() {
    return !!this.scene.isEmbedded;
  }

  downloadSave() {
    download(`${this.about.name}-${this.seed}.json`, this.save, "application/json");
  }

  /** Replaces the game, but asks first if people are in the middle of it. @param {() => unknown} replace */
  replaceGame(replace) {
    const extra = button(tr("Download it first"), () => this.downloadSave());
    this.confirm(this.scene.isUnderWay && { ...LEAVING, extra }, () => {
      this.habits.forget();
      replace();
    });
  }

  /**
   * A move in the position on show. The kernel drops it if that position has gone.
   * @param {"play" | "vote" | "advance" | "reroll" | "skip"} type
   * @param {string} [option]
   */
  move(type, option) {
    this.send({ type, option, revision: this.scene.revision, realDice: this.realDice });
  }

  /** @param {"back" | "step" | "forward" | "seek"} type @param {number} [step] */
  travel(type, step) {
    this.autoPlay = this.isFinishing = false;
    this.send({ type, step }, { done: type === "step" ? this.hint.beforeStep() : undefined });
  }

  /** Has the computer play on for everyone, a moment at a time. @param {boolean} on */
  finish(on) {
    [this.autoPlay, this.isFinishing] = [false, on && !!this.scene.view.pending];
    const done = () => this.finish(this.isFinishing);
    if (this.isFinishing) this.send({ type: "finish", revision: this.scene.revision }, { done });
    this.redraw();
  }

  /** @param {Frame["dialog"]} name */
  open(name) {
    this.set(() => {
      this.dialog = name;
      this.trials.stop();
      this.draft = this.error = null;
    });
  }

  /** @param {string} server */
  async #share(server) {
    this.tableUrl = null;
    this.open(SEVERAL_DEVICES);
    this.tableUrl = await createTable(this, server);
    this.redraw();
  }

  get #diceSlot() {
    return beside(this.scene.storage, "real dice");
  }

  /** @param {boolean} on */
  useRealDice(on) {
    store(this.#diceSlot, on ? "yes" : "no");
    this.set(() => {
      this.realDice = on;
    });
  }

  /** @param {string} question @param {boolean} [referee] @param {boolean} [tries] */
  async explain(question, referee = false, tries = false) {
    const { revision } = this.scene;
    this.why = await this.lookUp({ query: "why", of: question, referee, revision });
    this.whyQuery = { referee, revision };
    if (this.why) this.open("Why?");
    if (this.why && tries) this.trials.start(this.why.figure, this.whyQuery);
  }

  /** In a notebook the match is the learner's own variable, so it never changes unasked.
   * @override */
  get restoresUnasked() {
    return isApp();
  }

  /** False on a screen that is not on show, or while the teacher has paused the class. */
  get isInSight() {
    return this.width > 0 && !liveClass()?.paused;
  }

  /** Whether the next answer comes by itself, after a pause that lets the eye follow. */
  get isMoving() {
    const { view, computer, live, passTo } = this.scene;
    if (!this.isInSight || this.isFinishing) return false;
    if (!view.pending || passTo || this.dialog || this.isConfirming || this.error) return false;
    const waitsForDice =
      this.realDice && view.pending.kind !== "choice" && this.scene.options.length > 0;
    const isReading = !!this.scene.advice?.holds;
    return this.autoPlay || (computer && live && !waitsForDice && !isReading);
  }

  /** @override */
  draw() {
    const { scene, about, table } = this;
    this.memo.next();
    const play = (/** @type {string} */ option) => this.move("play", option);
    const advance = () => this.move("advance");
    const shows = (/** @type {string} */ id) => isOnShow(this, id);
    /** @type {NonNullable<Frame["dialog"]>[]} */
    const dialogs = about.isRemote ? ["Rules"] : ["Rules", "Save", "New game"];
    const server = !about.isRemote && !about.watchOnly && !scene.isEmbedded && tableServer();
    return [
      h(
        "div.frame",
        { "data-game": about.name, "data-passing": !!scene.passTo },
        h(
          "div.header",
          {},
          h("span.title", {}, about.title),
          standing(this),
          server &&
            button(TITLES[SEVERAL_DEVICES], () => this.#share(server), {
              "aria-haspopup": "dialog",
            }),
          this.review.button(TITLES.Review),
          dialogs.map((name) =>
            button(TITLES[name], () => this.open(name), { "aria-haspopup": "dialog" }),
          ),
        ),
        scene.passTo
          ? once(passing(this))
          : [
              once(move(this)),
              once(h("div.table", {}, table.draw(scene, play, advance, shows))),
              this.hint.panel() ?? chances(this),
            ],
        once(log(this)),
        timeline(this),
      ),
      announcement(scene, this.#stepBefore),
      dialog(this),
    ];
  }

  /** @override */
  redraw() {
    const { step, view, passTo } = this.scene;
    const wasWaiting = step !== this.#step && this.root.querySelector(".to-prompt:focus");
    if (step !== this.#step) [this.#stepBefore, this.#step] = [this.#step, step];
    if (!view.pending || passTo) this.autoPlay = false;
    if (passTo && this.dialog === "Why?") this.dialog = null;
    if (this.dialog === ASK && !this.asking.isAllowed) this.dialog = null;
    if (this.dialog === "Review" && !this.review.isOffered) this.dialog = null;
    const open = /** @type {HTMLDialogElement | null} */ (this.root.querySelector(".to-dialog"));
    if (!this.dialog) open?.close(); // Hands focus back.
    if (this.error) this.isFinishing = false;
    this.estimate.follow();
    const wasOnMove = this.root.querySelector("[data-option]:focus");
    super.redraw();
    markNext(this);
    const sight = `${this.scene.revision} ${this.width}`;
    if (sight !== this.#pannedFor && this.width <= SMALL_PX) {
      panToTheMove(this.root);
      if (!this.scene.untouched) uncoverTheMove(this.root);
    }
    this.#pannedFor = sight;
    // A place on the table outlasts its moves, and focus should go on to the next one.
    if (wasOnMove?.matches(":focus:not([data-option])")) this.focusNext();
    // Focus rests on the prompt only while there is no move to make.
    else if (wasWaiting) this.focusNext();
    clearTimeout(this.#timer);
    if (this.isRestoring) return;
    this.root.dataset.step = String(step);
    if (!this.isFinishing) this.habits.follow();
    if (this.isMoving && !this.connection.isWaiting) {
      this.#timer = setTimeout(() => this.move("advance"), this.table.pace ?? PACE_MS);
    }
  }

  /** @override */
  nextFocus() {
    const places = [
      ".to-move [name=face]",
      ".to-move [data-look=primary]",
      "[data-option]",
      ".to-prompt",
    ];
    return places.map((place) => this.root.querySelector(place)).find(Boolean) ?? null;
  }

  /** @override */
  unmount() {
    clearTimeout(this.#timer);
    this.estimate.stop();
    super.unmount();
  }
}

/** The anywidget module for a game with this table. @param {Table} table */
export function boardFor(table) {
  return widgetOf((model) => new Frame(model, table));
}

// One device's page at a shared table. trailodds/multiplayer/ is the other end.

import { notice } from "../common/controls.js";
import { h } from "../common/dom.js";
import { language, tr } from "../common/messages.js";
import { newToken, Socket } from "../common/socket.js";
import { load, store } from "../common/storage.js";
import { View } from "../common/view.js";
import { sheet } from "../lesson/sheet.js";
import { followClass, pupilToken } from "./dealt_seat.js";
import { offerHandOver } from "./hand_over.js";
import { RemoteModel } from "./remote_model.js";
import { lobby, rewinding, seats } from "./seats.js";

/**
 * @import { Message } from "../common/socket.js"
 * @import { State } from "./seats.js"
 * @typedef {{ name: string, title: string, players: number[], isDealt: boolean }} About
 */

const server = document.body.dataset.classes ?? "";
const code = new URLSearchParams(location.search).get("code") ?? "";
const stage = /** @type {HTMLElement} */ (document.querySelector(".to-stage"));

/** With storage off, it stays in this tab alone. */
function deviceToken() {
  const slot = { key: "table token", perPage: false };
  const token = history.state?.device ?? load(slot) ?? newToken();
  if (!store(slot, token)) history.replaceState({ device: token }, "");
  return token;
}

export class TablePage extends View {
  url = `${document.body.dataset.link}?code=${code}`;
  /** @type {About | null} */
  #about = null;
  /** @type {State | null} */
  #state = null;
  /** @type {{ scene: object | null, save: string }} */
  #board = { scene: null, save: "" };
  /** @type {RemoteModel | null} */
  #model = null;
  #note = "";
  #isGone = false;
  #socket;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    const pupil = pupilToken(code);
    const token = pupil ?? deviceToken();
    if (pupil) followClass(server, code, pupil);
    const opened = async () => {
      const { data, error, cause } = await this.#socket.request({ type: "open", code, token });
      [this.#about, this.#isGone] = [data ?? this.#about, !data && !error];
      this.error = cause === "offline" ? null : (error ?? null);
      if (!data && cause !== "offline") this.#socket.close();
      this.#showBoard();
    };
    this.#socket = new Socket(
      server,
      { opened, heard: this.#hear, changed: () => this.redraw() },
      "tables",
    );
    offerHandOver(pupil);
    // Many seats take a second row, and the board must still fit below them.
    new ResizeObserver(() =>
      stage.style.setProperty("--to-around", `${root.offsetTop + root.offsetHeight + 8}px`),
    ).observe(root);
  }

  /** @param {Message} message */
  async command(message) {
    const { error } = await this.#socket.request(message);
    this.set(() => {
      this.error = error ?? null;
    });
  }

  #hear = (/** @type {Message} */ { scene, save, ...state }) => {
    this.#state = /** @type {State} */ (/** @type {unknown} */ (state));
    if (scene === undefined) return this.redraw();
    this.#board = { scene, save };
    this.#showBoard();
  };

  async #showBoard() {
    const [about, { scene, save }] = [this.#about, this.#board];
    stage.hidden = !scene || this.#isGone;
    this.redraw();
    if (!about) return;
    if (this.#model) return scene && this.#model.show(scene, save);
    const { script, css, note } = await boardFiles(about.name);
    this.set(() => {
      this.#note = note;
    });
    if (this.#model || !this.#board.scene) return;
    const model = new RemoteModel(this.#socket, about);
    this.#model = model;
    model.show(this.#board.scene, this.#board.save);
    document.head.prepend(Object.assign(document.createElement("style"), { textContent: css }));
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    await (await import(url)).default.render({ model, el: stage });
  }

  /** @override */
  draw() {
    const [about, state] = [this.#about, this.#state];
    if (this.#isGone) {
      const words = tr(
        "This table is not here. It may have been closed, or the link may be cut short.",
      );
      return sheet(tr("A table"), "narrow", h("p.question", { role: "alert" }, words));
    }
    if (!about || !state)
      return this.refusal() || h("p", { role: "status" }, tr("Opening the table…"));
    const notices = h(
      "div.table-notices",
      { "data-once": true },
      !this.#socket.isOpen &&
        notice(
          "problem",
          tr("The server cannot be reached. The game is safe, and will come back by itself."),
        ),
      state.paused && notice("offer", tr("Your teacher has paused the class.")),
      rewinding(this, state),
      this.refusal(),
    );
    if (!state.started) {
      const note = this.#note && h("p.hint", {}, h("b", {}, tr("Content note."), " "), this.#note);
      return [
        notices,
        sheet(
          tr("A table"),
          "narrow",
          h("h1.title", {}, about.title),
          note,
          lobby(this, state, about.players),
        ),
      ];
    }
    const lines = state.log.map(([, words]) => h("li", {}, words));
    const watching = [
      h("h1.title", {}, about.title),
      h(
        "p",
        {},
        tr("This game has hidden cards, so you see only what everyone at the table hears."),
      ),
      h("ul.remarks", { role: "log" }, lines),
    ];
    return [
      seats(this, state),
      notices,
      !this.#board.scene && sheet(tr("Watching"), "narrow", watching),
    ];
  }
}

/** @type {Promise<{ script: string, css: string, note: string }> | null} */
let files = null;

/** @param {string} game */
function boardFiles(game) {
  files ??= fetch(`${server}trailodds/table/board/${game}?lang=${language}`).then((reply) =>
    reply.json(),
  );
  files.catch(() => {
    files = null;
  });
  return files;
}

new TablePage(/** @type {HTMLElement} */ (document.querySelector(".to-shared-table"))).redraw();
document.body.toggleAttribute("data-ready", true);

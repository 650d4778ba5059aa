// A teacher's view of one live class.
import { button, checkbox, menu, notice } from "../../common/controls.js";
import { h } from "../../common/dom.js";
import { downloadCsv } from "../../common/host.js";
import { Socket } from "../../common/socket.js";
import { View } from "../../common/view.js";
import { answers } from "./answers.js";
import { grid } from "./grid.js";
import { invitation } from "./invitation.js";
import { marking } from "./marking.js";
import { forget, remember } from "./my_classes.js";
import { pupilDialog } from "./pupil_dialog.js";
import { lessonChoices } from "./start.js";
import { tables } from "./tables.js";

/**
 * @import { Message } from "../../common/socket.js"
 * @import { Class, Config, Pupil } from "./types.js"
 */

const TABS = { Students: grid, Answers: answers, Grading: marking, Tables: tables };
// It stays after the server is back, so it must still be true then.
const UNSENT = "Your last click may not have reached the server. Check it, and try again.";

export class Dashboard extends View {
  /** The question on show. @type {string | null} */
  task = null;
  dealing = { game: "", players: 4 };
  /** What became of each dropped report. @type {string[]} */
  remarks = [];
  /** @type {Class | null} */
  #state = null;
  /** @type {keyof typeof TABS} */
  #tab = "Students";
  /** @type {number | null} */
  #pupil = null;
  /** How many seconds the server's clock is ahead of ours. */
  #skew = 0;
  #isGone = false;
  #token;

  /** @param {HTMLElement} root @param {Config} config @param {string} token */
  constructor(root, config, token) {
    super(root);
    this.config = config;
    this.#token = token;
    const opened = async () => {
      const { data } = await this.socket.request({ type: "teach", token });
      if (data?.known === false) this.#end();
    };
    this.socket = new Socket(config.base, {
      opened,
      heard: this.#hear,
      changed: () => this.redraw(),
    });
    setInterval(() => this.redraw(), 15_000); // A pupil who has gone idle sends nothing.
  }

  get now() {
    return Date.now() / 1000 + this.#skew;
  }

  /** @param {Message} message */
  async command(message) {
    const { data, error, cause } = await this.socket.request(message);
    this.set(() => {
      this.error = cause === "offline" ? UNSENT : (error ?? null);
    });
    return data;
  }

  /** @param {"marks" | "answers" | "class"} what */
  async download(what) {
    const rows = await this.command({ type: "export", what });
    const name = `${this.#state?.name} - ${what}`.replace(/[^\p{L}\p{N} -]/gu, "");
    if (rows) downloadCsv(`${name}.csv`, rows);
  }

  /** @param {number | null} id */
  showPupil(id) {
    /** @type {HTMLDialogElement | null} */ (this.root.querySelector(".to-pupil"))?.close();
    this.set(() => {
      [this.#pupil, this.error] = [id, null];
    });
  }

  #end() {
    this.socket.close();
    this.#isGone = true;
    this.redraw();
  }

  #hear = (/** @type {Message} */ news) => {
    if (news.type === "dismissed") {
      forget(this.#token);
      return this.#end();
    }
    if (!this.#state) remember({ token: this.#token, name: news.name, code: news.code });
    /** @type {Map<number, Pupil>} */
    const known = new Map(
      [...(this.#state?.pupils ?? []), ...news.pupils].map((pupil) => [pupil.id, pupil]),
    );
    /** @type {Pupil[]} */
    const pupils = news.roll.flatMap((/** @type {number} */ id) => known.get(id) ?? []);
    pupils.sort((a, b) => a.name.localeCompare(b.name));
    this.#state = /** @type {Class} */ (
      /** @type {unknown} */ ({ ...this.#state, ...news, pupils })
    );
    this.#skew = news.now - Date.now() / 1000;
    this.redraw();
  };

  /** @override */
  draw() {
    const state = this.#state;
    const home = h("a", { href: location.pathname }, "All your classes");
    if (this.#isGone)
      return [
        h(
          "p.question",
          { role: "alert" },
          "This class is not on this server. It may have been deleted.",
        ),
        home,
      ];
    const offline =
      "The class server cannot be reached. Students keep their work, and this page will come back by itself.";
    if (!state) return h("p", { role: "status" }, "Opening the class…");
    const pupil = state.pupils.find(({ id }) => id === this.#pupil);
    const tabs = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS)).map((tab) =>
      button(tab, () => this.set(() => this.#show(tab)), { "aria-pressed": tab === this.#tab }),
    );
    return [
      h(
        "div.class-head",
        {},
        h("div", {}, h("h1.title", {}, state.name), this.#pacing(state)),
        invitation(this.config, state.code),
      ),
      h(
        "div.notices",
        {},
        !this.socket.isOpen && notice("problem", offline),
        state.problem &&
          notice("problem", `${state.problem} Students' work waits on their own devices.`),
        !pupil && this.refusal(),
        state.claims.map((claim) => this.#claim(claim)),
      ),
      h("div.row.tabs", { role: "group", "aria-label": "Views" }, tabs),
      h("div.tab", { key: this.#tab }, TABS[this.#tab](this, state)),
      this.#settings(state, home),
      pupil && pupilDialog(this, state, pupil),
    ];
  }

  /** @param {keyof typeof TABS} tab */
  #show(tab) {
    [this.#tab, this.remarks] = [tab, []];
  }

  /** @param {[number, string]} claim */
  #claim([number, name]) {
    const answer = (/** @type {boolean} */ on) => () => this.command({ type: "claim", number, on });
    const words = `A device showing the number ${number} asks for the work of ${name}.`;
    const buttons = [
      button("Allow", answer(true), { look: "primary" }),
      button("Refuse", answer(false)),
    ];
    return notice("offer", words, h("span.row", { "data-once": true }, buttons));
  }

  /** @param {Class} state */
  #pacing({ controls: { paused, revealed, hints }, outline, tables }) {
    const move = (/** @type {string} */ lesson) => {
      const who = tables.length
        ? "Students at tables go there when you close the tables, and the rest go now."
        : "Every student's page goes there.";
      const warning = `${who} Their work and your scores in this lesson are kept.`;
      const asked = {
        question: "Take the class to another lesson?",
        warning,
        yes: "Take them there",
      };
      this.confirm(asked, () => this.command({ type: "lesson", lesson }));
    };
    const choices = lessonChoices(this.config);
    if (!choices.some(([lesson]) => lesson === outline.lesson))
      choices.push([outline.lesson, outline.title]);
    return h(
      "div.fields",
      { "data-once": true },
      menu("Lesson", choices, outline.lesson, move),
      button(paused ? "Resume" : "Pause", () => this.command({ type: "pause", on: !paused }), {
        look: paused ? "primary" : undefined,
      }),
      button(revealed ? "Hide the exact answer" : "Reveal the exact answer", () =>
        this.command({ type: "reveal", on: !revealed }),
      ),
      checkbox("Allow hints", hints, (on) => this.command({ type: "hints", on })),
      h("a.button", { href: `?projector#${this.#token}`, target: "_blank" }, "Open the projector"),
    );
  }

  /** @param {Class} state @param {import("../../common/dom.js").Part} home */
  #settings({ name, locked }, home) {
    const warning = "Every name, answer and score in it is erased from the server, for good.";
    const asked = { question: `Delete ${name}?`, warning, yes: "Delete it" };
    return h(
      "div.settings",
      {},
      h(
        "div.row",
        {},
        checkbox("Lock the class, so that nobody new can join", locked, (on) =>
          this.command({ type: "lock", on }),
        ),
        button("Export the class", () => this.download("class")),
        button("Delete the class", () =>
          this.confirm(asked, () => this.command({ type: "delete" })),
        ),
        home,
      ),
      h(
        "p.hint",
        {},
        "Bookmark this page, and do not share or project its address: it is the only way into this class.",
      ),
    );
  }
}

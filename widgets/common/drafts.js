// What has been typed into a widget's named fields but not yet submitted.
import { load, store, watch } from "./storage.js";

/** @import { Slot } from "./storage.js" */

const FIELDS = "textarea[name], input[name]:not([type=checkbox], [type=radio])";
const COLLECT = "trailodds:drafts";

/** The drafts that are on this page's screen, by their widgets' keys. */
export function allDrafts() {
  /** @type {Record<string, Record<string, string>>} */
  const drafts = {};
  window.dispatchEvent(new CustomEvent(COLLECT, { detail: drafts }));
  return drafts;
}

export class Drafts {
  /** By the fields' names. @type {Record<string, string>} */
  #texts = {};
  /** Those on their way to the kernel. @type {[string, string][]} */
  #submitted = [];
  /** What this tab last saw in storage. @type {string | null} */
  #known = null;
  #root;
  #slot;

  /** @param {HTMLElement} root @param {Slot} slot */
  constructor(root, slot) {
    this.#root = root;
    this.#slot = slot;
  }

  /** @param {AbortSignal} signal */
  start(signal) {
    const early = { signal, capture: true };
    this.#root.addEventListener("input", this.#typed, early);
    this.#root.addEventListener("submit", this.#submit, early);
    this.#root.addEventListener("change", this.#submit, early);
    this.#root.addEventListener("focusin", this.#reload, early);
    window.addEventListener(COLLECT, this.#collect, { signal });
    watch(this.#slot, this.#reload, signal);
    this.#texts = this.#load();
  }

  /** Puts the drafts back into fields that have been drawn without them. */
  fill() {
    for (const field of this.#fields()) {
      const text = this.#texts[field.name];
      if (text === undefined || field.value === text) continue;
      field.value = text;
      field.closest("details")?.setAttribute("open", "");
      // In a form, whatever follows the field must catch up. With no button to press, it would look
      // as though it counted. Neither in the midst of a redraw.
      queueMicrotask(() => field.dispatchEvent(new Event(field.form ? "input" : "change")));
    }
  }

  /** For a message that is being sent. Call the result if the kernel accepts it. */
  sending() {
    const sent = this.#submitted.splice(0);
    return () => {
      const same = sent.filter(([name, text]) => this.#texts[name] === text);
      for (const [name] of same) delete this.#texts[name];
      if (same.length) this.#store();
    };
  }

  /** @param {Element} within @returns {HTMLInputElement[]} */
  #fields(within = this.#root) {
    return /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(FIELDS)]);
  }

  /** @returns {Record<string, string>} */
  #load() {
    this.#known = load(this.#slot);
    try {
      const entries = Object.entries(JSON.parse(this.#known ?? "{}"));
      return Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
    } catch {
      return {};
    }
  }

  #store() {
    store(this.#slot, Object.keys(this.#texts).length ? JSON.stringify(this.#texts) : null);
    this.#known = load(this.#slot);
  }

  #reload = () => {
    if (load(this.#slot) === this.#known) return;
    const [before, now] = [this.#texts, this.#load()];
    for (const field of this.#fields()) {
      if (!field.form) delete now[field.name];
      else if (field.name in before && !(field.name in now)) field.value = field.defaultValue;
    }
    this.#texts = now;
    this.fill();
  };

  #typed = (/** @type {Event} */ { target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (!field.matches(FIELDS)) return;
    if (field.value === field.defaultValue) delete this.#texts[field.name];
    else this.#texts[field.name] = field.value;
    this.#store();
  };

  /** A form is sent by its button, and a field on its own when it is left. */
  #submit = (/** @type {Event} */ { type, target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (type === "change" && (field.form || !field.matches(FIELDS))) return;
    const fields = type === "submit" ? this.#fields(field) : [field];
    this.#submitted = fields.map(({ name, value }) => [name, value]);
  };

  #collect = (/** @type {Event} */ event) => {
    const shown = this.#fields().filter(({ name }) => name in this.#texts);
    const texts = Object.fromEntries(shown.map(({ name, value }) => [name, value]));
    if (shown.length) /** @type {CustomEvent} */ (event).detail[this.#slot.key] = texts;
  };
}

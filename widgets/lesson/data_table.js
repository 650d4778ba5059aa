// A source's numbers, to sort, total and scale up.

import { field, h } from "../common/dom.js";
import { locale, tr } from "../common/messages.js";
import { WidgetView, widgetOf } from "../common/widget_view.js";
import { sheet } from "./sheet.js";

/**
 * @typedef {string | number | null} Cell
 *
 * @typedef {object} Scene
 * @property {string} title
 * @property {string[]} columns
 * @property {Cell[][]} rows
 * @property {number} charted
 * @property {string} cite
 * @property {boolean} totals
 * @property {[string, number] | null} scale What the mean can be multiplied by, and up to what.
 */

/** @param {Cell} cell */
function written(cell) {
  if (cell === null) return tr("no record");
  return typeof cell === "number"
    ? cell.toLocaleString(locale, { maximumFractionDigits: 2 })
    : cell;
}

/** @extends {WidgetView<Scene>} */
class DataTable extends WidgetView {
  #sort = { column: -1, way: 1 };
  /** @type {Set<number>} */
  #ticked = new Set();
  #times = 1;

  get #order() {
    const [{ rows }, { column, way }] = [this.scene, this.#sort];
    const compare = (/** @type {Cell} */ a, /** @type {Cell} */ b) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      if (typeof a === "number" && typeof b === "number") return way * (a - b);
      return way * String(a).localeCompare(String(b), locale, { numeric: true });
    };
    const order = [...rows.keys()];
    return column < 0 ? order : order.sort((a, b) => compare(rows[a][column], rows[b][column]));
  }

  /** @param {string} name @param {number} column */
  #heading(name, column) {
    const way = this.#sort.column === column ? this.#sort.way : 0;
    const onclick = () =>
      this.set(() => {
        this.#sort = { column, way: -way || 1 };
      });
    const arrow = h("span", { "aria-hidden": true }, `\u00a0${"↓↕↑"[way + 1]}`);
    return h(
      "th",
      { scope: "col", "aria-sort": ["descending", undefined, "ascending"][way + 1] },
      h("button.sorter", { type: "button", onclick }, name, arrow),
    );
  }

  /** @param {number} n */
  #row(n) {
    const { rows, charted, totals } = this.scene;
    const most = Math.max(...rows.map((row) => Number(row[charted]))) || 1;
    const tick = h("input", {
      type: "checkbox",
      checked: this.#ticked.has(n),
      disabled: rows[n][charted] === null,
      onchange: () => this.set(() => this.#ticked.delete(n) || this.#ticked.add(n)),
    });
    const cells = rows[n].map((cell, column) => {
      const words = written(cell);
      if (column === charted) {
        const bar = h("span.length", { style: `--share: ${Number(cell) / most}` });
        return h("td.charted", { "data-gap": cell === null }, cell !== null && bar, words);
      }
      if (column) return h("td", {}, words);
      return h("th", { scope: "row" }, totals ? h("label.tickbox", {}, tick, words) : words);
    });
    return h("tr", { key: n, "data-ticked": this.#ticked.has(n) }, cells);
  }

  #sums() {
    const { rows, charted, scale } = this.scene;
    const count = this.#ticked.size;
    const total = [...this.#ticked].reduce((sum, n) => sum + Number(rows[n][charted]), 0);
    const figure = (/** @type {string} */ name, /** @type {number} */ value) =>
      h("span.sum", {}, h("span", {}, name), " ", h("b", {}, written(value)));
    const slider =
      scale &&
      h("input", {
        type: "range",
        min: 1,
        max: scale[1],
        value: String(this.#times),
        oninput: (/** @type {Event} */ event) =>
          this.set(() => {
            this.#times = Number(field(event).value);
          }),
      });
    return h(
      "div.sums",
      { role: "status" },
      count
        ? [figure(tr("Rows"), count), figure(tr("Total"), total)]
        : tr("Check the rows that you want to add up."),
      count > 0 &&
        scale && [
          figure(tr("Mean"), total / count),
          h("label.sum", {}, h("span", {}, `${scale[0]}: ${this.#times}`), slider),
          figure(tr("At that rate"), Math.round((total / count) * this.#times)),
        ],
    );
  }

  /** @override */
  draw() {
    const { title, columns, cite, totals } = this.scene;
    const table = h(
      "table.listing",
      { "aria-label": title },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          columns.map((name, n) => this.#heading(name, n)),
        ),
      ),
      h(
        "tbody",
        {},
        this.#order.map((n) => this.#row(n)),
      ),
    );
    return sheet(
      tr("Numbers to work with"),
      "wide",
      h("p.question", {}, title),
      table,
      totals && this.#sums(),
      h("p.hint", {}, cite),
    );
  }
}

export default widgetOf((model) => new DataTable(model, "data-table"));

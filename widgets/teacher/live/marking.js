// Written answers beside their rubric, and the spreadsheets that they add up to.
import { button, checkbox } from "../../common/controls.js";
import { h } from "../../common/dom.js";
import { filePicker } from "../../common/files.js";
import { remarks } from "../../lesson/sheet.js";
import { questionMenu } from "./answers.js";

/**
 * @import { Dashboard } from "./dashboard.js"
 * @import { Class, Pupil, Task } from "./types.js"
 */

// Base64 makes it a third larger, and the server takes a megabyte.
const MOST_REPORT_BYTES = 700_000;

/** @param {Blob} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").pop() ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** @param {Dashboard} page @param {File[]} files */
async function addReports(page, files) {
  page.remarks = [];
  for (const file of files) {
    const data = file.size <= MOST_REPORT_BYTES && (await base64(file).catch(() => false));
    const reply = data
      ? await page.socket.request({ type: "report", name: file.name, data })
      : { error: `${file.name} is empty, unreadable, or larger than any report.` };
    page.set(() => page.remarks.push(reply.error ?? reply.data));
  }
}

/** @param {Dashboard} page @param {Task} task @param {Pupil} pupil */
function row(page, task, pupil) {
  const [answer, mark] = [pupil.items[task.id]?.answer ?? "", pupil.marks[task.id]];
  const give = (/** @type {number[]} */ rows) => {
    // At once, so that a second tick builds on the first before the server has answered.
    if (page.socket.isOpen) pupil.marks[task.id] = { rows, answer };
    page.command({ type: "mark", task: task.id, pupil: pupil.id, rows, answer });
  };
  const ticks = task.rubric.map(([points, words], n) => {
    const tick = (/** @type {boolean} */ on) => {
      const others = (pupil.marks[task.id]?.rows ?? []).filter((other) => other !== n);
      give(on ? [...others, n] : others);
    };
    return checkbox(`${words} (${points})`, !!mark?.rows.includes(n), tick);
  });
  const earned = (mark?.rows ?? []).reduce((sum, n) => sum + (task.rubric[n]?.[0] ?? 0), 0);
  const most = task.rubric.reduce((sum, [points]) => sum + points, 0);
  return h(
    "div",
    {
      key: `${task.id} ${pupil.id}`,
      "data-pupil": pupil.name,
      role: "group",
      "aria-label": pupil.name,
    },
    h(
      "div",
      {},
      h("b", {}, pupil.name),
      answer.trim() ? h("p", {}, answer) : h("p.hint", {}, "No answer yet."),
      mark && mark.answer !== answer && h("p.trouble", {}, "This has changed since you graded it."),
    ),
    h("div.rubric", { "data-once": true }, ticks),
    h(
      "div.points",
      {},
      h("b", {}, mark ? `${earned} of ${most}` : "Not graded"),
      !mark && button("Give 0", () => give([]), { look: "quiet" }),
      h("span.hint", {}, `Lesson total: ${pupil.total}`),
    ),
  );
}

/** @param {Dashboard} page @param {Class} state */
export function marking(page, { outline, pupils }) {
  const { task, controls } = questionMenu(
    page,
    outline.tasks.filter(({ rubric }) => rubric.length),
  );
  return [
    h(
      "div.fields",
      {},
      button("Download the scores (CSV)", () => page.download("marks"), { look: "primary" }),
      button("Download every answer (CSV)", () => page.download("answers")),
      filePicker("Add report files", (files) => addReports(page, files), {
        multiple: true,
        accept: ".html,.htm",
      }),
    ),
    h("div", { role: "status" }, remarks(page.remarks)),
    h(
      "p.hint",
      {},
      "A question with a number for its answer grades itself: one point if the last try is right.",
    ),
    task && h("div.fields.choosing", {}, controls),
    task && h("p.question", {}, task.question),
    task &&
      h(
        "div.marking",
        {},
        pupils.map((pupil) => row(page, task, pupil)),
      ),
  ];
}

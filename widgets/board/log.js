// What has happened, latest first, and what a screen reader is told of it.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { tr } from "../common/messages.js";

/**
 * @import { Frame } from "./frame.js"
 * @import { Scene } from "./types.js"
 */

/** @param {Frame} frame */
export function log(frame) {
  const { log: lines, logGoesOn } = frame.scene;
  const line = (/** @type {[number, string]} */ [step, text], /** @type {number} */ index) =>
    frame.memo.get(`${!index} ${step} ${text}`, () =>
      h(
        "button.line",
        {
          key: `${step}:${text}`,
          type: "button",
          tabindex: index ? -1 : 0,
          onclick: () => frame.travel("seek", step),
        },
        text,
      ),
    );
  return h(
    "div.panel.log",
    { role: "group", "aria-label": tr("What happened") },
    h(
      "div.panel-title",
      {},
      tr("What happened"),
      h("span.hint", {}, tr("Click a line to return to it")),
    ),
    h(
      "div.lines",
      { "data-arrows": true },
      lines.length ? lines.map(line) : h("p.hint", {}, tr("Nothing yet.")),
      logGoesOn &&
        button(tr("Show earlier lines"), () => frame.send({ type: "more log" }), { look: "quiet" }),
    ),
  );
}

/** @param {Scene} scene @param {number} stepBefore */
export function announcement(scene, stepBefore) {
  const news = scene.log.filter(([step]) => step > stepBefore).slice(0, 6);
  const rewound =
    scene.step < stepBefore ? [tr("Rewound to step {step}.", { step: scene.step })] : [];
  const words = [...rewound, ...news.map(([, text]) => text).reverse(), scene.prompt];
  if (scene.advice?.leftAt === null && (scene.advice.since > stepBefore || !scene.step))
    words.push(scene.advice.words);
  return h("div.unseen", { "aria-live": "polite", "aria-atomic": true }, words.join(" "));
}

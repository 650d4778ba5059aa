// The chances worth knowing in this position.

import { chance } from "../common/chance.js";
import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { closedGate, isHeldBack } from "../common/gate.js";
import { term, tr, trc } from "../common/messages.js";
import { TRY_IT } from "../common/trials.js";

/**
 * @import { Figure } from "../common/chance.js"
 * @import { Child } from "../common/dom.js"
 * @import { Frame } from "./frame.js"
 */

// Words here would cost each chance a row.
const DIE = h(
  "svg.try-it",
  { viewBox: "0 0 16 16", "aria-hidden": true },
  h("rect", { x: 1, y: 1, width: 14, height: 14, rx: 3 }),
  [4.8, 8, 11.2].map((at) => h("circle", { cx: at, cy: at, r: 0.7 })),
);

/** @param {string} id */
function kindOf(id) {
  return id.split(":")[0];
}

/** @param {Frame["scene"]} scene @param {string} id */
function isFeatured({ featured }, id) {
  return !featured || featured.includes(kindOf(id));
}

/** Whether this kind of question is in sight, and not folded away.
 * @param {Frame} frame @param {string} kind */
export function isOnShow({ scene, showsOtherChances }, kind) {
  const isHidden = scene.chances.some((one) => "folded" in one && kindOf(one.id) === kind);
  return !isHidden && (isFeatured(scene, kind) || showsOtherChances);
}

/** @param {Frame} frame */
export function chances(frame) {
  const { chances: figures, view, featured, tally } = frame.scene;
  /** The featured chances, or the rest. @param {boolean} wanted */
  const rows = (wanted) => [
    isFeatured(frame.scene, "win") === wanted && winning(frame),
    ...figures
      .filter(({ id }) => isFeatured(frame.scene, id) === wanted)
      .flatMap((figure, index, some) => [
        figure.heading !== some[index - 1]?.heading && h("div.chance-heading", {}, figure.heading),
        ...("folded" in figure
          ? [folded(frame, figure.id, figure.label)]
          : frame.memo.get(JSON.stringify(figure), () => explained(frame, figure))),
      ]),
  ];
  const ontoggle = (/** @type {ToggleEvent} */ { newState }) =>
    frame.set(() => {
      frame.showsOtherChances = newState === "open";
    });
  const props = { key: "rest", open: frame.showsOtherChances, ontoggle };
  const rest =
    featured && h("details.others", props, h("summary", {}, tr("Other chances")), rows(false));
  const counts = tally?.map(([name, count]) => h("span", {}, `${term(name)}: `, h("b", {}, count)));
  const title = frame.about.watchOnly
    ? trc("on a board", "What are the chances?")
    : tr("What are my chances?");
  return h(
    "div.panel.chances",
    { role: "group", "aria-label": title, tabindex: 0 },
    h("div.chances-title", {}, h("div.panel-title", {}, title), frame.asking.button()),
    view.pending &&
      frame.scene.openHands &&
      h("p.hint", {}, tr("The referee can see every hand, so knows more than you.")),
    !!counts?.length && h("p.counts", {}, counts),
    view.pending ? [...rows(true), rest] : h("p.hint", {}, tr("Nothing is left to chance now.")),
  );
}

/**
 * A chance with its working, and under it the referee's if hands are open.
 * @param {Frame} frame
 * @param {Figure & { referee?: Figure }} figure
 */
function explained(frame, figure) {
  const { id, label, referee } = figure;
  const why = (/** @type {boolean} */ isReferees) =>
    button(tr("Why?"), () => frame.explain(id, isReferees), {
      look: "quiet",
      "aria-haspopup": "dialog",
      "aria-description": isReferees
        ? tr("{question}, for the referee", { question: label })
        : label,
    });
  return [
    chance(
      figure,
      h(
        "span.chance-actions",
        {},
        figure.canTry &&
          button(DIE, () => frame.explain(id, false, true), {
            look: "quiet",
            "aria-label": TRY_IT,
            title: TRY_IT,
            "aria-haspopup": "dialog",
            "aria-description": label,
          }),
        why(false),
      ),
    ),
    referee && chance({ ...referee, id: `referee:${id}`, label: tr("Referee") }, why(true)),
  ];
}

/** @param {string} id @param {string} label @param {...Child} children */
function row(id, label, ...children) {
  const props = { key: `${id} waits`, "data-question": id, "data-brief": label.length < 20 };
  return h("div.chance", props, h("span.chance-label", {}, label), ...children);
}

/** @param {Frame} frame @param {string} id @param {string} label */
function folded(frame, id, label) {
  const { gate, winIsFolded, chances: figures } = frame.scene;
  const hidden = h("span.hint", {}, tr("Hidden for now."));
  if (gate !== "reveal" || isHeldBack()) {
    // A board may hide twenty chances, so only the first says why.
    const first = winIsFolded ? "win" : figures.find((figure) => "folded" in figure)?.id;
    return row(id, label, gate && id === first ? closedGate(gate) : hidden);
  }
  const reveal = button(tr("Reveal"), () => frame.send({ type: "reveal" }), { look: "quiet" });
  return row(id, label, hidden, reveal);
}

/** @param {Frame} frame */
function winning(frame) {
  const { estimate, scene } = frame;
  if (scene.winIsFolded) return folded(frame, "win", tr("Winning"));
  if (scene.win) {
    const why = { look: /** @type {const} */ ("quiet"), "aria-haspopup": "dialog" };
    return chance(
      scene.win,
      button(tr("How?"), () => frame.explain("win"), why),
    );
  }
  if (!estimate.figure) {
    const words = frame.isMoving ? tr("Estimated when play stops") : tr("Trying some games…");
    return row("win", tr("Winning"), h("span.hint", {}, estimate.error ?? words));
  }
  if (estimate.figure.fraction !== null) return chance(estimate.figure);
  const more = button(tr("Refine"), () => estimate.refine(), {
    look: "quiet",
    off: !estimate.canRefine,
    "aria-description": tr("From {games} computer games. Play more for a smaller margin.", {
      games: estimate.games,
    }),
  });
  return chance(estimate.figure, more);
}

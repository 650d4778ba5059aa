// The ways in for a newcomer, and the guide's words during a guided game.

import { button } from "../common/controls.js";
import { h } from "../common/dom.js";
import { tr, withParts } from "../common/messages.js";
import { moveNamed } from "./moves.js";

/** @import { Frame } from "./frame.js" */

const WAYS = {
  learn: tr("Learn in five minutes"),
  short_game: tr("Play a short game"),
  whole: tr("Play a whole game"),
};

/** A button for each of these that the game has.
 * @param {Frame} frame @param {(keyof typeof WAYS)[]} ways */
export function waysIn(frame, ways = ["learn", "short_game"]) {
  const { scenarios, isRemote, watchOnly } = frame.about;
  const open = ways.filter((way) => way === "whole" || way in scenarios);
  const begin = (/** @type {string} */ way) => () =>
    frame.replaceGame(() => {
      const scenario = way === "whole" ? null : way;
      frame.autoPlay = frame.isFinishing = false;
      frame.send({ type: "begin", scenario }, { done: () => frame.open(null) });
    });
  if (isRemote || watchOnly || !open.length) return null;
  return h(
    "div.ways",
    { key: "ways", "data-once": true },
    open.map((way) => button(WAYS[way], begin(way), { key: way })),
  );
}

/** What goes under the move: the guide, or on a first visit the offer of one. @param {Frame} frame */
export function learning(frame) {
  const { advice, welcome, scripted, view, computer } = frame.scene;
  if (!advice) return welcome && waysIn(frame);
  const { words, part, parts, leftAt } = advice;
  const note = (/** @type {import("../common/dom.js").Child[]} */ ...children) =>
    h("div.guide", { key: "guide" }, ...children);
  if (leftAt !== null) {
    const back =
      !frame.about.isRemote &&
      button(tr("Return to the guide"), () => frame.travel("seek", leftAt));
    return note(h("p", {}, tr("You chose your own way. You can play on from here.")), back);
  }
  const onward = !view.pending && waysIn(frame, ["short_game", "whole"]);
  // Words that sent the learner off to play on are stale once that game is over.
  if (!view.pending && frame.scene.step > advice.since + 1) return onward;
  const next = scripted && view.pending?.kind === "choice" && !computer;
  return note(
    h("p", {}, h("b", {}, tr("Guide, {part} of {parts}.", { part, parts }), " "), words),
    next &&
      h(
        "p.guide-next",
        {},
        withParts(tr("Next: {move}"), { move: h("b", {}, moveNamed(frame.scene, scripted).label) }),
      ),
    onward,
  );
}

/** Rings the control that the guide names, wherever the table has drawn it. @param {Frame} frame */
export function markNext({ root, scene }) {
  for (const control of root.querySelectorAll("[data-option], [data-lists], [data-next]")) {
    // A map's moves are listed again beside it.
    const option = control.getAttribute("data-option") ?? control.getAttribute("data-lists");
    const isNext = !!scene.scripted && option === scene.scripted;
    control.toggleAttribute("data-next", !!scene.advice && isNext);
  }
}

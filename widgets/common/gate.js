// What stands in for anything that would give an answer away.

import { h } from "./dom.js";
import { liveClass } from "./live_class.js";
import { tr } from "./messages.js";

/** @typedef {keyof typeof TO_DO | null} GateState What the learner must do next. */

const TO_DO = {
  play: tr("Hidden until you have played both games."),
  predict: tr("Hidden until you have made your prediction."),
  reveal: tr("Hidden until you have revealed the experiment's answer."),
  run: tr("Hidden until you have run the games."),
  solve: tr("Hidden until you have solved the task before this, or tried it twice."),
  try: tr("Hidden until you have run some trials and revealed the answer."),
  write: tr("Hidden until you have written your own idea."),
};

/** Whether a teacher is keeping the exact answer back from the whole class. */
export function isHeldBack() {
  return liveClass()?.revealed === false;
}

/** @param {keyof typeof TO_DO} state */
export function closedGate(state) {
  if (["try", "reveal"].includes(state) && isHeldBack()) {
    return h("span.hint.gate", {}, tr("Hidden until your teacher reveals the answer."));
  }
  return h("span.hint.gate", {}, TO_DO[state]);
}

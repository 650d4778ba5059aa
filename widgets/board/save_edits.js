// A board's save, from the last whole one and the edits that save_edits.py has sent since.

// Each move asks for it several times.
let last = { earlier: "", sent: "", save: "" };

/** @param {import("../common/connection.js").Model} model */
export function saveIn(model) {
  const [earlier, sent] = [model.get("_save"), model.get("_save_edits")];
  if (!sent) return earlier;
  if (last.earlier !== earlier || last.sent !== sent)
    last = { earlier, sent, save: edited(earlier, sent) };
  return last.save;
}

/** @param {string} earlier @param {string} sent */
function edited(earlier, sent) {
  /** @type {[string, [number, number, string][]]} */
  const [opening, edits] = JSON.parse(sent);
  // On the static site a new whole save arrives a moment before the old edits are cleared.
  if (!earlier.startsWith(opening)) return earlier;
  return edits.reduceRight(
    (save, [start, end, text]) => save.slice(0, start) + text + save.slice(end),
    earlier,
  );
}

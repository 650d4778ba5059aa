// A table's page may be what a device shows when the next pupil picks it up.

import { h, patch } from "../common/dom.js";
import { onFreshStart, watch } from "../common/storage.js";
import { addPupilsTools } from "../hosting/nav_tools.js";
import { MEMBERSHIP, membership } from "../joining/membership.js";

function leave() {
  history.replaceState(null, "");
  location.reload();
}

/**
 * Says in the bar whose device this is, and gives up their seat when it becomes another's.
 * @param {string | null} pupil The token of the pupil who was dealt this seat.
 */
export function offerHandOver(pupil) {
  const { signal } = new AbortController();
  onFreshStart(leave, signal);
  const nav = /** @type {HTMLElement} */ (document.querySelector(".to-nav"));
  // A static site keeps its work at another origin, where Start fresh here could not erase it.
  const hasLessons = nav.firstElementChild?.matches("a");
  if (pupil ? membership()?.token !== pupil : !hasLessons) return;

  const name = addPupilsTools(nav);
  if (!pupil) return;
  const showName = () => {
    const member = membership();
    if (member?.token === pupil) patch(name, h("b.own-name", {}, member.name));
    else leave();
  };
  showName();
  watch(MEMBERSHIP, showName, signal);
}

// The parts of the top bar that a lesson and a table share.
import { FreshStartButton } from "../common/start_fresh.js";

/** @param {string} name */
export function navPart(name) {
  return Object.assign(document.createElement("div"), { className: `to-tools to-${name}` });
}

/** Adds Start fresh, and returns a place to say whose device this is. @param {HTMLElement} nav */
export function addPupilsTools(nav) {
  const [member, fresh] = ["membership", "fresh"].map(navPart);
  nav.firstElementChild?.after(member);
  nav.append(fresh);
  new FreshStartButton(fresh).redraw();
  return member;
}

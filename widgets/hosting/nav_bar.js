// The bar at the top of every page: a lesson's screens, the pupil's class, and Start fresh.
import { moveFocus } from "../board/keys.js";
import { ClassBar } from "./class_bar.js";
import { offerOwnTab } from "./framed.js";
import { startGlossary } from "./glossary.js";
import { addPupilsTools, navPart } from "./nav_tools.js";
import { Screens } from "./screens.js";

export function drawNav() {
  const nav = /** @type {HTMLElement} */ (document.querySelector(".to-nav"));
  const [steps, member] = [navPart("screens"), addPupilsTools(nav)];
  const titles = JSON.parse(nav.dataset.screens ?? "[]");

  if (titles.length) member.before(steps);
  steps.onkeydown = moveFocus;
  new ClassBar(member).start();
  if (titles.length) new Screens(steps, titles).redraw();
  startGlossary();
  offerOwnTab(nav);
  // A board leaves room for a banner. A :has() on the page would be tried again at every move.
  const noteBanner = () =>
    document.body.toggleAttribute("data-banner", !!document.querySelector(".celltag_banner"));
  window.addEventListener("trailodds:mounted", noteBanner);
  noteBanner();
}

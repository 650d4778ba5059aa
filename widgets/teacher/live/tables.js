// Dealing a class into tables, and the way to watch each.
import { button, menu } from "../../common/controls.js";
import { h } from "../../common/dom.js";

/**
 * @param {import("./dashboard.js").Dashboard} page
 * @param {import("./types.js").Class} state
 */
export function tables(page, { tables, pupils }) {
  const { games, base } = page.config;
  const game = games.find(({ name }) => name === page.dealing.game) ?? games[0];
  if (!game) return [h("p", {}, "This server offers no game to deal.")];
  const players = game.players.includes(page.dealing.players)
    ? page.dealing.players
    : game.players[0];
  const choose = (/** @type {object} */ change) =>
    page.set(() => Object.assign(page.dealing, change));
  const warning = "The games at the present tables will be erased.";
  const replace =
    (/** @type {string} */ yes, /** @type {import("../../common/socket.js").Message} */ message) =>
    () =>
      page.confirm(tables.length > 0 && { question: "Close the tables?", warning, yes }, () =>
        page.command(message),
      );
  const names = (/** @type {(number | null)[]} */ ids) =>
    ids.map((id) => h("li", {}, pupils.find((pupil) => pupil.id === id)?.name ?? "(removed)"));
  const card = (
    /** @type {(typeof tables)[number]} */ { code, title, pupils },
    /** @type {number} */ n,
  ) =>
    h(
      "li",
      { key: code },
      h("b", {}, `Table ${n + 1}: ${title}`),
      h("ol", { "aria-label": "In the order of their seats" }, names(pupils)),
      h(
        "a",
        { href: `${base}trailodds/table?code=${code}`, target: "_blank" },
        `Watch table ${n + 1}`,
      ),
    );
  return [
    h(
      "div.fields",
      { "data-once": true },
      menu(
        "Game",
        games.map(({ name, title }) => [name, title]),
        game.name,
        (game) => choose({ game }),
      ),
      menu(
        "At each table",
        game.players.map((n) => [n, `Up to ${n}`]),
        players,
        (players) => choose({ players }),
      ),
      button(
        "Deal the class into tables",
        replace("Deal again", { type: "deal", game: game.name, players }),
        { look: "primary" },
      ),
      tables.length > 0 &&
        button("Close the tables", replace("Close them", { type: "close tables" })),
    ),
    h(
      "p.hint",
      {},
      "Every student who is online is taken to a table, and plays on their own device. Closing the tables takes them back to the lesson.",
    ),
    h("ul.answers-side", {}, tables.map(card)),
  ];
}

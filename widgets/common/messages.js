// Messages in the page's language, as trailodds/text/messages.py gives them in Python.
import catalogue from "./catalogue.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */

export const { code: language, locale } = catalogue;
const messages = new Map(Object.entries(catalogue.messages));
const plurals = new Intl.PluralRules(locale);
const ungrouped = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 20 });
/** Making one takes far longer than using it. @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();
/** @type {Record<string, Intl.ListFormat>} */
const listFormats = {};

/** @param {string} pattern @param {Values} [values] */
function filled(pattern, values) {
  if (!values) return pattern;
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = name in values ? (values[name] ?? "") : whole;
    return typeof value === "number" ? ungrouped.format(value) : value;
  });
}

/** Words from data, such as a card's name. They stay as they are if no catalogue has them.
 * @param {string} name */
export function term(name) {
  const found = messages.get(name);
  return typeof found === "string" ? found : name;
}

/** A whole sentence or label, with a value for each `{name}`.
 * @param {string} message @param {Values} [values] */
export function tr(message, values) {
  return filled(term(message), values);
}

/** A message whose English has more than one meaning. The context says which.
 * @param {string} context @param {string} message @param {Values} [values] */
export function trc(context, message, values) {
  return filled(String(messages.get(`${context}\x04${message}`) ?? message), values);
}

/** A message that depends on `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function trn(one, many, count, values) {
  const forms = messages.get(one);
  const english = Math.abs(count) === 1 ? one : many;
  const pattern = Array.isArray(forms) ? forms[catalogue.plurals[plurals.select(count)]] : english;
  return filled(pattern, { count: grouped(count), ...values });
}

/** A message with elements in place of its remaining `{name}`s, as children for `h`.
 * @template T @param {string} message @param {Record<string, T>} parts */
export function withParts(message, parts) {
  return message.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? parts[piece] : piece));
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export function grouped(number, options) {
  const key = options ? JSON.stringify(options) : "";
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format.format(number).replace("-", "−");
}

/** "1, 2 and 3". @param {(string | number)[]} items @param {"and" | "or"} [word] */
export function listed(items, word = "and") {
  const type = word === "and" ? "conjunction" : "disjunction";
  // Our English has no comma before the last item, as Britain's has none.
  listFormats[word] ??= new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type });
  return listFormats[word].format(items.map(String));
}

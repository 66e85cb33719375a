// Text for players, as in Python's `text/language.py`. See docs/contributing.md.
// It does without `Intl`, whose first use would delay the first click.

/** @typedef {Record<string, string | number>} Fields */

/**
 * @typedef {object} Catalogue A language, as `catalogue_files.py` writes it.
 * @property {string} tag
 * @property {Record<string, string | string[]>} messages
 * @property {string} plurals
 * @property {string} space
 * @property {string} decimal
 * @property {string} group
 * @property {number} grouped_from
 */

/** @type {Catalogue} */
export const ENGLISH = {
  tag: "en",
  messages: {},
  plurals: "",
  space: " ",
  decimal: ".",
  group: ",",
  grouped_from: 1000,
};
let current = ENGLISH;

/** All text is in this language from here on. @param {Catalogue} catalogue */
export function speak(catalogue) {
  current = catalogue;
}

/** @param {string} text @param {Fields} [fields] */
const filled = (text, fields) =>
  fields ? text.replace(/\{(\w+)\}/g, (field, name) => `${fields[name] ?? field}`) : text;

/** @param {string} key @param {string} english */
function translated(key, english) {
  const found = current.messages[key];
  return typeof found === "string" ? found : english;
}

/** Marks text that is translated only when it is shown. @param {string} text */
export const N_ = (text) => text;

/** @param {string} text @param {Fields} [fields] */
export const _ = (text, fields) => filled(translated(text, text), fields);

/** For a short text with several meanings. @param {string} context @param {string} text @param {Fields} [fields] */
export const pgettext = (context, text, fields) =>
  filled(translated(`${context}\x04${text}`, text), fields);

/**
 * The form for this count, which fills the field `count`.
 * @param {string} one @param {string} many @param {number} count @param {Fields} [fields]
 */
export function ngettext(one, many, count, fields) {
  const [forms, size] = [current.messages[one], Math.abs(count)];
  const english = size === 1 ? one : many;
  const form = +current.plurals[size < 100 ? size : 100 + (size % 100)];
  return filled(Array.isArray(forms) ? forms[form] : english, { ...fields, count: whole(count) });
}

/** With its thousands set apart. @param {number} number */
export const whole = (number) =>
  `${number}`.replace(
    /\B(?=(\d{3})+$)/g,
    Math.abs(number) < current.grouped_from ? "" : current.group,
  );

/** @param {number} number @param {number} places */
export const decimal = (number, places) => number.toFixed(places).replace(".", current.decimal);

/** Whole sentences, one after another. @param {string[]} texts */
export const sentences = (...texts) => texts.join(current.space);

// For the log of a user's own search: the verdict on it, and its latest boards in the place of the code.
import { asMarkup, byId, draw, spell } from "../dom.js";
import { FAULT_NAMES, misstepAt } from "../stages/log.js";
import { sentence } from "../words.js";
/** @import { Moment, Search, SearchEvent } from "../search.js" */

/** How many of the latest boards are listed. */
const BOARDS_LISTED = 9;

/** @param {Search} search @returns {void} */
export function showVerdict({ problem: { log } }) {
  if (!log) return;
  for (const id of ["code-view", "effort-view"]) byId(id).hidden = true;
  for (const id of ["verdict", "log-view"]) byId(id).hidden = false;
  const { misstep, summary, notes, lastBoards } = log;
  const place = misstep?.line ? `, on line ${spell(misstep.line)}` : "";
  const cause = misstep?.cause ? `Likely cause: ${asMarkup(misstep.cause)}.` : "";
  byId("verdict").className = misstep ? "prune" : "end";
  byId("verdict-words").innerHTML = misstep
    ? `<strong>${FAULT_NAMES[misstep.fault]}${place}.</strong> ${cause}`
    : `<strong>The search is sound and complete.</strong> Its log has ${asMarkup(summary)}.`;
  byId("wrong-step").hidden = !misstep;
  byId("red-meaning").textContent = "the wrong step";
  const cut = lastBoards ? [`the page has only the last ${spell(lastBoards)} boards of this search`] : [];
  byId("log-note").innerHTML = ["each board as it was read, after the number of its line", ...cut, ...notes]
    .map(sentence)
    .join(" ");
}

/** @param {number | string} line @param {SearchEvent[]} queens @returns {string} */
function logLine(line, queens) {
  const cells = queens.map(({ layer, row, column }) =>
    layer === undefined ? column : `(${row}, ${column})`,
  );
  return `${String(line).padStart(7)}  [${cells.join(", ")}]`;
}

/** @param {Search} search @param {Moment} moment @returns {void} */
export function showLog(search, moment) {
  if (!search.problem.log) return;
  const lines = [];
  for (let step = moment.step; step > 0 && lines.length < BOARDS_LISTED; step--) {
    if (search.kind(step) !== "place") continue;
    const text = `${logLine(search.running.checks[step], search.at(step).standing)}\n`;
    lines.unshift(step === moment.step ? `<mark class="place">${text}</mark>` : `<span>${text}</span>`);
  }
  const misstep = misstepAt(search, moment);
  if (misstep && moment.kind === "prune") {
    const board = logLine(misstep.fault === "skipped" ? "missing" : misstep.line, [
      ...moment.standing,
      moment.event,
    ]);
    lines.push(`<mark class="prune">${board}\n</mark>`);
  }
  draw("log", lines.join(""));
}

// The solutions. Those of the empty board are grouped into classes under rotation and reflection.
import { byId, clipped, counted, spell } from "../dom.js";
import { solutionText } from "../words.js";
import { stageOf } from "../stages/index.js";
/** @import { Moment, Run, Search, SearchEvent } from "../search.js" */

/** The most solutions that are shown, unless they are in classes. */
const MAX_SHOWN = 48;

/** Why a class has fewer than 8 boards, indexed by how many it has. @type {Record<number, string>} */
const SYMMETRIES = {
  1: ", fully symmetric",
  2: ", same after a quarter turn",
  4: ", same after a half turn",
};

/** What a search without a solution on the page shows, which is not always that there is none. @param {Run} run @returns {string} */
function whyNone({ isCut, method, totals, areTotalsWhole }) {
  if (isCut && totals.solutions > 0)
    return `The page ends before the first solution. The search goes on to find ${areTotalsWhole ? "" : "at least "}${spell(totals.solutions)}.`;
  if (isCut) return "The page ends before the search has found a solution, or shown that there is none.";
  return method === "min-conflicts"
    ? "Min-conflicts has found none. Only a complete search shows whether there is one."
    : "This search finds none.";
}

export class Gallery {
  constructor() {
    /** @type {Search | undefined} */
    this.search = undefined;
    /** How many solutions are marked as found. */
    this.found = 0;
  }

  /** @param {Search} search @param {Moment} moment @returns {void} */
  show(search, { counts }) {
    if (search !== this.search) this.build(search);
    const [from, to] = [this.found, counts.solutions].sort((a, b) => a - b);
    for (let index = from; index < to; index++)
      document.getElementById(`solution-${index}`)?.classList.toggle("found", index < counts.solutions);
    this.found = counts.solutions;
  }

  /** @param {Search} search @returns {void} */
  build(search) {
    const { problem, run } = search;
    const solutions = search.solutionSteps.map((step) => search.events[step]);
    const button = (/** @type {SearchEvent} */ solution, /** @type {number} */ index) => {
      const [picture, side, text] = [
        stageOf(search).thumbnail?.(problem, solution),
        100 * (problem.size ?? 1),
        solutionText(solution),
      ];
      const face = picture
        ? `<svg viewBox="0 0 ${side} ${side}">${picture}</svg>`
        : `<code>${clipped(text, 24)}</code>`;
      return `<button id="solution-${index}" data-solution="${index}" title="Solution ${index + 1}: ${clipped(text, 200)}">${face}${index + 1}</button>`;
    };
    const classes = run.isCut || run.method === "min-conflicts" ? undefined : problem.classes;
    const indices = new Map(classes && solutions.map((solution, index) => [solutionText(solution), index]));
    const members = (/** @type {number[][]} */ boards) =>
      boards
        .map((columns) => indices.get(columns.join(" ")) ?? 0)
        .map((index) => button(solutions[index], index));
    byId("gallery").innerHTML =
      classes
        ?.map(
          (boards, index) =>
            `<div class="class"><h3>Class ${index + 1} <small>${counted(boards.length, "board")}${SYMMETRIES[boards.length] ?? ""}</small></h3><div>${members(boards).join("")}</div></div>`,
        )
        .join("") ??
      `<div class="class loose"><div>${solutions.slice(0, MAX_SHOWN).map(button).join("")}</div></div>`;

    let note = counted(solutions.length, "solution") + (run.isCut ? " before the page ends" : "");
    if (classes) note += ` in ${counted(classes.length, "class", "classes")} under rotation and reflection`;
    else if (solutions.length > MAX_SHOWN) note += `; these are the first ${spell(MAX_SHOWN)}`;
    byId("gallery-note").textContent = solutions.length
      ? `${note}. Those found so far have a star. Click one to jump there.`
      : problem.log?.misstep
        ? "The page has no solution before the wrong step."
        : whyNone(run);
    [this.search, this.found] = [search, 0];
  }
}

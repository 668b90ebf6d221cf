// The log of a user's own search, on the picture of its board or its cube.
import { asMarkup, spell } from "../dom.js";
import { sentence } from "../words.js";
import { CUBE } from "./cube.js";
import { TEXTBOOK, threeSets } from "./textbook.js";
/** @import { Misstep, Moment, Search } from "../search.js" */
/** @import { Words } from "../words.js" */
/** @import { Stage } from "./types.js" */

/** @type {Record<Misstep["fault"], string>} */
export const FAULT_NAMES = {
  attacked: "A queen is attacked",
  skipped: "A safe cell is skipped",
  repeated: "A board is repeated",
  unfinished: "The search is unfinished",
};

/** The wrong step, if this is it. @param {Search} search @param {Moment} moment @returns {Misstep | undefined} */
export function misstepAt({ problem, last }, { step }) {
  return (step === last && problem.log?.misstep) || undefined;
}

/**
 * The moment as a picture shows it. The engine reports each wrong cell as refused, but the user's search has
 * put a queen there unless it has skipped the cell.
 * @param {Search} search @param {Moment} moment @returns {Moment}
 */
function asDrawn(search, moment) {
  const fault = misstepAt(search, moment)?.fault;
  if (moment.kind !== "prune" || fault === "skipped") return moment;
  return { ...moment, kind: "dead-end", standing: [...moment.standing, moment.event] };
}

/** @param {Search} search @param {Moment} moment @param {Stage["name"]} name @returns {Words | undefined} */
function logWords(search, moment, name) {
  const [misstep, { kind, event, counts }] = [misstepAt(search, moment), moment];
  if (misstep) return [`× ${FAULT_NAMES[misstep.fault]}`, sentence(misstep.reason)];
  if (kind === "start")
    return ["Your search begins", "Each step is a line of its log. Press play, or step through."];
  if (kind === "place")
    return [`Line ${spell(counts.checks)}`, `Your search adds ${name(event)}, which is safe.`];
  if (kind === "undo") return ["Your search goes back", `It takes off ${name(event)}.`];
  if (kind !== "end") return undefined;
  return ["The search is sound and complete", `Its log has ${asMarkup(search.problem.log?.summary ?? "")}.`];
}

/** @param {Stage} stage @param {Stage["name"]} name @param {Stage["memory"]} memory @returns {Stage} */
function logOn(stage, name, memory) {
  return {
    ...stage,
    memory,
    words: (search, moment) => logWords(search, moment, name),
    picture: (search, moment) => stage.picture(search, asDrawn(search, moment)),
    counters: (search, moment) => ({
      line: misstepAt(search, moment)?.line ?? moment.counts.checks,
      queens: asDrawn(search, moment).standing.length,
      placements: moment.counts.placements,
      solutions: moment.counts.solutions,
    }),
  };
}

/** @type {Record<string, Stage>} */
export const LOGS_BY_KIND = {
  board: logOn(TEXTBOOK, TEXTBOOK.name, (search, moment) => ({
    title: "Lines in use",
    note: "What a right solver has in its three sets here",
    markup: threeSets(search, { ...moment, checks: Infinity }),
  })),
  cube: logOn(
    CUBE,
    (choice) => `the queen in ${CUBE.name(choice)}`,
    (search, moment) => CUBE.memory(search, asDrawn(search, moment)),
  ),
};

// Which stage draws which search.
import { TEXTBOOK } from "./textbook.js";
import { DOMAINS } from "./domains.js";
import { REPAIR } from "./repair.js";
import { REGIONS } from "./regions.js";
import { CUBE } from "./cube.js";
import { SUDOKU } from "./sudoku.js";
import { GRAPH } from "./graph.js";
import { PUZZLE } from "./puzzle.js";
import { LOGS_BY_KIND } from "./log.js";
import { linksOn } from "./links.js";
/** @import { Search } from "../search.js" */
/** @import { Stage } from "./types.js" */

/** @type {Record<string, Stage>} */
const BY_METHOD = { forward: DOMAINS, arc: DOMAINS, "min-conflicts": REPAIR };
const BY_KIND = {
  board: TEXTBOOK,
  regions: REGIONS,
  cube: CUBE,
  sudoku: SUDOKU,
  graph: GRAPH,
  puzzle: PUZZLE,
};

const LINKS_BY_KIND = Object.fromEntries(Object.entries(BY_KIND).map(([kind, own]) => [kind, linksOn(own)]));

/** @param {Search} search @returns {Stage} */
export function stageOf({ run, problem }) {
  if (problem.log) return LOGS_BY_KIND[problem.kind];
  return BY_METHOD[run.method] ?? (run.method === "links" ? LINKS_BY_KIND : BY_KIND)[problem.kind];
}

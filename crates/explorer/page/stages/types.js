// A stage draws one kind of search. The player, the tree, the counters and the code serve them all.
/** @import { Moment, Problem, Search, SearchEvent } from "../search.js" */
/** @import { Words } from "../words.js" */

/** @typedef {{viewBox: string, markup: string, label: string}} Picture */

/**
 * How the tree lays out the tries below one node. Its texts are plain, not markup.
 * @typedef {object} Strips
 * @property {string} note
 * @property {number} [across] The cells in each line of a strip. The default follows the number of tries.
 * @property {(choice: SearchEvent, index: number, first: SearchEvent) => number} [place] A try's cell. The default is its index.
 * @property {(first: SearchEvent, node: number) => string} [label] What stands beside a strip.
 * @property {(choice: SearchEvent) => string} [text] What stands in a cell. The default is a queen or a cross.
 */

/**
 * @typedef {object} Stage
 * @property {(search: Search, moment: Moment) => Picture} picture
 * @property {string[]} legend
 * @property {string[]} [linksLegend] The legend when dancing links are drawn on this picture.
 * @property {(search: Search, moment: Moment) => {title: string, note: string, markup: string}} memory The panel beside the picture.
 * @property {(choice: SearchEvent) => string} name The markup that names a choice in a sentence.
 * @property {(search: Search, moment: Moment) => Words | undefined} [words] Its own words for some steps.
 * @property {(search: Search, moment: Moment) => Record<string, number>} [counters] The default is the totals so far.
 * @property {(search: Search) => Strips} [strips] A search without them has no tree.
 * @property {(problem: Problem, solution: SearchEvent) => string | undefined} [thumbnail]
 * @property {(across: number, down: number) => void} [turn] Turns the picture by these angles.
 * @property {"wide-memory" | "matrix" | "no-tree"} [layout]
 */

export {};

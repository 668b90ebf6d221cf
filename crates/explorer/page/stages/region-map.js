// The picture of a puzzle's regions.
import { asMarkup } from "../dom.js";
import { shortName } from "../names.js";
import { allCells, legibleFont } from "./squares.js";
/** @import { Cell, Problem } from "../search.js" */

/** The font of a region's label on a large screen, and the largest that a cell has room for. */
const LABEL_FONT = 23;
const LARGEST_LABEL_FONT = 70;

/** The style of a numbered colour. Hues are a golden angle apart, so that neighbours differ. @param {number} number @returns {string} */
export function tinted(number) {
  return `style="--turn:${Math.round(30 + 137.5 * number) % 360}"`;
}

/** The attributes that paint a region. @param {Problem} problem @param {number} number @returns {string} */
function regionPaint({ namedColours }, number) {
  const colour = namedColours?.[number];
  return colour
    ? `class="region named" style="--named:${colour}"`
    : `class="region tinted" ${tinted(number)}`;
}

/** @param {Problem} problem @param {Cell} cell @returns {number} */
export function regionOf({ size, regions }, [row, column]) {
  return regions[row * size + column];
}

/**
 * The regions, each with its colour and its border. A region's label is in its first cell, or in every
 * cell whose index is not `unlabelled`.
 * @param {Problem} problem @param {boolean} [labelsEveryCell] @param {number[]} [unlabelled] @returns {string}
 */
export function regionMap(problem, labelsEveryCell = false, unlabelled = []) {
  const font = Math.min(LARGEST_LABEL_FONT, Math.max(LABEL_FONT, legibleFont(problem.size)));
  const longest = Math.max(3, Math.floor(160 / font));
  const [side, areas] = [100 * problem.size, problem.labels.map(() => "")];
  let [borders, labels] = [`M0 0H${side}V${side}H0Z`, ""];
  for (const [row, column] of allCells(problem.size)) {
    const [region, corner] = [regionOf(problem, [row, column]), `M${100 * column} ${100 * row}`];
    if (labelsEveryCell ? !unlabelled.includes(row * problem.size + column) : !areas[region])
      labels += `<text class="region-label" x="${100 * column + 8}" y="${100 * row + 6 + 0.8 * font}">${asMarkup(shortName(problem.labels, region, longest))}</text>`;
    areas[region] += `${corner}h100v100h-100Z`;
    if (row > 0 && regionOf(problem, [row - 1, column]) !== region) borders += `${corner}h100`;
    if (column > 0 && regionOf(problem, [row, column - 1]) !== region) borders += `${corner}v100`;
  }
  const fills = areas.map((area, region) => `<path ${regionPaint(problem, region)} d="${area}"/>`);
  return `<g>${fills.join("")}<path class="borders" d="${borders}"/><g class="region-labels" font-size="${font}">${labels}</g></g>`;
}

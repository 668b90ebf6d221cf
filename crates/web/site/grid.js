// A board that shows a problem, an answer or a clash. Its cells can also take clicks, drags and keys.
import { asMarkup, draw, range, targetNumber } from "../../explorer/page/dom.js";
import { regionMap } from "../../explorer/page/stages/region-map.js";
import { centre, clashLine, queenAt, textAt } from "../../explorer/page/stages/squares.js";
/** @import { Cell, Problem } from "../../explorer/page/search.js" */

/**
 * @typedef {object} Sketch
 * @property {number} height
 * @property {number} width
 * @property {number[]} [regions] The region of each cell, in reading order. A chequered board has none.
 * @property {string[]} [labels] The name of each region.
 * @property {(string | null)[]} [namedColours] The colour that each region's label names, if it names one.
 * @property {string[]} [colours] The colour of each region, if it is not the usual one.
 * @property {string[]} [symbols] The symbol in each cell of a Sudoku, in reading order.
 * @property {Cell[]} [given]
 * @property {Cell[]} [blocked]
 * @property {Cell[]} [queens]
 * @property {Cell[]} [clash]
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Sketch} sketch @returns {string} */
function backdrop({ height, width, regions = [], labels, namedColours, colours }) {
  if (regions.length === 0) return `<rect class="squares" width="${100 * width}" height="${100 * height}"/>`;
  const problem = /** @type {Problem} */ ({
    size: width,
    regions,
    namedColours,
    labels: labels ?? range(width).map(() => ""),
  });
  if (!colours) return regionMap(problem, Boolean(labels));
  const tiles = regions.map(
    (region, index) =>
      `<path fill="${colours[region]}" d="M${100 * (index % width)} ${100 * Math.floor(index / width)}h100v100h-100Z"/>`,
  );
  return `<g class="own-colours">${tiles.join("")}${regionMap(problem, Boolean(labels))}</g>`;
}

/** The picture of a sketch. @param {Sketch} sketch @returns {{viewBox: string, markup: string}} */
function pictureOf(sketch) {
  const { height, width, symbols = [], given = [], blocked = [], queens = [], clash = [] } = sketch;
  const margin = (100 * Math.max(height, width)) / 18;
  /** @param {number} length @param {(middle: number) => string} place */
  const numbers = (length, place) =>
    range(length)
      .filter((line) => line % Math.ceil(length / 20) === 0)
      .map((line) => `<text ${place(100 * line + 50)}>${line}</text>`);
  const isOnBoard = (/** @type {Cell} */ [row, column]) => row < height && column < width;
  const clues = new Set(given.map(String));
  /** @param {string} symbol @param {number} index */
  const symbolAt = (symbol, index) => {
    const cell = /** @type {Cell} */ ([Math.floor(index / width), index % width]);
    return textAt(cell, asMarkup(symbol), clues.has(String(cell)) ? "symbol is-clue" : "symbol");
  };
  /** @param {Cell} cell @param {string} look */
  const ring = (cell, look) => `<circle class="${look}" r="45" transform="translate(${centre(cell)})"/>`;
  const parts = [
    `<g class="labels" font-size="${margin / 1.8}">`,
    ...numbers(width, (middle) => `x="${middle}" y="${-margin / 2}"`),
    ...numbers(height, (middle) => `x="${-margin / 2}" y="${middle}"`),
    `</g>${backdrop(sketch)}`,
    `<path class="blocked" d="${blocked.map((cell) => `M${centre(cell)}m-22-22 44 44m0-44-44 44`).join("")}"/>`,
    clash.length === 2 ? clashLine(clash[0], clash[1], "prune") : "",
    ...(symbols.length > 0 ? [] : given.filter(isOnBoard).map((cell) => ring(cell, "given"))),
    ...clash.map((cell) => ring(cell, "culprit prune")),
    ...(queens.length > 0 || symbols.length > 0 ? queens : given)
      .filter(isOnBoard)
      .map((cell) => queenAt(cell)),
    ...symbols.map(symbolAt),
  ];
  return {
    viewBox: `${-margin} ${-margin} ${100 * width + 1.2 * margin} ${100 * height + 1.2 * margin}`,
    markup: `<g aria-hidden="true">${parts.join("")}</g>`,
  };
}

/** A picture that takes no input. @param {Sketch} sketch @param {string} label @returns {SVGSVGElement} */
export function figure(sketch, label) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const { viewBox, markup } = pictureOf(sketch);
  for (const [name, value] of Object.entries({ viewBox, class: "grid", role: "img", "aria-label": label }))
    svg.setAttribute(name, value);
  svg.innerHTML = markup;
  return svg;
}

/** A board whose cells can be pressed. One of them is in the order of the Tab key, and the arrows move on. */
export class Grid {
  #svg;
  #width = 1;
  #focused = 0;

  /**
   * @param {HTMLElement} svg
   * @param {(cell: Cell, key?: string) => boolean} press Acts on a click, or on a key. It says whether it did.
   * @param {{isPainted?: boolean}} [manner] A painted board presses each cell that a drag passes.
   */
  constructor(svg, press, { isPainted = false } = {}) {
    this.#svg = svg;
    /** @param {number} index @returns {Cell} */
    const cellAt = (index) => [Math.floor(index / this.#width), index % this.#width];
    /** @param {number | undefined} index @returns {void} */
    const pressAt = (index) => {
      if (index === undefined) return;
      this.#focused = index;
      press(cellAt(index));
    };
    svg.addEventListener("click", (event) => pressAt(targetNumber(event, "cell")));
    if (isPainted) {
      /** @param {PointerEvent} event */
      const paint = (event) => {
        const index = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell");
        if (index && event.isPrimary && event.buttons === 1) pressAt(Number(index));
      };
      svg.addEventListener("pointerdown", paint);
      svg.addEventListener("pointermove", paint);
    }
    svg.addEventListener("keydown", (event) => {
      const index = targetNumber(event, "cell");
      if (index === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      const [[row, column], arrow] = [cellAt(index), ARROWS[event.key]];
      if (arrow) {
        const next = Math.min(Math.max(column + arrow[1], 0), this.#width - 1);
        this.#focus((row + arrow[0]) * this.#width + next);
      } else {
        this.#focused = index;
        const isPress = event.key === " " || event.key === "Enter";
        if (!press([row, column], isPress ? undefined : event.key)) return;
        this.#focus(index);
      }
      event.preventDefault();
    });
  }

  /** @param {number} index @returns {void} */
  #focus(index) {
    const cell = this.#svg.querySelector(`[data-cell="${index}"]`);
    if (!(cell instanceof SVGElement)) return;
    this.#svg.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    [this.#focused, cell.tabIndex] = [index, 0];
    cell.focus();
  }

  /** @param {Sketch} sketch @param {(cell: Cell) => string} describe Says what a cell holds. @returns {void} */
  show(sketch, describe) {
    const { height, width } = sketch;
    [this.#width, this.#focused] = [width, Math.min(this.#focused, height * width - 1)];
    /** @param {number} row @param {number} column */
    const target = (row, column) => {
      const index = row * width + column;
      const state = `tabindex="${index === this.#focused ? 0 : -1}" aria-label="${row},${column}: ${describe([row, column])}"`;
      return `<rect class="target" role="gridcell" data-cell="${index}" x="${100 * column}" y="${100 * row}" width="100" height="100" ${state}/>`;
    };
    const rows = range(height).map(
      (row) =>
        `<g role="row">${range(width)
          .map((at) => target(row, at))
          .join("")}</g>`,
    );
    const { viewBox, markup } = pictureOf(sketch);
    this.#svg.setAttribute("viewBox", viewBox);
    draw(this.#svg.id, markup + rows.join(""));
  }
}

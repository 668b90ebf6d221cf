// The three textbook methods: the lines that prune a try, and what each method remembers.
import { classes, counted, range, spell } from "../dom.js";
import { LISTS } from "../words.js";
import { allCells, cellOf, clashLine, crossAt, centre, dotsOn, fixtures, framed } from "./squares.js";
import { queenAt, squares } from "./squares.js";
import { FLAT_BOARD, attacks, boardLabel, currentCell, isClosed, stepMarks } from "./board.js";
/** @import { Cell, Moment, Search } from "../search.js" */
/** @import { Words } from "../words.js" */
/** @import { Stage } from "./types.js" */

/**
 * The attacks on a pruned cell, with the one at which the method stops first. The naive one goes
 * through the queens from the top, and the sets are asked in the order in which the engine lists them.
 * @param {Search} search @param {Moment} moment @returns {{line: string, queen: Cell}[]}
 */
function attacksInOrder({ run }, { event }) {
  const all = event.attacks ?? [];
  return run.method === "naive" ? all.toSorted((one, other) => one.queen[0] - other.queen[0]) : all;
}

/** @param {Search} search @param {Moment} moment @returns {Words | undefined} */
function textbookWords(search, moment) {
  const { kind, step, standing, counts } = moment;
  const [{ row, column }, { size }] = [moment.event, search.problem];
  const isLastRow = row + 1 === size;
  if (kind === "start")
    return [
      `Place ${counted(size, "queen")}`,
      "No two may share a row, a column or a diagonal. Press play, or step through.",
    ];
  if (kind === "place") {
    const onward =
      search.kind(step + 1) === "undo"
        ? `But that leaves row ${row + 1} no free cell.`
        : `On to row ${row + 1}.`;
    return [`Row ${row}: column ${column} is safe`, isLastRow ? "That was the last row." : onward];
  }
  if (kind === "prune") {
    const [first, ...others] = attacksInOrder(search, moment);
    const unchecked = others.length
      ? ` The check stops there, and never meets ${LISTS.format(others.map(({ queen }) => `${queen}`))}.`
      : "";
    return [
      `Row ${row}: column ${column} is pruned`,
      `It is on the <em class="${first.line}">${first.line}</em> of the queen at ${first.queen}.${unchecked}`,
    ];
  }
  if (kind === "solution")
    return [
      `★ Solution ${spell(counts.solutions)}`,
      `Every row has its queen: ${standing.map((queen) => queen.column).join(" ")}.`,
    ];
  if (kind !== "undo") return undefined;
  const reason = isLastRow ? "To look for more" : `Row ${row + 1} has nothing left to try`;
  return [`Backtrack to row ${row}`, `${reason}, so the queen at ${row},${column} comes off.`];
}

/**
 * The markup of one list, set or mask: a heading, and a row of chips.
 * @param {string} look @param {string} name @param {string} formula @param {string} verdict
 * @param {string[]} chips @returns {string}
 */
export function store(look, name, formula, verdict, chips) {
  return `<div class="store ${look}"><div><code>${name}</code><small>${formula}</small><span class="verdict">${verdict}</span></div><div class="chips" style="--chips:${Math.min(chips.length, 21)}">${chips.join("")}</div></div>`;
}

/** One small box that shows a value. @param {string | number} text @param {(string | false)[]} looks @returns {string} */
export function chip(text, ...looks) {
  return `<span class="${classes(...looks)}">${text}</span>`;
}

/** @param {Search} search @param {Moment} moment @returns {string} */
function queenList(search, moment) {
  const { kind, event, standing, checks } = moment;
  const [stopper] = attacksInOrder(search, moment);
  const chips = range(search.problem.size).map((r) =>
    chip(standing[r]?.column ?? "", r in standing && "in", r < checks && "asked"),
  );
  const comparisons = standing.slice(0, checks).map(({ row, column }) => {
    const verdict =
      stopper?.queen[0] === row
        ? `<b class="bad">× ${stopper.line === "column" ? "same column" : "a diagonal"}</b>`
        : "✓ no attack";
    return `<li><span>${row},${column}</span> is ${event.row - row} up, ${Math.abs(event.column - column)} across <span>${verdict}</span></li>`;
  });
  const verdict =
    kind === "place" || kind === "prune" ? `compare ${cellOf(event)} with ${checks} of them` : "";
  return `${store("plain", "queens", "queens[row] = col", verdict, chips)}<ol class="comparisons">${comparisons.join("")}</ol>`;
}

/** @param {Search} search @param {Moment} moment @returns {string} */
export function threeSets({ problem: { size } }, { kind, event, standing, checks }) {
  /** @type {{line: string, name: string, formula: string, values: number[], key: (cell: Cell) => number}[]} */
  const sets = [
    { line: "column", name: "cols", formula: "col", values: range(size), key: ([, c]) => c },
    {
      line: "diagonal",
      name: "diags",
      formula: "row − col",
      values: range(2 * size - 1, 1 - size),
      key: ([r, c]) => r - c,
    },
    {
      line: "anti-diagonal",
      name: "antis",
      formula: "row + col",
      values: range(2 * size - 1),
      key: ([r, c]) => r + c,
    },
  ];
  const rows = sets.map(({ line, name, formula, values, key }, index) => {
    const [members, asked] = [standing.map(cellOf).map(key), key(cellOf(event))];
    /** @type {Record<string, string>} */
    const verdicts = { place: `✓ add ${spell(asked)}`, undo: `remove ${spell(asked)}` };
    if (index < checks)
      verdicts.prune = members.includes(asked)
        ? `<b class="bad">× ${spell(asked)} is taken</b>`
        : `✓ ${spell(asked)} is free`;
    const chips = values.map((value) =>
      chip(spell(value), members.includes(value) && "in", kind in verdicts && value === asked && "asked"),
    );
    return store(line, name, formula, verdicts[kind] ?? (kind === "prune" ? "not asked" : ""), chips);
  });
  return rows.join("");
}

/** The row of the call in which a step's line runs. @param {Moment} moment @returns {number} */
function rowOfCall({ kind, standing }) {
  return standing.length - Number(kind === "place");
}

/** The variables of that call, after the step's lines. @param {Search} search @param {Moment} moment @returns {string} */
function threeMasks(search, moment) {
  const [{ problem }, row] = [search, rowOfCall(moment)];
  const [above, columns] = [moment.standing.slice(0, row), range(problem.size)];
  const [cols, diags, antis] = [0, 1, -1].map((slope) =>
    columns.map((c) => above.some((queen) => queen.column + slope * (row - queen.row) === c)),
  );
  const taken = currentCell(moment)?.[1] ?? (moment.kind === "start" ? -1 : problem.size);
  const free = columns.map(
    (c) => c > taken && !cols[c] && !diags[c] && !antis[c] && !isClosed(problem, [row, c]),
  );
  /** @type {[string, string, string, boolean[]][]} */
  const masks = [
    ["column", "cols", "stays put", cols],
    ["diagonal", "diags", "moves →", diags],
    ["anti-diagonal", "antis", "moves ←", antis],
    ["plain", "free", "still to try", free],
    ["plain", "bit", "this try", columns.map((c) => c === taken)],
  ];
  // A call for the row past the last returns before it has the last two.
  const known = masks.slice(0, row === problem.size ? 3 : currentCell(moment) ? 5 : 4);
  const rows = known.map(([look, name, formula, bits]) => {
    const value = bits.reduce((sum, bit, c) => sum + Number(bit) * 2 ** c, 0);
    return store(
      look,
      name,
      formula,
      `= ${value}`,
      bits.map((bit) => chip(Number(bit), bit && "in")),
    );
  });
  return rows.join("");
}

/** @type {Stage} */
export const TEXTBOOK = {
  ...FLAT_BOARD,
  words: textbookWords,
  legend: [
    ...["column", "diagonal", "anti-diagonal"].map(
      (line) => `<svg class="${line}" viewBox="0 0 30 10"><path class="line" d="M2 5h26"/></svg>${line}`,
    ),
    "<b>•</b>ruled out",
  ],

  picture(search, moment) {
    const [{ problem }, cell, queens] = [search, currentCell(moment), moment.standing.map(cellOf)];
    const isOut = (/** @type {Cell} */ at) =>
      isClosed(problem, at) || queens.some((queen) => attacks(queen, at));
    const lines = cell
      ? attacksInOrder(search, moment).map(({ line, queen }, index) =>
          clashLine(queen, cell, classes(line, index > 0 && "unchecked")),
        )
      : [];
    const parts = [
      squares(problem.size),
      dotsOn(allCells(problem.size).filter((at) => at[0] >= queens.length && isOut(at))),
      fixtures(problem),
      stepMarks(moment, cell),
      ...lines.reverse(),
      ...queens.map((queen) => queenAt(queen)),
      cell && moment.kind === "prune" ? crossAt(centre(cell)) : "",
    ];
    return framed(problem.size, cell, parts, boardLabel(queens), moment.kind === "solution");
  },

  memory(search, moment) {
    const title = "Memory";
    if (search.run.method === "naive")
      return { title, note: "A try looks at the queens one by one", markup: queenList(search, moment) };
    if (search.run.method === "sets")
      return { title, note: "Three sets; filled numbers are in them", markup: threeSets(search, moment) };
    return {
      title,
      note: `The call for row ${rowOfCall(moment)}; bit 0 is on the left`,
      markup: threeMasks(search, moment),
    };
  },
};

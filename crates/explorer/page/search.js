// A search that the Rust engine recorded; `../src/recorder.rs` describes the format.
// All that is shown follows from a step's number, so stepping back and jumping are exact.

/** @typedef {[row: number, column: number]} Cell */

/**
 * @typedef {"start" | "place" | "prune" | "undo" | "solution" | "pick" | "dead-end" | "narrow" | "cover"
 *   | "uncover" | "ban" | "unban" | "move" | "restart" | "end"} Kind
 */

/**
 * An event as `queens trace --format json` prints it. Each kind has only some of these keys.
 * @typedef {{event: Kind, row: number, column: number, layer: number, digit: number, vertex: number,
 *   colour: number | string, option: number, item: number, number: number | null, name: string,
 *   reason: string, attacks?: {line: string, queen: Cell}[], culprits?: SearchEvent[], cells: Cell[],
 *   queen?: Cell, options: number[], from: number | null, conflicts: number, columns?: number[],
 *   points?: number[][], digits?: number[], colours?: number[], names?: string[], images?: Image[]}} SearchEvent
 * @typedef {{symmetry: string, columns: number[], verdict: string, item: string | null, queens: Cell[]}} Image
 */

/**
 * The problem. Each kind has only some of these keys.
 * @typedef {{kind: "board" | "regions" | "cube" | "sudoku" | "graph" | "puzzle", size: number, given: Cell[],
 *   blocked: Cell[], diagonals: string | null, classes?: number[][][] | null, log?: Log, regions: number[], labels: string[],
 *   namedColours?: (string | null)[],
 *   clues: (string | null)[], box: number[],
 *   givenPoints: number[][], blockedPoints: number[][], isOnePerLayer: boolean,
 *   names: string[], radius: number, centres: number[][], edges: number[][], curves: number[][], colours: number}} Problem
 * @typedef {{fault: "attacked" | "skipped" | "repeated" | "unfinished", line: number, reason: string,
 *   cause: string | null}} Misstep
 * @typedef {{summary: string, notes: string[], lastBoards: number | null, misstep: Misstep | null}} Log
 *   The verdict on the log of a user's own search. The checks of such a search are the lines of its log.
 * @typedef {{items: string[], isPrimary: boolean[], options: [number, string?][][],
 *   meanings: (number | string)[][]}} Matrix
 */

/**
 * @typedef {{tries: number, placements: number, checks: number, solutions: number}} Totals
 * @typedef {{method: string, template: Record<"choose" | "constraint" | "goal", string>, matrix: Matrix | null,
 *   steps: number, checks: number, checksAre: string, isCut: boolean, totals: Totals, areTotalsWhole: boolean}} Run
 * @typedef {{key: string, title: string, lead: string, stage: Problem, method: string, runs: Run[]}} Scene
 * @typedef {{menu: string, first: number, scenes: Scene[], events: SearchEvent[], streams: string[]}} Records
 */

/**
 * The state after one step.
 * @typedef {object} Moment
 * @property {number} step
 * @property {Kind} kind
 * @property {SearchEvent} event
 * @property {number[]} path The steps that made the choices that stand.
 * @property {SearchEvent[]} standing The events of those steps.
 * @property {Totals} counts
 * @property {number} checks The checks that this step alone took.
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const [START, END] = /** @type {SearchEvent[]} */ ([{ event: "start" }, { event: "end" }]);

/** @param {string} stream @returns {number[]} */
function numbersOf(stream) {
  const values = new Uint8Array(128);
  [...DIGITS].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const numbers = [];
  for (let at = 0, number = 0, weight = 1; at < stream.length; at++) {
    const digit = values[stream.charCodeAt(at)];
    number += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;
    numbers.push(number);
    [number, weight] = [0, 1];
  }
  return numbers;
}

/** Whether an event is about one choice. @param {SearchEvent} event @returns {boolean} */
export function isAboutChoice({ event }) {
  return event === "place" || event === "prune" || event === "undo";
}

/**
 * One method's search of one problem. Step 0 is the start, which is also the root of the tree, and the
 * last step is the end, or the wrong step of a log. A node is the number of the step that made its choice.
 */
export class Search {
  /** @param {Records} records @param {Scene} scene @param {Run} run */
  constructor({ events, streams }, scene, run) {
    this.scene = scene;
    this.problem = scene.stage;
    this.run = run;
    this.events = [START].concat(
      numbersOf(streams[run.steps]).map((index) => events[index]),
      scene.stage.log?.misstep ? [] : END,
    );
    this.last = this.events.length - 1;
    const table = () => new Uint32Array(this.last + 1);
    /** The node below which each step lies. */
    this.parent = table();
    /** For a node, the step that undoes its choice. That is past the last if there is none. */
    this.removal = table();
    /** The totals up to and including each step. */
    this.running = { tries: table(), placements: table(), checks: table(), solutions: table() };
    /** @type {number[]} */
    this.solutionSteps = [];
    /** The results of `tries`, by node. @type {Map<number, number[]>} */
    this.knownTries = new Map();
    this.index(numbersOf(streams[run.checks]));
  }

  /** @param {number[]} checks @returns {void} */
  index(checks) {
    const { running } = this;
    let lowest = 0;
    this.removal[0] = this.last + 1;
    for (let step = 1; step <= this.last; step++) {
      const kind = this.kind(step);
      if (kind === "undo") {
        this.removal[lowest] = step;
        lowest = this.parent[lowest];
      }
      this.parent[step] = lowest;
      if (kind === "place") [lowest, this.removal[step]] = [step, this.last + 1];
      if (kind === "solution") this.solutionSteps.push(step);
      const isPlacement = kind === "place" || kind === "move";
      running.tries[step] = running.tries[step - 1] + Number(isPlacement || kind === "prune");
      running.placements[step] = running.placements[step - 1] + Number(isPlacement);
      running.checks[step] = running.checks[step - 1] + (checks[step - 1] ?? 0);
      running.solutions[step] = this.solutionSteps.length;
    }
  }

  /** @param {number} step @returns {Kind} */
  kind(step) {
    return this.events[Math.min(step, this.last)].event;
  }

  /** The tries just below a node. @param {number} node @returns {number[]} */
  tries(node) {
    let tries = this.knownTries.get(node);
    if (!tries) {
      tries = [];
      for (let step = node + 1; step < this.removal[node]; step = (this.removal[step] || step) + 1) {
        if (isAboutChoice(this.events[step])) tries.push(step);
      }
      this.knownTries.set(node, tries);
    }
    return tries;
  }

  /**
   * The events up to `step`, without any choice that has been undone and all below it. Replaying them
   * gives the state.
   * @param {number} step @returns {SearchEvent[]}
   */
  inEffect(step) {
    const events = [];
    for (let at = 1; at <= step; at++) {
      if (this.removal[at] && this.removal[at] <= step) at = this.removal[at];
      else events.push(this.events[at]);
    }
    return events;
  }

  /**
   * Whether the search had found a solution below `node` by the time of `step`.
   * @param {number} node @param {number} step @returns {boolean}
   */
  hasSolved(node, step) {
    const { solutions } = this.running;
    return solutions[Math.min(step, this.removal[node])] > solutions[node];
  }

  /** @param {number} step @returns {Moment} */
  at(step) {
    const [kind, path] = [this.kind(step), /** @type {number[]} */ ([])];
    for (let node = kind === "place" ? step : this.parent[step]; node; node = this.parent[node])
      path.push(node);
    const { tries, placements, checks, solutions } = this.running;
    return {
      step,
      kind,
      event: this.events[step],
      path: path.reverse(),
      standing: path.map((node) => this.events[node]),
      checks: step && checks[step] - checks[step - 1],
      counts: {
        tries: tries[step],
        placements: placements[step],
        checks: checks[step],
        solutions: solutions[step],
      },
    };
  }

  /**
   * The step with the same board as `step` of another method's search, or else 0. The textbook methods
   * place the same queens in the same order, so their steps other than prunings pair off.
   * @param {Search} other @param {number} step @returns {number}
   */
  matching(other, step) {
    if (other.run.steps === this.run.steps) return step;
    if (![this, other].every(({ run }) => ["naive", "sets", "bitmask"].includes(run.method))) return 0;
    let own = 0;
    for (let theirs = 1; theirs <= step; theirs++) {
      if (other.kind(theirs) === "prune") continue;
      do own++;
      while (this.kind(own) === "prune");
    }
    return own;
  }
}

// Wires the controls to the player, and the player to the views.
import { byId, spell, targetNumber } from "./dom.js";
import { Search } from "./search.js";
import { Player, SPEEDS } from "./player.js";
import { Address } from "./address.js";
import { stageOf } from "./stages/index.js";
import { watchBoardWidth } from "./stages/squares.js";
import { sizeCaption } from "./views/caption.js";
import { listenToTurns, measureRoomForPicture, showStage } from "./views/stage.js";
import { Tree } from "./views/tree.js";
import { showCode } from "./views/code.js";
import { showLog, showVerdict } from "./views/log.js";
import { METHOD_NAMES, showEffort } from "./views/effort.js";
import { showImages } from "./views/images.js";
import { Gallery } from "./views/gallery.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { listenToKeys } from "./keys.js";
/** @import { Records, Run, Scene } from "./search.js" */

/** @type {Records} */
const records = JSON.parse(byId("records").textContent ?? "");
const { scenes } = records;
const sceneMenu = /** @type {HTMLSelectElement} */ (byId("scenes"));
const speedMenu = /** @type {HTMLSelectElement} */ (byId("speed"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

const player = new Player(render);
const address = new Address(readAddress);
const tree = new Tree(leap);
const gallery = new Gallery();
/** @type {Search} */
let search;
/**
 * Where the user last moved by themselves, and the step that stands for that now. A method with fewer steps
 * loses the exact place, and this finds it again.
 * @type {{search: Search, step: number, matched: number} | undefined}
 */
let origin;

/** @returns {void} */
function render() {
  const moment = search.at(player.step);
  // A screen reader could not keep up while the search plays, so it is told only when paused.
  byId("caption").setAttribute("aria-live", player.isPlaying ? "off" : "polite");
  // The tree goes first: it measures the page, which is cheap only before other views change it.
  tree.show(search, moment, player.isPlaying);
  for (const show of [showStage, showCode, showLog, showImages]) show(search, moment);
  gallery.show(search, moment);
  scrubber.valueAsNumber = player.step;
  byId("position").textContent = `${spell(player.step)} / ${spell(search.last)}`;
  byId("play").setAttribute("aria-label", player.isPlaying ? "Pause" : "Play");
  byId("next-solution").setAttribute(
    "aria-disabled",
    String(moment.counts.solutions === search.solutionSteps.length),
  );
  address.write(`${search.scene.key}&method=${search.run.method}&step=${player.step}`, player.isPlaying);
}

/** Shows the place that the address names, and says so if this file lacks it. @returns {void} */
function readAddress() {
  const wanted = address.read();
  const keys = ["n", "show"].flatMap((name) => (wanted.has(name) ? `${name}=${wanted.get(name)}` : []));
  const scene = scenes.find(({ key }) => keys.includes(key)) ?? scenes[records.first];
  const run = runOf(scene, wanted.get("method"));
  const lacked = keys.includes(scene.key) ? [] : keys;
  if (wanted.has("method") && wanted.get("method") !== run.method)
    lacked.push(`method=${wanted.get("method")}`);
  const isShown = scene === search?.scene && run === search.run;
  // The page of a log opens on its wrong step, which is its last.
  const step = scene.stage.log?.misstep && !wanted.has("step") ? Infinity : Number(wanted.get("step")) || 0;
  load(isShown ? search : new Search(records, scene, run), lacked.length ? 0 : step, lacked);
}

/** The search by this method, or else the scene's own. @param {Scene} scene @param {string | null} method @returns {Run} */
function runOf(scene, method) {
  const named = (/** @type {string | null} */ name) => scene.runs.find((run) => run.method === name);
  return named(method) ?? named(scene.method) ?? scene.runs[0];
}

/** @param {Search} next @param {number} step @param {string[]} [lacked] What a link asked for in vain. @returns {void} */
function load(next, step, lacked = []) {
  const { scene, run } = next;
  if (scene !== search?.scene)
    byId("methods").innerHTML = scene.runs
      .map(
        (each, index) =>
          `<button data-run="${index}" data-method="${each.method}">${METHOD_NAMES[each.method]}</button>`,
      )
      .join("");
  search = next;
  player.last = search.last;
  scrubber.max = String(search.last);
  sceneMenu.selectedIndex = scenes.indexOf(scene);
  document.title = `${scene.title}, step by step`;
  byId("title").textContent = scene.title;
  byId("lead").textContent = scene.lead;
  byId("onward").hidden = !scene.lead || scene === scenes.at(-1);
  byId("notice").textContent = [
    lacked.length
      ? `This file does not have ${lacked.join(" or ").slice(0, 80)}, so it shows ${scene.title} by ${METHOD_NAMES[run.method]}.`
      : "",
    run.isCut ? `This search is cut after ${spell(search.last - 1)} steps. “queens trace” goes on.` : "",
  ]
    .join(" ")
    .trim();
  byId("views").dataset.kind = scene.stage.kind;
  byId("views").dataset.layout = stageOf(search).layout ?? "usual";
  byId("position").style.minWidth = `${2 * spell(search.last).length + 1}ch`;
  for (const button of byId("methods").querySelectorAll("button"))
    button.setAttribute("aria-pressed", String(button.dataset.method === run.method));
  const pressed = /** @type {HTMLElement} */ (byId("methods").querySelector("[aria-pressed=true]"));
  byId("methods").scrollLeft = pressed.offsetLeft - byId("methods").clientWidth / 2;
  const ticks = new Set(search.solutionSteps.map((at) => `M${Math.round((1000 * at) / search.last)} 0v10`));
  byId("ticks").innerHTML = `<path stroke-width="${ticks.size > 50 ? 0.8 : 2}" d="${[...ticks].join("")}"/>`;
  showVerdict(search);
  showEffort(search);
  fitToWindow();
  player.jump(step);
}

/** @returns {void} */
function fitToWindow() {
  sizeCaption(search);
  measureRoomForPicture();
}

/** Jumps so far that Back should undo it. @param {number | undefined} step @returns {void} */
function leap(step) {
  if (step === undefined) return;
  if (step !== player.step) address.bookmark();
  player.jump(step);
}

/** @param {number} index @returns {void} */
function setScene(index) {
  const scene = scenes[index];
  if (!scene) return;
  address.bookmark();
  // The boards of a series keep the method, and each stop of the tour has its own.
  load(new Search(records, scene, runOf(scene, scene.lead ? null : search.run.method)), 0);
}

/** Switches to another method, at the step that shows the same board if there is one. @param {Run | undefined} run @returns {void} */
function setRun(run) {
  if (!run || run === search.run) return;
  if (origin?.search.scene !== search.scene || origin.matched !== player.step)
    origin = { search, step: player.step, matched: 0 };
  const next = new Search(records, search.scene, run);
  origin.matched = Math.min(next.matching(origin.search, origin.step), next.last);
  address.bookmark();
  load(next, origin.matched);
}

/** @param {number} index @returns {void} */
function setSpeed(index) {
  speedMenu.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, index));
  player.speed = SPEEDS[speedMenu.selectedIndex];
}

/** Each entry is a key, the id of a button or "", and the action. @type {[string, string, () => void][]} */
const ACTIONS = [
  [" ", "play", () => player.toggle()],
  ["ArrowRight", "step", () => player.jump(player.step + 1)],
  ["ArrowLeft", "back", () => player.jump(player.step - 1)],
  ["Home", "start", () => leap(0)],
  ["End", "wrong-step", () => leap(search.last)],
  ["n", "next-solution", () => leap(search.solutionSteps.find((at) => at > player.step))],
  ["p", "", () => leap(search.solutionSteps.findLast((at) => at < player.step))],
  ["PageDown", "", () => player.jump(player.step + Math.ceil(search.last / 50))],
  ["PageUp", "", () => player.jump(player.step - Math.ceil(search.last / 50))],
  ["+", "", () => setSpeed(speedMenu.selectedIndex + 1)],
  ["=", "", () => setSpeed(speedMenu.selectedIndex + 1)],
  ["-", "", () => setSpeed(speedMenu.selectedIndex - 1)],
  ["]", "onward", () => setScene(sceneMenu.selectedIndex + 1)],
  ["[", "", () => setScene(sceneMenu.selectedIndex - 1)],
  [
    "m",
    "",
    () => setRun(search.scene.runs[(search.scene.runs.indexOf(search.run) + 1) % search.scene.runs.length]),
  ],
  ["t", "theme", switchTheme],
];

for (const [, id, action] of ACTIONS) if (id) byId(id).addEventListener("click", action);
listenToKeys(Object.fromEntries(ACTIONS.map(([key, , action]) => [key, action])));
listenToTurns((across, down) => {
  stageOf(search).turn?.(across, down);
  showStage(search, search.at(player.step));
});
byId("gallery").addEventListener("click", (event) => {
  const solution = targetNumber(event, "solution");
  if (solution === undefined) return;
  leap(search.solutionSteps[solution]);
  // The solution is shown at the top, so the focus goes there too.
  byId("board-view").focus({ preventScroll: true });
  byId("board-view").scrollIntoView();
});
byId("methods").addEventListener("click", (event) =>
  setRun(search.scene.runs[targetNumber(event, "run") ?? -1]),
);
scrubber.addEventListener("pointerdown", () => address.bookmark());
scrubber.addEventListener("input", () => player.jump(scrubber.valueAsNumber));
sceneMenu.addEventListener("change", () => setScene(sceneMenu.selectedIndex));
speedMenu.addEventListener("change", () => setSpeed(speedMenu.selectedIndex));

sceneMenu.append(
  ...scenes.map(({ title, lead }, index) => new Option(lead ? `${index + 1}. ${title}` : title)),
);
sceneMenu.setAttribute("aria-label", records.menu);
sceneMenu.hidden = scenes.length === 1;
speedMenu.append(...SPEEDS.map((speed) => new Option(`${spell(speed)} / s`)));
setSpeed(SPEEDS.indexOf(player.speed));
restoreTheme();
readAddress();
watchBoardWidth(render);
render();
window.addEventListener("resize", () => {
  fitToWindow();
  render();
});

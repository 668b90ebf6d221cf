// Shows a stage: the caption, the picture, the counters and the memory.
import { byId, draw, spell, targetNumber } from "../dom.js";
import { stageOf } from "../stages/index.js";
import { showCaption } from "./caption.js";
/** @import { Moment, Search } from "../search.js" */

/** How far a pixel of dragging, and a press of a button, turn a picture, in radians. */
const TURN_PER_PIXEL = 0.01;
const TURN_PER_PRESS = Math.PI / 12;

/** @param {Search} search @param {Moment} moment @returns {void} */
export function showStage(search, moment) {
  const stage = stageOf(search);
  showCaption(search, moment);

  const { viewBox, markup, label } = stage.picture(search, moment);
  byId("board").setAttribute("viewBox", viewBox);
  byId("board").setAttribute("aria-label", label);
  byId("board").classList.toggle("turnable", Boolean(stage.turn));
  draw("board", markup);
  draw("legend", stage.legend.map((entry) => `<li>${entry}</li>`).join(""));
  const counters = Object.entries(stage.counters?.(search, moment) ?? moment.counts).map(
    ([name, count]) => `<div><dt>${name}</dt><dd id="${name}">${spell(count)}</dd></div>`,
  );
  draw("counters", counters.join(""));

  const memory = stage.memory(search, moment);
  byId("memory-title").textContent = memory.title;
  byId("memory-note").textContent = memory.note;
  byId("memory").className = `method-${search.run.method}`;
  draw("memory", memory.markup);
}

/** Tells the style sheet how much of the first screen is left for the picture, above a player that lies at the bottom. @returns {void} */
export function measureRoomForPicture() {
  const captionEnd = byId("caption").getBoundingClientRect().bottom + scrollY;
  const taken = Math.ceil(captionEnd + byId("player").offsetHeight);
  document.body.style.setProperty("--around-picture", `${taken}px`);
}

/** Calls `turn` when the user drags the picture, or presses its buttons. @param {(across: number, down: number) => void} turn @returns {void} */
export function listenToTurns(turn) {
  const picture = byId("board");
  let [x, y] = [0, 0];
  picture.addEventListener("pointerdown", (event) => {
    [x, y] = [event.clientX, event.clientY];
    if (picture.classList.contains("turnable")) picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!picture.hasPointerCapture(event.pointerId)) return;
    turn(TURN_PER_PIXEL * (event.clientX - x), TURN_PER_PIXEL * (event.clientY - y));
    [x, y] = [event.clientX, event.clientY];
  });
  byId("legend").addEventListener("click", (event) =>
    turn(TURN_PER_PRESS * (targetNumber(event, "turn") ?? 0), 0),
  );
}

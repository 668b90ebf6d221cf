// The part "Count": the solutions of the empty board, with a table of the counts so far.
import { byId } from "../../../explorer/page/dom.js";
import { Activity, spellTime } from "../activity.js";
import { Part } from "../address.js";
import { element, grouped, sentence } from "../elements.js";
import { Form } from "../form.js";

/** From this size on, the first blocks of a count take too long to wait for their pace. */
const FIRST_SIZE_WITH_FORECAST = 24;

const form = new Form("count-form");
const activity = new Activity(byId("count-output"));
// A count may take hours, so a link only fills in the form.
const part = new Part("count", (fields) => form.fill(fields));

/** @returns {Promise<void>} */
async function count() {
  const [size, request] = [Number(form.get("size")), form.request()];
  const needsForecast = size >= FIRST_SIZE_WITH_FORECAST && !request.torus;
  const reply = await activity.run(`Counting n = ${size}`, "count", request, needsForecast);
  if (!reply) return;
  const { counts, kernel, remark } = reply;
  const [total, time] = [grouped(counts[0]), spellTime(activity.seconds, 2)];
  const rule = [request.torus && "on a torus", request.unique && "one of each class"]
    .filter(Boolean)
    .join(", ");
  const subject = `solution${total === "1" ? "" : "s"} for n = ${size}${rule && `, ${rule}`}`;
  const how = remark ?? `counted in ${time} on one core${kernel ? `, with the kernel ${kernel}` : ""}`;
  activity.show(
    element("p", "total", element("strong", "", total), " ", subject),
    element("p", "note", sentence(how)),
  );
  const cells = [`${size}${rule && `, ${rule}`}`, total, time].map((text) => element("td", "", text));
  byId("count-rows").prepend(element("tr", "", ...cells));
}

form.element.addEventListener("input", () => part.record(form.address()));
form.element.addEventListener("submit", () => form.validate() && count());

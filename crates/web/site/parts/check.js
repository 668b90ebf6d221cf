// The part "Check": the verdict on some answers, with the clash drawn, or on the log of a search, which is
// played. It follows the form as it changes.
import { byId } from "../../../explorer/page/dom.js";
import { Activity } from "../activity.js";
import { Part } from "../address.js";
import { element, notes, notice, picture, showPage } from "../elements.js";
import { receiveFiles, textOf } from "../files.js";
import { Form } from "../form.js";
import { figure } from "../grid.js";

/** The check waits for a pause in the typing of this many milliseconds. */
const TYPING_PAUSE = 300;

const VERDICTS = /** @type {const} */ ({
  right: { look: "good", headline: "Right" },
  wrong: { look: "wrong", headline: "Wrong" },
  unjudged: { look: "neutral", headline: "Not judged" },
});

/** @type {Record<string, Record<string, string>>} */
const EXAMPLES = {
  columns: { answers: "0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4\n2 4 1 7 0 6 5 3\n" },
  drawing: { answers: ". Q . . . .\n. . . Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .\n. . . . Q .\n" },
  chess: { answers: "a1 b5 c8 d6 e3 f7 g4 h2\n" },
  // This solver never frees the anti-diagonal of a queen that it takes back.
  log: {
    answers: "[]\n[0]\n[0, 2]\n[0, 2, 4]\n[0, 2, 4, 1]\n[0, 2, 4, 1, 3]\n[0, 4]\n[1]\n[2]\n",
    size: "5",
    steps: "1",
  },
};

const form = new Form("check-form");
const activity = new Activity(byId("check-output"));
const part = new Part("check", (fields) => {
  form.fill(fields);
  check();
});
let timer = 0;

/** @returns {Promise<void>} */
async function check() {
  clearTimeout(timer);
  // A size stands for an empty board, so it cannot go with a problem's text.
  form.field("size").disabled = form.field("cube").disabled = form.get("text").trim() !== "";
  form.field("all").disabled = Boolean(form.get("steps"));
  form.field("unique").disabled = form.field("all").disabled || !form.get("all");
  byId("check-steps-help").hidden = !form.get("steps");
  const { answers, all = false, steps = false, origin, ...problem } = form.request();
  if (!answers) return activity.show();
  if (!form.element.checkValidity())
    return activity.show(notice("neutral", "Not judged", "one of the numbers in the form is not allowed"));
  const reply = await activity.run("Checking", "check", { answers, all, steps, origin, problem });
  if (!reply) return;
  const { look, headline } = VERDICTS[reply.verdict];
  const caption = `Solution ${reply.number}${reply.sketch ? ", with rows and columns from 0" : ""}`;
  const drawing = reply.sketch ? figure(reply.sketch, caption) : reply.svg && picture(reply.svg, caption);
  const player = element("div", "player");
  activity.show(
    notice(look, headline, reply.message),
    ...(reply.cause ? [notice("neutral", "Likely cause", reply.cause)] : []),
    ...notes(reply.notes),
    ...(drawing ? [element("figure", "", drawing, element("figcaption", "", caption))] : []),
    ...(reply.page ? [player] : []),
  );
  if (reply.page) showPage(player, "Your search, step by step", reply.page, {});
}

/** @returns {void} */
function checkNow() {
  check();
  part.record(form.address());
}

form.element.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(checkNow, TYPING_PAUSE);
});
form.element.addEventListener("submit", () => form.validate() && checkNow());
byId("check-examples").addEventListener("click", ({ target }) => {
  const example = target instanceof HTMLElement && EXAMPLES[target.dataset.example ?? ""];
  if (!example) return;
  form.fill(new URLSearchParams(example));
  checkNow();
});
receiveFiles(part, async (file, field = "answers") => {
  try {
    form.set(field, await textOf(file));
    checkNow();
  } catch (error) {
    activity.fail(error);
  }
});

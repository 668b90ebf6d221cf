// The part "Check", whose verdicts must be those of `queens verify`.
import assert from "node:assert/strict";
import { EXAMPLES } from "../parts/examples.js";
import { DESK, PHONE, address, assertSays, complaint, drop, pageTest, queens, words } from "./site.js";

/** The cells that are ringed, each as `row,column`. */
const ringed = (page) =>
  page.$$eval("#check-output .culprit.prune", (rings) =>
    rings
      .map(({ transform }) => transform.baseVal[0].matrix)
      .map(({ e, f }) => `${(f - 50) / 100},${(e - 50) / 100}`),
  );

pageTest("typed answers get the command's verdict, with the clash drawn", PHONE, async ({ page }) => {
  await page.goto(address("check"));
  await page.fill("#check-answers", "1 3 0 2\n");
  assert.equal(await words(page, "#check-output .good"), "Right 1 solution of size 4.");
  const answers = "1 3 0 2\n0 2 4 3 1\n";
  await page.fill("#check-answers", answers);
  const message = complaint("verify", answers);
  assertSays(await words(page, "#check-output .wrong"), message);
  assert.deepEqual(await ringed(page), message.match(/\d,\d/g));
  assert.equal(await page.locator("#check-output .queen").count(), 5);
  await page.fill("#check-answers", "2 4 1 3");
  await page.locator("#check-output", { hasText: "use “Count from: 1”" }).waitFor();
  await page.selectOption("#check-form [name=origin]", "1");
  await page.locator("#check-output .good").waitFor();
});

pageTest("a dropped list is checked for a missing solution", DESK, async ({ page }) => {
  await page.goto(address("check", { all: 1, size: 8 }));
  const all = queens("list 8");
  await drop(page, "#check-answers", Buffer.from(all));
  assert.equal(await words(page, "#check-output .good"), "Right 92 solutions of size 8.");
  const fewer = all.slice(all.indexOf("\n\n"));
  await drop(page, "#check-answers", Buffer.from(fewer));
  assertSays(await words(page, "#check-output .wrong"), complaint("verify --all --size 8", fewer));
});

pageTest("the clash in a puzzle or a Sudoku is drawn on it", DESK, async ({ page }) => {
  await page.goto(address("check", { text: "AABB\nACCB\nCCCB\nDDDD\n", answers: "2 0 3 1" }));
  assert.match(await words(page, "#check-output .wrong"), /0,2 and 2,3 share a region/);
  assert.deepEqual(await ringed(page), ["0,2", "2,3"]);
  const { text } = EXAMPLES.sudoku;
  await page.goto(address("check", { text, answers: queens("solve -", text).replace("4", "5") }));
  await page.locator("#check-output", { hasText: "0,0 and 0,2 have the same digit" }).waitFor();
  assert.deepEqual(await ringed(page), ["0,0", "0,2"]);
});

pageTest("the clash in a cube or a graph is drawn on it", DESK, async ({ page }) => {
  for (const fields of [
    { cube: 1, answers: "0,0,0 1,2,1 2,2,2" },
    { text: "a b\nb c\n", from: "graph", colours: 2, answers: "0 1 1" },
  ]) {
    await page.goto("about:blank");
    await page.goto(address("check", fields));
    const svg = decodeURIComponent(await page.getAttribute("#check-output img", "src"));
    assert.deepEqual(svg.match(/<\w+(?= class="clash")/g).sort(), ["<circle", "<circle", "<path"]);
  }
});

pageTest("a log gets the command's verdict, and is played", PHONE, async ({ page }) => {
  await page.goto(address("check"));
  await page.click("[data-example=log]");
  const log = await page.inputValue("#check-answers");
  assertSays(
    await words(page, "#check-output .neutral"),
    complaint("verify --steps --size 5", log).replace(":", ""),
  );
  const caption = page.frameLocator("#check-output iframe").locator("#caption", { hasText: "skipped" });
  const reason = (await caption.locator("span").textContent()).slice(0, -1);
  assertSays(await words(page, "#check-output .wrong"), reason);
  await page.fill("#check-form [name=size]", "");
  await page.locator("#check-output", { hasText: "fill in “Size”" }).waitFor();
});

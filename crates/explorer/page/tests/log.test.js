// The page that plays the log of a user's own search.
import assert from "node:assert/strict";
import { DESK, PHONE, afterEachStep, pageTest } from "./browser.js";

const ATTACKED = "Solving\n[]\n[0]\n[0, 2]\n[0, 2, 1]\n";
const SKIPPED = "[0]\n[0, 2]\n[1]\n";

pageTest(
  "a log opens on its wrong step, and plays up to it",
  DESK,
  async ({ page, open, text, board, step }) => {
    await open("4 --steps -", "", ATTACKED);
    assert.match(await text("#verdict"), /attacked, on line 5.*anti-diagonals.*never checked/);
    assert.match(await text("#caption"), /2,1.*anti-diagonal.*1,2/);
    assert.deepEqual([await board(), await step()], ["Queens in columns 0 2 1", 3]);
    assert.equal(await page.locator("#board .clash.anti-diagonal").count(), 1);
    assert.match(await text("#log"), /3 +\[0\]\n +4 +\[0, 2\]\n +5 +\[0, 2, 1\]/);
    await page.click("#start");
    const lines = await afterEachStep(page, 3, () => document.getElementById("line").textContent);
    assert.deepEqual(lines, ["3", "4", "5"]);
    await page.click("#start");
    await page.click("#wrong-step");
    assert.equal(await step(), 3);
  },
);

pageTest("each kind of verdict is shown on a phone", PHONE, async ({ page, open, text, board }) => {
  for (const [words, log, caption, queens] of [
    ["4", SKIPPED, /skipped.*1,3/, "Queens in columns 0"],
    ["4", "[0]\n[0]\n", /repeated/, "Queens in columns 0"],
    ["4", "[]\n[0]\n", /unfinished/, "Queens in columns 0"],
    ["4", "[]\n[]\n", /repeated/, "The empty board"],
    ["3 --cube", "[(0, 0)]\n[(0, 0), (1, 1)]\n", /space diagonal/, "Queens on 0,0,0 1,1,1"],
    ["2", "[]\n[0]\n[1]\n", /begins/, "The empty board"],
  ]) {
    await open(`${words} --steps -`, "", log);
    assert.match(await text("#caption"), caption);
    assert.equal(await board(), queens);
    assert.doesNotMatch(await page.innerHTML("main"), /undefined|NaN|null/);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width);
  }
  assert.match(await text("#verdict"), /sound and complete/);
});

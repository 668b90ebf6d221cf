// The part "Count". These counts are also the test of the kernel's back end for SIMD128.
import assert from "node:assert/strict";
import { DESK, PHONE, address, pageTest, queens, words } from "./site.js";

async function count(page, size) {
  await page.fill("#count-form [name=size]", String(size));
  await page.keyboard.press("Enter");
  return (await words(page, `.total:has-text("n = ${size}") strong`)).replaceAll(",", "");
}

pageTest("each size has the command's count", DESK, async ({ page }) => {
  await page.goto(address("count"));
  for (let size = 0; size <= 17; size++)
    assert.equal(await count(page, size), queens(`count ${size}`).trim());
  assert.match(await words(page, "#count-output .note"), /kernel simd128/);
  await page.check("#count-form [name=unique]");
  assert.equal(await count(page, 15), queens("count 15 --unique").trim());
  await page.fill("#count-form [name=size]", "33");
  await page.click("#count-start");
  assert.match(await words(page, "#count-output .wrong"), /32/);
});

pageTest("a long count shows the time left, and can be stopped", PHONE, async ({ page }) => {
  await page.goto(address("count", { size: 22 }));
  await page.tap("#count-start");
  await page.locator("#count-output", { hasText: /% in .*, about .* left/ }).waitFor();
  await page.tap("#check-tab");
  await page.tap("#check-examples [data-example=drawing]");
  await page.locator("#check-output .good").waitFor();
  await page.tap("#count-tab");
  await page.tap("#count-output .stop");
  assert.equal(await words(page, "#count-output"), "Stopped");
  assert.equal(await count(page, 8), "92");
});

pageTest("a count whose first block takes minutes soon shows the time left", DESK, async ({ page }) => {
  await page.goto(address("count", { size: 28 }));
  await page.click("#count-start");
  await page
    .locator("#count-output", { hasText: /about .* (days|years) left/ })
    .waitFor({ timeout: 120_000 });
});

// The page fits each size of window.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./browser.js";
import { home, isInView, press, shows, stone } from "./visit.js";

const box = (page, selector) => page.locator(selector).last().boundingBox();
const bottom = ({ y, height }) => y + height;

for (const [width, height] of [[1280, 800], [390, 720], [360, 600], [720, 340], [667, 331], [640, 300], [568, 280]]) {
  test(`${width} by ${height}`, async () => {
    const isPhone = width < 800;
    const page = await open(home, { viewport: { width, height }, hasTouch: isPhone });
    await shows(page, "#status", "Your move");
    const isAllInView = async () => {
      for (const selector of [".stone", ".stones > :last-child", "#restart", "#status"]) assert.ok(await isInView(page, selector), selector);
      assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, scrollY]), [width, 0]);
    };

    // The whole board is in view with its buttons, and a turn moves none of it.
    const last = await box(page, ".stone");
    if (isPhone) assert.ok(Math.min(last.width, last.height) >= (height < 300 ? 36 : 44));
    await isAllInView();
    assert.ok((await box(page, "#status")).y - bottom(last) < 80);
    assert.ok(bottom(await box(page, "#skill")) < 700);
    await stone(page, 1, 21).click();
    await press(page, "Take");
    await shows(page, "#last", "The computer took");
    await isAllInView();

    await press(page, "Dawson's Kayles");
    await shows(page, "#board", "Row 1");
    assert.ok((await box(page, ".stone")).width >= 24);
    await isAllInView();

    await press(page, "Marienbad");
    await page.check("#second");
    await shows(page, "#last", "The computer took");
    await page.evaluate(() => scrollTo(0, 0));
    for (const selector of ["#board .note", "[data-row='3'][data-stone='6']"]) assert.ok(await isInView(page, selector), selector);
    assert.ok(bottom(await box(page, "#last")) <= height);
    assert.equal(await page.getAttribute("#board", "data-more"), null);
    await page.goto(`${home}#takes=any&heaps=1+3+5+7&misere&moves=4-7-1+1-1-1`);
    await press(page, "Hint");
    await shows(page, "#status", "every move loses");
    assert.ok(bottom(await box(page, "#last")) <= height && (await page.evaluate(() => scrollY)) === 0);

    // What does not fit says so, and the bar of long work covers no button.
    await page.goto(`${home}#code=0.77&heaps=${"3+".repeat(20)}3`);
    await page.locator("#board[data-more='Scroll for more ↓']").waitFor();
    await page.selectOption("#span", "1000");
    await page.locator("#list[data-more='Scroll for more ↓']").waitFor();
    await page.goto(`${home}#code=0.007&heaps=1000000000000000000`);
    await shows(page, "#work", "of 16,777,216");
    await page.evaluate(() => scrollTo(0, 0));
    for (const selector of ["#presets button", "#restart"]) assert.ok(await isInView(page, selector), selector);
    await press(page, "Dawson's Kayles");

    // The usual size of text is 16 px.
    await page.addStyleTag({ content: "html { font-size: 32px }" });
    await shows(page, "#period", "every 34");
    for (const control of await page.locator("button:visible:not(.stones *), input:visible, select:visible").all()) {
      const { x, width: wide } = await control.boundingBox();
      assert.ok(x >= 0 && x + wide <= width, await control.evaluate((found) => found.outerHTML));
    }
    await page.close();
  });
}

// examples/web, as `make web` leaves it, used as a person would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, serve } from "./browser.js";

const home = await serve(`${process.env.REPOSITORY}/target/web`);
const shows = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const stone = (page, heap, place) => page.getByRole("button", { name: `Heap ${heap}, stone ${place} of` });
const heaps = (page) => page.$$eval(".stones", (rows) => rows.map((row) => row.querySelectorAll(".stone").length));

async function visit(hash = "", options = {}) {
  const page = await open(home + hash, options);
  await shows(page, "#caption", "Red heaps");
  return page;
}

test("the classic game is won by leaving multiples of 4", async () => {
  const page = await visit();
  await stone(page, 1, 17).click();
  await shows(page, "#status", "do not let you take 5 from heap 1");
  for (let left = 20; left > 0; left -= 4) {
    await stone(page, 1, left + 1).click();
    await shows(page, "#last", "The computer took 1 from heap 1");
    assert.deepEqual([await heaps(page), await page.locator(".ghost").count()], [[left - 1], 1]);
  }
  await stone(page, 1, 1).click();
  await shows(page, "#status", "You win!");
  await button(page, "Undo").click();
  assert.deepEqual(await heaps(page), [3]);
  await button(page, "New game").click();
  assert.deepEqual(await heaps(page), [21]);
});

test("the keyboard plays, and the address follows", async () => {
  const page = await visit("#takes=any&heaps=3+4+5");
  await stone(page, 3, 5).focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#last", "The computer took");
  assert.equal(await page.evaluate(() => document.activeElement.className), "stone");
  assert.deepEqual(await heaps(page), [0, 4, 5]);
  assert.equal(new URL(page.url()).hash, "#takes=any&heaps=0+4+5");
});

test("hints win Kayles and Grundy's game", async () => {
  const page = await visit();
  await button(page, "Kayles").click();
  await stone(page, 1, 6).click();
  await stone(page, 1, 7).click();
  await button(page, "Take").click();
  await shows(page, "#last", "You took 2 from heap 1 and split off 5");
  for (const [preset, confirm] of [[null, "#take"], ["Grundy's game", ".chosen"]]) {
    if (preset) await button(page, preset).click();
    for (;;) {
      await shows(page, "#status", /Your move|No move/);
      if (await button(page, "Hint").isDisabled()) break;
      await button(page, "Hint").click();
      await page.click(confirm);
    }
    await shows(page, "#status", "You win!");
  }
});

// Links as release 1.1.0 wrote them. They must always open.
for (const [hash, rule, position] of [
  ["#takes=1-3&heaps=9", "Take 1 to 3 stones from one heap; whoever makes the last move wins.", [9]],
  ["#takes=any&heaps=1+3+5+7&misere", "Take any number of stones from one heap; whoever makes the last move loses.", [1, 3, 5, 7]],
  ["#takes=1%2C3%2C4&heaps=0+6", "Take 1, 3 or 4 stones", [0, 6]],
  ["#code=0.07&heaps=8+2", "Take two stones that touch", [8, 2]],
  ["#grundy&heaps=7", "Split a heap", [7]],
  ["#code=0.77&heaps=9&misere", "from anywhere in a row; whoever makes the last move loses.", [9]],
]) {
  test(`the link ${hash}`, async () => {
    const page = await visit(hash);
    await shows(page, "#rule", rule);
    assert.deepEqual([await heaps(page), new URL(page.url()).hash], [position, hash]);
  });
}

test("typed input is read as meant, or refused beside its field", async () => {
  const page = await visit();
  for (const [rules, given, id, text] of [
    [" 2 – 4 ", "３, 4;5", "#rule", "Take 2 to 4 stones"],
    ["{1, 5}", "[7]", "#rule", "Take 1 or 5 stones"],
    ["3-1", "5", "#rules-error", "Bad takes"],
    ["1-3", "-5", "#heaps-error", "“-5” is not a whole number"],
    ["1-3", "1,000", "#heaps-error", "one number or several"],
    ["1-3", "", "#heaps-error", "Give from 1"],
    ["1-3", "18446744073709551616", "#heaps-error", "below 2^64"],
    ["any", "1000000000000000001 7", "#board", "1000000000000000001 stones"],
  ]) {
    await page.fill("#rules", rules);
    await page.fill("#heaps", given);
    await button(page, "Start").click();
    await shows(page, id, text);
  }
  await page.fill("#typed-take", "1");
  await button(page, "Play").click();
  await shows(page, "#last", "The computer took 999999999999999993 from heap 1");
});

test("a misere game says how large a heap may be", async () => {
  const page = await visit("#code=0.07&heaps=40&misere");
  await shows(page, "#heaps-error", "too complex, so a heap may have at most 33 stones.");
  await page.fill("#heaps", "17");
  await button(page, "Start").click();
  await shows(page, "#caption", "so the plot ends at heap 33");
  await button(page, "Hint").click();
  await shows(page, "#status", "every move loses");
});

test("text from the address stays text", async () => {
  for (const [hash, id] of [["#heaps=<img/src=x>", "#heaps-error"], ["#takes=<img/src=x>", "#rules-error"]]) {
    const page = await visit(hash);
    await shows(page, id, "<img/src=x>");
    assert.deepEqual([await page.locator("img").count(), await heaps(page)], [0, [21]]);
  }
});

test("long work shows progress and can be cancelled, on a phone", async () => {
  const page = await visit("#code=0.007&heaps=5000000", { viewport: { width: 360, height: 700 } });
  await shows(page, "#work", "of 5000000");
  await button(page, "Cancel").click();
  await shows(page, "#heaps-error", "cancelled, so a heap may have at most");
  await page.fill("#heaps", "30");
  await button(page, "Start").click();
  await page.selectOption("#span", "1000000");
  await button(page, "Cancel").click();
  await shows(page, "#caption", "so the plot ends at heap");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

// Playing on the page, on a desktop and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, count, drawing, hashOf, isInView, onEachDevice, press, shows, start, stone } from "./visit.js";

onEachDevice((visit, settings) => {
  test("Classic is won by leaving multiples of 4, and a reload shows its end", async () => {
    const page = await visit();
    assert.equal(await count(page, ".offered"), 3);
    await stone(page, 1, 10).click();
    await shows(page, "#status", "no move in 21 stones. Take 1 to 3 stones");
    for (let left = 20; left >= 0; left -= 4) {
      await stone(page, 1, left + 1).click();
      assert.equal(await page.textContent("#status"), "Your move.");
      await press(page, "Take");
      await shows(page, "#status", left ? "Your move" : "You win!");
      if (left) assert.deepEqual(await drawing(page), [`${"o".repeat(left - 1)}x`.padEnd(21, ".")]);
    }
    await page.reload();
    await shows(page, "#status", "You win!");
    await press(page, "Undo");
    assert.equal(await count(page, ".stone"), 3);
    await press(page, "New game");
    await shows(page, "#board", "21 stones");
  });

  test("stones keep their places, and rows do not wrap", async () => {
    const page = await visit("#code=0.77&heaps=12&moves=1-6-2+1-2-1");
    assert.deepEqual(await drawing(page), ["oxooo..ooooo"]);
    for (const hash of ["#code=0.77&heaps=12", "#takes=any&heaps=1+3+5+7&misere", "#code=0.07&heaps=90"]) {
      const other = await visit(hash);
      const lines = await other.$$eval(".stones", (rows) => rows.map((row) => new Set([...row.children].map((at) => at.offsetTop)).size));
      assert.deepEqual([...new Set(lines)], [1]);
      assert.equal(await other.evaluate(() => document.documentElement.scrollWidth), settings.viewport.width);
    }
    const grundy = await visit("#grundy&heaps=13&moves=1-6-0+1-9-0");
    assert.deepEqual(await drawing(grundy), ["ooooo|ooo|ooooo"]);
    assert.equal(await grundy.getAttribute(".cut-last", "data-stone"), "8");
  });

  test("a hint is played however it is followed", async () => {
    for (const clicks of [[], [0, 1], [1, 0]]) {
      const page = await visit("#code=0.77&heaps=12");
      await press(page, "Hint");
      await shows(page, "#status", /Hint: take stones \d+ and \d+ from row 1/);
      const hinted = (await page.textContent("#status")).replace("Hint: take", "You took");
      for (const index of clicks) await page.locator(".hinted").nth(index).click();
      await press(page, "Take");
      assert.equal(await page.textContent("#last"), hinted);
    }
    const page = await visit("#takes=1-3&heaps=1003");
    await page.fill("#typed-take", "0");
    await press(page, "Play");
    await shows(page, "#status", "no move in 1,003 stones. Take 1 to 3");
    for (const left of ["999", "995"]) {
      await press(page, "Hint");
      await press(page, "Play");
      await shows(page, "#board", `${left} stones`);
      assert.equal(await page.inputValue("#typed-take"), "");
    }
  });

  test("hints win Grundy's game, and a misere game past its quotient", async () => {
    for (const hash of ["#grundy&heaps=8", "#code=0.354&heaps=12+7&misere"]) {
      const page = await visit(hash);
      for (let turns = 0; !(await button(page, "Hint").isDisabled()); turns++) {
        assert.ok(turns < 20);
        await press(page, "Hint");
        await page.click("#bar .primary:enabled");
        await shows(page, "#status", /Your move|No move/);
      }
      await shows(page, "#status", "You win!");
    }
  });

  test("hint, hover, focus, choice and a stone with no move look different, and forced colours show the stones", async () => {
    const look = (at) => at.evaluate((found) => {
      const { backgroundColor, opacity } = getComputedStyle(found, "::after");
      return `${backgroundColor} ${opacity} ${getComputedStyle(found).outlineStyle}`;
    });
    const page = await visit("#code=0.77&heaps=12", "Your move", { hasTouch: false });
    await press(page, "Hint");
    await stone(page, 1, 1).hover();
    await page.keyboard.press("Shift");
    await stone(page, 1, 2).focus();
    const looks = await Promise.all([page.locator(".hinted").first(), ...[1, 2, 3].map((place) => stone(page, 1, place))].map(look));
    await stone(page, 1, 3).click();
    assert.equal(new Set([...looks, await look(stone(page, 1, 3))]).size, 5);
    const classic = await visit();
    assert.notEqual(await look(stone(classic, 1, 18)), await look(stone(classic, 1, 19)));
    const forced = await visit("", "Your move", { forcedColors: "active" });
    assert.match(await look(stone(forced, 1, 20)), /^rgb\(0, 0, 0\) 1/);
    assert.notEqual(await look(stone(forced, 1, 1)), await look(stone(forced, 1, 20)));
  });

  test("controls stay where they are, and in view", async () => {
    const page = await visit("#code=0.07&heaps=13");
    const boxes = () => Promise.all(["#take", "#restart", ".stones button"].map((id) => page.locator(id).first().boundingBox()));
    const before = await boxes();
    await stone(page, 1, 6).click();
    assert.ok(await button(page, "Take").isDisabled());
    await stone(page, 1, 7).click();
    await button(page, "Take").dblclick();
    await shows(page, "#last", "The computer took");
    assert.deepEqual([await boxes(), await count(page, ".stone")], [before, 9]);
    await start(page, "0.77", "5 6");
    await shows(page, "#board", "Row 2");
    assert.ok(await isInView(page, ".stone"));
  });

  test("the keyboard plays from the start", async () => {
    const page = await visit("#takes=any&heaps=3+4+5");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.equal(await count(page, ".chosen"), 2);
    await page.keyboard.press("Escape");
    assert.equal(await count(page, ".chosen"), 0);
    for (const key of ["ArrowDown", "End", "Enter", "Enter"]) await page.keyboard.press(key);
    await shows(page, "#last", "The computer took 3 stones from heap 1");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Heap 3, stone 4 of 5");
    assert.equal(await hashOf(page), "#takes=any&heaps=3+4+5&moves=3-5-1+1-1-3");
  });

  test("Enter plays only the move that is shown, and a held one plays none", async () => {
    const page = await visit();
    for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.textContent("#take"), "Take 3");
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual([await page.textContent("#take"), await count(page, ".stone")], ["Take 1", 21]);
    for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("Enter");
    await shows(page, "#last", "The computer took");
    for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.deepEqual([await hashOf(page), await count(page, ".chosen")], ["#takes=1-3&heaps=21&moves=1-21-1+1-20-1", 0]);
  });

  test("after a hint, smaller moves can be picked, and the arrows work", async () => {
    const page = await visit("#takes=1-3&heaps=23");
    await press(page, "Hint");
    await shows(page, "#take", "Take 3");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Heap 1, stone 21 of 23");
    await stone(page, 1, 22).click();
    await press(page, "Take");
    assert.equal(await page.textContent("#last"), "You took 2 stones from heap 1.");

    const kayles = await visit("#code=0.77&heaps=12");
    await press(kayles, "Hint");
    await shows(kayles, "#take", "Take 2");
    await kayles.locator(".hinted").first().click();
    assert.equal(await kayles.textContent("#take"), "Take 1");
  });

  test("the focus stays where it was put, and the browser keeps its keys", async () => {
    const page = await visit("#takes=any&heaps=3+4+5");
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (const key of ["Enter", "Enter", "ArrowDown", "ArrowDown", "Home"]) await page.keyboard.press(key);
    await shows(page, "#last", "The computer took");
    assert.equal(await focused(), "Heap 3, stone 1 of 5");

    await page.evaluate(() => addEventListener("keydown", (event) => (document.title = String(event.defaultPrevented))));
    await page.keyboard.press("Alt+ArrowRight");
    assert.deepEqual([await page.title(), await focused()], ["false", "Heap 3, stone 1 of 5"]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.title(), "true");

    for (const [name, id, text] of [["Hint", "#status", "Hint:"], ["New game", "#board", "3 stones"], ["Kayles", "#board", "Row"]]) {
      await press(page, name);
      await shows(page, id, text);
      assert.equal(await focused(), name);
    }
  });

  test("what is played is what looks chosen", async () => {
    for (const hasHint of [false, true]) {
      const page = await visit("#takes=1-3&heaps=23");
      for (const [order, take] of [[[21, 22, 23], 3], [[23, 22, 21], 3], [[21, 23, 22], 3], [[22, 23], 2], [[21, 22], 2], [[21, 23], 1], [[22, 23, 23], 1]]) {
        await (hasHint ? press(page, "Hint") : page.keyboard.press("Escape"));
        for (const place of order) await stone(page, 1, place).click();
        assert.deepEqual([await page.textContent("#take"), await count(page, ".chosen")], [`Take ${take}`, take], String(order));
      }
    }
    const page = await visit("#takes=any&heaps=200+5");
    await press(page, "Hint");
    await stone(page, 2, 4).click();
    await press(page, "Play");
    assert.match(await hashOf(page), /moves=2-4-2\b/);
  });

  test("keys play no stone that is out of view, or that was not asked for", async () => {
    const page = await visit("#takes=any&heaps=3+4+5&moves=3-5-1+1-1-3");
    await button(page, "Undo").focus();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
    assert.deepEqual([await hashOf(page), await count(page, ".chosen")], ["#takes=any&heaps=3+4+5", 0]);

    await press(page, "Classic");
    await shows(page, "#board", "21 stones");
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await page.locator("#lookup").scrollIntoViewIfNeeded();
    await page.evaluate(() => scrollTo(0, 9999));
    assert.ok(!(await isInView(page, ".chosen")));
    await page.keyboard.press("Enter");
    assert.deepEqual([await hashOf(page), await isInView(page, ".chosen")], ["#takes=1-3&heaps=21", true]);
  });

  test("Space scrolls, and plays nothing", async () => {
    const page = await visit();
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Space");
    assert.deepEqual([await hashOf(page), await count(page, ".chosen")], ["#takes=1-3&heaps=21", 0]);
    assert.ok((await page.evaluate(() => scrollY)) > 0);
  });

  test("after a move, Tab leads to the next one", async () => {
    const page = await visit();
    await stone(page, 1, 21).click();
    await press(page, "Take");
    await page.keyboard.press("Tab");
    assert.ok(await page.evaluate(() => document.activeElement.matches(".stone")));

    const typed = await visit("#takes=1-3&heaps=1003");
    await typed.fill("#typed-take", "1");
    await press(typed, "Play");
    await typed.keyboard.press("Tab");
    assert.equal(await typed.evaluate(() => document.activeElement.id), "typed-heap");
  });

  test("a hinted split and a chosen one look different", async () => {
    const page = await visit("#grundy&heaps=8");
    await press(page, "Hint");
    await page.locator(".offered:not(.hinted)").first().click();
    const lines = await page.$$eval(".cut-next", (all) => all.map((at) => getComputedStyle(at, "::before").borderLeft));
    assert.equal(new Set(lines).size, 2);
  });

  test("300 heaps of 100 can be played", async () => {
    const page = await visit(`#takes=any&heaps=${"100+".repeat(299)}100`);
    assert.equal(await count(page, ".stone"), 2000);
    await page.selectOption("#typed-heap", "299");
    await page.fill("#typed-take", "40");
    await press(page, "Play");
    await shows(page, "#last", "The computer took 40 stones from heap 1");
    assert.ok(await isInView(page, "#status"));
  });

  test("a typed move says what it splits off", async () => {
    for (const [split, place] of [["", 149], ["48", 101], ["148", 1]]) {
      const page = await visit("#code=0.77&heaps=150");
      await shows(page, "#typed-note", "“Split off” is how many stones at the right end are left as a run of their own");
      await page.fill("#typed-take", "2");
      await page.fill("#typed-split", split);
      await press(page, "Play");
      assert.match(await hashOf(page), new RegExp(`moves=1-${place}-2\\b`));
    }
  });
});

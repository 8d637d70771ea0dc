// examples/web, as `make web` leaves it, used as a person would, on a desktop and on a phone.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { open, serve } from "./browser.js";

const home = await serve(`${process.env.REPOSITORY}/target/web`);
const shows = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const press = (page, name) => button(page, name).click();
const stone = (page, row, place) => page.locator(`#board [data-row="${row - 1}"][data-stone="${place - 1}"]`);
const hashOf = (page) => page.evaluate(() => location.hash);
const count = (page, selector) => page.locator(selector).count();
/** Each row as text: a stone is o, a gap is a dot or for the computer's last move an x, and a split is a bar. */
const drawing = (page) =>
  page.$$eval(".stones", (rows) =>
    rows.map((row) =>
      [...row.children].map((at) => (at.matches(".cut") ? "|" : "") + (at.matches(".stone") ? "o" : at.matches(".last") ? "x" : ".")).join(""),
    ),
  );
const isInView = (page, selector) =>
  page.locator(selector).first().evaluate((found) => {
    const { left, top, width, height } = found.getBoundingClientRect();
    return found.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

async function start(page, rules, heaps) {
  await page.fill("#rules", rules);
  await page.fill("#heaps", heaps);
  await press(page, "Start");
}

for (const [device, settings] of Object.entries({
  desktop: { viewport: { width: 1200, height: 800 } },
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true },
})) {
  describe(device, () => {
    // A new page takes seconds, so the tests share one unless they need other settings.
    let shared;
    before(async () => (shared = await open("about:blank", settings)));

    async function visit(hash = "", status = /Your move|No move/, more = undefined) {
      const page = more ? await open("about:blank", { ...settings, ...more }) : shared;
      await page.goto("about:blank");
      await page.goto(home + hash);
      await shows(page, "#status", status);
      return page;
    }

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
      for (const hash of ["#code=0.77&heaps=12", "#takes=any&heaps=1+3+5+7&misere", "#takes=1-3&heaps=21", "#takes=any&heaps=90"]) {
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
      for (const clicks of [[], [0], [1], [0, 1], [1, 0]]) {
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

    test("hint, hover, focus and choice look different, and forced colours show the stones", async () => {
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
      const forced = await visit("", "Your move", { forcedColors: "active" });
      assert.match(await look(stone(forced, 1, 1)), /^rgb\(0, 0, 0\) 1/);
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
      await page.locator("#start").scrollIntoViewIfNeeded();
      assert.ok(await isInView(page, "#status"));
      await start(page, "0.77", "5 6");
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
      assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Heap 2, stone 1 of 4");
      assert.equal(await hashOf(page), "#takes=any&heaps=3+4+5&moves=3-5-1+1-1-3");
    });

    // Figures: Flammenkamp's tables, and CGSuite's tests.
    test("the numbers can be read", async () => {
      const page = await visit("#code=.77&heaps=5+7");
      await shows(page, "#rule", "Kayles: take one stone, or two that touch");
      await shows(page, "#period", "every 12 heaps, from heap 71");
      assert.deepEqual((await page.locator("#list dd").allTextContents()).slice(0, 8), [..."01231432"]);
      await page.click("#why summary");
      await shows(page, "#why-text", /5 stones → 4; 7 stones → 2.*4 ⊕ 2 = 6.*take stone 4 from row 1.*3 ⊕ 2 ⊕ 1 = 0/);

      await start(page, "0.16", "9");
      await shows(page, "#rule", "take 1 stone when that is the whole run; or take 2 stones from anywhere in a longer run");
      await page.fill("#lookup-heap", "229,790");
      await press(page, "Look up");
      await shows(page, "#found", "229,790 stones has the nim-value 23. It is won");
      await press(page, "Look further for a period");
      await shows(page, "#period", "every 149,459 heaps, from heap 105,351");

      await press(page, "Marienbad");
      await shows(page, "#period", "There is no period");
      await shows(page, "#lost", "in misère play: 1.");
      await shows(page, "#why-text", /loses at 1 while no value is above 1.*every move loses/);
      assert.ok(await page.isHidden("#further"));

      const dawson = await visit("#code=0.07&heaps=40&misere");
      await shows(dawson, "#lost", "up to 40, in misère play: 2; 3; 7; 8; 12; 16; 17; 21; 22; 26; 30; 31; 35; 36; 40.");
      await dawson.click("#why summary");
      await shows(dawson, "#why-text", "the XOR need not decide");
    });

    test("Back returns to the earlier game, and to its controls", async () => {
      const page = await visit("#takes=1-3&heaps=21&moves=1-21-1+1-20-1");
      await page.fill("#skill", "0");
      await press(page, "Kayles");
      await shows(page, "#rule", "Kayles");
      await page.goBack();
      await shows(page, "#board", "19 stones");
      await page.goto(`${home}style.css`);
      await page.goBack();
      await shows(page, "#board", "19 stones");
      assert.deepEqual([await page.textContent("#skill-shown"), await page.inputValue("#skill")], ["0", "0"]);
    });

    test("the computer moves first when told to, and every game has its own link", async () => {
      const page = await visit();
      await page.check("#second");
      await shows(page, "#last", "The computer took 1 stone from heap 1");
      await start(page, "1-3", "2");
      await shows(page, "#status", "The computer wins");
      assert.equal(await hashOf(page), "#takes=1-3&heaps=2&second&moves=1-1-2");
      for (const hash of [`#grundy&heaps=${"3+".repeat(199)}3&moves=1-2-0+2-2-0`, `#grundy&heaps=${"3+".repeat(201)}3`]) {
        assert.equal(await hashOf(await visit(hash)), hash);
      }
    });

    test("slow work is marked, survives a change of span, and can be cancelled", async () => {
      const page = await visit("#code=0.77&heaps=12");
      await shows(page, "#period", "every 12");
      await start(page, "0.007", "120000");
      await shows(page, "#work", "of 120,000");
      await shows(page, "#caption", "Pending");
      assert.ok(await page.isHidden("#period"));
      await page.selectOption("#span", "1000");
      await shows(page, "#status", "Your move");
      await shows(page, "#lost", "up to 1,000");

      for (const [hash, progress] of [["#code=0.007&heaps=5000000", "of 5,000,000"], ["#code=4.77&heaps=150&misere", "Searching"]]) {
        const slow = await visit(hash, "Getting ready");
        await shows(slow, "#work", progress);
        await press(slow, "Cancel");
        await shows(slow, "#status", /^The work was cancelled.$/);
        assert.deepEqual([await hashOf(slow), await count(slow, ".stone")], [hash, 0]);
      }
    });

    test("a bad link shows its error, as text, and is left as it is", async () => {
      for (const [hash, error] of [
        ["#heaps=%3Cimg/src=x%3E", "“<img/src=x>” is not a whole number"],
        ["#takes=%3Cimg/src=x%3E", "<img/src=x>"],
        ["#takes=any&heaps=1+3&misere.", "“misere.”"],
        ["#takes=any&heaps=1+3&misere=no", "“misere=no”"],
        ["#code=0.77&takes=1-3", "does not understand"],
        ["#takes=1-3&heaps=9&moves=1-1-1", "Move 1 of this link"],
        ["#code=0.07&heaps=4000&misere", "too complex"],
        ["#grundy&heaps=9999999999", "needs a period"],
      ]) {
        const page = await visit(hash, error);
        assert.deepEqual([await hashOf(page), await count(page, "img, .stone")], [hash, 0]);
      }
    });

    test("a library that does not load is named", async () => {
      const page = await visit("", "Your move", {});
      await page.route("**/wasm.js", (route) => route.abort());
      await page.reload();
      await shows(page, "#broken", "could not be loaded");
    });

    test("typed input is read as meant, or refused beside its field", async () => {
      const page = await visit();
      for (const [rules, given, id, text] of [
        [" 2 – 4 ", "３, 4;5", "#rule", "Take 2 to 4 stones"],
        ["{1, 5}", "[7]", "#rule", "Take 1 or 5 stones"],
        ["1, 3 or 4", "7", "#rule", "Take 1, 3 or 4 stones"],
        ["1-3, 5", "7", "#rule", "Take 1, 2, 3 or 5 stones"],
        ["1", "1", "#rule", "Take 1 stone from"],
        ["3-1", "5", "#rules-error", "from its smaller end"],
        ["1, 2-99999999999", "5", "#rules-error", "1,048,576 takes"],
        ["1-3", "10¹⁸", "#heaps-error", "“10¹⁸” out in plain digits"],
        ["1-3", "-5", "#heaps-error", "“-5” is not a whole number"],
        ["1-3", "1,000", "#heaps-error", "one number or several"],
        ["1-3", "", "#heaps-error", "Give from 1"],
        ["1-3", "18446744073709551616", "#heaps-error", "below 2^64"],
        ["any", "1000000000000000001 7", "#board", "1,000,000,000,000,000,001 stones"],
      ]) {
        await start(page, rules, given);
        await shows(page, id, text);
      }
      await page.fill("#typed-take", "1");
      await press(page, "Play");
      await shows(page, "#last", "The computer took 999,999,999,999,999,993 stones from heap 1");

      await page.fill("#rules", "0.137");
      for (const kind of ["grundy", "code"]) await page.selectOption("#kind", kind);
      assert.equal(await page.inputValue("#rules"), "0.137");
    });

    // Links as releases 1.1.0 and 1.2.0 wrote them. They must always open.
    test("stored links", async () => {
      for (const [hash, rule, rows] of [
        ["#takes=1-3&heaps=9", "Take 1 to 3 stones from one heap; whoever makes the last move wins.", ["ooooooooo"]],
        ["#takes=any&heaps=1+3+5+7&misere", "any number of stones from one heap; whoever makes the last move loses.", ["o", "ooo", "ooooo", "ooooooo"]],
        ["#takes=1%2C3%2C4&heaps=0+6", "Take 1, 3 or 4 stones", ["", "oooooo"]],
        ["#code=0.07&heaps=8+2", "two stones that touch", ["oooooooo", "oo"]],
        ["#grundy&heaps=7", "two of unequal size", ["ooooooo"]],
        ["#code=0.77&heaps=9&misere", "from anywhere in a row; whoever makes the last move loses.", ["ooooooooo"]],
        ["#code=4.7&heaps=5+3&misere&second&skill=50&moves=1-3-0+2-1-1+1-4-1", "split a run in two", ["oo|oxo", ".oo"]],
      ]) {
        const page = await visit(hash);
        await shows(page, "#rule", rule);
        assert.deepEqual([await drawing(page), await hashOf(page)], [rows, hash]);
      }
    });
  });
}

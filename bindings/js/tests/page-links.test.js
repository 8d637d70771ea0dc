// The page's links and its form, on a desktop and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, drawing, hashOf, home, isInView, onEachDevice, press, shows, start } from "./visit.js";

onEachDevice((visit) => {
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

  test("the box for who moves first never disagrees with the game, and drops no start", async () => {
    const page = await visit("#takes=1-3&heaps=21&moves=1-21-1+1-20-1");
    await page.check("#second");
    await page.locator("#later:visible").waitFor();
    await press(page, "Undo");
    await shows(page, "#last", "The computer took 1 stone");
    assert.deepEqual([await hashOf(page), await page.isHidden("#later")], ["#takes=1-3&heaps=21&second&moves=1-21-1", true]);

    await page.selectOption("#kind", "code");
    await start(page, "0.007", "120000");
    await shows(page, "#work", "of 120,000");
    await page.uncheck("#second");
    await shows(page, "#board", "120,000 stones");
    assert.equal(await hashOf(page), "#code=0.007&heaps=120000");
  });

  test("a refused start ends the one before, and an error goes with its cause", async () => {
    const page = await visit("#code=0.77&heaps=12");
    await start(page, "0.007", "5000000");
    await shows(page, "#work", "of 5,000,000");
    await start(page, "0.007", "3;1,500");
    await shows(page, "#heaps-error", "one number or several");
    await page.locator("#work").waitFor({ state: "hidden" });
    await page.check("#misere");
    await start(page, "0.07", "4000");
    await shows(page, "#heaps-error", "too complex");
    await page.uncheck("#misere");
    assert.equal(await page.textContent("#heaps-error"), "");
  });

  test("slow work is marked, survives a change of span, and can be cancelled", async () => {
    const page = await visit("#code=0.77&heaps=12");
    await shows(page, "#period", "every 12");
    await start(page, "0.007", "120000");
    await shows(page, "#work", "of 120,000");
    await page.selectOption("#span", "1000");
    await shows(page, "#board", "120,000 stones");
    await shows(page, "#lost", "up to 40:");

    for (const [hash, progress] of [["#code=0.007&heaps=5000000", "of 5,000,000"], ["#code=4.77&heaps=150&misere", "may be refused"]]) {
      const slow = await visit(hash, "Getting ready");
      await shows(slow, "#work", progress);
      await shows(slow, "#caption", "Pending");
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
      ["#code=0.77&takes=1-3", "“code=0.77” beside “takes”"],
      ["#heaps=1&heaps=2", "“heaps=2” after another “heaps”"],
      [`#heaps=99&moves=${"1-99-1+".repeat(9)}1-98-1%2B1-97-1`, "“1-98-1%2B1-97-1” as move 10"],
      ["#takes=1-3&heaps=9&moves=1-1-1", "Move 1 of this link"],
      ["#code=0.07&heaps=4000&misere", "too complex. Any heaps of up to 33 stones"],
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
      ["1-20 50", "7", "#rule", "Take 1 to 20 or 50 stones"],
      ["1 4 9 16 25 36 49 64 81 100 121 144 169", "7", "#rule", "121, 144 or 169 stones"],
      ["2 To 6", "7", "#rule", "Take 2 to 6 stones"],
      ["3 or more", "7", "#rule", "Take 3 or more stones"],
      ["1..2, 5to6", "7", "#rule", "Take 1, 2, 5 or 6 stones"],
      ["1+3", "3+4 + 5", "#board", "Heap 3: 5 stones"],
      ["3;1,500", "5", "#rules-error", "one number or several"],
      ["1 3 -4", "5", "#rules-error", "Is “3 -4” a range?"],
      ["1 2- 4", "5", "#rules-error", "Is “2- 4” a range?"],
      ["1 Stone", "5", "#rules-error", /“Stone” is not/],
      ["up to 3", "5", "#rules-error", "“up” is not"],
      ["1 to x", "5", "#rules-error", "“x” is not"],
      ["1 to 1,000", "5", "#rules-error", "one number or several"],
      ["3-1", "5", "#rules-error", "from its smaller end"],
      ["1, 2-99999999999", "5", "#rules-error", "1,048,576 takes"],
      ["0.77", "5", "#rules-error", "choose “follows an octal code”"],
      ["1 to 10^3", "10¹⁸", "#board", "1,000,000,000,000,000,000 stones"],
      ["1-3", "10^18 1e17, 2 ** 10; 1.5E+3", "#board", /1(,000){6} stones.*100(,000){5} stones.*1,024 stones.*1,500 stones/],
      ["1-3", "10^18+1", "#heaps-error", "a sum or a list"],
      ["1-3", "9^99999999999", "#heaps-error", "below 2^64"],
      ["1-3", "1.25e1", "#heaps-error", "“1.25e1” is not a whole number"],
      ["1-3", "2½", "#heaps-error", "“2½” out in plain digits"],
      ["1-3", "7 1,000,000", "#heaps-error", "For one, write 1000000. For several, write 1 0 0."],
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

  test("a start that is refused or cancelled leaves the game in progress", async () => {
    const hash = "#code=0.07&heaps=13&misere&moves=1-1-2+1-3-2";
    const page = await visit(hash);
    await start(page, "0.07", "4000");
    await shows(page, "#heaps-error", "too complex");
    await page.uncheck("#misere");
    await start(page, "0.007", "5000000");
    await shows(page, "#work", "of 5,000,000");
    assert.ok(await isInView(page, "#cancel"));
    await press(page, "Cancel");
    await shows(page, "#heaps-error", "cancelled");
    assert.deepEqual([await hashOf(page), await drawing(page)], [hash, ["..xxooooooooo"]]);
    await press(page, "Hint");
    await shows(page, "#status", "Hint:");
    assert.equal(await page.textContent("#heaps-error"), "");
    await press(page, "New game");
    await shows(page, "#board", "13 stones");
    assert.equal(await page.inputValue("#heaps"), "5000000");
  });

  test("a long misere search is put off until it is asked for twice", async () => {
    const page = await visit("#code=0.07&heaps=40&misere");
    await start(page, "0.07", "400");
    await shows(page, "#heaps-error", /takes long.*up to 33 stones will work/);
    await press(page, "Start");
    await shows(page, "#work", "Searching: 3 s");
  });

  test("what is typed while the page loads is kept", async () => {
    const page = await visit("", "Your move", {});
    await page.goto("about:blank");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/wasm.js", (route) => released.then(() => route.continue()));
    await page.goto(`${home}#code=0.77&heaps=12`, { waitUntil: "domcontentloaded" });
    await page.fill("#skill", "30");
    await page.fill("#rules", "2-5");
    await page.fill("#heaps", "8 9");
    await page.keyboard.press("Enter");
    release();
    await shows(page, "#board", "12 stones");
    assert.equal(await page.evaluate(() => document.activeElement.id), "heaps");
    await page.keyboard.press("Enter");
    await shows(page, "#rule", "Take 2 to 5 stones");
    assert.equal(await hashOf(page), "#takes=2-5&heaps=8+9&skill=30");
  });

  test("a damaged link gets advice that can be followed", async () => {
    for (const [hash, advice] of [
      ["#takes=1-3&heaps=x", "Mend it in the form"],
      ["#code=0.9", "Mend it in the form"],
      ["#takes=1-3&heaps=9&moves=1-9", "Mend it in the address bar"],
      ["#takes=1-3&heaps=9&skill=55", "Mend it in the address bar"],
      ["#takes=1-3&heaps=9&moves=1-1-1", "Press Start"],
    ]) {
      await shows(await visit(hash, /\.$/), "#rule", advice);
    }
    const page = await visit("#takes=1-3&heaps=9&moves=1-1-1", "Move 1");
    await press(page, "Start");
    await shows(page, "#board", "9 stones");
  });

  test("Copy link copies the game with its moves", async () => {
    const hash = "#takes=1-3&heaps=21&moves=1-21-1+1-20-1";
    const page = await visit(hash, "Your move", { permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, "Copy link");
    await shows(page, "#copied", "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), home + hash);
  });

  // Links as releases 1.1.0 and 1.2.0 wrote them. They must always open.
  test("stored links", async () => {
    for (const [hash, rule, rows] of [
      ["#takes=1-3&heaps=9", "Take 1 to 3 stones from one heap; whoever makes the last move wins.", ["ooooooooo"]],
      ["#takes=any&heaps=1+3+5+7&misere", "any number of stones from one heap; whoever makes the last move loses.", ["o", "ooo", "ooooo", "ooooooo"]],
      ["#takes=1%2C3%2C4&heaps=0+6", "Take 1, 3 or 4 stones", ["", "oooooo"]],
      ["#takes=1+3+-4&heaps=2", "Take 1, 3 or 4 stones", ["oo"]],
      ["#takes=3%3B1%2C500&heaps=2", "Take 1, 3 or 500 stones", ["oo"]],
      ["#takes=2to4&heaps=2", "Take 2 to 4 stones", ["oo"]],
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

// The page's numbers, on a desktop and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { onEachDevice, press, shows, start } from "./visit.js";

onEachDevice((visit) => {
  // Figures: Flammenkamp's tables, and CGSuite's tests.
  test("the numbers can be read", async () => {
    const page = await visit("#code=.77&heaps=5+7");
    await shows(page, "#rule", "Kayles: take one stone, or two that touch");
    await shows(page, "#period", "every 12 heaps, from heap 71");
    assert.deepEqual((await page.locator("#list dd").allTextContents()).slice(0, 8), [..."01231432"]);
    await page.click("#why summary");
    await shows(page, "#why-text", /5 stones → 4; 7 stones → 2.*4 ⊕ 2 = 6.*take stone 4 from row 1.*3 ⊕ 1 ⊕ 2 = 0/);
    await shows(page, "#why-text", "That run of 5 becomes 3 stones (nim-value 3) and 1 stone (nim-value 1).");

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

  // Figures: Plambeck and Siegel, and the search in tests/prepare.rs.
  test("undecided heaps look undecided, and the quotient is shown", async () => {
    const page = await visit("#code=0.07&heaps=40&misere");
    await shows(page, "#caption", /pale in the plot.*“\?” in the table, are undecided/);
    await shows(page, "#quotient", /up to 33, the misère quotient has order 638.*loses in 109.*No period/);
    const look = (heap) =>
      page.locator("#list div").nth(heap).evaluate((cell) => {
        const [size, value] = cell.children;
        return `${getComputedStyle(size, "::after").content} ${getComputedStyle(value).color}`;
      });
    const [won, lost, undecided] = await Promise.all([39, 40, 45].map(look));
    assert.equal(new Set([won, lost, undecided]).size, 3);
    assert.match(undecided, /^"\?"/);
    await page.fill("#lookup-heap", "45");
    await press(page, "Look up");
    await shows(page, "#list .lost dt", /^45$/);

    await start(page, "0.77", "9");
    await shows(page, "#quotient", /^The misère quotient has order 40.*loses in 9.*every 12 heaps, from heap 71/);
    await shows(page, "#lost", "in misère play: 1; 4; 9; 12; 20.");
    assert.doesNotMatch(await page.textContent("#caption"), /undecided/);
    await press(page, "Marienbad");
    await shows(page, "#lost", "in misère play: 1.");
    assert.ok(await page.isHidden("#quotient"));
  });

  test("a search shows its findings as it goes, and a chosen span stays with its game", async () => {
    const page = await visit("#code=0.07&heaps=9&misere");
    await page.selectOption("#span", "1000");
    await shows(page, "#listed", "up to 1,000");
    await press(page, "Search larger heaps");
    await shows(page, "#lost", /up to ([5-9]\d|\d{3}),/);
    await shows(page, "#caption", "The search goes on");
    await press(page, "Classic");
    await shows(page, "#lost", "up to 40: 0; 4; 8");
    await page.selectOption("#span", "1000");
    await start(page, "1-3", "22");
    await shows(page, "#board", "22 stones");
    await page.reload();
    await shows(page, "#lost", "up to 1,000: 0; 4; 8");
  });

  test("a game's own button stops a look-up", async () => {
    const page = await visit("#grundy&heaps=13");
    await page.fill("#lookup-heap", "1e9");
    await press(page, "Look up");
    await shows(page, "#work", "of 1,000,000,000");
    await press(page, "Grundy's game");
    await page.locator("#work").waitFor({ state: "hidden" });
    assert.equal(await page.textContent("#found"), "");
  });

  test("a period is told whatever proved it", async () => {
    const lookUp = async (page) => {
      await page.fill("#lookup-heap", "1000000000000");
      await press(page, "Look up");
    };
    for (const prove of [lookUp, (page) => start(page, "0.16", "1000000000000")]) {
      const page = await visit("#code=0.16&heaps=9");
      await shows(page, "#period", "No period is proved");
      await press(page, "Look up");
      await shows(page, "#found", "Type the size of a heap");
      await prove(page);
      await shows(page, "#period", "every 149,459 heaps");
      assert.ok(await page.isHidden("#further"));
    }
  });

  test("the plot opens on a whole period, and says when it shows only a part", async () => {
    const page = await visit("#takes=1-150&heaps=9");
    await shows(page, "#period", "every 151 heaps");
    assert.equal(await page.inputValue("#span"), "1000");
    await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.fillText = (text) => text.includes("period") && (document.title = text);
    });
    for (const [span, label] of [["120", "the start of a period →"], ["1000", "one period"]]) {
      await page.selectOption("#span", span);
      await page.waitForFunction((wanted) => document.title === wanted, label);
    }
  });
});

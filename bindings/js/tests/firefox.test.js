// The page's main games, in Firefox. FIREFOX names another browser binary.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { serve } from "./browser.js";

const home = await serve(`${process.env.REPOSITORY}/target/web`);
const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
const browser = await launch({ browser: "firefox", executablePath });
after(() => browser.close());

for (const [hash, width] of [
  ["#takes=1-3&heaps=21", 1200],
  ["#takes=any&heaps=3+4+5", 390],
  ["#takes=any&heaps=1+3+5+7&misere&second", 1200],
  ["#code=0.77&heaps=12", 390],
  ["#code=0.07&heaps=13&misere", 1200],
  ["#grundy&heaps=13", 390],
]) {
  test(`clicking the hinted stones wins ${hash}, ${width} px wide`, async () => {
    const page = await browser.newPage();
    await page.setViewport({ width, height: 720 });
    await page.goto(home + hash);
    const status = async () => {
      await page.waitForFunction(() => /Your move|No move/.test(document.querySelector("#status").textContent));
      return page.$eval("#status", (found) => found.textContent);
    };
    for (let turns = 0; (await status()) === "Your move."; turns++) {
      assert.ok(turns < 20);
      await page.click("#hint");
      await page.waitForSelector(".hinted");
      // In a row each stone is chosen by itself, and in a heap the first one chooses the rest.
      const hinted = await page.$$(".hinted");
      for (const stone of hash.includes("takes") ? hinted.slice(0, 1) : hinted) await stone.click();
      await page.click("#bar .primary:enabled");
    }
    await page.reload();
    assert.equal(await status(), "No move is left. You win!");
    await page.waitForSelector("#list dd");
    await page.close();
  });
}

// Using examples/web, as `make web` leaves it, as a person would.
import { before, describe } from "node:test";
import { open, serve } from "./browser.js";

export const home = await serve(`${process.env.REPOSITORY}/target/web`);
export const shows = (page, id, text) => page.locator(id, { hasText: text }).waitFor();
export const button = (page, name) =>
  name === "Take" ? page.locator("#take") : page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const stone = (page, row, place) => page.locator(`#board [data-row="${row - 1}"][data-stone="${place - 1}"]`);
export const hashOf = (page) => page.evaluate(() => location.hash);
export const count = (page, selector) => page.locator(selector).count();
/** Each row as text: a stone is o, a gap is a dot or for the computer's last move an x, and a split is a bar. */
export const drawing = (page) =>
  page.$$eval(".stones", (rows) =>
    rows.map((row) =>
      [...row.children].map((at) => (at.matches(".cut") ? "|" : "") + (at.matches(".stone") ? "o" : at.matches(".last") ? "x" : ".")).join(""),
    ),
  );
export const isInView = (page, selector) =>
  page.locator(selector).first().evaluate((found) => {
    const { left, top, width, height } = found.getBoundingClientRect();
    return found.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

export async function start(page, rules, heaps) {
  await page.fill("#rules", rules);
  await page.fill("#heaps", heaps);
  await press(page, "Start");
}

const DEVICES = {
  desktop: { viewport: { width: 1200, height: 800 } },
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true },
};

/** Calls `define(visit, settings)` for each device. `visit` opens a link, and waits for a status. */
export function onEachDevice(define) {
  for (const [device, settings] of Object.entries(DEVICES)) {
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
      define(visit, settings);
    });
  }
}

// Serves a folder on this machine, and opens it in Chromium. CHROMIUM names another browser binary.
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export async function serve(folder) {
  const server = await preview({ build: { outDir: folder }, preview: { host: "127.0.0.1", port: 0 }, appType: "mpa" });
  after(() => server.close());
  return server.resolvedUrls.local[0];
}

/** An error that the page does not catch fails the test. */
export async function open(address, options) {
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  return page;
}

// The same import, in a page and its worker, as plain files and through Vite.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { open, serve } from "./browser.js";

function site(folder, from) {
  const ask = `import { Game } from "${from}"; const { period } = Game.octal("0.77").period;`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, '<!doctype html><script type="module" src="./main.js"></script>');
  writeFileSync(`${folder}/worker.js`, `${ask} postMessage(period);`);
  writeFileSync(
    `${folder}/main.js`,
    `${ask} new Worker(new URL("./worker.js", import.meta.url), { type: "module" })
      .onmessage = ({ data }) => { document.body.innerHTML = "<p>" + period + " " + data; };`,
  );
}

async function answers(address) {
  assert.equal(await (await open(address)).textContent("p"), "12 12");
}

test("a plain page and its worker", async () => {
  site("plain", "./nim-heaps/index.js");
  cpSync("node_modules/nim-heaps", "plain/nim-heaps", { recursive: true });
  await answers(await serve("plain"));
});

test("Vite's build", async () => {
  site("bundled", "nim-heaps");
  await build({ root: "bundled", logLevel: "error" });
  await answers(await serve("bundled/dist"));
});

test("Vite's development server", async () => {
  site("developed", "nim-heaps");
  const server = await (await createServer({ root: "developed", server: { host: "127.0.0.1" } })).listen();
  after(() => server.close());
  await answers(server.resolvedUrls.local[0]);
});

test("long work waits on no timer, which a hidden tab would slow", async () => {
  const page = await open(await serve("plain"));
  const reach = await page.evaluate(async () => {
    const { Game } = await import("./nim-heaps/index.js");
    globalThis.setTimeout = () => {};
    const game = Game.octal("0.007");
    await game.extend(30_000, { signal: AbortSignal.timeout(60_000) });
    return game.reach;
  });
  assert.equal(reach, 30_000);
});

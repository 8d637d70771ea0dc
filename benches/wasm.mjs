// node wasm.mjs PACKAGE CODE HEAP: computes a game with the npm package, for octal.c. Prints the last
// value and the seconds of the better of two runs: the first also waits for V8's optimising compiler.
import { pathToFileURL } from "node:url";

const [folder, code, heap] = process.argv.slice(2);
/** @type {typeof import("nim-heaps")} */
const { Game } = await import(pathToFileURL(`${folder}/index.js`).href);

function solve() {
  const start = performance.now();
  const game = Game.octal(code);
  const [value] = game.values(Number(heap), Number(heap) + 1);
  game.free();
  return { value, seconds: (performance.now() - start) / 1000 };
}

const [first, second] = [solve(), solve()];
console.log(`${second.value} ${Math.min(first.seconds, second.seconds)}`);

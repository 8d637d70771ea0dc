// Input, errors, long work and memory. REPOSITORY is the path of the source.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as nim from "nim-heaps";
import { computed, ref } from "vue";

const { Game } = nim;
const NIM = Game.range(1);
const source = (path) => readFileSync(`${process.env.REPOSITORY}/${path}`, "utf8");
const installed = (path) => readFileSync(`node_modules/nim-heaps/${path}`, "utf8");

test("every status is declared, and the versions agree", () => {
  for (const name of Object.keys(nim.Status)) assert.ok(installed("index.d.ts").includes(`"${name}"`), name);
  const { version, dependencies } = JSON.parse(installed("package.json"));
  assert.deepEqual([version, dependencies], [nim.version(), undefined]);
  assert.ok(source("Cargo.toml").includes(`\nversion = "${version}"\n`));
});

test("bad numbers are refused", async () => {
  for (const call of [
    nim.canWin,
    nim.winningTake,
    nim.fibonacciTake,
    (bad) => nim.wythoffMove(1, bad),
    (bad) => nim.mooreMove([1, 2], bad),
    (bad) => nim.canWinMany([1, bad]),
    (bad) => Game.range(bad),
    (bad) => Game.range(1, bad),
    (bad) => Game.set([1, bad]),
    (bad) => NIM.canWin([bad]),
    (bad) => NIM.bestMove([bad]),
    (bad) => NIM.legalMoves([bad]),
    (bad) => NIM.winningMoves([bad]),
    (bad) => NIM.movesTo([1], bad),
    (bad) => NIM.randomMove([1], bad),
    (bad) => NIM.isLegal([bad], { heap: 0, take: 1 }),
    (bad) => NIM.play([bad], { heap: 0, take: 1 }),
    (bad) => NIM.values(bad),
    (bad) => NIM.lostHeaps(bad),
    (bad) => NIM.extend(bad),
  ]) {
    for (const bad of [-1, -1n, 1.5, NaN, 2 ** 53, 2n ** 64n]) await assert.rejects(async () => call(bad), RangeError);
    for (const bad of ["1", true, [1]]) await assert.rejects(async () => call(bad), TypeError);
  }
});

test("a move with a number out of range is not legal", () => {
  for (const bad of [-1, -1n, 2n ** 64n]) {
    for (const move of [{ heap: bad, take: 1 }, { heap: 0, take: bad }, { heap: 0, take: 1, split: bad }]) {
      assert.equal(NIM.isLegal([5], move), false);
      assert.throws(() => NIM.play([5], move), /illegal move/);
    }
  }
  assert.throws(() => NIM.isLegal([5], { heap: 0, take: 1.5 }), RangeError);
  assert.throws(() => NIM.isLegal([5], { heap: 0, take: "1" }), TypeError);
});

test("errors name their cause", () => {
  assert.throws(() => Game.range(3), /range\(1, 3\) .*range\(3, Infinity\)/);
  assert.deepEqual([Game.range(3, Infinity).canWin([2]), Game.octal("4").canWin([2]), Game.octal("0").canWin([2])], [false, true, false]);
  assert.throws(() => nim.canWin(2 ** 32), /below 2\^32/);
  assert.throws(() => Game.octal("0.7\u00007"), { name: "NimError", status: 3, message: /not an octal code.*0.77$/ });
  assert.throws(() => Game.octal(0.77), /is a string/);
  assert.throws(() => Game.range(3, 1), nim.NimError);
  for (const options of [true, { misere: "no" }, { miser: true }]) assert.throws(() => Game.range(1, 3, options), /options/);
  for (const heaps of [5, "57", null]) assert.throws(() => NIM.canWin(heaps), /iterable of numbers/);
  assert.throws(() => NIM.play([5], { heap: 0, take: 6 }), /illegal move/);
  assert.throws(() => NIM.values(2 ** 40), /at most 2\^24/);
  assert.throws(() => Game.set([1, 2 ** 40]).canWin([2 ** 30 + 1]), /no table can/);
  assert.throws(() => Game.grundy().canWin([2 ** 30 + 1]), /no table can prove one/);
  assert.throws(() => Game.octal("0.354").canWin([2 ** 30 + 1]), /heap 1048576; extend/);
  assert.throws(() => new Game(), /Game.range/);
});

test("bigints are exact, and lists are lazy", () => {
  const top = 2n ** 64n - 1n;
  assert.deepEqual(NIM.bestMove([1, top]), { heap: 1, take: top - 1n, split: 0n });
  assert.deepEqual(NIM.play([1, top], { heap: 1, take: 1 }), [1n, top - 1n]);
  assert.deepEqual(NIM.values(top - 1n, top), [top - 1n]);
  assert.deepEqual([NIM.values(5, 3), NIM.period, NIM.reach], [[], null, Infinity]);
  assert.deepEqual(Game.range(1, top - 1n).period, { preperiod: 0, period: top });
  assert.equal(NIM.randomMove([top], 0).take, 1n + 0xe220a8397b1dcdafn); // SplitMix64's first output
  const [, second] = NIM.legalMoves([top]);
  assert.equal(second.take, 2n);
  assert.equal([...NIM.winningMoves(Array(3001).fill(1))].length, 3001);
});

test("questions extend the game, to Flammenkamp's figures", () => {
  const game = Game.octal("0.16");
  assert.deepEqual([game.values(229790, 229791), game.reach, game.period], [[23], 229790, null]);
  game.canWin([10n ** 18n]);
  assert.deepEqual(game.period, { preperiod: 105351, period: 149459 });
});

test("extend lets other tasks run, and can be stopped", async () => {
  const [game, stop, seen] = [Game.octal("0.007"), new AbortController(), []];
  const onProgress = (reach) => seen.push(reach) === 3 && setTimeout(() => stop.abort());
  await assert.rejects(game.extend(400_000, { signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.ok(seen[0] > 4096 && seen.at(-1) === game.reach);
});

test("a freed game throws", async () => {
  const game = Game.octal("0.007");
  const [moves, extending] = [game.legalMoves([9]), game.extend(400_000)];
  game.free();
  game.free();
  for (const use of [() => game.canWin([1]), () => game.reach, () => game.legalMoves([]), () => moves.next()]) {
    assert.throws(use, /has been freed/);
  }
  await assert.rejects(extending, /has been freed/);
});

/** Runs a function in a process of its own. */
function apart(body, flags = [], imports = 'import { Custom, Game, canWin } from "nim-heaps";') {
  const code = `import assert from "node:assert/strict"; ${imports} await (${body})();`;
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", code], { timeout: 120_000 });
}

/* global Custom, canWin -- `apart` imports them. */
test("after a stack overflow a game is right or says that it is lost, and new games work", () =>
  apart(() => {
    const expected = Game.octal("0.16").values(4090, 4400);
    let losses = 0;
    // Each frame on the way back tries a call, so the stack ends at every depth inside the module.
    function dive(state) {
      try {
        dive(state);
      } catch (error) {
        if (state.isDone) throw error;
        try {
          state.game.values(4399, 4400);
        } catch (failure) {
          state.isDone = state.tries-- === 0 || !(failure instanceof RangeError);
        }
        throw error;
      }
    }
    for (let tries = 0; tries < 60; tries++) {
      const [game, custom] = [Game.octal("0.16"), new Custom((n) => (n ? [n - 1] : []))];
      assert.throws(() => dive({ game, tries }), RangeError);
      try {
        assert.deepEqual([game.values(4090, 4400), custom.value([5])], [expected, 1]);
      } catch (error) {
        assert.match(error.message, /this game is lost: .* stack overflow/);
        losses++;
      }
      game.free();
      assert.equal(canWin(5), true);
    }
    assert.ok(losses > 0, "the stack never ended inside the module");
  }));

test("using works with a polyfill that loads after the package", () =>
  apart(
    async () => {
      const real = Symbol;
      globalThis.Symbol = Object.assign((name) => real(name), { for: real.for, iterator: real.iterator });
      const { Game, Custom } = await import("nim-heaps");
      Symbol.dispose ??= Symbol("Symbol.dispose");
      for (const game of [Game.range(1), new Custom(() => [])]) {
        game[Symbol.dispose]();
        assert.throws(() => game.canWin([1]), /has been freed/);
      }
    },
    [],
    "",
  ));

/** Runs a function in a process whose WebAssembly memory ends at 32 MB. */
function inLittleMemory(body) {
  apart(body, ["--wasm-max-mem-pages=512", "--expose-gc"]);
}

test("running out of memory throws, and leaves the game whole", () =>
  inLittleMemory(() => {
    const game = Game.set([1, 2 ** 40]);
    assert.throws(() => game.value([2 ** 30]), { status: 9 });
    assert.throws(() => game.canWin([2 ** 30]), { status: 9 });
    assert.throws(() => game.values(game.reach), { status: 9 });
    assert.ok(game.reach > 4e6);
    assert.equal(game.canWin([game.reach]), game.reach % 2 === 1);
  }));

test("a question that runs out of memory leaves room for smaller ones", () =>
  inLittleMemory(() => {
    const game = new Custom((n) => (n ? [n - 1] : []));
    for (let round = 1; round < 4; round++) {
      assert.throws(() => game.canWin([2e6]), { status: 9 });
      assert.equal(game.value([50_001 * round]), round % 2);
    }
  }));

test("the collector frees forgotten games", () =>
  inLittleMemory(async () => {
    for (let round = 0; round < 40; round++) {
      assert.equal(Game.set([1, 2 ** 40]).canWin([2e6]), false);
      globalThis.gc();
      await new Promise((resume) => setTimeout(resume, 5));
    }
  }));

// Figures: Plambeck and Siegel, and CGSuite's tests.
test("a misere game is searched until it is too complex", async () => {
  const game = Game.octal("0.07", { misere: true });
  await assert.rejects(game.extend(Infinity), { status: 11, message: /reach is 33/ });
  for (const heap of [1000, 10n ** 18n]) assert.throws(() => game.canWin([heap]), { status: 11 });
  assert.deepEqual([game.canWin([17]), game.canWin([35]), game.reach], [false, false, 33]);
  assert.notEqual(Game.octal("0.644", { misere: true }).bestMove([10n ** 18n]), null);
});

// Figures: Plambeck and Siegel, and a separate memoised search.
test("lost heaps and quotients", async () => {
  const [kayles, dawson] = ["0.77", "0.07"].map((code) => Game.octal(code, { misere: true }));
  const [q, first] = [kayles.quotient(), dawson.quotient()];
  assert.deepEqual([kayles.lostHeaps(21), kayles.lostHeaps(10n, 21n), kayles.lostHeaps(9, 3)], [[1, 4, 9, 12, 20], [12n, 20n], []]);
  const far = 10n ** 18n;
  const lostFarOut = Array.from({ length: 24 }, (_, i) => [far + BigInt(i), 4]).map((heaps) => [q.lost.includes(q.classOf(heaps)), !kayles.canWin(heaps)]);
  assert.ok(lostFarOut.every(([byClass, byGame]) => byClass === byGame) && lostFarOut.some(([isLost]) => isLost));
  kayles.free();
  assert.deepEqual([q.order, q.lost.length, q.reach, q.period], [40, 9, Infinity, { preperiod: 71, period: 12 }]);
  assert.deepEqual([q.classOf([]), q.times(q.classOf([5]), q.classOf([7]))], [0, q.classOf([5, 7])]);
  assert.throws(() => q.times(0, 40), { status: nim.Status.BAD_CLASS });

  assert.deepEqual([dawson.lostHeaps(30, 51), dawson.lostHeaps(41, 46)], [[30, 31, 35, 36, 40, 45, 49, 50], [45]]);
  const { order, lost, reach, period } = dawson.quotient();
  assert.deepEqual([order, lost.length, reach, period], [638, 109, 33, null]);
  assert.throws(() => first.classOf([33]), { status: nim.Status.OUT_OF_REACH });
  assert.throws(() => NIM.quotient(), { status: nim.Status.NO_QUOTIENT, message: /written as an octal code/ });
});

test("values never start a search", () => {
  const [misere, normal] = [Game.octal("0.354", { misere: true }), Game.octal("0.354")];
  assert.deepEqual(misere.values(10_000), normal.values(10_000));
  assert.equal(misere.value([20_000n, 7]), BigInt(normal.value([20_000]) ^ normal.value([7])));
  assert.deepEqual([...misere.movesTo([30_000], 0)], [...normal.movesTo([30_000], 0)]);
});

test("searches take turns, can be stopped, and leave lazy lists right", async () => {
  const [game, fresh] = [0, 1].map(() => Game.octal("0.354", { misere: true }));
  const [lazy, stop] = [game.winningMoves([12, 7]), new AbortController()];
  const onProgress = () => game.canWin([9]);
  const [first, stopped, last] = [game.prepare([57], { onProgress }), game.prepare([150], stop), game.prepare([58])];
  stop.abort();
  await assert.rejects(stopped, { name: "AbortError" });
  await Promise.all([first, last]);
  assert.deepEqual(game.bestMove([58]), fresh.bestMove([58]));
  assert.deepEqual([...lazy], [...fresh.winningMoves([12, 7])]);
});

test("earlier questions do not spoil a hunt", () => {
  const game = Game.set([...Array.from({ length: 3000 }, (_, i) => 1 + 346 * i), 1_040_001]);
  for (const heap of [1_000_000, 1_050_000, 10n ** 18n]) assert.equal(game.canWin([heap]), false);
});

test("saves are the bytes that every other platform writes", async () => {
  const misere = { misere: true };
  const [grundy, stuck] = [Game.grundy(), Game.octal("0.354", misere)];
  await grundy.extend(5000);
  await assert.rejects(stuck.extend(9));
  for (const [name, game] of Object.entries({
    range: Game.range(2, 5, misere),
    set: Game.set([10, 1, 4], misere),
    "wide-set": Game.set(Array.from({ length: 300 }, (_, i) => i + 1)),
    octal: Game.octal("0.77"),
    grundy,
    "octal-misere": Game.octal("0.77", misere),
    "stuck-misere": stuck,
    "grundy-misere": Game.grundy(misere),
  })) {
    const stored = readFileSync(`${process.env.REPOSITORY}/tests/saves/${name}.nim`);
    assert.deepEqual(game.toBytes(), new Uint8Array(stored), name);
    for (const bytes of [stored, game.toBytes().buffer]) assert.equal(Game.fromBytes(bytes).reach, game.reach);
    assert.deepEqual(Game.fromBytes(stored).rules, game.rules);
    assert.throws(() => Game.fromBytes(stored.subarray(1)), { status: nim.Status.BAD_SAVE });
  }
  for (const bad of ["nim-game", [1], 5, null]) assert.throws(() => Game.fromBytes(bad), TypeError);
});

test("a game gives its rules", () => {
  assert.deepEqual(Game.set([2n ** 60n, 4, 4], { misere: true }).rules, { kind: "set", numbers: [4, 2n ** 60n], misere: true, mayProvePeriod: false });
  assert.deepEqual(Game.octal(".60").rules, { kind: "octal", numbers: [0, 6], misere: false, mayProvePeriod: true });
  assert.deepEqual([Game.range(2, 5).rules.numbers, Game.grundy().rules.kind], [[2, 5], "grundy"]);
});

test("options may be getters, or inherited", () => {
  class Settings {
    get misere() {
      return true;
    }
  }
  for (const options of [new Settings(), Object.create({ misere: true }), ref({ misere: true }).value]) {
    assert.equal(Game.range(1, 3, options).canWin([1]), false);
  }
  assert.throws(() => Game.range(1, 3, new Map([["misere", true]])), /options/);
});

test("games work inside Vue's ref and other proxies, and can be disposed of", async () => {
  for (const wrap of [(game) => ref(game).value, (game) => new Proxy(game, {})]) {
    for (const game of [Game.octal("0.77"), new nim.Custom((n) => (n ? [n - 1] : []))].map(wrap)) {
      await game.prepare([5]);
      assert.equal(computed(() => game.canWin([5])).value, true);
      game[Symbol.dispose]();
      assert.throws(() => game.canWin([5]), /has been freed/);
    }
  }
});

test("forgotten games grow the memory only now and then", () =>
  inLittleMemory(async () => {
    const { memory } = await import("./node_modules/nim-heaps/native.js");
    const sizes = new Set();
    for (let i = 0; i < 4000; i++) sizes.add(Game.range(1) && memory().byteLength);
    assert.ok(memory().byteLength > 5e6 && sizes.size < 20, `${sizes.size} sizes`);
  }));

test("three games with a formula", () => {
  const [before, last] = [7540113804746346429n, 12200160415121876738n]; // The last Fibonacci numbers below 2^64.
  assert.deepEqual([nim.wythoffMove(8, 13), nim.wythoffMove(6, 4), nim.wythoffMove(last, 0n)], [null, [1, 1], [last, 0n]]);
  assert.deepEqual([nim.fibonacciTake(20), nim.fibonacciTake(20, 1), nim.fibonacciTake(0)], [2, 0, 0]);
  assert.deepEqual([nim.fibonacciTake(before), nim.fibonacciTake(last, last)], [0n, last]);
  assert.deepEqual([nim.mooreMove([7, 7, 7], 2), nim.mooreMove([], 1), nim.mooreMove([3, last], 2)], [null, null, [3n, last]]);
  assert.throws(() => nim.mooreMove([1], 0), { status: nim.Status.BAD_TAKES });
});

test("the winner of one heap of a set game needs no values", async () => {
  const game = Game.set([2, 5, 9000]);
  await game.prepareWinner([10n ** 18n]);
  assert.deepEqual([game.reach, game.lostHeapsReach], [4096, Infinity]);
  assert.throws(() => Game.set([1, 2, 9999999]).canWin([10n ** 18n]), /prepareLostHeaps/);
});

test("a list of winning moves outlasts the search's answer", () => {
  const game = Game.octal("0.354", { misere: true });
  const expected = [...game.winningMoves([12, 7])];
  const moves = game.winningMoves([12, 7]);
  const first = moves.next().value;
  // The digits of i say how many heaps of 1 to 4 are added, so no two positions are the same.
  for (let i = 0; i < 200_000; i++) {
    const copies = (size, unit, base) => Array(Math.floor(i / unit) % base).fill(size);
    game.canWin([5 + Math.floor(i / 40_000), ...copies(1, 1, 100), ...copies(2, 100, 20), ...copies(3, 2000, 5), ...copies(4, 10_000, 4)]);
  }
  assert.ok(expected.length > 1);
  assert.deepEqual([first, ...moves], expected);
});

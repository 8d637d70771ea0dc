// Games with the caller's rules: the game tree, published results, and bad input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Custom, Game, Status } from "nim-heaps";

const upTo = (length) => Array.from({ length }, (_, i) => i);

function* lasker(n) {
  yield* upTo(n);
  for (let a = 1; 2 * a <= n; a++) yield [a, n - a];
}

let seed = 1;
const draw = (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;

for (const misere of [false, true]) {
  test(`random games agree with the game tree, misere ${misere}`, async () => {
    const names = [..."abcdef"];
    for (let round = 0; round < 12; round++) {
      const randomOption = (i) => upTo(i && draw(4)).map(() => names[draw(i)]);
      const lists = Object.fromEntries(names.map((name, i) => [name, upTo(draw(4)).map(() => randomOption(i))]));
      const listed = [];
      let callsLeft;
      const options = (name) => {
        if (callsLeft-- === 0) throw new Error("stopped");
        listed.push(name);
        return lists[name];
      };
      const game = new Custom(options, { misere });
      /** Some question, with `options` throwing once it has been called a few times. */
      const askAndStop = async () => {
        callsLeft = draw(3);
        const goal = [undefined, "winner", "move", "moves", "value"][draw(5)];
        await game.prepare([names[draw(6)], names[draw(6)]], { goal }).catch(({ message }) => assert.equal(message, "stopped"));
        callsLeft = Infinity;
      };
      const sum = (heaps) => heaps.reduce((xor, name) => xor ^ value(name), 0);
      const value = (name) => upTo(9).find((least) => !lists[name].map(sum).includes(least));

      const moves = (heaps) => heaps.flatMap((name, heap) => lists[name].map((leaves, option) => ({ heap, leaves, option })));
      const play = (heaps, { heap, leaves }) => heaps.toSpliced(heap, 1, ...leaves);
      const known = new Map([["", misere]]);
      const wins = (given) => {
        const heaps = given.filter((name) => lists[name].length).sort();
        const key = heaps.join("");
        if (!known.has(key)) known.set(key, moves(heaps).some((move) => !wins(play(heaps, move))));
        return known.get(key);
      };
      for (const heaps of [[], ...upTo(24).map(() => [names[draw(6)], names[draw(3)]])]) {
        const legal = moves(heaps);
        const winning = legal.filter((move) => !wins(play(heaps, move)));
        const questions = [
          () => assert.equal(game.canWin(heaps), wins(heaps)),
          () => assert.equal(game.value(heaps), sum(heaps)),
          () => assert.deepEqual([...game.legalMoves(heaps)], legal),
          () => assert.deepEqual([...game.winningMoves(heaps)], winning),
          () => assert.deepEqual(game.bestMove(heaps), winning[0] ?? legal[0] ?? null),
        ];
        while (questions.length) {
          await askAndStop();
          questions.splice(draw(questions.length), 1)[0]();
        }
        assert.ok(legal.length ? game.isLegal(heaps, game.randomMove(heaps)) : game.randomMove(heaps) === null);
        for (const move of legal) assert.deepEqual(game.play(heaps, move), play(heaps, move));
      }
      assert.equal(listed.length, new Set(listed).size);
    }
  });

  test(`it lists no heap that the plain search would not, misere ${misere}`, () => {
    const options = (n) => [(n % 7) + 1, 2, (n % 11) + 3, 9].map((take) => n - take).filter((left) => left >= 0);
    const known = new Map();
    const wins = (n) => known.get(n) ?? known.set(n, options(n).length ? !options(n).every(wins) : misere).get(n);
    const expected = wins(300);
    assert.equal(new Custom((n) => assert.ok(known.has(n)) ?? options(n), { misere }).canWin([300]), expected);
  });

  test(`Kayles agrees with its rules, misere ${misere}`, () => {
    const rules = (n) => [1, 2].flatMap((take) => upTo(Math.max(0, n - take + 1)).map((a) => [a, n - take - a]));
    const [custom, game] = [new Custom(rules, { misere }), Game.octal("0.77", { misere })];
    for (const heaps of upTo(75).map((i) => [i % 25, i % 12])) {
      assert.deepEqual([custom.canWin(heaps), custom.value(heaps)], [game.canWin(heaps), game.value(heaps)]);
    }
  });

  test(`depth costs no stack, misere ${misere}`, () => {
    assert.equal(new Custom((n) => (n ? [n - 1] : []), { misere }).canWin([1e6]), misere);
  });
}

// Figures: Ferguson, Game Theory, part I.
test("Lasker's Nim", () => {
  const game = new Custom(lasker);
  assert.deepEqual(upTo(13).map((n) => game.value([n])), [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]);
  assert.deepEqual(game.bestMove([2, 5, 7]), { heap: 2, leaves: [1, 6], option: 7 });
  assert.equal(game.randomMove([9], 5).option, Game.range(1).randomMove([13], 5).take - 1);
  assert.deepEqual(game.play([2, 7n], { heap: 1, leaves: [6, 1n] }), [2, 6, 1n]);
  assert.throws(() => game.play([7], { heap: 0, leaves: [99] }), { status: Status.ILLEGAL_MOVE });
  for (const heap of [1, -1]) assert.equal(game.isLegal([7], { heap, leaves: [0] }), false);
  assert.throws(() => game.canWin([2 ** 53]), RangeError);
  for (const heaps of [5, "57", [[5]], [{}], [NaN], [null]]) assert.throws(() => game.canWin(heaps), TypeError);
});

test("options is called once for each heap that is reached", () => {
  const calls = [];
  const game = new Custom((n) => (calls.push(n) && n ? [n / 2n, [n / 2n, n / 3n]] : []));
  game.bestMove([10n ** 18n, 10n ** 18n + 1n]);
  assert.ok(calls.length === new Set(calls).size && calls.length < 3000);
});

test("each call does only its own work", async () => {
  const listed = [];
  const game = new Custom((n) => listed.push(n) && upTo(n));
  assert.deepEqual([[...game.legalMoves([90, 80])].length, game.play([70], { heap: 0, leaves: [5] })], [170, [5]]);
  game.randomMove([60]);
  await game.prepare([50], { goal: "move" });
  assert.deepEqual([game.bestMove([50]), listed], [{ heap: 0, leaves: [0], option: 0 }, [90, 80, 70, 60, 50, 0]]);
  await game.prepare([50]);
  assert.equal(listed.length, 55);
  await assert.rejects(game.prepare([5], { goal: "win" }), /"winner", "move"/);

  const loops = new Custom((n) => (n ? [0, n] : []));
  assert.equal(loops.canWin([1]), true);
  await assert.rejects(loops.prepare([1]), { status: Status.CYCLE });
});

test("answers have the position's type, whatever was asked before", () => {
  const sameType = new Custom((n) => upTo(Number(n)).map(typeof n === "bigint" ? BigInt : Number));
  for (const like of [BigInt, Number, BigInt]) {
    assert.deepEqual(sameType.bestMove([3, 5].map(like)), { heap: 1, leaves: [like(3)], option: 3 });
  }
  const numbersOnly = new Custom((n) => (n > 0 ? [n - 1] : []));
  assert.throws(() => numbersOnly.value([5n]), TypeError);
  assert.equal(numbersOnly.value([6]), 0);

  const odd = [-1, -2n, 0.5, 2 ** 53 - 1, 1 - 2 ** 53, 2n ** 53n, 2n ** 60n, -(2n ** 60n), 2n ** 64n - 2n ** 53n - 2n ** 32n, 2n ** 64n - 1n];
  odd.push(2n ** 70n, `0x${(2n ** 70n).toString(16)}`, "1", "0.5", "", "\0", "\ud800", "♟".repeat(200_000));
  const given = [];
  const mixed = new Custom((heap) => (heap === "top" ? odd : given.push(heap) && []));
  assert.deepEqual([...mixed.winningMoves(["top"])].flatMap(({ leaves }) => leaves), odd);
  assert.deepEqual(given, odd);
});

test("bigints may differ only in their high bits", () => {
  // Hashing only their low bits would take hours.
  assert.equal(new Custom((n) => (n ? [n - 2n ** 64n] : [])).canWin([400_001n << 64n]), true);
});

test("prepare refuses options that it would ignore", async () => {
  for (const game of [new Custom(lasker), Game.grundy()]) {
    for (const options of ["winner", { timeout: 5 }, () => {}, AbortSignal.abort(), { onProgress: 1 }]) {
      await assert.rejects(game.prepare([5], options), /the options are/);
    }
  }
  await assert.rejects(Game.grundy().prepare([5], { goal: "winner" }), TypeError);
  await assert.rejects(Game.grundy().extend(5, { timeout: 5 }), TypeError);
});

test("prepare takes a break after slow options", async () => {
  let breaks = 0;
  const slow = (n) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11) && (n ? [n - 1] : []);
  await new Custom(slow).prepare([9], { onProgress: () => breaks++ });
  assert.equal(breaks, 9);
});

test("bad rules get a clear error and lose nothing", () => {
  function* endless(option) {
    for (;;) yield option;
  }
  let game;
  for (const [bad, error] of [
    [(n) => [n === 9 ? 7 : n + 1], { status: Status.CYCLE, message: /heap 7 can lead back/ }],
    [() => endless([0, 1]), /2\^24 parts/],
    [() => endless([]), /2\^24 options/],
    [() => [{}], /not object/],
    [() => [8 * 2 ** 50 + 13], { name: "RangeError", message: /as a bigint/ }],
    [() => [[0, -(2 ** 53)]], RangeError],
    [() => [[[1]]], /array within an array/],
    [() => new Map([[1, 2]]), /options\(7\) returned a Map/],
    [() => undefined, /options\(7\) must return/],
    [() => [game.value([0])], /its own options/],
    [() => JSON.parse("{"), SyntaxError],
  ]) {
    const small = [];
    game = new Custom((n) => (n === "top" ? [5, 7] : n > 6 ? bad(n) : small.push(n) && upTo(n)));
    assert.throws(() => game.canWin(["top"]), error);
    assert.deepEqual([game.value([5]), small.sort()], [5, upTo(6)]);
  }
});

test("play that never ends is refused, and the game stays usable", () => {
  const game = new Custom((n) => (n > 6 ? [n + 1] : upTo(n)));
  assert.throws(() => game.canWin([7]), { status: Status.ENDLESS, message: /never ends/ });
  assert.equal(game.value([5]), 5);
});

test("prepare lets other questions in, and can be stopped", async () => {
  const [game, stop] = [new Custom(lasker), new AbortController()];
  const onProgress = (known) => game.value([known + 3]) && known > 400 && stop.abort();
  await assert.rejects(game.prepare([900], { signal: stop.signal, onProgress }), { name: "AbortError" });
  await game.prepare([900], { onProgress });
  assert.equal(game.value([900]), 899);
});

test("any number of questions may be prepared at once", async () => {
  const game = new Custom((n) => (n % 1e6 ? [n - 1] : []));
  const tops = [200_000, 1_200_001, 2_200_002, 3_200_003];
  await Promise.all(tops.map((top) => game.prepare([top], { goal: "winner", signal: AbortSignal.timeout(100_000) })));
  assert.deepEqual(tops.map((top) => game.canWin([top])), [false, true, false, true]);
});

test("the forecast hurries, holds out and knows a draw", async () => {
  const lists = { a: ["b", "end"], b: ["c"], c: ["end"], end: [], d: ["c", "a", "e"], e: ["b"], tie: ["c", "tie"] };
  const game = new Custom((name) => lists[name]);
  const move = (heap, left, option) => ({ heap, leaves: [left], option });
  await game.prepare(["d"], { goal: "forecast" });
  assert.deepEqual(game.forecast(["a"]), { outcome: "win", length: 1, move: move(0, "end", 1) });
  assert.deepEqual(game.forecast(["d"]), { outcome: "loss", length: 4, move: move(0, "e", 2) });
  assert.deepEqual(game.forecast(["end", "tie"]), { outcome: "draw", length: null, move: move(1, "tie", 1) });
  assert.deepEqual(game.forecast([]), { outcome: "loss", length: 0, move: null });
  assert.deepEqual(new Custom(() => [], { misere: true }).forecast([7]), { outcome: "win", length: 0, move: null });
  assert.throws(() => game.canWin(["tie"]), /forecast/);
});

// Games with points: a search that does not prune, a published figure, and bad input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Scored, Status } from "nim-heaps";

const upTo = (length) => Array.from({ length }, (_, i) => i);

let seed = 1;
const draw = (bound) => (seed = (seed * 48271) % (2 ** 31 - 1)) % bound;

const asAnswer = (exact) => (Number.isSafeInteger(Number(exact)) ? Number(exact) : exact);

for (const [name, unit] of [[Number, 1], [String, 2 ** 40], [BigInt, 2n ** 53n]]) {
  test(`random games agree with the game tree, with a ${name.name} for a state and points in units of ${unit}`, () => {
    for (let round = 0; round < 30; round++) {
      const points = () => unit.constructor(draw(11) - 5) * unit;
      const turns = upTo(60).map((n) => upTo(n && draw(5)).map(() => [name(draw(n)), points(), draw(4) === 0]));
      const margins = [];
      const grades = turns.map((listed) => {
        const graded = listed.map(([state, points, again], option) => {
          const margin = BigInt(points) + (again ? margins[state] : -margins[state]);
          return { option, state, points: asAnswer(points), again, margin: asAnswer(margin) };
        });
        graded.sort((a, b) => (b.margin > a.margin) - (b.margin < a.margin));
        margins.push(BigInt(graded[0]?.margin ?? 0));
        return graded;
      });
      const game = new Scored((state) => turns[state]);
      for (const n of upTo(30).map(() => draw(60))) {
        const [question, answer] = [["margin", asAnswer(margins[n])], ["bestMove", grades[n][0] ?? null], ["grades", grades[n]]][draw(3)];
        assert.deepEqual(game[question](name(n)), answer);
      }
    }
  });
}

// Figure: the example of CSES problem 1097, in which the first player gets 8 of the 13.
test("coins from either end", () => {
  const game = new Scored((row) => (row ? [[row.slice(1), Number(row[0])], [row.slice(0, -1), Number(row.at(-1))]] : []));
  assert.deepEqual(game.bestMove("4513"), { option: 1, state: "451", points: 3, again: false, margin: 8 - 5 });
  game.free();
  assert.throws(() => game.margin(""), /freed/);
});

test("bad turns get a clear error, and the game stays usable", () => {
  let game;
  for (const [bad, error] of [
    [() => [0], /turns\(7\) must give each turn as/],
    [() => [[0]], /must give each turn as/],
    [() => [[0, 1, "again"]], /must give each turn as/],
    [() => [[[0, 1], 1]], TypeError],
    [() => [[0, 0.5]], /points 0.5, but points are integers/],
    [() => [[0, "1"]], /no number/],
    [() => [[0, 2 ** 53]], /as a bigint/],
    [() => [[0, 2n ** 63n]], RangeError],
    [() => [[1, 2n ** 63n - 1n, true]], { status: Status.TOO_LARGE }],
    [(n) => [[n, 1]], { status: Status.CYCLE, message: /state 7 can lead back/ }],
    [(n) => [[n + 1, 1]], { status: Status.ENDLESS }],
    [() => undefined, /turns\(7\) must return/],
    [() => [[0, game.margin(0)]], /its own turns/],
    [() => JSON.parse("{"), SyntaxError],
  ]) {
    game = new Scored((n) => (n > 6 ? bad(n) : n ? [[n - 1, n]] : []));
    assert.throws(() => game.margin(7), error);
    assert.equal(game.margin(5), 5 - 4 + 3 - 2 + 1);
  }
});

test("prepare can be stopped, and keeps its work", async () => {
  let calls = 0;
  const [game, stop] = [new Scored((n) => (++calls && n ? [[n - 1, 1, true]] : [])), new AbortController()];
  await assert.rejects(game.prepare(1e5, { signal: stop.signal, onProgress: () => stop.abort() }), { name: "AbortError" });
  await game.prepare(1e5, { goal: "margin" });
  assert.deepEqual([calls, game.margin(1e5)], [1e5 + 1, 1e5]);
  await assert.rejects(game.prepare(1, { goal: "value" }), /"margin", "move"/);
});

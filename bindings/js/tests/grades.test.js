// Grades, and a move in time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Custom } from "nim-heaps";

const move = (left, option) => ({ heap: 0, leaves: [left], option });

/** A tree that never ends, in which "trap" loses at once. */
const endless = (name) => ({ top: ["a", "trap", "b"], trap: ["end"], end: [] })[name] ?? [`${name}a`, `${name}b`];
const SO_FAR = [
  { outcome: "unknown", length: null, move: move("a", 0) },
  { outcome: "unknown", length: null, move: move("b", 2) },
  { outcome: "loss", length: 2, move: move("trap", 1) },
];

test("grades are wins from the soonest, draws, and losses from the latest", () => {
  const lists = { top: [1, 3, "tie", 2, 0], tie: ["tie"], 0: [], 1: [0], 2: [1], 3: [2] };
  const game = new Custom((name) => lists[name]);
  const grades = game.grades(["top"]);
  assert.deepEqual(grades, [
    { outcome: "win", length: 1, move: move(0, 4) },
    { outcome: "win", length: 3, move: move(2, 3) },
    { outcome: "draw", length: null, move: move("tie", 2) },
    { outcome: "loss", length: 4, move: move(3, 1) },
    { outcome: "loss", length: 2, move: move(1, 0) },
  ]);
  assert.deepEqual([game.forecast(["top"]), game.forecast(["top"], { seconds: 0 })], [grades[0], grades[0]]);
  assert.deepEqual([game.grades([0]), game.forecast([0], { seconds: 0 })], [[], { outcome: "loss", length: 0, move: null }]);
  assert.deepEqual(game.grades([1, 2]).map((grade) => grade.move.heap), [0, 1]);
});

test("there may be any number of grades", () => {
  const grades = new Custom((n) => Array(n).keys()).grades([1500]);
  assert.deepEqual(grades.map((grade) => grade.move.option), [...Array(1500).keys()]);
});

test("no time gives the legal moves, and the limit of memory ends the search as the time does", () => {
  const listed = [];
  const game = new Custom((name) => listed.push(name) && endless(name), { memory: 2 ** 20 });
  assert.deepEqual([game.grades(["top"], { seconds: 0 }).map((grade) => grade.outcome), listed], [Array(3).fill("unknown"), ["top"]]);
  assert.deepEqual(game.grades(["top"], { seconds: 100 }), SO_FAR);
  assert.deepEqual(game.forecast(["top"], { seconds: 100 }), SO_FAR[0]);
});

test("the time ends a search", () => {
  let callsLeft = 1e7;
  const game = new Custom((name) => assert.ok(callsLeft-- > 0) ?? endless(name));
  assert.equal(game.forecast(["top"], { seconds: 0.05 }).outcome, "unknown");
});

test("prepare keeps its work for a call with no time", async () => {
  const [game, stop] = [new Custom(endless), new AbortController()];
  const onProgress = (listed) => listed > 1000 && stop.abort();
  await assert.rejects(game.prepare(["top"], { goal: "grades", signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.deepEqual(game.grades(["top"], { seconds: 0 }), SO_FAR);

  const small = new Custom(endless, { memory: 2 ** 20 });
  await small.prepare(["top"], { goal: "grades", signal: AbortSignal.timeout(100_000) });
  assert.deepEqual(small.grades(["top"], { seconds: 0 }), SO_FAR);
});

test("a bad time is refused", () => {
  const game = new Custom(() => []);
  for (const name of ["forecast", "grades"]) {
    for (const seconds of [-1, NaN]) assert.throws(() => game[name]([1], { seconds }), RangeError);
    for (const options of [{ seconds: "1" }, { second: 1 }, 1, AbortSignal.abort()]) assert.throws(() => game[name]([1], options), TypeError);
  }
});

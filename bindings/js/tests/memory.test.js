// The limit of memory of a game with the caller's rules.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Custom, Scored, Status } from "nim-heaps";

const LIMIT = 2 ** 27;

for (const [kind, rules, question] of [
  ["Custom", "(n) => [2 * n, 2 * n + 1]", "forecast([1])"],
  ["Custom", "(n) => [2n * n, 2n * n + 1n]", "forecast([1n])"],
  ["Custom", "(s) => [s + 'a', s + 'b']", "grades([''])"],
  ["Custom", "(n) => [n - 1, n - 2, n - 3].map(String)", "canWin([0])"],
  ["Custom", "() => [[]]", "forecast(Array(64).keys())"],
  ["Custom", "function* () { for (let n = 0; n < 5e6; n++) yield `option ${n}`; }", "canWin([0])"],
  ["Scored", "(n) => (n < 2 ** 50 ? [[2 * n, n % 7], [2 * n + 1, n % 5]] : [])", "margin(1)"],
]) {
  test(`${rules} is refused near the limit`, () => {
    const program = `
      import { ${kind} } from "nim-heaps";
      const game = new ${kind}(${rules}, { memory: ${LIMIT} });
      const before = process.memoryUsage.rss();
      try {
        game.${question};
      } catch ({ status, message }) {
        console.log(JSON.stringify({ status, message, grown: 1024 * process.resourceUsage().maxRSS - before }));
      }`;
    const output = execFileSync(process.execPath, ["--max-old-space-size=32", "--input-type=module", "-e", program], { timeout: 100_000 });
    const { status, message, grown } = JSON.parse(output);
    assert.equal(status, Status.MEMORY_LIMIT);
    assert.match(message, kind === "Custom" ? /memory: null.*canWin/ : /memory: null }$/);
    assert.ok(grown <= 1.5 * LIMIT, `the process grew by ${grown}`);
  });
}

function countdown(heap) {
  const [name, n] = heap.split(" ");
  return [1, 2, 3].filter((take) => take <= n).map((take) => `${name} ${n - take}`);
}

test("small questions for ever are all answered", () => {
  let calls = 0;
  const game = new Custom((heap) => ++calls && countdown(heap), { memory: 2 ** 20 });
  for (let name = 0; name < 2000; name++) {
    assert.deepEqual(game.bestMove([`${name} 101`]).leaves, [`${name} 100`]);
    assert.equal(game.forecast([`${name} 40`]).length, 20);
  }
  calls = 0;
  assert.ok(!game.canWin(["0 100"]) && calls > 0, "the game never forgot");
});

test("a list of moves goes on after the game has forgotten", () => {
  const game = new Custom(countdown, { memory: 2 ** 20 });
  const heaps = ["a 5", "b 9", "c 13"];
  for (const name of ["winningMoves", "legalMoves"]) {
    const moves = [];
    for (const move of game[name](heaps)) {
      moves.push(move);
      assert.throws(() => game.value(["large 1000000"]), { status: Status.MEMORY_LIMIT });
      assert.equal(game.value(["small 7"]), 3);
    }
    assert.deepEqual(moves, [...new Custom(countdown)[name](heaps)]);
    assert.equal(moves.length, name === "legalMoves" ? 9 : 3);
  }
});

test("questions that do not fit together all end", async () => {
  const game = new Custom(countdown, { memory: 2 ** 25 });
  const signal = AbortSignal.timeout(100_000);
  await Promise.all([0, 1, 2].map((name) => game.prepare([`${name} ${150_000 + name}`], { goal: "value", signal })));
  assert.deepEqual([0, 1, 2].map((name) => game.value([`${name} ${150_000 + name}`])), [0, 1, 2]);
});

test("the limit is a number of bytes, or null", () => {
  for (const memory of [null, Infinity, 1e6 + 0.5, 10n ** 6n]) assert.equal(new Custom(countdown, { memory }).value(["a 7"]), 3);
  for (const Kind of [Custom, Scored]) {
    // In JavaScript, 8 << 30 is 0.
    for (const memory of [8 << 30, -1, NaN]) assert.throws(() => new Kind(countdown, { memory }), RangeError);
    for (const settings of [{ memory: "2 GB" }, { limit: 5 }, 5]) assert.throws(() => new Kind(countdown, settings), TypeError);
  }
});

// Every answer, against a search of the game tree that knows no theory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, canWin, canWinMany, winningTake } from "nim-heaps";

const upTo = (length) => Array.from({ length }, (_, i) => i);
const octal = (digits) => (heap, take, split) => {
  const left = heap - take;
  return digits[take] & (split > 0 ? 4 : left > 0 ? 2 : 1);
};

const GAMES = {
  range: [(options) => Game.range(2, 4, options), (_, take, split) => !split && take >= 2 && take <= 4],
  nim: [(options) => Game.range(1, Infinity, options), (_, take, split) => !split && take > 0],
  set: [(options) => Game.set(new Set([4, 1, 3]), options), (_, take, split) => !split && [1, 3, 4].includes(take)],
  kayles: [(options) => Game.octal("0·77", options), octal([0, 7, 7])],
  "4.12": [(options) => Game.octal("4.12", options), octal([4, 1, 2])],
  grundy: [(options) => Game.grundy(options), (heap, take, split) => !take && split > 0 && 2 * split < heap],
};

function remembering(judge) {
  const known = new Map();
  return (heaps) => {
    const key = heaps.toSorted().join();
    if (!known.has(key)) known.set(key, judge(heaps));
    return known.get(key);
  };
}

for (const [name, [make, allows]] of Object.entries(GAMES)) {
  const moves = (heaps) =>
    heaps.flatMap((stones, heap) =>
      upTo(stones + 1)
        .flatMap((take) => upTo(((stones - take) >> 1) + 1).map((split) => ({ heap, take, split })))
        .filter(({ take, split }) => allows(stones, take, split)),
    );
  const play = (heaps, { heap, take, split }) => heaps.with(heap, heaps[heap] - take - split).concat(split || []);
  const results = (heaps) => moves(heaps).map((move) => play(heaps, move));
  const value = remembering((heaps) => {
    const reached = results(heaps).map(value);
    return upTo(reached.length + 1).find((least) => !reached.includes(least));
  });

  for (const misere of [false, true]) {
    test(`${name}, misere ${misere}`, () => {
      const game = make({ misere });
      const wins = remembering((heaps) => (moves(heaps).length ? !results(heaps).every(wins) : misere));
      assert.deepEqual(game.values(3, 12), upTo(12).slice(3).map((heap) => value([heap])));
      assert.deepEqual(game.lostHeaps(12), upTo(12).filter((heap) => !wins([heap])));
      for (const heaps of [[], ...upTo(210).map((i) => [i % 10, i % 7, i % 3])]) {
        const legal = moves(heaps);
        const winning = legal.filter((move) => !wins(play(heaps, move)));
        assert.equal(game.canWin(heaps), wins(heaps));
        assert.deepEqual([...game.legalMoves(heaps)], legal);
        assert.deepEqual([...game.winningMoves(heaps)], winning);
        assert.deepEqual([...game.movesTo(heaps, 2)], legal.filter((move) => value(play(heaps, move)) === 2));
        assert.deepEqual(game.bestMove(heaps), winning[0] ?? legal[0] ?? null);
        assert.ok(legal.length ? game.isLegal(heaps, game.randomMove(heaps)) : game.randomMove(heaps) === null);
        assert.equal(game.isLegal(heaps, { heap: 0, take: 2 }), heaps[0] >= 2 && Boolean(allows(heaps[0], 2, 0)));
        for (const move of legal) assert.deepEqual(game.play(heaps, move), play(heaps, move));
      }
    });
  }
}

test("the classic game", () => {
  const won = [];
  for (const heap of upTo(3000)) {
    const take = [1, 2, 3].find((take) => won[heap - take] === false) ?? null;
    won.push(take !== null);
    assert.deepEqual([canWin(heap), winningTake(heap)], [won[heap], take]);
  }
  assert.deepEqual(canWinMany(Uint32Array.from(upTo(3000))), won);
});

// These reach the vector kernel, with cells of one byte and of two.
test("long tables agree with the definition of a nim-value", () => {
  const squares = upTo(100).map((root) => (root + 1) ** 2);
  const splits = (take) => (heap) => upTo(Math.max(0, ((heap - take) >> 1) + 1)).map((part) => [part, heap - take - part]);
  for (const [game, results] of [
    [Game.octal("0.6"), (heap) => (heap > 1 ? splits(1)(heap) : [])],
    [Game.octal("0.007"), (heap) => (heap > 2 ? splits(3)(heap) : [])],
    [Game.set(squares), (heap) => squares.filter((take) => take <= heap).map((take) => [0, heap - take])],
  ]) {
    const values = [];
    for (let heap = 0; heap < 12_000; heap++) {
      const reached = new Uint8Array(1024);
      for (const [a, b] of results(heap)) reached[values[a] ^ values[b]] = 1;
      values.push(reached.indexOf(0));
    }
    assert.deepEqual(game.values(values.length), values);
  }
});

test("one heap of a set game needs no values", async () => {
  const [takes, last] = [[2, 5, 70, 9000, 31000], 50000];
  for (const misere of [false, true]) {
    const won = [misere, misere];
    const lost = [];
    for (let heap = 0; heap <= last; heap++) {
      if (won[heap]) continue;
      lost.push(heap);
      for (const take of takes) won[heap + take] = true;
    }
    const game = Game.set(takes, { misere });
    assert.deepEqual(Array.from(game.winningMoves([last]), ({ take }) => take), takes.filter((take) => !won[last - take]));
    assert.deepEqual([game.lostHeaps(last + 1), game.reach], [lost, 4096]);
  }
  const told = [];
  await Game.set([1, 3, 4, 1e8]).prepareLostHeaps(5e7, { onProgress: (heap) => told.push(heap) });
  assert.ok(told.length > 1 && told[0] < told[1]);
});

// The timing that the JavaScript benchmarks share.

/**
 * Runs the jobs in turns, and gives the best time of each. V8 needs many rounds to optimise a short game, so after
 * so many rounds it goes on until so many milliseconds have passed.
 * @param {(() => unknown)[]} jobs
 * @param {number} rounds
 */
export function bestTimes(jobs, rounds, milliseconds = 0) {
  const best = jobs.map(() => Infinity);
  for (let round = 0, begun = performance.now(); round < rounds || performance.now() - begun < milliseconds; round++) {
    jobs.forEach((job, i) => {
      const start = performance.now();
      job();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return best;
}

// Plots the nim-values of single heaps, with the lost ones and the period marked.

/** @import { Game } from "nim-heaps" */

/** The heaps that are read or drawn before the page gets a turn. */
const PIECE = 5000;
const MARGIN = { left: 58, right: 12, top: 20, bottom: 26 };

/**
 * @param {number} count
 * @param {AbortSignal} signal
 * @param {(start: number, stop: number) => void} work
 */
async function inPieces(count, signal, work) {
  for (let start = 0; start < count; start += PIECE) {
    if (start > 0) await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    work(start, Math.min(count, start + PIECE));
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 * @param {number} last the last heap, which is in reach
 * @param {AbortSignal} signal
 */
export async function plot(canvas, game, last, signal) {
  const values = new Float64Array(last + 1);
  await inPieces(last + 1, signal, (start, stop) => values.set(game.values(start, stop), start));
  const largest = values.reduce((a, b) => Math.max(a, b), 1);

  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const [stone, lost, band, line, faint] = ["stone", "lost", "band", "line", "faint"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ heap) => MARGIN.left + (heap / Math.max(1, last)) * (right - MARGIN.left);
  const y = (/** @type {number} */ value) => bottom - (value / largest) * (bottom - MARGIN.top);

  pen.font = "12px system-ui, sans-serif";
  const { period } = game;
  if (period && period.preperiod < last) {
    const [from, to] = [x(period.preperiod), x(Math.min(last, period.preperiod + Number(period.period)))];
    pen.fillStyle = band;
    pen.fillRect(from, 0, Math.max(2, to - from), bottom);
    pen.fillStyle = faint;
    pen.fillText("one period", Math.min(from + 3, right - 66), 12);
  }
  pen.textAlign = "right";
  for (const value of new Set([0, Math.round(largest / 2), largest])) {
    pen.fillStyle = line;
    pen.fillRect(MARGIN.left, y(value), right - MARGIN.left, 1);
    pen.fillStyle = faint;
    pen.fillText(String(value), MARGIN.left - 9, y(value) + 4, MARGIN.left - 9);
  }
  for (const heap of new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((last * quarter) / 4)))) {
    pen.textAlign = heap === last && last > 999 ? "right" : "center";
    pen.fillText(String(heap), x(heap), height - 6);
  }

  // Lost heaps are larger as well as of another colour.
  const radius = Math.max(0.6, Math.min(3.5, (right - MARGIN.left) / last / 2.5));
  await inPieces(last + 1, signal, (start, stop) => {
    for (let heap = start; heap < stop; heap++) {
      const wins = game.canWin([heap]);
      const size = wins ? radius : 1.4 * radius;
      pen.fillStyle = wins ? stone : lost;
      pen.fillRect(x(heap) - size, y(values[heap]) - size, 2 * size, 2 * size);
    }
  });
}

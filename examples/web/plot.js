// Plots the nim-values of single heaps, with the lost ones and the period marked.

import { grouped } from "./words.js";

/** @import { Period } from "nim-heaps" */

/** The heaps that are read or drawn before the page gets a turn. */
const PIECE = 5000;
const MARGIN = { left: 58, right: 12, top: 20, bottom: 26 };

/**
 * @param {number} count
 * @param {AbortSignal} signal
 * @param {(start: number, stop: number) => void} work
 */
export async function inPieces(count, signal, work) {
  for (let start = 0; start < count; start += PIECE) {
    if (start > 0) await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    work(start, Math.min(count, start + PIECE));
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Float64Array} values
 * @param {boolean[]} isLost for the heaps that are decided
 * @param {Period | null} period
 * @param {AbortSignal} signal
 */
export async function plot(canvas, values, isLost, period, signal) {
  signal.throwIfAborted();
  const last = values.length - 1;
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
    pen.fillText(grouped(value), MARGIN.left - 9, y(value) + 4, MARGIN.left - 9);
  }
  for (const heap of new Set((last > 9999 ? [0, 2, 4] : [0, 1, 2, 3, 4]).map((quarter) => Math.round((last * quarter) / 4)))) {
    pen.textAlign = heap === last && last > 999 ? "right" : "center";
    pen.fillText(grouped(heap), x(heap), height - 6);
  }

  // Lost heaps are larger as well as of another colour.
  const radius = Math.max(0.6, Math.min(3.5, (right - MARGIN.left) / last / 2.5));
  await inPieces(last + 1, signal, (start, stop) => {
    for (let heap = start; heap < stop; heap++) {
      const size = isLost[heap] ? 1.4 * radius : radius;
      pen.globalAlpha = heap < isLost.length ? 1 : 0.35;
      pen.fillStyle = isLost[heap] ? lost : stone;
      pen.fillRect(x(heap) - size, y(values[heap]) - size, 2 * size, 2 * size);
    }
  });
}

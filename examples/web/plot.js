// Plots the nim-values of single heaps, with the lost ones and the period marked.
import { grouped, wasStopped } from "./words.js";
import { inPieces } from "./work.js";

/** @import { Period } from "nim-heaps" */

const MARGIN = { left: 58, right: 12, top: 24, bottom: 26 };
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("plot"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
let drawing = new AbortController();

/** @param {string} name */
function colour(name) {
  return getComputedStyle(canvas).getPropertyValue(`--${name}`);
}

/** Where heaps and values fall on the canvas. */
class Frame {
  /** @param {Float64Array} values */
  constructor(values) {
    this.last = values.length - 1;
    this.largest = values.reduce((a, b) => Math.max(a, b), 1);
    this.right = canvas.clientWidth - MARGIN.right;
    this.bottom = canvas.clientHeight - MARGIN.bottom;
  }

  /** @param {number} heap */
  x(heap) {
    return MARGIN.left + (heap / Math.max(1, this.last)) * (this.right - MARGIN.left);
  }

  /** @param {number} value */
  y(value) {
    return this.bottom - (value / this.largest) * (this.bottom - MARGIN.top);
  }
}

/**
 * Replaces the plot, and any that is still being drawn.
 * @param {Float64Array} values
 * @param {boolean[]} isLost for the heaps that are decided
 * @param {Period | null} period
 */
export async function plot(values, isLost, period) {
  drawing.abort();
  drawing = new AbortController();
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";

  const frame = new Frame(values);
  if (period && period.preperiod <= frame.last) drawBand(frame, period);
  drawAxes(frame);
  try {
    await drawHeaps(frame, values, isLost, drawing.signal);
  } catch (error) {
    if (!wasStopped(error)) throw error;
  }
}

/**
 * @param {Frame} frame
 * @param {Period} period
 */
function drawBand(frame, { preperiod, period }) {
  const last = preperiod + Number(period) - 1;
  const from = frame.x(preperiod - 0.5);
  const to = frame.x(Math.min(last, frame.last) + 0.5);
  pen.fillStyle = colour("band");
  pen.fillRect(from, 0, Math.max(2, to - from), frame.bottom);

  const label = last > frame.last ? "the start of a period →" : "one period";
  pen.fillStyle = colour("faint");
  pen.fillText(label, Math.min(from + 3, frame.right - pen.measureText(label).width), 12);
}

/** @param {Frame} frame */
function drawAxes(frame) {
  const { last, largest, right } = frame;
  pen.textAlign = "right";
  for (const value of new Set([0, Math.round(largest / 2), largest])) {
    pen.fillStyle = colour("line");
    pen.fillRect(MARGIN.left, frame.y(value), right - MARGIN.left, 1);
    pen.fillStyle = colour("faint");
    pen.fillText(grouped(value), MARGIN.left - 9, frame.y(value) + 4, MARGIN.left - 9);
  }
  const quarters = last > 9999 ? [0, 2, 4] : [0, 1, 2, 3, 4];
  for (const heap of new Set(quarters.map((quarter) => Math.round((last * quarter) / 4)))) {
    pen.textAlign = heap === last && last > 999 ? "right" : "center";
    pen.fillText(grouped(heap), frame.x(heap), canvas.clientHeight - 6);
  }
}

/**
 * Lost heaps are larger as well as of another colour, and undecided ones are hollow and pale.
 * @param {Frame} frame
 * @param {Float64Array} values
 * @param {boolean[]} isLost
 * @param {AbortSignal} signal
 */
function drawHeaps(frame, values, isLost, signal) {
  const radius = Math.max(0.6, Math.min(3.5, (frame.x(1) - frame.x(0)) / 2.5));
  const [won, lost] = [colour("stone"), colour("lost")];
  pen.strokeStyle = colour("pale");
  return inPieces(0, values.length, signal, (start, stop) => {
    for (let heap = start; heap < stop; heap++) {
      const size = isLost[heap] ? 1.4 * radius : radius;
      const [left, top] = [frame.x(heap) - size, frame.y(values[heap]) - size];
      pen.fillStyle = isLost[heap] ? lost : won;
      if (heap in isLost) pen.fillRect(left, top, 2 * size, 2 * size);
      else pen.strokeRect(left, top, 2 * size, 2 * size);
    }
  });
}

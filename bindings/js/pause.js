// Lets other tasks run between the steps of long work.

/** Not by a timer: a hidden tab runs those only once a second. */
function nextTask() {
  const { setImmediate } = /** @type {{setImmediate?: (task: () => void) => unknown}} */ (globalThis);
  return new Promise((resume) => {
    // Node delivers messages back to back, and so would keep its timers waiting.
    if (setImmediate) return void setImmediate(() => resume(undefined));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Runs long work to its end, without a break.
 * @template T
 * @param {Generator<number, T>} steps
 */
export function finish(steps) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs long work, which yields its progress after each step.
 * @param {Generator<number, unknown>} steps
 * @param {import("./index.d.ts").ExtendOptions} options
 */
export async function pace(steps, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  for (const progress of steps) {
    onProgress?.(progress);
    await nextTask();
    signal?.throwIfAborted();
  }
}

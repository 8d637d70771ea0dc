// The page's elements. Text only ever enters them as text.

/** @param {string} id */
export function get(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  // A screen reader would read the same text out again.
  if (get(id).textContent !== text) get(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {string} className
 */
export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// The presets, and the form for a game of your own.
import { get, say } from "./page.js";

/** @import { Settings } from "./address.js" */

export const PRESETS = [
  { name: "Classic", kind: "takes", rules: "1-3", heaps: "21", misere: false },
  { name: "Nim", kind: "takes", rules: "any", heaps: "3 4 5", misere: false },
  { name: "Marienbad", kind: "takes", rules: "any", heaps: "1 3 5 7", misere: true },
  { name: "Kayles", kind: "code", rules: "0.77", heaps: "12", misere: false },
  { name: "Dawson's Kayles", kind: "code", rules: "0.07", heaps: "13", misere: false },
  { name: "Grundy's game", kind: "grundy", rules: "", heaps: "13", misere: false },
];

/** Whether the rules in their box were typed there, and not put there by the page. */
let areRulesTyped = false;

function showKind() {
  const kind = get("kind").value;
  get("rules-field").hidden = kind === "grundy";
  say("rules-label", kind === "code" ? "Code, such as 0.77" : "Takes, such as 1-3, or 1 3 4, or any");
  say("rules-error", "");
}

function showSkill() {
  say("skill-shown", get("skill").value);
}

/** @param {Settings} settings */
export function showForm({ kind, rules, heaps, misere, second, skill }) {
  get("kind").value = kind;
  if (get("rules").value.trim() !== rules) areRulesTyped = false;
  get("rules").value = rules;
  get("heaps").value = heaps;
  get("misere").checked = misere;
  get("second").checked = second;
  get("skill").valueAsNumber = skill;
  showKind();
  showSkill();
  say("heaps-error", "");
}

/** @returns {Settings} */
export function readForm() {
  const kind = get("kind").value;
  return {
    kind,
    rules: kind === "grundy" ? "" : get("rules").value.trim(),
    heaps: get("heaps").value.trim(),
    misere: get("misere").checked,
    second: get("second").checked,
    skill: get("skill").valueAsNumber,
    moves: [],
  };
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function isEdited(control) {
  if (control instanceof HTMLSelectElement) return control.selectedIndex > 0;
  return control.type === "checkbox" ? control.checked : control.value !== control.defaultValue;
}

/**
 * Lets `fill` set the controls for the first time. What was typed or chosen while the page loaded is then entered again.
 * @param {() => void} fill
 */
export function keepingEdits(fill) {
  // Typed rules are meant for the kind of turn that stood above them.
  const isKept = (/** @type {string} */ id) => isEdited(get(id)) || (id === "kind" && isEdited(get("rules")));
  const ids = ["kind", "rules", "heaps", "misere", "second", "skill", "span"].filter(isKept);
  const edits = ids.map((id) => ({ id, value: get(id).value, checked: get(id).checked }));
  fill();
  for (const { id, ...edit } of edits) {
    Object.assign(get(id), edit);
    for (const type of ["input", "change"]) get(id).dispatchEvent(new Event(type));
  }
}

get("rules").addEventListener("input", () => {
  areRulesTyped = true;
  say("rules-error", "");
});
// Heaps may be refused for the rules or the play, too.
get("setup").addEventListener("input", () => say("heaps-error", ""));
get("kind").addEventListener("change", () => {
  if (!areRulesTyped) get("rules").value = PRESETS.find(({ kind }) => kind === get("kind").value)?.rules ?? "";
  showKind();
});
get("skill").addEventListener("input", showSkill);

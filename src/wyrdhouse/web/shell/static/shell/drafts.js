// A draft is what was typed or ticked in one field. It is put back into each new version of the
// page, and when this tab comes back to the page. A field that nobody changed follows the server.
//
// A draft holds its `form`'s key, its `value`, the value that the server gave (`was`), the `basis`
// that the form had then, `words` for a person, and whether it `isSent`.

import { all, formKey, isTick, keyed, wordsOf } from "./names.js";

const FIELDS = "form:not([hx-get]) :is(textarea, select, input:not([type=hidden]))[name]";

export const here = () => location.pathname + location.search;
export const isStorable = (field) => field.type !== "password" && field.type !== "file";

const drafts = new Map();
const storageKey = (address) => `wyrdhouse:drafts:${address}`;
const valueOf = (field) => (isTick(field) ? field.checked : field.value);

function givenValue(field) {
  if (!field.options) return isTick(field) ? field.defaultChecked : field.defaultValue;
  const options = [...field.options];
  return (options.findLast((each) => each.defaultSelected) ?? options.find((each) => !each.disabled))?.value ?? "";
}

function describe(field) {
  const label = wordsOf(field.labels[0] ?? field);
  if (isTick(field)) return field.checked ? label : "";
  const text = field.options ? field.selectedOptions[0]?.text : field.value;
  return isStorable(field) ? text && `${label} “${text}”` : label;
}

/** Note what the page's fields hold now. */
export function read() {
  for (const [key, field] of keyed(FIELDS, document)) {
    const [known, value, given] = [drafts.get(key), valueOf(field), givenValue(field)];
    if (value === given && value === (known?.was ?? given)) drafts.delete(key);
    else if (value !== known?.value || field.files) {
      const { was = given, basis = field.form.elements._basis?.value } = known ?? {};
      const isFleeting = !isStorable(field) || field.form.getAttribute("method") !== "post";
      const words = describe(field);
      drafts.set(key, { form: formKey(field.form), value, was, basis, words, isFleeting, files: field.files });
    }
  }
}

/** Mark a form's drafts as sent, and return them. They stay in view until the server takes them. */
export function send(form) {
  read();
  const key = formKey(form);
  const its = [...drafts].filter(([, draft]) => draft.form === key);
  for (const [, draft] of its) draft.isSent = true;
  return its;
}

/** Forget the drafts that the server took, but keep whatever was typed over them since. */
export function forgetSent(sent) {
  for (const [key, { value }] of sent) if (drafts.get(key)?.value === value) drafts.delete(key);
}

/** Make input that was never acted on into drafts again, on this page or on another. */
export function restoreUnsent(sent, address) {
  const unsent = sent.map(([key, draft]) => [key, { ...draft, isSent: false }]);
  if (address !== here()) return store(address, [...stored(address), ...unsent]);
  for (const [key, draft] of unsent) if (drafts.get(key)?.isSent ?? true) drafts.set(key, draft);
}

/** Say whether that version of the page has a field for every unsent draft. */
export function fitIn(page) {
  const fields = keyed(FIELDS, page);
  return [...drafts].every(([key, draft]) => draft.isSent || fields.has(key));
}

/**
 * Fill the page in. Returns the fields that hold unsent input, and the words for any that has no field.
 *
 * Where the server's value has changed under a draft, its form keeps the older basis, so that the
 * server asks before it overwrites. That is not needed in the answer to this phone's own tap.
 */
export function write({ isAnswer = false } = {}) {
  const fields = keyed(FIELDS, document);
  const [filled, lost] = [[], []];
  for (const [key, draft] of drafts) {
    const field = fields.get(key);
    if (!field) {
      if (!draft.isSent && draft.words) lost.push(draft.words);
      drafts.delete(key);
      continue;
    }
    const [given, basis] = [givenValue(field), field.form.elements._basis];
    const isRefused = field.form.querySelector(".refusal"); // Its given values are those that it sent.
    if (isAnswer) Object.assign(draft, { was: isRefused ? draft.was : given, basis: basis?.value });
    else if (basis && given !== draft.was && given !== draft.value) basis.value = draft.basis;
    if (field.files) field.files = draft.files;
    else field[isTick(field) ? "checked" : "value"] = draft.value;
    if (!draft.isSent && (isRefused || given !== draft.value)) filled.push(field);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return { filled, lost };
}

const stored = (address) => JSON.parse(sessionStorage.getItem(storageKey(address))) ?? [];

function store(address, entries) {
  const lasting = entries.filter(([, draft]) => !draft.isFleeting);
  if (lasting.length) sessionStorage.setItem(storageKey(address), JSON.stringify(lasting));
  else sessionStorage.removeItem(storageKey(address));
}

export function save() {
  read();
  store(here(), [...drafts]);
}

/** Restore the drafts that this tab left here. Only Back and Forward also bring back what was sent. */
export function resume({ isBack }) {
  for (const [key, draft] of stored(here())) if (isBack || !draft.isSent) drafts.set(key, draft);
  return write();
}

export function discard() {
  drafts.clear();
  for (const form of all("form")) form.reset();
}

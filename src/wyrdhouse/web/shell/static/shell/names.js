// This module gives elements keys that match across versions of a page, and words for a person.

/** These fields say nothing of what a form or a tap means. */
export const INCIDENTAL_FIELDS = ["csrfmiddlewaretoken", "_once", "_basis", "_again"];

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** A form is known by its hidden fields, which say what it acts on. */
export function formKey(form) {
  const lasting = all("input[type=hidden]", form).filter(({ name }) => !INCIDENTAL_FIELDS.includes(name));
  return JSON.stringify(lasting.map(({ name, value }) => [name, value]));
}

function ownKey(element) {
  if (element.matches("form")) return "";
  if (element.matches("details")) return element.id || element.querySelector("summary")?.textContent;
  if (!element.name) return element.id || element.textContent;
  return element.matches("button") || isTick(element) ? `${element.name}=${element.value}` : element.name;
}

/** Return the matching elements by key. Those that look alike are told apart by their order. */
export function keyed(selector, page) {
  const forms = new Map(all("form", page).map((form) => [form, formKey(form)]));
  const counts = new Map();
  return new Map(
    all(selector, page).map((element) => {
      const form = element.matches("details[id]") ? "" : forms.get(element.closest("form"));
      const key = [element.tagName, form, ownKey(element)].join(" ");
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key} ${counts.get(key)}`, element];
    }),
  );
}

/** Return an element's text, without its small print. */
export function wordsOf(element) {
  const copy = element.cloneNode(true);
  for (const each of all("small, .price, select, textarea", copy)) each.remove();
  return (element.getAttribute("aria-label") ?? copy.textContent).replace(/\s+/g, " ").trim();
}

/** Return the heading that an element stands under. */
export function headingOver(element) {
  const isAbove = (heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  for (let around = element.parentElement; around; around = around.parentElement) {
    const heading = all("h1, h2, h3", around).find(isAbove);
    if (heading) return wordsOf(heading);
  }
  return "";
}

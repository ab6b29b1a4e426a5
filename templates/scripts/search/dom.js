// Text only ever reaches the page as text nodes.
export const byId = (id) => document.getElementById(id);

/** Children may be nested lists; empty ones are dropped. An attribute named on… is a handler. */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) made[name] = value;
    else made.setAttribute(name, value);
  }
  return fill(made, children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(9).filter(Boolean));
  return parent;
}

/** As in "1,204". toLocaleString would cost a slow phone tens of milliseconds. */
export const figure = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
export const count = (number, noun) => `${figure(number)} ${noun}${number == 1 ? "" : "s"}`;

export const passageLink = ({ interview, passage }) =>
  `../interviews/${interview}/index.html${passage && `#${passage}`}`;

/** This page's address with some parameters changed or, where empty, taken out. */
export function changed(changes) {
  const params = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries({ page: "", view: "", v: "", ...changes })) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  return `?${params}`;
}

/** A link to another state of this page, which is followed without loading it again. */
export const stateLink = (changes, attributes, ...children) =>
  element("a", { href: changed(changes), "data-state": "", ...attributes }, children);

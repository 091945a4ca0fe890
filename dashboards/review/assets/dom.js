// Elements are only ever built here, and a string only ever becomes a text node.

const build = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
};

export const fill = (element, ...children) => element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));

export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

const drawnFrom = new WeakMap();

// patch fills an element anew only if its inputs have changed, since that drops the focus, a selection or a playing recording.
// Inputs are compared by identity. It reports whether it drew.
export function patch(element, inputs, build) {
  const before = drawnFrom.get(element);
  if (before?.length === inputs.length && before.every((input, i) => input === inputs[i])) return false;
  drawnFrom.set(element, inputs);
  fill(element, build());
  return true;
}

// changed asks for the page to be drawn from its state, at once.
export const changed = () => dispatchEvent(new Event("statechange"));

export const section = (title, ...children) => h("section", {}, h("h3", {}, title), children);
export const prose = (...children) => h("div", { class: "prose", dir: "auto" }, children);
export const note = (...children) => h("p", { class: "note" }, children);
export const empty = (title, ...children) => h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, children));

// split cuts text wherever a range starts or ends. Ranges count code points from `from`, and may overlap.
// wrap gets each piece that ranges cover, and those ranges.
export function split(text, ranges, wrap, from = 0) {
  if (!ranges.length) return [text];
  const points = Array.from(text);
  const inText = (at) => Math.min(Math.max(at - from, 0), points.length);
  const cuts = [...new Set([0, points.length, ...ranges.flatMap(({ start, end }) => [inText(start), inText(end)])])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const piece = points.slice(cuts[i], end).join("");
    const covering = ranges.filter((range) => inText(range.start) <= cuts[i] && end <= inText(range.end));
    return covering.length ? wrap(piece, covering) : piece;
  });
}

// scrollWithin scrolls a box, and nothing around it, until an element in it can be seen.
export function scrollWithin(box, element) {
  if (!element) return;
  const [outer, inner] = [box, element].map((e) => e.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - Math.max((outer.height - inner.height) / 2, 0);
}

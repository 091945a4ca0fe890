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

// Rounded to the end of the scale, a risk would read as a certainty.
export const percent = (share) =>
  share > 0.995 && share < 1 ? ">99%" : share < 0.005 && share > 0 ? "<1%" : `${Math.round(share * 100)}%`;

// shade splits text at its spans, whose offsets count code points from `from`.
export function shade(text, spans = [], from = 0, mark = () => ({})) {
  const points = Array.from(text);
  const parts = [];
  let done = 0;
  spans.forEach((span, index) => {
    const start = Math.max(span.start - from, done);
    const end = Math.min(span.end - from, points.length);
    if (end <= start) return;
    parts.push(
      points.slice(done, start).join(""),
      h("mark", { style: { "--risk": span.risk }, ...mark(span, index) }, points.slice(start, end).join("")),
    );
    done = end;
  });
  return [...parts, points.slice(done).join("")];
}

export const verdictOf = (result) => (result.tripped ? "tripped" : result.status === "scored" ? "passed" : result.status);

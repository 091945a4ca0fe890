import { h, svg } from "./dom.js";

const [width, height, left, right, top, bottom] = [440, 150, 34, 8, 8, 22];
const short = (value) => String(Number(value.toPrecision(2)));

// plot draws points {x, y, lower?, upper?, title}, where x runs from 0 to 1.
function plot(label, points, ticks, bands = []) {
  const most = points.reduce((most, p) => Math.max(most, p.upper ?? p.y), 0) || 1;
  const x = (at) => left + at * (width - left - right);
  const y = (value) => height - bottom - (value / most) * (height - top - bottom);
  const line = (pick, some = points) => some.map((p) => `${x(p.x)},${y(pick(p))}`).join(" ");
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    bands.map(([from, to]) => svg("rect", { class: "band", x: x(from), width: x(to) - x(from), y: top, height: height - top - bottom })),
    [0, most / 2, most].map((value) => [
      svg("line", { class: "grid", x1: left, x2: width - right, y1: y(value), y2: y(value) }),
      svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, short(value)),
    ]),
    ticks.map(([at, text, anchor = "middle"]) => svg("text", { x: x(at), y: height - 5, "text-anchor": anchor }, text)),
    points[0].upper !== undefined &&
      svg("polygon", { class: "bounds", points: `${line((p) => p.upper)} ${line((p) => p.lower, points.toReversed())}` }),
    svg("polyline", { class: "line", points: line((p) => p.y) }),
    points.length <= 400 &&
      points.map((p) => svg("circle", { cx: x(p.x), cy: y(p.y), r: points.length > 60 ? 1.5 : 2.6 }, svg("title", {}, p.title))),
  );
}

const figure = (title, meaning, drawing) => h("figure", {}, h("h4", {}, title), drawing, h("figcaption", {}, meaning));

export function charts({ tokens = [], decay, spans = [], tripped }, response) {
  const points = Array.from(response);
  const word = (span) => points.slice(span.start, span.end).join("").trim();
  const at = (index) => (index + 0.5) / tokens.length;
  const along = (pick) => tokens.map((token, i) => ({ x: at(i), ...pick(token), title: `${word(token)}: ${short(pick(token).y)}` }));
  const doubted = (tripped ? spans : [])
    .map((span) => ({ span, from: tokens.findIndex((t) => t.end > span.start), to: tokens.findLastIndex((t) => t.start < span.end) + 1 }))
    .filter(({ from, to }) => from >= 0 && to > from);
  const bands = doubted.map(({ from, to }) => [from / tokens.length, to / tokens.length]);
  const words = [];
  for (const [i, [from, to]] of bands.entries()) {
    const middle = Math.min((from + to) / 2, 0.93);
    if (middle > (words.at(-1)?.[0] ?? -0.1) + 0.18)
      words.push([middle, Array.from(word(doubted[i].span).replace(/\s.*/s, "…")).slice(0, 14).join("")]);
  }
  const ticks = words.length
    ? words
    : [
        [0, "first word", "start"],
        [1, "last word", "end"],
      ];
  const last = decay?.length - 1;
  return [
    tokens.length > 0 &&
      figure(
        "Distortion, word by word",
        "Distortion is how far each word lies from what the evidence allows, or from the model's own first choice if there is none.",
        plot(
          "d_sem along the response",
          along((t) => ({ y: t.d_sem })),
          ticks,
          bands,
        ),
      ),
    tokens.length > 0 &&
      figure(
        "Energy, word by word",
        "Energy is high where a word is cut off from the grounded part of the answer. The shaded range is its bounds.",
        plot(
          "Energy along the response",
          along((t) => ({ y: t.energy, lower: t.energy_lower, upper: t.energy_upper })),
          ticks,
          bands,
        ),
      ),
    last > 0 &&
      figure(
        "How the energy decays",
        "As meaning diffuses for a time τ, a grounded answer's energy dies away quickly. It must stay within its bounds.",
        plot(
          "Energy over diffusion time",
          decay.map((d, i) => ({
            x: i / last,
            y: d.energy,
            lower: d.lower,
            upper: d.upper,
            title: `τ ${short(d.tau)}: ${short(d.energy)}`,
          })),
          [
            [0, `τ = ${short(decay[0].tau)}`, "start"],
            [Math.round(last / 2) / last, short(decay[Math.round(last / 2)].tau)],
            [1, short(decay[last].tau), "end"],
          ],
        ),
      ),
  ];
}

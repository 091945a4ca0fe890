import { call } from "./api.js";
import { byId, fill, h, percent, shade, verdictOf } from "./dom.js";
import { filterNames, hashOf, read } from "./state.js";

export let rows = [];
let query = null;
let asked = 0;
// held is true once older pages are shown, which a refresh would take away.
let held = false;

const queryOf = (state) =>
  String(
    new URLSearchParams([
      ...filterNames.filter((name) => state[name]).map((name) => [name, state[name]]),
      ["sample", state.view === "sample"],
    ]),
  );

// show loads the list unless it already has these filters, and reports whether it did.
export async function show(state, again = false) {
  const wanted = queryOf(state);
  if (wanted === query && !again) return false;
  const turn = ++asked;
  const page = await call("GET", `results?${wanted}`);
  if (turn !== asked) return false;
  [query, rows, held] = [wanted, page.records, false];
  describe(page, state);
  draw();
  return true;
}

// refresh leaves alone a list that someone is working down.
export async function refresh() {
  const state = read();
  if (!state.view && !held && rows.findIndex((row) => row.sequence === Number(state.result)) < 40) await show(state, true);
}

export async function more() {
  const state = read();
  if (state.view === "sample") return show(state, true);
  const turn = ++asked;
  const page = await call("GET", `results?${query}&before=${rows.at(-1).sequence}`);
  if (turn !== asked) return;
  [rows, held] = [[...rows, ...page.records], true];
  describe(page, state);
  draw();
}

function describe(page, state) {
  const sample = state.view === "sample";
  const filters = byId("filters").elements;
  for (const [name, known] of [
    ["app", page.apps],
    ["model", page.models],
    ["prompt_version", page.prompt_versions],
  ]) {
    const names = ["", ...new Set([...(known ?? []), state[name]].filter(Boolean))];
    if (String(names) !== String([...filters[name].options].map((option) => option.value))) {
      fill(
        filters[name],
        names.map((value) => h("option", { value }, value || "All")),
      );
    }
  }
  for (const select of filters) {
    const value = state[select.name] ?? "";
    if (![...select.options].some((option) => option.value === value)) {
      select.append(h("option", { value }, /^\d{13}$/.test(value) ? `From ${new Date(Number(value)).toLocaleString()}` : value));
    }
    if (select.value !== value) select.value = value;
  }
  const count = page.matches.toLocaleString("en");
  const summary = sample
    ? `Drawn at random from ${count} unlabelled answers. Labelling only what tripped would bias the fit.`
    : `${count} of ${page.indexed.toLocaleString("en")} results${page.whole ? "" : ", with older ones still being read"}`;
  if (byId("count").textContent !== summary) byId("count").textContent = summary;
  byId("count").classList.toggle("live", !sample && !held);
  Object.assign(byId("more"), { hidden: sample ? !rows.length : !page.more, textContent: sample ? "Draw another sample" : "Show older" });
  byId("no-rows").hidden = rows.length > 0;
  fill(
    byId("no-rows"),
    page.indexed
      ? [h("h2", {}, "Nothing matches"), h("p", {}, h("a", { href: hashOf({ view: state.view }) }, "Clear the filters"))]
      : [
          h("h2", {}, "No results yet"),
          h("p", {}, "They appear here as events are scored. Send some with ", h("code", {}, "candor publish"), "."),
        ],
  );
}

function when(stored) {
  const time = new Date(stored);
  const today = time.toDateString() === new Date().toDateString();
  return h(
    "time",
    { datetime: stored },
    time.toLocaleString([], {
      ...(today ? { second: "2-digit" } : { month: "short", day: "numeric" }),
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
    }),
  );
}

function rowOf(row, state) {
  const { result } = row;
  const verdict = verdictOf(result);
  const text = row.response?.trim()
    ? [row.from > 0 && "…", shade(row.response, result.tripped ? result.spans : [], row.from)]
    : h("i", {}, result.reason?.replaceAll("_", " ") ?? "The text is not kept.");
  return h(
    "li",
    {},
    h(
      "a",
      {
        href: hashOf({ ...state, result: row.sequence }),
        "data-sequence": row.sequence,
        "aria-current": row.sequence === Number(state.result),
      },
      h(
        "span",
        { class: `badge ${verdict}`, title: verdict },
        result.status === "scored" ? percent(result.risk) : verdict === "skipped" ? "skip" : "?",
      ),
      h("span", { class: "excerpt", dir: "auto" }, text),
      h(
        "span",
        { class: "meta" },
        h("span", { class: "source" }, [result.app, result.model, result.prompt_version].filter(Boolean).join(" · ")),
        row.hallucinated !== undefined &&
          h("span", { class: `label ${row.hallucinated ? "wrong" : "right"}` }, row.hallucinated ? "wrong" : "right"),
        when(row.stored),
      ),
    ),
  );
}

let drawn = "";

export function draw() {
  const state = read();
  const drawing = JSON.stringify([state, rows]);
  if (drawing === drawn) return; // Drawing again would drop a selection or a click in progress.
  drawn = drawing;
  const focused = document.activeElement.dataset?.sequence;
  fill(
    byId("rows"),
    rows.map((row) => rowOf(row, state)),
  );
  if (focused) byId("rows").querySelector(`[data-sequence="${focused}"]`)?.focus({ preventScroll: true });
}

import { byId, empty, h, patch, split } from "./dom.js";
import { labelOf } from "./labels.js";
import { filtersOf, hashOf } from "./route.js";
import { plural, reasons, riskBeside, toneOf, verdictOf, wordFor } from "./words.js";

// timeWords writes a filter's time: how long ago, a date, or Unix milliseconds.
function timeWords(written) {
  if (/^(\d+[a-z]+)+$/.test(written)) return `${written} ago`;
  const time = new Date(/^\d+$/.test(written) ? Number(written) : written);
  return Number.isNaN(time.getTime()) ? written : time.toLocaleString();
}

function drawFilters({ page }, route) {
  const menus = byId("filters").elements;
  for (const [name, known] of Object.entries({ app: page?.apps, model: page?.models, prompt_version: page?.prompt_versions })) {
    if (!page && menus[name].options.length) continue; // The last names stay until the next arrive.
    const names = ["", ...(known ?? [])];
    patch(menus[name], names, () => names.map((value) => h("option", { value }, value || "All")));
  }
  if (menus.id.dataset.shown !== (route.id ?? "")) menus.id.value = menus.id.dataset.shown = route.id ?? "";
  for (const menu of byId("filters").querySelectorAll("select")) {
    const value = route[menu.name] ?? "";
    if (![...menu.options].some((option) => option.value === value))
      menu.append(h("option", { value }, menu.name === "since" ? `From ${timeWords(value)}` : value));
    if (menu.value !== value) menu.value = value;
  }
  const { since, until, view } = route;
  const filtered = filtersOf(route).length > 0;
  const range = until && `${since ? `From ${timeWords(since)} until` : "Until"} ${timeWords(until)}.`;
  patch(byId("range"), [filtered, range, view], () => filtered && [range, " ", h("a", { href: hashOf({ view }) }, "Clear the filters")]);
}

function drawCount(list, route, isCurrent, actions) {
  const { page, rows, isSample, paused } = list;
  const labelled = rows.filter((row) => labelOf(row.sequence).hallucinated !== null).length;
  let state = !isCurrent ? "Not updating" : isSample || !page ? "" : paused ? "Paused" : "Live";
  let summary = "";
  if (page && isSample) {
    summary = `${labelled} of ${rows.length} labelled. ${plural(page.matches, "unlabelled answer")} to draw from.`;
  } else if (page) {
    summary = `${page.matches.toLocaleString("en")} of ${page.indexed.toLocaleString("en")} ${route.label ? "labelled" : "results"}`;
    if (!page.whole) summary += " so far";
  }
  if (state && summary) state += " · ";
  byId("count").classList.toggle("live", state.startsWith("Live"));
  patch(byId("count"), [state, summary, isSample], () => [
    h("span", {}, state, summary),
    (isSample || paused) && h("button", { onclick: actions.restart }, isSample ? "Draw another sample" : "Show the newest"),
  ]);
}

function whyNoRows({ page, mistake, isSample }, route) {
  if (mistake) return empty("A filter in this link is wrong", mistake);
  if (!page) return null;
  if (!page.indexed && !route.label)
    return empty("No results yet", "They appear here as events are scored. Send some with ", h("code", {}, "candor publish"), ".");
  if (isSample) return empty("Nothing to draw", "A sample takes unlabelled answers that state a fact, and whose text is still kept.");
  return empty("Nothing matches", filtersOf(route).length > 0 && "No result passes all the filters.");
}

function when(stored) {
  const time = new Date(stored);
  const day = time.toDateString() === new Date().toDateString() ? { second: "2-digit" } : { month: "short", day: "numeric" };
  return h("time", { datetime: stored }, time.toLocaleString([], { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" }));
}

function rowParts({ result, response, from, stored }, hallucinated) {
  const verdict = verdictOf(result);
  const shade = (text, [span]) => h("mark", { style: { "--risk": span.risk } }, text);
  const excerpt = response?.trim()
    ? [from > 0 && "…", split(response, (result.tripped && result.spans) || [], shade, from)]
    : h("i", {}, wordFor(reasons, result.reason) ?? "The text is not kept.");
  const risk = result.risk !== undefined ? riskBeside(result.risk, result.threshold)[0] : verdict === "skipped" ? "skip" : "?";
  const label = hallucinated ? "wrong" : "right";
  return [
    h("span", { class: `badge ${toneOf(result)}`, title: verdict }, risk),
    h("span", { class: "excerpt", dir: "auto" }, excerpt),
    h(
      "span",
      { class: "meta" },
      h("span", { class: "origin" }, [result.app, result.model, result.prompt_version].filter(Boolean).join(" · ")),
      hallucinated !== null && h("span", { class: `label ${label}` }, label),
      when(stored),
    ),
  ];
}

// drawRows keeps each row's element, so that new results move neither the focus nor what is under the pointer of a scrolled list.
function drawRows(rows, route) {
  const parent = byId("rows");
  const items = new Map([...parent.children].map((item) => [Number(item.dataset.sequence), item]));
  const wanted = new Set(rows.map((row) => row.sequence));
  for (const [sequence, item] of items) if (!wanted.has(sequence)) item.remove();
  rows.forEach((row, i) => {
    const item = items.get(row.sequence) ?? h("li", { "data-sequence": row.sequence }, h("a"));
    if (parent.children[i] !== item) parent.insertBefore(item, parent.children[i] ?? null);
    const [link, chosen, { hallucinated }] = [item.firstChild, row.sequence === Number(route.result), labelOf(row.sequence)];
    patch(link, [row.response, hallucinated], () => rowParts(row, hallucinated));
    if (chosen && link.ariaCurrent !== "true") link.scrollIntoView({ block: "nearest" });
    Object.assign(link, { href: hashOf({ ...route, result: row.sequence }), ariaCurrent: chosen });
  });
}

// drawList takes isCurrent, which is false while the daemon can't be reached, or is slow to answer.
export function drawList(list, route, isCurrent, actions) {
  drawFilters(list, route);
  drawCount(list, route, isCurrent, actions);
  drawRows(list.rows, route);
  const inputs = [list, list.mistake, list.rows.length > 0, list.page?.indexed];
  patch(byId("no-rows"), inputs, () => !list.rows.length && whyNoRows(list, route));
  byId("more").hidden = !list.more;
  byId("export-list").hidden = !list.rows.length;
}

// The state of the list. Each set of filters, and each sample, is a new object, so a late reply can only change one that is gone.
import { Rejected, call, download } from "./api.js";
import { withLabels } from "./labels.js";
import { filtersOf, readRoute } from "./route.js";

// A list has its query, its rows, and the daemon's last page, which has the counts. mistake says what is wrong with its filters.
// paused says that new results are not added, more that there are older ones, and opened is the answer that the page chose by itself.
export let list = null;

const newList = (query, isSample) => ({ query, isSample, rows: [], page: null, mistake: null, paused: false, more: false, opened: null });

export function followRoute(route) {
  const isSample = route.view === "sample";
  const query = String(new URLSearchParams([...filtersOf(route), ["sample", isSample]]));
  if (list?.query !== query) list = newList(query, isSample);
}

// restart goes back to the newest results, or forgets the sample so that another is drawn.
export function restart() {
  sessionStorage.removeItem(list.query);
  list = newList(list.query, list.isSample);
}

async function fetchPage(own, extra = {}) {
  const request = () => call("GET", `results?${own.query}&${new URLSearchParams(extra)}`);
  return (own.page = await withLabels(request, (page) => page.records));
}

export const positionOf = (sequence, rows = list.rows) => rows.findIndex((row) => row.sequence === Number(sequence));

// A sample's sequences are kept for as long as the tab is open, so that a reload keeps the sample.
async function refreshSample(own) {
  const sequences = sessionStorage.getItem(own.query);
  own.rows = (await fetchPage(own, sequences ? { sequences } : {})).records;
  if (own === list) sessionStorage.setItem(own.query, own.rows.map((row) => row.sequence).join());
}

// refreshLive pauses the list where new results would push out the answer that someone chose.
async function refreshLive(own) {
  const { records, more } = await fetchPage(own);
  const chosen = Number(readRoute().result);
  const pushedOut = more && chosen !== own.opened && positionOf(chosen, own.rows) >= 0 && chosen < records.at(-1)?.sequence;
  own.paused ||= pushedOut;
  if (!own.paused) Object.assign(own, { rows: records, more });
}

// refreshPaused updates the rows around the chosen one, and drops any that were erased.
async function refreshPaused(own) {
  const from = Math.max(positionOf(readRoute().result, own.rows) - 25, 0);
  const asked = own.rows.slice(from, from + 50).map((row) => row.sequence);
  const { records } = await fetchPage(own, { sequences: asked });
  own.rows = own.rows.flatMap((row) => (asked.includes(row.sequence) ? (records[positionOf(row.sequence, records)] ?? []) : row));
}

export function refresh() {
  const own = list;
  return (own.refreshing ??= (own.isSample ? refreshSample : own.paused ? refreshPaused : refreshLive)(own)
    .catch((error) => {
      if (!(error instanceof Rejected)) throw error;
      own.mistake = error.message;
    })
    .finally(() => (own.refreshing = null)));
}

export function showOlder() {
  const own = list;
  own.paused = true;
  return (own.extending ??= fetchPage(own, { before: own.rows.at(-1)?.sequence ?? 0 })
    .then(({ records, more }) => Object.assign(own, { rows: [...own.rows, ...records], more }))
    .finally(() => (own.extending = null)));
}

// exportList saves all that passes the filters, or the sample that is shown.
export function exportList() {
  const query = list.isSample && list.rows.length ? `sequences=${list.rows.map((row) => row.sequence)}` : list.query;
  return download(`results/export?${query}`, "results.jsonl", "The list is empty.");
}

// The page's loop. The route says what to show, refresh brings the state up to date with the daemon, and draw shows the state.
// refresh runs every two seconds in every view, so whatever failed is tried again.
import * as answers from "./answer.js";
import { Refused, call, download, token } from "./api.js";
import { nextPart, partsOf } from "./claims.js";
import * as counts from "./counts.js";
import { drawAnswer, drawNote, pick } from "./detail.js";
import { byId } from "./dom.js";
import { labelAnswer, markClaim, removeLabel, step, undo } from "./labelling.js";
import { labelOf } from "./labels.js";
import { drawList } from "./list-view.js";
import * as lists from "./list.js";
import { attempt, showProblem } from "./notices.js";
import * as rates from "./rates.js";
import { go, isBrowsing, readRoute } from "./route.js";
import { trial } from "./trial.js";

const main = document.querySelector("main");
const tabs = document.querySelectorAll("nav button");

// failure is why the last refresh failed, or null. It is undefined until the first has ended.
let failure;
// lateRefreshes counts those that have waited for longer than lateTime milliseconds.
let lateRefreshes = 0;
const lateTime = 2500;
const isSignedOut = () => failure instanceof Refused;

const actions = {
  labelAnswer,
  removeLabel,
  markClaim,
  back: () => go({ result: null }),
  restart() {
    lists.restart();
    go(lists.list.isSample ? { result: null } : {}, { replace: true });
  },
};

const openAnswer = () => (readRoute().view === "try" ? trial : answers.answer);

function drawDetail(view) {
  const open = openAnswer();
  if (open?.view) drawAnswer(open, view === "try" ? null : actions);
  else if (view === "try") drawNote(...trial.note);
  else if (!open) drawNote("No answer is chosen");
  else if (open.missing) drawNote("This answer can't be shown", open.missing, actions);
  else drawNote(failure ? "Waiting for the daemon" : "", failure && "The answer will open once it is back.", actions);
}

function draw() {
  const route = readRoute();
  const { view } = route;
  const asksForToken = isSignedOut() && byId("sign-in").hidden;
  [main.hidden, byId("sign-in").hidden] = [failure === undefined || isSignedOut(), !isSignedOut()];
  if (asksForToken) byId("sign-in").elements.token.focus();
  showProblem(failure?.message ?? "");
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.view === view;
  if (main.hidden) return;
  Object.assign(main.dataset, { view, open: Boolean(answers.answer) });
  const panes = { browse: isBrowsing(route), try: view === "try", counts: view === "labels", rates: view === "rates" };
  panes.detail = panes.browse || panes.try;
  for (const [id, isShown] of Object.entries(panes)) byId(id).hidden = !isShown;
  if (panes.browse) drawList(lists.list, route, !failure && !lateRefreshes, actions);
  if (panes.counts) counts.drawCounts();
  if (panes.rates) rates.drawRates();
  if (panes.detail) drawDetail(view);
}

// openFirst chooses an answer once for each list, where there is room for both. In a sample it is the first with no label.
function openFirst() {
  const [route, { list }] = [readRoute(), lists];
  if (!isBrowsing(route) || list.opened !== null || !list.rows.length) return;
  list.opened = 0;
  if (route.result || !matchMedia("(min-width: 860px)").matches) return;
  const unlabelled = list.isSample && list.rows.find((row) => labelOf(row.sequence).hallucinated === null);
  list.opened = (unlabelled || list.rows[0]).sequence;
  go({ result: list.opened }, { replace: true });
}

// refresh leaves a list that has loaded to the timer, unless asked for all. Moving through the answers then costs one request each.
async function refresh(all) {
  const route = readRoute();
  const requests = isBrowsing(route)
    ? [(all || !lists.list.page) && lists.refresh(), answers.refresh()]
    : [{ labels: counts, rates }[route.view]?.refresh() ?? call("GET", "results?limit=1")];
  if (!requests.some(Boolean)) return;
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    lateRefreshes++;
    draw();
  }, lateTime);
  try {
    await Promise.all(requests.filter(Boolean).map((pending) => pending.then(draw)));
    failure = null;
  } catch (error) {
    failure = error;
  }
  clearTimeout(timer);
  if (isLate) lateRefreshes--;
  openFirst();
  draw();
}

// followRoute drops at once all that the route no longer names, so that no key can act on it.
function followRoute() {
  const route = readRoute();
  if (isBrowsing(route)) lists.followRoute(route);
  else if (lists.list) lists.list.opened = null;
  answers.followRoute(isBrowsing(route) ? route.result : undefined);
  draw();
  refresh(isSignedOut());
}

function pickNext(doubtedOnly) {
  const open = openAnswer();
  if (open?.view) pick(open, nextPart(partsOf(open.view), open.picked, doubtedOnly), true);
}

const keys = { n: () => pickNext(true), c: () => pickNext(false), "?": () => byId("keys").showModal() };
const browsingKeys = {
  j: () => step(1),
  k: () => step(-1),
  w: (press) => labelAnswer(true, press),
  r: (press) => labelAnswer(false, press),
  x: (press) => markClaim(answers.answer?.picked, press),
  u: undo,
  Escape: actions.back,
};

// A key acts on the answer that is shown as it is pressed. In a field or a menu it is typing, and no shortcut.
addEventListener("keydown", (press) => {
  const action = keys[press.key] ?? (isBrowsing(readRoute()) && browsingKeys[press.key]);
  const isTyping = press.target.closest("input, textarea, select, dialog");
  if (!action || main.hidden || isTyping || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  if (!(press.repeat && "wrxu".includes(press.key))) action(press);
});

byId("sign-in").addEventListener("submit", (submit) => {
  submit.preventDefault();
  token.offer(submit.target.elements.token.value);
  submit.target.reset();
  refresh(true);
});

// A filter gives the keys back to the shortcuts on Escape, or once a choice is made with the pointer.
let choosesByPointer = false;
byId("filters").addEventListener("pointerdown", () => (choosesByPointer = true));
byId("filters").addEventListener("keydown", ({ key, target }) => {
  choosesByPointer = false;
  if (key === "Escape") target.blur();
});
byId("filters").addEventListener("submit", (submit) => submit.preventDefault());
byId("filters").addEventListener("change", ({ target }) => {
  if (choosesByPointer && target.matches("select")) target.blur();
  const value = target.name === "id" ? target.value.trim() : target.value;
  go({ [target.name]: value, result: null, ...(target.name === "since" && { until: null }) });
});
for (const tab of tabs) tab.addEventListener("click", () => go({ view: tab.dataset.view, result: null }));
byId("more").addEventListener("click", () => attempt("The older results were not loaded.", lists.showOlder).then(draw));
byId("help").addEventListener("click", keys["?"]);
byId("sign-out").addEventListener("click", () => {
  token.forget();
  location.reload();
});
byId("export").addEventListener("click", () =>
  attempt("The labels were not exported.", () => download("labels", "labels.jsonl", "Nothing has been labelled yet.")),
);
byId("export-list").addEventListener("click", () => attempt("The list was not exported.", lists.exportList));

const keepCurrent = () => !document.hidden && !isSignedOut() && refresh(true);

addEventListener("statechange", draw);
addEventListener("hashchange", followRoute);
document.addEventListener("visibilitychange", keepCurrent);
setInterval(keepCurrent, 2000);
followRoute();

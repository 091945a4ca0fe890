import { Refused, call, request, token } from "./api.js";
import * as detail from "./detail.js";
import { byId, h } from "./dom.js";
import * as list from "./list.js";
import { go, read } from "./state.js";

const main = document.querySelector("main");
const isWide = () => matchMedia("(min-width: 860px)").matches;

// shown is the stored result in the detail pane, and loading ends the requests for it.
let shown = null;
let loading = new AbortController();

function complain(message, passing = false) {
  Object.assign(byId("problem"), { textContent: message ?? "", hidden: !message, passing });
}

// attempt shows what goes wrong. A passing problem is cleared by the next refresh that works.
async function attempt(work, passing = false) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refused) {
      complain(token.get() ? "That token was refused." : null);
      token.forget();
      [main.hidden, byId("sign-in").hidden] = [true, false];
      byId("sign-in").elements.token.focus();
    } else if (error.name !== "AbortError") {
      complain(error.message, passing);
    }
  }
}

async function render() {
  const state = read();
  const view = state.view ?? "";
  for (const tab of document.querySelectorAll("nav button")) tab.setAttribute("aria-current", tab.dataset.view === view);
  Object.assign(main.dataset, { view, open: Boolean(state.result) });
  [byId("browse").hidden, byId("try").hidden] = [view === "try", view !== "try"];
  if (view === "try" && !token.get()) throw new Refused();
  const loaded = view !== "try" && (await list.show(state));
  [main.hidden, byId("sign-in").hidden] = [false, true];
  if (loaded && !state.result && isWide() && list.rows.length) return go({ result: list.rows[0].sequence }, { replace: true });
  list.draw();
  if (shown?.sequence !== Number(state.result)) await open(state.result, view);
}

const actions = { back: () => go({ result: null }), label: (judgement) => attempt(() => label(judgement)) };

async function open(sequence, view) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  shown = null;
  if (!sequence) return detail.showNote(view === "try" ? "The score will appear here" : "No answer is chosen");
  const path = `results/${encodeURIComponent(sequence)}`;
  try {
    shown = await call("GET", path, null, signal);
  } catch (error) {
    if (error instanceof Refused || signal.aborted) throw error;
    return detail.showNote("This answer can't be shown", error.message);
  }
  detail.show(shown, actions);
  byId("detail").scrollTop = 0;
  byId("rows").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  if (shown.response === undefined || !shown.result.signals || shown.result.tokens) return;
  await new Promise((resolve) => setTimeout(resolve, 300)); // Someone skimming the list shouldn't keep the model busy.
  const replayed = await call("POST", `${path}/replay`, null, signal).catch((error) => ({ replay: { error: error.message } }));
  if (!signal.aborted) detail.show(Object.assign(shown, replayed, { hallucinated: shown.hallucinated }), actions);
}

// A re-decode comes a little after its result.
async function awaitRedecode() {
  const view = shown;
  if (!view?.result.tripped || view.result.redecode || Date.now() - new Date(view.stored) > 600_000) return;
  view.result.redecode = (await call("GET", `results/${view.sequence}`)).result.redecode;
  if (view.result.redecode && view === shown) detail.show(view, actions);
}

async function step(by) {
  const at = list.rows.findIndex((row) => row.sequence === Number(read().result));
  if (at + by === list.rows.length && !byId("more").hidden && !read().view) await list.more();
  const next = list.rows[at < 0 ? 0 : at + by];
  if (next) go({ result: next.sequence }, { replace: true });
}

async function label(judgement) {
  const view = shown;
  if (view?.response === undefined) return;
  await call("PUT", `results/${view.sequence}/label`, { hallucinated: judgement, sampled: read().view === "sample" });
  for (const held of [view, ...list.rows.filter((row) => row.sequence === view.sequence)]) held.hallucinated = judgement ?? undefined;
  complain(null);
  list.draw();
  if (view !== shown) return;
  detail.show(view, actions);
  if (judgement !== null) await step(1);
}

const keys = {
  j: () => step(1),
  k: () => step(-1),
  w: () => label(true),
  r: () => label(false),
  u: () => label(null),
  n: detail.pickNext,
  Escape: actions.back,
  "?": () => byId("keys").showModal(),
};

// Keys take turns, and a label waits for its answer to be on the screen, so that none lands on the wrong one.
let typed = Promise.resolve();
const onScreen = async () => {
  for (let waits = 0; read().result && !shown && waits < 100; waits++) await new Promise((resolve) => setTimeout(resolve, 20));
};

addEventListener("keydown", (press) => {
  const busy = press.target.closest("input, textarea, select, dialog") || press.ctrlKey || press.metaKey || press.altKey;
  if (busy || main.hidden || !keys[press.key] || (press.repeat && "wr".includes(press.key))) return;
  press.preventDefault();
  typed = typed.then(onScreen).then(() => attempt(keys[press.key]));
});

const onSubmit = (id, handle) =>
  byId(id).addEventListener("submit", (submit) => {
    submit.preventDefault();
    complain(null);
    attempt(() => handle(Object.fromEntries(new FormData(submit.target))));
  });

onSubmit("sign-in", (fields) => {
  token.set(fields.token);
  byId("sign-in").reset();
  return render();
});

onSubmit("try", async (fields) => {
  loading.abort();
  loading = new AbortController();
  detail.showNote("Scoring…");
  try {
    detail.show({ ...(await call("POST", "try", fields, loading.signal)), replay: {} });
  } catch (error) {
    if (error.name !== "AbortError") detail.showNote("It could not be scored");
    throw error;
  }
  byId("detail").focus();
});

byId("filters").addEventListener("change", ({ target }) => {
  go({ [target.name]: target.value, result: null, ...(target.name === "since" && { until: null }) });
  if (!target.matches(":focus-visible")) target.blur(); // After a click, the keys should work at once.
});
for (const tab of document.querySelectorAll("nav button"))
  tab.addEventListener("click", () => go({ view: tab.dataset.view, result: null }));
byId("more").addEventListener("click", () => attempt(list.more));
byId("help").addEventListener("click", keys["?"]);
byId("sign-out").addEventListener("click", () => {
  token.forget();
  location.reload();
});
byId("export").addEventListener("click", () =>
  attempt(async () => {
    const labels = await (await request("GET", "labels")).blob();
    if (!labels.size) throw new Error("Nothing has been labelled yet.");
    h("a", { href: URL.createObjectURL(labels), download: "labels.jsonl" }).click();
  }, true),
);

addEventListener("hashchange", () => attempt(render, true));
attempt(render, true);

(async function keepLive() {
  await new Promise((resolve) => setTimeout(resolve, 2000));
  if (!document.hidden && token.get()) {
    await attempt(async () => {
      await (main.hidden ? render() : list.refresh());
      await awaitRedecode();
      if (byId("problem").passing) complain(null);
    }, true);
  }
  keepLive();
})();

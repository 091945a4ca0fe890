// The state of the open answer. Each answer that is opened is a new object, so a late reply can only change one that is gone.
import { Rejected, call, modelPatience } from "./api.js";
import { changed } from "./dom.js";
import { labelOf, withLabels } from "./labels.js";

// An answer has its view once that has loaded, or else why it is missing. shownAt is when the view arrived.
// replay is the view with what scoring it again found, or its error. picked is the index of the chosen claim.
// seenLabel is the label that it opened with, or the last that this page gave it.
export let answer = null;

export function followRoute(name) {
  if (answer?.name === name) return;
  answer?.closing.abort();
  answer = name ? { name, path: `results/${encodeURIComponent(name)}`, closing: new AbortController() } : null;
}

// isUnchanged asks for the answer's row, which is small. The view may hold pictures and recordings.
async function isUnchanged({ view, closing }) {
  const request = () => call("GET", `results?sequences=${view.sequence}`, { signal: closing.signal });
  const [row] = (await withLabels(request, (page) => page.records)).records;
  return row && row.redecoded === view.redecoded && row.expired === view.expired && "response" in row === "response" in view;
}

async function load(own) {
  if (own.view && (await isUnchanged(own))) return;
  try {
    const request = () => call("GET", own.path, { signal: own.closing.signal });
    Object.assign(own, { view: await withLabels(request, (view) => [view]), missing: null });
    own.shownAt ??= performance.now();
    own.seenLabel ??= labelOf(own.view.sequence);
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    Object.assign(own, { view: null, replay: null, missing: error.message });
  }
}

const passingReasons = ["not_ready", "overloaded"];

async function replay(own) {
  const { response, result, media } = own.view;
  const isDone = own.replay && !own.replay.error && !passingReasons.includes(own.replay.replay.reason);
  if (own.replaying || isDone || response === undefined || !(result.signals || result.claims || media)) return;
  own.replaying = true;
  await new Promise((resolve) => setTimeout(resolve, 300)); // Someone skimming the list shouldn't keep the model busy.
  const options = { signal: own.closing.signal, patience: modelPatience };
  own.replay = await call("POST", `${own.path}/replay`, options).catch((error) => ({ error: error.message }));
  own.replaying = false;
  changed();
}

// refresh loads the answer, or looks for its re-decode or its erasure. What failed is tried again the next time.
export function refresh() {
  const own = answer;
  if (!own) return null;
  return (own.refreshing ??= load(own)
    .then(() => void (own.view && replay(own)))
    .catch((error) => {
      if (!own.closing.signal.aborted) throw error;
    })
    .finally(() => (own.refreshing = null)));
}

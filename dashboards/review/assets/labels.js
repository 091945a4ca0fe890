// The labels that the page knows of. The list and the open answer both draw from here, so they can't disagree.
import { call } from "./api.js";
import { changed } from "./dom.js";

const known = new Map();
// saves counts the saves that have begun or ended.
let saves = 0;

// saving is the save in progress, or null.
export let saving = null;

// labelOf returns a label as the API takes it. Its hallucinated is null if there is none.
export const labelOf = (sequence) => known.get(sequence) ?? { hallucinated: null, spans: [], sampled: false };

// withLabels runs a request that returns rows, and takes their labels. A reply that crossed a save may be out of date, and is not used.
export async function withLabels(request, rowsOf) {
  const before = saves;
  const reply = await request();
  for (const { sequence, hallucinated, spans = [], sampled = false } of rowsOf(reply)) {
    if (saves !== before || saving) {
      if (!known.has(sequence) && hallucinated !== undefined) known.set(sequence, { hallucinated, spans, sampled });
    } else if (hallucinated === undefined) known.delete(sequence);
    else known.set(sequence, { hallucinated, spans, sampled });
  }
  return reply;
}

// reloadLabel returns the label that the daemon has now.
export async function reloadLabel(sequence) {
  await withLabels(
    () => call("GET", `results?sequences=${sequence}`),
    (page) => page.records,
  );
  return labelOf(sequence);
}

// saveLabel takes the conditions on which the daemon may store the label.
export async function saveLabel(sequence, label, conditions) {
  saves++;
  saving = call("PUT", `results/${sequence}/label`, { body: { ...label, ...conditions } });
  changed();
  try {
    await saving;
    known.set(sequence, label);
  } finally {
    saves++;
    saving = null;
    changed();
  }
}

// What the label keys and buttons do. A label only ever goes to the answer that was on the screen when it was given.
import { answer } from "./answer.js";
import { partsOf } from "./claims.js";
import { changed, h } from "./dom.js";
import { labelOf, saveLabel, saving } from "./labels.js";
import { list, positionOf, showOlder } from "./list.js";
import { attempt, notify } from "./notices.js";
import { go } from "./route.js";

// unreadTime is for how many milliseconds an answer that opened after a label takes none itself. A press that soon was meant for the last.
const unreadTime = 600;
const noLabel = { hallucinated: null, spans: [], sampled: false };

// The changes that u would undo, and the answer that they led to. Going anywhere else ends the run.
let run = { changes: [], at: null };
// working is the change in progress, with the move that follows it.
let working = null;

// step opens the next or the previous answer, and reports whether there was one.
export async function step(by) {
  const from = answer;
  const next = () => {
    const at = positionOf(from?.name);
    return list.rows[at < 0 ? 0 : at + by];
  };
  if (by > 0 && !next() && list.more) await attempt("The older results were not loaded.", showOlder);
  if (answer !== from || !next()) return false;
  go({ result: next().sequence }, { replace: true });
  return true;
}

function takesLabel(press) {
  if (answer?.view?.response === undefined) return false;
  if (working || saving) notify("Not labelled: the last label is still being saved.");
  else if (answer.followsLabel && press.timeStamp - answer.shownAt < unreadTime) notify("Not labelled: this answer had only just opened.");
  else return true;
  return false;
}

const save = (sequence, label) => attempt("The label was not saved.", () => saveLabel(sequence, label));

// exclusively runs one change at a time.
async function exclusively(work) {
  while (working) await working;
  await (working = work().finally(() => (working = null)));
}

async function revert(change) {
  if (!(await save(change.sequence, change.before))) return;
  const changes = run.changes.filter((other) => other !== change);
  go({ result: change.sequence }, { replace: true });
  run = { changes, at: answer };
  notify("Undone.");
}

function change(label, words, { movesOn = false } = {}) {
  const own = answer;
  const { sequence } = own.view;
  const made = { sequence, before: labelOf(sequence) };
  const sampled = made.before.sampled || (list.isSample && positionOf(sequence) >= 0);
  return exclusively(async () => {
    if (!(await save(sequence, label.hallucinated === null ? noLabel : { ...label, sampled }))) return;
    run = { changes: [...(run.at === own ? run.changes : []), made], at: own };
    const staysHere = answer === own;
    const moved = movesOn && staysHere && (await step(1));
    if (moved) [run.at, answer.followsLabel] = [answer, true];
    const undo = h("button", { onclick: () => exclusively(() => revert(made)) }, "Undo");
    notify(words, movesOn && staysHere && !moved && " That was the last answer in the list.", undo);
    changed();
  });
}

export function labelAnswer(hallucinated, press) {
  if (!takesLabel(press)) return;
  const spans = hallucinated ? labelOf(answer.view.sequence).spans : [];
  change({ hallucinated, spans }, `Labelled ${hallucinated ? "wrong" : "right"}.`, { movesOn: true });
}

export function removeLabel(press) {
  if (takesLabel(press) && labelOf(answer.view.sequence).hallucinated !== null) change(noLabel, "Label removed.");
}

// markClaim marks a claim wrong, and so its answer too, or unmarks it.
export function markClaim(index, press) {
  const part = answer?.view && partsOf(answer.view)[index];
  if (!part || press.detail > 1 || !takesLabel(press)) return; // A double click would mark and unmark.
  const label = labelOf(answer.view.sequence);
  const others = label.spans.filter((span) => span.end <= part.start || part.end <= span.start);
  if (others.length === label.spans.length) {
    if (!others.length) answer.labelBeforeMarks = label;
    change({ hallucinated: true, spans: [...others, { start: part.start, end: part.end }] }, "Marked wrong, and so is the answer.");
  } else {
    const left = others.length ? { hallucinated: true, spans: others } : (answer.labelBeforeMarks ?? noLabel);
    const state = left.hallucinated === null ? "has no label" : `is labelled ${left.hallucinated ? "wrong" : "right"}`;
    change(left, `Unmarked. The answer ${state}.`);
  }
}

// undo takes back the change just made, even one that is still being saved. Otherwise it removes the open answer's label.
export async function undo(press) {
  const wasWorking = Boolean(working);
  while (working) await working;
  if (run.at === answer && run.changes.length) exclusively(() => revert(run.changes.at(-1)));
  else if (!wasWorking) removeLabel(press);
}

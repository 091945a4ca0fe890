// What the label keys and buttons do. A label only ever goes to the answer that was on the screen when it was given.
import { answer } from "./answer.js";
import { partsOf } from "./claims.js";
import { byId, changed, h } from "./dom.js";
import { labelOf, reloadLabel, saveLabel } from "./labels.js";
import { list, positionOf, showOlder } from "./list.js";
import { attempt, confirmed, notify } from "./notices.js";
import { go } from "./route.js";

// unreadTime is for how many milliseconds a new answer takes no click, nor a key if a label opened it. Those were meant for what was there.
const unreadTime = 600;
const [lastCopy, changedByAnother] = [409, 412];
const noLabel = { hallucinated: null, spans: [], sampled: false };

// The changes that u would undo, and the answer that they led to. Going anywhere else ends the run.
let run = { changes: [], at: null };
// working is the change in progress, with the move that follows it.
let working = null;
// beforeMarks has, by sequence, the label that an answer had before a mark on a claim changed it.
const beforeMarks = new Map();

const labelWords = ({ hallucinated }) => (hallucinated === null ? "has no label" : `is labelled ${hallucinated ? "wrong" : "right"}`);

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
  if (!answer || answer.missing || (answer.view && answer.view.response === undefined)) return false;
  const isEarly = (answer.followsLabel || press.type === "click") && press.timeStamp - answer.shownAt < unreadTime;
  if (!answer.view) notify("Not labelled: this answer has not loaded yet.");
  else if (answer.isLeaving) {
    answer.refusedPress = true; // It may have been meant for this answer or for the next.
    notify("Not labelled: the last label is still being saved.");
  } else if (isEarly) notify("Not labelled: this answer had only just opened.");
  else return true;
  return false;
}

// exclusively runs one change at a time, in the order that they were asked for.
function exclusively(work) {
  const own = (working ?? Promise.resolve()).then(work).finally(() => working === own && (working = null));
  return (working = own);
}

// store saves a label in place of another. It returns "saved", "final" if that can't be undone, or null if the user kept the label.
async function store(sequence, label, replaces) {
  try {
    await saveLabel(sequence, label, { replaces, keep_text: true });
    return "saved";
  } catch (error) {
    if (error.status === changedByAnother) {
      const theirs = await reloadLabel(sequence);
      if (answer?.view?.sequence === sequence) answer.seenLabel = theirs;
      throw new Error(`Someone else has changed it: the answer now ${labelWords(theirs)}. Label it again to replace that.`);
    }
    if (error.status !== lastCopy) throw error;
    if (!(await confirmed(byId("last-copy")))) return null;
    await saveLabel(sequence, label, { replaces });
    return "final";
  }
}

// save is store that reports its failure, and then returns null.
async function save(sequence, label, replaces) {
  let outcome = null;
  await attempt("The label was not saved.", async () => (outcome = await store(sequence, label, replaces)));
  if (outcome && Number(answer?.name) === sequence) answer.seenLabel = label;
  changed();
  return outcome;
}

async function revert(change) {
  if (!(await save(change.sequence, change.before, change.after))) return;
  const changes = run.changes.filter((other) => other !== change);
  go({ result: change.sequence }, { replace: true });
  run = { changes, at: answer };
  notify("Undone.");
}

// change waits for its turn, and then calls decide with the open answer's label. That returns the new label and what to say, or nothing.
function change(decide, { movesOn = false } = {}) {
  const own = answer;
  const { sequence } = own.view;
  const isInSample = list.isSample && positionOf(sequence) >= 0;
  own.isLeaving = movesOn;
  const work = async () => {
    const before = own.seenLabel;
    const [label, words] = decide(before, sequence) ?? [];
    if (!label) return;
    const after = label.hallucinated === null ? noLabel : { ...label, sampled: before.sampled || isInSample };
    const outcome = await save(sequence, after, before);
    if (!outcome) return;
    own.seenLabel = after;
    if (outcome === "final") {
      run = { changes: [], at: null };
      return notify("The label and its text were deleted.");
    }
    const made = { sequence, before, after };
    run = { changes: [...(run.at === own ? run.changes : []), made], at: own };
    const staysHere = answer === own;
    const moved = movesOn && staysHere && (await step(1));
    if (moved) [run.at, answer.followsLabel] = [answer, true];
    const undo = h("button", { onclick: (click) => click.detail < 2 && exclusively(() => revert(made)) }, "Undo");
    const isLast = movesOn && staysHere && !moved;
    notify([words, isLast && " That was the last answer in the list.", own.refusedPress && " What you pressed next was not used."], undo);
  };
  exclusively(() => work().finally(() => movesOn && Object.assign(own, { isLeaving: false, refusedPress: false })));
}

export function labelAnswer(hallucinated, press) {
  if (!takesLabel(press)) return;
  const decide = (before, sequence) => {
    beforeMarks.delete(sequence);
    const [now, was] = hallucinated ? ["wrong", "right"] : ["right", "wrong"];
    const words = before.hallucinated === !hallucinated ? `Labelled ${now}, in place of ${was}.` : `Labelled ${now}.`;
    return [{ hallucinated, spans: hallucinated ? before.spans : [] }, words];
  };
  change(decide, { movesOn: true });
}

export function removeLabel(press) {
  if (takesLabel(press)) change((before, sequence) => (labelOf(sequence).hallucinated === null ? null : [noLabel, "Label removed."]));
}

// markClaim marks a claim wrong, and so its answer too, or unmarks it. The last unmarking takes back only a label that a mark gave.
export function markClaim(index, press) {
  if (press.detail > 1 || !takesLabel(press)) return; // A double click would mark and unmark.
  const part = partsOf(answer.view)[index];
  if (!part) return;
  change((before, sequence) => {
    const others = before.spans.filter((span) => span.end <= part.start || part.end <= span.start);
    if (others.length === before.spans.length) {
      if (!others.length) beforeMarks.set(sequence, before);
      return [{ hallucinated: true, spans: [...others, { start: part.start, end: part.end }] }, "Marked wrong, and so is the answer."];
    }
    const left = (!others.length && beforeMarks.get(sequence)) || { hallucinated: true, spans: others };
    return [left, `Unmarked. The answer ${labelWords(left)}.`];
  });
}

// undo takes back the change just made, even one that is still being saved. Otherwise it removes the open answer's label.
export async function undo(press) {
  const wasWorking = Boolean(working);
  while (working) await working;
  if (run.at === answer && run.changes.length) exclusively(() => revert(run.changes.at(-1)));
  else if (!wasWorking) removeLabel(press);
}

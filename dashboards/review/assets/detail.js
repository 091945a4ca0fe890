// Draws an open answer. Each part is drawn again only when its own inputs change, so a replay or a label leaves the rest alone.
import {
  claimList,
  partsOf,
  readingNote,
  responseText,
  revealChoice,
  riskiestPart,
  showChoice,
  shownSources,
  sourceTexts,
} from "./claims.js";
import { byId, changed, empty, h, note, patch, prose, section } from "./dom.js";
import { labelOf, saving } from "./labels.js";
import { chartsOf, facts, headline, media, redecode, signalsOf, toolCalls, transcript } from "./sections.js";

const backButton = (actions) => actions && h("button", { class: "back quiet", onclick: actions.back }, "← All results");

export const drawNote = (title, text, actions) => patch(byId("detail"), [title, text], () => [backButton(actions), empty(title, text)]);

// pick chooses a claim. A key also scrolls the page to it, which a click must not.
export function pick(open, index, scrollsPage = false) {
  open.picked = index;
  changed();
  revealChoice(byId("detail"), scrollsPage);
}

function labelButtons(actions) {
  const button = (hallucinated, text, key) =>
    h(
      "button",
      { class: text.toLowerCase(), "aria-keyshortcuts": key, onclick: (click) => actions.labelAnswer(hallucinated, click) },
      text,
      h("kbd", { "aria-hidden": true }, key),
    );
  const remove = h("button", { class: "quiet remove", onclick: actions.removeLabel }, "Remove label");
  const group = { class: "labelling", role: "group", "aria-label": "Label this answer" };
  return h("div", group, remove, button(true, "Wrong", "w"), button(false, "Right", "r"));
}

const slot = (name, ...children) => h("div", { class: `slot ${name}` }, children);

function texts(open, actions) {
  const { view } = open;
  const choose = (index) => pick(open, index);
  const isFromMemory = ["own", "stand_in"].includes(view.result.case);
  return [
    view.question && h("div", { class: "prompt" }, section("Prompt", prose(view.question))),
    h(
      "div",
      { class: "pair" },
      view.response !== "" && h("div", { class: "response" }, section("Response", responseText(view, choose))),
      slot("redecode"),
    ),
    toolCalls(view),
    view.media && section("Shown and heard", media(view), slot("transcript")),
    h("div", { class: "pair" }, claimList(view, choose, actions?.markClaim), slot("context")),
    isFromMemory && view.result.status === "scored" && note("It came with no context, so it was judged from the memory of Candor's model."),
  ];
}

function skeleton(open, actions) {
  const { view } = open;
  const hasText = view.response !== undefined;
  return [
    backButton(actions),
    h("div", { class: "head" }, h("div", { class: "verdict" }, headline(view)), actions && hasText && labelButtons(actions)),
    hasText ? texts(open, actions) : note("Its text is not kept: it has expired, or was never stored."),
    view.result.signals && section("Signals from Candor's own reading of the answer", signalsOf(view), hasText && slot("replay")),
    slot("about"),
  ];
}

// drawContext keeps the box while it marks what was read, so that it stays scrolled where it is. It reports whether the box is new.
function drawContext(element, view, replayed) {
  const [sources, read] = [shownSources(view), replayed?.replay.read];
  const hasChat = sources.some(({ field }) => field !== "context" && field !== "references");
  const box = () => h("div", { class: "prose evidence", tabindex: 0 });
  const title = hasChat ? "Context and chat" : "Context";
  const isNew = patch(element, [sources.length], () => sources.length > 0 && section(title, box(), slot("reading")));
  if (!sources.length) return false;
  const hasRead = Boolean(read?.some(Boolean));
  patch(element.querySelector(".evidence"), [hasRead], () => sourceTexts(view, read));
  patch(element.querySelector(".reading"), [hasRead, view.replay?.references], () => readingNote(view, read));
  return isNew;
}

function drawLabel(root, { hallucinated }) {
  const buttons = root.querySelector(".labelling");
  if (!buttons) return;
  buttons.ariaBusy = Boolean(saving);
  buttons.querySelector(".wrong").ariaPressed = hallucinated === true;
  buttons.querySelector(".right").ariaPressed = hallucinated === false;
  buttons.querySelector(".remove").hidden = hallucinated === null;
}

// drawAnswer takes an answer that has its view. Without actions, as for one that is being tried, it can't be labelled.
export function drawAnswer(open, actions) {
  const root = byId("detail");
  const { view, replay } = open;
  const replayed = replay?.replay && replay;
  open.picked ??= riskiestPart(partsOf(view));
  const isNew = patch(root, [open, view.response, view.expired], () => skeleton(open, actions));
  const draw = (name, inputs, build) => [...root.querySelectorAll(`.slot.${name}`)].some((element) => patch(element, inputs, build));
  let hasMoved = draw("redecode", [view.redecoded], () => redecode(view)); // It narrows the response.
  draw("transcript", [replay], () => transcript(view, replay));
  draw("replay", [replay], () => chartsOf(view, replay));
  draw("about", [view.redecoded], () => facts(view));
  const label = labelOf(view.sequence);
  drawLabel(root, label);
  if (view.response !== undefined) {
    const withReferences = replayed ?? view; // Only the replay has the passages from an app's reference documents.
    hasMoved = drawContext(root.querySelector(".slot.context"), withReferences, replayed) || hasMoved;
    showChoice(root, withReferences, open.picked, label.spans);
  }
  if (isNew) root.scrollTop = 0;
  if (isNew || hasMoved) revealChoice(root, isNew && Boolean(actions));
}

import { charts } from "./charts.js";
import { byId, fill, h, percent, shade, verdictOf } from "./dom.js";
import { cases, outcomes, reasons, signals } from "./words.js";

const section = (title, ...children) => h("section", {}, h("h3", {}, title), children);
const prose = (...children) => h("div", { class: "prose", dir: "auto" }, children);
const note = (...children) => h("p", { class: "note" }, children);

export const showNote = (title, text) => fill(byId("detail"), h("div", { class: "empty" }, h("h2", {}, title), text && h("p", {}, text)));

function headline({ result }) {
  const verdict = verdictOf(result);
  const title = h("h2", {}, h("span", { class: `badge ${verdict}` }, verdict));
  const others = (result.tripped_by ?? []).filter((name) => name !== "risk");
  if (result.status !== "scored") {
    return [
      title,
      h("p", {}, reasons[result.reason] ?? result.reason, verdict === "unchecked" && " Unchecked does not mean safe. ", result.error),
      others.length > 0 && note(`It passed the policy's threshold on ${others.join(" and ")}.`),
    ];
  }
  title.append(h("span", {}, h("b", {}, percent(result.risk)), ` likely that it ${cases[result.case] ?? "is wrong"}`));
  return [
    title,
    h("div", {
      class: `meter ${verdict}`,
      style: { "--risk": result.risk, "--threshold": result.threshold },
      role: "img",
      "aria-label": "The risk beside its threshold",
    }),
    note(
      `It trips above ${percent(result.threshold)}.`,
      others.length > 0 && ` It also passed the policy's threshold on ${others.join(" and ")}.`,
    ),
  ];
}

function labelling(view, actions) {
  const button = (judgement, text, key) =>
    h(
      "button",
      {
        class: text.toLowerCase(),
        "aria-pressed": view.hallucinated === judgement,
        "aria-keyshortcuts": key,
        onclick: () => actions.label(view.hallucinated === judgement ? null : judgement),
      },
      text,
      h("kbd", { "aria-hidden": true }, key),
    );
  return h(
    "div",
    { class: "labelling", role: "group", "aria-label": "Label this answer" },
    button(true, "Wrong", "w"),
    button(false, "Right", "r"),
  );
}

// pick shows the evidence that comes nearest to a span.
export function pick(index, scroll = true) {
  const detail = byId("detail");
  for (const element of detail.querySelectorAll(".picked")) element.classList.remove("picked");
  const mark = detail.querySelector(`[data-span="${index}"]`);
  const sentence = detail.querySelector(`[data-place="${mark?.dataset.nearest}"]`);
  for (const element of [mark, sentence]) element?.classList.add("picked");
  if (!sentence) return;
  detail.querySelector(".evidence").scrollTop = sentence.offsetTop - 48;
  if (scroll) sentence.scrollIntoView({ block: "nearest" });
}

export function pickNext() {
  const marks = [...byId("detail").querySelectorAll("[data-span]")];
  const next = marks[(marks.findIndex((mark) => mark.classList.contains("picked")) + 1) % marks.length];
  if (next) pick(next.dataset.span);
}

function answers({ result, response, nearest }) {
  const mark = (span, index) => ({
    "data-span": index,
    "data-nearest": nearest?.[index]?.join("-"),
    tabindex: 0,
    title: `${percent(span.risk)} risk`,
    onfocus: () => pick(index),
  });
  const { redecode } = result;
  const [outcome, meaning] = outcomes[redecode?.outcome] ?? [];
  return h(
    "div",
    { class: "pair" },
    section(
      "Response",
      prose(shade(response, result.spans, 0, mark)),
      result.spans?.length > 0 && note("The shaded words are those in doubt. The darker, the riskier."),
    ),
    redecode &&
      section(
        `Re-decode · ${outcome}`,
        prose(redecode.text),
        note(
          meaning,
          redecode.outcome === "revised" && ` Its risk fell from ${percent(redecode.risk_before)} to ${percent(redecode.risk_after)}.`,
          redecode.shed && " There was no time to ask the model.",
        ),
      ),
  );
}

const modalityNames = { image: "Picture", audio: "Recording", text: "Context" };

function media({ media: files = [], result: { modalities = [], disagrees = [] } }) {
  const shown = ({ modality, uri }) =>
    !uri
      ? note("A file that can't be shown.")
      : modality === "image"
        ? h("img", { src: uri, alt: "The picture that came with the prompt" })
        : h("audio", { src: uri, controls: "" });
  const verdict = ({ modality, risk }) =>
    h(
      "span",
      { class: `badge ${disagrees.includes(modality) ? "tripped" : "passed"}` },
      `${modalityNames[modality]} ${disagrees.includes(modality) ? "disagrees" : "raises no alarm"} · ${percent(risk)}`,
    );
  return (
    files.length > 0 &&
    section("Shown and heard", h("div", { class: "media" }, files.map(shown)), h("div", { class: "media" }, modalities.map(verdict)))
  );
}

function evidence(view) {
  if (!view.evidence)
    return (
      view.result.status === "scored" &&
      view.result.case !== "media" &&
      section("Context", note("There is none. The answer was judged from the replay model's memory."))
    );
  return section(
    "Context",
    h(
      "div",
      { class: "prose evidence", dir: "auto", tabindex: 0 },
      view.evidence.map((passage, p) =>
        h(
          "p",
          {},
          passage.map((sentence, s) => h("span", { "data-place": `${p}-${s}` }, sentence)),
        ),
      ),
    ),
    view.nearest?.some(Boolean) &&
      note("The highlighted sentence shares the most words with the one in doubt. Choose another shaded span, or press n."),
  );
}

function measures({ result, response, replay }) {
  if (!result.signals) return null;
  let drawings = note("Replaying the answer, for its signals word by word…");
  if (response === undefined) drawings = null;
  else if (result.tokens || result.decay) drawings = h("div", { class: "charts" }, charts(result, response));
  else if (replay) drawings = note("There are no signals word by word. ", replay.error ?? reasons[replay.reason]);
  return section(
    "Signals",
    h(
      "dl",
      { class: "signals" },
      signals.map(([field, name, meaning]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, result.signals[field].toFixed(2)), meaning)),
      ),
    ),
    drawings,
    replay?.risk !== undefined &&
      replay.profile !== result.profile &&
      note(`The profile has changed since. Today its risk would be ${percent(replay.risk)}.`),
  );
}

function facts({ result, stored }) {
  const known = {
    App: result.app,
    Id: result.id,
    Model: result.model,
    "Prompt version": result.prompt_version,
    Trace: result.trace_id,
    Stored: stored && new Date(stored).toLocaleString(),
    "Replayed by": result.replay_model,
    Profile: result.profile,
    Notes: result.notes?.join(", ").replaceAll("_", " "),
  };
  return h(
    "dl",
    { class: "facts" },
    Object.entries(known).map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

export function show(view, actions) {
  const { result, response } = view;
  const picked = byId("detail").querySelector("mark.picked")?.dataset.span;
  fill(
    byId("detail"),
    actions && h("button", { class: "back quiet", onclick: actions.back }, "← All results"),
    h(
      "div",
      { class: "head" },
      h("div", { class: "verdict" }, headline(view)),
      actions && response !== undefined && labelling(view, actions),
    ),
    response === undefined
      ? note("Its text is not kept: it has expired, or was never stored.")
      : [
          view.question &&
            section(
              "Prompt",
              prose(view.question),
              view.turns?.length > 1 &&
                h(
                  "details",
                  {},
                  h("summary", {}, `The whole chat, ${view.turns.length} turns`),
                  view.turns.map((turn) => [h("h4", {}, turn.role), prose(turn.text)]),
                ),
            ),
          answers(view),
          media(view),
          evidence(view),
        ],
    measures(view),
    facts(view),
  );
  const riskiest = result.spans?.reduce((best, span, i, spans) => (span.risk > spans[best].risk ? i : best), 0);
  pick(view.replay && picked !== undefined ? picked : riskiest, false);
}

// The parts of an open answer, other than its claims.
import { charts } from "./charts.js";
import { finding, opinion } from "./claims.js";
import { h, note, prose, section } from "./dom.js";
import {
  cases,
  claimWords,
  hasRisk,
  judgeWords,
  noteWords,
  passingTone,
  percent,
  previewWords,
  reasons,
  redecodeWords,
  riskBeside,
  signalName,
  signals,
  toneOf,
  verdictOf,
  wordFor,
} from "./words.js";

export function headline({ result, expired }) {
  const verdict = verdictOf(result);
  const title = h("h2", {}, h("span", { class: `badge ${toneOf(result)}` }, verdict));
  const others = (result.tripped_by ?? []).filter((name) => name !== "risk" && name !== "tool_call");
  const byOthers = [
    others.length > 0 && ` It tripped the policy's limit on ${others.map(signalName).join(" and ")}.`,
    result.tripped_by?.includes("tool_call") && " A tool call is in doubt.",
  ];
  const notChecked = (result.notes ?? []).filter((name) => name.endsWith("_unchecked")).map(noteWords);
  const remarks = [...notChecked, ...(expired ? ["Its result has expired, and this is the label's copy."] : [])];
  const remarked = remarks.length > 0 && note(remarks.join(" "));
  if (result.risk === undefined) {
    const reason = wordFor(reasons, result.reason) ?? result.reason;
    return [title, h("p", {}, reason, verdict === "unchecked" && " Unchecked does not mean safe. ", result.error, byOthers), remarked];
  }
  const [risk, threshold] = riskBeside(result.risk, result.threshold);
  const place = result.risk > result.threshold ? "only just above" : "at or just below";
  title.append(h("span", {}, h("b", {}, risk), ` likely that it ${wordFor(cases, result.case) ?? "is wrong"}`));
  const style = { "--risk": result.risk, "--threshold": result.threshold };
  return [
    title,
    h("div", { class: `meter ${toneOf(result)}`, style, role: "img", "aria-label": "The risk beside its threshold" }),
    note(
      threshold ? `An answer like this trips above ${threshold}.` : `Its risk is ${place} the threshold.`,
      verdict === "passed" && result.risk > 0.5 && " Its risk is high, but under the threshold.",
      byOthers,
    ),
    remarked,
    result.judge && note(judgeWords(result)),
  ];
}

export function redecode({ result, stored, would_show: preview }) {
  if (preview) return section("With trim", prose(preview.text), note(previewWords(preview)));
  if (!result.redecode) return null;
  const [title, meaning] = redecodeWords(result.redecode);
  const heading = stored ? "Re-decode" : "What the user would see";
  return section(`${heading} · ${title}`, result.redecode.text && prose(result.redecode.text), note(meaning));
}

export function toolCalls(view) {
  const { tool_calls: calls, result } = view;
  const shown = (call, index) => {
    const checked = result.calls?.[index];
    const words = checked && hasRisk(checked) && claimWords(checked);
    return h(
      "div",
      { class: "source" },
      h("h4", {}, call.name, checked && h("span", { class: `badge ${words.tone ?? "skipped"}` }, words.name ?? "Not checked")),
      h("p", { class: "code" }, call.arguments),
      words && h("div", { class: "finding" }, `${percent(checked.risk)} risk. `, finding(checked, checked.evidence, view)),
      words && h("div", { class: "finding" }, opinion(checked, result.judge_reasons?.calls?.[index])),
    );
  };
  const stopped = result.calls_stopped && note("The policy stopped these calls, so the app was not to run them.");
  return calls && section("Tool calls in the response", h("div", { class: "prose calls" }, calls.map(shown)), stopped);
}

const modalityNames = { image: "Picture", audio: "Recording", text: "Context" };

export function media({ media: files, result: { modalities = [], disagrees = [] } }) {
  const shown = ({ modality, uri }) => {
    if (!uri) return note("A file that can't be shown.");
    return modality === "image"
      ? h("img", { src: uri, alt: "The picture that came with the prompt" })
      : h("audio", { src: uri, controls: "" });
  };
  const verdict = ({ modality, risk, threshold }) => {
    const [tone, words] = disagrees.includes(modality) ? ["tripped", "disagrees"] : [passingTone(risk), "raises no alarm"];
    return h(
      "span",
      { class: `badge ${tone}` },
      `${wordFor(modalityNames, modality) ?? modality} ${words} · ${riskBeside(risk, threshold)[0]}`,
    );
  };
  return [h("div", { class: "media" }, files.map(shown)), h("div", { class: "media" }, modalities.map(verdict))];
}

const whyNothing = ({ error, replay }) => error ?? wordFor(reasons, replay.reason) ?? replay.reason;

export function transcript({ media: files }, replayed) {
  if (!files.some(({ modality, uri }) => modality === "audio" && uri)) return null;
  if (!replayed) return note("Transcribing the recording…");
  const text = replayed.replay?.transcript;
  if (!text) return note("There is no transcript. ", whyNothing(replayed));
  return [prose(text), note("The transcript, as Candor's speech model heard it. It can be wrong.")];
}

export function signalsOf({ result }) {
  const known = signals.filter(([field]) => field in result.signals);
  const card = ([field, name, meaning]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, result.signals[field].toFixed(2)), meaning));
  return h("dl", { class: "signals" }, known.map(card));
}

export function chartsOf({ result, response }, replayed) {
  if (!replayed) return note("Replaying the answer, for its signals word by word…");
  const { tokens, decay } = replayed.result ?? {};
  if (!tokens && !decay) return note("There are no signals word by word. ", whyNothing(replayed));
  const { risk, profile } = replayed.replay;
  return [
    h("div", { class: "charts" }, charts(replayed.result, response)),
    risk !== undefined && profile !== result.profile && note(`The profile has changed since. Today its risk would be ${percent(risk)}.`),
  ];
}

// facts leaves out what identifies a stored answer, for one that is only being tried.
export function facts({ result, stored }) {
  const method = result.redecode?.method;
  const identity = stored && {
    App: result.app,
    Id: result.id,
    Model: result.model,
    "Prompt version": result.prompt_version,
    Trace: result.trace_id,
    Stored: new Date(stored).toLocaleString(),
    "Replayed by": result.replay_model,
    Profile: result.profile,
    "Re-decode method": method !== "none" && method,
  };
  const known = { ...identity, Notes: result.notes?.map(noteWords).join(" ") };
  const fact = ([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h("dl", { class: "facts" }, Object.entries(known).map(fact));
}

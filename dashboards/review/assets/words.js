// What the page says in place of the API's terms.

// wordFor returns a table's entry for a term, if it has one.
export const wordFor = (table, term) => (Object.hasOwn(table, term) ? table[term] : undefined);

export const verdictOf = (result) => (result.tripped ? "tripped" : result.status === "scored" ? "passed" : result.status || "unknown");

// passingTone is not green for what is more likely wrong than right.
export const passingTone = (risk) => (risk > 0.5 ? "unchecked" : "passed");

export const toneOf = (result) => (verdictOf(result) === "passed" ? passingTone(result.risk) : verdictOf(result));

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// percent never rounds to the end of the scale, where a risk would read as a certainty.
export function percent(share, digits = 0) {
  const [rounded, step] = [(share * 100).toFixed(digits), 10 ** -digits];
  if (Number(rounded) === 100 && share < 1) return `>${(100 - step).toFixed(digits)}%`;
  if (Number(rounded) === 0 && share > 0) return `<${step.toFixed(digits)}%`;
  return `${rounded}%`;
}

// riskBeside writes a risk and its threshold with enough decimals to show which is greater. If four are too few, the threshold is null.
export function riskBeside(risk, threshold) {
  for (let digits = 0; digits <= 4; digits++) {
    const written = [risk, threshold].map((share) => percent(share, digits));
    if (written[0] !== written[1] && /^\d/.test(written[1])) return written;
  }
  return [percent(risk), null];
}

export const reasons = {
  refusal: "It declines to answer, and claims nothing.",
  no_claim: "It states no fact of its own.",
  empty_response: "The response is empty.",
  tool_calls_only: "It only calls tools, with nothing in their arguments to check.",
  reasoning_only: "It holds reasoning, and no answer.",
  stand_in_prompt: "It is a prompt alone, for another model than the one that Candor runs.",
  sampled_out: "Only a share of this app's answers is scored, and this was not among them.",
  stale: "It had waited too long, and made way for fresher answers.",
  no_evidence: "It comes from the model's own knowledge, and its conversation has nothing to check it against.",
  unseen_language: "Candor was not fitted on its language for this kind of answer.",
  unread_media: "It has a picture, a recording or a file that could not be read.",
  unread_evidence: "It may rest on evidence that was left out, or could not be read.",
  too_long: "The answer is too long to score.",
  not_calibrated: "The profile has no calibration for this kind of answer.",
  replay_failed: "The model failed on it.",
  malformed: "It could not be read.",
  deadline_missed: "The caller's deadline passed first.",
  not_ready: "The model is still loading.",
  overloaded: "Too many checks were waiting.",
  redacted: "The producer removed the text before sending it.",
  history_missing: "It follows on from turns that the provider holds, and that were not sent.",
};

const notes = {
  context_from_messages: "Its evidence came from the chat.",
  context_from_references: "Its evidence came from the app's reference documents.",
  context_empty: "The search for context found nothing.",
  reasoning_set_apart: "Its reasoning was left out.",
  stream_unfinished: "Its stream was cut off.",
  input_selected: "The signals are from part of it.",
  prompt_from_audio: "The recording was the question.",
  evidence_searched: "Its long evidence was searched.",
  code_unchecked: "Its code was not checked.",
  language_unchecked: "What it says in a language that Candor can't read was not checked.",
  signals_missing: "It has no signals.",
  profile_needs_refit: "The profile needs a refit.",
  detail_too_large: "Its signals word by word were too large to keep.",
};

export const noteWords = (name) => wordFor(notes, name) ?? `${name.replace("unread:", "Not read: ").replaceAll("_", " ")}.`;

export const cases = {
  context: "isn't supported by its context",
  media: "doesn't match what was shown or heard",
  own: "is wrong",
  stand_in: "is wrong, in a smaller model's opinion",
};

export const caseNames = {
  context: "Answers with context",
  media: "Answers about pictures or recordings",
  own: "Answers from memory, by the model that Candor runs",
  stand_in: "Answers from memory, by other models",
};

// claimVerdicts has each verdict's name, what leads into the evidence that is quoted, and what it says if there is none to quote.
const claimVerdicts = {
  supported: ["Supported", "It agrees with the evidence. What bears on it most is", "No problem was found, though no passage is like it."],
  contradicted: ["Contradicted", "The evidence says otherwise. What bears on it most is", "The evidence says otherwise."],
  unsupported: ["No evidence", "Nothing that was given backs it up. What bears on it most is", "Nothing that was given mentions it."],
};

// unjudged has the name and the explanation of each verdict that comes with no risk.
const unjudged = {
  needs_no_evidence: ["Needs no evidence", "It is a courtesy, advice or general knowledge. Whether it is true was not checked."],
  unchecked: ["Not checked", "It is code, or in a language that Candor can't check."],
};

export const hasRisk = ({ verdict }) => !wordFor(unjudged, verdict);

// claimWords also takes a span, which has no verdict. A claim that is more likely wrong than right is not called supported.
export function claimWords({ verdict, risk }) {
  if (!hasRisk({ verdict })) return { name: unjudged[verdict][0], without: unjudged[verdict][1], tone: "skipped" };
  const high = "Its risk is high, but under the threshold.";
  const [name, withQuote, without] =
    verdict === "supported" && risk > 0.5
      ? ["Uncertain", `${high} What bears on it most is`, high]
      : (wordFor(claimVerdicts, verdict) ?? [verdict ?? "In doubt", "What bears on it most is", "Candor doubts these words."]);
  return { name, withQuote, without, tone: verdict !== "supported" ? "tripped" : passingTone(risk) };
}

const judgeVerdicts = {
  supported: "The judge finds it supported",
  contradicted: "The judge finds it contradicted",
  unsupported: "The judge finds no evidence for it",
  needs_no_evidence: "The judge finds that it needs no evidence",
  void: "The judge's verdict did not count: it gave none, or quoted words that the evidence lacks",
};

export const judgeVerdictWords = (verdict) => wordFor(judgeVerdicts, verdict) ?? verdict;

const notJudged = {
  not_needed: "no claim was uncertain",
  no_weight: "it was measured to be no better than the checker",
  over_share: "the policy's share went to riskier answers",
  over_budget: "it had used its tokens for the hour",
  deferred: "the caller was not to wait for it, and there was no time afterwards",
  timed_out: "it did not reply in time",
  failed: "the call to it failed",
};

// judgeWords says what part the app's judge had in a result.
export function judgeWords({ judge: { status, model, checker_risk: before, overturned, afterwards }, tripped }) {
  if (status !== "judged") return `This is the checker's verdict. The judge had no say: ${wordFor(notJudged, status) ?? status}.`;
  const sentences = [
    overturned ? `The judge, ${model}, made it ${tripped ? "trip" : "pass"}.` : `The judge, ${model}, was asked too.`,
    before !== undefined && `The checker alone gave ${percent(before)}.`,
    afterwards && "It was asked afterwards, so what the user saw followed the checker.",
  ];
  return sentences.filter(Boolean).join(" ");
}

const outcomes = {
  abstained: ["Abstained", "The user should see this in place of the answer."],
  revised: ["Revised", "The model answered again, and this scored safely."],
  trimmed: ["Trimmed", "The user should see this: the answer without its claims in doubt."],
  flagged: ["Flagged", "The user should see the answer with a warning."],
  kept: ["Kept", "The policy left the answer as it was."],
};

const notRevised = {
  rejected: "no revision passed the check",
  no_upstream: "the app has no upstream model to ask",
  no_key: "the app has no key of its own for its upstream",
  no_request: "its request could not be rebuilt",
  upstream_failed: "the call to the upstream failed",
  no_risk: "it has no risk to compare a revision with",
  no_room: "the replay model had no way left to try",
  deadline: "time ran out",
};

// redecodeWords returns a re-decode's title, and what it means.
export function redecodeWords({ outcome, method, not_revised: why, shed, risk_before: before, risk_after: after }) {
  const [title, meaning] = wordFor(outcomes, outcome) ?? [outcome];
  const revised = outcome === "revised";
  const sentences = [
    revised && method === "upstream" ? "The app's own model answered again, and this scored safely." : meaning,
    revised && before > after && `Its risk fell from ${percent(before)} to ${percent(after)}.`,
    why && `It was not revised: ${wordFor(notRevised, why) ?? why}.`,
    shed && "There was no time to ask the model.",
  ];
  return [title, sentences.filter(Boolean).join(" ")];
}

const previews = {
  trimmed: "The user would have seen this: the answer without its claims in doubt.",
  abstained: "The user would have seen this, since trimming would leave no sound answer.",
};

export const previewWords = ({ outcome }) => `This answer was only observed. ${wordFor(previews, outcome) ?? ""}`;

export const signals = [
  ["probe", "Probe", "How much the prompt looks like one that can't be answered, from 0 to 1."],
  ["d_sem", "Distortion", "How far its words are from the evidence, on average."],
  ["energy", "Energy", "How cut off its words are from the grounded ones, on average."],
  ["entropy", "Entropy", "How unsure Candor's model was of each next word, in nats."],
];

const otherSignals = { max_prob: "Top probability", margin: "Margin" };

export const signalName = (field) => (signals.find(([name]) => name === field)?.[1] ?? wordFor(otherSignals, field) ?? field).toLowerCase();

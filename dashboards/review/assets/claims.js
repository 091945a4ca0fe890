// An answer's claims, in three places that follow the chosen one: the response, the list of claims, and the context.
import { h, note, patch, prose, scrollWithin, section, split } from "./dom.js";
import { claimWords, hasRisk, judgeVerdictWords, plural, riskBeside, wordFor } from "./words.js";

// partsOf returns what can be chosen: the claims, or the spans in doubt of a result that has no claims.
export const partsOf = ({ result }) => result.claims ?? result.spans ?? [];

const isDoubted = (part) => hasRisk(part) && part.verdict !== "supported";

// riskiestPart returns an index, or -1.
export const riskiestPart = (parts) => parts.reduce((best, part, i) => (best < 0 || part.risk > parts[best].risk ? i : best), -1);

// nextPart returns the index after `picked`, going round. With doubtedOnly it passes over the supported claims, unless all are.
export function nextPart(parts, picked, doubtedOnly) {
  const indexes = [...parts.keys()].filter((i) => !doubtedOnly || isDoubted(parts[i]) || !parts.some(isDoubted));
  return indexes.find((i) => i > picked) ?? indexes[0] ?? -1;
}

const excerpt = (text, { start, end }) => Array.from(text).slice(start, end).join("");
const isIn = (source, place) => place?.field === source.field && place.index === source.index;
// A tool call's place has no offsets, and stands for all of it.
const rangeIn = (source, place) => (place.end ? place : { start: 0, end: source.text.length });

function nameOf({ field, index, role, tool, isToday }) {
  if (field === "context") return `Passage ${index + 1}`;
  if (field === "references") return `Reference ${index + 1}${isToday ? ", as it is today" : ""}`;
  if (field === "tool_calls") return `Call to ${tool}`;
  if (tool) return `Result of ${tool}`;
  const names = {
    user: "User",
    system: "System",
    developer: "System",
    assistant: "Assistant",
    tool: "Tool result",
    function: "Tool result",
  };
  return wordFor(names, role.toLowerCase()) ?? role;
}

export function responseText(view, pick) {
  const ranges = partsOf(view).map((part, index) => ({ ...part, index }));
  const wrap = (text, [part]) =>
    h(
      isDoubted(part) ? "mark" : "span",
      {
        "data-parts": part.index,
        style: { "--risk": part.risk },
        onclick: () => pick(part.index),
        ...(part.verdict === "unchecked" && { class: "not-checked", title: "Not checked" }),
      },
      text,
    );
  return prose(split(view.response, ranges, wrap));
}

// sourcesOf marks the reference passages, unless they are known to be those that were read.
function sourcesOf({ sources = [], replay }) {
  return sources.map((source) => ({ ...source, isToday: source.field === "references" && replay?.references !== "same" }));
}

function citationWords({ cites }) {
  const marks = [...new Set(cites)].map((cite) => `[${cite}]`).join(", ");
  const without = `It cites ${marks}. What it cites does not back it up, or was not given.`;
  return { without, withQuote: `${without} The closest words in all that was given are` };
}

// finding says in words what was found for a part, and quotes its evidence.
export function finding(part, evidence, view, citation) {
  const { withQuote, without } = citation ? citationWords(citation) : claimWords(part);
  const place = citation?.nearest ?? evidence;
  const quoted = sourcesOf(view).filter((source) => isIn(source, place));
  if (!quoted.length && part.evidence?.field === "references")
    return `Its evidence is in the app's reference documents${view.replay?.references === "changed" ? ", which have changed since" : ""}.`;
  if (!quoted.length) return without;
  return [
    `${withQuote}:`,
    quoted.map((source) => h("blockquote", { dir: "auto" }, h("b", {}, nameOf(source)), " ", excerpt(source.text, rangeIn(source, place)))),
  ];
}

// opinion gives the judge's verdict on a claim or a call, if it was asked. Its reason is missing once the text has expired.
export const opinion = ({ judge }, reason) =>
  judge && h("p", { class: "opinion" }, h("b", {}, judgeVerdictWords(judge), reason ? ": " : "."), reason && h("bdi", {}, reason));

export function claimList(view, pick, markClaim) {
  const { claims, threshold } = view.result;
  const parts = partsOf(view);
  const item = (part, index) => {
    const { name, tone } = claimWords(part);
    return h(
      "li",
      { "data-parts": index },
      h(
        "button",
        { class: "claim", onclick: () => pick(index) },
        h("span", { class: `badge ${tone}` }, name),
        h("span", { class: "risk" }, hasRisk(part) && `${riskBeside(part.risk, threshold)[0]} risk`),
        h("span", { class: "statement", dir: "auto" }, excerpt(view.response, part)),
      ),
      markClaim && h("button", { class: "mark wrong", "aria-keyshortcuts": "x", onclick: (click) => markClaim(index, click) }),
      h("div", { class: "finding" }),
    );
  };
  const doubted = parts.filter(isDoubted).length;
  const unchecked = parts.filter((part) => part.verdict === "unchecked").length;
  const counts = [plural(parts.filter(hasRisk).length, "claim"), `${doubted || "none"} in doubt`, unchecked && `${unchecked} not checked`];
  const title = claims ? counts.filter(Boolean).join(", ") : "Words in doubt";
  return parts.length > 0 && section(title, h("ol", { class: "claims" }, parts.map(item)));
}

// shownSources leaves out a prompt that is all of the chat, unless a claim rests on it. It is at the top of the page already.
export function shownSources(view) {
  const [sources, { evidence = [], question }] = [sourcesOf(view), view];
  const chat = sources.filter(({ field }) => field !== "context" && field !== "references");
  const [only] = chat;
  const isJustPrompt = chat.length === 1 && only.text.trim() === question && !evidence.some((place) => isIn(only, place));
  return sources.filter((source) => !isJustPrompt || source !== only);
}

// sourceTexts draws each source whole. read has, for each claim, the places that it was checked against.
export function sourceTexts(view, read = []) {
  const places = [
    ...(view.evidence ?? []).map((place, part) => ({ ...(view.citations?.[part]?.nearest ?? place), part })),
    ...read.flatMap((ofClaim, part) => (ofClaim ?? []).map((place) => ({ ...place, part, isRead: true }))),
  ];
  const listed = (ranges, isRead) => [...new Set(ranges.filter((range) => range.isRead === isRead).map((range) => range.part))].join(" ");
  const wrap = (text, ranges) =>
    h("span", { "data-parts": listed(ranges) || undefined, "data-read": listed(ranges, true) || undefined }, text);
  return shownSources(view).map((source) => {
    const ranges = places.filter((place) => isIn(source, place)).map((place) => ({ ...place, ...rangeIn(source, place) }));
    const text = h("p", { class: source.tool ? "code" : undefined, dir: "auto" }, split(source.text, ranges, wrap));
    return h("div", { class: "source" }, h("h4", {}, nameOf(source)), text);
  });
}

export function readingNote({ result, replay }, read = []) {
  if (replay?.references === "changed") return note("The reference documents have changed. These are not the passages that were read.");
  if (replay?.references === "unknown") return note("These are today's reference documents, which may differ from those that were read.");
  if (!result.claims) return null;
  const searched = result.notes?.includes("evidence_searched");
  return note(
    searched ? "This was too long to read whole, so it was searched for each claim. " : "All of this was read. ",
    read.some(Boolean) && "Grey text was not read for the chosen claim. ",
    "The chosen claim's evidence is highlighted.",
  );
}

// showChoice updates what depends on the chosen claim and on the label. It replaces no element but a claim's finding.
export function showChoice(root, view, picked, wrongSpans) {
  const parts = partsOf(view);
  const has = (list) => list.split(" ").includes(String(picked));
  for (const element of root.querySelectorAll("[data-parts]")) element.classList.toggle("picked", has(element.dataset.parts));
  for (const element of root.querySelectorAll("[data-read]")) element.classList.toggle("read", has(element.dataset.read));
  root.querySelector(".evidence")?.classList.toggle("partly-read", Boolean(root.querySelector(".read")));
  root.querySelectorAll(".claims li").forEach((item, i) => {
    const [place, button] = [view.evidence?.[i], item.querySelector(".mark")];
    const marked = wrongSpans.some((span) => span.start < parts[i].end && parts[i].start < span.end);
    item.firstChild.ariaExpanded = i === picked;
    const explain = () => [opinion(parts[i], view.result.judge_reasons?.claims?.[i]), finding(parts[i], place, view, view.citations?.[i])];
    patch(item.lastChild, [i === picked, JSON.stringify(place), view.replay?.references], () => i === picked && explain());
    if (button && patch(button, [marked], () => (marked ? "Marked wrong" : "Mark wrong"))) button.ariaPressed = marked;
  });
}

// revealChoice scrolls each box to the chosen claim, and the page to its words in the response.
export function revealChoice(root, scrollsPage) {
  for (const box of root.querySelectorAll(".response .prose, .claims, .evidence")) scrollWithin(box, box.querySelector(".picked"));
  if (scrollsPage) root.querySelector(".response .picked")?.scrollIntoView({ block: "nearest" });
}

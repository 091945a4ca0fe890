// The Labels view: what each app's labels say of Candor, and how many more a refit needs.
import { call } from "./api.js";
import { byId, empty, h, note, patch } from "./dom.js";
import { hashOf } from "./route.js";
import { caseNames, percent, plural, wordFor } from "./words.js";

let counted = null;

export async function refresh() {
  counted = await call("GET", "labels/counts");
}

function share({ count, of, low, high }) {
  if (!of) return h("td", { class: "soft" }, "–");
  const interval = [low, high].map((end) => percent(end).replace("<1%", "0%").replace(">99%", "100%")).join(" to ");
  return h("td", {}, h("b", {}, `${count} of ${of}`), ` · ${percent(count / of)} `, h("span", { class: "soft" }, `(${interval})`));
}

const tallyRow = (name, { right, wrong, false_alarms: falseAlarms, caught }) =>
  h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, right), h("td", {}, wrong), share(falseAlarms), share(caught));

function needs({ case: kind, more_right: right, more_wrong: wrong }) {
  const [moreRight, moreWrong] = [plural(right, "more right answer"), plural(wrong, "more wrong answer")];
  if (!right && !wrong) return "There are enough for a full refit. A few hundred would make a better one.";
  if (kind === "media") return `A refit needs ${[right > 0 && moreRight, wrong > 0 && moreWrong].filter(Boolean).join(" and ")}.`;
  return [
    right ? `A refit needs ${moreRight} to set the threshold.` : "There are enough for a refit to set the threshold.",
    wrong > 0 && ` With ${moreWrong}, it can also learn from the mistakes.`,
  ];
}

function card(count) {
  const { app, case: kind, sampled, picked } = count;
  const columns = ["Labelled in", "Right", "Wrong", "False alarms", "Caught"].map((name) => h("th", { scope: "col" }, name));
  const rows = [tallyRow("Random sample", sampled), picked.right + picked.wrong > 0 && tallyRow("Results (biased)", picked)];
  const more = h("a", { href: hashOf({ view: "sample", app }) }, "Label a sample");
  const labelled = h("a", { class: "labelled", href: hashOf({ app, label: "any" }) }, "Read the labelled answers");
  return h(
    "article",
    { class: "card" },
    h("h2", {}, app, " ", h("span", { class: "soft" }, plural(sampled.right + sampled.wrong + picked.right + picked.wrong, "label"))),
    h("p", { class: "soft" }, kind ? (wordFor(caseNames, kind) ?? kind) : "Answers that a refit leaves out, such as refusals"),
    h("div", { class: "scroll" }, h("table", {}, h("tr", {}, columns), rows)),
    kind && h("p", { class: "needs" }, needs(count), " ", more),
    h("p", {}, labelled),
  );
}

function page({ counts, false_alarm_rate: rate }) {
  const start = h("a", { href: hashOf({ view: "sample" }) }, "Label a random sample");
  if (!counts.length) return empty("No labels yet", start, " to see how often Candor is right about your traffic.");
  return [
    h("p", {}, "A false alarm is a right answer that tripped. A catch is a wrong answer that tripped. The ranges are 95% intervals."),
    counts.map(card),
    note(
      "Trust the random sample: answers that were picked from the results are mostly those that tripped, so the needs leave them out. ",
      `The needs are for a false-alarm rate of ${percent(rate)}. `,
      "The rates are of the answers that had a risk, as they were scored at the time.",
    ),
  ];
}

export const drawCounts = () => patch(byId("counts"), [JSON.stringify(counted)], () => counted && page(counted));

// The Rates view: how many of each app's answers would have been changed at each false-alarm rate.
import { call } from "./api.js";
import { byId, empty, h, note, patch } from "./dom.js";
import { hashOf } from "./route.js";
import { percent, plural } from "./words.js";

let apps = null;
let refreshing = null;

export const refresh = () =>
  (refreshing ??= call("GET", "results/rates")
    .then((reply) => (apps = reply.apps))
    .finally(() => (refreshing = null)));

const share = (count, of) => [h("b", {}, `${count.toLocaleString("en")} of ${of.toLocaleString("en")}`), ` · ${percent(count / of, 1)}`];
const row = (name, value) => h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, value));

function card({ app, action, since, scored, tripped, rates }) {
  const atRate = ({ false_alarm_rate: rate, changed, of }) =>
    row(percent(rate), of ? share(changed, of) : h("span", { class: "soft" }, "Not known"));
  const columns = ["False alarms", "Answers it would change"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "article",
    { class: "card" },
    h("h2", {}, app, " ", h("span", { class: "soft" }, `action: ${action}`)),
    h("p", { class: "soft" }, `${plural(scored, "scored answer")} since ${new Date(since).toLocaleString()}`),
    h("table", {}, h("tr", {}, columns), rates.map(atRate), row("As configured", share(tripped, scored))),
    h("a", { href: hashOf({ app, status: "tripped" }) }, "Read those that tripped"),
    rates.some(({ of }) => of < scored) &&
      note("A rate leaves out answers that an earlier profile scored, and those of a kind with too few good examples to set that rate."),
  );
}

function page() {
  if (!apps.length) return empty("No scored answers yet", "Once there are some, this shows how many would be changed.");
  return [
    h("p", {}, "A lower false-alarm rate changes fewer right answers, and lets more wrong ones through."),
    apps.map(card),
    note("To choose a rate, set ", h("code", {}, "false_alarm_rate"), " in the app's policy. These counts go by the risk alone."),
  ];
}

export const drawRates = () => patch(byId("rates"), [JSON.stringify(apps)], () => apps && page());

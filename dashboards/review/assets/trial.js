// The Try it view. Its result is apart from the stored answers, so no key can label one from here.
import { Refused, Rejected, call, modelPatience } from "./api.js";
import { byId, changed } from "./dom.js";

// trial is an answer as detail.js draws it, or has a note of two lines in its place.
export let trial = { note: ["The score will appear here"] };

const form = byId("try");
let lastField = form.elements.response;
form.addEventListener("focusin", ({ target }) => target.matches("textarea") && (lastField = target));

// whyNot has the page's words for what the API would say of an event and its fields.
function whyNot(error, { prompt }) {
  if (error instanceof Refused) return "The token was refused.";
  if (!(error instanceof Rejected)) return error.message;
  if (!prompt.trim()) return "The prompt is blank. Write what the user asked.";
  return error.status === 413 ? "That is too much text to score." : error.message;
}

form.addEventListener("submit", async (submit) => {
  submit.preventDefault();
  lastField.focus({ preventScroll: true }); // So that typing goes on where it left off.
  trial.closing?.abort();
  const own = (trial = { note: ["Scoring…"], closing: new AbortController() });
  changed();
  const body = Object.fromEntries(new FormData(form));
  try {
    own.view = own.replay = await call("POST", "try", { body, signal: own.closing.signal, patience: modelPatience });
  } catch (error) {
    own.note = ["It could not be scored", whyNot(error, body)];
  }
  changed();
});

// The page has three kinds of message, each with its own place, so that none can hide or clear another.
import { byId, fill, h } from "./dom.js";

// showProblem says why the page is not current. The next refresh that works clears it.
export function showProblem(message) {
  if (byId("problem").textContent !== message) Object.assign(byId("problem"), { textContent: message, hidden: !message });
}

// attempt runs what the user asked for. If that fails, it says so until they dismiss it or the same kind of action works.
export async function attempt(failed, work) {
  const failure = byId("failure");
  try {
    await work();
    if (failure.dataset.failed === failed) failure.hidden = true;
    return true;
  } catch (error) {
    const dismiss = h("button", { class: "quiet", onclick: () => (failure.hidden = true) }, "Dismiss");
    fill(failure, h("span", {}, `${failed} ${error.message}`), dismiss);
    [failure.dataset.failed, failure.hidden] = [failed, false];
    return false;
  }
}

let fading;

// notify shows a message for a few seconds.
export function notify(words, button) {
  fill(byId("notice"), h("span", {}, words), button);
  clearTimeout(fading);
  fading = setTimeout(() => fill(byId("notice")), 8000);
}

// confirmed shows a dialog, and reports whether it was closed by its button with the value "yes".
export function confirmed(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

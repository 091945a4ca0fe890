// All that the page shows is named after the #, so that any view can be linked to.
import { token } from "./api.js";

export const filterNames = ["app", "model", "prompt_version", "status", "risk", "since", "until"];

export function read() {
  const { token: given, ...state } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (given) {
    token.set(given);
    history.replaceState(null, "", hashOf(state));
  }
  return state;
}

export const hashOf = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;

export function go(changes, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", hashOf({ ...read(), ...changes }));
  dispatchEvent(new Event("hashchange"));
}

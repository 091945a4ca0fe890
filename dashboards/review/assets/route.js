// The route is what the page shows, as named after the #, so that any view can be linked to.
import { token } from "./api.js";

export const filterNames = ["app", "model", "prompt_version", "status", "risk", "since", "until"];
const views = ["sample", "labels", "try"];

// readRoute also takes a token out of the address, so that it is not passed on with the link.
export function readRoute() {
  const { token: given, ...route } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (given !== undefined) {
    token.offer(given);
    history.replaceState(null, "", hashOf(route));
  }
  return { ...route, view: views.includes(route.view) ? route.view : "" };
}

export const hashOf = (route) => `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;

export function go(changes, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", hashOf({ ...readRoute(), ...changes }));
  dispatchEvent(new Event("hashchange"));
}

// filtersOf returns the filters that apply, as pairs. A sample is drawn whatever the status and the risk.
export const filtersOf = (route) =>
  filterNames
    .filter((name) => route[name] && !(route.view === "sample" && ["status", "risk"].includes(name)))
    .map((name) => [name, route[name]]);

export const isBrowsing = (route) => route.view === "" || route.view === "sample";

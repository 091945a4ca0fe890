// The route is what the page shows, as named after the #, so that any view can be linked to.
import { token } from "./api.js";

const views = ["sample", "labels", "rates", "try"];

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

// filtersOf returns the filters that apply, as pairs. It leaves in those that are unknown, for the daemon to refuse.
export function filtersOf({ view, result, ...filters }) {
  const ignored = view === "sample" ? ["id", "status", "risk", "label"] : [];
  return Object.entries(filters)
    .filter(([name, value]) => value && !ignored.includes(name))
    .sort();
}

export const isBrowsing = (route) => route.view === "" || route.view === "sample";

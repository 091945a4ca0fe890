import { h } from "./dom.js";
import { notify } from "./notices.js";

// The token is kept by origin, and sent as a header. A cookie would also go to every other port of the host.
const storageKey = "candor-token";
// offered is a token from a link or the form. It replaces the stored one only once the daemon has accepted it.
let offered = null;

export const token = {
  offer: (value) => (offered = value.trim() || null),
  forget: () => localStorage.removeItem(storageKey),
};

// Refused says that there is no token that the daemon accepts. Its message is empty if there was none to try.
export class Refused extends Error {}

// Rejected is the daemon's answer to a request that can't succeed as it is. Any other failure may pass.
export class Rejected extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function send(method, path, secret, { body, signal, patience = 20_000 }) {
  if (!/^[ -~]+$/.test(secret)) return new Response(null, { status: 401 }); // No header can hold it.
  try {
    return await fetch(`v1/${path}`, {
      method,
      signal: AbortSignal.any([signal, AbortSignal.timeout(patience)].filter(Boolean)),
      headers: { "X-Candor-Token": secret },
      body: body && JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted ? error : new Error("The daemon can't be reached.");
  }
}

// sendWithToken tries the offered token, and then the stored one.
async function sendWithToken(method, path, options) {
  const [candidate, stored] = [offered, localStorage.getItem(storageKey)];
  if (candidate) {
    const response = await send(method, path, candidate, options);
    if (response.ok) localStorage.setItem(storageKey, candidate);
    if ((response.ok || response.status === 401) && offered === candidate) offered = null;
    if (response.status !== 401) return response;
  }
  const response = stored && (await send(method, path, stored, options));
  if (!response || response.status === 401) throw new Refused(candidate || stored ? "That token was refused." : "");
  if (candidate) notify("The link's token was refused, so the page is using the one that this browser remembers.");
  return response;
}

// request takes the options body, signal, and patience, which is how many milliseconds it waits.
export async function request(method, path, options = {}) {
  const response = await sendWithToken(method, path, options);
  if (response.ok) return response;
  const reason = (await response.text()).trim().replace(/^./, (first) => first.toUpperCase());
  const message = (reason || `The daemon answered with status ${response.status}`).replace(/\.?$/, ".");
  throw [400, 404, 409, 412, 413].includes(response.status) ? new Rejected(message, response.status) : new Error(message);
}

export const call = async (...args) => (await request(...args)).json();

// modelPatience is for requests that wait for the models. The daemon gives those five minutes.
export const modelPatience = 310_000;

// download saves a reply as a file. ifEmpty is the error for one with nothing in it.
export async function download(path, name, ifEmpty) {
  const file = await (await request("GET", path, { patience: 600_000 })).blob();
  if (!file.size) throw new Error(ifEmpty);
  h("a", { href: URL.createObjectURL(file), download: name }).click();
}

// The token is kept by origin, and sent as a header. A cookie would also go to every other port of the host.
const stored = "candor-token";

export const token = {
  get: () => localStorage.getItem(stored),
  set: (value) => localStorage.setItem(stored, value.trim()),
  forget: () => localStorage.removeItem(stored),
};

export class Refused extends Error {}

export async function request(method, path, body, signal) {
  if (!/^[ -~]+$/.test(token.get() ?? "")) throw new Refused();
  let response;
  try {
    response = await fetch(`v1/${path}`, {
      method,
      signal,
      headers: { "X-Candor-Token": token.get() },
      body: body && JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted ? error : new Error("The daemon can't be reached.");
  }
  if (response.status === 401) throw new Refused();
  if (!response.ok) throw new Error((await response.text()).trim().replace(/^./, (first) => first.toUpperCase()));
  return response;
}

export const call = async (...args) => (await request(...args)).json();

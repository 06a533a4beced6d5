// Requests, and the messages that they bring back.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}

// A page's own link says who it is. The host's token lives in a cookie, off the screen.
const here = new URL(location);
if (document.body.dataset.host !== undefined && here.searchParams.has("token")) {
  here.searchParams.delete("token");
  history.replaceState(null, "", here);
}

export function address(path, more = {}) {
  const url = new URL(path, location);
  for (const name of ["token", "seat"]) {
    if (here.searchParams.has(name)) url.searchParams.set(name, here.searchParams.get(name));
  }
  for (const [name, value] of Object.entries(more)) url.searchParams.set(name, value);
  return url;
}

// Only what is inside an open drawer shows above it.
function raiseToasts() {
  const top = $("dialog[open]") ?? document.body;
  if ($("#toasts").parentNode !== top) top.append($("#toasts"));
}
document.addEventListener("close", raiseToasts, true);

export function toast(text) {
  const shelf = $("#toasts");
  if (!text || [...shelf.children].some((each) => each.textContent === text)) return;
  const note = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  shelf.append(note);
  raiseToasts();
  note.onclick = () => note.remove();
  setTimeout(() => note.remove(), 5000 + 40 * text.length);
}

let lastOffer;

// The response, or null once the reason has been shown. A repeat of a move is let go quietly.
export async function request(path, body, signal, refuse = toast) {
  const offer = body?.token && `${body.kind} ${body.token}`;
  const firstTry = offer && offer !== lastOffer;
  if (offer) lastOffer = offer;
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  try {
    const options = body ? { ...post, body: JSON.stringify(body), signal } : { signal };
    const response = await fetch(address(path), options);
    if (response.ok) return response;
    const { error, rule } = await response.json().catch(() => ({ error: "That didn't work." }));
    if (response.status !== 409 || firstTry) refuse(rule ? `${error} Rule: ${rule}.` : error);
  } catch (error) {
    if (error.name !== "AbortError") refuse("The table can't be reached. Nothing is lost: try again.");
  }
  return null;
}

// The reply, which is `{ error }` if the file was refused or never arrived.
export function sendFile(path, file) {
  return fetch(address(path, { name: file.name }), { method: "POST", body: file })
    .then((response) => (response.status === 413 ? { error: `${file.name} is too large.` } : response.json()))
    .catch(() => ({ error: `${file.name} couldn't be sent. Try again.` }));
}

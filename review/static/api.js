// Talking to the server. Each write waits in the browser's storage until the server confirms it,
// so it outlasts locks, reloads and restarts. Writes go in order, and repeating one does no harm.

import { $, counted, warn } from "./dom.js";

const { project } = document.body.dataset;
const PREFIX = `lexmine ${project} `;
const [REFUSED, FORBIDDEN] = [400, 403];
const [RETRY_MS, TIMEOUT_MS] = [1000, 30_000];

let sending = false;
let refusals = 0; // whose messages are still on show
let drafting = false;
let obstacle = null; // the message on why requests wait
let clock = 0;

async function askOnce(address, options) {
  const request = { headers: { "lexmine-project": project }, signal: AbortSignal.timeout(TIMEOUT_MS), ...options };
  const [{ ok, status }, text] = await fetch(`/-/review/${address}`, request)
    .then(async (response) => [response, await response.text()])
    .catch(() => {
      throw new Error("The server does not answer. Is `lexmine review` still running?");
    });
  if (ok) return JSON.parse(text);
  const reason = text.startsWith("{") ? JSON.parse(text).error : status === FORBIDDEN ? text : `Error ${status}.`;
  throw Object.assign(new Error(reason), { status });
}

/** Keeps trying until the server answers or refuses. */
async function ask(address, options) {
  for (;;) {
    try {
      const answer = await askOnce(address, options);
      if (options || !keys().length) obstacle?.remove();
      return answer;
    } catch (error) {
      if (error.status === REFUSED) throw error;
      const count = keys().length;
      const kept = count ? `${counted(count, "change")} not stored yet, but kept in this browser. ` : "";
      obstacle?.remove();
      obstacle = warn(`${kept}${error.message} This page keeps trying.`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const read = (name, values = {}) => ask(`${name}?${new URLSearchParams(values)}`);

const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).sort();

/** The writes that are not stored yet, the earliest first. */
export const unsent = () => keys().map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);

/** Returns the write's `request`. The window gets a `written` event once it is stored or refused. */
export function write(name, values) {
  const request = crypto.randomUUID();
  clock = Math.max(clock + 1, Date.now());
  localStorage.setItem(`${PREFIX}${clock} ${request}`, JSON.stringify({ name, values: { ...values, request } }));
  send();
  return request;
}

/** Say whether the page holds text that is yet to be written. */
export function draft(unwritten) {
  if (drafting === unwritten) return;
  drafting = unwritten;
  report();
}

async function send() {
  report();
  if (sending) return;
  sending = true;
  for (let key; (key = keys()[0]); report()) {
    const change = JSON.parse(localStorage.getItem(key));
    if (!change) continue; // another tab has just sent it
    try {
      change.answer = await ask(change.name, { method: "POST", body: JSON.stringify(change.values) });
    } catch (error) {
      change.refused = true;
      refusals += 1;
      warn(`Not stored: ${error.message}`, () => {
        refusals -= 1;
        $("#status").textContent = "";
      });
    }
    localStorage.removeItem(key);
    dispatchEvent(new CustomEvent("written", { detail: change }));
  }
  obstacle?.remove();
  sending = false;
}

function report() {
  const count = keys().length + drafting;
  $("#status").textContent = count ? `${counted(count, "change")} waiting` : refusals ? "Not saved" : "Saved";
  $("#status").classList.toggle("waiting", refusals > 0 || (count > 0 && Boolean(obstacle?.isConnected)));
}

addEventListener("unhandledrejection", (event) => warn(event.reason.message));
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && send());
if (keys().length) send();

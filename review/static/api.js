// Talking to the server. Writes go out one at a time, in order, while the reviewer moves on.

import { $, counted, warn } from "./dom.js";

const BUSY = 503;
let outbox = Promise.resolve();
let waiting = 0;
let held = null;

async function ask(address, options) {
  const response = await fetch(`/-/review/${address}`, options).catch(() => {
    throw new Error("The server does not answer. Is `lexmine review` still running?");
  });
  if (response.ok) return response.json();
  const json = response.headers.get("content-type") === "application/json";
  const text = response.status === 403 ? await response.text() : response.statusText;
  const error = new Error(json ? (await response.json()).error : text);
  throw Object.assign(error, { status: response.status });
}

export const read = (name, values = {}) => ask(`${name}?${new URLSearchParams(values)}`);

/** Resolves when every write so far has been stored or has failed. */
export const settled = () => outbox;

/** Resolves once the write is in the database. `values` may be the promise of an earlier write. */
export function write(name, values) {
  const result = outbox.then(async () => send(name, await values));
  waiting += 1;
  report("Saving…");
  outbox = result.then(
    () => finish("Saved"),
    () => finish("Not saved"),
  );
  return result;
}

async function send(name, values) {
  for (;;) {
    try {
      return await ask(name, { method: "POST", body: JSON.stringify(values) });
    } catch (error) {
      if (error.status !== BUSY) throw error;
      held?.remove();
      held = warn(
        `${counted(waiting, "change")} not stored yet. ${error.message} Keep this page open: ` +
          "it keeps trying. If a SQLite browser holds unsaved edits, write or revert them.",
      );
    }
  }
}

function finish(outcome) {
  waiting -= 1;
  held?.remove();
  report(waiting ? "Saving…" : outcome);
}

function report(text) {
  $("#status").textContent = text;
}

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
addEventListener("unhandledrejection", (event) => warn(event.reason.message));

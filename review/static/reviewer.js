// The reviewer's name. It is kept in a cookie, which every project on this host shares.

import { write } from "./api.js";
import { $ } from "./dom.js";

const COOKIE = "lexmine_reviewer";
const GUEST = /^guest [0-9a-f]{4}$/;
const YEAR = 365 * 24 * 3600;

export let reviewer;

function remember(name) {
  $("#reviewer").value = reviewer = name;
  document.cookie = `${COOKIE}=${encodeURIComponent(name)}; max-age=${YEAR}; path=/; samesite=lax`;
}

const known = document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`);
remember(known ? decodeURIComponent(known[1]) : `guest ${crypto.randomUUID().slice(0, 4)}`);

/** A guest who gives a name keeps their verdicts. Any other new name is another person's. */
$("#reviewer").onchange = ({ target }) => {
  const name = target.value.trim() || reviewer;
  const old = reviewer;
  remember(name);
  target.blur();
  if (GUEST.test(old)) write("rename", { old, new: name });
  else announce();
};
const announce = () => dispatchEvent(new Event("renamed"));
addEventListener("written", ({ detail }) => detail.name === "rename" && announce());

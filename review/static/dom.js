// Building pages. Text only ever enters as text nodes, so nothing that was crawled can act.

export const $ = (selector) => document.querySelector(selector);

function fill(element, { style, ...attributes }, children) {
  Object.assign(element.style, style);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === ""));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const text = (x, y, anchor, content, kind = "") =>
  svg("text", { x, y, "text-anchor": anchor, class: kind }, content);
export const line = (x1, y1, x2, y2, kind = "") => svg("line", { x1, y1, x2, y2, class: kind });
export const chart = (width, height, label, ...parts) =>
  svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label }, ...parts);

export const whole = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (number) =>
  (number >= 0.005 ? "+" : number <= -0.005 ? "−" : "") + Math.abs(number).toFixed(2);
export const tone = (number) => (number > 0 ? "positive" : number < 0 ? "negative" : "neutral");

/** Show a message until it is dismissed. */
export function warn(message, dismissed = () => {}) {
  const onclick = () => {
    alert.remove();
    dismissed();
  };
  const close = html("button", { class: "plain", onclick }, "Dismiss");
  const alert = html("p", {}, html("span", {}, message), close);
  $("#alerts").append(alert);
  return alert;
}

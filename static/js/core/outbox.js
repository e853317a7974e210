// Gestures that the server has not answered are kept in this browser, and outlive a reload.

import { kept } from "./http.js";

const LONGEST = 20_000;
const prefix = kept("gesture:");

export function keep({ form, url, body, key, at, label, patient }) {
  const fields = [...body];
  const plain = fields.every(([, value]) => typeof value === "string" && value.length < LONGEST);
  if (!document.body.dataset.who || !plain || form.querySelector("[type=password]")) return false;
  localStorage.setItem(prefix + key, JSON.stringify({ url, fields, key, at, label, patient }));
  return true;
}

export const forget = ({ key }) => localStorage.removeItem(prefix + key);

export function left() {
  const stored = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  return stored.map((name) => JSON.parse(localStorage.getItem(name))).sort((one, other) => one.at - other.at)
    .map(({ fields, ...gesture }) => {
      const body = new FormData();
      for (const field of fields) body.append(...field);
      return { ...gesture, body, form: document.createElement("form") };
    });
}

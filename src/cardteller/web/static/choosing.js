// The page for testing a model and choosing it.

import { $, $$, on, request } from "./net.js";

const form = $("#choosing");
const { kind, name, base_url: address, key } = form.elements;
const HINTS = {
  ollama: ["Model", "qwen3:8b", "127.0.0.1:11434"],
  openai: ["Model", "Its name on that server", "OpenAI's own, if empty"],
  file: ["The file's path on this computer", "", ""],
};

function arrange() {
  for (const part of $$("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(kind.value);
    for (const input of $$("input", part)) input.disabled = part.hidden;
  }
  [$("#name-label").textContent, name.placeholder, address.placeholder] = HINTS[kind.value] ?? ["", "", ""];
}

function say(text, good = true) {
  Object.assign($("#result"), { textContent: text, className: good ? "" : "problem" });
}

on("change", "[name=kind]", () => {
  name.value = address.value = key.value = "";
  say("");
  arrange();
});

on("submit", "#choosing", async (_, event) => {
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  const { kind, name = "", ...rest } = Object.fromEntries(new FormData(form));
  const model = { file: name, local: kind, none: kind }[kind] ?? `${kind}:${name}`;
  const action = event.submitter?.value ?? "choice";
  form.setAttribute("aria-busy", "true");
  say("Testing… A model that has to load may take a few minutes.");
  const response = await request(`/api/model/${action}`, { model, ...rest }, undefined, (why) => say(why, false));
  form.setAttribute("aria-busy", "false");
  if (!response) return;
  const { ok, detail, warnings = [] } = await response.json();
  const after = action === "check" ? "" : ok ? "It is your choice now." : "Nothing was changed.";
  say([detail, after, ...warnings].join(" "), ok);
  if (ok && action === "choice") key.value = "";
});

arrange();

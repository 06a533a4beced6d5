// The lobby's list of saves.

import { morph } from "./morph.js";
import { $, $$, on, request, sendFile, toast } from "./net.js";

async function redraw() {
  const response = $("#saves") && (await request("/saves"));
  if (response) morph($("#saves"), await response.text());
}

async function report({ said, name }) {
  for (const tools of $$("#saves .tools")) tools.open = false;
  await redraw();
  toast(said);
  const row = $$("#saves .save").find((each) => each.dataset.key === name);
  (row ? $("a, summary", row) : $("#saves")).focus();
}

on("submit", "form[data-change]", async (form, event) => {
  event.preventDefault();
  const { change, ask } = form.dataset;
  if (form.ariaBusy === "true" || (ask && !confirm(ask))) return;
  form.ariaBusy = true;
  const body = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  const response = await request(change, body);
  form.ariaBusy = false;
  if (response) await report(await response.json());
  else await redraw(); // it may have been refused for what another program has done
});

on("change", "#import", async (picker) => {
  const [file] = picker.files;
  if (!file) return;
  const reply = await sendFile("/api/import", file);
  picker.value = "";
  if (reply.error) toast(reply.error);
  else await report(reply);
});

document.addEventListener("visibilitychange", () => document.hidden || redraw());
window.addEventListener("pageshow", ({ persisted }) => persisted && redraw());

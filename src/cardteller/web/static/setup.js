// A new game's form. Answers are kept for this tab under their questions' wording, which names the
// person, so they outlast a reload, a refusal and any change to the list of players.

import { answers, arrange, write } from "./forms.js";
import { morph } from "./morph.js";
import { $, $$, on, request, sendFile } from "./net.js";

const form = $("#setup");
const SLOT = `set-up ${location.pathname}`;
// Only what was touched is kept, since the other defaults follow from it.
const kept = JSON.parse(sessionStorage.getItem(SLOT)) ?? { answers: {}, earlier: {}, files: {} };
const keep = () => sessionStorage.setItem(SLOT, JSON.stringify(kept));
const touched = () => $$(".question").filter((question) => question.dataset.key in kept.answers);
const nameOf = (question) => $("[data-field]", question).dataset.field;

function fill(question) {
  const value = kept.answers[question.dataset.key];
  const picked = $$("[type=radio]", question).some((radio) => radio.value === value);
  for (const control of $$("[name]", question)) {
    if (control.type === "checkbox") control.checked = value;
    else if (control.type === "radio") control.checked = value ? control.value === value : control.defaultChecked;
    else if (control !== document.activeElement) control.value = picked ? "" : value;
  }
  const file = value && kept.files[question.dataset.key];
  if (file) $(".chosen", question).textContent = `Using ${file}`;
}

let latest = 0;

async function redraw(pause = 0) {
  const mine = ++latest;
  await new Promise((resume) => setTimeout(resume, pause));
  const body = { answers: kept.answers, earlier: kept.earlier };
  const response = mine === latest && (await request(location.pathname, body));
  const html = response && (await response.text());
  if (!html || mine !== latest) return;
  morph($("#questions"), html);
  for (const question of touched()) {
    fill(question);
    if (!$(".fault", question)) kept.earlier[question.dataset.key] = kept.answers[question.dataset.key];
  }
  keep();
  arrange(form);
}

on("input", ".question [name]", (control) => {
  const question = control.closest(".question");
  kept.answers[question.dataset.key] = answers(form)[control.name] ?? "";
  keep();
  $("#refused").hidden = true;
  redraw(250);
});
on("input", "#save-name", ({ value }) => {
  kept.name = value;
  keep();
});

// A file goes up by itself as soon as it is picked, and its faults stay in sight below it.
let uploading;

async function upload(picker) {
  const field = picker.closest(".field");
  const answer = $("[name]", field);
  const [file] = picker.files;
  if (!file) return;
  delete field.dataset.fault;
  const reply = await sendFile(`/api/files/${form.dataset.game}/${answer.name}`, file);
  if (file !== picker.files[0]) return;
  picker.value = ""; // so that the same file can be picked again, once it is mended
  kept.files[picker.closest(".question").dataset.key] = file.name;
  write(answer, reply.answer ?? "");
  if (reply.error) field.dataset.fault = reply.error;
}

on("change", "#questions [type=file]", (picker) => (uploading = upload(picker)));

function refuse(reason) {
  Object.assign($("#refused"), { textContent: reason, hidden: false }).scrollIntoView({ block: "nearest" });
}

on("submit", "#setup", async (_, event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = true;
  await uploading;
  await redraw(); // or an answer would go by its place in the list as it was a moment ago
  const chosen = Object.fromEntries(touched().map((each) => [nameOf(each), kept.answers[each.dataset.key]]));
  const table = { game: form.dataset.game, name: $("#save-name").value, answers: chosen };
  const response = await request("/api/tables", table, undefined, refuse);
  form.ariaBusy = Boolean(response);
  if (!response) return;
  sessionStorage.removeItem(SLOT);
  location.replace((await response.json()).url);
});

if (form && kept.name) $("#save-name").value = kept.name;
if (form && Object.keys(kept.answers).length) {
  touched().forEach(fill);
  redraw();
}

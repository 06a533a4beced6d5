// The pages around a table: the lobby, a new game, invitations and the desk.

import "./desk.js";
import { answers, arrange, write } from "./forms.js";
import { morph } from "./morph.js";
import { $, address, on, request } from "./net.js";

async function watchDownload() {
  const response = await request("/model");
  if (response) morph($("#model"), await response.text());
  if ($("[data-state=pulling]")) setTimeout(watchDownload, 1000);
}

on("click", "#download", async () => {
  if (await request("/api/model", {})) setTimeout(watchDownload, 300);
});

// Only what was touched is sent, since the other defaults follow from it.
const touched = new Set();
let latest = 0;

function chosen(form) {
  return Object.fromEntries(Object.entries(answers(form)).filter(([name]) => touched.has(name)));
}

on("input", "#questions [name]", async ({ name, form }) => {
  touched.add(name);
  const mine = ++latest;
  await new Promise((resume) => setTimeout(resume, 250));
  const response = mine === latest && (await request(location.pathname, { args: chosen(form) }));
  const html = response && (await response.text());
  if (!html || mine !== latest) return;
  morph($("#questions"), html);
  arrange(form);
});

// A file goes up by itself as soon as it is picked, and its faults stay in sight below it.
let uploading;

async function upload(picker) {
  const field = picker.closest(".field");
  const answer = $("[name]", field);
  const [file] = picker.files;
  answer.value = "";
  delete field.dataset.fault;
  if (!file) return;
  const url = address(`/api/files/${picker.form.dataset.game}/${answer.name}`, { name: file.name });
  const reply = await fetch(url, { method: "POST", body: file })
    .then((response) => (response.status === 413 ? { error: `${file.name} is too large.` } : response.json()))
    .catch(() => ({ error: `${file.name} couldn't be sent. Try again.` }));
  if (file !== picker.files[0]) return;
  if (reply.answer) return write(answer, reply.answer);
  picker.value = ""; // so that the same file can be picked again, once it is mended
  field.dataset.fault = reply.error;
}

on("change", "#questions [type=file]", (picker) => (uploading = upload(picker)));

on("submit", "#setup", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = true;
  await uploading;
  const table = { game: form.dataset.game, name: $("#save-name").value, answers: chosen(form) };
  const response = await request("/api/tables", table);
  if (response) location.replace((await response.json()).url);
  else form.ariaBusy = false;
});

on("click", "input.link", (input) => input.select());
on("click", "[data-reissue]", async (button) => {
  if (!confirm("Make a new link? The old one stops working.")) return;
  if (await request(button.dataset.reissue, { seat: button.value })) location.reload();
});

arrange(document.body);
if ($("[data-state=pulling]")) watchDownload();

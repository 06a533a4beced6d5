// The narrator's desk: rules questions, and suggestions that arrive one by one.

import { answers } from "./forms.js";
import { morph, parse } from "./morph.js";
import { $, on, request, toast } from "./net.js";

// The request that is filling each holder. Dropping one frees the model.
const asking = new Map();

export const putAway = () => asking.forEach((each) => each.abort());

function begin(holder) {
  asking.get(holder.id)?.abort();
  asking.set(holder.id, new AbortController());
  holder.ariaBusy = true;
  return asking.get(holder.id).signal;
}

async function ask(form, body) {
  const holder = $("#ruling");
  const signal = begin(holder);
  holder.replaceChildren();
  const response = await request(form.dataset.action, body, signal);
  const html = await response?.text().catch(() => "");
  if (signal.aborted) return;
  if (html) morph(holder, html);
  holder.ariaBusy = false;
}

async function suggest(form, body) {
  const holder = $("#suggestions");
  const signal = begin(holder);
  const response = await request(form.dataset.action, body, signal);
  if (response) $("#earlier .stack").prepend(...[...holder.children].reverse());
  try {
    for await (const { html, notice } of response ? lines(response) : []) {
      toast(notice);
      holder.append(parse(html));
      if (holder.children.length === 1) holder.firstElementChild.scrollIntoView({ block: "nearest" });
      $("[data-key=send]", form).textContent = "Reroll";
    }
  } catch {
    if (!signal.aborted) toast("The desk was cut off. Ask again.");
  }
  if (!signal.aborted) holder.ariaBusy = false;
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read; !(read = await reader.read()).done; ) {
    const whole = (rest + read.value).split("\n");
    rest = whole.pop();
    yield* whole.map((line) => JSON.parse(line));
  }
}

on("submit", "form[data-action]", (form, event) => {
  event.preventDefault();
  const { kind } = form.dataset;
  const args = answers(form, event.submitter);
  if (kind === "rules") ask(form, { kind, args });
  else suggest(form, { kind, args: { ...args, notes: $("#notes").value } });
});

on("click", "[data-accept]", async (button) => {
  if (await request(button.dataset.accept, { id: button.value })) button.closest("dialog").close();
});

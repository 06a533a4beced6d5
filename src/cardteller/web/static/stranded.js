// A form that closes while somebody is writing in it stays on the page, unsent. Its words go into
// another box only if they say so: half a recap must not become an action.

import { boxes, forget, write } from "./forms.js";
import { $, $$, on } from "./net.js";

export const LEAD_BOX = ".offer:not([hidden], [data-state=stranded]) .box textarea";
const dock = $("#dock");
const words = (form) => boxes(form).map((box) => box.value.trim()).filter(Boolean).join(" ");

export const beingWritten = () => $$(".offer:not([hidden])", dock).filter((form) => !form.sending && words(form));

export function strand(form) {
  if (!words(form)) return;
  if (!form.isConnected) dock.prepend(form);
  delete form.dataset.kind;
  form.dataset.state = "stranded";
  form.classList.remove("due");
  if (!$(".unsent", form)) form.append($("#unsent").content.cloneNode(true));
  $(".unsent b", form).textContent = form.getAttribute("aria-label");
  const lead = $(LEAD_BOX, dock)?.form.getAttribute("aria-label");
  Object.assign($("[data-carry]", form), { hidden: !lead, textContent: `Move it to “${lead}”` });
}

function discard(form) {
  forget(form);
  form.remove();
}

export function carryOver(form) {
  const to = $(LEAD_BOX, dock);
  const [from] = boxes(form);
  write(to, [to.value, from.matches(".box *") ? from.value : words(form)].filter(Boolean).join(" "));
  to.focus();
  discard(form);
}

on("click", "[data-carry]", ({ form }) => carryOver(form));
on("click", "[data-discard]", ({ form }) => discard(form));
on("submit", "[data-state=stranded]", (form, event) => {
  event.preventDefault();
  $(".unsent button:not([hidden])", form).focus();
});

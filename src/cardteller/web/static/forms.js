// What every form made from an offer does. Nothing here knows a game.

import { $, $$, on } from "./net.js";

const TEXT = "textarea, input:not([type])";

// A form's answers. Blanks are left out, so the server's defaults apply, but not a box that was emptied.
export function answers(form, pressed) {
  const args = {};
  const data = new FormData(form);
  for (const field of $$("[data-field]", form)) {
    const { field: name, type } = field.dataset;
    const values = data.getAll(name).filter((value) => value.trim());
    if (type === "choices") args[name] = values;
    else if (field.matches(".flag")) args[name] = values.length > 0;
    else if (values.length) args[name] = values.at(-1);
    else if ($$(TEXT, field).some((box) => box.defaultValue)) args[name] = "";
  }
  if (pressed?.name) args[pressed.name] = pressed.value;
  return args;
}

export function openForm(group, kind) {
  group.dataset.opened = kind ?? "";
  arrange(group);
  return kind && $(`.offer[data-kind="${kind}"]`, group);
}

export const boxes = (form) => $$(TEXT, form);
const hasCursor = (form) => boxes(form).some((box) => box.value && box === document.activeElement);

// Shows the one open form of a group, and only the options that its earlier answers allow.
export function arrange(within) {
  for (const group of within.matches(".offers") ? [within] : $$(".offers", within)) {
    const forms = $$(".offer:is([data-state=lead], [data-state=closed])", group);
    const chosen = forms.find((form) => form.dataset.kind === group.dataset.opened);
    if (!chosen) group.dataset.opened = "";
    const shown = chosen ?? forms.find((form) => form.dataset.state === "lead");
    for (const form of forms) form.hidden = form !== shown && !hasCursor(form);
    for (const button of $$("[data-open]", group)) {
      button.setAttribute("aria-expanded", button.dataset.open === shown?.dataset.kind);
    }
  }
  for (const field of $$("[data-depends]", within)) {
    const parent = answers(field.closest("form"))[field.dataset.depends];
    for (const option of $$("[data-when]", field)) {
      option.hidden = !JSON.parse(option.dataset.when).includes(parent);
      const control = $("input", option) ?? option;
      control.disabled = option.hidden; // some browsers list a hidden option all the same
      if (option.hidden) control.checked = control.selected = false;
    }
  }
  for (const row of $$(".hand, .fan", within)) {
    row.style.setProperty("--count", row.children.length);
    [...row.children].forEach((card, place) => card.style.setProperty("--place", place));
  }
  for (const box of $$(TEXT, within)) recall(box);
  light();
}

// Whatever on the board stands for an option of the open form is lit, and a tap on it picks it.
const offered = () => $$("#dock .offer:not([hidden]) .option:not([hidden])");

function light() {
  const keys = new Set(offered().map((option) => option.dataset.key));
  const wasLit = $(".lit");
  for (const spot of $$("[data-option]")) spot.classList.toggle("lit", keys.has(spot.dataset.option));
  if (!wasLit) $(".lit")?.scrollIntoView({ block: "nearest" });
}

// Unsent words are kept for this tab, through a reload or a form that goes away and comes back.
function slot(box) {
  const { key, kind } = box.closest(".offer, form[data-kind]")?.dataset ?? {};
  const { edition, seat } = document.body.dataset;
  return (key || kind) && [edition ?? location.pathname, seat, key ?? kind, box.name].join(" ");
}

function recall(box) {
  if (slot(box) && !box.defaultValue) {
    box.value ||= sessionStorage.getItem(slot(box)) ?? "";
    if (box.value) sessionStorage.setItem(slot(box), box.value);
  }
  fit(box);
}

function fit(box) {
  if (box.nodeName !== "TEXTAREA" || !box.offsetParent) return;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

export function write(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export const forget = (form) => boxes(form).forEach((box) => sessionStorage.removeItem(slot(box)));

// Empties a form that has been sent, but for any words typed since.
export function clear(form, sent) {
  for (const box of $$(TEXT, form)) {
    const before = sent[box.name] ?? "";
    write(box, box.value.startsWith(before) ? box.value.slice(before.length).trimStart() : box.value);
    if (!box.value) sessionStorage.removeItem(slot(box));
  }
  for (const tick of $$("[type=radio], [type=checkbox]", form)) tick.checked = tick.defaultChecked;
  for (const option of $$("option", form)) option.selected = option.defaultSelected;
  for (const number of $$("[type=number]", form)) number.value = "";
}

on("input", TEXT, (box) => {
  if (slot(box)) sessionStorage.setItem(slot(box), box.value);
  fit(box);
});
// A choice is either picked or written, and the later of the two stands.
on("input", "fieldset input", (input) => {
  const field = input.closest("fieldset");
  const own = $(TEXT, field);
  if (input === own && own.value) $$(":checked", field).forEach((tick) => (tick.checked = false));
  else if (input !== own && own?.value) write(own, "");
});
on("change", "form", (form) => arrange(form));
on("keydown", "textarea", (box, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || box.matches(".lines")) return;
  event.preventDefault();
  if (box.closest(".box, form[data-action]")) box.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
});
on("click", "[data-open]", (button) => {
  const open = button.getAttribute("aria-expanded") === "true";
  const form = openForm(button.closest(".offers"), open ? null : button.dataset.open);
  button.closest("details")?.removeAttribute("open");
  if (form) $$(".field :is(input, textarea, select, button), .primary", form)[0].focus();
});
on("click", "[data-shut]", (button) => {
  button.focus(); // which a tap doesn't do everywhere, and a form stays open while it is written in
  const group = button.closest(".offers");
  openForm(group, null);
  $(`[data-open="${button.form.dataset.kind}"]`, group).focus();
});
on("click", ".lit[data-option]", (spot) => {
  offered().find((option) => option.dataset.key === spot.dataset.option).click();
});

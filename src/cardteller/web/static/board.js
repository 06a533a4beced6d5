// Taps on a game's board. None makes a move: each only starts one, in the dock.

import { arrange, openForm, write } from "./forms.js";
import { $, $$, on } from "./net.js";
import { LEAD_BOX } from "./stranded.js";

const dock = $("#dock");
let suggested;

// It offers a whole line, or adds its name to the player's own.
on("click", "[data-words]", ({ dataset: { words, name } }) => {
  openForm(dock, null);
  const box = $(LEAD_BOX, dock);
  if (!box) return;
  const own = box.value !== suggested && box.value.trim();
  suggested = own ? null : words;
  write(box, own ? [own, name].filter(Boolean).join(" ") : words);
  // On a phone the keyboard would cover the board, and Send is already in reach.
  if (matchMedia("(hover: hover)").matches) box.focus();
});

on("click", "[data-begin]", ({ dataset: { begin, pick } }) => {
  const form = openForm(dock, begin);
  if (!form) return;
  const field = $(".field", form);
  const option = $$("input, option, button", field).find((each) => each.value === pick);
  if (option) option.checked = option.selected = true;
  $(".more", dock)?.removeAttribute("open");
  arrange(dock);
  (option?.closest("select") ?? option ?? $("input, textarea, select, button", field)).focus();
});

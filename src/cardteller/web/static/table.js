// A table's page: moves, the hand, the menu and the drawers.

import "./board.js";
import { stayAwake } from "./awake.js";
import { putAway } from "./desk.js";
import { answers, arrange, clear, openForm, write } from "./forms.js";
import { connect } from "./live.js";
import { morph } from "./morph.js";
import { $, $$, address, on, request } from "./net.js";
import { setClocks } from "./sound.js";
import { strand } from "./stranded.js";

const { dataset } = document.body;
const DOUBLE_TAP_MS = 350;
const [dock, drawer] = [$("#dock"), $("#drawer")];
const send = (what, body) => request(`/api${dataset.path}/${what}`, { ...body, seen: +dataset.move });

// The second half of a double tap would land on whatever the first one brought up.
let lastTap = { at: -Infinity };
document.addEventListener("click", (event) => {
  const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 30;
  if (event.detail > 1 && near && event.timeStamp - lastTap.at < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest("form button, #x-card, [data-card], [data-do]")) {
    lastTap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}, true);

// A move may land although its answer is lost. Its words then show up in the story, and leave the box.
let unanswered = null;
document.addEventListener("moved", () => {
  const words = unanswered?.args.text?.trim().replace(/\s+/g, " ");
  if (!$$("#story .fresh .words").slice(-4).some((told) => told.textContent === words)) return;
  clear(unanswered.form, unanswered.args);
  unanswered = null;
});

on("submit", "form[data-kind]:not([data-action])", async (form, event) => {
  event.preventDefault();
  const { kind, token } = form.dataset;
  const args = answers(form, event.submitter);
  unanswered = { form, args };
  const inDock = dock.contains(form);
  if (inDock && form.matches(".writes")) dock.dataset.wrote = form.dataset.key;
  form.sending = form.answered = true;
  const made = await send("moves", { kind, token, args });
  form.sending = false;
  if (!made) return inDock && !form.isConnected && strand(form);
  if (inDock && form.matches(".writes")) showTab("story"); // where the answer will come
  $("#recap")?.remove();
  if (unanswered) clear(form, args);
  unanswered = null;
  if (dock.dataset.opened === kind) openForm(dock, null);
  if (drawer.contains(form) && drawer.dataset.name === "table") drawer.close();
});

on("click", "#x-card", () => send("moves", { kind: "x-card" }));
on("click", "[data-do]", ({ dataset: { ask, do: what } }) => (!ask || confirm(ask)) && send(what, {}));

on("click", "[data-do=here]", () => $("#recap").remove());

const [menu, menuButton] = [$("#menu"), $("[aria-controls=menu]")];

function showMenu(shown) {
  if (!shown && menu.contains(document.activeElement)) menuButton.focus();
  menu.hidden = !shown;
  menuButton.ariaExpanded = shown;
}

// Before an item's own work, so that a drawer gives its focus back to the button.
document.addEventListener("click", ({ target }) => showMenu(target === menuButton && menu.hidden), true);

// A card in the hand opens the most pressing move that could use it.
on("click", "[data-card]", ({ dataset: { card } }) => {
  const ticks = $$(".offer .hand input", dock).filter((tick) => tick.value === card);
  const listed = (tick) => $(`.openers:not(.more *) > [data-open="${tick.form.dataset.kind}"]`, dock);
  const tick = ticks.find((each) => each.form.matches(".due")) ?? ticks.find(listed) ?? ticks[0];
  if (!tick) return;
  openForm(dock, tick.form.dataset.kind);
  tick.checked = true;
  arrange(dock);
  tick.focus();
});
document.addEventListener("keydown", (event) => {
  if (dock.contains(event.target)) dock.dataset.keyboard = "yes";
  if (event.key !== "Escape" || drawer.open) return;
  if (menu.hidden) openForm(dock, null);
  else showMenu(false);
});
document.addEventListener("pointerdown", () => delete dock.dataset.keyboard);

function showTab(name) {
  dataset.tab = name;
  for (const tab of $$("[data-show]")) tab.ariaPressed = tab.dataset.show === name;
}

on("click", "[data-show]", (button) => showTab(button.dataset.show));

async function fillDrawer(name) {
  const response = await request(`${dataset.path}/drawers/${name}`);
  if (!response) return;
  morph($("#drawer-body"), await response.text());
  arrange(drawer);
}

on("click", "[data-drawer]", async ({ dataset: { drawer: name } }) => {
  const body = $("#drawer-body");
  drawer.dataset.name = name;
  body.replaceChildren();
  body.ariaBusy = true;
  drawer.showModal();
  await fillDrawer(name);
  body.ariaBusy = false;
});
drawer.addEventListener("close", putAway);
drawer.addEventListener("mousedown", (event) => event.target === drawer && drawer.close());
document.addEventListener("moved", () => {
  if (drawer.open && drawer.dataset.name !== "desk") fillDrawer(drawer.dataset.name);
});

// Editing and correcting start from what is there now.
on("change", "[data-kind=edit] [name=passage]", ({ form, value }) => {
  write($("[name=text]", form), $(`#story [data-entry="${value.slice(1)}"] .words`)?.textContent ?? "");
});
on("click", "[data-correct]", (button) => {
  const form = $("[data-kind=note]", drawer);
  write($("input[name=subject]:not([type])", form), button.dataset.correct);
  write($("[name=fact]", form), button.value);
  $("[name=fact]", form).focus();
});

for (const link of $$("a[data-with-token]")) link.href = address(link.href);
arrange(dock);
setClocks();
connect();
if (!dataset.seat) stayAwake();

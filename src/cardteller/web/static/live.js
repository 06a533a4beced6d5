// Keeps a table's page up to date, across sleep, bad Wi-Fi and a restarted server.

import { arrange } from "./forms.js";
import { morph, parse } from "./morph.js";
import { $, $$, address, toast } from "./net.js";
import { hush, readAloud, reading, setClocks } from "./sound.js";
import { LEAD_BOX, beingWritten, carryOver, strand } from "./stranded.js";

const { dataset } = document.body;
const SILENCE_MS = 40_000; // the server speaks at least every 15 seconds
const STEP_S = 0.55;
const [scroll, dock] = [$("#scroll"), $("#dock")];
let source, watchdog;
let following = true;

export function connect() {
  source?.close();
  clearTimeout(watchdog);
  // A hidden tab gives up its connection: a browser has only six, and the clocks stop with nobody there.
  if (document.hidden && !reading()) return;
  source = new EventSource(address(`/api${dataset.path}/events`, { after: dataset.move }));
  source.onmessage = ({ data }) => {
    expectWord();
    $("#offline").hidden = true;
    show(JSON.parse(data));
  };
  source.onerror = () => {
    source.close();
    $("#offline").hidden = false;
    clearTimeout(watchdog);
    watchdog = setTimeout(comeBack, 1000);
  };
  expectWord();
}

function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, SILENCE_MS);
}

// An event source can't say why it failed. If the link or the save has gone, a reload says so.
async function comeBack() {
  const response = await fetch(address(`${dataset.path}/drawers/usage`)).catch(() => null);
  if ([400, 401, 404, 500].includes(response?.status)) location.reload();
  else connect();
}

function show(update) {
  // The save has been restored, or another game has its name.
  if (update.edition !== dataset.edition) return location.reload();
  document.dispatchEvent(new CustomEvent("updated", { detail: update }));
  if (update.parts) {
    showParts(update.parts);
    showStory(update);
    dataset.move = update.move;
    document.dispatchEvent(new Event("moved"));
  }
  $("#draft").textContent = update.draft.join(" ");
  $("#draft").hidden = !update.draft.length;
  $("#understood").textContent = update.draft.length ? "" : update.understood;
  $("#thinking").hidden = !update.busy;
  if (update.withdrawn) $("#withdrawn").textContent = `A draft was withdrawn: ${update.withdrawn}.`;
  if (update.withdrawn || update.story) $("#withdrawn").hidden = !update.withdrawn;
  update.notices.forEach(toast);
  follow();
}

function showParts(parts) {
  const [hadFocus, wasDue] = [dock.contains(document.activeElement), dueKinds()];
  const [written, asked] = [beingWritten(), $$(".asks[data-state=passing]", dock)];
  const oldSteps = new Set($$("#play .step"));
  const closed = Object.entries(parts).flatMap(([id, html]) => morph($(`#${id}`), html, written));
  const newSteps = $$("#play .step").filter((step) => !oldSteps.has(step));
  newSteps.forEach((step, n) => step.style.setProperty("--wait", `${n * STEP_S}s`));
  // The story waits for the last card, rather than giving the outcome away.
  $("#story").dataset.wait = Math.max(0, newSteps.length - 1) * STEP_S;
  for (const form of closed) form.dataset.state = "stranded"; // before it can be taken for the lead
  // A new question comes first, but shuts no form that has words in it.
  const busy = written.some((form) => form.dataset.kind === dock.dataset.opened);
  if (dueKinds() && dueKinds() !== wasDue && !busy) dock.dataset.opened = "";
  arrange(dock);
  for (const form of closed) (typedAhead(form) ? carryOver : strand)(form);
  for (const form of asked.filter((each) => !each.isConnected && !each.answered)) {
    toast(`The table moved on before you answered: ${$(".prompt", form).textContent}`);
  }
  if (parts.status) setClocks();
  if ((hadFocus || dock.dataset.keyboard) && [document.body, dock].includes(document.activeElement)) {
    // Never a button, which an Enter meant for the last form would press.
    ((dock.dataset.keyboard && $(LEAD_BOX, dock)) || dock).focus();
  }
}

// Alone with the AI, words typed while it had the floor are for the box that was last sent from.
function typedAhead(form) {
  const lead = $(LEAD_BOX, dock)?.form;
  const alone = $$("#seats .human").length === 1;
  return alone && form.contains(document.activeElement) && lead && lead.dataset.key === dock.dataset.wrote;
}

const dueKinds = () => $$("#dock .due:not([data-state=stranded])").map((form) => form.dataset.kind).join();

function showStory({ story, whole }) {
  const holder = $("#story");
  const fresh = parse(story);
  if (whole) {
    hush();
    $("#recap")?.remove(); // it may quote what has just been struck
    return holder.replaceChildren(fresh);
  }
  for (const entry of fresh.children) {
    entry.classList.add("fresh");
    entry.style.setProperty("--wait", `${holder.dataset.wait}s`);
  }
  const told = $$(".told:not([data-by=human]) .words", fresh);
  told.slice(-3).forEach((words) => readAloud(words.textContent));
  // Nobody can dismiss the shared screen's recap, and only they can dismiss anybody else's.
  if (fresh.children.length) $("#recap.passing")?.remove();
  holder.append(fresh);
}

// The story follows its newest line, unless somebody has scrolled back to read.
function follow() {
  if (following) scroll.scrollTop = scroll.scrollHeight;
}

let lastTop = 0;
scroll.addEventListener("scroll", () => {
  const atEnd = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 60;
  following = atEnd || (following && scroll.scrollTop >= lastTop);
  lastTop = scroll.scrollTop;
});
new ResizeObserver(follow).observe(scroll);
document.addEventListener("visibilitychange", connect);
window.addEventListener("online", connect);

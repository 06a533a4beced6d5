// Keeps a table's page up to date, across sleep, bad Wi-Fi and a restarted server.

import { arrange, carryOver } from "./forms.js";
import { morph, parse } from "./morph.js";
import { $, $$, address, toast } from "./net.js";
import { hush, readAloud, reading, setClocks } from "./sound.js";

const { dataset } = document.body;
const SILENCE_MS = 40_000; // the server speaks at least every 15 seconds
const LEAD_BOX = ".offer:not([hidden]) .box textarea";
const STEP_S = 0.55;
const scroll = $("#scroll");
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

// An event source can't say why it failed. If this link has been replaced, a reload says so.
async function comeBack() {
  const response = await fetch(address(`${dataset.path}/drawers/usage`)).catch(() => null);
  if ([401, 404].includes(response?.status)) location.reload();
  else connect();
}

function show(update) {
  if (update.parts) {
    showParts(update.parts);
    showStory(update);
    dataset.move = update.move;
    document.dispatchEvent(new Event("moved"));
  }
  $("#draft").textContent = update.draft.join(" ");
  $("#draft").hidden = !update.draft.length;
  $("#thinking").hidden = !update.busy;
  if (update.withdrawn) $("#withdrawn").textContent = `A draft was withdrawn: ${update.withdrawn}.`;
  if (update.withdrawn || update.story) $("#withdrawn").hidden = !update.withdrawn;
  update.notices.forEach(toast);
  follow();
}

function showParts(parts) {
  const dock = $("#dock");
  const [hadFocus, wasDue] = [dock.contains(document.activeElement), dueKinds()];
  const typing = $(".box textarea:focus", dock);
  const oldSteps = new Set($$("#play .step"));
  for (const [id, html] of Object.entries(parts)) morph($(`#${id}`), html);
  const newSteps = $$("#play .step").filter((step) => !oldSteps.has(step));
  newSteps.forEach((step, n) => step.style.setProperty("--wait", `${n * STEP_S}s`));
  // The story waits for the last card, rather than giving the outcome away.
  $("#story").dataset.wait = Math.max(0, newSteps.length - 1) * STEP_S;
  if (dueKinds() && dueKinds() !== wasDue) dock.dataset.opened = ""; // a new question comes first
  arrange(dock);
  if (typing && !typing.isConnected) carryOver(typing, $(LEAD_BOX, dock));
  if (parts.status) setClocks();
  if ((hadFocus || dock.dataset.keyboard) && [document.body, dock].includes(document.activeElement)) {
    // Never a button, which an Enter meant for the last form would press.
    ((dock.dataset.keyboard && $(LEAD_BOX, dock)) || dock).focus();
  }
}

const dueKinds = () => $$("#dock .due").map((form) => form.dataset.kind).join();

function showStory({ story, whole }) {
  const holder = $("#story");
  const fresh = parse(story);
  if (whole) {
    hush();
    return holder.replaceChildren(fresh);
  }
  for (const entry of fresh.children) {
    entry.classList.add("fresh");
    entry.style.setProperty("--wait", `${holder.dataset.wait}s`);
  }
  const told = $$(".told:not([data-by=human]) .words", fresh);
  told.slice(-3).forEach((words) => readAloud(words.textContent));
  if (fresh.children.length) $("#recap")?.remove();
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

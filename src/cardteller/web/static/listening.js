// Listening to the table: the sign that every page shows, and the one page that has the microphone.

import { setTalking } from "./floor.js";
import { API, explain, modelState, openMicrophone, secondsOf, sendSound } from "./microphone.js";
import { $, address, on, request, toast } from "./net.js";

const PIECE_S = 0.5;
const MOST_UNSENT_S = 10;
const ECHO_MS = 400; // for the room to fall silent after reading aloud
const DEAD_S = 8;
const title = document.title;
let ours = null; // the listening that this page's microphone feeds
let starting = false;

async function start() {
  const spell = { blocks: [], soundless: 0, spokeAt: -Infinity };
  const state = modelState();
  try {
    const onEnded = () => stop("The microphone has been unplugged or switched off.");
    spell.microphone = await openMicrophone({ onSound: (block) => ours === spell && gather(spell, block), onEnded, near: false });
  } catch (error) {
    return toast(error.message);
  }
  const known = await state;
  const response = known?.kind === "ready" && (await request(`${API}/listening`, {}));
  if (response) return (ours = Object.assign(spell, await response.json()));
  spell.microphone.close();
  if (known && known.kind !== "ready") explain(known);
}

function gather(spell, block) {
  const { blocks, microphone } = spell;
  spell.soundless = block.some(Boolean) ? -Infinity : spell.soundless + block.length / microphone.rate;
  if (spell.soundless > DEAD_S) {
    spell.soundless = -Infinity;
    toast("The microphone gives no sound at all. Check that it isn't muted.");
  }
  // The AI's own voice is no talk, so silence goes in its place.
  if (window.speechSynthesis?.speaking) spell.spokeAt = performance.now();
  blocks.push(performance.now() - spell.spokeAt < ECHO_MS ? block.fill(0) : block);
  if (secondsOf(blocks, microphone.rate) > MOST_UNSENT_S) blocks.shift();
  if (!spell.sending && secondsOf(blocks, microphone.rate) >= PIECE_S) send(spell);
}

async function send(spell) {
  spell.sending = true;
  const { error, lost } = await sendSound("listening/sound", spell.blocks.splice(0), spell.microphone.rate, { id: spell.id });
  spell.sending = false;
  if (!error || lost || ours !== spell) return;
  closeMicrophone();
  if (document.body.dataset.listening) toast(error);
  if (document.hidden) show(null); // a hidden page gets no updates
}

function closeMicrophone() {
  ours?.microphone.close();
  ours = null;
}

function stop(why) {
  closeMicrophone();
  toast(why);
  request(`${API}/listening/stop`, {});
}

function show(state) {
  if (!state && document.body.dataset.listening) closeMicrophone();
  document.body.dataset.listening = state ? "yes" : "";
  document.title = state ? `● Listening · ${title}` : title;
  $("#listening").hidden = !state;
  $("#listening small").textContent = state?.sends_to ? `The sound goes to ${state.sends_to}.` : "";
  if ($("#listen")) $("#listen").hidden = !!state;
  setTalking("table", state?.speaking);
}

on("click", "#listen", async () => {
  if (starting || ours) return;
  starting = true;
  await start();
  starting = false;
});
on("click", "#listening button", () => stop());
document.addEventListener("updated", ({ detail }) => show(detail.listening));
window.addEventListener("pagehide", () => {
  if (ours) navigator.sendBeacon(address(`${API}/listening/stop`));
  closeMicrophone();
});

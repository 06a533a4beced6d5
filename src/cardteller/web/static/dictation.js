// Hold to talk: a button on every text box. The words go into the box, and nothing is sent.

import { setTalking } from "./floor.js";
import { write } from "./forms.js";
import { explain, modelState, openMicrophone, secondsOf, sendSound } from "./microphone.js";
import { parse } from "./morph.js";
import { $, $$, on, toast } from "./net.js";

const BOXES = ".field > :is(textarea, input:not([type])):not([readonly], [hidden])";
const BUTTON = `<button type="button" class="talk" data-added aria-label="Hold to talk" title="Hold to talk" aria-pressed="false"
  ><svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><rect x="7" y="2" width="6" height="10" rx="3"/><path d="M4 9a6 6 0 0 0 12 0M10 15v3"/></svg></button>`;
const [SHORTEST_S, LONGEST_S] = [0.4, 59];
const TAIL_MS = 150; // people let go on their last syllable
const told = new Set();
let held = null;

function addButtons() {
  for (const box of $$(BOXES)) {
    const field = box.parentNode;
    // Or else the button would be part of the box's name.
    if (field.matches("label") && !box.hasAttribute("aria-label")) box.setAttribute("aria-label", $("span", field).textContent);
    if (box.nextElementSibling?.matches(".talk")) continue;
    $(".talk", field)?.remove();
    box.after(parse(BUTTON));
  }
}

function show(button, state) {
  button.dataset.state = state;
  button.setAttribute("aria-pressed", state === "opening" || state === "hearing");
}

async function press(button) {
  if (held || button.dataset.state === "writing") return;
  const take = (held = { button, box: button.previousElementSibling, blocks: [] });
  take.kind = button.form?.dataset.kind;
  show(button, "opening");
  window.speechSynthesis?.cancel();
  setTalking("here", true);
  take.ready = modelState().then((state) => {
    if (state?.kind === "ready") return state;
    if (held === take) release();
    if (state) explain(state);
  });
  const onSound = (block) => {
    take.blocks.push(block);
    if (held !== take || !take.microphone) return;
    show(button, "hearing");
    if (secondsOf(take.blocks, take.microphone.rate) < LONGEST_S) return;
    toast("A minute is the most at a time. Hold the button again to go on.");
    release();
  };
  try {
    take.microphone = await openMicrophone({ onSound, onEnded: release, near: true });
    if (held === take) return;
    take.microphone.close(); // it was let go while the browser asked
    if (await take.ready) toast("Hold the button down while you speak.");
  } catch (error) {
    if (held === take) release();
    toast(error.message);
  }
}

async function release() {
  if (!held) return;
  const take = held;
  const { button, microphone, blocks } = take;
  held = null;
  setTalking("here", false);
  // An iPhone reads aloud later only if it has first spoken at a touch.
  if (!told.has("aloud")) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  if (microphone) {
    show(button, "writing");
    await new Promise((done) => setTimeout(done, TAIL_MS));
    microphone.close();
    const state = await take.ready;
    if (state && secondsOf(blocks, microphone.rate) < SHORTEST_S) toast("Hold the button down while you speak.");
    else if (state) await transcribe(take, state);
  }
  show(button, "");
}

async function transcribe({ box, kind, blocks, microphone }, { sends_to, solo }) {
  if (sends_to) once(`The host has your voice transcribed at ${sends_to}.`);
  const { text, error } = await sendSound("speech/words", blocks, microphone.rate);
  if (error) return toast(error);
  // Its form may have been redrawn, or given way to another, in the meantime.
  const to = box.isConnected ? box : $(`form[data-kind="${kind}"] [name="${box.name}"]:not([type])`) ?? $(".offer:not([hidden]) .box textarea");
  if (!to) return toast(`That box has gone. You said: ${text}`);
  insert(to, to.nodeName === "TEXTAREA" ? text : text.replace(/\.$/, ""));
  // A phone's keyboard would cover the words.
  if (matchMedia("(pointer: fine)").matches) to.focus();
  if (solo && !told.has("aloud")) answerAloud();
}

function insert(box, text) {
  const editing = box === document.activeElement;
  const [start, end] = editing ? [box.selectionStart, box.selectionEnd] : [box.value.length, box.value.length];
  const [before, after] = [box.value.slice(0, start).trimEnd(), box.value.slice(end).trimStart()];
  const room = box.maxLength < 0 ? Infinity : box.maxLength - before.length - after.length - !!before - !!after;
  if (text.length > room) toast(`The box is full. This didn't fit: ${text.slice(Math.max(0, room))}`);
  write(box, [before, text.slice(0, Math.max(0, room)), after].filter(Boolean).join(" "));
}

// Somebody who plays alone by voice will want to hear the answer, unless they have chosen already.
function answerAloud() {
  told.add("aloud");
  if ($("#aloud").hidden) return;
  $("#aloud").setAttribute("aria-pressed", true);
  toast("Correct the words if need be, and send them. The answer will be read aloud.");
}

function once(text) {
  if (!told.has(text)) toast(text);
  told.add(text);
}

on("click", "#aloud", () => told.add("aloud"));
on("pointerdown", ".talk", (button, event) => {
  event.preventDefault(); // the caret stays where it is
  if (!event.button) press(button);
});
for (const type of ["pointerup", "pointercancel", "visibilitychange"]) document.addEventListener(type, release);
on("keydown", ".talk", (button, event) => {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press(button);
});
document.addEventListener("keyup", (event) => {
  if (!held || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  release();
});
// A screen reader can't hold a button down, so its click starts, and its next one stops.
on("click", ".talk", (button, event) => event.detail || event.pointerType || (held ? release() : press(button)));
on("contextmenu", ".talk", (_, event) => event.preventDefault());

new MutationObserver(addButtons).observe(document.body, { childList: true, subtree: true });
addButtons();

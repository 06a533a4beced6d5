// Reading aloud, and the clocks with their chime.

import { dropWaiting, whenQuiet } from "./floor.js";
import { $, $$, on } from "./net.js";

const toggle = $("#aloud");
toggle.hidden = !("speechSynthesis" in window);

export const reading = () => toggle.ariaPressed === "true";
export const readAloud = (text) => whenQuiet(() => speak(text));

export function hush() {
  dropWaiting();
  window.speechSynthesis?.cancel();
}

function speak(text) {
  if (!reading()) return;
  // A voice on this device keeps the story on it. Long utterances get cut off, so each is a sentence.
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
  for (const sentence of text.replace(/([.!?][”"]?)\s+/g, "$1\n").split("\n")) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = "en";
    utterance.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
    speechSynthesis.speak(utterance);
  }
}

on("click", "#aloud", () => {
  toggle.ariaPressed = !reading();
  hush();
  readAloud($$("#story .narration .words").at(-1)?.textContent ?? "");
});

function chime() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.15, 0).exponentialRampToValueAtTime(0.001, 1.5);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(1.5);
}

let setAt = performance.now();
const readings = new WeakMap();

export function setClocks() {
  setAt = performance.now();
  tick();
}

function tick() {
  for (const clock of $$("time[data-left]")) {
    const gone = "running" in clock.dataset ? (performance.now() - setAt) / 1000 : 0;
    const left = Math.round(clock.dataset.left - gone);
    const seconds = String(Math.abs(left) % 60).padStart(2, "0");
    clock.textContent = `${left < 0 ? "+" : ""}${Math.floor(Math.abs(left) / 60)}:${seconds}`;
    clock.classList.toggle("over", left < 0);
    if (gone && readings.get(clock) > 0 && left <= 0) chime();
    readings.set(clock, left);
  }
}

setInterval(tick, 500);

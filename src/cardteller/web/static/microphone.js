// The microphone, and the speech model that its sound is for. Errors are in words for the user.

import { address, request, toast } from "./net.js";

const { path } = document.body.dataset;
export const API = `/api${path ?? ""}`;
const POLL_MS = 1500;
const INSECURE = "A browser allows a microphone only over HTTPS. The host can run: cardteller serve --lan --https";
const REFUSED = "The microphone was refused. Allow it in this site's settings in your browser, or type instead.";
const FAULTS = {
  NotAllowedError: REFUSED,
  SecurityError: REFUSED,
  NotFoundError: "No microphone was found on this device. You can type instead.",
};

// `onSound` is given each block of samples, and `onEnded` is called if the device goes away.
export async function openMicrophone({ onSound, onEnded, near }) {
  if (!window.isSecureContext) throw new Error(INSECURE);
  const context = new AudioContext();
  let stream;
  const close = () => {
    stream?.getTracks().forEach((track) => track.stop());
    if (context.state !== "closed") context.close();
  };
  try {
    // Noise suppression takes a voice across the room for noise.
    const audio = { channelCount: 1, echoCancellation: true, autoGainControl: true, noiseSuppression: near };
    const loading = context.audioWorklet.addModule("/static/microphone-worklet.js");
    loading.catch(() => {}); // it is abandoned if the microphone is refused
    stream = await navigator.mediaDevices.getUserMedia({ audio });
    await loading;
    const step = Math.max(1, Math.floor(context.sampleRate / 16000));
    const node = new AudioWorkletNode(context, "microphone", { processorOptions: { step } });
    node.port.onmessage = ({ data }) => onSound(data);
    const lowPass = new BiquadFilterNode(context, { frequency: Math.min(7000, context.sampleRate / 2) });
    context.createMediaStreamSource(stream).connect(lowPass).connect(node).connect(context.destination);
    context.resume();
    stream.getTracks()[0].onended = onEnded;
    return { rate: Math.round(context.sampleRate / step), close };
  } catch (error) {
    close();
    throw new Error(FAULTS[error.name] ?? "The microphone won't open. Another program may be using it.");
  }
}

export const secondsOf = (blocks, rate) => (blocks.length * (blocks[0]?.length ?? 0)) / rate;

function asWav(blocks, rate) {
  const size = blocks.reduce((sum, block) => sum + block.byteLength, 0);
  const [long, short] = [(...values) => Uint32Array.from(values), (...values) => Uint16Array.from(values)];
  const format = [long(16), short(1, 1), long(rate, 2 * rate), short(2, 16)];
  return new Blob(["RIFF", long(36 + size), "WAVEfmt ", ...format, "data", long(size), ...blocks], { type: "audio/wav" });
}

// The reply, which has `error` if the sound was refused, and `lost` too if it never arrived.
export function sendSound(route, blocks, rate, more) {
  return fetch(address(`${API}/${route}`, more), { method: "POST", body: asWav(blocks, rate) })
    .then((response) => (response.status === 204 ? {} : response.json()))
    .catch(() => ({ error: "The table can't be reached, so that wasn't heard.", lost: true }));
}

export const modelState = async () => (await request(`${API}/speech`, {}))?.json();

// Says why the model can't hear. If it is only missing, the host is asked before it is downloaded.
export async function explain(state) {
  if (state.kind !== "missing") return toast(state.text);
  if (!state.host) return toast("The speech model isn't here yet. The host can fetch it by using any microphone button.");
  if (!confirm(`${state.text} Download it now?`) || !(await request("/api/speech/model", {}))) return;
  toast("The speech model is on its way. Play on meanwhile.");
  do {
    await new Promise((done) => setTimeout(done, POLL_MS));
    state = await modelState();
  } while (state?.kind === "pulling");
  toast(state?.kind === "ready" ? "The speech model is ready." : state?.text);
}

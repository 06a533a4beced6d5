// Who may speak: reading aloud waits while a person is talking.

const talking = new Set();
const MOST_WAITING = 3;
let waiting = [];

export function setTalking(where, on) {
  if (on) talking.add(where);
  else talking.delete(where);
  if (!talking.size) waiting.splice(0).forEach((speak) => speak());
}

export function whenQuiet(speak) {
  if (talking.size) waiting = [...waiting, speak].slice(-MOST_WAITING);
  else speak();
}

export const dropWaiting = () => (waiting = []);

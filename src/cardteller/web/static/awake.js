// Keeps the shared screen from sleeping. Nobody touches it for an hour at a time.

// A wake lock is withheld from a page on the room's plain HTTP. But browsers also stay awake for a
// live video, as in a call, so one is played unseen.
function liveVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
  paint();
  setInterval(paint, 1000);
  const video = Object.assign(document.createElement("video"), { id: "awake", muted: true, playsInline: true });
  video.ariaHidden = true;
  video.srcObject = canvas.captureStream();
  return document.body.appendChild(video);
}

export function stayAwake() {
  const video = navigator.wakeLock ? null : liveVideo();
  let lock;
  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    // Either may be refused until somebody has touched the page, or to save a battery.
    lock = await (video ? video.play() : navigator.wakeLock.request("screen")).catch(() => null);
  }
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, hold);
  hold();
}

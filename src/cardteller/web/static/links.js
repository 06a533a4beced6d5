// A table's invitations.

import { morph, parse } from "./morph.js";
import { $, on, request } from "./net.js";

async function redraw() {
  const response = await request(location.pathname);
  if (response) morph($("#invitations"), $("#invitations", parse(await response.text())).innerHTML);
}

const say = (button, text) => ($("[role=status]", button.closest(".invitation")).textContent = text);

on("click", "input.link", (input) => input.select());
on("click", "[data-copy]", (button) => {
  const link = $(".link", button.closest(".invitation"));
  link.focus();
  link.setSelectionRange(0, link.value.length);
  // navigator.clipboard is withheld from a page that comes over the room's plain HTTP.
  say(button, document.execCommand("copy") ? "Copied." : "Selected. Copy it from there.");
});
on("click", "[data-reissue]", async (button) => {
  if (!confirm("Make a new link? The old one stops working.")) return;
  if (!(await request(button.dataset.reissue, { seat: button.value }))) return;
  await redraw();
  say(button, "This link is new. The old one has stopped working.");
});
on("change", "#address", async ({ value }) => {
  if (await request("/api/address", { address: value })) await redraw();
});

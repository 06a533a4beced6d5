// The pages around a table: the lobby, a new game, invitations and the desk.

import "./desk.js";
import "./links.js";
import "./saves.js";
import "./setup.js";
import { arrange } from "./forms.js";
import { morph } from "./morph.js";
import { $, on, request } from "./net.js";

async function watchDownload() {
  const response = await request("/model");
  if (response) morph($("#model"), await response.text());
  if ($("[data-state=pulling]")) setTimeout(watchDownload, 1000);
}

on("click", "#download", async () => {
  if (await request("/api/model", {})) setTimeout(watchDownload, 300);
});

on("click", "#again", () => location.reload());
on("click", "#back", () => history.back());
if ($("#back")) $("#back").hidden = history.length < 2;

arrange(document.body);
if ($("[data-state=pulling]")) watchDownload();

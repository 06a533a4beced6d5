// Brings the page in line with new HTML while touching as little as it can, so that focus,
// half-typed text and a phone's dictation all survive a redraw.

const LEFT_ALONE = new Set(["open", "style", "hidden", "data-fault"]);
const keyOf = (node) => node.dataset?.key;

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html; // always the server's own, in which all text is escaped
  return template.content;
}

// Children that are `spared` stay although the new HTML has dropped them, and are returned.
export function morph(holder, html, spared = []) {
  return matchChildren(holder, parse(html), spared);
}

function matchChildren(parent, wanted, spared = []) {
  const old = [...parent.childNodes].filter((node) => !node.matches?.("[data-added]")); // by the page
  const pairs = [...wanted.childNodes].map((fresh) => {
    // Loose text is never matched, or it would pull elements out of their order.
    const same = (node) => node.nodeName === fresh.nodeName && keyOf(node) === keyOf(fresh);
    const at = fresh.nodeType === Node.ELEMENT_NODE ? old.findIndex(same) : -1;
    return [fresh, at < 0 ? null : old.splice(at, 1)[0]];
  });
  const left = old.filter((node) => spared.includes(node));
  old.forEach((node) => left.includes(node) || node.remove());
  let next = parent.firstChild;
  for (const [fresh, kept] of pairs) {
    // Moving an element drops its focus, so the others go round the one that has it.
    if (kept && (kept === next || kept.contains(document.activeElement))) next = kept.nextSibling;
    else parent.insertBefore(kept ?? fresh, next);
    if (kept) match(kept, fresh);
  }
  return left;
}

function match(kept, fresh) {
  if (kept.isEqualNode(fresh)) return;
  for (const { name } of [...kept.attributes]) {
    if (!fresh.hasAttribute(name) && !LEFT_ALONE.has(name)) {
      kept.removeAttribute(name);
    }
  }
  for (const { name, value } of fresh.attributes) {
    // Which forms are open is the page's business; hiding one, however briefly, drops its focus.
    if (kept.getAttribute(name) !== value && name !== "hidden") kept.setAttribute(name, value);
  }
  if (kept.nodeName !== "TEXTAREA") matchChildren(kept, fresh);
}

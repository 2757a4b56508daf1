// A character as a link. It travels after the #, which a browser never sends to a server.
import { button, el, openDialog } from "../dom.js";
import { _ } from "../words.js";
import { LARGEST, parseCharacter } from "./storage.js";

const MARK = "#character=";

export const hasLinkedCharacter = () => location.hash.startsWith(MARK);

// Gzip's checksum tells a link that was cut short or mistyped from a whole one.
async function linkTo(character) {
  const packed = new Blob([JSON.stringify(character)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCodePoint(byte)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}${MARK}${safe}`;
}

export async function offerLink(character) {
  const value = await linkTo(character);
  const link = el("input", { type: "text", readOnly: true, value, ariaLabel: _("Link to this character") });
  const copy = async ({ target }) => {
    link.select();
    await navigator.clipboard.writeText(value);
    target.textContent = _("Copied");
  };
  const words = _("This link holds the whole character as it is now. Whoever opens it gets a copy of their own.");
  const copier = navigator.clipboard && button(_("Copy link"), copy, { className: "action" });
  openDialog("sharing fields", _("Share"), el("p", {}, words), link, copier);
  link.select();
}

function unpack(letters) {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.codePointAt(0))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).text();
}

// Takes the character out of the page's address. Throws with a reason for the player.
export async function takeLinkedCharacter() {
  const letters = location.hash.slice(MARK.length);
  history.replaceState(history.state, "", location.pathname + location.search);
  let text;
  try {
    text = await unpack(letters);
  } catch {
    throw new Error(_("It is damaged, or was cut short. Ask for it to be sent again."));
  }
  return parseCharacter(text);
}

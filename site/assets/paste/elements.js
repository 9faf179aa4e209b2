// All text reaches the page through here, as text nodes.

/** Control codes, and the invisible characters that reorder text, become question marks. */
export function printable(text) {
  return text.replace(/[^\P{C}\n\t]/gu, "?");
}

/** An element of `tag.class.class`. Children that are null, false or empty are left out. */
export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  const kept = children.flat(Infinity).filter(Boolean);
  made.append(...kept.map((child) => (child instanceof Node ? child : printable(String(child)))));
  return made;
}

export function linkTo(id, text) {
  return Object.assign(element("a", text), { href: new URL(`../../cases/${id}/`, import.meta.url) });
}

/** The theme copies `data-clipboard-text`, and does so on plain HTTP too, where the Clipboard API is missing. */
export function command(text) {
  const button = Object.assign(element("button.kb-copy", "Copy"), { type: "button", ariaLabel: "Copy the command" });
  button.dataset.clipboardText = printable(text);
  return element("div.kb-run", element("samp", text), button);
}

export function folded(summary, ...children) {
  return element("details.kb-more", element("summary", summary), children);
}

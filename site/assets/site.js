"use strict";

{
  const query = document.forms.search.query;
  // The theme listens for keys alone, and would miss text that is pasted with a mouse or a finger.
  query.addEventListener("input", () => query.dispatchEvent(new Event("keyup")));

  // In a narrow window the theme's menu and search buttons are labels, which a keyboard cannot reach.
  for (const [target, name] of [["__drawer", "Menu"], ["__search", "Search"]]) {
    const label = document.querySelector(`.md-header__button[for=${target}]`);
    Object.assign(label, { tabIndex: 0, role: "button", ariaLabel: name });
    label.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      label.click();
    });
  }
}

// The review's keys. They go by position, so that they work in any layout.

/** @type {NodeListOf<HTMLButtonElement>} */
const buttons = document.querySelectorAll("#review button[data-code]");
const hint = document.querySelector("#review input[type=text]");

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target === hint && hint instanceof HTMLElement) {
    if (event.key === "Escape") hint.blur();
  } else if (event.code === "KeyE" && hint instanceof HTMLInputElement) {
    event.preventDefault();
    hint.select();
    hint.focus();
  } else {
    const code = event.code.replace("Numpad", "Digit");
    [...buttons].find((button) => button.dataset.code === code)?.click();
  }
});

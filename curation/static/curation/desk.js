// The script of every admin page.
import "./lists.js";
import "./review.js";

/** Keeps the front page current while a ranking runs. */
async function followRanking() {
  const busy = [...document.querySelectorAll(".bank:has([data-busy])")];
  if (!busy.length) return;
  await new Promise((resolve) => setTimeout(resolve, 1500));
  const html = await fetch(location.href).then(
    (response) => response.text(),
    () => "",
  );
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const bank of busy) bank.replaceWith(page.getElementById(bank.id) ?? bank);
  followRanking();
}

/** Refuses an oversized file before it is sent, since the server would only cut it off. */
function limitUpload(/** @type {Element} */ input) {
  if (!(input instanceof HTMLInputElement)) return;
  input.addEventListener("change", () => {
    const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.maxBytes);
    input.setCustomValidity(tooLarge ? (input.dataset.tooLarge ?? "") : "");
    input.reportValidity();
  });
}

/** A double click submits once. The block expires, since a download leaves the page in place. */
function preventDoubleSubmit() {
  let last = -Infinity;
  addEventListener("submit", (event) => {
    if (event.timeStamp - last < 1500) event.preventDefault();
    else last = event.timeStamp;
  });
  addEventListener("pageshow", () => (last = -Infinity));
}

/** Keeps the second half of a double tap from deciding on the next word, which has just loaded. */
function disableButtonsBriefly() {
  for (const button of document.querySelectorAll("[data-settles], #review [data-code]")) {
    button.toggleAttribute("disabled", true);
    setTimeout(() => button.toggleAttribute("disabled", false), 300);
  }
}

function submitOnChange() {
  for (const part of document.querySelectorAll("[data-sends-itself]")) {
    part.addEventListener("change", () => part.closest("form")?.submit());
  }
}

// Going Back to the reply to a POST then reloads the page, instead of showing a browser error.
if (document.querySelector("meta[name=posted]")) history.replaceState(null, "", location.href);
followRanking();
document.querySelectorAll("input[data-max-bytes]").forEach(limitUpload);
// A new word bank's day begins at its owner's midnight.
document
  .querySelector("#new-bank [name=zone]")
  ?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
// A link that is meant to be copied shows its full address.
for (const link of document.querySelectorAll(".field-link a"))
  link.textContent = /** @type {HTMLAnchorElement} */ (link).href;
preventDoubleSubmit();
disableButtonsBriefly();
submitOnChange();

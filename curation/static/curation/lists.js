// The admin's lists: labels and folded filters on a phone, and a warning about unsaved edits.

const table = document.getElementById("result_list");
const titles = [...(table?.querySelectorAll("thead th .text") ?? [])].map((th) => th.textContent);
for (const row of table?.querySelectorAll("tbody tr") ?? []) {
  for (const [i, cell] of [...row.children].entries()) {
    cell.setAttribute("data-label", titles[i]?.trim() ?? "");
  }
}

if (matchMedia("(max-width: 767px)").matches) {
  for (const filter of document.querySelectorAll("#changelist-filter details")) {
    filter.toggleAttribute("open", false);
    filter.classList.toggle("chosen", !!filter.querySelector("li.selected:not(:first-child)"));
  }
}

// Browsers refill ticks by position after Back, when the rows may hold other words.
document.getElementById("changelist-form")?.setAttribute("autocomplete", "off");

const edits = document.querySelector("form.save-bar");
if (edits instanceof HTMLFormElement) {
  const isDirty = () => {
    const data = new FormData(edits);
    return [...data].some(([name, value]) => (data.get(`initial-${name}`) ?? value) !== value);
  };
  let saving = false;
  addEventListener("input", () => edits.classList.toggle("dirty", isDirty()));
  addEventListener("pageshow", () => (saving = false));
  edits.addEventListener("submit", () => (saving = true));
  addEventListener("beforeunload", (event) => !saving && isDirty() && event.preventDefault());
}

// Reading and filling the forms that the engine draws, and the buttons beside their fields.

const isSwitch = (control) => control.type === "checkbox" && !control.hasAttribute("value");

/** A form's values as name and text. A switch is "on" or "off"; ticked boxes of one name make a list. */
export function read(form) {
  const values = new Map();
  for (const control of form.elements) {
    if (!control.name || control.matches("button, [type=file]")) continue;
    const list = values.get(control.name) ?? [];
    if (isSwitch(control)) list.push(control.checked ? "on" : "off");
    else if (control.checked || !["checkbox", "radio"].includes(control.type)) list.push(control.value);
    values.set(control.name, list);
  }
  return [...values].map(([name, list]) => [name, list.join(",")]);
}

/** What each of a form's fields was drawn with, by name. */
export function asDrawn(form) {
  const drawn = form.cloneNode(true);
  drawn.reset();
  return new Map(read(drawn));
}

/** The names of the fields that no longer hold what they were drawn with. */
export function altered(form) {
  const was = asDrawn(form);
  return read(form).flatMap(([name, text]) => (text === was.get(name) ? [] : name));
}

/** Marks these fields as wrong, and no others, and opens the folds that they are in. */
export function blame(form, names) {
  for (const control of form.elements) {
    if (!names.includes(control.name)) control.removeAttribute("aria-invalid");
    else {
      control.setAttribute("aria-invalid", "true");
      for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    }
  }
}

/** Shows values in a form at once, as well as can be done before the engine has read them. */
export function write(form, entries) {
  const values = new Map(entries);
  for (const control of form.elements) {
    const text = values.get(control.name);
    if (text === undefined) continue;
    if (isSwitch(control)) control.checked = text === "on";
    else if (["checkbox", "radio"].includes(control.type)) control.checked = text.split(",").includes(control.value);
    else {
      if (control.options && ![...control.options].some((option) => option.value === text)) control.add(new Option(text));
      control.value = text;
    }
  }
}

export const pressEnter = (form) => [...(form?.elements ?? [])].find(({ type }) => type === "submit")?.click();

const holdsSample = (box) => box.hasAttribute("data-sample") && box.value === box.defaultValue;

function press(pressed) {
  const box = pressed.closest(".field").querySelector("input, textarea");
  const { step, chip } = pressed.dataset;
  if (step) {
    const { low, high } = pressed.parentElement.dataset;
    box.value = Math.min(Math.max((parseInt(box.value.replace("−", "-")) || 0) + Number(step), low), high);
  } else {
    box.value = chip === "adds" && box.value.trim() && !holdsSample(box) ? `${box.value.trim()}, ${pressed.value}` : pressed.value;
    box.scrollLeft = box.scrollWidth;
  }
  box.dispatchEvent(new Event("input", { bubbles: true }));
  if (chip === "rolls") box.form.requestSubmit();
}

/** Makes the steppers, chips and lists of ticks inside an element work. A sample gives way to what comes next. */
export function enliven(within) {
  within.addEventListener("focusin", ({ target }) => holdsSample(target) && target.select());
  within.addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-step], [data-chip]");
    if (pressed) press(pressed);
  });
  within.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea.growing")) return;
    event.preventDefault();
    if (!event.repeat) pressEnter(event.target.form);
  });
  within.addEventListener("input", (event) => {
    const ticks = event.target.closest(".ticks");
    const names = [...(ticks?.querySelectorAll(":checked") ?? [])].map((box) => box.labels[0].textContent);
    ticks?.querySelector(".ticked").replaceChildren(names.join(", "));
  });
}

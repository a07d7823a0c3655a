// Which of the two screens the page plays on: 240 pixels wide, or 320.

const CHOICE = "pocketdeck/width";
const [SQUARE, WIDE] = [240, 320];

const radios = [...document.querySelectorAll("input")].filter(({ name }) => name === "width");

function remembered() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

(radios.find(({ value }) => value === remembered()) ?? radios[0]).checked = true;

export function chosenWidth() {
  const toFit = innerWidth < innerHeight ? SQUARE : WIDE;
  return Number(radios.find(({ checked }) => checked)?.value) || toFit;
}

/** @param {() => void} onChange */
export function listenToWidth(onChange) {
  addEventListener("resize", onChange);
  for (const radio of radios) {
    radio.addEventListener("change", () => {
      onChange();
      try {
        localStorage.setItem(CHOICE, radio.value);
      } catch {
        // The choice then lasts for this visit.
      }
    });
  }
}

// Which of the two screens the page plays on: 240 pixels wide, or 320, which may be halved.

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

const choice = () => Number(radios.find(({ checked }) => checked)?.value);

export const isHalved = () => choice() === WIDE / 2;

export function chosenWidth() {
  const toFit = innerWidth < innerHeight ? SQUARE : WIDE;
  return isHalved() ? WIDE : choice() || toFit;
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

// A piezo's square wave. Browsers allow sound only once the page has been touched.

const VOLUME = 0.04;

/** @type {{audio: AudioContext, wave: OscillatorNode, loudness: GainNode} | undefined} */
let piezo;
let sounding = 0;

function allowSound() {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  if (!piezo) {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const loudness = new GainNode(audio, { gain: 0 });
    wave.connect(loudness).connect(audio.destination);
    wave.start();
    piezo = { audio, wave, loudness };
  }
  if (piezo.audio.state !== "running") piezo.audio.resume();
}

// Opening the sound device can take a while, so it follows the release and never delays a press.
for (const kind of ["pointerup", "keyup"]) addEventListener(kind, allowSound);

/** @param {number} hertz 0 is silence. */
export function tone(hertz) {
  if (hertz === sounding) return;
  if (hertz && !piezo) allowSound();
  if (!piezo) return;
  sounding = hertz;
  if (hertz) piezo.wave.frequency.value = hertz;
  piezo.loudness.gain.value = hertz ? VOLUME : 0;
}

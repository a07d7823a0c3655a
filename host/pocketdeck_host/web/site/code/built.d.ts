// The build writes built.js, with values that it takes from the Python.
export const VERSION: string;
export const LANGUAGES: string[];
export const FIRST_LANGUAGE: string;
export const BOARDS: Board[];
/** The files of an install for an owner's own wiring, all but BOARD_FILE. */
export const UNWIRED: Record<string, string>;
export const BOARD_FILE: string;
export const USB_VENDORS: number[];
export const KEYS: Record<string, number>;
export const SHAPE: Record<
  "LAYERS" | "RECORD" | "NEXT" | "LEFT" | "TOP" | "RIGHT" | "BOTTOM" | "COLOUR" | "MASK" | "EXTRA",
  number
>;

export interface Board {
  name: string;
  title: string;
  advice: string;
  screen: string;
  picture: string;
  diagram: string;
  wiring: Record<string, string>;
  /** For each path on the board, the file of the site that goes there. */
  files: Record<string, string>;
  /** The text of its BOARD_FILE. */
  module: string;
  radioObjection: string | null;
  /** MicroPython for each kind of Pico that suits the board, and the same with the game added. */
  images: { pico: string; micropython: string; ready: string | null }[];
}

// What the build writes at the top of offline.js.
declare const RELEASE: string;
declare const FILES: string[];

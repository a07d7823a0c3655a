// Has the page's time pass only when a test says so, and gives it the chance that `replay` has.

let now = 0;
let lastTimer = 0;
const timers = new Map();

performance.now = () => now;
crypto.getRandomValues = (numbers) => numbers.fill(0);
window.setTimeout = (act, ms = 0, ...values) => {
  timers.set(++lastTimer, { due: now + ms, act: () => act(...values) });
  return lastTimer;
};
window.clearTimeout = (timer) => timers.delete(timer);

window.letTimePass = (ms) => {
  const end = now + ms;
  for (;;) {
    const [timer, next] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
    if (!next || next.due > end) break;
    timers.delete(timer);
    now = next.due;
    next.act();
  }
  now = end;
};

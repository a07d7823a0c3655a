// Stands in for Web Serial. The bytes go to and from the test, through the functions it exposes.
/* global openPort, exchange, closePort */

const lost = () => new DOMException("The device has been lost.", "NetworkError");
let isOpen = false;

const port = {
  async open() {
    if (isOpen) throw new DOMException("The port is already open.", "InvalidStateError");
    if (!(await openPort())) throw new DOMException("Failed to open.", "NetworkError");
    isOpen = true;
    let incoming;
    let isRead = true;
    const carry = async (bytes) => {
      const reply = await exchange(btoa(String.fromCharCode(...bytes)));
      if (reply === null) incoming.error(lost());
      if (reply === null) throw lost();
      const answer = Uint8Array.from(atob(reply), (letter) => letter.charCodeAt(0));
      // As USB does, in packets that pay no heed to what they hold.
      for (let at = 0; isRead && at < answer.length; at += 64) {
        incoming.enqueue(answer.slice(at, at + 64));
      }
    };
    let queue = Promise.resolve();
    const inTurn = (bytes) => (queue = queue.then(() => carry(bytes)));
    const poll = async () => {
      while (isRead && window.boardSpeaksUnasked) await inTurn([]);
    };
    this.readable = new ReadableStream({
      start: (controller) => (incoming = controller),
      cancel: () => (isRead = false),
    });
    this.writable = new WritableStream({ write: inTurn });
    poll().catch(() => "The page hears of it as it reads.");
  },
  async setSignals() {},
  async close() {
    if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
    isOpen = false;
    await closePort();
  },
};

Object.defineProperty(navigator, "serial", {
  value: {
    async requestPort() {
      if (!navigator.userActivation.isActive) throw new DOMException("No click.", "SecurityError");
      if (window.choosesNoPort) throw new DOMException("No port selected.", "NotFoundError");
      return port;
    },
  },
});

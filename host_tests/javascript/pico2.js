// A Pico 2 on rp2350js, for emulator/pico2.py. Usage: node pico2.js FILE.uf2 WIRING
//
// Each line of standard input is one request in JSON, and gets one line in reply.
import { createInterface } from "node:readline";
import { GPIOPinState, RP2350 } from "rp2350js";

const CYCLE_NANOS = 8;
const SSPCR0 = 0x00;
const SSPCPSR = 0x10;
const SIO = 0xd0000000;
const IO_BANK0 = 0x40028;

const wiring = JSON.parse(process.argv[3]);
const chip = new RP2350({ coreArch: "arm" });
const core = chip.armCore0;
const registers = core.regs;
let events = [];

const ignore = () => {};
chip.logger = { debug: ignore, info: ignore, warn: ignore, error: (_, words) => fail(words) };
chip.loadFirmware(process.argv[2]);

function fail(words) {
  throw new Error(words);
}

// rp2350js decodes the GPIO interrupt registers wrongly. There are four of them, each of six
// words, and a word holds four bits for each of eight pins.
function mendGpioInterrupts() {
  const [first, last, words] = [0x230, 0x28c, 6];
  const fields = ["irqStatus", "irqEnableMask", "irqForceMask"];
  const bank = chip.peripherals[IO_BANK0];
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32.bind(bank)];
  const decode = (offset) => {
    const word = (offset - first) / 4;
    const start = (word % words) * 8;
    return [fields[Math.floor(word / words)], chip.gpio.slice(start, start + 8)];
  };
  bank.readUint32 = (offset) => {
    if (offset < first || offset > last) return read(offset);
    const [field, pins] = decode(offset);
    const bits = (pin) => (field ? pin[field] : pin.irqStatus & pin.irqEnableMask);
    return pins.reduce((value, pin, index) => value | (bits(pin) << (4 * index)), 0) >>> 0;
  };
  bank.writeUint32 = (offset, value) => {
    if (offset < first || offset > last) return write(offset, value);
    const [field, pins] = decode(offset);
    pins.forEach((pin, index) => {
      if (field === "irqStatus") pin.updateIRQValue((bank.rawWriteValue >> (4 * index)) & 15);
      else if (field) pin[field] = (value >> (4 * index)) & 15;
    });
    return chip.updateIOInterrupt();
  };
}

// It ignores `mcrr p0, #4, pin, level, c0` and `c4`, which set one pin's output and direction.
function doGpioCoprocessor(address) {
  const first = chip.readUint16(address);
  if ((first & 0xfff0) !== 0xec40) return;
  const second = chip.readUint16(address + 2);
  if ((second & 0x0ffb) !== 0x0040) return;
  const set = second & 4 ? 0x38 : 0x18;
  const isHigh = registers.r[first & 15] & 1;
  chip.writeUint32(SIO + set + (isHigh ? 0 : 8), 1 << registers.r[second >> 12]);
}

// The boot ROM's table has a name, flags, and then an address for each flag that is set.
function romFunction(name) {
  const armSecure = 4;
  const countBits = (bits) => bits.toString(2).replaceAll("0", "").length;
  for (let at = chip.readUint16(0x14); chip.readUint16(at);) {
    const [tag, flags] = [chip.readUint16(at), chip.readUint16(at + 2)];
    if (String.fromCharCode(tag & 0xff, tag >> 8) === name && flags & armSecure) {
      return chip.readUint16(at + 4 + 2 * countBits(flags & (armSecure - 1))) & ~1;
    }
    at += 4 + 2 * countBits(flags);
  }
  return fail(`the boot ROM has no ${name}`);
}

// It discards writes to flash, so these are done here as the ROM's functions are entered.
const [erase, program] = [romFunction("RE"), romFunction("RP")];
function doFlashWrite(address) {
  const [offset, second, third] = registers.r;
  if (address === erase) chip.flash.fill(0xff, offset, offset + second);
  if (address === program) {
    for (let at = 0; at < third; at++) chip.flash[offset + at] &= chip.readUint8(second + at);
  }
}

function watchThePanel() {
  const spi = chip.spi[wiring.spi];
  let sending = null;
  const lastClock = chip.clock.createAlarm(() => {
    const byte = sending;
    sending = null;
    if (!events.at(-1)?.bytes) events.push({ ms: chip.clock.nanos / 1e6, bytes: [], ...format() });
    events.at(-1).bytes.push(byte);
    spi.completeTransmit(0);
  });
  const format = () => {
    const control = spi.readUint32(SSPCR0);
    const divisor = spi.readUint32(SSPCPSR) * (1 + ((control >> 8) & 0xff));
    return { mode: ((control >> 5) & 2) | ((control >> 7) & 1), divisor };
  };
  spi.onTransmit = (byte) => {
    sending = byte;
    lastClock.schedule(8 * CYCLE_NANOS * format().divisor);
  };
  for (const pin of wiring.outputs) {
    let last;
    chip.gpio[pin].addListener((state) => {
      const isPulsed = chip.gpio[pin].functionSelect === 4;
      const level = { [GPIOPinState.High]: 1, [GPIOPinState.Low]: 0 }[state] ?? null;
      if (level === last || (isPulsed && level !== 1)) return; // A pulsed light counts as on.
      last = level;
      events.push({ ms: chip.clock.nanos / 1e6, pin, level, inFlight: sending !== null });
    });
  }
}

function run(ms) {
  const { clock } = chip;
  const end = clock.nanos + ms * 1e6;
  while (clock.nanos < end) {
    if (core.waiting) {
      clock.tick(Math.min(clock.nanosToNextAlarm || CYCLE_NANOS, end - clock.nanos) + 0.001);
      continue;
    }
    const address = registers.pc & ~1;
    const cycles = core.executeInstruction();
    // If an interrupt came instead, the instruction has yet to run.
    if (core.currentInstrAddr === address) {
      doGpioCoprocessor(address);
      doFlashWrite(registers.pc & ~1);
    }
    clock.tick(cycles * CYCLE_NANOS);
  }
}

mendGpioInterrupts();
watchThePanel();
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const reply = {};
  if ("pin" in request) chip.gpio[request.pin].setInputValue(request.level);
  if ("adc" in request) chip.adc.channelValues.fill(request.adc);
  if ("run" in request) run(request.run);
  if ("flash" in request) {
    reply.flash = Buffer.from(chip.flash.subarray(...request.flash)).toString("base64");
  }
  console.log(JSON.stringify({ ...reply, ms: chip.clock.nanos / 1e6, events }));
  events = [];
}

"""Speed and memory on the emulated chip. docs/performance.md has the method and the figures."""

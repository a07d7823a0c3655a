"""`python -m pocketdeck_host.web.bench` measures the Play page. docs/web.md has the method."""

import gzip
import random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, Response

from pocketdeck_host.web.assemble import site_files
from pocketdeck_host.web.chromium import chromium, wait_for_screen
from pocketdeck_host.web.server import serving

_SAMPLES, _FIRST_VISITS = 300, 10
_DEALING_MS, _BETWEEN_KEYS_MS = 2000, 20
_LINKS = ("set/classic/", "pyramid/", "set/duel/", "golf/", "set/practice/")
_KEYS, _KEYS_A_ROUND = 20_000, 4000
_STEERING = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")

# Gives the time that each key's press took, and how many pixels it changed on the canvas.
_PRESS = """async ([keys, pauseMs]) => {
    const context = document.querySelector("canvas").getContext("2d");
    const put = CanvasRenderingContext2D.prototype.putImageData;
    let pixels;
    context.putImageData = (...values) => {
        pixels += values[5] * values[6];
        put.apply(context, values);
    };
    const results = [];
    for (const key of keys) {
        const send = (kind) => dispatchEvent(new KeyboardEvent(kind, { key, code: key }));
        pixels = 0;
        const began = performance.now();
        send("keydown");
        if (!pixels) send("keyup");
        results.push([performance.now() - began, pixels]);
        send("keyup");
        await new Promise((done) => setTimeout(done, pauseMs));
    }
    return results;
}"""
_MEMORY = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const python = await (await import(new URL("../python.js", main))).python();
    python.runPython("import gc; gc.collect()");
    python.runPython("used = gc.mem_alloc()");
    return [python.globals.get("used"), python._module.HEAPU8.length];
}"""


def first_screen_bytes(page: Page, address: str) -> int:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    # With no timers, the page never goes on to fetch what can wait until after the first screen.
    page.add_init_script("window.setTimeout = () => 0")
    page.goto(address)
    wait_for_screen(page)
    # Asked for again, since Chromium does not keep what it compiles as it arrives.
    return sum(len(gzip.compress(page.request.get(each.url).body(), 6)) for each in responses)


def _open(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.goto(address)
    wait_for_screen(page)
    return page


def _time_keys(browser: Browser, address: str, keys: list[str]) -> list[tuple[float, int]]:
    page = _open(browser, address)
    page.wait_for_timeout(_DEALING_MS)
    results = page.evaluate(_PRESS, [keys, _BETWEEN_KEYS_MS])
    page.close()
    return [(ms, pixels) for ms, pixels in results if pixels]


def _report_keys(what: str, results: list[tuple[float, int]]) -> None:
    times = [ms for ms, _ in results]
    figures = (median(times), quantiles(times, n=20, method="inclusive")[-1], max(times))
    print(f"| {what} | {len(times)} | " + " | ".join(f"{ms:.1f} ms" for ms in figures) + " |")


def _report_memory(browser: Browser, address: str) -> None:
    page, chance = _open(browser, address), random.Random(0)
    devtools = page.context.new_cdp_session(page)
    for count in range(0, _KEYS + 1, _KEYS_A_ROUND):
        for link in _LINKS if count else ():
            page.evaluate("link => { location.hash = link; }", link + str(count))
            keys = chance.choices([*_STEERING * 2, *"aaaabbxy"], k=_KEYS_A_ROUND // len(_LINKS) - 2)
            page.evaluate(_PRESS, [["ArrowDown", "a", *keys], 0])  # Yes, end the last game.
        devtools.send("HeapProfiler.collectGarbage")
        sizes = [*page.evaluate(_MEMORY), devtools.send("Runtime.getHeapUsage")["usedSize"]]
        print(f"| {count:,} | " + " | ".join(f"{size / 1000:,.0f} KB" for size in sizes) + " |")
    if "crash/log" in page.evaluate("localStorage.getItem('pocketdeck/saves')"):
        raise SystemExit("The game crashed during the run.")


def main() -> None:
    with serving(site_files()) as server, chromium() as browser:
        address = server.address
        size = first_screen_bytes(browser.new_page(service_workers="block"), address)
        print(f"Chromium {browser.version}. The first screen needs {size / 1000:.0f} KB, gzipped.")
        print("\n| Key | Presses | Median | 95th percentile | Slowest |\n" + "| --- " * 5 + "|")
        across, menu = ["ArrowRight", "ArrowLeft"], ["y", "a"]
        for what, link, keys in (
            ("The cursor moves in SET", "#set/puzzle/1234", across),
            ("The cursor moves in Pyramid", "#pyramid/7", across),
            ("A whole screen: SET's table and its menu", "#set/puzzle/1234", menu),
            ("A whole screen: Pyramid's table and its menu", "#pyramid/7", menu),
        ):
            _report_keys(what, _time_keys(browser, address + link, keys * (_SAMPLES // 2)))
        visits = [_time_keys(browser, address, ["a", "a"]) for _ in range(_FIRST_VISITS)]
        what = "A whole screen, the first time: A, A from home"
        _report_keys(what, [result for visit in visits for result in visit])
        print("\n| Keys | Python's heap | WebAssembly | JavaScript's heap |\n" + "| --- " * 4 + "|")
        _report_memory(browser, address)


if __name__ == "__main__":
    main()

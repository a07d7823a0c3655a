"""`pocketdeck doctor`: names the first broken link on the way to a game, or times a working one."""

import argparse
import platform
from functools import partial

from pocketdeck import VERSION
from pocketdeck_host.commands.arguments import add_port
from pocketdeck_host.install import ports
from pocketdeck_host.install.diagnosis import Chain, examine
from pocketdeck_host.install.link import opened
from pocketdeck_host.portable.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    chain = Chain(partial(print, flush=True))
    chain.link = "laptop"
    system = f"{platform.system()} {platform.machine()}"
    chain.found(f"pocketdeck {VERSION}, Python {platform.python_version()}, {system}")
    try:
        _walk(chain, arguments.port)
    except UserError as error:
        raise UserError(f"{chain.link}: {error}") from None
    print(
        "\nEvery link holds. If the screen stayed dark, check --board and the wiring.\n"
        "Paste the report above into an issue: figures from real boards are welcome."
    )


def _walk(chain: Chain, port: str | None) -> None:
    chain.link = "port"
    port = port or ports.find_port()
    if not ports.is_present(port) and not ports.opens(port):
        raise UserError(ports.why_it_will_not_open(port))
    chain.found(port)
    chain.link = "permission"
    with opened(port) as link:
        chain.found("the port opens")
        chain.link = "firmware"
        with link.at_the_repl():
            link.run(examine(link.port, chain))

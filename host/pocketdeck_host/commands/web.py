"""`pocketdeck web`: the site that plays and installs in a browser."""

import argparse
from contextlib import nullcontext
from pathlib import Path

from pocketdeck_host.commands.arguments import add_games, add_language, package_to_build
from pocketdeck_host.files.writing import alone_in
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.web.assemble import site_files
from pocketdeck_host.web.folder import write_site
from pocketdeck_host.web.server import Server

_PORT = 8240
_LAST_PORT = 65_535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, help="the folder to write the site to")
    parser.add_argument(
        "--micropython",
        metavar="FILE",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        help="MicroPython's UF2s, from which to add a drag-and-drop file for each board",
    )
    add_games(parser)
    add_language(parser, "a new board's language, or one to add to the site")
    parser.add_argument("--serve", action="store_true", help="serve it on localhost until Ctrl-C")
    summary = f"the port for --serve, or 0 for any that is free (default: {_PORT})"
    parser.add_argument("--port", metavar="N", type=int, help=summary)


def run(arguments: argparse.Namespace) -> None:
    out, port = arguments.out, _PORT if arguments.port is None else arguments.port
    if not (out or arguments.serve):
        raise UserError("there is nowhere to put the site; give --out DIR, --serve, or both")
    if arguments.port is not None and not arguments.serve:
        raise UserError("--port is for serving the site; add --serve, or leave it out")
    if not 0 <= port <= _LAST_PORT:
        raise UserError(f"there is no port {port}; give --port a number from 0 to {_LAST_PORT}")
    with alone_in(out) if out else nullcontext():
        files = site_files(arguments.micropython, package_to_build(arguments))
        if out:
            write_site(files, out)
            print(f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1024} KB, to {out}")
    if arguments.serve:
        with Server(files, port) as server:
            print(f"Open {server.address} in a browser. Ctrl-C stops serving it.", flush=True)
            server.serve_forever()

"""`lexhorn lsp`: the language server."""

from typing import Annotated

import typer


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", help="Changes nothing; some editors always pass it.")] = True,
) -> None:
    """Serve an editor over standard input and output, by the Language Server Protocol."""
    from lexhorn.cli.editor.server import serve

    serve()


COMMANDS = {"lsp": lsp}

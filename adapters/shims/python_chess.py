"""python-chess behind docs/protocol.md. The one argument is the user's folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable

# The user's folder comes first, as it would for their own script: it may hold the library's source.
sys.path.insert(0, sys.argv[1])
try:
    import chess
    from chess import Board, Move
except ImportError as missing:
    sys.stdin.readline()
    print(
        f"? python-chess is not installed for {sys.executable} ({missing}). Run: {sys.executable} -m pip install chess"
    )
    sys.exit(1)

# What `validate` promises to refuse. The library has further complaints, about positions that can be played on.
IMPOSSIBLE = (
    chess.STATUS_NO_WHITE_KING
    | chess.STATUS_NO_BLACK_KING
    | chess.STATUS_TOO_MANY_KINGS
    | chess.STATUS_PAWNS_ON_BACKRANK
    | chess.STATUS_OPPOSITE_CHECK
)

board = Board()


def set_variant(on: str) -> None:
    board.chess960 = on == "true"


def position(fen: str) -> None:
    board.set_fen(fen)
    if board.status() & IMPOSSIBLE:
        raise ValueError("impossible position")


def play(moves: str) -> None:
    for move in moves.split():
        board.push_uci(move)


def undo(_: str) -> None:
    board.pop()


def legal(move: str) -> bool:
    try:
        return board.is_legal(Move.from_uci(move))
    except ValueError:  # From a square to itself.
        return False


REQUESTS: dict[str, Callable[[str], str | bool | None]] = {
    "hello": lambda _: " ".join(
        ["validate", *(word for word in REQUESTS if word not in ("hello", "position", "moves"))]
    ),
    "name": lambda _: f"python-chess {chess.__version__}",
    "chess960": set_variant,
    "position": position,
    "moves": lambda _: " ".join([move.uci() for move in board.legal_moves]),
    "play": play,
    "undo": undo,
    "fen": lambda _: board.fen(),
    "legal": legal,
    "check": lambda _: board.is_check(),
    "checkmate": lambda _: board.is_checkmate(),
    "stalemate": lambda _: board.is_stalemate(),
    "insufficient": lambda _: board.is_insufficient_material(),
    "threefold": lambda _: board.is_repetition(3),
    "fivefold": lambda _: board.is_fivefold_repetition(),
    "fifty": lambda _: board.is_fifty_moves(),
    "seventyfive": lambda _: board.is_seventyfive_moves(),
    "claimable": lambda _: board.can_claim_draw(),
    "canmate": lambda side: False if board.has_insufficient_material(side == "white") else "unknown",
    "san": lambda move: board.san(Move.from_uci(move)),
    "parse": lambda san: board.uci(board.parse_san(san)),
}
if not hasattr(board, "is_fifty_moves"):  # Older releases lack it.
    del REQUESTS["fifty"]


def reply_to(line: str) -> str:
    word, _, argument = line.strip().partition(" ")
    if word not in REQUESTS:
        return "? unknown request\n"
    try:
        result = REQUESTS[word](argument)
    except (ValueError, IndexError) as refusal:  # Anything else is a crash, and its traceback goes in the report.
        return f"? {refusal}\n"
    if result is None:
        return "=\n"
    return f"= {str(result).lower() if isinstance(result, bool) else result}\n"


def serve() -> None:
    unfinished = ""
    while chunk := os.read(0, 65536):
        *lines, unfinished = (unfinished + chunk.decode("latin-1")).split("\n")
        sys.stdout.writelines(map(reply_to, lines))
        sys.stdout.flush()


serve()

"""A starter shim in Python:  arbiter doctor -- python3 shim.py"""

import sys


# BEGIN your engine. Until you call it here, every position has no moves.
def set_position(fen: str) -> bool:
    """Start a new game from a six-field FEN. Return False to refuse it."""
    return fen != ""


def legal_moves() -> list[str]:
    """Each legal move, as in "e2e4", "e7e8q" or "e1g1"."""
    return []


# END your engine


def reply_to(request: str, argument: str) -> str:
    if request == "hello":
        return "= name"  # Name each optional request that you add: "= name play fen check".
    if request == "name":
        return "= My Python engine"
    if request == "position":
        return "=" if set_position(argument) else "? bad FEN"
    if request == "moves":
        return " ".join(["=", *legal_moves()])
    return "? unknown request"


for line in sys.stdin:
    request, _, argument = line.strip().partition(" ")
    print(reply_to(request, argument), flush=True)  # On a pipe, nothing is sent without the flush.

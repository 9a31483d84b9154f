#!/usr/bin/env python3
"""Asks `arbiter serve` about a file of labelled positions ("W- FEN"), beside python-chess's material test.

Exits 1 if an answer contradicts a label, or python-chess does not replay a line to mate.
"""

import argparse
import random
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import chess


class Query(NamedTuple):
    board: chess.Board
    player: chess.Color
    can_mate: bool | None  # None where no label says.


def queries_of(line: str, options: argparse.Namespace, dice: random.Random) -> Iterator[Query]:
    board = chess.Board(line[3:])
    labels: dict[chess.Color, bool | None] = {chess.WHITE: line[0] == "W", chess.BLACK: line[1] == "B"}
    if options.mirror and not board.castling_rights:
        board = board.transform(chess.flip_horizontal)
    if options.swap:
        board = board.mirror()
        labels = {not player: label for player, label in labels.items()}
    for _ in range(options.advance):
        if moves := list(board.legal_moves):
            board.push(dice.choice(moves))
            # A move can lose the last way to mate, but cannot make one.
            labels = {player: False if label is False else None for player, label in labels.items()}
    for player, label in labels.items():
        yield Query(board, player, label)


def is_mating_line(query: Query, moves: list[str]) -> bool:
    board = query.board.copy(stack=False)
    try:
        for move in moves:
            board.push_uci(move)
    except ValueError:
        return False
    return board.turn != query.player and board.is_checkmate()


def outcome_of(query: Query, reply: str, replay: bool) -> str:
    match reply.split():
        case ["=", "unknown"]:
            return "undecided"
        case ["=", "false"] if query.can_mate is not True:
            return "no"
        case ["=", "true", *moves] if query.can_mate is not False and (not replay or is_mating_line(query, moves)):
            return "yes"
    return "wrong"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth position")
    parser.add_argument("--mirror", action="store_true", help="exchange the wings, where nobody may castle")
    parser.add_argument("--swap", action="store_true", help="exchange the colours")
    parser.add_argument("--advance", type=int, default=0, metavar="PLIES", help="first play seeded random moves")
    parser.add_argument("--replay", action="store_true", help="replay every mating line in python-chess")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    # Started first, because a child's peak memory begins at its parent's size.
    with subprocess.Popen(
        [options.arbiter, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:
        lines = [line for line in options.file.read_text().splitlines() if line and not line.startswith("#")]
        dice = random.Random(1)
        queries = [query for line in lines[:: options.every] for query in queries_of(line, options, dice)]
        requests = (f"position {q.board.fen()}\ncanmate {chess.COLOR_NAMES[q.player]}\n" for q in queries)
        replies = server.communicate("".join(requests))[0].splitlines()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)

    outcomes: Counter[str] = Counter()
    for query, accepted, reply in zip(queries, replies[::2], replies[1::2], strict=True):
        outcome = outcome_of(query, reply, options.replay) if accepted.startswith("=") else "wrong"
        outcomes[outcome] += 1
        if outcome in ("wrong", "undecided"):
            print(f"{outcome}: {chess.COLOR_NAMES[query.player]} in {query.board.fen()}: {accepted} / {reply}")
    tally = ", ".join(f"{outcomes[outcome]:,} {outcome}" for outcome in ("yes", "no", "undecided", "wrong"))
    print(f"arbiter: {tally}; {usage.ru_utime + usage.ru_stime:.1f} CPU seconds, {usage.ru_maxrss / 1024:.0f} MB")

    start = time.process_time()
    proved = sum(query.board.has_insufficient_material(query.player) for query in queries)
    print(
        f"python-chess: {proved:,} no, {len(queries) - proved:,} undecided; {time.process_time() - start:.1f} CPU seconds"
    )
    return 1 if outcomes["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())

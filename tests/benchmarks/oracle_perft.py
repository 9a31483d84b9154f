#!/usr/bin/env python3
"""Times `arbiter perft --plain` against python-chess on Kiwipete, in CPU seconds. Exits 1 under 10 times its speed."""

import argparse
import resource
import subprocess
import sys
import time

import chess

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
TARGET = 10


def perft(board: chess.Board, depth: int) -> int:
    """Counts the last half-move without playing it, as the oracle does."""
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


def time_python_chess(depth: int) -> tuple[int, float]:
    start = time.process_time()
    return perft(chess.Board(KIWIPETE), depth), time.process_time() - start


def time_oracle(arbiter: str, depth: int) -> tuple[int, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([arbiter, "perft", "--plain", "--fen", KIWIPETE, str(depth)], text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return int(output.split()[-1]), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--depth", type=int, default=4, choices=range(3, 7))
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), help="the quickest counts")
    options = parser.parse_args()

    runs = [(time_oracle(options.arbiter, options.depth), time_python_chess(options.depth)) for _ in range(options.runs)]
    (nodes, ours), (their_nodes, theirs) = min(run[0] for run in runs), min(run[1] for run in runs)
    if nodes != their_nodes:
        sys.exit(f"the oracle counts {nodes:,} nodes, and python-chess {their_nodes:,}")
    for name, seconds in ("oracle", ours), (f"python-chess {chess.__version__}", theirs):
        print(f"{name:20} {nodes:,} nodes in {seconds:.2f} s, {nodes / seconds / 1e6:.2f} million a second")
    print(f"The oracle is {theirs / ours:.1f} times as fast (target: {TARGET}).")
    return 0 if theirs / ours >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Plays seeded random games in python-chess, and puts each position to `arbiter serve`. Exits 1 if they differ."""

import argparse
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator

import chess

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/pPpp1ppp/8/1P2P3/1p2p3/8/PpPP1PPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 90 60",
    "nn1qq1nk/6pp/8/8/8/8/PP6/KN1QQ1NN w - - 0 1",
    "2b1k3/8/8/8/8/8/P7/1NB1K3 w - - 80 60",
]


def start_position(dice: random.Random) -> chess.Board:
    if dice.random() < 0.7:
        return chess.Board(dice.choice(STARTS))
    board = chess.Board.from_chess960_pos(dice.randrange(960))
    for square in chess.SquareSet(board.occupied & ~board.kings & ~board.rooks):
        if dice.random() < 0.6:
            board.remove_piece_at(square)
    return board if board.is_valid() else start_position(dice)


def fen(board: chess.Board) -> str:
    return board.fen(shredder=board.chess960)


def questions(board: chess.Board, dice: random.Random) -> Iterator[tuple[str, object]]:
    moves = list(board.legal_moves)
    yield "moves", " ".join(sorted(move.uci() for move in moves))
    yield "fen", fen(board)
    yield "check", board.is_check()
    yield "checkmate", board.is_checkmate()
    yield "stalemate", board.is_stalemate()
    yield "insufficient", board.is_insufficient_material()
    yield "threefold", board.is_repetition(3)
    yield "fivefold", board.is_fivefold_repetition()
    # The readings differ on a count that is reached, or would be by the announced move, with no legal move left.
    if not board.is_stalemate():
        yield "fifty", board.is_fifty_moves()
        yield "seventyfive", board.is_seventyfive_moves()
    if moves and (board.halfmove_clock != 99 or board.can_claim_draw()):
        yield "claimable", board.can_claim_draw()
    for move in dice.sample(moves, min(len(moves), 4)):
        san = board.san(move)
        yield f"san {move.uci()}", san
        yield f"parse {san}", move.uci()


def next_move(board: chess.Board, dice: random.Random, shuffling: float) -> chess.Move:
    moves = list(board.legal_moves)
    if len(board.move_stack) >= 2 and dice.random() < shuffling:
        back = chess.Move(board.move_stack[-2].to_square, board.move_stack[-2].from_square)
        if back in moves:
            return back
    special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    return dice.choice(special if special and dice.random() < 0.4 else moves)


def game(dice: random.Random) -> Iterator[tuple[str, object]]:
    board = start_position(dice)
    shuffling = dice.choice([0, 0, 0.5, 0.8])
    yield f"chess960 {str(board.chess960).lower()}", ""
    yield f"position {fen(board)}", ""
    yield from questions(board, dice)
    while not board.is_game_over() and len(board.move_stack) < 200:
        board.push(next_move(board, dice, shuffling))
        yield f"play {board.peek().uci()}", ""
        yield from questions(board, dice)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()

    asked: Counter[str] = Counter()
    true: Counter[str] = Counter()
    for seed in range(options.games):
        script = list(game(random.Random(seed)))
        requests = "".join(f"{request}\n" for request, _ in script)
        replies = subprocess.check_output([options.arbiter, "serve"], input=requests, text=True).splitlines()
        for number, ((request, answer), reply) in enumerate(zip(script, replies, strict=True)):
            wanted = str(answer).lower() if isinstance(answer, bool) else str(answer)
            words = reply.split()[1:]
            if not reply.startswith("=") or (sorted(words) if request == "moves" else words) != wanted.split():
                played = [line for line, _ in script[:number] if line.startswith(("position", "play"))]
                print(*played, f"{request}: python-chess says {wanted!r}, the oracle {reply!r}", sep="\n")
                return 1
            asked[request.split()[0]] += 1
            true[request] += answer is True
    print(f"{options.games:,} games, {asked['moves']:,} positions, {asked['san']:,} moves in SAN: no difference.")
    print("True:", ", ".join(f"{request} {count:,}" for request, count in (+true).most_common()))
    return 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Minnow, a first chess engine: it speaks UCI and plays at random. It has one bug, which docs/tutorial.md finds."""

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
DIRECTIONS = {"n": JUMPS, "b": DIAGONAL, "r": STRAIGHT, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL}
RIGHTS_AT = {"a1": "Q", "e1": "KQ", "h1": "K", "a8": "q", "e8": "kq", "h8": "k"}


@cache
def step(square: str, files: int, ranks: int) -> str:
    """The square that far away, or "" off the board."""
    file, rank = chr(ord(square[0]) + files), int(square[1]) + ranks
    return f"{file}{rank}" if "a" <= file <= "h" and 1 <= rank <= 8 else ""


@dataclass
class Position:
    board: dict[str, str]  # {"e1": "K", ...}: White's pieces are capitals.
    white: bool
    castling: str
    en_passant: str
    clock: int
    number: int

    def reach(self, origin: str, kind: str, white: bool) -> Iterator[str]:
        """The squares that such a piece attacks from `origin`."""
        forward = 1 if white else -1
        for files, ranks in DIRECTIONS.get(kind, [(-1, forward), (1, forward)]):
            square = origin
            while square := step(square, files, ranks):
                yield square
                if square in self.board or kind in "pnk":
                    break

    def attacked(self, square: str, by_white: bool) -> bool:
        return any(
            self.board.get(origin) == (kind.upper() if by_white else kind)
            for kind in "pnbrqk"
            for origin in self.reach(square, kind, not by_white)
        )

    def pawn_moves(self, origin: str) -> Iterator[str]:
        forward, home = (1, "2") if self.white else (-1, "7")
        targets = [s for s in self.reach(origin, "p", self.white) if s in self.board or s == self.en_passant]
        if (ahead := step(origin, 0, forward)) not in self.board:
            targets.append(ahead)
            if origin[1] == home and step(ahead, 0, forward) not in self.board:
                targets.append(step(ahead, 0, forward))
        for target in targets:
            yield from (origin + target + letter for letter in ("qrbn" if target[1] in "18" else [""]))

    def castling_moves(self) -> Iterator[str]:
        rank, rook, rights = ("1", "R", "KQ") if self.white else ("8", "r", "kq")
        for right, corner, between, path in zip(rights, "ha", ["fg", "bcd"], ["efg", "edc"]):
            if (
                right in self.castling
                and self.board.get(corner + rank) == rook
                and not any(file + rank in self.board for file in between)
                and not any(self.attacked(file + rank, not self.white) for file in path)
            ):
                yield f"e{rank}{path[-1]}{rank}"

    def moves(self) -> list[str]:
        own = {square: piece.lower() for square, piece in self.board.items() if piece.isupper() == self.white}
        king = next(square for square, kind in own.items() if kind == "k")
        moves = list(self.castling_moves())
        for origin, kind in own.items():
            if kind == "p":
                moves += self.pawn_moves(origin)
            else:
                moves += (origin + target for target in self.reach(origin, kind, self.white))
        return [
            move
            for move in moves
            if move[2:4] not in own
            and not self.play(move).attacked(move[2:4] if move[:2] == king else king, not self.white)
        ]

    def play(self, move: str) -> "Position":
        origin, target, promotion = move[:2], move[2:4], move[4:]
        board = dict(self.board)
        piece = board.pop(origin)
        pawn = piece in "Pp"
        clock = 0 if pawn or target in board else self.clock + 1
        board[target] = (promotion.upper() if self.white else promotion) or piece
        if pawn and target == self.en_passant:
            del board[target[0] + origin[1]]
        if piece in "Kk" and origin[0] == "e" and target[0] in "cg":
            corner, crossed = "hf" if target[0] == "g" else "ad"
            board[crossed + origin[1]] = board.pop(corner + origin[1])
        lost = "".join(RIGHTS_AT.get(square, "") for square in [origin])
        castling = "".join(right for right in self.castling if right not in lost)
        double_step = pawn and abs(int(target[1]) - int(origin[1])) == 2
        en_passant = step(origin, 0, 1 if self.white else -1) if double_step else "-"
        return Position(board, not self.white, castling, en_passant, clock, self.number + (not self.white))

    def perft(self, depth: int) -> int:
        return sum(self.play(move).perft(depth - 1) for move in self.moves()) if depth else 1


def read_fen(fields: list[str]) -> Position:
    pieces = re.sub(r"\d", lambda gap: "." * int(gap[0]), fields[0]).replace("/", "")
    squares = [file + rank for rank in "87654321" for file in "abcdefgh"]
    board = {square: piece for square, piece in zip(squares, pieces) if piece != "."}
    return Position(board, fields[1] == "w", fields[2].strip("-"), fields[3], int(fields[4]), int(fields[5]))


def main() -> None:
    position = read_fen(START.split())
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print("id name Minnow\nuciok")
            case ["isready"]:
                print("readyok")
            case ["position", source, *rest]:
                position = read_fen(START.split() if source == "startpos" else rest)
                for move in rest[rest.index("moves") + 1 :] if "moves" in rest else []:
                    position = position.play(move)
            case ["go", "perft", depth]:
                counts = {move: position.play(move).perft(int(depth) - 1) for move in position.moves()}
                for move, count in counts.items():
                    print(f"{move}: {count}")
                print(f"\nNodes searched: {sum(counts.values())}")
            case ["go", *_]:
                print("bestmove", random.choice(position.moves() or ["0000"]))
            case ["quit"]:
                break
        sys.stdout.flush()


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Plants faults in the proofs that a side cannot mate, one at a time, and says which of them the tests miss.

Each fault makes a proof claim too much. Needs a release build with its tests. Exits 1 if any fault survives.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# For each file of search/: an expression that stands once in it, and the faulty one that takes its place.
FAULTS = {
    "material.hpp": [
        ("board.pawns != 0", "(board.pawns & ours) != 0"),
        ("!several(board.knights & ours)", "true"),
        ("(board.knights | board.bishops() | board.rooks())", "board.knights | board.bishops()"),
        ("(board.knights | board.bishops() | board.rooks())", "board.knights | board.rooks()"),
        ("(board.knights | board.bishops() | board.rooks())", "board.bishops() | board.rooks()"),
        ("board.knights == 0", "(board.knights & ours) == 0"),
        ("(bishops & light_squares) == 0", "(bishops & ours & light_squares) == 0"),
    ],
    "blockade.cpp": [
        ("several(side.king)", "false"),
        ("has(capturable_, i)", "false"),
        ("!several(entry.region)", "count(entry.region) <= 2"),
        ("(entry.region & ~whole_file(starts_[i])) == 0", "true"),
        ("(entry.region & (rank_1 | rank_8)) != 0", "(entry.region & rank_8) != 0"),
        ("theirs.fixed & theirs.king", "theirs.fixed"),
        ("step_attacks(piece, region) & open", "piece.kind == Kind::King ? 0 : step_attacks(piece, region) & open"),
        ("pawn_attacks(colour, pawn.region)", "Bits{0}"),
        ("pawn_attacks(colour, before)", "pawn_attacks(colour, bit(start))"),
        ("advance(captures, open)", "captures"),
        ("highest(file_regions_[other])", "lowest(file_regions_[other])"),
        ("lowest(file_regions_[other])", "highest(file_regions_[other])"),
        ("board.en_passant != 0", "false"),
        ("rooks != 0", "false"),
        ("file_of(board.king(colour)) != 4", "false"),
        ("entry.piece.colour == winner", "false"),
        ("bit(size_)", "Bits{0}"),
    ],
    "piece_regions.cpp": [
        ("!find_blocker(assigned_[i], visited)", "true"),
        ("setting.winning_king & king_steps(flights)", "Bits{0}"),
        ("&entry != absent", "absent == nullptr"),
        ("geometry.diagonals[from] | geometry.straights[from]", "geometry.diagonals[from]"),
        ("geometry.diagonals[from] | geometry.straights[from]", "geometry.straights[from]"),
        ("opponent(setting.winner)", "setting.winner"),
        ("(geometry.between[king][from] & ~checker.region) != 0", "geometry.between[king][from] != 0"),
        ("empty_board_attacks(checker.piece, from) & reach", "step_attacks(checker.piece, bit(from))"),
        ("setting.losing_king & setting.checked", "Bits{0}"),
        ("covered_without(setting, nullptr)", "setting.closed"),
    ],
    "abstract_game.cpp": [
        ("flood_fill(entry.piece, entry.region, open)", "entry.region"),
        ("several(entry.region)", "count(entry.region) > 2"),
        (
            "step_attacks(entry.piece, entry.region) & victims()",
            "step_attacks(entry.piece, entry.region) & victims() & board_.pawns",
        ),
        ("~board_.occupied() | victims()", "~board_.occupied()"),
        ("step & nth_rank(us_, 3)", "Bits{0}"),
        ("target != 0", "false"),
        ("attacks & now_.free_pieces[i].region & empty", "Bits{0}"),
        (
            "play(fast_move(Kind::Pawn, from, to, action), victim)",
            "action == MoveType::ToQueen && play(fast_move(Kind::Pawn, from, to, action), victim)",
        ),
        ("blockers |= entry.region", "blockers"),
        ("may_check(*move)", "in_check(board)"),
        ("attacked | board.pieces(opponent(us_))", "attacked"),
        ("move.action == MoveType::EnPassant", "false"),
        ("entry.piece.kind == Kind::Queen", "false"),
        ("!has(PortableSliders::rook(king, board.occupied()), move.from)", "true"),
        ("has(PortableSliders::bishop(king, board.occupied()), move.from)", "false"),
        ("attackers_of(taken, king, us_, taken.occupied()) == 0", "true"),
        ("std::ranges::none_of(next_.free_pieces, may_attack_king)", "true"),
        (
            "attackers_of(board, square, loser, possible_blockers(next_))",
            "attackers_of(board, square, loser, board.occupied())",
        ),
        ("board.to_move == rules.winner", "true"),
        ("entry.piece.colour != rules.winner", "true"),
        ("in_check(board_)", "false"),
    ],
    "abstract_prover.cpp": [
        ("board.castling_rooks != 0", "false"),
        ("next.free_pieces == now.free_pieces", "true"),
        ("may_mate |= entry->second.may_mate", "may_mate"),
        ("!may_mate && stack.empty()", "!may_mate"),
        ("!entry->second.may_mate", "false"),
        ("is_blockaded(next.exact, rules_.winner, next.free_pieces)", "is_blockaded(next.exact, rules_.winner)"),
    ],
    "full_search.cpp": [
        ("lacks_mating_material(next, winner_)", "lacks_mating_material(next, opponent(winner_))"),
        ("result == AbstractProver::Result::NoMate", "result != AbstractProver::Result::NotProved"),
        (
            "prover_.prove(board, 0) == AbstractProver::Result::NoMate",
            "prover_.prove(board, 0) != AbstractProver::Result::NotProved",
        ),
    ],
}

SWITCH = """#include <cstdlib>
inline const int planted_fault = std::atoi(std::getenv("PLANTED_FAULT"));
"""


def plant_all(folder: Path) -> list[str]:
    """Puts every fault behind a switch, so that one build serves for all. Returns their descriptions."""
    described = []
    for name, faults in FAULTS.items():
        text = (folder / name).read_text()
        for right, _ in faults:
            if text.count(right) != 1:
                sys.exit(f"search/{name} does not hold this exactly once: {right}")
        for number, (right, wrong) in enumerate(faults, len(described) + 1):
            described.append(f"{name}: {right} -> {wrong}")
            # The mark keeps a later fault from being planted in this one's text.
            marked = "@".join(wrong)
            text = text.replace(right, f"(planted_fault == {number} ? ({marked}) : ({right}))")
        (folder / name).write_text(text.replace("@", ""))
    return described


def build_tests(folder: Path, build: Path) -> Path:
    program = folder / "tests"
    data = ROOT.parent / "shared/data"
    compiler = ["g++", "-std=c++20", "-w", f"-I{folder}", f"-I{ROOT}", f"-I{ROOT}/oracle/include"]
    tests = [ROOT / f"tests/search/{name}_test.cpp" for name in ("can_mate", "soundness")]
    others = [ROOT / f"tests/search/{name}.cpp" for name in ("audit", "positions", "region_audit")]
    others += (folder / "search").glob("*.cpp")

    def compile_part(is_test: bool) -> Path:
        unity = folder / f"part{is_test:d}.cpp"
        unity.write_text(SWITCH + "".join(f'#include "{file}"\n' for file in (tests if is_test else others)))
        flags = ["-O0", f'-DARBITER_TEST_DATA="{data}"'] if is_test else ["-O1"]
        subprocess.run([*compiler, *flags, "-c", unity, "-o", unity.with_suffix(".o")], check=True)
        return unity.with_suffix(".o")

    with ThreadPoolExecutor() as pool:
        objects = list(pool.map(compile_part, [False, True]))
    libraries = [build / "model/libarbiter_model.a", build / "oracle/libarbiter_oracle.a"]
    libraries += [build / "support/libarbiter_support.a", "-lgmock", "-lgtest_main", "-lgtest"]
    libraries += ["-lfmt", "-lyaml-cpp", "-licuuc", "-larchive", "-lcrypto"]
    subprocess.run(["g++", *objects, *libraries, "-o", program], check=True)
    return program


def passes(program: Path, fault: int) -> bool:
    command = [program, "--gtest_filter=CanMate.*:Soundness.*:Labelled.*", "--gtest_fail_fast"]
    return subprocess.run(command, env={"PLANTED_FAULT": str(fault)}, capture_output=True, check=False).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("faults", nargs="*", type=int, help="only the faults with these numbers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder = Path(name)
        described = plant_all(shutil.copytree(ROOT / "search", folder / "search"))
        program = build_tests(folder, options.build.resolve())
        numbers = [0, *(options.faults or range(1, len(described) + 1))]
        passing = [number for number, ok in zip(numbers, pool.map(lambda n: passes(program, n), numbers)) if ok]
    if 0 not in passing:
        sys.exit("The tests fail with no fault planted.")
    for number in passing[1:]:
        print(f"Fault {number} survived. {described[number - 1]}")
    print(f"{len(numbers) - len(passing)} of {len(numbers) - 1} faults were caught.")
    return int(len(passing) > 1)


if __name__ == "__main__":
    sys.exit(main())

#ifndef _WIN32
#include <poll.h>
#include <stdio_ext.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>

#include "support/text.hpp"
#include "tests/adapters/dialects/fake/fake.hpp"

namespace arbiter::fake {

#ifdef _WIN32
constexpr int deadly_signal = SIGTERM;
#else
constexpr int deadly_signal = SIGKILL;  // No sanitizer catches it.
#endif

std::vector<Move> Rules::moves(const Position& position) const {
  std::vector<Move> moves = legal_moves(position);
  const bool can_promote = std::ranges::any_of(moves, [](Move move) { return move.promotion.has_value(); });
  if (can_promote && has("crashes-on-promotion")) std::raise(deadly_signal);
  if (can_promote && has("hangs-on-promotion")) std::this_thread::sleep_for(std::chrono::minutes(1));
  std::erase_if(moves, [&](Move move) {
    const bool is_double_step =
        position.board.piece_on(move.from).kind == Kind::Pawn && std::abs(move.to.rank() - move.from.rank()) == 2;
    return (has("no-en-passant") && is_en_passant(position, move)) || (has("no-double-step") && is_double_step);
  });
  if (has("castles-through-check")) {
    const Square king = position.board.king(position.to_move);
    const Move castling{king, Square(6, king.rank())};
    if (why_illegal(position, castling) == Refusal::CastlingThroughAttack) moves.push_back(castling);
  }
  return moves;
}

bool Rules::allows(const Position& position, Move move) const { return std::ranges::count(moves(position), move) > 0; }

std::uint64_t Rules::count(const Position& position, int depth) const {
  if (depth == 0) return 1;
  if (depth == 1) return moves(position).size();
  std::uint64_t total = 0;
  for (const Move move : moves(position)) total += count(play(position, move), depth - 1);
  return total;
}

void Rules::complain_of(const std::string& command) const {
  if (has("dies-on-unknown-input")) std::_Exit(1);
  if (!has("silent-on-unknown-input")) std::cout << "Error (unknown command): " << command << '\n';
}

namespace {

int answer_as_perftree_script(const Rules& rules, const Words& arguments) {
  if (arguments.size() < 2) return 2;
  const int depth = std::stoi(arguments[0]);
  Position position = parse_fen(arguments[1]);
  for (const std::string& word : split_words(arguments.size() > 2 ? arguments[2] : "")) {
    position = play(position, *parse_uci(word));
  }
  for (const Move move : rules.moves(position)) {
    std::cout << to_uci(move) << ' ' << rules.count(play(position, move), depth - 1) << '\n';
  }
  std::cout << '\n' << rules.count(position, depth);
  return 1;  // perftree ignores it.
}

// These two habits are those of glibc's buffers.
#ifdef _WIN32
void wait_for_unread_input() { std::abort(); }
void drop_buffered_input() { std::abort(); }
#else
// A buffered read takes in all the lines that are there, and the poll does not see those that wait in the buffer.
void wait_for_unread_input() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  poll(&input, 1, -1);
}
void drop_buffered_input() { __fpurge(stdin); }
#endif

// An engine that has both protocols chooses by the first line.
void converse(const Rules& rules) {
  std::cin.tie(nullptr);
  std::unique_ptr<Speaker> speaker;
  for (std::string line; std::getline(std::cin, line);) {
    if (line == "quit") return;
    const bool is_uci = rules.has("uci") && (line == "uci" || !rules.has("xboard"));
    if (!speaker) speaker = is_uci ? uci_speaker(rules) : xboard_speaker(rules);
    if (rules.has("new-buffer-for-each-line")) drop_buffered_input();
    speaker->obey(line);
    if (!rules.has("never-flushes")) std::cout.flush();
    if (rules.has("polls-a-buffered-input")) wait_for_unread_input();
  }
  if (rules.has("outlives-its-input")) std::this_thread::sleep_for(std::chrono::minutes(1));
}

}  // namespace
}  // namespace arbiter::fake

// fake_engine PROTOCOL,TRAIT,... [DEPTH FEN [MOVES]]
int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a crash is a fine way to fail here.
  using namespace arbiter::fake;
  if (count < 2) return 2;
  const Rules rules(arbiter::split(arguments[1], ','));
  if (rules.has("starts-slowly")) std::this_thread::sleep_for(std::chrono::milliseconds(1500));
  if (rules.has("tables-two-up") && !std::filesystem::exists("../../data/tables")) std::abort();
  if (rules.has("tables-three-up") && !std::filesystem::exists("../../../tables")) std::abort();
  if (rules.has("perftree")) return answer_as_perftree_script(rules, {arguments + 2, arguments + count});
  converse(rules);
  return 0;
}

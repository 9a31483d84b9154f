// What differs between engines of one protocol. docs/profiles.md describes the file format.
#pragma once

#include <bitset>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/dialects/pattern.hpp"
#include "adapters/protocols.hpp"

namespace arbiter {

struct ListCommand {
  std::string send;
  std::optional<Pattern> line{};  // By default, a move and the last number after it.
  std::optional<Pattern> end{};   // By default, the answer to `isready` or `ping`.
};

struct PerftCommand {
  std::string send;
  std::optional<Pattern> total{};  // By default, the sum over the moves.
  int max_depth = 99;
};

struct BoardCommand {
  std::string send;
  std::optional<Pattern> line{};  // By default, the first FEN anywhere.
  std::optional<Pattern> checkers{};
  std::bitset<6> ignored_fields{};
};

// What a UCI search shows of the legal moves, and what it does where there are none.
enum class SearchShows : std::uint8_t { SomeMoves, AllMoves, ChosenMove };
enum class SearchWithoutMoves : std::uint8_t { Skip, Returns, Verdict };
// How an xboard engine gets back to the position after a move that was only tried.
enum class Probing : std::uint8_t { Undo, SetUp, None };
enum class ResultsAfter : std::uint8_t { Move, Go };

struct Profile {
  std::string source;  // For messages.
  std::vector<Pattern> names;
  const Protocol* protocol = nullptr;
  std::vector<std::string> start;
  bool terminal = false;
  bool chess960 = true;  // Where the engine offers it.
  std::optional<ListCommand> moves;
  std::optional<PerftCommand> perft;
  std::optional<BoardCommand> board;

  // UCI
  bool send_ahead = false;
  bool keeps_position = false;   // Through a perft or a search.
  bool sum_perft_moves = false;  // Its total is wrong while other commands wait, so the move lines are added up.
  bool draws_board = false;      // Its board command also prints a diagram, in lines that start with + or |.
  SearchShows search = SearchShows::SomeMoves;
  SearchWithoutMoves search_without_moves = SearchWithoutMoves::Skip;
  std::size_t longest_command = std::string::npos;

  // xboard
  Probing probing = Probing::Undo;
  bool undo = true;
  std::optional<Pattern> refusal;
  std::vector<Request> results;  // The endings and draws that it announces.
  ResultsAfter results_after = ResultsAfter::Move;
  int pongs = 1;
  std::optional<std::uint64_t> restart_after;  // Moves.
};

// Both throw BadInput, with the file, the line and the cause.
Profile parse_profile(std::string_view text, const std::string& file);
Profile read_profile(const std::filesystem::path& path);

const std::vector<Profile>& built_in_profiles();
// The one for this protocol if there is a choice. Null if we know no engine of that name.
const Profile* profile_for(std::string_view engine_name, std::string_view protocol);

// A profile's command, with {depth} and {fen} filled in.
std::string fill_in(const std::string& command, const Position& position, int depth);

}  // namespace arbiter

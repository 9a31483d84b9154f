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
  bool is_diagram = false;  // It prints the pieces in eight rows, and no FEN.
};

// What a search shows of the legal moves, and what it does where there are none.
enum class SearchShows : std::uint8_t { SomeMoves, AllMoves, ChosenMove, Nothing };
enum class SearchWithoutMoves : std::uint8_t { Skip, Returns, Verdict };
// How an xboard engine gets back to the position after a move that was only tried.
enum class Probing : std::uint8_t { Undo, SetUp, None };
enum class ResultsAfter : std::uint8_t { Move, Go };
// What an xboard engine answers, so that we know that it has done all that came before.
enum class Sync : std::uint8_t { Ping, UnknownCommand, IllegalMove, None };

// How a file writes each of these choices, in the order of their values.
namespace profile_words {
using Words = std::vector<std::string_view>;
inline const Words search{"some_moves", "all_moves", "searchmoves", "none"};
inline const Words search_without_moves{"skip", "returns", "verdict"};
inline const Words probing{"undo", "set_up", "none"};
inline const Words results_after{"move", "go"};
inline const Words sync{"ping", "unknown_command", "illegal_move", "none"};
inline const Words ignored_fields{"castling", "en_passant", "clock", "move_number"};  // From `Fen::castling` on.
}  // namespace profile_words

struct Profile {
  std::string source;  // For messages.
  std::vector<Pattern> names;
  const Protocol* protocol = nullptr;
  std::vector<std::string> start;
  bool terminal = false;
  bool reads_errors = false;
  bool sets_positions = true;
  bool chess960 = true;  // Where the engine offers it.
  std::optional<ListCommand> moves;
  std::optional<PerftCommand> perft;
  std::optional<BoardCommand> board;
  std::vector<std::string> go;  // The commands of a short search. If there are none, it is one to depth 1.
  SearchShows search = SearchShows::SomeMoves;
  DeclaredConventions declared;
  std::vector<std::string> remarks;  // What probing found and did not use. A file has none.

  // UCI
  bool send_ahead = false;
  bool keeps_position = false;   // Through a perft or a search.
  bool sum_perft_moves = false;  // Its total is wrong while other commands wait, so the move lines are added up.
  bool draws_board = false;      // Its board command also prints a diagram, in lines that start with + or |.
  bool holds_output = false;     // Its perft is printed only along with the next `readyok`.
  bool search_underpromotes = true;
  SearchWithoutMoves search_without_moves = SearchWithoutMoves::Skip;
  std::size_t longest_command = std::string::npos;

  // xboard
  Probing probing = Probing::Undo;
  bool undo = true;
  bool san = false;
  bool colours = false;      // It must be told `white` or `black` before `go`.
  std::optional<Sync> sync;  // Found in the handshake, if not given.
  std::optional<Pattern> refusal;
  std::vector<Request> results;  // The endings and draws that it announces.
  ResultsAfter results_after = ResultsAfter::Move;
  int pongs = 1;
  std::optional<std::uint64_t> restart_after;  // Moves.
};

// Both throw BadInput, with the file, the line and the cause.
Profile parse_profile(std::string_view text, const std::string& file);
Profile read_profile(const std::filesystem::path& path);

// The text of a file that reads back as this profile. Defaults are left out.
std::string to_profile_file(const Profile& profile);

const std::vector<Profile>& built_in_profiles();
// The one for this protocol if there is a choice. Null if we know no engine of that name.
const Profile* profile_for(std::string_view engine_name, std::string_view protocol);

// "Move now", in UCI and in xboard. Among the commands of a search, it is sent after a pause.
inline bool ends_a_search(std::string_view command) { return command == "stop" || command == "?"; }

// A profile's command, with {depth} and {fen} filled in.
std::string fill_in(const std::string& command, const Position& position, int depth);

}  // namespace arbiter

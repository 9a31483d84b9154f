#include "adapters/dialects/profile.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "support/embedded.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace arbiter {

std::span<const EmbeddedFile> profile_files();

namespace {

using profile_words::Words;

constexpr std::size_t longest_profile_text = 200;

const std::string& short_text(const YamlNode& node) {
  if (node.is_map()) node.fail("text that starts with '{' must stand in quotes");
  const std::string& text = node.text();
  if (trim(text).empty()) node.fail("'" + node.key() + "' is empty");
  if (text.size() > longest_profile_text) node.fail("'" + node.key() + "' is longer than 200 characters");
  return text;
}

// Some engines hand lines to a shell, so a command is plain words on one line and nothing else.
std::string checked_command(const YamlNode& node, const Words& placeholders = {}) {
  const std::string command(trim(short_text(node)));
  if (ends_a_search(command)) return command;
  if (std::isalpha(static_cast<unsigned char>(command.front())) == 0)
    node.fail("a command must start with an ASCII letter");
  std::string plain = command;
  for (const std::string_view placeholder : placeholders) plain = replace_all(plain, placeholder, "1");
  for (const char character : plain) {
    const std::string_view one(&character, 1);
    if (std::isalnum(static_cast<unsigned char>(character)) != 0 || contains(" -_.,=+/:", one)) continue;
    const bool is_ascii = static_cast<unsigned char>(character) < 0x80;
    node.fail("a command may not hold " + (is_ascii ? "'" + printable(one) + "'" : "characters outside ASCII") +
              ": only letters, digits, spaces and - _ . , = + / :" +
              (placeholders.empty() ? "" : " and " + join({placeholders.begin(), placeholders.end()}, ", ")));
  }
  return command;
}

Pattern checked_pattern(const YamlNode& node, const Words& one_needed = {}) {
  const std::string& text = short_text(node);
  const auto is_there = [&](std::string_view placeholder) { return contains(text, placeholder); };
  std::optional<Pattern> pattern;
  try {
    pattern.emplace(text);
  } catch (const BadInput& error) {
    node.fail(error.what());
  }
  if (!one_needed.empty() && std::ranges::none_of(one_needed, is_there))
    node.fail("'" + node.key() + "' must hold " + join({one_needed.begin(), one_needed.end()}, " or "));
  return *pattern;
}

std::optional<Pattern> optional_pattern(const YamlNode& map, std::string_view key, const Words& one_needed = {}) {
  const YamlNode* node = map.optional(key);
  return node != nullptr ? std::optional(checked_pattern(*node, one_needed)) : std::nullopt;
}

// The items of a list, or a lone value as a list of one.
std::span<const YamlNode> one_or_many(const YamlNode* node) {
  if (node == nullptr) return {};
  if (node->is_scalar()) return {node, 1};
  return node->items();
}

template <typename Choice>
void read_choice(const YamlNode& map, std::string_view key, const Words& words, Choice& choice) {
  if (const YamlNode* node = map.optional(key)) choice = static_cast<Choice>(node->one_of(words));
}

void read_switch(const YamlNode& map, std::string_view key, bool& value) {
  if (const YamlNode* node = map.optional(key)) value = node->boolean();
}

ListCommand read_list_command(const YamlNode& node) {
  node.allow_keys({"send", "line", "end"});
  return {checked_command(node.required("send"), {"{fen}"}), optional_pattern(node, "line", {"{move}", "{moves}"}),
          optional_pattern(node, "end")};
}

PerftCommand read_perft_command(const YamlNode& node) {
  node.allow_keys({"send", "total", "max_depth"});
  PerftCommand perft{checked_command(node.required("send"), {"{depth}", "{fen}"}),
                     optional_pattern(node, "total", {"{count}"})};
  if (const YamlNode* depth = node.optional("max_depth")) perft.max_depth = static_cast<int>(depth->count(1, 99));
  if (!contains(perft.send, "{depth}")) perft.max_depth = 1;
  return perft;
}

BoardCommand read_board_command(const YamlNode& node) {
  node.allow_keys({"send", "line", "checkers", "ignore", "diagram"});
  BoardCommand board{checked_command(node.required("send")), optional_pattern(node, "line", {"{fen}"}),
                     optional_pattern(node, "checkers", {"{squares}"})};
  for (const YamlNode& field : one_or_many(node.optional("ignore")))
    board.ignored_fields.set(Fen::castling + field.one_of(profile_words::ignored_fields));
  read_switch(node, "diagram", board.is_diagram);
  if (board.is_diagram && board.line) node.required("line").fail("a diagram has no 'line'");
  return board;
}

DeclaredConventions read_conventions(const YamlNode& node) {
  DeclaredConventions declared;
  // A map is the usual form, but `--convention` invites a list of NAME=VALUE.
  for (const YamlNode& item : node.is_map() ? std::span(node.entries()) : one_or_many(&node)) {
    const std::string text = node.is_map() ? item.key() + '=' + item.text() : item.text();
    try {
      declared.declare(text);
    } catch (const BadInput& error) {
      item.fail(error.what());
    }
  }
  return declared;
}

void read_uci_keys(const YamlNode& root, Profile& profile) {
  read_switch(root, "send_ahead", profile.send_ahead);
  // Profiles that were written before these three keys rely on this default.
  profile.keeps_position = profile.sum_perft_moves = profile.draws_board = profile.send_ahead;
  read_switch(root, "keeps_position", profile.keeps_position);
  read_switch(root, "sum_perft_moves", profile.sum_perft_moves);
  read_switch(root, "draws_board", profile.draws_board);
  read_switch(root, "holds_output", profile.holds_output);
  read_switch(root, "search_underpromotes", profile.search_underpromotes);
  read_choice(root, "search_without_moves", profile_words::search_without_moves, profile.search_without_moves);
  if (const YamlNode* node = root.optional("longest_command")) profile.longest_command = node->count(100, 1U << 30U);

  // With requests in flight, only its own last line tells where an answer ends.
  const bool ends_are_known = profile.moves && profile.moves->end && (!profile.perft || profile.perft->total) &&
                              (!profile.board || profile.board->line);
  if (profile.send_ahead && !ends_are_known)
    root.required("send_ahead").fail("'send_ahead' needs 'moves' with 'end', 'total' in 'perft' and 'line' in 'board'");
}

void read_xboard_keys(const YamlNode& root, Profile& profile) {
  constexpr std::array results{Request::Checkmate, Request::Stalemate, Request::Threefold, Request::Fifty,
                               Request::Insufficient};
  read_switch(root, "undo", profile.undo);
  if (!profile.undo) profile.probing = Probing::SetUp;
  read_choice(root, "probing", profile_words::probing, profile.probing);
  read_choice(root, "results_after", profile_words::results_after, profile.results_after);
  read_switch(root, "san", profile.san);
  read_switch(root, "colours", profile.colours);
  if (root.optional("sync") != nullptr) read_choice(root, "sync", profile_words::sync, profile.sync.emplace());
  if (profile.sync == Sync::None) profile.probing = Probing::None;
  profile.refusal = optional_pattern(root, "refusal");
  for (const YamlNode& node : one_or_many(root.optional("results"))) {
    profile.results.push_back(
        results.at(node.one_of({"checkmate", "stalemate", "threefold", "fifty", "insufficient"})));
  }
  if (const YamlNode* node = root.optional("pongs")) profile.pongs = static_cast<int>(node->count(1, 9));
  if (const YamlNode* node = root.optional("restart_after")) profile.restart_after = node->count(1);
}

// Also refuses unknown keys, and those of other protocols.
const Protocol& read_protocol(const YamlNode& root) {
  Words names;
  Words keys{"format",   "name",  "protocol", "start", "terminal", "stderr", "sets_positions",
             "chess960", "moves", "perft",    "board", "go",       "search", "conventions"};
  for (const Protocol& protocol : protocols()) {
    if (protocol.make_engine != nullptr) names.push_back(protocol.name);
    keys.insert(keys.end(), protocol.profile_keys.begin(), protocol.profile_keys.end());
  }
  root.allow_keys(keys);
  const Protocol& chosen = protocol_named(names.at(root.required("protocol").one_of(names)));
  for (const Protocol& other : protocols())
    for (const std::string_view key : other.profile_keys)
      if (const YamlNode* node = root.optional(key); node != nullptr && &other != &chosen)
        node->fail("'" + node->key() + "' is not for " + std::string(chosen.name));
  return chosen;
}

Profile to_profile(const YamlNode& root) {
  root.require_format();
  Profile profile{.source = root.file(), .protocol = &read_protocol(root)};
  for (const YamlNode& node : one_or_many(root.optional("name"))) profile.names.push_back(checked_pattern(node));
  for (const YamlNode& node : one_or_many(root.optional("start"))) profile.start.push_back(checked_command(node));
  read_switch(root, "terminal", profile.terminal);
  read_switch(root, "stderr", profile.reads_errors);
  read_switch(root, "sets_positions", profile.sets_positions);
  read_switch(root, "chess960", profile.chess960);
  if (const YamlNode* node = root.optional("moves")) profile.moves = read_list_command(*node);
  if (const YamlNode* node = root.optional("perft")) profile.perft = read_perft_command(*node);
  if (const YamlNode* node = root.optional("board")) profile.board = read_board_command(*node);
  for (const YamlNode& node : one_or_many(root.optional("go"))) profile.go.push_back(checked_command(node));
  const bool is_uci = profile.protocol->name == "uci";
  read_choice(root, "search", profile_words::search, profile.search);
  if (!is_uci && (profile.search == SearchShows::AllMoves || profile.search == SearchShows::ChosenMove))
    root.required("search").fail("only a UCI search can show more than 'some_moves'");
  if (const YamlNode* node = root.optional("conventions")) profile.declared = read_conventions(*node);
  read_uci_keys(root, profile);
  read_xboard_keys(root, profile);
  return profile;
}

}  // namespace

Profile parse_profile(std::string_view text, const std::string& file) { return to_profile(parse_yaml(text, file)); }

Profile read_profile(const std::filesystem::path& path) { return to_profile(read_yaml_file(path)); }

const std::vector<Profile>& built_in_profiles() {
  static const std::vector<Profile> profiles = [] {
    std::vector<Profile> all;
    for (const EmbeddedFile& file : profile_files()) all.push_back(parse_profile(file.content, std::string(file.path)));
    return all;
  }();
  return profiles;
}

const Profile* profile_for(std::string_view engine_name, std::string_view protocol) {
  const Profile* found = nullptr;
  for (const Profile& profile : built_in_profiles()) {
    const auto fits = [&](const Pattern& pattern) { return pattern.match(engine_name).has_value(); };
    if (std::ranges::none_of(profile.names, fits)) continue;
    if (found == nullptr || profile.protocol->name == protocol) found = &profile;
  }
  return found;
}

std::string fill_in(const std::string& command, const Position& position, int depth) {
  if (!contains(command, "{")) return command;
  const std::string filled = replace_all(command, "{depth}", std::to_string(depth));
  return contains(filled, "{fen}") ? replace_all(filled, "{fen}", to_fen(position)) : filled;
}

}  // namespace arbiter

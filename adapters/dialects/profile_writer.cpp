#include <yaml-cpp/yaml.h>

#include "adapters/dialects/profile.hpp"

namespace arbiter {
namespace {

// Writes the keys of one map, and leaves out each that has its default.
class ProfileWriter {
 public:
  explicit ProfileWriter(YAML::Emitter& out) : out_(out) {}

  void value(const char* key, const auto& written) { out_ << YAML::Key << key << YAML::Value << written; }
  void unless_default(const char* key, auto written, auto usual) {
    if (written != usual) value(key, written);
  }
  void pattern(const char* key, const std::optional<Pattern>& written) {
    if (written) out_ << YAML::Key << key << YAML::Value << YAML::DoubleQuoted << written->text();
  }
  void list(const char* key, const std::vector<std::string>& items) {
    if (items.size() == 1) value(key, items.front());
    if (items.size() > 1) out_ << YAML::Key << key << YAML::Value << YAML::Flow << items;
  }
  // The first of the words is the default.
  void choice(const char* key, const profile_words::Words& words, auto chosen) {
    if (const auto index = static_cast<std::size_t>(chosen); index > 0) value(key, std::string(words.at(index)));
  }
  void command(const char* key, const std::string& send, const auto& write_the_rest) {
    value(key, YAML::BeginMap);
    value("send", send);
    write_the_rest();
    out_ << YAML::EndMap;
  }

 private:
  YAML::Emitter& out_;
};

void write_commands(ProfileWriter& out, const Profile& profile) {
  if (const std::optional<ListCommand>& moves = profile.moves)
    out.command("moves", moves->send, [&] {
      out.pattern("line", moves->line);
      out.pattern("end", moves->end);
    });
  if (const std::optional<PerftCommand>& perft = profile.perft)
    out.command("perft", perft->send, [&] {
      out.pattern("total", perft->total);
      out.unless_default("max_depth", perft->max_depth, PerftCommand().max_depth);
    });
  if (const std::optional<BoardCommand>& board = profile.board)
    out.command("board", board->send, [&] {
      out.pattern("line", board->line);
      out.pattern("checkers", board->checkers);
      out.unless_default("diagram", board->is_diagram, false);
      std::vector<std::string> ignored;
      for (std::size_t i = 0; i < profile_words::ignored_fields.size(); ++i)
        if (board->ignored_fields[Fen::castling + i]) ignored.emplace_back(profile_words::ignored_fields[i]);
      out.list("ignore", ignored);
    });
}

void write_uci_keys(ProfileWriter& out, const Profile& profile) {
  out.unless_default("send_ahead", profile.send_ahead, false);
  out.unless_default("keeps_position", profile.keeps_position, profile.send_ahead);
  out.unless_default("sum_perft_moves", profile.sum_perft_moves, profile.send_ahead);
  out.unless_default("draws_board", profile.draws_board, profile.send_ahead);
  out.unless_default("holds_output", profile.holds_output, false);
  out.unless_default("search_underpromotes", profile.search_underpromotes, true);
  out.choice("search_without_moves", profile_words::search_without_moves, profile.search_without_moves);
  out.unless_default("longest_command", profile.longest_command, std::string::npos);
}

void write_xboard_keys(ProfileWriter& out, const Profile& profile) {
  out.choice("sync", profile_words::sync, profile.sync.value_or(Sync::Ping));
  out.unless_default("san", profile.san, false);
  out.unless_default("colours", profile.colours, false);
  out.unless_default("undo", profile.undo, true);
  out.choice("probing", profile_words::probing, profile.probing);
  out.pattern("refusal", profile.refusal);
  std::vector<std::string> results;
  results.reserve(profile.results.size());
  for (const Request result : profile.results) results.emplace_back(name(result));
  out.list("results", results);
  out.choice("results_after", profile_words::results_after, profile.results_after);
  out.unless_default("pongs", profile.pongs, 1);
  if (profile.restart_after) out.value("restart_after", *profile.restart_after);
}

}  // namespace

std::string to_profile_file(const Profile& profile) {
  YAML::Emitter emitter;
  emitter << YAML::BeginMap;
  ProfileWriter out(emitter);
  out.value("format", 1);
  out.value("protocol", std::string(profile.protocol->name));
  out.list("start", profile.start);
  out.unless_default("terminal", profile.terminal, false);
  out.unless_default("stderr", profile.reads_errors, false);
  out.unless_default("sets_positions", profile.sets_positions, true);
  out.unless_default("chess960", profile.chess960, true);
  write_commands(out, profile);
  out.list("go", profile.go);
  out.choice("search", profile_words::search, profile.search);
  out.list("conventions", profile.declared.texts());
  write_uci_keys(out, profile);
  write_xboard_keys(out, profile);
  emitter << YAML::EndMap;
  return std::string(emitter.c_str()) + "\n";
}

}  // namespace arbiter

#include "games/stated_perft.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// A count too large for 64 bits is too large to ask an engine for.
std::uint64_t count_in(std::string_view digits) { return parse_count(digits).value_or(UINT64_MAX); }

// A spreadsheet may write 1197 as "1,197" or "1197.0".
std::string plain_number(const std::string& word) {
  const std::string digits = replace_all(word.ends_with(".0") ? word.substr(0, word.size() - 2) : word, ",", "");
  return is_digits(digits) && (!contains(word, ",") || word == with_commas(count_in(digits))) ? digits : word;
}

// "D4:7059" and "perft(4) = 7059 nodes" both give "perft", "4" and "7059".
std::vector<std::string> perft_words(const std::vector<std::string>& words) {
  std::string text = lower_case(join(words, " "));
  std::ranges::replace_if(text, [](char c) { return contains("=:()", {&c, 1}); }, ' ');
  std::vector<std::string> plain;
  for (const std::string& word : split_words(text)) {
    const std::string stem = word.substr(0, word.find_first_of("0123456789"));
    const std::string depth = word.substr(stem.size());
    if ((stem == "perft" || stem == "depth" || (stem == "d" && !depth.empty())) &&
        (depth.empty() || is_digits(depth))) {
      plain.emplace_back("perft");
      if (!depth.empty()) plain.push_back(depth);
    } else if (word != "nodes") {
      plain.push_back(plain_number(word));
    }
  }
  return plain;
}

void add_entry(GameRecord& record, const std::string& depth, const std::string& count, std::uint64_t line) {
  if (!parse_count(depth) || !is_digits(count))
    record.report({line, "A perft entry needs a depth and a count, not '" + printable(depth, 20) + " " +
                             printable(count, 20) + "'."});
  else if (count_in(depth) > record_limit::perft_counts || record.perft.size() == record_limit::perft_counts)
    record.report_limit(line, "Perft entries are", record_limit::perft_counts, " in depth or number");
  else
    record.perft.push_back({static_cast<int>(count_in(depth)), count_in(count)});
}

}  // namespace

bool read_stated_perft(const std::vector<std::string>& words, GameRecord& record, std::uint64_t line) {
  const std::vector<std::string> plain = perft_words(words);
  if (is_digits(plain_number(words.front()))) {
    const auto end = std::ranges::find_if_not(plain, is_digits);
    std::ranges::transform(plain.begin(), end, std::back_inserter(record.bare_numbers), count_in);
    return end == plain.end();
  }
  const auto word = [&](std::size_t i) { return i < plain.size() ? plain[i] : ""; };
  // An analysis may state its depth, with no count.
  if (lower_case(words.front()).starts_with("depth") && !is_digits(word(2))) return false;
  std::size_t next = 0;
  for (; word(next) == "perft"; next += 3) add_entry(record, word(next + 1), word(next + 2), line);
  return next > 0 && next >= plain.size();
}

std::optional<std::uint64_t> PerftCounts::at(int depth) {
  while (std::cmp_less_equal(counts_.size(), depth) && counts_.back() <= most_perft_leaves_asked)
    counts_.push_back(fast_perft(position_, static_cast<int>(counts_.size())));
  const bool is_within_limit = std::cmp_less(depth, counts_.size()) && counts_[depth] <= most_perft_leaves_asked;
  return is_within_limit ? std::optional(counts_[depth]) : std::nullopt;
}

std::optional<int> PerftCounts::depth_of(std::uint64_t count) {
  for (int depth = 1; std::cmp_less_equal(depth, record_limit::perft_counts); ++depth) {
    if (at(depth) == count) return depth;
    if (at(depth).value_or(UINT64_MAX) > count) break;
  }
  return std::nullopt;
}

std::optional<std::vector<StatedPerft>> PerftCounts::reading_of(const std::vector<std::uint64_t>& numbers) {
  if (numbers.size() > record_limit::perft_counts) return std::nullopt;
  std::vector<std::vector<StatedPerft>> readings;
  for (const int first_depth : {1, 0}) {
    if (at(first_depth) != numbers.front()) continue;
    readings.emplace_back();
    for (const std::uint64_t count : numbers)
      readings.back().push_back({first_depth + static_cast<int>(readings.back().size()), count});
  }
  std::vector<StatedPerft> pairs;
  for (std::size_t i = 0; i + 1 < numbers.size() && numbers[i] <= record_limit::perft_counts; i += 2)
    pairs.push_back({static_cast<int>(numbers[i]), numbers[i + 1]});
  const bool are_pairs = pairs.size() * 2 == numbers.size();

  const auto may_be_right = [&](StatedPerft stated) {
    return stated.count > most_perft_leaves_asked || at(stated.depth) == stated.count;
  };
  for (const std::vector<StatedPerft>& reading : readings)
    if (std::ranges::all_of(reading, may_be_right)) return reading;
  if (are_pairs && may_be_right(pairs.front())) return pairs;
  if (!readings.empty()) return readings.front();
  if (numbers.size() > 1) return std::nullopt;
  // One count does not say its depth. If it is over the limit, it is never asked, so any depth will do.
  const std::optional<int> depth = numbers.front() > most_perft_leaves_asked ? 1 : depth_of(numbers.front());
  return depth ? std::optional(std::vector<StatedPerft>{{*depth, numbers.front()}}) : std::nullopt;
}

std::vector<StatedPerft> PerftCounts::reading_of_counters() {
  const int first = position_.halfmove_clock;
  const auto second = static_cast<std::uint64_t>(position_.move_number);
  if (first == 0) return {};
  if (at(1) == static_cast<std::uint64_t>(first) && at(2) == second) return {{1, *at(1)}, {2, second}};
  return depth_of(second) == first ? std::vector<StatedPerft>{{first, second}} : std::vector<StatedPerft>();
}

}  // namespace arbiter

#include "search/perft.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <stdexcept>

#include "search/bmi2.hpp"
#include "search/moves.hpp"
#include "search/two_plies.hpp"

namespace arbiter::search {
namespace {

std::uint64_t checked_sum(std::uint64_t a, std::uint64_t b) {
  if (a + b < a) throw std::overflow_error("the count does not fit in 64 bits");
  return a + b;
}

// A transposition table of counts, keyed by the complete position. Each thread has its own.
class CountTable {
 public:
  struct Entry {
    PackedBoard board;
    std::uint64_t count = 0;
    int depth = 0;
  };

  explicit CountTable(std::size_t bytes) : entries_(bytes / sizeof(Entry)) {}
  bool is_off() const { return entries_.empty(); }
  Entry& slot(const PackedBoard& board, int depth) { return entries_[mix(hash_of(board), depth) % entries_.size()]; }

 private:
  std::vector<Entry> entries_;
};

// The same position with the colours swapped if Black is to move, so that the counter is compiled only once.
FastBoard with_white_to_move(const FastBoard& board) {
  if (board.to_move == Colour::White) return board;
  const auto flip = with_ranks_reversed;
  const auto flip_square = [](int square) { return static_cast<std::uint8_t>(square ^ 56); };
  return {flip(board.pawns),
          flip(board.knights),
          flip(board.diagonal),
          flip(board.straight),
          {flip(board.sides[1]), flip(board.sides[0])},
          flip(board.castling_rooks),
          {flip_square(board.kings[1]), flip_square(board.kings[0])},
          board.en_passant == 0 ? board.en_passant : flip_square(board.en_passant),
          Colour::White};
}

[[gnu::flatten]] std::uint64_t two_plies_portable(const FastBoard& board) {
  return TwoPlies<PortableSliders>(board).total();
}

#ifdef ARBITER_HAS_BMI2_PATH
template <class Sliders>
[[gnu::flatten, gnu::target("bmi,bmi2,popcnt")]] std::uint64_t two_plies_bmi2(const FastBoard& board) {
  return TwoPlies<Sliders>(board).total();
}
#endif

class TreeCounter {
 public:
  TreeCounter([[maybe_unused]] Instructions instructions, std::size_t table_bytes) : table_(table_bytes) {
#ifdef ARBITER_HAS_BMI2_PATH
    if (instructions == Instructions::Portable || !has_bmi2()) return;
    two_plies_ = two_plies_bmi2<Bmi2Sliders>;
    if (instructions == Instructions::Bmi2 || (instructions == Instructions::Best && has_quick_pext())) {
      PextSliders::prepare();
      two_plies_ = two_plies_bmi2<PextSliders>;
    }
#endif
  }

  std::uint64_t count(const FastBoard& board, int depth) {
    if (depth <= 0) return 1;
    if (depth == 1) return MoveList(board).size();
    if (table_.is_off()) return count_afresh(board, depth);
    const PackedBoard packed = pack(board);
    CountTable::Entry& entry = table_.slot(packed, depth);
    if (entry.depth != depth || entry.board != packed) entry = {packed, count_afresh(board, depth), depth};
    return entry.count;
  }

 private:
  std::uint64_t count_afresh(const FastBoard& board, int depth) {
    if (depth == 2) return two_plies_(with_white_to_move(board));
    std::uint64_t total = 0;
    for (const FastMove move : MoveList(board)) total = checked_sum(total, count(after(board, move), depth - 1));
    return total;
  }

  std::uint64_t (*two_plies_)(const FastBoard&) = two_plies_portable;
  CountTable table_;
};

// A part of the tree, for one thread to count.
struct Subtree {
  FastBoard board;
  int depth = 0;
  std::size_t first_move = 0;
  std::uint64_t count = 0;
};

// Splits until every thread has many parts, so that none is left waiting for the last.
void split_for(int jobs, std::vector<Subtree>& parts) {
  while (jobs > 1 && !parts.empty() && parts.size() < 32 * static_cast<std::size_t>(jobs) && parts.front().depth > 3) {
    std::vector<Subtree> smaller;
    for (const Subtree& part : parts) {
      for (const FastMove move : MoveList(part.board)) {
        smaller.push_back({after(part.board, move), part.depth - 1, part.first_move});
      }
    }
    parts = std::move(smaller);
  }
}

}  // namespace
}  // namespace arbiter::search

namespace arbiter {

std::vector<Move> fast_legal_moves(const Position& position) {
  const search::MoveList list(search::to_fast_board(position));
  std::vector<Move> moves(list.size());
  for (std::size_t i = 0; i < moves.size(); ++i) write_oracle_move(list.begin()[i], position.variant, moves[i]);
  return moves;
}

std::vector<MoveCount> fast_divide(const Position& position, int depth, int jobs, std::size_t hash_megabytes,
                                   Instructions instructions) {
  const search::FastBoard board = search::to_fast_board(position);
  std::vector<MoveCount> counts;
  std::vector<search::Subtree> parts;
  for (const search::FastMove move : search::MoveList(board)) {
    parts.push_back({after(board, move), depth - 1, counts.size()});
    counts.push_back({to_oracle_move(move, position.variant)});
  }
  search::split_for(jobs, parts);

  const int threads = std::max(1, std::min(jobs, static_cast<int>(parts.size())));
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    search::TreeCounter counter(instructions, (hash_megabytes << 20) / threads);
    for (std::size_t i = next++; i < parts.size(); i = next++) {
      parts[i].count = counter.count(parts[i].board, parts[i].depth);
    }
  };
  std::vector<std::future<void>> others;
  for (int i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (auto& other : others) other.get();

  std::uint64_t total = 0;
  for (const search::Subtree& part : parts) {
    total = search::checked_sum(total, part.count);
    counts[part.first_move].count += part.count;
  }
  return counts;
}

std::uint64_t fast_perft(const Position& position, int depth, int jobs, std::size_t hash_megabytes,
                         Instructions instructions) {
  if (jobs <= 1 || depth <= 3) {
    return search::TreeCounter(instructions, hash_megabytes << 20).count(search::to_fast_board(position), depth);
  }
  std::uint64_t total = 0;
  for (const MoveCount& part : fast_divide(position, depth, jobs, hash_megabytes, instructions)) total += part.count;
  return total;
}

}  // namespace arbiter

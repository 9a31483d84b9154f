#include "runner/check/mismatch.hpp"

#include <algorithm>

namespace arbiter {
namespace {

bool is_one_of(Request request, std::initializer_list<Request> requests) {
  return std::ranges::find(requests, request) != requests.end();
}

bool counts_repetitions(Request request) {
  return is_one_of(request, {Request::Threefold, Request::Fivefold, Request::Claimable, Request::Drawn});
}

bool reads_the_clock(Request request) {
  return is_one_of(request, {Request::Fifty, Request::SeventyFive, Request::Claimable, Request::Drawn});
}

// Each of these is worked out from the legal moves.
bool builds_on_moves(const Mismatch& later) {
  using enum Request;
  return is_one_of(later.request, {Play, Legal, Perft, Checkmate, Stalemate, Claimable, CanMate, San, Parse, Touch,
                                   Drawn, Fifty, SeventyFive}) ||
         later.slip == Slip::EnPassantLost || later.slip == Slip::StopsEarly;
}

bool wrong_right_explains(const Mismatch& basic, const Mismatch& later) {
  const bool castling = basic.slip == Slip::RightKept || basic.slip == Slip::RightLost;
  if (later.is_about_the_fen())
    return castling ? later.slip == Slip::RightKept || later.slip == Slip::RightLost
                    : later.slip == Slip::EnPassantKept || later.slip == Slip::EnPassantLost;
  return later.is_about_a_move() || builds_on_moves(later) || counts_repetitions(later.request);
}

bool wrong_answer_explains(const Mismatch& basic, const Mismatch& later) {
  using enum Request;
  const bool here = basic.position_index == later.position_index;
  if (basic.request == later.request) return basic.kind == later.kind;
  switch (basic.request) {
    case Check: return here && is_one_of(later.request, {Checkmate, Stalemate, San, Drawn});
    case Checkmate:
      return here && (is_one_of(later.request, {Stalemate, San, CanMate}) || reads_the_clock(later.request));
    case Stalemate:
    case Insufficient: return here && is_one_of(later.request, {Drawn, CanMate});
    case Threefold: return counts_repetitions(later.request);
    case Fifty: return reads_the_clock(later.request);
    case Fivefold:
    case SeventyFive: return here && (later.request == Drawn || later.slip == Slip::NoMoves);
    case San: return here && later.request == Parse && basic.move == later.move;
    default: return false;
  }
}

}  // namespace

bool explains(const Mismatch& basic, const Mismatch& later) {
  if (basic.game != later.game || later.slip == Slip::EngineFailure) return false;
  if (basic.is_about_a_move()) {
    if (basic.position_index == later.position_index) return builds_on_moves(later);
    return later.is_about_a_move() || builds_on_moves(later) || counts_repetitions(later.request);
  }
  switch (basic.slip) {
    case Slip::StopsEarly:
    case Slip::Board:
    case Slip::Turn: return true;
    case Slip::RightKept:
    case Slip::RightLost:
    case Slip::EnPassantKept:
    case Slip::EnPassantLost: return wrong_right_explains(basic, later);
    case Slip::Clock:
      return later.slip == Slip::Clock || later.slip == Slip::StopsEarly || later.slip == Slip::NoMoves ||
             reads_the_clock(later.request) || counts_repetitions(later.request);
    default: return wrong_answer_explains(basic, later);
  }
}

std::string topic_of(const Position& position, Move move) {
  if (!position.board.is_occupied(move.from)) return "move";
  if (castling_wing(position, move)) return "castling";
  if (is_en_passant(position, move)) return "en-passant";
  const Piece piece = position.board.piece_on(move.from);
  const bool promotes = piece.kind == Kind::Pawn && move.to.rank() == own_rank(piece.colour, 8);
  return promotes || move.promotion ? "promotion" : std::string(name(piece.kind));
}

}  // namespace arbiter

// The catalogue of faults, from which each finding takes its id, its article and the faults that may explain it.
// docs/findings.md lists it for users. They keep the ids in their files, so none may change.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/request.hpp"

namespace arbiter {

// clang-format off
enum class Defect : std::uint8_t {
  Crash, Hang, Garbage, NotRepeatable, RefusedRequest, UnreadableReply,

  NoPiece, NotYourTurn, Pass, OwnPieceOnTarget, PathBlocked,
  NotABishopMove, NotARookMove, NotAQueenMove, NotAKnightMove, NotAKingMove, NotAPawnMove,
  PawnBlocked, DoubleStepNotFirstMove, DoubleStepBlocked, NothingToCapture, EnPassantNotAvailable,
  PromotionDeclined, PromotionPieceNotAllowed, NotAPromotion,
  CastlingWithoutRight, CastlingPathBlocked, CastlingOutOfCheck, CastlingThroughAttack, CastlingIntoAttack,
  CastlingUncoversKing, KingIntoCheck, ExposesKing, LeavesKingInCheck,
  MissingMove, MissingPawnCapture, MissingDoubleStep, CastlingNotation, ListedTwice, NoneListed,

  WrongBoard, WrongTurn, CastlingRightKept, CastlingRightLost, CastlingField, EnPassantSquareKept, EnPassantSquareLost,
  ClockNotReset, ClockWronglyReset, ClockMiscounted, MoveNumber,
  AcceptsMalformedFen, AcceptsWrongKings, AcceptsPawnOnEndRank, AcceptsWaitingSideInCheck,

  Missed, WronglyCalled, OverridesMate, AnnouncedRepetitionMissed, AnnouncedFiftiethMissed, AnnouncedFiftiethCalled,
  CountsUnusableEnPassant, IgnoresEnPassant, IgnoresCastlingRights, IgnoresTurn, OutlastsPosition,
  EndsAtThreefold, EndsAtFifty,

  WrongCount, WrongCountAround,
  SanCheckMark, SanCaptureMark, SanOfSpecialMove, SanOriginMissing, SanOriginNeedless, SanOriginWrong, SanWrong,
  ParseRefused, ParseWrongMove, ParseAcceptsAmbiguous, ParseAcceptsIllegal, WrongObligation,

  WronglyMade, WrongFromFen, WrongAfterUndo, WrongAfterQuestion, WrongAfterPosition,
};

// The first or last word of an id, where it names a kind of move or a rule. The pieces are in the order of `Kind`.
enum class Topic : std::uint8_t {
  Pawn, Knight, Bishop, Rook, Queen, King, Move, Castling, EnPassant, Promotion, Pin, Check, DoubleCheck,
  CastlingRight, Clock, Checkmate, Stalemate, Repetition, DeadMaterial,
};

// The part of an engine's state that a wrong answer shows to be off.
enum class StateField : std::uint8_t { Board, CastlingRight, EnPassant, Clock, MoveNumber, Count, DrawState, GameState };

// How a fault shows.
enum class Sign : std::uint8_t {
  Failure, Refusal, Unreadable, ExtraMove, MissingMove, RepeatedMove, NoMoves, FenField, AcceptedFen, Verdict,
  StopsEarly, Count, San, Parse, Touch,
  Route,  // Not in one answer, but in the steps that are needed to bring it about.
};

// Faults that often come together. A report lists at most three of a group.
enum class Group : std::uint8_t {
  Failure, NotRepeatable, Protocol, Movement, KingSafety, MissingMoves, Legal, Fen, Validate, Play, Undo, Leak,
  Mate, Dead, Repetition, Clock, UnclaimedDraw, Perft, San, Parse, Touch, Chess960,
  Verdict,  // A true-or-false request that belongs to none of the others.
};
// clang-format on

struct DefectInfo {
  Defect defect;
  std::string_view id;  // {topic}, {request}, {field} and {clause} stand for those members of `Fault`.
  Sign sign;
  Group group;
  // The usual one: diagnosis may find another in the position. Empty where the move or the request decides.
  std::string_view article;
};

std::span<const DefectInfo> fault_catalogue();

// Only the members that its id names are set, so two faults are equal if their ids are.
struct Fault {
  Fault(Defect what) : defect(what) {}
  Fault(Defect what, Topic where) : defect(what), topic(where) {}
  Fault(Defect what, Request where) : defect(what), request(where) {}
  Fault(Defect what, StateField where) : defect(what), field(where) {}

  Defect defect;
  Topic topic{};
  Request request{};
  StateField field{};
  std::string_view clause;     // Of Article 4.
  bool only_in_legal = false;  // The engine's list of moves is right, and its test of one move is not.
  bool only_in_chess960 = false;

  [[nodiscard]] const DefectInfo& info() const;
  [[nodiscard]] std::string id() const;
  [[nodiscard]] std::string_view article() const;

  bool operator==(const Fault&) const = default;
};

// What may explain a fault: another fault, or any of a group.
using Cause = std::variant<Group, Fault>;

// `group` is the one that diagnosis chose, since a verdict such as `claimable` can go wrong by more than one rule.
std::vector<Cause> usual_causes(const Fault& fault, Group group);

// As reports store them.
std::string_view name(Topic topic);
std::string_view name(Group group);
std::string name(const Cause& cause);

// For the ids in stored files.
bool is_chess960_id(std::string_view id);
bool is_id_of_engine_failure(std::string_view id);

}  // namespace arbiter

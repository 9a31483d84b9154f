#include "model/fault.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr auto defect_table = std::to_array<DefectInfo>({
    {Defect::Crash, "engine/crash", Sign::Failure, Group::Failure, ""},
    {Defect::Hang, "engine/hang", Sign::Failure, Group::Failure, ""},
    {Defect::Garbage, "engine/garbage", Sign::Failure, Group::Failure, ""},
    {Defect::NotRepeatable, "engine/not-repeatable", Sign::Route, Group::NotRepeatable, ""},
    {Defect::RefusedRequest, "{request}/refused", Sign::Refusal, Group::Protocol, ""},
    {Defect::UnreadableReply, "protocol/senseless-{request}", Sign::Unreadable, Group::Protocol, ""},

    {Defect::NoPiece, "move/no-piece", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotYourTurn, "move/not-your-turn", Sign::ExtraMove, Group::Movement, ""},
    {Defect::Pass, "move/pass", Sign::ExtraMove, Group::Movement, ""},
    {Defect::OwnPieceOnTarget, "move/own-piece-on-target", Sign::ExtraMove, Group::Movement, ""},
    {Defect::PathBlocked, "move/path-blocked", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotABishopMove, "{topic}/not-a-bishop-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotARookMove, "{topic}/not-a-rook-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotAQueenMove, "{topic}/not-a-queen-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotAKnightMove, "{topic}/not-a-knight-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotAKingMove, "{topic}/not-a-king-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotAPawnMove, "pawn/not-a-pawn-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::PawnBlocked, "pawn/blocked", Sign::ExtraMove, Group::Movement, ""},
    {Defect::DoubleStepNotFirstMove, "{topic}/double-step-not-first-move", Sign::ExtraMove, Group::Movement, ""},
    {Defect::DoubleStepBlocked, "{topic}/double-step-blocked", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NothingToCapture, "pawn/nothing-to-capture", Sign::ExtraMove, Group::Movement, ""},
    {Defect::EnPassantNotAvailable, "en-passant/not-available", Sign::ExtraMove, Group::Movement, ""},
    {Defect::PromotionDeclined, "promotion/declined", Sign::ExtraMove, Group::Movement, ""},
    {Defect::PromotionPieceNotAllowed, "promotion/piece-not-allowed", Sign::ExtraMove, Group::Movement, ""},
    {Defect::NotAPromotion, "{topic}/not-a-promotion", Sign::ExtraMove, Group::Movement, ""},
    {Defect::CastlingWithoutRight, "castling/without-right", Sign::ExtraMove, Group::Movement, ""},
    {Defect::CastlingPathBlocked, "castling/path-blocked", Sign::ExtraMove, Group::Movement, ""},
    {Defect::CastlingOutOfCheck, "castling/out-of-check", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::CastlingThroughAttack, "castling/through-attack", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::CastlingIntoAttack, "castling/into-attack", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::CastlingUncoversKing, "castling/uncovers-king", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::KingIntoCheck, "king/into-check", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::ExposesKing, "{topic}/exposes-king", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::LeavesKingInCheck, "{topic}/leaves-king-in-check", Sign::ExtraMove, Group::KingSafety, ""},
    {Defect::MissingMove, "{topic}/missing", Sign::MissingMove, Group::MissingMoves, ""},
    {Defect::MissingPawnCapture, "pawn/capture-missing", Sign::MissingMove, Group::MissingMoves, ""},
    {Defect::MissingDoubleStep, "pawn/double-step-missing", Sign::MissingMove, Group::MissingMoves, ""},
    {Defect::CastlingNotation, "castling/wrong-notation", Sign::MissingMove, Group::MissingMoves, ""},
    {Defect::ListedTwice, "{topic}/listed-twice", Sign::RepeatedMove, Group::MissingMoves, ""},
    {Defect::NoneListed, "move/none-listed", Sign::NoMoves, Group::MissingMoves, "3.10.1"},

    {Defect::WrongBoard, "fen/wrong-board", Sign::FenField, Group::Fen, "PGN.16.1"},
    {Defect::WrongTurn, "fen/wrong-turn", Sign::FenField, Group::Fen, "1.2"},
    {Defect::CastlingRightKept, "castling/right-kept", Sign::FenField, Group::Fen, "3.8.2.1"},
    {Defect::CastlingRightLost, "castling/right-lost", Sign::FenField, Group::Fen, "3.8.2.1"},
    {Defect::CastlingField, "fen/castling-field", Sign::FenField, Group::Fen, "PGN.16.1"},
    {Defect::EnPassantSquareKept, "en-passant/false-square", Sign::FenField, Group::Fen, "3.7.3.2"},
    {Defect::EnPassantSquareLost, "en-passant/square-lost", Sign::FenField, Group::Fen, "3.7.3.1"},
    {Defect::ClockNotReset, "clock/not-reset", Sign::FenField, Group::Clock, "9.3"},
    {Defect::ClockWronglyReset, "clock/wrongly-reset", Sign::FenField, Group::Clock, "9.3"},
    {Defect::ClockMiscounted, "clock/miscounted", Sign::FenField, Group::Clock, "9.3"},
    {Defect::MoveNumber, "fen/move-number", Sign::FenField, Group::Fen, "PGN.16.1"},
    {Defect::AcceptsMalformedFen, "validate/malformed-fen", Sign::AcceptedFen, Group::Validate, "PGN.16.1"},
    {Defect::AcceptsWrongKings, "validate/wrong-kings", Sign::AcceptedFen, Group::Validate, "3.10.3"},
    {Defect::AcceptsPawnOnEndRank, "validate/pawn-on-end-rank", Sign::AcceptedFen, Group::Validate, "3.10.3"},
    {Defect::AcceptsWaitingSideInCheck, "validate/waiting-side-in-check", Sign::AcceptedFen, Group::Validate, "3.10.3"},

    {Defect::Missed, "{request}/missed", Sign::Verdict, Group::Verdict, ""},
    {Defect::WronglyCalled, "{request}/wrongly-called", Sign::Verdict, Group::Verdict, ""},
    {Defect::OverridesMate, "{request}/overrides-mate", Sign::Verdict, Group::Clock, "5.1.1"},
    {Defect::AnnouncedRepetitionMissed, "claimable/announced-repetition-missed", Sign::Verdict, Group::Repetition,
     "9.2.1"},
    {Defect::AnnouncedFiftiethMissed, "claimable/announced-fiftieth-missed", Sign::Verdict, Group::Clock, "9.3.1"},
    {Defect::AnnouncedFiftiethCalled, "claimable/announced-fiftieth-wrongly-called", Sign::Verdict, Group::Clock,
     "9.3.1"},
    {Defect::CountsUnusableEnPassant, "repetition/counts-unusable-en-passant", Sign::Verdict, Group::Repetition,
     "9.2.3.1"},
    {Defect::IgnoresEnPassant, "repetition/ignores-en-passant", Sign::Verdict, Group::Repetition, "9.2.3.1"},
    {Defect::IgnoresCastlingRights, "repetition/ignores-castling-rights", Sign::Verdict, Group::Repetition, "9.2.3.2"},
    {Defect::IgnoresTurn, "repetition/ignores-turn", Sign::Verdict, Group::Repetition, "9.2.3"},
    {Defect::OutlastsPosition, "repetition/outlasts-position", Sign::Verdict, Group::Repetition, "9.2.2"},
    {Defect::EndsAtThreefold, "repetition/ends-game-unclaimed", Sign::StopsEarly, Group::UnclaimedDraw, "9.2"},
    {Defect::EndsAtFifty, "fifty/ends-game-unclaimed", Sign::StopsEarly, Group::UnclaimedDraw, "9.3"},

    {Defect::WrongCount, "perft/wrong-count", Sign::Count, Group::Perft, "3.10.1"},
    {Defect::WrongCountAround, "perft/{topic}", Sign::Count, Group::Perft, ""},
    {Defect::SanCheckMark, "san/check-mark", Sign::San, Group::San, "PGN.8.2.3.5"},
    {Defect::SanCaptureMark, "san/capture-mark", Sign::San, Group::San, "PGN.8.2.3"},
    {Defect::SanOfSpecialMove, "san/{topic}", Sign::San, Group::San, "PGN.8.2.3"},
    {Defect::SanOriginMissing, "san/origin-missing", Sign::San, Group::San, "PGN.8.2.3.4"},
    {Defect::SanOriginNeedless, "san/origin-needless", Sign::San, Group::San, "PGN.8.2.3.4"},
    {Defect::SanOriginWrong, "san/origin-wrong", Sign::San, Group::San, "PGN.8.2.3.4"},
    {Defect::SanWrong, "san/wrong", Sign::San, Group::San, "PGN.8.2.3"},
    {Defect::ParseRefused, "parse/refused", Sign::Parse, Group::Parse, "PGN.8.2.3"},
    {Defect::ParseWrongMove, "parse/wrong-move", Sign::Parse, Group::Parse, "PGN.8.2.3"},
    {Defect::ParseAcceptsAmbiguous, "parse/accepts-ambiguous", Sign::Parse, Group::Parse, "PGN.8.2.3"},
    {Defect::ParseAcceptsIllegal, "parse/accepts-illegal", Sign::Parse, Group::Parse, "PGN.8.2.3"},
    {Defect::WrongObligation, "touch/article-{clause}", Sign::Touch, Group::Touch, ""},

    {Defect::WronglyMade, "{topic}/wrongly-made", Sign::Route, Group::Play, ""},
    {Defect::WrongFromFen, "fen/{field}", Sign::Route, Group::Fen, ""},
    {Defect::WrongAfterUndo, "undo/{field}", Sign::Route, Group::Undo, ""},
    {Defect::WrongAfterQuestion, "{request}/disturbs-{field}", Sign::Route, Group::Leak, ""},
    {Defect::WrongAfterPosition, "position/inherits-{field}", Sign::Route, Group::Leak, ""},
});

static_assert(
    [] {
      for (std::size_t i = 0; i < defect_table.size(); ++i)
        if (static_cast<std::size_t>(defect_table[i].defect) != i) return false;
      return defect_table.back().defect == Defect::WrongAfterPosition;
    }(),
    "Each defect needs a row in defect_table, in the order of the enum");

constexpr std::string_view chess960_prefix = "chess960/";

std::string_view field_name(StateField field) {
  constexpr std::array names{"board",       "castling-right", "en-passant", "clock",
                             "move-number", "count",          "draw-state", "game-state"};
  return names.at(static_cast<std::size_t>(field));
}

// The other verdicts on draws build on `threefold` and `fifty`, and `canmate` builds on `insufficient`.
std::vector<Cause> causes_of_verdict(const Fault& fault, Request request, Group group) {
  using enum Defect;
  const bool missed = fault.defect == Missed || fault.defect == AnnouncedRepetitionMissed;
  if (request == Request::CanMate) return {Fault(missed ? WronglyCalled : Missed, Request::Insufficient)};
  if (group == Group::Repetition && request != Request::Threefold)
    return {Fault(missed ? Missed : WronglyCalled, Request::Threefold)};
  if (group != Group::Clock || request == Request::Fifty) return {};
  std::vector<Cause> causes{Fault(Missed, Request::Fifty), Fault(WronglyCalled, Request::Fifty), ClockNotReset,
                            ClockWronglyReset};
  if (request == Request::Claimable) causes.emplace_back(Fault(OverridesMate, Request::Fifty));
  return causes;
}

}  // namespace

std::span<const DefectInfo> fault_catalogue() { return defect_table; }

const DefectInfo& Fault::info() const { return defect_table.at(static_cast<std::size_t>(defect)); }

std::string Fault::id() const {
  std::string text = replace_all(info().id, "{topic}", name(topic));
  text = replace_all(text, "{request}", name(request));
  text = replace_all(text, "{field}", field_name(field));
  text = replace_all(text, "{clause}", clause);
  return std::string(only_in_chess960 ? chess960_prefix : "") + (only_in_legal ? "legal/" : "") + text;
}

std::string_view Fault::article() const {
  if (!info().article.empty()) return info().article;
  return defect == Defect::WrongObligation ? clause : info_of(request).article;
}

std::vector<Cause> usual_causes(const Fault& fault, Group group) {
  using enum Defect;
  switch (fault.defect) {
    case NotRepeatable: return {Group::Leak};
    case NoneListed:
      return {Fault(WronglyCalled, Request::Insufficient), Group::Repetition, Group::Clock, Group::MissingMoves};
    case Missed:
    case WronglyCalled:
    case OverridesMate: return causes_of_verdict(fault, fault.request, group);
    case AnnouncedRepetitionMissed:
    case AnnouncedFiftiethMissed:
    case AnnouncedFiftiethCalled: return causes_of_verdict(fault, Request::Claimable, group);
    case WrongCount:
    case WrongCountAround: {
      std::vector<Cause> causes{Group::MissingMoves, Group::Movement, Group::KingSafety, Group::Play, Group::Undo};
      // A promotion can leave dead material, and a wrong one may lose just as many leaves as stopping there would.
      if (fault.topic == Topic::DeadMaterial) causes.emplace_back(Fault(WrongCountAround, Topic::Promotion));
      return causes;
    }
    case ParseRefused:
    case ParseWrongMove:
    case ParseAcceptsAmbiguous:
    case ParseAcceptsIllegal: return {SanOriginMissing, SanOriginNeedless};
    case WrongAfterQuestion:
      if (fault.field == StateField::Count) return {Group::Undo, Group::Perft, Group::Leak};
      return {Group::Undo, Group::Perft};
    default: return {};
  }
}

std::string_view name(Topic topic) {
  constexpr std::array names{"pawn",      "knight",    "bishop",       "rook",           "queen",
                             "king",      "move",      "castling",     "en-passant",     "promotion",
                             "pin",       "check",     "double-check", "castling-right", "clock",
                             "checkmate", "stalemate", "repetition",   "dead-material"};
  return names.at(static_cast<std::size_t>(topic));
}

std::string_view name(Group group) {
  constexpr std::array names{
      "breakdown",      "not-repeatable", "protocol", "movement", "king-safety", "missing-moves", "legal",      "fen",
      "validate",       "play",           "undo",     "leak",     "mate",        "dead",          "repetition", "clock",
      "unclaimed-draw", "perft",          "san",      "parse",    "touch",       "chess960",      "verdict"};
  return names.at(static_cast<std::size_t>(group));
}

std::string name(const Cause& cause) {
  const Fault* const fault = std::get_if<Fault>(&cause);
  return fault != nullptr ? fault->id() : std::string(name(std::get<Group>(cause)));
}

bool is_chess960_id(std::string_view id) { return id.starts_with(chess960_prefix); }

bool is_id_of_engine_failure(std::string_view id) {
  if (is_chess960_id(id)) id.remove_prefix(chess960_prefix.size());
  const auto* const row = std::ranges::find(defect_table, id, &DefectInfo::id);
  return row != defect_table.end() && (row->sign == Sign::Failure || row->defect == Defect::NotRepeatable);
}

}  // namespace arbiter

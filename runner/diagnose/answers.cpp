// What a wrong move list, FEN, SAN or count says about the rules.
#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/phrases.hpp>

#include "generators/questions.hpp"
#include "model/move_kinds.hpp"
#include "runner/diagnose/diagnosis.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

const Position& position_before_last_move(const Line& line) { return line.history()[line.moves().size() - 1]; }

std::string last_move_in_san(const Line& line) { return to_san(position_before_last_move(line), line.moves().back()); }

std::string with_guess(const std::string& text, const RuleAtPlay& rule) {
  return rule.topic.empty() ? text : text + " The smallest case found involves " + rule.phrase + ".";
}

// Is the chance of en passant one that has passed, or one that never was?
std::string article_of_false_en_passant(const Line& line) {
  const bool pawn_just_moved =
      !line.moves().empty() && topic_of(position_before_last_move(line), line.moves().back()) == "pawn";
  const auto had_chance = [](const Position& earlier) { return earlier.en_passant_target.has_value(); };
  return pawn_just_moved && std::ranges::none_of(line.history().first(line.moves().size()), had_chance) ? "3.7.3.1"
                                                                                                        : "3.7.3.2";
}

// Names the move that cost the right to castle with the rook on this square.
std::string how_right_was_lost(const Line& line, Colour player, Wing wing) {
  const std::string right = the_player(player) + "'s right to castle " + std::string(name(wing));
  for (std::size_t ply = line.moves().size(); ply-- > 0;) {
    const Position& before = line.history()[ply];
    if (!before.castling.has(player, wing)) continue;
    const Move move = line.moves()[ply];
    const Square rook = before.castling.rook(player, wing);
    const bool captured = before.to_move != player;
    return right + " ended for good with " + to_san(before, move) + ", which " + (captured ? "captured " : "moved ") +
           the_piece(before.board, captured ? rook : move.from) + ".";
  }
  return right + " was already gone in the FEN that was set.";
}

Wing wing_towards(Move move) { return move.to.file() > move.from.file() ? Wing::Kingside : Wing::Queenside; }

// Shrinking has left the check or the pin, so it is that which made the engine drop the move.
void weigh_king_safety(const Position& position, Move move, Reading& reading) {
  const Kind kind = position.board.piece_on(move.from).kind;
  if (kind == Kind::King || kind == Kind::Pawn) return;
  if (is_in_check(position)) {
    reading.explanation += " It answers the check.";
  } else if (const std::optional<Square> pinner = pinner_of(position.board, move.from)) {
    reading.explanation += " It stays on the line from its king to " + the_piece(position.board, *pinner) + ".";
  } else {
    return;
  }
  reading.article = "3.9.2";
}

Reading read_move(const Line& line, const Mismatch& mismatch) {
  const Position& position = line.position();
  const Move move = *mismatch.move;
  const Explanation why = explain(position, move);
  Reading reading{mismatch.kind, std::string(why.article), "missing-moves", why.text, {}, why.attacks};
  const std::optional<Refusal> refusal = why_illegal(position, move);
  if (refusal) reading.cause = why.attacks.empty() ? "movement" : "king-safety";
  if (refusal == Refusal::CastlingRightLost)
    reading.explanation = how_right_was_lost(line, position.to_move, wing_towards(move));
  if (refusal == Refusal::EnPassantNotAvailable) reading.article = article_of_false_en_passant(line);
  if (refusal == Refusal::NotAPawnMove && move.from.file() != move.to.file())
    reading.article = move.to == position.en_passant_target ? "3.7.3.1" : "3.7.3";
  if (mismatch.slip == Slip::MissingMove) weigh_king_safety(position, move, reading);
  if (mismatch.slip == Slip::RepeatedMove) reading.explanation += " That is one move, and is to be listed once.";
  if (mismatch.kind == "castling/wrong-notation") {
    reading.explanation += position.variant == Variant::Chess960
                               ? " In Chess960 the move is written as king takes rook."
                               : " The move is written as the king's two steps.";
  } else if (mismatch.kind == "castling/missing") {
    // With nothing but king and rook on the board, no temporary bar can have been imagined.
    const Colour enemy = opponent(position.to_move);
    const int rank = move.from.rank();
    const auto seems_barred = [&](Square square) {
      return square.rank() == rank && is_attacked(position.board, square, enemy);
    };
    if (std::ranges::any_of(squares, seems_barred) || position.board.count() > 3) reading.article = "3.8.2.2";
    if (std::ranges::any_of(squares, seems_barred)) reading.explanation += " An attack on any other square is no bar.";
  }
  return reading;
}

Reading read_no_moves(const Line& line, const Mismatch& mismatch) {
  const Position& position = line.position();
  const auto is_heavy = [&](Square square) {
    const std::optional<Piece> piece = position.board.at(square);
    return piece && (piece->kind == Kind::Pawn || piece->kind == Kind::Rook || piece->kind == Kind::Queen);
  };
  const char* article = "3.10.1";
  if (std::ranges::none_of(squares, is_heavy) && !is_in_check(position)) article = "5.2.2";
  if (position.halfmove_clock >= 40) article = "9.3";
  if (occurrences(line.history()) > 1) article = "9.2";
  return {mismatch.kind,
          article,
          "missing-moves",
          "The game is not over: " + the_player(position.to_move) + " can play " + to_san(position, *mismatch.move) +
              ", for one.",
          {"insufficient/wrongly-called", "repetition", "clock", "missing-moves"}};
}

std::string board_difference(const Position& position, const Mismatch& mismatch) {
  std::string theirs;
  for (const char letter : mismatch.actual.substr(mismatch.actual.rfind(' ') + 1)) {
    if (letter != '/')
      theirs.append(letter >= '1' && letter <= '8' ? letter - '0' : 1, letter >= '1' && letter <= '8' ? ' ' : letter);
  }
  if (theirs.size() != 64) return "The engine's board does not have 64 squares.";
  std::vector<std::string> parts;
  for (const Square square : squares) {
    const std::optional<Piece> piece = position.board.at(square);
    const char ours =
        piece ? std::string_view(piece->colour == Colour::White ? "PNBRQK" : "pnbrqk")[static_cast<int>(piece->kind)]
              : ' ';
    if (ours == theirs[(7 - square.rank()) * 8 + square.file()] || parts.size() == 4) continue;
    parts.push_back(name(square) +
                    (piece ? " must hold a " + std::string(name(piece->colour)) + " " + std::string(name(piece->kind))
                           : " must be empty"));
  }
  return "The engine's board differs: " + join(parts, ", ") + ".";
}

std::string clock_rule(const Line& line) {
  const std::string count = std::to_string(line.position().halfmove_clock);
  if (line.moves().empty()) return "The count of half-moves towards the fifty-move rule stands at " + count + ".";
  if (count == "0")
    return last_move_in_san(line) +
           " is a capture or a pawn move, so the count towards the fifty-move rule starts again.";
  return last_move_in_san(line) +
         " is no capture and no pawn move, so the count towards the fifty-move rule goes on to " + count + ".";
}

Reading read_fen_field(const Line& line, const Mismatch& mismatch) {
  const Position& position = line.position();
  const auto reading = [&](std::string article, std::string text) {
    return Reading{mismatch.kind, std::move(article), "fen", std::move(text)};
  };
  const Colour owner = mismatch.move && mismatch.move->to.rank() == 0 ? Colour::White : Colour::Black;
  switch (mismatch.slip) {
    case Slip::Board: return reading("PGN.16.1", board_difference(position, mismatch));
    case Slip::Turn: return reading("1.2", "It is " + the_player(position.to_move) + "'s turn.");
    case Slip::RightKept: {
      const Wing wing =
          mismatch.move->to.file() >= line.start().board.king(owner).file() ? Wing::Kingside : Wing::Queenside;
      if (!position.castling.has(owner, wing)) return reading("3.8.2.1", how_right_was_lost(line, owner, wing));
      return reading("3.8.2.1",
                     the_player(owner) + " has no right to castle with a rook on " + name(mismatch.move->to) + ".");
    }
    case Slip::RightLost:
      return reading("3.8.2.1", "Neither " + the_piece(position.board, mismatch.move->from) + " nor " +
                                    the_piece(position.board, mismatch.move->to) + " has moved, so " +
                                    the_player(owner) + " keeps the right to castle with them.");
    case Slip::EnPassantKept:
      return reading(article_of_false_en_passant(line),
                     "Only the square that a pawn has just crossed by a double step can be an en passant square.");
    case Slip::EnPassantLost:
      return reading("3.7.3.1", "A pawn has just crossed " + name(*position.en_passant_target) +
                                    " by a double step, and can be taken there en passant.");
    case Slip::Clock: return {mismatch.kind, "9.3", "clock", clock_rule(line)};
    case Slip::MoveNumber:
      return reading("PGN.16.1", "The move number rises by one after each of Black's moves, and at no other time.");
    default: return reading("PGN.16.1", "The castling field names each right once, in the order KQkq, or is '-'.");
  }
}

std::vector<Square> rivals_for(const Position& position, Move move) {
  std::vector<Square> rivals;
  for (const Square square : squares)
    if (square != move.from && position.board.holds(square, position.board.piece_on(move.from)) &&
        is_legal(position, {square, move.to}))
      rivals.push_back(square);
  return rivals;
}

Reading read_san(const Position& position, const Mismatch& mismatch) {
  const Move move = *mismatch.move;
  const std::string& san = mismatch.expected;
  Reading reading{
      mismatch.kind, "PGN.8.2.3", "san",
      capitalised(the_piece(position.board, move.from)) + "'s move " + to_uci(move) + " is written " + san + "."};
  if (mismatch.kind == "san/check-mark") {
    reading.article = "PGN.8.2.3.5";
    reading.explanation = san + (san.ends_with('#')   ? " mates, so it is marked '#'."
                                 : san.ends_with('+') ? " checks but does not mate, so it is marked '+'."
                                                      : " gives no check, so it has no mark.");
    const Position next = play(position, move);
    const Square king = next.board.king(next.to_move);
    for (const Square from : attackers(next.board, king, position.to_move)) reading.attacks.push_back({from, king});
  } else if (mismatch.kind.starts_with("san/origin")) {
    const std::vector<Square> rivals = rivals_for(position, move);
    // The Laws ask only that two pieces be told apart. The rest is the PGN standard's.
    reading.article = rivals.size() == 1 && mismatch.kind != "san/origin-needless" ? "C.10" : "PGN.8.2.3.4";
    reading.explanation =
        rivals.empty()
            ? "No other piece like " + the_piece(position.board, move.from) + " can legally reach " + name(move.to) +
                  ", so the move names no origin: " + san + "."
            : capitalised(the_pieces(position.board, rivals)) + " can reach " + name(move.to) +
                  " too. The origin is given by its file if that is enough, else by its rank, else by both: " + san +
                  ".";
  }
  return reading;
}

Reading read_parse(const Position& position, const std::string& san, const Mismatch& mismatch) {
  const Move move = *mismatch.move;
  Reading reading{mismatch.kind, "PGN.8.2.3", "parse", "", {"san/origin-missing", "san/origin-needless"}};
  if (move_named(position, san)) {
    reading.explanation = san + " is the standard way to write " + to_uci(move) + ", a legal move of " +
                          the_piece(position.board, move.from) + ".";
    const bool has_twin = position.board.count(position.board.piece_on(move.from)) > 1 && san[0] < 'a' && san[0] != 'O';
    if (has_twin) reading.article = "PGN.8.2.3.4";
    if (!has_twin) reading.follows_from = {"san"};
  } else if (mismatch.kind == "parse/accepts-ambiguous" && !rivals_for(position, move).empty()) {
    reading.article = "C.10";
    reading.explanation = san + " could be a move of " + the_piece(position.board, move.from) + " or of " +
                          the_piece(position.board, rivals_for(position, move).front()) + ".";
  } else if (!is_legal(position, move)) {
    const Explanation why = explain(position, move);
    reading = {mismatch.kind, std::string(why.article), "parse", san + " is illegal. " + why.text, {}, why.attacks};
  } else {
    reading.explanation =
        san + " names no legal move here. " + to_uci(move) + " is written " + to_san(position, move) + ".";
  }
  return reading;
}

Reading read_touch(const Position& position, const Step& step, const Mismatch& mismatch) {
  std::vector<std::string> touched;
  for (const std::string& word : split_words(step.text))
    touched.push_back(the_piece(position.board, *parse_square(word)));
  return {mismatch.kind, mismatch.kind.substr(mismatch.kind.find('-') + 1), "touch",
          the_player(position.to_move) + " touches " + join(touched, ", then ") +
              ". That leaves: " + mismatch.expected + "."};
}

Reading read_count(const Line& line, int depth, const Mismatch& mismatch) {
  RuleAtPlay rule = rule_at_play(line.position(), depth, parse_count(split_words(mismatch.actual).back()));
  if (rule.topic.empty() && !line.moves().empty()) rule = rule_at_play(line.start(), 1);
  if (rule.topic.empty() && line.moves().size() >= 4 && line.position().halfmove_clock >= 4)
    rule = {"repetition", "9.2", "a repetition"};
  const std::string text = depth == 1 ? "The count of legal moves is wrong, and no single move could be blamed."
                                      : "No count below a single move was found wrong, so look at how perft itself "
                                        "makes, takes back and counts moves.";
  Reading reading{rule.topic.empty() ? mismatch.kind : "perft/" + rule.topic, rule.article, "perft",
                  with_guess(text, rule)};
  reading.follows_from = {"missing-moves", "movement", "king-safety", "play", "undo"};
  // A promotion can leave dead material, and a wrong one may lose just as many leaves as stopping there would.
  if (rule.topic == "dead-material") reading.follows_from.emplace_back("perft/promotion");
  return reading;
}

Reading read_bad_fen(const std::string& fen, const Mismatch& mismatch) {
  try {
    parse_fen(fen);
  } catch (const NotationError& error) {
    return {mismatch.kind, error.article(), "validate", std::string(error.what()) + "."};
  }
  return {mismatch.kind, "PGN.16.1", "validate", "The FEN is malformed."};
}

// A breakdown, a refusal or nonsense.
Reading read_failure(const Line& line, const Step& step, const Mismatch& mismatch) {
  const std::string request = "`" + std::string(name(step.request)) + "`";
  const std::string text =
      mismatch.slip == Slip::EngineFailure ? "The engine broke down at " + request + " (" + mismatch.actual + ")."
      : mismatch.slip == Slip::Refused ? "The engine refused " + request + ", although all that it was given is legal."
                                       : "The reply to " + request + " cannot be read.";
  const std::string cause = mismatch.slip == Slip::EngineFailure ? "breakdown" : "protocol";
  if (line.empty()) return {mismatch.kind, "PGN.16.1", cause, text};
  if (mismatch.slip == Slip::Refused && mismatch.move && is_legal(line.position(), *mismatch.move)) {
    const Explanation why = explain(line.position(), *mismatch.move);
    return {mismatch.kind, line.moves().size() > 100 ? "3.10.1" : std::string(why.article), cause,
            text + " " + why.text};
  }
  RuleAtPlay rule = rule_at_play(line.position(), std::max(step.depth, 1));
  if (!line.moves().empty() && rule.topic.empty()) rule = rule_at_play(position_before_last_move(line), 1);
  if (step.request == Request::Position && mismatch.slip == Slip::Refused && rule.topic != "clock")
    rule.article = "3.10.3";
  if (rule.topic.empty() && (step.request == Request::San || step.request == Request::Parse))
    rule.article = "PGN.8.2.3";
  if (rule.topic.empty() && step.request == Request::Fen) rule.article = "PGN.16.1";
  return {mismatch.kind, rule.article, cause, with_guess(text, rule)};
}

}  // namespace

Reading read_answer(const Line& line, const Step& step, const Mismatch& mismatch) {
  if (mismatch.slip == Slip::NoMoves) return read_no_moves(line, mismatch);
  if (mismatch.is_about_a_move()) return read_move(line, mismatch);
  if (mismatch.is_about_the_fen()) return read_fen_field(line, mismatch);
  if (mismatch.slip == Slip::AcceptsFen) return read_bad_fen(step.text, mismatch);
  if (mismatch.slip == Slip::WrongCount) return read_count(line, step.depth, mismatch);
  if (mismatch.slip != Slip::WrongText) return read_failure(line, step, mismatch);
  if (step.request == Request::San) return read_san(line.position(), mismatch);
  if (step.request == Request::Parse) return read_parse(line.position(), step.text, mismatch);
  return read_touch(line.position(), step, mismatch);
}

}  // namespace arbiter

#include <arbiter/notation.hpp>
#include <array>
#include <nlohmann/json.hpp>

#include "games/judge_output.hpp"

namespace arbiter {
namespace {

using JudgeJson = nlohmann::ordered_json;

JudgeJson text_or_null(std::string_view text) { return text.empty() ? JudgeJson() : JudgeJson(text); }

JudgeJson error_as_json(const JudgedRecord& judged) {
  const ReplayedGame& game = judged.judgement.game;
  if (!game.error) return nullptr;
  constexpr std::array kinds{"illegal-move", "ambiguous-move", "illegal-position", "unreadable"};
  return {{"kind", kinds.at(static_cast<std::size_t>(game.error->kind))},
          {"file", judged.file},
          {"line", game.error->line},
          {"ply", game.error->move.empty() ? JudgeJson() : JudgeJson(game.moves.size() + 1)},
          {"move", text_or_null(game.error->move)},
          {"cause", game.error->cause},
          {"article", text_or_null(game.error->article)}};
}

JudgeJson claims_as_json(const Judgement& judgement) {
  JudgeJson claims = JudgeJson::array();
  for (const ClaimChance& chance : judgement.claims) {
    const Position& position = judgement.game.positions[chance.ply];
    claims.push_back({{"claim", name(chance.claim)},
                      {"article", chance.article},
                      {"ply", chance.ply},
                      {"player", name(position.to_move)},
                      {"announced", chance.announced ? JudgeJson(to_san(position, *chance.announced)) : JudgeJson()}});
  }
  return claims;
}

}  // namespace

std::string judgement_as_json(const JudgedRecord& judged) {
  const Judgement& judgement = judged.judgement;
  const ReplayedGame& game = judgement.game;
  const bool has_board = !game.positions.empty();

  JudgeJson json;
  json["format"] = 1;
  json["file"] = judged.file;
  json["line"] = judged.record.line;
  json["game"] = judged.number;
  json["white"] = text_or_null(judged.record.tag("White"));
  json["black"] = text_or_null(judged.record.tag("Black"));
  json["id"] = text_or_null(judged.record.tag("id"));
  json["variant"] = text_or_null(has_board ? name(game.positions.back().variant) : "");
  json["plies"] = game.moves.size();
  json["recorded_plies"] = judged.record.moves.size();
  json["fen"] = text_or_null(has_board ? to_fen(game.positions.back(), EnPassantStyle::WhenCaptureIsLegal) : "");
  json["ending"] = text_or_null(judgement.ending ? name(*judgement.ending) : "");
  json["ended_at_ply"] = judgement.ending ? JudgeJson(judgement.ended_at_ply) : JudgeJson();
  json["moves_after_end"] = judgement.moves_after_end;
  json["error"] = error_as_json(judged);
  json["result"] = text_or_null(judgement.result);
  json["result_by_laws"] = text_or_null(judgement.result_by_laws);
  json["contradiction"] = nullptr;
  if (judgement.contradiction)
    json["contradiction"] = {{"cause", judgement.contradiction->cause}, {"article", judgement.contradiction->article}};
  json["claims"] = claims_as_json(judgement);
  json["undecided"] = judgement.undecided;
  json["remarks"] = game.remarks;
  json["breaks_laws"] = judgement.breaks_the_laws();
  return json.dump(-1, ' ', false, JudgeJson::error_handler_t::replace) + '\n';
}

}  // namespace arbiter

#include <arbiter/notation.hpp>
#include <array>
#include <nlohmann/json.hpp>

#include "games/judge_output.hpp"

namespace arbiter {
namespace {

using JudgeJson = nlohmann::ordered_json;

JudgeJson text_or_null(std::string_view text) { return text.empty() ? JudgeJson() : JudgeJson(text); }

JudgeJson error_as_json(const JudgedRecord& judged) {
  const std::optional<RecordError>& error = judged.judgement.error;
  if (!error) return nullptr;
  constexpr std::array kinds{"illegal-move", "ambiguous-move", "illegal-position", "unreadable"};
  return {{"kind", kinds.at(static_cast<std::size_t>(error->kind))},
          {"file", judged.file},
          {"line", error->line},
          {"ply", error->move.empty() ? JudgeJson() : JudgeJson(judged.judgement.plies() + 1)},
          {"move", text_or_null(error->move)},
          {"cause", error->cause},
          {"article", text_or_null(error->article)}};
}

JudgeJson claims_as_json(const Judgement& judgement) {
  JudgeJson claims = JudgeJson::array();
  for (const ClaimableDraw& chance : judgement.claims) {
    const Position& position = judgement.game->history()[chance.ply];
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
  const std::optional<Game>& game = judgement.game;

  JudgeJson json;
  json["format"] = 1;
  json["file"] = judged.file;
  json["line"] = judged.record.line;
  json["game"] = judged.number;
  json["white"] = text_or_null(judged.record.tag("White"));
  json["black"] = text_or_null(judged.record.tag("Black"));
  json["id"] = text_or_null(judged.record.tag("id"));
  json["variant"] = text_or_null(game ? name(game->position().variant) : "");
  json["plies"] = judgement.plies();
  json["recorded_plies"] = judged.record.moves.size();
  json["fen"] = text_or_null(game ? to_fen(game->position(), EnPassantStyle::WhenCaptureIsLegal) : "");
  json["ending"] = text_or_null(judgement.ending ? name(*judgement.ending) : "");
  json["ended_at_ply"] = judgement.ending ? JudgeJson(judgement.ended_at_ply) : JudgeJson();
  json["moves_after_end"] = judgement.moves_after_end;
  json["error"] = error_as_json(judged);
  json["result"] = text_or_null(judgement.result);
  json["result_by_laws"] = text_or_null(judgement.result_by_laws);
  const std::optional<ResultContradiction>& wrong = judgement.contradiction;
  json["contradiction"] = wrong ? JudgeJson{{"cause", wrong->cause}, {"article", wrong->article}} : JudgeJson();
  json["claims"] = claims_as_json(judgement);
  json["undecided"] = judgement.undecided;
  json["remarks"] = judgement.remarks;
  json["breaks_laws"] = judgement.breaks_the_laws();
  return json.dump(-1, ' ', false, JudgeJson::error_handler_t::replace) + '\n';
}

}  // namespace arbiter

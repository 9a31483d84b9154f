#include "adapters/native/responder.hpp"

#include <algorithm>

#include "adapters/process/interrupt.hpp"
#include "model/case_text.hpp"
#include "support/text.hpp"

namespace arbiter {

ReplyLine Responder::respond(std::string_view line) {
  line = trim(line);
  const std::size_t gap = std::ranges::find_if(line, is_white_space) - line.begin();
  try {
    return dispatch(line.substr(0, gap), trim(line.substr(gap)));
  } catch (const Interrupted&) {
    throw;
  } catch (const OutOfTime&) {
    throw;
  } catch (const std::exception& error) {
    return ReplyLine::refusal(error.what());
  } catch (...) {
    return ReplyLine::refusal("the engine threw something that is not a std::exception");
  }
}

ReplyLine Responder::dispatch(std::string_view word, std::string_view argument) {
  if (word == "hello") return argument == "1" ? ReplyLine{greeting()} : ReplyLine::refusal("only `hello 1` is spoken");
  if (word == "name") return {engine_name()};
  if (word == "chess960") {
    set_variant(parse_variant(argument));
    return {};
  }
  const std::optional<Request> request = parse_request(word);
  if (!request || request == Request::Validate || info_of(*request).support == Support::Internal)
    return ReplyLine::refusal("unknown request '" + printable(word, 40) + "'");

  if (request == Request::Position) {
    ReplyLine reply = set_up(std::string(argument));
    if (!reply.refused) moves_played_ = 0;
    return reply;
  }
  if (request == Request::Play && !argument.empty()) {
    for (const std::string& move : split_words(argument)) {
      answer(parse_step(*request, move));
      ++moves_played_;
    }
    return {};
  }
  if (request == Request::Undo && moves_played_ == 0) return ReplyLine::refusal("no move to take back");
  ReplyLine reply = answer(parse_step(*request, argument));
  if (request == Request::Undo) --moves_played_;
  if (request == Request::Null) ++moves_played_;
  return reply;
}

}  // namespace arbiter

#include "adapters/native/responder.hpp"

#include <algorithm>
#include <functional>

#include "adapters/process/interrupt.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t deepest_perft = 20;

[[noreturn]] void refuse_argument(std::string_view argument, std::string_view wanted) {
  throw std::invalid_argument("'" + printable(argument, 40) + "' is not " + std::string(wanted));
}

std::string checked_move(std::string_view text) {
  if (!parse_uci(text)) refuse_argument(text, "a move in UCI notation");
  return std::string(text);
}

bool is_first_of(std::string_view argument, std::string_view first, std::string_view second) {
  if (argument != first && argument != second) {
    refuse_argument(argument, std::string(first) + " or " + std::string(second));
  }
  return argument == first;
}

Reply mate_reply(const Engine::MateAnswer& answer) {
  if (!answer.possible) return Reply::answer("unknown");
  if (!*answer.possible || answer.line.empty()) return Reply::truth(*answer.possible);
  return Reply::answer("true " + join(answer.line, " "));
}

}  // namespace

std::vector<std::string> discover_capabilities(Engine& engine) {
  const std::string initial = to_fen(initial_position());
  std::vector<std::string> found;
  const auto works = [](const std::function<void()>& call) {
    try {
      call();
    } catch (const Engine::NotImplemented&) {
      return false;
    } catch (...) {
      return true;  // It is there, and the run will show what is wrong with it.
    }
    return true;
  };
  const auto probe = [&](std::string_view name, const std::function<void()>& call) {
    if (works(call)) found.emplace_back(name);
  };
  const auto set_up = [&](const std::string& fen) { works([&] { engine.position(fen); }); };

  probe("name", [&] { engine.name(); });
  if (engine.validates()) found.emplace_back("validate");
  probe("chess960", [&] { engine.chess960(false); });

  set_up(initial);
  if (works([&] { engine.play("e2e4"); })) {
    found.emplace_back("play");
    probe("undo", [&] { engine.undo(); });
  }
  set_up(initial);
  probe("fen", [&] { engine.fen(); });
  probe("legal", [&] { engine.legal("e2e4"); });
  probe("perft", [&] { engine.perft(1); });
  probe("check", [&] { engine.check(); });
  probe("checkmate", [&] { engine.checkmate(); });
  probe("stalemate", [&] { engine.stalemate(); });
  probe("insufficient", [&] { engine.insufficient(); });
  probe("threefold", [&] { engine.threefold(); });
  probe("fivefold", [&] { engine.fivefold(); });
  probe("fifty", [&] { engine.fifty(); });
  probe("seventyfive", [&] { engine.seventyfive(); });
  probe("claimable", [&] { engine.claimable(); });
  probe("san", [&] { engine.san("e2e4"); });
  probe("parse", [&] { engine.parse("e4"); });
  probe("touch", [&] { engine.touch({"e2"}); });

  set_up("k7/8/1K6/8/8/8/8/7R w - - 0 1");  // Mate in one keeps the search short.
  probe("canmate", [&] { engine.canmate(true); });
  set_up(initial);
  return found;
}

Reply Responder::respond(std::string_view line) {
  line = trim(line);
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  try {
    return dispatch(line.substr(0, gap), trim(line.substr(gap)));
  } catch (const Interrupted&) {
    throw;
  } catch (const OutOfTime&) {
    throw;
  } catch (const std::exception& error) {
    return Reply::refusal(error.what());
  } catch (...) {
    return Reply::refusal("the engine threw something that is not a std::exception");
  }
}

Reply Responder::dispatch(std::string_view word, std::string_view argument) {
  if (const std::optional<Request> request = parse_request(word)) {
    const bool has_argument = !argument.empty() || *request == Request::Position;
    return has_argument ? ask_with_argument(*request, argument) : ask_without_argument(*request);
  }
  if (word == "hello") return argument == "1" ? Reply::answer(greeting_) : Reply::refusal("only `hello 1` is spoken");
  if (word == "name") return Reply::answer(engine_.name());
  if (word == "chess960") {
    engine_.chess960(is_first_of(argument, "true", "false"));
    return Reply::answer();
  }
  return Reply::refusal("unknown request '" + printable(word, 40) + "'");
}

Reply Responder::ask_with_argument(Request request, std::string_view argument) {
  switch (request) {
    case Request::Position:
      if (!engine_.position(std::string(argument))) return Reply::refusal("the position is refused");
      moves_played_ = 0;
      return Reply::answer();
    case Request::Play:
      for (const std::string& move : split_words(argument)) {
        engine_.play(checked_move(move));
        ++moves_played_;
      }
      return Reply::answer();
    case Request::Legal: return Reply::truth(engine_.legal(checked_move(argument)));
    case Request::San: return Reply::answer(engine_.san(checked_move(argument)));
    case Request::Parse: {
      std::optional<std::string> move = engine_.parse(std::string(argument));
      return move ? Reply::answer(std::move(*move)) : Reply::refusal("illegal or ambiguous");
    }
    case Request::Perft: {
      const std::optional<std::uint64_t> depth = parse_count(argument);
      if (!depth || *depth > deepest_perft) refuse_argument(argument, "a depth from 0 to 20");
      return Reply::answer(std::to_string(engine_.perft(static_cast<int>(*depth))));
    }
    case Request::CanMate: return mate_reply(engine_.canmate(is_first_of(argument, "white", "black")));
    case Request::Touch: {
      const std::vector<std::string> touched = split_words(argument);
      for (const std::string& square : touched) {
        if (!parse_square(square)) refuse_argument(square, "a square");
      }
      return Reply::answer(join(engine_.touch(touched), " "));
    }
    default: return Reply::refusal("no request `" + std::string(name(request)) + "` takes an argument");
  }
}

Reply Responder::ask_without_argument(Request request) {
  switch (request) {
    case Request::Undo:
      if (moves_played_ == 0) return Reply::refusal("no move to take back");
      engine_.undo();
      --moves_played_;
      return Reply::answer();
    case Request::Moves: return Reply::answer(join(engine_.moves(), " "));
    case Request::Fen: return Reply::answer(engine_.fen());
    case Request::Check: return Reply::truth(engine_.check());
    case Request::Checkmate: return Reply::truth(engine_.checkmate());
    case Request::Stalemate: return Reply::truth(engine_.stalemate());
    case Request::Insufficient: return Reply::truth(engine_.insufficient());
    case Request::Threefold: return Reply::truth(engine_.threefold());
    case Request::Fivefold: return Reply::truth(engine_.fivefold());
    case Request::Fifty: return Reply::truth(engine_.fifty());
    case Request::SeventyFive: return Reply::truth(engine_.seventyfive());
    case Request::Claimable: return Reply::truth(engine_.claimable());
    default: return Reply::refusal("no request `" + std::string(name(request)) + "` comes without an argument");
  }
}

}  // namespace arbiter

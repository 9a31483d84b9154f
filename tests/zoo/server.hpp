// The zoo's own side of the adapter protocol.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tests/zoo/switches.hpp"
#include "tests/zoo/zoo.hpp"

namespace arbiter::zoo {

class Server {
 public:
  explicit Server(const Options& options) : switches_(options), engine_(make_engine(options)) {}

  // The reply to one request, without a line end.
  std::string reply(std::string_view request);
  // Serves standard input until it ends. Returns false if the output broke.
  bool run();

 private:
  std::string result(std::string_view verb, const std::string& argument);

  Switches switches_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace arbiter::zoo

// The oracle and the mate search as an engine with every capability, for `arbiter serve`.
#pragma once

#include "adapters/native/responder.hpp"

namespace arbiter {

class OracleResponder final : public Responder {
 public:
  std::string greeting() override;

 private:
  std::string engine_name() override;
  void set_variant(Variant variant) override { variant_ = variant; }
  ReplyLine set_up(const std::string& fen) override;
  ReplyLine answer(const Step& step) override;

  CaseGame game_;
  Variant variant_ = Variant::Standard;
};

}  // namespace arbiter

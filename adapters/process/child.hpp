// A running program with its three standard streams connected to us. posix/ and windows/ each implement it.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "adapters/process/work_folder.hpp"
#include "support/errors.hpp"

namespace arbiter {

struct ChildExit {
  int status;               // 128 or more if the system ended it.
  std::string description;  // "exited with status 7", "killed by SIGSEGV"

  static ChildExit with_status(int status) { return {status, "exited with status " + std::to_string(status)}; }
};

// Only `wait` blocks. The destructor returns when the program and all its descendants are gone.
class Child {
 public:
  enum class Stream : std::uint8_t { Output, Errors };
  struct Events {
    bool has_output = false;  // Or that stream has ended.
    bool has_errors = false;
    bool takes_input = false;
    std::optional<ChildExit> exit{};  // Given once.
  };

  virtual ~Child() = default;

  // How many of the bytes are done with: taken, or dropped since nobody reads them. Offer the others again.
  virtual std::size_t write(std::string_view bytes) = 0;
  virtual void close_input() = 0;
  // Of the bytes that `write` has taken.
  [[nodiscard]] virtual std::size_t unread_input() const = 0;

  // What has come, if anything. It is good until the next `read` or `wait`.
  virtual std::string_view read(Stream stream) = 0;
  [[nodiscard]] virtual bool is_output_open() const = 0;

  virtual Events wait(std::chrono::milliseconds at_most, bool has_input_to_write) = 0;
};

struct ChildSetup {
  const std::filesystem::path& program;
  const std::vector<std::string>& command;
  const WorkFolder& folder;
  bool on_terminal;  // Windows has no terminal that passes bytes unchanged, so there it gets pipes all the same.
  bool joins_errors;
};

inline constexpr std::size_t bytes_in_a_pipe = std::size_t{256} << 10U;  // Room for a batch.
inline constexpr std::size_t bytes_in_a_read = std::size_t{64} << 10U;

// Added to the environment unless the user has set it, or __pycache__ would appear beside the user's modules.
inline constexpr std::string_view python_writes_no_cache = "PYTHONDONTWRITEBYTECODE=1";

// Throws what `cannot_start` gives, or another CannotDrive if the system has run out of something.
std::unique_ptr<Child> start_child(const ChildSetup& setup);
CannotDrive cannot_start(const std::string& program, const std::string& cause);

}  // namespace arbiter

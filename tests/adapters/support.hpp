#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

#include "adapters/connect.hpp"
#include "adapters/process/process.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// For waits that must not run out, however busy the machine.
inline constexpr std::chrono::milliseconds patience = 60s;

inline std::string file_text(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

inline std::string process_tag() { return "tagged-by-" + std::to_string(getpid()) + "-"; }

inline std::vector<std::string> misbehaving(const std::string& habits) {
  return {MISBEHAVING_ENGINE, habits, process_tag()};
}

// The real time, plus a millisecond for each byte of a file. The misbehaving engine adds bytes where it would
// otherwise sleep. So a long timeout runs out at once if the engine hangs, and never because the machine is busy.
class EngineClock final : public Clock {
 public:
  EngineClock() { std::ofstream(file_).flush(); }
  ~EngineClock() override {
    std::error_code ignored;
    fs::remove(file_, ignored);
  }

  [[nodiscard]] Deadline now() const override { return Clock::now() + 1ms * static_cast<long>(fs::file_size(file_)); }
  [[nodiscard]] EngineConfig engine(const std::string& habits) const {
    return {.command = with_arguments(misbehaving(habits), {file_}), .timeout = patience, .clock = this};
  }

 private:
  fs::path file_ = fs::temp_directory_path() / ("arbiter-test-clock-" + std::to_string(getpid()));
};

inline std::unique_ptr<Driver> native_driver(EngineConfig spec) {
  spec.protocol = "arbiter";
  return connect(spec)();
}

// Live processes that this test program caused: the engines, and any `arbiter` or supervisor that names one.
inline int tagged_processes() {
  int count = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    if (!parse_count(entry.path().filename().string())) continue;
    count += file_text(entry.path() / "cmdline").find(process_tag()) != std::string::npos ? 1 : 0;
  }
  return count;
}

template <typename Condition>
bool eventually(Condition holds) {
  const Deadline deadline = real_clock.deadline_in(patience);
  // Not asked again once it has held: a count of processes may pass through a number before it settles there.
  for (; !holds(); std::this_thread::sleep_for(20ms))
    if (std::chrono::steady_clock::now() >= deadline) return false;
  return true;
}

template <typename Action>
std::string why_it_cannot_drive(Action action) {
  try {
    action();
  } catch (const CannotDrive& error) {
    return error.what();
  }
  return "it could be driven";
}

// Makes an empty folder the current one. Its name has a space in it.
class InUserFolder : public testing::Test {
 protected:
  InUserFolder() {
    fs::create_directories(folder());
    fs::current_path(folder());
  }
  ~InUserFolder() override {
    std::error_code ignored;
    fs::current_path(before_, ignored);
    fs::remove_all(root_, ignored);
  }

  [[nodiscard]] fs::path folder() const { return root_ / "home" / "my engine"; }
  // For the test's own files.
  [[nodiscard]] fs::path side_folder() const { return root_ / "side"; }

  static void write(const fs::path& path, const std::string& text) {
    fs::create_directories(fs::absolute(path).parent_path());
    std::ofstream(path) << text;
    fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  }

 private:
  fs::path before_ = fs::current_path();
  fs::path root_ = fs::temp_directory_path() / ("arbiter-adapters-test-" + std::to_string(getpid()));
};

struct Finished {
  int status = -1;
  std::string output;  // Both streams.
};

inline Finished run_to_end(const std::vector<std::string>& command) {
  Process process(with_arguments({"sh", "-c", R"(exec "$@" 2>&1)", "sh"}, command));
  process.close_input();
  Finished finished;
  const Deadline deadline = real_clock.deadline_in(3 * patience);
  while (const LineRead line = process.read_line(deadline)) (finished.output += line.text) += '\n';
  finished.status = process.exit_status().value_or(-1);
  return finished;
}

}  // namespace arbiter

// `arbiter certify` as a user runs it. No supervisor watches it, so whatever it leaves behind is seen.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/adapters/support.hpp"

namespace arbiter {

struct Certified {
  int status = -1;     // 128 + N for signal N.
  std::string output;  // Both streams.
  nlohmann::json report;
  long peak_megabytes = 0;
  std::chrono::duration<double> took{};

  [[nodiscard]] std::vector<std::string> ids() const {
    std::vector<std::string> all;
    for (const nlohmann::json& finding : report.at("findings")) all.push_back(finding.at("id"));
    return all;
  }
};

// Runs in the current folder. Its own files, and its TMPDIR, are in `side`.
class CertifyRun {
 public:
  CertifyRun(fs::path side, const std::string& options, const std::vector<std::string>& engine = {})
      : side_(std::move(side)) {
    fs::remove_all(side_);
    fs::create_directories(temporary_folder());
    std::vector<std::string> words{"env",
                                   "TMPDIR=" + temporary_folder().string(),
                                   "MISBEHAVIOUR_FILE=" + (side_ / "told").string(),
                                   ARBITER_PROGRAM,
                                   "certify",
                                   "--json",
                                   side_ / "report.json"};
    for (const std::string& word : split_words(options)) words.push_back(word);
    if (!engine.empty()) words.emplace_back("--");
    words.insert(words.end(), engine.begin(), engine.end());
    spawn(words);
  }
  ~CertifyRun() {
    if (pid_ == 0) return;
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  CertifyRun(const CertifyRun&) = delete;
  CertifyRun& operator=(const CertifyRun&) = delete;

  [[nodiscard]] fs::path temporary_folder() const { return side_ / "tmp"; }
  [[nodiscard]] bool engine_has_misbehaved() const { return fs::exists(side_ / "told"); }

  // To its whole group, as a terminal sends Ctrl-C.
  void signal(int number) const {
    if (pid_ != 0) kill(-pid_, number);
  }

  Certified finish() {
    int status = 0;
    rusage usage{};
    const Deadline deadline = real_clock.deadline_in(5 * patience);
    while (pid_ != 0 && wait4(pid_, &status, WNOHANG, &usage) == 0) {
      if (std::chrono::steady_clock::now() > deadline) signal(SIGKILL);
      std::this_thread::sleep_for(10ms);
    }
    pid_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), file_text(side_ / "output"),
            nlohmann::json::parse(file_text(side_ / "report.json"), nullptr, false), usage.ru_maxrss / 1024,
            std::chrono::steady_clock::now() - started_};
  }

 private:
  void spawn(std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, (side_ / "output").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&files, 1, 2);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    EXPECT_EQ(posix_spawnp(&pid_, "env", &files, &attributes, arguments.data(), environ), 0);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
  }

  fs::path side_;
  pid_t pid_ = 0;
  Deadline started_ = std::chrono::steady_clock::now();
};

}  // namespace arbiter

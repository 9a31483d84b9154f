#include "adapters/process/traffic_log.hpp"

#include <fmt/format.h>

#include <atomic>
#include <fstream>
#include <iostream>
#include <mutex>

#include "support/clock.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// An engine that floods its output must not fill the disk.
constexpr std::size_t most_logged_bytes = 1'000'000'000;

struct {
  std::atomic<bool> is_on = false;
  std::mutex mutex;
  std::ofstream file;
  std::ostream* out = nullptr;  // That file, or standard output.
  Deadline opened;
  std::size_t bytes = 0;
} traffic;

}  // namespace

TrafficLog::TrafficLog(std::filesystem::path path) : path_(std::move(path)) {
  check_writable(path_);
  if (path_ != "-") traffic.file.open(path_, std::ios::binary);
  traffic.out = path_ == "-" ? &std::cout : &traffic.file;
  check_written();
  traffic.opened = real_clock.now();
  traffic.bytes = 0;
  traffic.is_on = true;
}

TrafficLog::~TrafficLog() {
  traffic.is_on = false;
  if (traffic.file.is_open()) traffic.file.close();
}

void TrafficLog::check_written() const {
  if (!*traffic.out) throw BadInput(printable(path_.string()) + ": the log cannot be written");
}

void log_traffic(int process, Traffic kind, std::string_view text) {
  if (!traffic.is_on) return;
  const std::scoped_lock lock(traffic.mutex);
  const std::chrono::duration<double> time = real_clock.now() - traffic.opened;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string& line : split(text, '\n')) {
    const std::string entry =
        fmt::format("{:8.3f} #{} {} {}\n", time.count(), process, static_cast<char>(kind), printable(line));
    *traffic.out << entry;
    traffic.bytes += entry.size();
  }
  if (traffic.bytes > most_logged_bytes && traffic.is_on.exchange(false))
    *traffic.out << "The log ends here, at its limit of 1 GB.\n";
  traffic.out->flush();  // It is wanted most when a run has to be killed.
}

}  // namespace arbiter

#include "adapters/process/child.hpp"

#include "adapters/process/windows/job.hpp"
#include "adapters/process/windows/pipe.hpp"

namespace arbiter {
namespace {

bool is_set(HANDLE event) { return WaitForSingleObject(event, 0) == WAIT_OBJECT_0; }

class WindowsChild final : public Child {
 public:
  explicit WindowsChild(const ChildSetup& setup) {
    const std::array theirs{input_.take_far_end(), output_.take_far_end(), errors_.take_far_end()};
    job_.emplace(setup, std::array{theirs[0].get(), theirs[1].get(), theirs[setup.joins_errors ? 1 : 2].get()});
  }

  std::size_t write(std::string_view bytes) override { return input_.write(bytes); }
  void close_input() override { input_.close(); }
  [[nodiscard]] std::size_t unread_input() const override { return 0; }

  std::string_view read(Stream stream) override { return (stream == Stream::Output ? output_ : errors_).read(); }
  [[nodiscard]] bool is_output_open() const override { return output_.is_open(); }

  Events wait(std::chrono::milliseconds at_most, bool has_input_to_write) override {
    std::vector<HANDLE> awaited;
    for (Pipe* pipe : {&output_, &errors_}) {
      if (!pipe->is_open()) continue;
      pipe->expect_bytes();
      if (!pipe->is_open()) return {};  // Its end is news enough.
      awaited.push_back(pipe->event());
    }
    if (has_input_to_write) awaited.push_back(input_.event());
    if (!has_ended_) awaited.push_back(job_->process());
    WaitForMultipleObjects(static_cast<DWORD>(awaited.size()), awaited.data(), FALSE,
                           static_cast<DWORD>(at_most.count()));

    Events events{output_.is_open() && is_set(output_.event()), errors_.is_open() && is_set(errors_.event()),
                  has_input_to_write && is_set(input_.event())};
    if (!has_ended_ && is_set(job_->process())) {
      has_ended_ = true;
      events.exit = job_->exit();
      // After a clean exit the children may live on for now: that is how a launcher hands over to an engine.
      if (events.exit->status != 0) job_->kill_all();
    }
    return events;
  }

 private:
  Pipe input_{Pipe::Direction::ToChild};
  Pipe output_{Pipe::Direction::FromChild};
  Pipe errors_{Pipe::Direction::FromChild};
  std::optional<Job> job_;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Child> start_child(const ChildSetup& setup) { return std::make_unique<WindowsChild>(setup); }

}  // namespace arbiter

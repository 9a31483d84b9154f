#include "adapters/process/windows/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <system_error>

#include "adapters/process/find_program.hpp"
#include "adapters/process/windows/pipe.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::wstring wide(const std::string& utf8) { return std::filesystem::path(utf8).wstring(); }

struct WindowsCommand {
  std::filesystem::path program;
  std::wstring line;
};

WindowsCommand windows_command(const ChildSetup& setup) {
  const std::filesystem::path program = std::filesystem::absolute(setup.program).make_preferred();
  const std::string extension = lower_case(program.extension().string());
  const bool is_batch_file = extension == ".bat" || extension == ".cmd";
  std::string line = windows_quote(program.string());
  for (const std::string& word : std::span(setup.command).subspan(1)) {
    // A batch file reads its arguments once more as commands, so no quoting is safe for these.
    if (is_batch_file && word.find_first_of("%\"\r\n") != std::string::npos)
      throw cannot_start(setup.command.front(), "a batch file cannot be given a %, a quote or a line break");
    line += ' ' + windows_quote(word);
  }
  if (!is_batch_file) return {program, wide(line)};
  const char* const shell = std::getenv("ComSpec");
  return {shell != nullptr ? shell : "cmd.exe", wide("cmd.exe /d /v:off /s /c \"" + line + '"')};
}

// Each setting ends with a zero, and so does the whole.
std::wstring engine_environment() {
  std::wstring block;
  wchar_t* const settings = GetEnvironmentStringsW();
  for (const wchar_t* setting = settings; *setting != 0; setting = settings + block.size())
    block.append(setting).push_back(0);
  FreeEnvironmentStringsW(settings);
  const std::wstring python = wide(std::string(python_writes_no_cache));
  if (_wgetenv(python.substr(0, python.find('=')).c_str()) == nullptr) block.append(python).push_back(0);
  return block;
}

// Without this list, an engine would inherit the pipes of any other that is starting, which would never see their end.
class InheritedHandles {
 public:
  explicit InheritedHandles(const std::array<HANDLE, 3>& streams) : handles_(streams.begin(), streams.end()) {
    handles_.erase(std::unique(handles_.begin(), handles_.end()), handles_.end());
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    memory_.resize(size);
    if (InitializeProcThreadAttributeList(list(), 1, 0, &size) == 0 ||
        UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                  handles_.size() * sizeof(HANDLE), nullptr, nullptr) == 0)
      fail_to_launch("list the pipes");
  }
  ~InheritedHandles() { DeleteProcThreadAttributeList(list()); }

  LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data()); }

 private:
  std::vector<HANDLE> handles_;
  std::vector<char> memory_;
};

std::string why_not_started(const std::filesystem::path& program, DWORD error_number) {
  std::error_code error;
  if (std::filesystem::is_directory(program, error)) return "it is a folder";
  if (!may_execute(program) || error_number == ERROR_BAD_EXE_FORMAT) return std::string(not_a_windows_program);
  return std::system_category().message(static_cast<int>(error_number));
}

}  // namespace

Job::Job(const ChildSetup& setup, std::array<HANDLE, 3> streams) : job_(owned(CreateJobObjectW(nullptr, nullptr))) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // With the second flag, a crash opens no dialog that would keep the engine alive.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job_ || SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
    fail_to_launch("make a job");
  // Nor does a missing DLL. The engine inherits this mode.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

  InheritedHandles inherited(streams);
  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = inherited.list()};
  // It starts nothing before it is in the job, and has a hidden console of its own, which Ctrl-C does not reach.
  constexpr DWORD flags =
      CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  WindowsCommand command = windows_command(setup);
  std::wstring environment = engine_environment();
  PROCESS_INFORMATION started{};
  if (CreateProcessW(command.program.c_str(), command.line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                     setup.folder.working_folder().c_str(), &startup.StartupInfo, &started) == 0)
    throw cannot_start(setup.command.front(), why_not_started(setup.program, GetLastError()));
  process_ = owned(started.hProcess);
  const Handle thread = owned(started.hThread);
  if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
    const DWORD error = GetLastError();
    TerminateProcess(process_.get(), 1);
    SetLastError(error);
    fail_to_launch("make a job");
  }
  ResumeThread(thread.get());
}

// The wait is bounded, as a process stuck in the kernel cannot die.
Job::~Job() {
  kill_all();
  WaitForSingleObject(process_.get(), 5'000);
  for (int round = 0; round < 500; ++round) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &counts, sizeof counts, nullptr);
    if (counts.ActiveProcesses == 0) break;
    Sleep(10);
  }
}

void Job::kill_all() const { TerminateJobObject(job_.get(), 1); }

ChildExit Job::exit() const {
  DWORD code = 0;
  GetExitCodeProcess(process_.get(), &code);
  const bool is_exception = code >= 0x80000000 && code < 0xF0000000;  // Above that, it is `exit(-1)` or the like.
  if (!is_exception) return ChildExit::with_status(static_cast<int>(code));
  static const std::map<DWORD, std::string_view> causes{
      {0xC0000005, " (access violation)"},       {0xC000001D, " (illegal instruction)"},
      {0xC0000094, " (division by zero)"},       {0xC00000FD, " (stack overflow)"},
      {0xC0000135, " (a DLL is missing)"},       {0xC0000374, " (heap corruption)"},
      {0xC0000409, " (abort or a failed check)"}};
  return {255, fmt::format("ended by exception 0x{:08X}{}", code, causes.contains(code) ? causes.at(code) : "")};
}

}  // namespace arbiter

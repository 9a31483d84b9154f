#include "adapters/process/work_folder.hpp"

namespace arbiter {

// An ordinary user of Windows may not make links, so the engine always works in the user's own folder.
WorkFolder::WorkFolder(const std::vector<std::string>& /*command*/, bool /*is_users_own*/)
    : working_folder_(std::filesystem::current_path()) {}

WorkFolder::~WorkFolder() = default;

}  // namespace arbiter

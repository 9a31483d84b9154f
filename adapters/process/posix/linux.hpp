// What only Linux offers. On other systems, or with ARBITER_POSIX_ONLY, each of these does nothing.
// They use system calls and the stack alone, so they may be called after a fork.
#pragma once

namespace arbiter::on_linux {

void enlarge_pipe(int descriptor, int bytes);
// False if they are still open.
bool close_descriptors_from(int first);

void name_this_process(const char* name);
void die_with_parent();

// A descendant whose parent ends becomes our child, even if it has left its process group as a daemon does.
void adopt_orphans();
void for_each_child(void (*action)(int pid));

}  // namespace arbiter::on_linux

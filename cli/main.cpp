#include <arbiter/cli.hpp>

#ifdef __MINGW32__
// The shells of Windows leave `*.json` for the program to expand.
int _dowildcard = -1;
#endif

int main(int argc, char** argv) { return arbiter::run_command_line(argc, argv); }

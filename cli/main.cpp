#include <arbiter/cli.hpp>

int main(int argc, char** argv) { return arbiter::run_command_line(argc, argv); }

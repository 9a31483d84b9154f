#!/usr/bin/env bash
# `cmake --install`, then find_package from the installation, after it has been moved.
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
need stockfish python3

expect 0 'bin/arbiter' cmake --install "$ARBITER_BUILD" --prefix "$scratch/first"
mv first prefix
if grep -rlF "$source_folder/" prefix/lib*/cmake; then fail "the CMake package refers to the checkout"; fi
certifies prefix/bin/arbiter

installation=-DCMAKE_PREFIX_PATH=$scratch/prefix
check_oracle_user "$installation"
check_engine_project "$installation"
expect 1 "component '(cli|gtest|rapidcheck)' needs fmt" \
  cmake -S "$source_folder/examples/in-process" -B without-fmt "$installation" -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON

CXXFLAGS+=' -Wall -Wextra -Werror' build prefix/share/doc/arbiter/examples/in-process "$installation"
expect 0 '"verdict": "pass"' in-process/build/perch_arbiter certify --cases 200 --timeout 60s --json -
expect 0 'PASSED.* [1-9][0-9]* test' in-process/build/perch_tests --gtest_filter='*passant*'

expect 0 'Falsifiable' python3 "$source_folder/tests/manual/follow_page.py" "$source_folder/docs/properties.md" \
  "$scratch/prefix/bin/arbiter" "$scratch/prefix"

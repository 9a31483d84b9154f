#!/usr/bin/env bash
# The .deb is unpacked rather than installed, which needs no root and leaves the machine as it was.
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
need stockfish python3 file dpkg-deb dpkg-shlibdeps

expect 0 'generated' cpack --config "$ARBITER_BUILD/CPackConfig.cmake" -B "$scratch" -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip
expect 0 'libyaml-cpp' dpkg-deb --field arbiter_*.deb Depends
expect 0 'usr/lib.*/cmake/Arbiter/ArbiterConfig.cmake' dpkg-deb --contents arbiter_*.deb
dpkg-deb --extract arbiter_*.deb unpacked
expect 0 "^arbiter $(dpkg-deb --field arbiter_*.deb Version)$" unpacked/usr/bin/arbiter --version
certifies unpacked/usr/bin/arbiter

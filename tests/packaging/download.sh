#!/usr/bin/env bash
# What scripts/package writes: the static program in a root that holds nothing else, and the npm package in a project.
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
need stockfish python3 node npm zstd
library=$source_folder/tests/node_modules/chess.js
[[ -d $library ]] || { echo "chess.js is not installed" && exit 77; }

expect 0 '\.tar\.gz$' env ARBITER_DIST=dist ARBITER_NO_INSTALL=1 "$source_folder/scripts/package"
(cd dist && expect 0 'tgz: OK' sha256sum --check SHA256SUMS)
tar -xzf dist/arbiter-*-linux-*.tar.gz
certifies arbiter-*/arbiter
expect 0 '' ls arbiter-*/{LICENSE,docs/tutorial.md,examples/shims/shim.py,licenses/libicu.txt}

mkdir -p root/tmp
cp arbiter-*/arbiter root
printf '[White "R\xe9ti"] 1. f3 e5 2. g4 Qh4# 0-1\r\n' | zstd -q >root/game.pgn.zst
in_root=(env -i "$(PATH=$PATH:/usr/sbin command -v chroot)" root /arbiter)
((EUID == 0)) || in_root=(unshare --map-root-user "${in_root[@]}")
expect 0 '"verdict": "pass"' "${in_root[@]}" certify --cases 100 --timeout 60s --junit junit.xml --json - -- /arbiter serve
grep -q "\"sha256\": \"$(sha256sum <root/arbiter | cut -c1-64)" output || fail "the report lacks the engine's checksum"
expect 0 'Réti' "${in_root[@]}" judge game.pgn.zst

mkdir project && cd project
echo '{}' >package.json
export npm_config_cache=$scratch/npm-cache npm_config_offline=true
expect 0 '' npm install --no-audit --no-fund --save-dev ../dist/*.tgz
cp -r "$library" node_modules
expect 0 '"name": "chess.js' npx arbiter certify --library chess.js --cases 20 --only 3.6 --timeout 60s --json -
expect 1 'is illegal' npx arbiter why O-O

# The launcher passes a signal on, and waits for the report.
node_modules/.bin/arbiter certify --time 10m --log log --json report.json -- stockfish >/dev/null 2>&1 &
until (($(grep -cs 'go perft' log || true) + 0 > 500)); do sleep 0.1; done
kill -TERM $!
wait $! || true
expect 0 interrupted cat report.json

rm -r node_modules/chess-arbiter/linux-*
expect 3 'has no program for linux-' npx arbiter --version

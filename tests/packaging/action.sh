#!/usr/bin/env bash
# The steps of the GitHub Action, given what a runner gives them.
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
need stockfish python3 curl unzip

export RUNNER_TEMP=$scratch/temp GITHUB_OUTPUT=$scratch/outputs GITHUB_STEP_SUMMARY=$scratch/summary
action=$source_folder/scripts/action
export ARBITER_NO_INSTALL=1

# certify STATUS VERDICT PATTERN INPUT...
certify() {
  : >outputs
  : >summary
  expect "$1" "$3" env "${@:4}" "$action" certify
  expect 0 "^verdict=$2$" cat outputs
}

if grep 'run:.*[$]{{' "$source_folder/action.yml"; then fail "an input is pasted into a shell command"; fi

# plan STATUS PATTERN SETTING...: on a fresh runner.
plan() {
  rm -rf temp outputs
  expect "$1" "$2" env "GITHUB_SERVER_URL=file://${scratch// /%20}" ACTION_REPOSITORY=owner/arbiter "${@:3}" "$action" plan
}

if ! command -v arbiter; then
  # A release, whose programs for the other systems are only stand-ins.
  version=$("$ARBITER_BUILD/arbiter" --version | cut -d ' ' -f 2)
  release=owner/arbiter/releases/download/v$version
  for file in linux-x86_64/arbiter windows-x86_64/arbiter.exe macos-arm64/arbiter; do
    mkdir -p "${file%/*}/licenses"
    echo "for ${file%/*}" >"$file"
  done
  expect 0 '' env "ARBITER_DIST=$release" "$source_folder/scripts/package" linux-x86_64 windows-x86_64 macos-arm64
  echo 0123abc >"$release/COMMIT"

  plan 0 '' "ACTION_REF=v$version" RUNNER_OS=Windows RUNNER_ARCH=X64
  expect 0 'for windows-x86_64' cat temp/arbiter/arbiter.exe
  plan 0 '' ACTION_REF=0123abc RUNNER_OS=macOS RUNNER_ARCH=ARM64
  expect 0 'for macos-arm64' cat temp/arbiter/arbiter
  expect 1 '' grep key= outputs
  plan 2 'runner \(macos-x86_64\) is not supported' "ACTION_REF=v$version" RUNNER_OS=macOS RUNNER_ARCH=X64
  plan 2 'runner \(windows-x86_64\) is not supported' ACTION_REF=main RUNNER_OS=Windows RUNNER_ARCH=X64

  # It is built where the source is not that of the release, or the download is damaged.
  plan 0 '' ACTION_REF=main RUNNER_OS=Linux RUNNER_ARCH=X64
  expect 0 '^key=arbiter-[0-9a-f]{32}$' cat outputs
  echo >>"$release/arbiter-$version-linux-x86_64.tar.gz"
  plan 0 'does not match its checksum' "ACTION_REF=v$version" RUNNER_OS=Linux RUNNER_ARCH=X64
  expect 0 '^key=' cat outputs
fi

# As when the cache holds the program.
mkdir -p temp/arbiter
ln -s "$ARBITER_BUILD/arbiter" temp/arbiter/arbiter
expect 0 '' "$action" build
PATH=$scratch/temp/arbiter:$PATH
: >outputs
expect 0 '' "$action" plan
expect 1 '' grep key= outputs

quick='--cases 20 --only 3.7.3.1 --jobs 1 --timeout 60s'
certify 0 pass '' INPUT_ENGINE=stockfish "INPUT_OPTIONS=$quick"
expect 0 Stockfish cat summary
expect 0 '' ls arbiter-reports/report.{json,xml,md,html}

# shellcheck disable=SC2016
odd_name='my $(touch expanded); engine.py'
cp "$minnow" "$odd_name"
certify 1 fail '3\.8\.2\.1' "INPUT_ENGINE=python3 '$odd_name'" 'INPUT_OPTIONS=--cases 0 --only castling/another-rook-recaptures --timeout 60s'
expect 0 '3\.8\.2\.1' cat summary
[[ ! -e expanded ]] || fail "a shell expanded the engine's name"

certify 0 pass 'en-passant=adjacent, san=pgn' INPUT_ENGINE=stockfish "INPUT_OPTIONS=$quick" $'INPUT_CONVENTIONS=san=pgn\nen-passant=adjacent'
certify 3 error no-such-engine INPUT_ENGINE=./no-such-engine
[[ ! -s summary ]] || fail "the summary shows an earlier run"
certify 2 error 'exactly one of'
certify 2 error 'unmatched quote' "INPUT_ENGINE='stockfish"

certify 0 pass '' INPUT_ENGINE=stockfish "INPUT_OPTIONS=$quick --shard 1/2" INPUT_REPORTS=shards/1
certify 2 error 'missing shard 2 of 2' INPUT_MERGE=shards
certify 0 pass '' INPUT_ENGINE=stockfish "INPUT_OPTIONS=$quick --shard 2/2" INPUT_REPORTS=shards/2
certify 0 pass Stockfish INPUT_MERGE=shards

# The last job of a matrix may be given the same inputs as the shards.
faulty=("INPUT_ENGINE=python3 '$odd_name'" INPUT_KNOWN=known.yaml)
options='--cases 0 --only castling/another-rook-recaptures --timeout 60s'
certify 1 fail '' "${faulty[0]}" "INPUT_OPTIONS=$options --write-known known.yaml"
for shard in 1 2; do
  certify 0 pass '' "${faulty[@]}" "INPUT_OPTIONS=$options --shard $shard/2" "INPUT_REPORTS=known-shards/$shard"
done
certify 0 pass 'nothing new' INPUT_MERGE=known-shards INPUT_KNOWN=known.yaml INPUT_SPECS=specs

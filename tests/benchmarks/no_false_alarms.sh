#!/usr/bin/env bash
# no_false_alarms.sh [TIME] [BUILD]: long runs on engines that are correct, in three rounds. None may give an error.
# The rounds: Stockfish and chessops; each convention of the zoo alone; and its conventions mixed.
set -euo pipefail
cd "$(dirname "$0")/../.."
time=${1:-5m}
build=${2:-build}
zoo=$build/tests/zoo/zoo

# Conventions that exclude or hide each other are in different groups.
groups=(
  "ep-always x-fen stops-at-automatic-draw names-first-draw stops-when-locked san-zeros san-ep-before-mark parse-exact
   moves-reversed refuses-implausible log-lines no-claim-by-final-move"
  "ep-if-adjacent stalemate-at-automatic-draw refuses-at-automatic-draw refuses-play-when-locked canmate-unknown
   san-bare-promotion san-ep-after-mark parse-ignores-capture-mark moves-shuffled mishandles-implausible crlf
   ends-at-claimable-draw"
  "fen-four-fields names-last-draw garbage-at-automatic-draw wide-insufficient canmate-without-line san-ep-unspaced
   legal-king-onto-rook legal-ignores-stray-letter bare-refusals flushes-every-reply refuses-play-at-claimable-draw"
)
certify() {
  local title=$1 report status=0
  shift
  report=$("$build/arbiter" certify --time "$time" --jobs 1 "$@" 2>&1) || status=$?
  ((status == 0)) || echo "$report"
  echo "$title: $(grep -E '^ +(Generated|In all) |^(PASS|FAIL)' <<<"$report" | tr -s ' \n' ' ')"
  return "$status"
}

runs=()
failed=0

start() {
  certify "$1" --seed $((${#runs[@]} + 1)) "${@:2}" &
  runs+=($!)
}

await_round() {
  for run in "${runs[@]}"; do wait "$run" || failed=1; done
  runs=()
}

start Stockfish -- stockfish
start chessops --library chessops
await_round

for convention in $("$zoo" --list-conventions | cut -f 1); do
  start "$convention" -- "$zoo" --convention "$convention"
done
await_round

for i in "${!groups[@]}"; do
  flags=()
  for convention in ${groups[i]}; do flags+=(--convention "$convention"); done
  start "mixture $((i + 1))" -- "$zoo" "${flags[@]}"
done
await_round

exit "$failed"

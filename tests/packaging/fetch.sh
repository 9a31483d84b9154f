#!/usr/bin/env bash
# FetchContent from a git URL. The repository is made from the files as they stand, committed or not.
# With --whole it builds the program too, and not just the oracle, which takes minutes.
# shellcheck source=tests/packaging/support.sh
source "$(dirname "$0")/support.sh"
need stockfish python3 git

git init --quiet --bare --initial-branch main arbiter.git
git=(git --git-dir "$scratch/arbiter.git" --work-tree "$source_folder" -c user.name=test -c user.email=test@example.invalid)
"${git[@]}" add --all
"${git[@]}" commit --quiet --no-gpg-sign --no-verify --message 'Take a snapshot'

# These compile Arbiter again, so they do without optimiser and sanitizers.
unset CXXFLAGS
check_oracle_user "-DARBITER_URL=file://$scratch/arbiter.git"
[[ ${1:-} != --whole ]] || check_engine_project "-DARBITER_URL=file://$scratch/arbiter.git"

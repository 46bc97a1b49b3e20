#!/usr/bin/env bash
# Clones the project from a git URL, installs it, deletes the clone, and runs what was installed.
set -euxo pipefail
# shellcheck source=tests/packaging/lib.sh
source "$(dirname "$0")/lib.sh"

# The origin is the working tree as git would commit it, so changes are tested before they are committed.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
git init --quiet --bare origin.git
git --git-dir=origin.git --work-tree="$checkout" add --all
git --git-dir=origin.git --work-tree="$checkout" -c user.name=test -c user.email= commit --quiet --message=test

git clone --quiet "file://$scratch/origin.git" clone
# With the options of scripts/test, ccache has the objects already.
cmake -S clone -B clone/build -DCASTDEDUP_WERROR=ON
cmake --build clone/build --parallel "$(getconf _NPROCESSORS_ONLN)"
cmake --install clone/build --prefix "$scratch/prefix"
rm -rf clone
check_installation "$scratch/prefix"

if grep -rE '#include *("|<[^>]*[./])' prefix/include | grep -v '#include <castdedup/'; then exit 1; fi
cp -r "$checkout/tests/packaging/consumer" "$checkout/fixtures/talks/gemini-0.72.0.cast.zst" .
cmake -S consumer -B consumer/build -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_CXX_FLAGS='-Wall -Wextra -Werror'
cmake --build consumer/build
consumer/build/consumer gemini-0.72.0.cast.zst >library.txt
prefix/bin/castdedup gemini-0.72.0.cast.zst -o program.txt
cmp library.txt program.txt
[[ $(consumer/build/consumer missing.cast 2>&1) == 'no luck with missing.cast' ]]

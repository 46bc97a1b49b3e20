# shellcheck shell=bash
# Shared by the packaging tests. They work in a folder of their own and change nothing else.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# check_installation PREFIX
check_installation() {
  local prefix=$1 file
  cp "$checkout/fixtures/cases/clear-keeps-history.cast" session.cast
  env -i "$prefix/bin/castdedup" session.cast -o session.txt
  diff "$checkout/fixtures/cases/clear-keeps-history.exact" session.txt
  MANPATH=$prefix/share/man man castdedup >manual.txt
  grep -q -- --shard manual.txt
  for file in bash-completion/completions/castdedup zsh/{vendor-completions,site-functions}/_castdedup \
    doc/castdedup/{copyright,batch.md}; do
    test -s "$prefix/share/$file"
  done
}

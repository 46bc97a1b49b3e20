#!/usr/bin/env bash
# deb_test.sh BUILD_FOLDER: makes the package, unpacks it into a private root, and runs it from there.
set -euxo pipefail
# shellcheck source=tests/packaging/lib.sh
source "$(dirname "$0")/lib.sh"

cpack --config "$1/CPackConfig.cmake" -B .
depends=$(dpkg-deb --field castdedup_*.deb Depends)
[[ $depends == *libtsm* && $depends == *libzstd* && $depends == *libc6* ]]
lintian --allow-root --fail-on error castdedup_*.deb
dpkg-deb --extract castdedup_*.deb root
check_installation "$scratch/root/usr"

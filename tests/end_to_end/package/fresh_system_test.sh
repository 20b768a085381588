#!/usr/bin/env bash
# Installs a package into a minimal Debian 12, with only what it declares, and does the main job
# there as an ordinary user: fresh_system_test.sh PACKAGE.deb. Needs root, for chroot.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
system=$(mktemp -d)
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"

debootstrap --variant=minbase bookworm "$system" >/dev/null
cp "$1" "$system/playatlas.deb"
chroot "$system" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends /playatlas.deb >/dev/null

# The chroot has no /proc, from which the loader would learn where the program is.
export LD_ORIGIN_PATH=/usr/bin
cp "$here/main_job.sh" "$here/../../studies/v1-analysed.playatlas" "$system/tmp"
chroot --userspec=nobody "$system" env -C /tmp HOME=/tmp LC_ALL=C.UTF-8 ./main_job.sh
pdftotext "$system/tmp/ja.pdf" - | grep -c プレイヤータイプ

# Only the window loads the X11 plug-in. It must still be open when the time is up.
status=0
xvfb-run --auto-servernum --server-args=-ac timeout 5 \
    chroot --userspec=nobody "$system" env HOME=/tmp playatlas /tmp/study.playatlas || status=$?
((status == 124))
echo "The package works on a fresh system."

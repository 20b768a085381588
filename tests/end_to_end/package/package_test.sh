#!/usr/bin/env bash
# Packs a build, and checks what a desktop would find in the package: package_test.sh BUILD.
set -euo pipefail
build=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

cpack --config "$build/CPackConfig.cmake" -B .
dpkg-deb --extract playatlas_*.deb root
share=$PWD/root/usr/share
export PATH=$PWD/root/usr/bin:$PATH LC_ALL=C.UTF-8 LANGUAGE=en
id=org.playatlas.Playatlas
set -x

for library in libqt6charts6 libtbb12 qt6-qpa-plugins; do
    dpkg-deb --field playatlas_*.deb Depends | grep -q "$library"
done
ldd root/usr/bin/playatlas | grep -cE "(libstdc\+\+|libgcc_s)\.so.* => $PWD/root/" | grep -x 2
desktop-file-validate "$share/applications/$id.desktop"
test -s "$share/icons/hicolor/scalable/apps/$id.svg"
appstreamcli validate --no-net "$share/metainfo/$id.metainfo.xml"
grep -q "release version=\"$(playatlas --version | cut -d' ' -f2)\"" "$share/metainfo/$id.metainfo.xml"
zgrep -q 'min\\-support' "$share/man/man1/playatlas.1.gz"

cp "$here/../../studies/v1-analysed.playatlas" .
"$here/main_job.sh"

# A study is known by its first bytes, whatever its name.
XDG_DATA_HOME=$share update-mime-database "$share/mime"
grep -qaF "$(head -c 10 study.playatlas)" "$share/mime/magic"
grep -q 'application/x-playatlas-study:\*.playatlas' "$share/mime/globs2"

#!/usr/bin/env bash
# From tables to reports, with the playatlas on the path, in a folder that holds a saved study.
set -euxo pipefail

playatlas describe v1-analysed.playatlas --out runs.csv --out-roles roles.csv --out-pairs pairs.csv >/dev/null
playatlas report runs.csv --roles roles.csv --pairs pairs.csv --save study.playatlas --out en.html >summary.txt
for section in 'Player types' Preferences Rules; do
    grep -qx "$section" summary.txt
done
playatlas report study.playatlas --language de --out de.xlsx | grep -cx Spielertypen
playatlas report study.playatlas --language ja --out ja.pdf | grep -cx プレイヤータイプ

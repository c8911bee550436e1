#!/bin/bash
set -Eeuo pipefail
cd "$(dirname "$0")"
# shellcheck source-path=SCRIPTDIR
source ./common.sh
export PIP_CERT=/shared/certificates.crt # trust what the system outside trusts

step "Debian's python3 alone: no venv, no pip, no compiler, no library for Qt"
install_quietly python3
cp -R checkout /home/player/inkplay
chown -R player /home/player/inkplay

step "An ordinary user is told what to install, and gets on once that is done"
start=(as_player QT_QPA_PLATFORM=offscreen python3 /home/player/inkplay/packaging/start.py)
fails "${start[@]}" --version 2>advice.txt
grep "sudo apt-get install .*libegl1" advice.txt

step "For root, the test command installs all that it needs"
python3 checkout/packaging/start.py test "$@"

step "The app, on a display"
install_quietly xvfb
start_display
python3 checkout/packaging/start.py --self-test pictures

step "The second time, nothing is installed"
time python3 checkout/packaging/start.py --version 2>second.txt
test ! -s second.txt
"${start[@]}" --version

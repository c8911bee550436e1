# shellcheck shell=bash
# For the scripts beside this, which prove.py runs as root inside a minimal Debian.
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

step() { printf '\n== %s\n' "$*"; }
install_quietly() { apt-get install -y -qq "$@" >/dev/null; }
as_player() { runuser --user player -- env HOME=/home/player "$@"; }
fails() { ! "$@"; }

start_display() {
    export DISPLAY=:1
    Xvfb "$DISPLAY" -screen 0 1280x900x24 -nolisten tcp 2>/dev/null &
    eventually test -S /tmp/.X11-unix/X1
}

eventually() {
    for _ in {1..120}; do
        "$@" >/dev/null 2>&1 && return
        sleep 1
    done
    "$@"
}

# The file that prove.py made is called "Double click" inside, which shows in the title bar.
expect_one_window_with_the_file() {
    eventually xdotool search --onlyvisible --name '^Double click'
    sleep 5
    [ "$(xdotool search --onlyvisible --name inkplay | wc -l)" = 1 ]
}

sketchbook() { find "$1" -name '*.inkplay' -type f -exec md5sum {} + | sort | grep .; }

#!/bin/bash
set -Eeuo pipefail
cd "$(dirname "$0")"
# shellcheck source-path=SCRIPTDIR
source ./common.sh
drive=$WINEPREFIX/drive_c
folder="$drive/Jeux de Zoë/ink play"
user=$drive/users/root
data=$user/AppData/Local/inkplay
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/inkplay.lnk"
listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\inkplay'

# Debian's server ends with its last program, and would drop the next one if that came just then.
wine() {
    wineserver --persistent=5 || true # which fails if one is running
    command wine "$@"
}
# NSIS takes all that follows /D= for the folder, and wants no quotes round it.
set_up() { wine inkplay-*-setup.exe /S '/D=C:\Jeux' de 'Zoë\ink' play; }
wait_for_wine() { timeout 120 wineserver --wait; }
start_app() { wine "$folder/inkplay.exe" & }
quit_app() {
    wine taskkill /im inkplay.exe
    wait_for_wine
}
# Runs a command on a Windows in Polish. Wine takes its language from the system's as it starts.
in_polish() {
    wait_for_wine
    LANG=pl_PL.UTF-8 "$@"
    wait_for_wine
}
file_type() { wine reg query 'HKCU\Software\Classes\inkplay.page' /ve | grep -ao 'REG_SZ.*'; }

localedef --inputfile=pl_PL --charmap=UTF-8 pl_PL.UTF-8

step "The setup refuses an old Windows, a folder that it cannot write to, and another program's"
windows='HKLM\Software\Microsoft\Windows NT\CurrentVersion'
pretend_build() {
    for name in CurrentBuild CurrentBuildNumber; do
        wine reg add "$windows" /v $name /d "$1" /f
    done
}
pretend_build 17134
fails set_up
pretend_build 17763
fails wine inkplay-*-setup.exe /S '/D=Z:\proc'
mkdir -p "$drive/other/_internal"
touch "$drive/other/_internal/theirs"
fails wine inkplay-*-setup.exe /S '/D=C:\other'
[ "$(find "$drive/other" -type f)" = "$drive/other/_internal/theirs" ]
test ! -e "$shortcut"
fails wine reg query "$listing"

step "Installing silently"
set_up
test -f "$shortcut"
wine reg query "$listing" /v DisplayVersion
english_file_type=$(file_type)
x86_64-w64-mingw32-objdump -p "$folder/inkplay.exe" | grep "Subsystem.*Windows GUI"

step "The self-test, in English and in Polish"
QT_QPA_PLATFORM=windows wine "$folder/inkplay.exe" --self-test windows
expect_language windows en
in_polish env QT_QPA_PLATFORM=offscreen wine "$folder/inkplay.exe" --self-test offscreen
expect_language offscreen pl
test ! -e "$data"

step "A double click; while the app is open, the setup leaves it alone"
# Windows merges a user's file types into HKCR by itself. Wine does not.
for key in .inkplay inkplay.page; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f
done
timeout 120 wine start /unix "$PWD/Ma grappe é.inkplay"
expect_one_window '^Double click'
fails set_up
quit_app
before=$(list_pages "$data")

step "Installing in Polish over the first copy, whose program a virus scanner has taken"
rm "$folder/inkplay.exe"
touch "$folder/_internal/from-an-older-version" "$folder/not-ours.txt"
in_polish set_up
polish_file_type=$(file_type)
[ "$polish_file_type" != "$english_file_type" ]
test -f "$folder/inkplay.exe" -a ! -e "$folder/_internal/from-an-older-version"

step "Uninstalling, after the scanner has taken it again"
rm "$folder/inkplay.exe"
wine "$folder/uninstall.exe" /S
wait_for_wine
[ "$(ls "$folder")" = not-ours.txt ]
test ! -e "$shortcut"
fails wine reg query "$listing"
fails wine reg query 'HKCU\Software\Classes\.inkplay'
[ "$(list_pages "$data")" = "$before" ]

step "Installing twice over the data of release 1.0.0, starting on it, and uninstalling"
rm -r "$data"
cp -R old-data "$data"
set_up
set_up
expect_last_page_to_reopen "$data"
wine "$folder/uninstall.exe" /S
wait_for_wine
[ "$(ls "$folder")" = not-ours.txt ]
expect_old_data_unchanged "$data"

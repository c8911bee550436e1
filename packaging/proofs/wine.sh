#!/bin/bash
set -Eeuo pipefail
cd "$(dirname "$0")"
# shellcheck source-path=SCRIPTDIR
source ./common.sh
drive=$WINEPREFIX/drive_c
folder="$drive/Jeux de Zoë/ink play"
user=$drive/users/root
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/inkplay.lnk"
listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\inkplay'

# NSIS takes all that follows /D= for the folder, and wants no quotes round it.
set_up() { wine inkplay-*-setup.exe /S '/D=C:\Jeux' de 'Zoë\ink' play; }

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
x86_64-w64-mingw32-objdump -p "$folder/inkplay.exe" | grep "Subsystem.*Windows GUI"

step "The self-test"
QT_QPA_PLATFORM=windows wine "$folder/inkplay.exe" --self-test windows
QT_QPA_PLATFORM=offscreen wine "$folder/inkplay.exe" --self-test offscreen
test ! -e "$user/AppData/Local/inkplay"

step "A double click; while the app is open, the setup leaves it alone"
# Windows merges a user's file types into HKCR by itself. Wine does not.
for key in .inkplay inkplay.page; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f
done
timeout 120 wine start /unix "$PWD/Ma grappe é.inkplay"
expect_one_window_with_the_file
fails set_up
wine taskkill /im inkplay.exe
timeout 120 wineserver --wait
before=$(sketchbook "$user/AppData/Local/inkplay")

step "Installing over the first copy, whose program a virus scanner has taken"
rm "$folder/inkplay.exe"
touch "$folder/_internal/from-an-older-version" "$folder/not-ours.txt"
set_up
test -f "$folder/inkplay.exe" -a ! -e "$folder/_internal/from-an-older-version"

step "Uninstalling, after the scanner has taken it again"
rm "$folder/inkplay.exe"
wine "$folder/uninstall.exe" /S
timeout 120 wineserver --wait
[ "$(ls "$folder")" = not-ours.txt ]
test ! -e "$shortcut"
fails wine reg query "$listing"
fails wine reg query 'HKCU\Software\Classes\.inkplay'

step "Installing twice more, and uninstalling a whole copy"
set_up
set_up
wine "$folder/uninstall.exe" /S
timeout 120 wineserver --wait
[ "$(ls "$folder")" = not-ours.txt ]
[ "$(sketchbook "$user/AppData/Local/inkplay")" = "$before" ]

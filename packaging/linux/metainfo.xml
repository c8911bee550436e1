<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.inkplay.inkplay</id>
  <name>inkplay</name>
  <summary>Draw a board, and play on your own ink</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Draw a board freehand, as you would on paper. The app finds its cells and borders, and you
      play on your own drawing, with someone beside you or against the computer.
    </p>
    <p>
      The games are Bunch of Grapes, Black Hole, Magical Squares, Detour, Dots and Boxes,
      Collector, Imparium and Sequencium.
    </p>
  </description>
  <launchable type="desktop-id">inkplay.desktop</launchable>
  <provides>
    <binary>inkplay</binary>
    <mediatype>application/x-inkplay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>tablet</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>

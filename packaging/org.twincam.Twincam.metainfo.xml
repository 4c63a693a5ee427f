<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twincam.Twincam</id>
  <name>Twincam</name>
  <summary>Race low-poly cars against robots or friends</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Twincam is a circuit and rally racer whose cars slide, jump and ride the kerbs. Work up from karts to
      open-wheelers against rivals who move up with you, or race friends in split screen and online.
    </p>
    <p>Draw your own tracks, import real roads, and share cars and tracks as one zip.</p>
  </description>
  <launchable type="desktop-id">twincam.desktop</launchable>
  <provides>
    <binary>twincam</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE params SYSTEM "params.dtd" [
<!ENTITY default-surfaces SYSTEM "../../../data/tracks/surfaces.xml">
]>
<params name="oval">
  <section name="Surfaces">&default-surfaces;</section>
  <section name="Header"><attstr name="name" val="Test Oval"/><attnum name="version" val="4"/></section>
  <section name="Main Track">
    <attnum name="width" unit="m" val="14"/>
    <section name="Left Side"><attnum name="width" val="6"/></section>
    <section name="Left Border"><attnum name="width" unit="cm" val="100"/></section>
    <section name="Right Side"><attnum name="width" val="3"/></section>
    <section name="Pits">
      <attstr name="side" val="left"/><attstr name="entry" val="1"/><attstr name="exit" val="1"/>
    </section>
    <section name="Track Segments">
      <section name="1"><attstr name="type" val="str"/><attnum name="lg" val="300"/><attnum name="z end" val="6"/></section>
      <section name="2">
        <attstr name="type" val="lft"/><attnum name="radius" val="80"/><attnum name="arc" unit="deg" val="180"/>
        <attnum name="banking end" unit="deg" val="-10"/>
      </section>
      <section name="3">
        <attstr name="type" val="str"/><attnum name="lg" unit="km" val=".3"/><attnum name="z end" val="0"/>
        <attstr name="surface" val="mystery"/>
      </section>
      <section name="4">
        <attstr name="type" val="lft"/><attnum name="radius" val="80"/><attnum name="arc" unit="deg" val="180"/>
        <attstr name="surface" val="asphalt"/>
      </section>
    </section>
  </section>
</params>

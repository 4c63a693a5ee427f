<params name="Test Car">
  <section name="Car">
    <attstr name="category" val="club"/><attnum name="mass" unit="lbs" val="2000"/><attnum name="fuel tank" unit="l" val="600"/>
  </section>
  <section name="Front Axle"><attnum name="xpos" val="1.2"/></section>
  <section name="Rear Axle"><attnum name="xpos" val="-1.3"/></section>
  <section name="Engine">
    <attnum name="tickover" unit="rpm" val="900"/><attnum name="revs limiter" unit="rpm" val="7000"/>
    <section name="data points">
      <section name="1"><attnum name="rpm" unit="rpm" val="0"/><attnum name="Tq" unit="N.m" val="2000"/></section>
      <section name="2"><attnum name="rpm" unit="rpm" val="1000"/><attnum name="Tq" unit="N.m" val="120"/></section>
      <section name="3"><attnum name="rpm" unit="rpm" val="6000"/><attnum name="Tq" unit="N.m" val="210"/></section>
    </section>
  </section>
  <section name="Gearbox">
    <section name="gears">
      <section name="1"><attnum name="ratio" val="3"/></section>
      <section name="2"><attnum name="ratio" val="1.5"/></section>
    </section>
  </section>
  <section name="Front Differential"><attnum name="ratio" val="4.1"/></section>
</params>

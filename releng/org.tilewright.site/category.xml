<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.tilewright.ide.feature">
    <category name="org.tilewright"/>
  </feature>
  <category-def name="org.tilewright" label="Tilewright"/>
</site>

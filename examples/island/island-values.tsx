<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.12.2" name="island-values" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="island-values.png" width="128" height="16"/>
 <tile id="0">
  <properties>
   <property name="color" type="color" value="#ff5fd35f"/>
   <property name="name" value="Land"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="color" type="color" value="#fff5e04a"/>
   <property name="name" value="Sand"/>
   <property name="value" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="color" type="color" value="#ff4ae0d5"/>
   <property name="name" value="Shallows"/>
   <property name="value" type="int" value="3"/>
  </properties>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset name="values" tilewidth="8" tileheight="8" tilecount="8" columns="8">
 <image source="values.png" width="64" height="8"/>
 <tile id="0">
  <properties>
   <property name="color" type="color" value="#ffff8a3d"/>
   <property name="name" value="Wall"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="color" type="color" value="#ff3d8aff"/>
   <property name="name" value="Water"/>
   <property name="value" type="int" value="2"/>
  </properties>
 </tile>
</tileset>

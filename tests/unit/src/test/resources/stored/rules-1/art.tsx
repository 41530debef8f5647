<?xml version="1.0" encoding="UTF-8"?>
<tileset name="art" tilewidth="8" tileheight="8" tilecount="16" columns="16">
 <image source="art.png" width="128" height="8"/>
</tileset>

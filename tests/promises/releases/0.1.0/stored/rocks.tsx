<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rocks" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="rocks.png" width="128" height="16"/>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup>
 </tile>
 <tile id="2"><properties><property name="oneway" type="bool" value="true"/></properties></tile>
 <tile id="3" type="Ladder"/>
 <tile id="4"><properties><property name="ouch" type="bool" value="true"/></properties></tile>
</tileset>

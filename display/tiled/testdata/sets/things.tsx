<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="12" tileheight="20" tilecount="1" columns="0" objectalignment="bottom">
 <tileoffset x="-2" y="3"/>
 <tile id="4" type="tree">
  <properties>
   <property name="age" type="int" value="90"/>
   <property name="kind" value="oak"/>
  </properties>
  <image width="12" height="20" source="../tall.png"/>
 </tile>
</tileset>

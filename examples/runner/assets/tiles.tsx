<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="spikes"/>
 <tile id="7" type="flag"/>
 <tile id="8" type="gem">
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="9" duration="140"/>
   <frame tileid="10" duration="140"/>
   <frame tileid="9" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="beetle">
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
  </animation>
 </tile>
 <tile id="13" type="passed"/>
 <tile id="14" type="goal">
  <animation>
   <frame tileid="14" duration="250"/>
   <frame tileid="15" duration="250"/>
  </animation>
 </tile>
</tileset>

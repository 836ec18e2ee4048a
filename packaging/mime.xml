<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trackyard-scene">
    <comment>Trackyard scene</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.trackyard"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="&quot;trackyard-scene&quot;"/>
    </magic>
  </mime-type>
</mime-info>

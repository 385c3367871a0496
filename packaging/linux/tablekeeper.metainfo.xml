<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>tablekeeper</id>
  <name>Tablekeeper</name>
  <summary>Train punto banco dealers and check settlements</summary>
  <summary xml:lang="it">Forma i croupier di punto banco e controlla i pagamenti</summary>
  <description>
    <p>
      Tablekeeper follows the real cards of a mock table, says who draws and why, and settles every wager exactly
      under the house's rules. It has drills, table tests and worksheets for trainees, and audits and reports for
      supervisors.
    </p>
    <p>It is not approved gaming equipment, and it never advises a bet.</p>
  </description>
  <launchable type="desktop-id">tablekeeper.desktop</launchable>
  <icon type="stock">tablekeeper</icon>
  <categories>
    <category>Education</category>
  </categories>
  <provides>
    <binary>tablekeeper</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>

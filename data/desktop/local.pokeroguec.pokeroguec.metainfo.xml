<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain of its own to name itself after. -->
  <id>local.pokeroguec.pokeroguec</id>
  <metadata_license>FSFAP</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>pokeroguec</name>
  <summary>Catch and train creatures in a terminal roguelike</summary>
  <summary xml:lang="de">Fange und trainiere Kreaturen in einem Roguelike fürs Terminal</summary>
  <summary xml:lang="es">Captura y entrena criaturas en un roguelike de terminal</summary>
  <summary xml:lang="fr">Capturez et entraînez des créatures dans un roguelike en terminal</summary>
  <summary xml:lang="ja">端末で遊ぶ、生き物を捕まえて育てるローグライク</summary>
  <developer_name>The pokeroguec developers</developer_name>
  <description>
    <p>
      Walk a generated world, catch a team, draft charms that bend the rules, and race a rival to
      the League. Each move shows its damage before you choose it, and a review shows which
      decision lost a run.
    </p>
    <p>
      There are also battles between teams that you paste or trade, a turn-based game on a single
      map, and an arcade game in real time. This is an unofficial fan project.
    </p>
  </description>
  <launchable type="desktop-id">pokeroguec.desktop</launchable>
  <provides>
    <binary>pokeroguec</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="money-gambling">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0" date="2026-12-31"/>
    <release version="1.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.playatlas.Playatlas</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Playatlas</name>
  <summary>Find player types, preferences and experience rules in a playtest</summary>
  <summary xml:lang="de">Spielertypen, Präferenzen und Erlebnisregeln in einem Playtest finden</summary>
  <summary xml:lang="ja">プレイテストからプレイヤータイプ、好み、体験のルールを見つけます</summary>
  <developer_name>The Playatlas developers</developer_name>
  <description>
    <p>From the tables or logs of a playtest, Playatlas tells game designers which kinds of player they have, what each kind prefers and when each experience arises. It says how far a small study can be trusted, and writes the report.</p>
    <p xml:lang="de">Aus den Tabellen oder Logs eines Playtests zeigt Playatlas, welche Spielertypen es gibt, was jeder Typ bevorzugt und wann welches Erlebnis entsteht. Es sagt, wie weit eine kleine Studie trägt, und schreibt den Bericht.</p>
    <p xml:lang="ja">Playatlas は、プレイテストの表やログから、どんなタイプのプレイヤーがいるか、各タイプが何を好むか、それぞれの体験がいつ生じるかを示します。小規模な調査をどこまで信頼できるかを伝え、レポートを作成します。</p>
  </description>
  <launchable type="desktop-id">org.playatlas.Playatlas.desktop</launchable>
  <provides>
    <binary>playatlas</binary>
    <mediatype>application/x-playatlas-study</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">720</display_length>
  </requires>
  <languages>
    <lang percentage="100">de</lang>
    <lang percentage="100">ja</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-playatlas-study">
    <comment>Playatlas study</comment>
    <comment xml:lang="de">Playatlas-Studie</comment>
    <comment xml:lang="ja">Playatlas の調査</comment>
    <icon name="org.playatlas.Playatlas"/>
    <magic priority="50">
      <match type="string" offset="0" value="\x89PLAYATLAS\r\n"/>
    </magic>
    <glob pattern="*.playatlas"/>
  </mime-type>
</mime-info>

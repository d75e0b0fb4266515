<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sortie.Sortie</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sortie</name>
  <summary>Side-scrolling shooter with a level editor</summary>
  <summary xml:lang="ja">コースエディター付きの横スクロールシューティング</summary>
  <description>
    <p>Fly through caves and cities, bomb fuel tanks to keep flying, and destroy the base. It has a campaign of eight levels, six classic levels, random courses and three smaller games.</p>
    <p xml:lang="ja">洞窟や都市を飛び抜け、燃料タンクを爆撃して飛び続け、基地を破壊しましょう。全8コースのキャンペーン、6つのクラシックコース、ランダムコースに加え、小さなゲームも3本入っています。</p>
    <p>The editor tells you, as you paint, whether the level can be flown and where players will crash. It exports a level as one web page that anyone can play, as a terrain file or as a Tiled map.</p>
    <p xml:lang="ja">エディターは、描いているそばからコースをクリアできるかどうかを調べ、プレイヤーがミスしそうな場所を示します。コースは、誰でも遊べる1つのウェブページ、地形ファイル、Tiled のマップとして書き出せます。</p>
  </description>
  <launchable type="desktop-id">sortie.desktop</launchable>
  <provides>
    <binary>sortie</binary>
    <binary>sortie-cli</binary>
    <mediatype>application/x-sortie-set</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>

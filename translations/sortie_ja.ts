<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Arcade</name>
    <message>
        <source>Random course</source>
        <translation>ランダムコース</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>夜明けの初陣</translation>
    </message>
    <message>
        <source>Steer and shoot</source>
        <translation>動いて撃て</translation>
    </message>
    <message>
        <source>Bomb the tanks for fuel</source>
        <translation>タンクを爆撃して給油</translation>
    </message>
    <message>
        <source>Right to rush, left to hover</source>
        <translation>右で加速、左でホバー</translation>
    </message>
    <message>
        <source>Take the shield</source>
        <translation>シールドを取れ</translation>
    </message>
    <message>
        <source>Destroy the base</source>
        <translation>基地を破壊せよ</translation>
    </message>
    <message>
        <source>Gun Canyon</source>
        <translation>砲台の峡谷</translation>
    </message>
    <message>
        <source>Turrets aim where you are going. Keep rock between you and them.</source>
        <translation>砲台は進む先を狙ってくる。岩を盾にして進め。</translation>
    </message>
    <message>
        <source>Lookouts</source>
        <translation>見張り台</translation>
    </message>
    <message>
        <source>High road, low road</source>
        <translation>上の道、下の道</translation>
    </message>
    <message>
        <source>The narrows</source>
        <translation>隘路</translation>
    </message>
    <message>
        <source>Valley of kings</source>
        <translation>王家の谷</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>一斉射撃</translation>
    </message>
    <message>
        <source>Starlings</source>
        <translation>渡り鳥</translation>
    </message>
    <message>
        <source>Squadrons fill the sky. Down all five, and keep the chain alive.</source>
        <translation>空を埋める編隊。5機まとめて落とし、チェインをつなげ。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>5機編隊</translation>
    </message>
    <message>
        <source>Keep the chain</source>
        <translation>チェインをつなげ</translation>
    </message>
    <message>
        <source>Sky islands</source>
        <translation>浮き島</translation>
    </message>
    <message>
        <source>Murmuration</source>
        <translation>大群</translation>
    </message>
    <message>
        <source>The gunship</source>
        <translation>砲撃艦</translation>
    </message>
    <message>
        <source>Chandeliers</source>
        <translation>シャンデリア</translation>
    </message>
    <message>
        <source>Mines hang in the caves. Shoot one, and the whole string goes up.</source>
        <translation>洞窟に吊るされた機雷。ひとつ撃てば、次々に誘爆する。</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>つらら</translation>
    </message>
    <message>
        <source>The fuse</source>
        <translation>導火線</translation>
    </message>
    <message>
        <source>Cave-in</source>
        <translation>落盤</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>火薬庫</translation>
    </message>
    <message>
        <source>The ballroom</source>
        <translation>大広間</translation>
    </message>
    <message>
        <source>Curfew</source>
        <translation>戒厳令の夜</translation>
    </message>
    <message>
        <source>Every gate in the city keeps one beat. Hover, count, and go.</source>
        <translation>街のゲートはどれも同じリズム。止まって、数えて、駆け抜けろ。</translation>
    </message>
    <message>
        <source>Red light</source>
        <translation>赤信号</translation>
    </message>
    <message>
        <source>Green wave</source>
        <translation>青信号</translation>
    </message>
    <message>
        <source>Pigeon Tower</source>
        <translation>鳩タワー</translation>
    </message>
    <message>
        <source>Shift change</source>
        <translation>夜勤の工場</translation>
    </message>
    <message>
        <source>The press</source>
        <translation>プレス機</translation>
    </message>
    <message>
        <source>Ember Rain</source>
        <translation>火の雨</translation>
    </message>
    <message>
        <source>Fireballs cannot be shot. Find the gap, or shelter behind rock.</source>
        <translation>火の玉は撃ち落とせない。すき間を抜けるか、岩陰に隠れろ。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>In the lee</source>
        <translation>岩陰</translation>
    </message>
    <message>
        <source>The caldera</source>
        <translation>カルデラ</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>炎の壁</translation>
    </message>
    <message>
        <source>The fire ship</source>
        <translation>火炎艦</translation>
    </message>
    <message>
        <source>The Warren</source>
        <translation>地底の巣</translation>
    </message>
    <message>
        <source>Chasers follow you underground, where there is little room to turn.</source>
        <translation>逃げ場の少ない地底を、追跡機が追ってくる。</translation>
    </message>
    <message>
        <source>The scent</source>
        <translation>追っ手</translation>
    </message>
    <message>
        <source>Burrows</source>
        <translation>巣穴</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Switchbacks</source>
        <translation>つづら折り</translation>
    </message>
    <message>
        <source>The kennels</source>
        <translation>巣の最深部</translation>
    </message>
    <message>
        <source>Last Sortie</source>
        <translation>最後の出撃</translation>
    </message>
    <message>
        <source>Everything they have stands between you and the carrier.</source>
        <translation>敵の総力を突破し、空母を沈めろ。</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>灯火管制</translation>
    </message>
    <message>
        <source>The foundry</source>
        <translation>兵器工場</translation>
    </message>
    <message>
        <source>Moat of fire</source>
        <translation>炎の堀</translation>
    </message>
    <message>
        <source>The walls</source>
        <translation>城壁</translation>
    </message>
    <message>
        <source>The carrier</source>
        <translation>空母</translation>
    </message>
    <message>
        <source>Fly over the hills into the dawn, and learn one control at a time.</source>
        <translation>夜明けへ向かって丘を越えながら、操作をひとつずつ覚えよう。</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Tell whether levels can be cleared from each of their markers.</source>
        <translation>コースを各マーカーからクリアできるかどうかを調べます。</translation>
    </message>
    <message>
        <source>Print a line of JSON for each level.</source>
        <translation>コースごとに JSON を1行出力します。</translation>
    </message>
    <message>
        <source>Skip the search: a stage that is not impossible is undecided.</source>
        <translation>探索を省きます。クリア不可と断定できないステージは判定保留になります。</translation>
    </message>
    <message>
        <source>Save the flights that were found in this folder, as NAME-MARKER.json.</source>
        <translation>見つかった飛行を、このフォルダーに NAME-MARKER.json として保存します。</translation>
    </message>
    <message>
        <source>The seed of the games that are flown; 1 if not given.</source>
        <translation>飛行に使うゲームのシード。省略時は 1 です。</translation>
    </message>
    <message>
        <source>How long to search in a level; 10, and 1 for every 1,000 columns, if not given.</source>
        <translation>コースごとの探索時間（秒）。省略時は10秒に、1,000列につき1秒を加えます。</translation>
    </message>
    <message>
        <source>How many threads search; one for each core if not given.</source>
        <translation>探索に使うスレッドの数。省略時はコアの数と同じです。</translation>
    </message>
    <message>
        <source>Marker %1: impossible. %2</source>
        <translation>マーカー%1: クリア不可。%2</translation>
    </message>
    <message>
        <source>Marker %1: undecided. %2</source>
        <translation>マーカー%1: 判定保留。%2</translation>
    </message>
    <message>
        <source>Marker %1: clearable. %2 Fuel was lowest in column %3, at %4%.</source>
        <translation>マーカー%1: クリア可能。%2燃料が最も少なかったのは%3列目で、残り%4%でした。</translation>
    </message>
    <message>
        <source>%1: %2 columns, %3 rows</source>
        <translation>%1: %2列、%3行</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>As far as marker %1: clearable.</source>
        <translation>マーカー%1まで: クリア可能。</translation>
    </message>
    <message>
        <source>As far as marker %1: impossible. %2</source>
        <translation>マーカー%1まで: クリア不可。%2</translation>
    </message>
    <message>
        <source>As far as marker %1: undecided. %2</source>
        <translation>マーカー%1まで: 判定保留。%2</translation>
    </message>
    <message>
        <source>Levels as .js, .txt, .tmx or .html, or .sortie sets. The exit code is 0 if every stage is clearable, 1 if one is impossible or a level has an error, and 3 if one is undecided.</source>
        <translation>コース（.js、.txt、.tmx、.html）またはセット（.sortie）。終了コードは、全ステージがクリア可能なら 0、クリア不可のステージかエラーがあれば 1、判定できないステージがあれば 3 です。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>A file name is missing.</source>
        <translation>ファイル名を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>引数「%1」が余分です。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 までの整数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 までの数を指定してください。</translation>
    </message>
    <message>
        <source>The encoding of a level that is not UTF-8, such as Shift_JIS.</source>
        <translation>UTF-8 以外のコースの文字コード（Shift_JIS など）。</translation>
    </message>
    <message>
        <source>%1 Name its encoding with --encoding NAME; Shift_JIS is the usual one.</source>
        <translation>%1--encoding NAME で文字コードを指定してください。多くの場合は Shift_JIS です。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>Show this help, or a command’s.</source>
        <translation>このヘルプ、またはコマンドのヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>使い方は --help を付けると表示されます。</translation>
    </message>
    <message>
        <source>Use this language: en or ja.</source>
        <translation>使う言語（en または ja）。</translation>
    </message>
    <message>
        <source>--language takes en or ja.</source>
        <translation>--language には en か ja を指定してください。</translation>
    </message>
    <message>
        <source>Write over OUT even if more than a level is lost.</source>
        <translation>コース以外の内容が失われる場合も OUT に上書きします。</translation>
    </message>
    <message>
        <source>The encoding of a script at OUT that is not UTF-8.</source>
        <translation>OUT にあるスクリプトが UTF-8 でない場合の文字コード。</translation>
    </message>
    <message>
        <source>Name its encoding, as in --out-encoding Shift_JIS, to keep that; or add --force to lose it.</source>
        <translation>残すには --out-encoding Shift_JIS のように文字コードを指定してください。失われてもよければ --force を付けてください。</translation>
    </message>
    <message>
        <source>Give another name, or add --force to lose that.</source>
        <translation>別の名前を指定してください。失われてもよければ --force を付けてください。</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>標準出力に書き込めません: %1。</translation>
    </message>
    <message>
        <source>Error in row %1, column %2: %3</source>
        <translation>エラー（%1行%2列）: %3</translation>
    </message>
    <message>
        <source>Warning for row %1, column %2: %3</source>
        <translation>警告（%1行%2列）: %3</translation>
    </message>
    <message>
        <source>A name ending in .js, .txt, .tmx, .png or .html; - prints .txt.</source>
        <translation>.js、.txt、.tmx、.png、.html のいずれかで終わる名前。- なら .txt 形式で出力します。</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>The size of a .png; 0.25 is a quarter as wide.</source>
        <translation>.png の倍率。0.25 なら幅が4分の1になります。</translation>
    </message>
    <message>
        <source>--scale is only for a .png.</source>
        <translation>--scale は .png にだけ使えます。</translation>
    </message>
    <message>
        <source>The picture would be too large. Use --scale %1 or less.</source>
        <translation>画像が大きくなりすぎます。--scale を %1 以下にしてください。</translation>
    </message>
    <message>
        <source>Write a level in another form, as a picture, or as a web page that plays it.</source>
        <translation>コースを別の形式、画像、または遊べるウェブページに変換します。</translation>
    </message>
    <message>
        <source>A level: JavaScript, plain rows, a Tiled map or a page. A set or a replay can become a page, and a page a .sortie set.</source>
        <translation>コース（JavaScript、テキスト、Tiled マップ、ページ）。セットとリプレイはページに、ページは .sortie セットに変換できます。</translation>
    </message>
    <message>
        <source>Only a replay of Scramble can become a page.</source>
        <translation>ページにできるのはスクランブルのリプレイだけです。</translation>
    </message>
    <message>
        <source>Only a page that Sortie exported can become a set.</source>
        <translation>セットにできるのは Sortie がエクスポートしたページだけです。</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Draw skyline</source>
        <translation>地面の描画</translation>
    </message>
    <message>
        <source>Draw ceiling</source>
        <translation>天井の描画</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Insert columns</source>
        <translation>列の挿入</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>列の削除</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズの変更</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Place enemies</source>
        <translation>敵の配置</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ブラシで描画</translation>
    </message>
    <message>
        <source>Draw line</source>
        <translation>直線の描画</translation>
    </message>
    <message>
        <source>Draw rectangle</source>
        <translation>四角形の描画</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Place marker %1</source>
        <translation>マーカー%1の配置</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>ルールの変更</translation>
    </message>
    <message>
        <source>Renumber markers</source>
        <translation>マーカー番号の振り直し</translation>
    </message>
    <message>
        <source>Place pick-ups</source>
        <translation>アイテムの配置</translation>
    </message>
    <message>
        <source>Move stage %1</source>
        <translation>ステージ%1の移動</translation>
    </message>
    <message>
        <source>Duplicate stage %1</source>
        <translation>ステージ%1の複製</translation>
    </message>
    <message>
        <source>Delete stage %1</source>
        <translation>ステージ%1の削除</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>The clipboard does not hold terrain. %1</source>
        <translation>クリップボードの内容は地形ではありません。%1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>左右反転(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>上下反転(&amp;V)</translation>
    </message>
    <message>
        <source>Use as &amp;Stamp</source>
        <translation>スタンプにする(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>最初の状態</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Go to Next P&amp;roblem</source>
        <translation>次の問題へ移動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>Ship and Screen O&amp;utline</source>
        <translation>自機と画面の枠(&amp;U)</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>レイアウトを初期化(&amp;L)</translation>
    </message>
    <message>
        <source>Editor S&amp;hortcuts</source>
        <translation>ショートカット一覧(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paint With</source>
        <translation>描くパーツ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Snap Targets to Ground</source>
        <translation>地上物を地面に吸着(&amp;S)</translation>
    </message>
    <message>
        <source>A level can have at most %1 columns.</source>
        <translation>コースの長さは最大%1列です。</translation>
    </message>
    <message>
        <source>&amp;Insert Columns</source>
        <translation>列を挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Insert Columns</source>
        <translation>列の挿入</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Insert &amp;Many Columns…</source>
        <translation>列数を指定して挿入(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Delete Columns</source>
        <translation>列を削除(&amp;D)</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>コースのサイズ変更</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>サイズを変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>コース(&amp;L)</translation>
    </message>
    <message>
        <source>Test &amp;Flight</source>
        <translation>テスト飛行(&amp;F)</translation>
    </message>
    <message>
        <source>Fly This St&amp;age</source>
        <translation>このステージを飛ぶ(&amp;A)</translation>
    </message>
    <message>
        <source>Fly from &amp;Here</source>
        <translation>ここから飛ぶ(&amp;H)</translation>
    </message>
    <message>
        <source>Fly from Sta&amp;ge</source>
        <translation>ステージを選んで飛ぶ(&amp;G)</translation>
    </message>
    <message>
        <source>Stage &amp;%1</source>
        <translation>ステージ &amp;%1</translation>
    </message>
    <message>
        <source>Go to Column</source>
        <translation>列へ移動</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準の大きさ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit Rows</source>
        <translation>高さに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Column…</source>
        <translation>列へ移動(&amp;C)…</translation>
    </message>
    <message>
        <source>Go to &amp;Stage</source>
        <translation>ステージへ移動(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Jump to the Last Crash</source>
        <translation>最後のミス地点へ移動(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Clear Flight Paths</source>
        <translation>飛行経路を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Re&amp;number Markers</source>
        <translation>マーカーの番号を振り直す(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Only the Tutorial’s Cells</source>
        <translation>チュートリアルのマスだけを使う(&amp;O)</translation>
    </message>
    <message>
        <source>Flagship fight</source>
        <translation>旗艦との戦闘</translation>
    </message>
    <message>
        <source>That would make %1 stages, and a level can have at most %2. Delete a stage or erase a marker first, or copy the columns without their marker.</source>
        <translation>ステージが%1個になりますが、1つのコースに置けるのは%2個までです。先にステージかマーカーを削除するか、マーカーを含めずに列をコピーしてください。</translation>
    </message>
    <message>
        <source>Stage %1 ends the course with its base or flagship, so it has to stay last.</source>
        <translation>ステージ%1にはコースの終点となる基地か旗艦があるため、最後に置く必要があります。</translation>
    </message>
    <message>
        <source>This is the only stage, and a level needs one.</source>
        <translation>ただ1つのステージは削除できません。</translation>
    </message>
    <message>
        <source>Paste and &amp;Insert</source>
        <translation>挿入して貼り付け(&amp;I)</translation>
    </message>
    <message>
        <source>Save as Sta&amp;mp…</source>
        <translation>スタンプとして保存(&amp;M)…</translation>
    </message>
    <message>
        <source>Stamp &amp;Library…</source>
        <translation>スタンプ集(&amp;L)…</translation>
    </message>
    <message>
        <source>Sta&amp;ge</source>
        <translation>ステージ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Select Stage</source>
        <translation>ステージを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Move Stage &amp;Left</source>
        <translation>ステージを左へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Move Stage &amp;Right</source>
        <translation>ステージを右へ移動(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Stage</source>
        <translation>ステージを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Stage</source>
        <translation>ステージを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>This field holds at most %1 characters.</source>
        <translation>この欄に入力できるのは %1 文字までです。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The picture would be too large. Use a scale of %1 or less.</source>
        <translation>画像が大きくなりすぎます。倍率を %1 以下にしてください。</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>画像を作成できませんでした。</translation>
    </message>
    <message>
        <source>The name must end in .js, .txt, .tmx, .png or .html.</source>
        <translation>名前は .js、.txt、.tmx、.png、.html のいずれかで終わる必要があります。</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新規作成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;Copy Of</source>
        <translation>内蔵コースのコピーを開く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport As</source>
        <translation>形式を選んでエクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>最近使ったファイルはありません</translation>
    </message>
    <message>
        <source>terrain.&amp;js for the Tutorial’s Game…</source>
        <translation>チュートリアルのゲーム用 terrain.js(&amp;J)…</translation>
    </message>
    <message>
        <source>Plain &amp;Rows…</source>
        <translation>テキスト(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>Tiled マップ(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>画像(&amp;P)…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work</source>
        <translation>未保存の作業を復元(&amp;V)</translation>
    </message>
    <message>
        <source>New from See&amp;d…</source>
        <translation>シードから新規作成(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New C&amp;lassic Level</source>
        <translation>新規クラシックコース(&amp;L)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Pl&amp;ayable Page…</source>
        <translation>遊べるページ(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1行目、%2文字目: %3</translation>
    </message>
</context>
<context>
    <name>FilePrompts</name>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>「%1」がほかのプログラムによって変更されました。</translation>
    </message>
    <message>
        <source>Writing over it discards those changes.</source>
        <translation>上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Writing over “%1” would lose:</source>
        <translation>「%1」に上書きすると、次のものが失われます:</translation>
    </message>
    <message>
        <source>Choose &amp;Encoding…</source>
        <translation>文字コードを選ぶ(&amp;E)…</translation>
    </message>
    <message>
        <source>Another &amp;Name…</source>
        <translation>別の名前にする(&amp;N)…</translation>
    </message>
    <message>
        <source>JavaScript terrain</source>
        <translation>JavaScript の地形</translation>
    </message>
    <message>
        <source>Plain rows</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>コースを開く</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>“%1” cannot be the name.</source>
        <translation>「%1」という名前は使えません。</translation>
    </message>
    <message>
        <source>It must end in one of these: %1</source>
        <translation>末尾を次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>文字コードの選択</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Picture Size</source>
        <translation>画像のサイズ</translation>
    </message>
    <message>
        <source>The picture will be %L1 × %L2 pixels.</source>
        <translation>画像は %L1 × %L2 ピクセルになります。</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>倍率(&amp;S):</translation>
    </message>
    <message>
        <source>Choose the encoding that it was saved in. The likeliest comes first.</source>
        <translation>保存されたときの文字コードを選んでください。可能性の高い順に並んでいます。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>If you discard them, they are lost.</source>
        <translation>破棄すると、変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Restore the unsaved work on “%1”?</source>
        <translation>「%1」の保存されていない作業を復元しますか？</translation>
    </message>
    <message>
        <source>Sortie ended before it was saved. The last change is from %1. No file changes until you save.</source>
        <translation>保存する前に Sortie が終了しました。最後の変更は %1 です。保存するまで、ファイルは書き換えられません。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>あとで(&amp;L)</translation>
    </message>
    <message>
        <source>A recovery copy is damaged. It is set aside, with “.damaged” after its name.</source>
        <translation>復元用のコピーが壊れています。名前の末尾に「.damaged」を付けて残しました。</translation>
    </message>
    <message>
        <source>Playable page</source>
        <translation>遊べるページ</translation>
    </message>
    <message>
        <source>Levels, sets and replays</source>
        <translation>コース、セット、リプレイ</translation>
    </message>
</context>
<context>
    <name>FileReading</name>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Cannot read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>The text is not in the %1 encoding.</source>
        <translation>文字コードが %1 ではありません。</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of 3,000,000 values.</source>
        <translation>JSON の値の数が上限の300万個を超えています。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>正しい JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>This Sortie has no encoding called “%1”. It has, among others: %2.</source>
        <translation>この Sortie には「%1」という文字コードがありません。使えるものの例: %2。</translation>
    </message>
    <message>
        <source>This is not a plain file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>JSON cannot hold comments.</source>
        <translation>JSON にはコメントを書けません。</translation>
    </message>
</context>
<context>
    <name>FileWork</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
</context>
<context>
    <name>FlightCheck</name>
    <message>
        <source>Flight Check</source>
        <translation>飛行チェック</translation>
    </message>
    <message>
        <source>Flight Chec&amp;k</source>
        <translation>飛行チェック(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Check Now</source>
        <translation>今すぐチェック(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop Checking</source>
        <translation>チェックを中止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch the Autopilot</source>
        <translation>自動操縦を見る(&amp;W)</translation>
    </message>
    <message>
        <source>Go to the &amp;Verdict&apos;s Place</source>
        <translation>判定の場所へ移動(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the &amp;Tightest Fuel</source>
        <translation>燃料が最も少ない場所へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>Check &amp;Automatically</source>
        <translation>自動でチェック(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reach Map</source>
        <translation>到達範囲(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fuel Graph</source>
        <translation>燃料グラフ(&amp;F)</translation>
    </message>
    <message>
        <source>No flight was found in time. The best attempts hit the terrain in column %1.</source>
        <translation>時間内に飛び方が見つかりませんでした。最も進んだ飛行は、%1列目で地形にぶつかりました。</translation>
    </message>
    <message>
        <source>No flight was found in time. The best attempts hit an enemy or a target in column %1.</source>
        <translation>時間内に飛び方が見つかりませんでした。最も進んだ飛行は、%1列目で敵か地上物にぶつかりました。</translation>
    </message>
    <message>
        <source>No flight was found in time. The best attempts fell without fuel in column %1.</source>
        <translation>時間内に飛び方が見つかりませんでした。最も進んだ飛行は、%1列目で燃料が切れて墜落しました。</translation>
    </message>
    <message>
        <source>No flight was found in time. The best attempts missed the base in column %1.</source>
        <translation>時間内に飛び方が見つかりませんでした。最も進んだ飛行は、%1列目の基地を破壊できませんでした。</translation>
    </message>
    <message>
        <source>The autopilot flew to the end in %1 s.</source>
        <translation>自動操縦が%1秒で完走しました。</translation>
    </message>
    <message>
        <source>Nothing rules out a flight, but none has been flown to the end.</source>
        <translation>クリアできない理由は見つかりませんが、最後まで飛べた例はまだありません。</translation>
    </message>
    <message>
        <source>Terrain blocks every flight at column %1. Open a way through, or leave more room to climb or dive before it.</source>
        <translation>どう飛んでも%1列目を越えられません。道を開けるか、手前に上昇・下降の余裕を作ってください。</translation>
    </message>
    <message>
        <source>The fuel is gone by column %1, even if every tank in reach is hit. Add tanks before it, or uncover those that are there.</source>
        <translation>狙えるタンクを全部壊しても%1列目で燃料切れです。手前に足すか、狙える位置に出してください。</translation>
    </message>
    <message>
        <source>The ship crashes as it starts in column %1. It covers three cells: clear the space to the right of the marker, or move the marker.</source>
        <translation>%1列目で開始直後に衝突します。自機は幅3マスです。マーカーの右を空けるか、動かしてください。</translation>
    </message>
    <message>
        <source>The time ran out with the autopilot still flying, in column %1.</source>
        <translation>自動操縦が%1列目を飛んでいる途中で、時間切れになりました。</translation>
    </message>
    <message>
        <source>No shot or bomb can hit the base in column %1. Bombs fall at a slant: open up the ground above it and to its left, or start further from it.</source>
        <translation>%1列目の基地に攻撃が届きません。爆弾は斜めに落ちるので、基地の上と左を開けるか、もっと手前からスタートさせてください。</translation>
    </message>
    <message>
        <source>The level ends before the flagship in column %1 can be hurt. Add columns after it, or start further from it.</source>
        <translation>%1列目の旗艦にダメージを与える前にコースが終わります。旗艦の後ろに列を足すか、もっと手前からスタートしてください。</translation>
    </message>
    <message>
        <source>The autopilot flew to marker %1 in %2 s.</source>
        <translation>自動操縦が%2秒でマーカー%1まで飛びました。</translation>
    </message>
    <message>
        <source>A Moment &amp;Earlier</source>
        <translation>少し前の瞬間(&amp;E)</translation>
    </message>
    <message>
        <source>A Moment &amp;Later</source>
        <translation>少し後の瞬間(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Put the Time Handle Away</source>
        <translation>時間ハンドルを戻す(&amp;P)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>重ね表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Which Overlays</source>
        <translation>重ね表示の内容(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Autopilot&apos;s Route</source>
        <translation>オートパイロットの経路(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Players&apos; Crashes</source>
        <translation>模擬プレイヤーのミス(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>修復(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Go to the Players&apos; Worst Place</source>
        <translation>模擬プレイヤーの最難所へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Watch a T&amp;ypical Crash</source>
        <translation>典型的なミスを見る(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Test Flights</source>
        <translation>テスト飛行(&amp;T)</translation>
    </message>
</context>
<context>
    <name>GameMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>コース選択(&amp;L)…</translation>
    </message>
    <message>
        <source>Practise from S&amp;tage</source>
        <translation>ステージを選んで練習(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;High Scores…</source>
        <translation>ハイスコア(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>リプレイを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;Replay…</source>
        <translation>リプレイを保存(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>ゲーム選択(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>On-screen &amp;Buttons</source>
        <translation>画面上のボタン(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作方法(&amp;C)</translation>
    </message>
    <message>
        <source>Your &amp;First Level</source>
        <translation>はじめてのコース作り(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Sortie</source>
        <translation>Sortie について(&amp;A)</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Make a new course that is proved clearable.</source>
        <translation>クリアできることを確かめた新しいコースを作ります。</translation>
    </message>
    <message>
        <source>The same seed gives the same course (default %1).</source>
        <translation>シードが同じなら同じコースになります（省略時は %1）。</translation>
    </message>
    <message>
        <source>The length, from %1 to %2 (default %3).</source>
        <translation>コースの列数。%1 から %2 まで（省略時は %3）。</translation>
    </message>
    <message>
        <source>From %1, gentle, to %2, for experts (default %3).</source>
        <translation>難易度。%1（やさしい）から %2（上級者向け）まで（省略時は %3）。</translation>
    </message>
    <message>
        <source>Flying the new course</source>
        <translation>新しいコースを試験飛行中</translation>
    </message>
    <message>
        <source>This seed gives no clearable course. Try another.</source>
        <translation>このシードではクリアできるコースを作れません。別のシードを試してください。</translation>
    </message>
    <message>
        <source>classic, the tutorial’s game (default), or wide, with enemies that fight back.</source>
        <translation>classic（チュートリアルのゲーム、既定）または wide（敵が反撃してくるゲーム）。</translation>
    </message>
    <message>
        <source>--rules takes classic or wide.</source>
        <translation>--rules には classic か wide を指定してください。</translation>
    </message>
</context>
<context>
    <name>Glyph</name>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Rising slope</source>
        <translation>上り坂</translation>
    </message>
    <message>
        <source>Falling slope</source>
        <translation>下り坂</translation>
    </message>
    <message>
        <source>Falling ceiling</source>
        <translation>下り天井</translation>
    </message>
    <message>
        <source>Rising ceiling</source>
        <translation>上り天井</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Half wall</source>
        <translation>半分の壁</translation>
    </message>
    <message>
        <source>Pigeon sign</source>
        <translation>鳩の看板</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>Fuel tank</source>
        <translation>燃料タンク</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>ミステリー</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>UFO</source>
        <translation>UFO</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火の玉</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>マーカー%1</translation>
    </message>
    <message>
        <source>Unknown character</source>
        <translation>不明な文字</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲台</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>機雷</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>編隊</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>追跡機</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>旗艦</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>連射</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Autopilot. Press any key.</source>
        <translation>自動操縦中&#x3000;何かキーを押してください</translation>
    </message>
    <message>
        <source>This replay no longer gives its recorded result.</source>
        <translation>このリプレイは、記録と同じ結果になりません</translation>
    </message>
    <message>
        <source>Replay. Any key takes over.</source>
        <translation>リプレイ中&#x3000;キーを押すと操作を引き継げます</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>タイトルに戻る</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>CONTROLS</source>
        <translation>操作方法</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>HIGH SCORES</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>* assisted</source>
        <translation>* アシストあり</translation>
    </message>
    <message>
        <source>Press %1 to start</source>
        <translation>%1 キーでスタート</translation>
    </message>
    <message>
        <source>Press %1 or %2 to start</source>
        <translation>%1 キーか %2 キーでスタート</translation>
    </message>
    <message>
        <source>%1 returns to the editor.</source>
        <translation>%1 でエディターに戻ります</translation>
    </message>
    <message>
        <source>%1 skips.</source>
        <translation>%1でスキップ</translation>
    </message>
    <message>
        <source>Any key starts. %1 returns to the editor.</source>
        <translation>キーを押すとスタート。%1でエディターに戻ります。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>エンディングへ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のコースへ</translation>
    </message>
    <message>
        <source>LEVEL PASSED</source>
        <translation>コースクリア</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Start the set again</source>
        <translation>はじめからやり直す</translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2</source>
        <translation>コース %1 / %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ハイスコア %1</translation>
    </message>
    <message>
        <source>Best %1, bronze</source>
        <translation>ハイスコア %1　銅メダル</translation>
    </message>
    <message>
        <source>Best %1, silver</source>
        <translation>ハイスコア %1　銀メダル</translation>
    </message>
    <message>
        <source>Best %1, gold</source>
        <translation>ハイスコア %1　金メダル</translation>
    </message>
    <message>
        <source>SET CLEARED!</source>
        <translation>全コースクリア！</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>遊んでくれてありがとう！</translation>
    </message>
    <message>
        <source>Total of your best scores</source>
        <translation>ハイスコアの合計</translation>
    </message>
    <message>
        <source>Gold %1, silver %2, bronze %3</source>
        <translation>金 %1　銀 %2　銅 %3</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作者: %2）</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Try stage %1 again</source>
        <translation>ステージ%1からやり直す</translation>
    </message>
    <message>
        <source>Menu (%1)</source>
        <translation>メニュー (%1)</translation>
    </message>
    <message>
        <source>Stage %1, %2% of the way</source>
        <translation>ステージ%1　到達率 %2%</translation>
    </message>
    <message>
        <source>Leave the level</source>
        <translation>このコースをやめる</translation>
    </message>
    <message>
        <source>Replay. Tap to leave.</source>
        <translation>リプレイ中です。タップで戻ります。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Tap to start</source>
        <translation>タップでスタート</translation>
    </message>
    <message>
        <source>%1 leaves. Any other key takes over.</source>
        <translation>%1 で戻ります。ほかのキーで操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>Turn the phone for a larger picture.</source>
        <translation>横向きにすると大きく表示されます。</translation>
    </message>
</context>
<context>
    <name>IconShooter</name>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ハイスコア %1</translation>
    </message>
    <message>
        <source>Icon Shooter</source>
        <translation>アイコンシューター</translation>
    </message>
    <message>
        <source>Fly up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Fly down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Fly left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Fly right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Move the mouse to fly, and hold its button to fire. Last as long as you can.</source>
        <translation>マウスで移動、ボタンを押している間は連射。どこまで生き残れるか。</translation>
    </message>
</context>
<context>
    <name>Invaders</name>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ハイスコア %1</translation>
    </message>
    <message>
        <source>Machine gun</source>
        <translation>マシンガン</translation>
    </message>
    <message>
        <source>%1 points for each one you shoot</source>
        <translation>1体倒すごとに%1点</translation>
    </message>
    <message>
        <source>Shoot a bomb: %1 points for each kill</source>
        <translation>爆弾を撃つと、巻き込んだ1体ごとに%1点</translation>
    </message>
    <message>
        <source>Shoot this for a machine gun</source>
        <translation>撃つとマシンガンを獲得</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>インベーダー</translation>
    </message>
    <message>
        <source>Shoot the formations before they land.</source>
        <translation>着陸される前に、編隊を撃ち落とせ。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>ショット</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right, accelerate</source>
        <translation>右・加速</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>Lap</name>
    <message>
        <source>%1</source>
        <translation>%1周目</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>使い方は --help を付けると表示されます。</translation>
    </message>
    <message>
        <source>Name its encoding, such as --encoding Shift_JIS.</source>
        <translation>--encoding Shift_JIS のように文字コードを指定してください。</translation>
    </message>
    <message>
        <source>Plays Scramble and three smaller games, and edits Scramble&apos;s levels.</source>
        <translation>スクランブルと3本のミニゲームで遊び、スクランブルのコースを編集できます。</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>LEVEL</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>With --play, start at this marker, 1 to 7.</source>
        <translation>--play と一緒に使い、このマーカー（1〜7）から始めます。</translation>
    </message>
    <message>
        <source>Open on this game: %1.</source>
        <translation>このゲームを開きます: %1。</translation>
    </message>
    <message>
        <source>Show this replay.</source>
        <translation>このリプレイを再生します。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Use this language: en or ja.</source>
        <translation>使う言語（en または ja）。</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>音を鳴らしません。</translation>
    </message>
    <message>
        <source>Use this seed for every game&apos;s random numbers.</source>
        <translation>すべてのゲームの乱数に、このシードを使います。</translation>
    </message>
    <message>
        <source>The level file&apos;s encoding, such as Shift_JIS.</source>
        <translation>コースファイルの文字コード（Shift_JIS など）。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Give only one of a level, --play, --game and --replay.</source>
        <translation>コース、--play、--game、--replay は、どれか1つだけ指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a game. The games are: %2.</source>
        <translation>「%1」というゲームはありません。指定できるゲーム: %2</translation>
    </message>
    <message>
        <source>--language takes en or ja.</source>
        <translation>--language には en か ja を指定してください。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 4294967295.</source>
        <translation>--seed には 0 から 4294967295 までの整数を指定してください。</translation>
    </message>
    <message>
        <source>--marker goes with --play, and takes a number from 1 to 7.</source>
        <translation>--marker は --play と一緒に使い、1 から 7 までの数を指定してください。</translation>
    </message>
    <message>
        <source>The course has no marker %1.</source>
        <translation>このコースにマーカー%1はありません。</translation>
    </message>
    <message>
        <source>Open this level or set in the editor.</source>
        <translation>このコースまたはセットをエディターで開きます。</translation>
    </message>
    <message>
        <source>Play this level or set at once.</source>
        <translation>このコースまたはセットをすぐにプレイします。</translation>
    </message>
    <message>
        <source>--marker is for one level, and not for a set.</source>
        <translation>--marker は単独のコース用です。セットには使えません。</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>作者の変更</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Change description</source>
        <translation>説明の変更</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
</context>
<context>
    <name>LevelStorage</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Flight School</source>
        <translation>飛行学校</translation>
    </message>
    <message>
        <source>Learn the controls one at a time, with room to spare.</source>
        <translation>広々とした空で、操作をひとつずつ覚えよう。</translation>
    </message>
    <message>
        <source>Sky Harbour</source>
        <translation>天空の港</translation>
    </message>
    <message>
        <source>Floating islands carry the fuel and shield you from missiles.</source>
        <translation>浮き島は燃料の補給地であり、ミサイルを防ぐ盾にもなる。</translation>
    </message>
    <message>
        <source>Pigeon Run</source>
        <translation>ピジョン・ラン</translation>
    </message>
    <message>
        <source>The main course: hills, a cave, a storm, a city, tunnels and the base.</source>
        <translation>メインコース。丘、洞窟、嵐、都市、トンネルを抜けて基地へ。</translation>
    </message>
    <message>
        <source>Dry Run</source>
        <translation>渇きの砂漠</translation>
    </message>
    <message>
        <source>A desert with few fuel tanks. Make every bomb count.</source>
        <translation>燃料タンクの少ない砂漠。爆弾は一発も無駄にできない。</translation>
    </message>
    <message>
        <source>Firebreak</source>
        <translation>炎の回廊</translation>
    </message>
    <message>
        <source>Fireballs cannot be shot. Find the gap, or find shelter.</source>
        <translation>火の玉は撃ち落とせない。すき間を抜けるか、物陰に隠れよう。</translation>
    </message>
    <message>
        <source>The Needle</source>
        <translation>針の穴</translation>
    </message>
    <message>
        <source>For experts: narrow tunnels, and shafts that you climb by falling back.</source>
        <translation>上級者向け。狭いトンネルと、後退しながら昇る縦穴。</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Classic levels</source>
        <translation>クラシックコース</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>City</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷原</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>砂漠</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>工場</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Close W&amp;indow</source>
        <translation>ウィンドウを閉じる(&amp;I)</translation>
    </message>
</context>
<context>
    <name>MapSurvey</name>
    <message>
        <source>the comments in the XML</source>
        <translation>XML 内のコメント</translation>
    </message>
    <message>
        <source>tiles that have no glyph</source>
        <translation>glyph のないタイル</translation>
    </message>
    <message>
        <source>%1=“%2” of &lt;%3&gt;</source>
        <translation>&lt;%3&gt; の %1=「%2」</translation>
    </message>
    <message>
        <source>the tile layer “%1”</source>
        <translation>タイルレイヤー「%1」</translation>
    </message>
    <message>
        <source>the object layer “%1”</source>
        <translation>オブジェクトレイヤー「%1」</translation>
    </message>
    <message>
        <source>the image layer “%1”</source>
        <translation>画像レイヤー「%1」</translation>
    </message>
    <message>
        <source>the group of layers “%1”</source>
        <translation>グループレイヤー「%1」</translation>
    </message>
    <message>
        <source>the tileset “%1”</source>
        <translation>タイルセット「%1」</translation>
    </message>
    <message>
        <source>the property “%1”</source>
        <translation>プロパティ「%1」</translation>
    </message>
    <message>
        <source>the element &lt;%1&gt;</source>
        <translation>要素 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>the link to the picture “%1”</source>
        <translation>画像「%1」へのリンク</translation>
    </message>
</context>
<context>
    <name>Margins</name>
    <message>
        <source>The quote marks from line %1 on are left out.</source>
        <translation>%1 行目以降の引用符号は読み飛ばしました。</translation>
    </message>
    <message>
        <source>The row numbers from line %1 on are left out.</source>
        <translation>%1 行目以降の行番号は読み飛ばしました。</translation>
    </message>
    <message>
        <source>The borders from line %1 on are left out.</source>
        <translation>%1 行目以降の枠線は読み飛ばしました。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>MENU</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>キャンペーンを始める</translation>
    </message>
    <message>
        <source>Continue the campaign</source>
        <translation>キャンペーンの続きから</translation>
    </message>
    <message>
        <source>Campaign map</source>
        <translation>キャンペーンマップ</translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation>自作コース</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>ほかのゲーム</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>CAMPAIGN</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>Clear the level before it first.</source>
        <translation>前のコースをクリアすると遊べます。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>CLASSIC LEVELS</source>
        <translation>クラシックコース</translation>
    </message>
    <message>
        <source>All six in order</source>
        <translation>6コースを順番に</translation>
    </message>
    <message>
        <source>YOUR LEVELS</source>
        <translation>自作コース</translation>
    </message>
    <message>
        <source>Make a level</source>
        <translation>コースを作る</translation>
    </message>
    <message>
        <source>What you open or save in the editor is listed here.</source>
        <translation>エディターで開いたり保存したりしたコースが、ここに並びます。</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>コース %1</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短い</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>長い</translation>
    </message>
    <message>
        <source>RANDOM COURSE</source>
        <translation>ランダムコース</translation>
    </message>
    <message>
        <source>Making the course…</source>
        <translation>コースを作成中…</translation>
    </message>
    <message>
        <source>Fly a new course</source>
        <translation>新しいコースで出撃</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Difficulty %1, %2 columns</source>
        <translation>難易度%1、%2列</translation>
    </message>
    <message>
        <source>GAMES</source>
        <translation>ゲーム選択</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>ゲームの速さ</translation>
    </message>
    <message>
        <source>Ships in Scramble</source>
        <translation>残機数</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Reduced effects</source>
        <translation>エフェクトを控えめにする</translation>
    </message>
    <message>
        <source>On-screen buttons</source>
        <translation>画面上のボタン</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Type your name, or pick its letters.</source>
        <translation>名前を入力するか、文字を選んでください。</translation>
    </message>
    <message>
        <source>Use an input method…</source>
        <translation>日本語で入力…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>LEAVE SORTIE?</source>
        <translation>終了しますか？</translation>
    </message>
    <message>
        <source>NO. %1 WITH %2</source>
        <translation>第%1位　%2点</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>1文字消す</translation>
    </message>
    <message>
        <source>Change the keys</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>KEYS</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを入力</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>キーを初期設定に戻す</translation>
    </message>
</context>
<context>
    <name>OtherFormats</name>
    <message>
        <source>This is a map in Tiled’s %1 format, which Sortie does not read. Save it from Tiled as .tmx.</source>
        <translation>これは Tiled の %1 形式のマップで、Sortie では読めません。Tiled で .tmx として保存してください。</translation>
    </message>
    <message>
        <source>This is an LDtk project, which Sortie does not read. Turn on LDtk’s export of Tiled files, and open the .tmx that it saves, with a “glyph” property on each tile.</source>
        <translation>これは LDtk のプロジェクトで、Sortie では読めません。LDtk で Tiled 形式の書き出しを有効にし、保存された .tmx の各タイルに「glyph」プロパティを付けてから開いてください。</translation>
    </message>
    <message>
        <source>This is a Tiled tileset in JSON. Open the map that uses it, saved as .tmx.</source>
        <translation>これは Tiled の JSON 形式のタイルセットです。これを使うマップを .tmx で保存して開いてください。</translation>
    </message>
    <message>
        <source>This is JSON, not a level. A level is plain rows, JavaScript or a Tiled map saved as .tmx.</source>
        <translation>これは JSON で、コースではありません。コースは、行だけのテキスト、JavaScript、または .tmx で保存した Tiled のマップです。</translation>
    </message>
</context>
<context>
    <name>OverwriteGuard</name>
    <message>
        <source>Writing over this file would lose:</source>
        <translation>このファイルに上書きすると、次のものが失われます:</translation>
    </message>
    <message>
        <source>whatever it holds, which cannot be read (%1)</source>
        <translation>読み取れない内容のすべて（%1）</translation>
    </message>
    <message>
        <source>the script’s code, which declares no “terrain” to put the level in</source>
        <translation>スクリプトのコード（コースを入れる「terrain」の宣言がありません）</translation>
    </message>
    <message>
        <source>the script’s code, whose “terrain” cannot be replaced (%1)</source>
        <translation>「terrain」を置き換えられないスクリプトのコード（%1）</translation>
    </message>
    <message>
        <source>the script’s code and comments, whose encoding is not known</source>
        <translation>スクリプトのコードとコメント（文字コードがわかりません）</translation>
    </message>
    <message>
        <source>the script’s code and comments, which cannot take this level’s settings</source>
        <translation>スクリプトのコードとコメント（このコースの設定を書き込めません）</translation>
    </message>
    <message>
        <source>its code or comments, for which this form has no place</source>
        <translation>この形式には入れられないコードやコメント</translation>
    </message>
    <message>
        <source>a map in the JSON of Tiled or LDtk</source>
        <translation>Tiled または LDtk の JSON 形式のマップ</translation>
    </message>
    <message>
        <source>a web page that Sortie did not export</source>
        <translation>Sortie がエクスポートしたものではないウェブページ</translation>
    </message>
    <message>
        <source>the set of levels that this page holds</source>
        <translation>このページに入っているコースのセット</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>This game needs JavaScript, and a browser from 2023 or later.</source>
        <translation>このゲームには JavaScript と、2023 年以降のブラウザーが必要です。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>Save the last replay</source>
        <translation>直前のリプレイを保存</translation>
    </message>
    <message>
        <source>Send it to the designer: Sortie shows it on the level.</source>
        <translation>作者に送ると、Sortie でコース上に表示できます。</translation>
    </message>
</context>
<context>
    <name>PageFile</name>
    <message>
        <source>Cannot make a folder for the levels: %1.</source>
        <translation>コース用のフォルダーを作れません: %1。</translation>
    </message>
    <message>
        <source>The page is cut short. Copy or download it again.</source>
        <translation>ページが途中で切れています。もう一度コピーまたはダウンロードしてください。</translation>
    </message>
    <message>
        <source>The page was exported by a later version of Sortie.</source>
        <translation>このページは新しいバージョンの Sortie でエクスポートされています。</translation>
    </message>
    <message>
        <source>This page holds a set of levels. To get them, run: sortie-cli convert PAGE.html NAME.sortie</source>
        <translation>このページにはコースのセットが入っています。取り出すには次を実行してください: sortie-cli convert PAGE.html NAME.sortie</translation>
    </message>
    <message>
        <source>The levels in this page are damaged.</source>
        <translation>このページのコースは壊れています。</translation>
    </message>
    <message>
        <source>Level %1 of the page cannot be read: %2</source>
        <translation>ページの %1 番目のコースを読めません: %2</translation>
    </message>
    <message>
        <source>This web page holds no level. Sortie did not export it.</source>
        <translation>このウェブページにはコースがありません。Sortie がエクスポートしたものではありません。</translation>
    </message>
    <message>
        <source>the set that it lists</source>
        <translation>そこに記録されているセット</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Stage markers</source>
        <translation>ステージマーカー</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>アイテム</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>超難関</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>突破者なし</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit the rock.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは地形にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit an enemy.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは敵にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players run out of fuel.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは燃料切れになります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players leave the base standing.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは基地を壊しそこねます。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>This is the first place that can only be passed by speeding up and then falling back, which new players do not think of. Leave room to learn it.</source>
        <translation>加速してから後退しないと通れない最初の場所です。初心者はこの操作を思いつかないので、覚えるための余裕を持たせてください。</translation>
    </message>
    <message>
        <source>Most simulated players crash within two seconds of starting at marker %1. Move it, or clear the way ahead.</source>
        <translation>マーカー%1から始めると、模擬プレイヤーの大半が2秒以内に墜落します。マーカーを動かすか、前方を空けてください。</translation>
    </message>
    <message>
        <source>Most simulated players crash within two seconds of starting at this checkpoint. Move it, or clear the way ahead.</source>
        <translation>このチェックポイントから始めると、模擬プレイヤーの大半が 2 秒以内に墜落します。チェックポイントを動かすか、前方を空けてください。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players are shot down.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは敵の弾に撃ち落とされます。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a missile.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーはミサイルにぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a fuel tank.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは燃料タンクにぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a mystery target.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーはミステリーにぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit the base.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは基地にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a UFO.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーはUFOにぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a fireball.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは火の玉にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a turret.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは砲台にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a mine.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは機雷にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a gate or its beam.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーはゲートかそのビームにぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a squadron.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは編隊にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit a chaser.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは追跡機にぶつかります。</translation>
    </message>
    <message>
        <source>The worst place is row %1, column %2, where players hit the flagship.</source>
        <translation>いちばんの難所は%1行%2列で、プレイヤーは旗艦にぶつかります。</translation>
    </message>
</context>
<context>
    <name>PlaytestCommand</name>
    <message>
        <source>Let simulated players fly levels, and tell where they crash.</source>
        <translation>模擬プレイヤーにコースを飛ばせ、どこで墜落するかを調べます。</translation>
    </message>
    <message>
        <source>Print a line of JSON for each level.</source>
        <translation>コースごとに JSON を1行出力します。</translation>
    </message>
    <message>
        <source>Only this skill: novice, regular or expert.</source>
        <translation>この腕前だけで飛びます: novice、regular、expert のいずれか。</translation>
    </message>
    <message>
        <source>How many flights each skill makes from each marker, up to 10,000; 100 if not given.</source>
        <translation>マーカーごと、腕前ごとの飛行回数（最大10,000）。省略時は100です。</translation>
    </message>
    <message>
        <source>The seed of the players and their games; 1 if not given.</source>
        <translation>プレイヤーとゲームのシード。省略時は1です。</translation>
    </message>
    <message>
        <source>Save every flight in this folder, as NAME-MARKER-SKILL-K.json.</source>
        <translation>すべての飛行を、このフォルダーに NAME-MARKER-SKILL-K.json として保存します。</translation>
    </message>
    <message>
        <source>How many threads fly; one for each core if not given.</source>
        <translation>飛行に使うスレッドの数。省略時はコアの数と同じです。</translation>
    </message>
    <message>
        <source>%1, for simulated players: %2</source>
        <translation>%1（模擬プレイヤーにとっての難易度）: %2</translation>
    </message>
    <message>
        <source>Marker %1: %2. Passed: %3</source>
        <translation>マーカー%1: %2。突破数: %3</translation>
    </message>
    <message>
        <source>--skill takes novice, regular or expert.</source>
        <translation>--skill には novice、regular、expert のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Levels as .js, .txt, .tmx or .html, or .sortie sets.</source>
        <translation>コース（.js、.txt、.tmx、.html）またはセット（.sortie）。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>More markers that are given twice, from here on: %1.</source>
        <translation>この先にも、重複したマーカーが%1個あります。</translation>
    </message>
    <message>
        <source>More buried targets, from here on: %1.</source>
        <translation>この先にも、埋まっている地上物が%1個あります。</translation>
    </message>
    <message>
        <source>More floating targets, from here on: %1.</source>
        <translation>この先にも、宙に浮いた地上物が%1個あります。</translation>
    </message>
    <message>
        <source>More unknown characters, from here on: %1.</source>
        <translation>この先にも、不明な文字が%1個あります。</translation>
    </message>
    <message>
        <source>The rows below row %1 are out of play.</source>
        <translation>%1行目より下の行は、ゲームでは使われません。</translation>
    </message>
    <message>
        <source>Marker %1 is given twice; this one does not count.</source>
        <translation>マーカー%1が重複しています。こちらは無効です。</translation>
    </message>
    <message>
        <source>The character “%1” is unknown and plays as sky.</source>
        <translation>「%1」は不明な文字のため、空白として扱われます。</translation>
    </message>
    <message>
        <source>This target is buried in rock.</source>
        <translation>この地上物は地形に埋まっています。</translation>
    </message>
    <message>
        <source>This target floats: it has no flat ground under it.</source>
        <translation>この地上物は宙に浮いています。真下に平らな地面がありません。</translation>
    </message>
    <message>
        <source>There is no marker 1, where the ship starts.</source>
        <translation>自機のスタート地点になるマーカー1がありません。</translation>
    </message>
    <message>
        <source>Marker %1 is out of order: it comes after marker %2.</source>
        <translation>マーカー%1の順番が違います。マーカー%2より後ろにあります。</translation>
    </message>
    <message>
        <source>The ship starts in rock at marker %1.</source>
        <translation>マーカー%1では、自機が地形の中からスタートしてしまいます。</translation>
    </message>
    <message>
        <source>Marker %1 is right of the last base, where the course ends.</source>
        <translation>マーカー%1が、コースの終点である最後の基地より右にあります。</translation>
    </message>
    <message>
        <source>More cells that act only under the wide rules, from here on: %1.</source>
        <translation>ワイドルール専用のセルが、この先にあと%1個あります。</translation>
    </message>
    <message>
        <source>More checkpoints that do not count, from here on: %1.</source>
        <translation>無効なチェックポイントが、この先にあと%1個あります。</translation>
    </message>
    <message>
        <source>More flagships without room, from here on: %1.</source>
        <translation>場所の足りない旗艦が、この先にあと%1隻あります。</translation>
    </message>
    <message>
        <source>“%1” acts only under the wide rules, and here plays as sky.</source>
        <translation>「%1」はワイドルール専用です。このコースでは空として扱われます。</translation>
    </message>
    <message>
        <source>The ship would start in rock at this checkpoint, so it does not count.</source>
        <translation>自機が地形の中から再開してしまうため、このチェックポイントは無効です。</translation>
    </message>
    <message>
        <source>This target floats: it has neither flat ground under it nor a ceiling above.</source>
        <translation>この標的は宙に浮いています。下に平らな地面も、上に天井もありません。</translation>
    </message>
    <message>
        <source>This flagship stays away if the one before it still flies. Leave %1 columns between them.</source>
        <translation>前の旗艦が残っている間、この旗艦は現れません。間を%1列空けてください。</translation>
    </message>
    <message>
        <source>The level ends before most players can beat this flagship. Leave %1 columns after it.</source>
        <translation>たいていのプレイヤーは、この旗艦を倒す前にコースの端に着いてしまいます。後ろに%1列空けてください。</translation>
    </message>
    <message>
        <source>The flagship has no room here. It needs %1 open rows, and one more for the ship to bomb it.</source>
        <translation>ここは旗艦が通るには狭すぎます。旗艦に%1行、爆撃する自機にもう1行の空きが必要です。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
</context>
<context>
    <name>ReachOverlay</name>
    <message>
        <source>Blocked at column %1</source>
        <translation>%1列目で通行不能</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>This file was written by a later version of Sortie.</source>
        <translation>このファイルは、より新しいバージョンの Sortie で保存されたものです。</translation>
    </message>
    <message>
        <source>This lock cannot be taken for writing.</source>
        <translation>書き込み用のロックを取得できません。</translation>
    </message>
</context>
<context>
    <name>Repair</name>
    <message>
        <source>Clears the rock at marker %1.</source>
        <translation>マーカー%1のまわりの岩を取り除きます。</translation>
    </message>
    <message>
        <source>Uncovers the base in column %1.</source>
        <translation>%1列目の基地を攻撃できるように掘り出します。</translation>
    </message>
    <message>
        <source>Opens a way through column %1.</source>
        <translation>%1列目に通り道を開けます。</translation>
    </message>
    <message>
        <source>Opens a way from column %1 to column %2.</source>
        <translation>%1列目から%2列目にかけて通り道を開けます。</translation>
    </message>
    <message>
        <source>Moves marker %1 to row %2, column %3.</source>
        <translation>マーカー%1を%2行%3列目に移します。</translation>
    </message>
    <message>
        <source>Adds a fuel tank in column %1.</source>
        <translation>%1列目に燃料タンクを1個足します。</translation>
    </message>
    <message>
        <source>Adds %1 fuel tanks, from column %2 to column %3.</source>
        <translation>%2列目から%3列目にかけて燃料タンクを%1個足します。</translation>
    </message>
    <message>
        <source>Moves the flagship to column %1, to leave room for the fight.</source>
        <translation>戦う余地ができるように、旗艦を%1列目に移します。</translation>
    </message>
</context>
<context>
    <name>RepairCommand</name>
    <message>
        <source>Make a level clearable from every marker, with the smallest edit.</source>
        <translation>最小限の変更で、どのマーカーからでもクリアできるコースにします。</translation>
    </message>
    <message>
        <source>Print the changes as a line of JSON.</source>
        <translation>変更を JSON 1行で出力します。</translation>
    </message>
    <message>
        <source>How long to search; 20, and 2 for every 1,000 columns, if not given.</source>
        <translation>探索する秒数。省略すると 20 秒に、1,000 列ごとに 2 秒を加えます。</translation>
    </message>
    <message>
        <source>With --json, OUT must be a file.</source>
        <translation>--json を付けるときは、OUT にファイルを指定してください。</translation>
    </message>
    <message>
        <source>No repair of “%1” was found, so nothing was written. “sortie-cli check” says where the flights end.</source>
        <translation>「%1」の直し方が見つからなかったため、何も書き込んでいません。どこで行き詰まるかは「sortie-cli check」で分かります。</translation>
    </message>
    <message>
        <source>%1 is clearable as it is.</source>
        <translation>%1 はこのままでクリアできます。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3 → %4</source>
        <translation>%1行%2列目: %3 → %4</translation>
    </message>
    <message>
        <source>A level as .js, .txt, .tmx or .html. If no repair is found, nothing is written and the exit code is 1.</source>
        <translation>.js、.txt、.tmx、.html のコース。直し方が見つからなければ何も書き込まず、終了コードは 1 になります。</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Run a replay’s inputs to their end and tell what came of it.</source>
        <translation>リプレイの入力を最後まで実行し、結果を表示します。</translation>
    </message>
    <message>
        <source>A replay of any of the games.</source>
        <translation>リプレイ（どのゲームのものでも可）。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>Print a line of JSON for each tick, from 0.</source>
        <translation>ティック 0 から、1ティックごとに JSON を1行出力します。</translation>
    </message>
    <message>
        <source>Save a picture of the game.</source>
        <translation>ゲーム画面を画像として保存します。</translation>
    </message>
    <message>
        <source>The tick of the screenshot; the last if not given.</source>
        <translation>スクリーンショットを撮るティック。省略時は最後です。</translation>
    </message>
    <message>
        <source>--tick needs --screenshot.</source>
        <translation>--tick には --screenshot が必要です。</translation>
    </message>
    <message>
        <source>The name of the screenshot must end in .png.</source>
        <translation>スクリーンショットの名前の末尾は .png にしてください。</translation>
    </message>
    <message>
        <source>%1: The recorded result no longer comes out. It was: %2</source>
        <translation>%1: 記録と同じ結果になりません。記録された結果: %2</translation>
    </message>
    <message>
        <source>ticks %1, score %2, deaths %3, cleared</source>
        <translation>%1ティック、スコア %2、ミス%3回、クリア</translation>
    </message>
    <message>
        <source>ticks %1, score %2, deaths %3, not cleared</source>
        <translation>%1ティック、スコア %2、ミス%3回、未クリア</translation>
    </message>
    <message>
        <source>%1, in its level</source>
        <translation>%1 の中のコース</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>This is not a replay: it has no “%1”.</source>
        <translation>「%1」がないため、リプレイではありません。</translation>
    </message>
    <message>
        <source>The replay format %1 is unknown. It must be the number 1.</source>
        <translation>リプレイの形式 %1 には対応していません。数値の 1 である必要があります。</translation>
    </message>
    <message>
        <source>The game %1 is unknown. The games are: %2.</source>
        <translation>%1 というゲームはありません。指定できるゲーム: %2</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの整数である必要があります。</translation>
    </message>
    <message>
        <source>“level” must hold the text of the level.</source>
        <translation>「level」にはコースのテキストが必要です。</translation>
    </message>
    <message>
        <source>The replay’s level cannot be read: %1</source>
        <translation>リプレイのコースを読み込めません: %1</translation>
    </message>
    <message>
        <source>The replay starts at marker %1, which its level does not have.</source>
        <translation>リプレイはマーカー%1から始まりますが、コースにそのマーカーがありません。</translation>
    </message>
    <message>
        <source>“result” must have “ticks”, “score”, “deaths”, and “cleared” as true or false.</source>
        <translation>「result」には「ticks」「score」「deaths」と、true か false の「cleared」が必要です。</translation>
    </message>
    <message>
        <source>“inputs” must be a list, such as [[30, &quot;up right&quot;], [5, &quot;&quot;]].</source>
        <translation>「inputs」は [[30, &quot;up right&quot;], [5, &quot;&quot;]] のようなリストである必要があります。</translation>
    </message>
    <message>
        <source>The replay is longer than the limit of %1 ticks (24 hours).</source>
        <translation>リプレイが上限の%1ティック（24時間）を超えています。</translation>
    </message>
    <message>
        <source>Input %1 must be a whole number of ticks and its buttons, such as [30, &quot;up right&quot;], or with a pointer [1, &quot;fire&quot;, &quot;at&quot;, 120, 80].</source>
        <translation>%1番目の入力は、[30, &quot;up right&quot;] のようにティック数（整数）とボタンの組である必要があります。ポインターを使う場合は [1, &quot;fire&quot;, &quot;at&quot;, 120, 80] と書きます。</translation>
    </message>
    <message>
        <source>The button %2 in input %1 is unknown. The buttons are: up down left right fire bomb.</source>
        <translation>%1番目の入力にある %2 というボタンはありません。使えるボタン: up down left right fire bomb</translation>
    </message>
</context>
<context>
    <name>ReplayFolder</name>
    <message>
        <source>--replays needs the name of a folder.</source>
        <translation>--replays にはフォルダーの名前を指定してください。</translation>
    </message>
    <message>
        <source>Two levels are named “%1”, so their replays would overwrite each other.</source>
        <translation>「%1」という名前のコースが2つあるため、リプレイが互いに上書きされてしまいます。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>フォルダー「%1」を作成できません。</translation>
    </message>
</context>
<context>
    <name>RowBlock</name>
    <message>
        <source>There is a comment between the rows. Move it above or below them.</source>
        <translation>地形の行の間にコメントがあります。地形の上か下に移してください。</translation>
    </message>
    <message>
        <source>The file seems to hold two levels, but all is taken for one. The second begins in line %1.</source>
        <translation>ファイルにコースが 2 つあるようですが、全体を 1 つとして読みました。2 つ目は %1 行目から始まります。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 are taken for %3 rows, and only the top 16 are in play.</source>
        <translation>%1 行目から %2 行目までを %3 行の地形として読みました。プレイに使われるのは上の 16 行だけです。</translation>
    </message>
    <message>
        <source>The rows that end in line %1 are fewer than 16, so sky is added below them.</source>
        <translation>%1 行目で終わる地形は 16 行に足りないため、下に空を足しました。</translation>
    </message>
    <message>
        <source>The spaces in line %1 are a row of sky, as in the tutorial’s game, and move all else down. Delete them if that is not meant.</source>
        <translation>%1 行目の空白は、チュートリアルのゲームと同じく空の 1 行になり、地形全体が下がります。意図したものでなければ削除してください。</translation>
    </message>
    <message>
        <source>The indent that all rows from line %1 share is left out.</source>
        <translation>%1 行目からのすべての行に共通する字下げは除きました。</translation>
    </message>
    <message>
        <source>Line %1 could be a title or a comment, but is taken for the top row.</source>
        <translation>%1 行目は題名かコメントかもしれませんが、地形の最上行として読みました。</translation>
    </message>
    <message>
        <source>The empty lines that space out the rows are left out, from line %1 on.</source>
        <translation>%1 行目以降、地形の行の間にある空行は除きました。</translation>
    </message>
    <message>
        <source>Empty lines are taken for rows of sky: %2 in all, from line %1 on.</source>
        <translation>%1 行目以降の空行 %2 行を、何もない空の行として読みました。</translation>
    </message>
    <message>
        <source>The file seems to hold two levels. Lines %1 to %2 are read, and the rows from line %3 on are kept as text.</source>
        <translation>ファイルにコースが 2 つあるようです。%1 行目から %2 行目までを読み、%3 行目からの地形はテキストとして残します。</translation>
    </message>
    <message>
        <source>Line %1 could be a row, but is taken for text beside the level.</source>
        <translation>%1 行目は地形の行かもしれませんが、コースの外のテキストとして読みました。</translation>
    </message>
    <message>
        <source>The writing in line %1 is taken for cells of its row. If it is a note, move it above or below the rows.</source>
        <translation>%1 行目の文字は、その行のマスとして読みました。メモであれば、地形の上か下に移してください。</translation>
    </message>
    <message>
        <source>Each space is taken for one cell, so line %1 runs past the ground. If two spaces stand for a cell, replace each pair with one.</source>
        <translation>スペース 1 つを 1 マスとして読んだため、%1 行目が地面より長くなっています。スペース 2 つで 1 マスのつもりなら、2 つを 1 つに置き換えてください。</translation>
    </message>
    <message>
        <source>The row numbers differ in width, so it is not clear where the rows begin. Delete the numbers.</source>
        <translation>行番号の桁数がそろっていないため、行の始まりが分かりません。番号を削除してください。</translation>
    </message>
    <message>
        <source>The quote marks, numbers or border in front of the rows from line %1 on are taken for cells. Delete them if that is not meant.</source>
        <translation>%1 行目以降の行頭にある引用符号、番号、枠線はマスとして読みました。意図と違う場合は削除してください。</translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save, because this is not a plain file.</source>
        <translation>通常のファイルではないため、保存できません。</translation>
    </message>
    <message>
        <source>Cannot save: %1.</source>
        <translation>保存できません: %1。</translation>
    </message>
</context>
<context>
    <name>ScoreKeeper</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>The score was not saved.</source>
        <translation>スコアを保存できませんでした。</translation>
    </message>
    <message>
        <source>The name was not saved.</source>
        <translation>名前を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>Scramble</name>
    <message>
        <source>Scramble</source>
        <translation>スクランブル</translation>
    </message>
    <message>
        <source>Fly through caves and cities to the enemy base.</source>
        <translation>洞窟と都市を飛び抜け、敵の基地を目指せ。</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>上昇</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>LAP</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>LOW FUEL</source>
        <translation>燃料わずか</translation>
    </message>
    <message>
        <source>FUEL</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>COURSE CLEARED!</source>
        <translation>コースクリア！</translation>
    </message>
    <message>
        <source>Lap %1 is next</source>
        <translation>次は%1周目</translation>
    </message>
    <message>
        <source>OUT OF FUEL</source>
        <translation>燃料切れ</translation>
    </message>
    <message>
        <source>THE BASE STILL STANDS</source>
        <translation>基地の破壊に失敗</translation>
    </message>
    <message>
        <source>STAGE %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Dodge it</source>
        <translation>よけろ</translation>
    </message>
    <message>
        <source>Bomb the tanks for fuel. Destroy the base.</source>
        <translation>タンクを爆撃して燃料を補給し、基地を破壊せよ。</translation>
    </message>
    <message>
        <source>ALL FIVE! +%1</source>
        <translation>全機撃墜！ +%1</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Shoot the gun pods</source>
        <translation>砲塔を撃て</translation>
    </message>
    <message>
        <source>Fly over the deck and bomb the vents</source>
        <translation>甲板の上から排気口を爆撃せよ</translation>
    </message>
    <message>
        <source>Shoot the core</source>
        <translation>コアを撃て</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>ホバー</translation>
    </message>
    <message>
        <source>CHAIN %1</source>
        <translation>チェイン %1</translation>
    </message>
    <message>
        <source>BRONZE</source>
        <translation>銅メダル</translation>
    </message>
    <message>
        <source>SILVER</source>
        <translation>銀メダル</translation>
    </message>
    <message>
        <source>GOLD</source>
        <translation>金メダル</translation>
    </message>
    <message>
        <source>Targets hit</source>
        <translation>撃破数</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translation>最大チェイン</translation>
    </message>
    <message>
        <source>Fuel left</source>
        <translation>残り燃料</translation>
    </message>
    <message>
        <source>Ships kept</source>
        <translation>残機</translation>
    </message>
    <message>
        <source>For gold, hit %1% of the targets and lose no ship.</source>
        <translation>金メダルの条件：撃破率%1%以上、ノーミス</translation>
    </message>
    <message>
        <source>For silver, hit %1% of the targets and lose %2 ships at most.</source>
        <translation>銀メダルの条件：撃破率%1%以上、ミス%2回以内</translation>
    </message>
    <message>
        <source>THE FLAGSHIP STILL FLIES</source>
        <translation>旗艦はまだ健在だ</translation>
    </message>
    <message>
        <source>CHECKPOINT</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Restart here</source>
        <translation>復活ポイント</translation>
    </message>
    <message>
        <source>Collect it</source>
        <translation>取れ</translation>
    </message>
    <message>
        <source>STAGE %1: %2</source>
        <translation>ステージ%1　%2</translation>
    </message>
    <message>
        <source>GUNSHIP</source>
        <translation>砲艦</translation>
    </message>
    <message>
        <source>The enemy gunship is closing in</source>
        <translation>敵砲艦、接近中</translation>
    </message>
    <message>
        <source>CARRIER</source>
        <translation>空母</translation>
    </message>
    <message>
        <source>The enemy carrier is closing in</source>
        <translation>敵空母、接近中</translation>
    </message>
    <message>
        <source>FIRE SHIP</source>
        <translation>火炎艦</translation>
    </message>
    <message>
        <source>The enemy fire ship is closing in</source>
        <translation>敵火炎艦、接近中</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>A controller is in use</source>
        <translation>コントローラーを使用中</translation>
    </message>
</context>
<context>
    <name>ScriptString</name>
    <message>
        <source>Only strings can be read as terrain: a template literal, quoted pieces joined by +, or an array of them with .join(&apos;\n&apos;).</source>
        <translation>地形として読み込めるのは文字列だけです。テンプレートリテラル、+ でつないだ文字列、または文字列の配列に .join(&apos;\n&apos;) を付けたものにしてください。</translation>
    </message>
    <message>
        <source>The string that starts here never ends.</source>
        <translation>ここから始まる文字列が閉じられていません。</translation>
    </message>
    <message>
        <source>“${” would run code. Write “\${” to have these characters.</source>
        <translation>「${」はコードの実行を意味します。文字として使うには「\${」と書いてください。</translation>
    </message>
    <message>
        <source>This escape sequence is not valid.</source>
        <translation>このエスケープシーケンスは正しくありません。</translation>
    </message>
</context>
<context>
    <name>SeedDialog</name>
    <message>
        <source>Course from a seed</source>
        <translation>コースの作成</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Difficulty (1 to 5)</source>
        <translation>難易度 1〜5(&amp;D)</translation>
    </message>
    <message>
        <source>Making the course and flying it…</source>
        <translation>コースを作成して試験飛行しています…</translation>
    </message>
    <message>
        <source>That seed gave no course that could be cleared. Try another.</source>
        <translation>このシードではクリアできるコースを作れませんでした。別のシードを試してください。</translation>
    </message>
</context>
<context>
    <name>SetDesk</name>
    <message>
        <source>Se&amp;t of Levels</source>
        <translation>コースセット(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Set</source>
        <translation>新しいセット(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Show the Set</source>
        <translation>セットを表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add This Level to the Set</source>
        <translation>このコースをセットに追加(&amp;A)</translation>
    </message>
</context>
<context>
    <name>SetFile</name>
    <message>
        <source>This is a set of levels. Name one of its levels.</source>
        <translation>これはコースセットです。中のコースをひとつ指定してください。</translation>
    </message>
    <message>
        <source>The set is larger than the limit of %1 MiB.</source>
        <translation>セットが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>This is not a set of levels: it has no “format”.</source>
        <translation>「format」がないため、コースセットとして読めません。</translation>
    </message>
    <message>
        <source>The set has format %1, and this version of Sortie reads only format %2.</source>
        <translation>このセットの形式は %1 です。このバージョンの Sortie が読めるのは形式 %2 だけです。</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>「%1」は引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>“levels” must be a list of file names.</source>
        <translation>「levels」はファイル名のリストにしてください。</translation>
    </message>
    <message>
        <source>Entry %1 of “levels” is not a file name.</source>
        <translation>「levels」の %1 番目がファイル名ではありません。</translation>
    </message>
    <message>
        <source>The set has %1 levels, and the limit is %2.</source>
        <translation>セットのコースが %1 個あります。上限は %2 個です。</translation>
    </message>
    <message>
        <source>“%1” is a set, and a set cannot hold another.</source>
        <translation>「%1」はセットです。セットの中にセットは入れられません。</translation>
    </message>
    <message>
        <source>The set has no levels.</source>
        <translation>セットにコースがありません。</translation>
    </message>
    <message>
        <source>The set’s levels have more than the limit of %L1 columns in all.</source>
        <translation>セットのコースの合計が上限の %L1 列を超えています。</translation>
    </message>
    <message>
        <source>what it holds, which is not a set that this version can read</source>
        <translation>ファイルの内容（このバージョンで読めるセットではありません）</translation>
    </message>
</context>
<context>
    <name>SetPages</name>
    <message>
        <source>Export the Set</source>
        <translation>セットをエクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>The set was not exported.</source>
        <translation>セットをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>This page holds a set of levels.</source>
        <translation>このページにはコースのセットが入っています。</translation>
    </message>
    <message>
        <source>To open it, Sortie writes “%1” and a folder of its levels beside the page.</source>
        <translation>開くには、ページと同じ場所に「%1」とコースのフォルダーを作成します。</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>取り出す(&amp;U)</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>取り出しています…</translation>
    </message>
    <message>
        <source>The set was not unpacked.</source>
        <translation>セットを取り出せませんでした。</translation>
    </message>
</context>
<context>
    <name>SetWindow</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>セット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play from This &amp;Level</source>
        <translation>このコースからプレイ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>ファイルを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add the &amp;Edited Level</source>
        <translation>編集中のコースを追加(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open in the Editor</source>
        <translation>エディターで開く(&amp;O)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上へ移動(&amp;P)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move from the Set</source>
        <translation>セットから外す(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export as a Playable Page…</source>
        <translation>遊べるページとしてエクスポート(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>Shoplifter</name>
    <message>
        <source>SCORE</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>HEY!</source>
        <translation>コラッ！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間切れ！</translation>
    </message>
    <message>
        <source>The guard has seen you!</source>
        <translation>警備員に見つかった！</translation>
    </message>
    <message>
        <source>You took everything!</source>
        <translation>全部いただき！</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>タイムボーナス</translation>
    </message>
    <message>
        <source>The shelves are full again. Get ready!</source>
        <translation>商品が補充された。次に備えろ！</translation>
    </message>
    <message>
        <source>Shoplifter</source>
        <translation>万引少年</translation>
    </message>
    <message>
        <source>Empty the shelves while the guard looks elsewhere.</source>
        <translation>警備員の目を盗んで、棚を空っぽにしよう。</translation>
    </message>
    <message>
        <source>Step up</source>
        <translation>上へ進む</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>下へ進む</translation>
    </message>
    <message>
        <source>POLICE</source>
        <translation>警察署</translation>
    </message>
    <message>
        <source>Caught! The shutters come down.</source>
        <translation>捕まった！&#x3000;シャッターが下りる。</translation>
    </message>
    <message>
        <source>Off to the police station.</source>
        <translation>警察署へ連行だ。</translation>
    </message>
    <message>
        <source>Hooray! You got away with it.</source>
        <translation>やった！&#x3000;まんまと逃げ切った。</translation>
    </message>
    <message>
        <source>Left, take</source>
        <translation>左・取る</translation>
    </message>
    <message>
        <source>Right, take</source>
        <translation>右・取る</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>ツールを使う</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>左ボタン</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>右ボタン</translation>
    </message>
    <message>
        <source>Draw straight</source>
        <translation>まっすぐ描く</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+ドラッグ</translation>
    </message>
    <message>
        <source>Line from the last point</source>
        <translation>直前の点から直線を引く</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+クリック</translation>
    </message>
    <message>
        <source>No snapping, no slopes</source>
        <translation>吸着や坂なしで描く</translation>
    </message>
    <message>
        <source>Ctrl+click or Ctrl+drag</source>
        <translation>Ctrl+クリック、Ctrl+ドラッグ</translation>
    </message>
    <message>
        <source>Scroll along the course</source>
        <translation>左右にスクロール</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>上下にスクロール</translation>
    </message>
    <message>
        <source>Shift+wheel</source>
        <translation>Shift+ホイール</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大・縮小</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+ホイール</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置を動かす</translation>
    </message>
    <message>
        <source>Middle button or Space+drag</source>
        <translation>中ボタン、Space+ドラッグ</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down, Home, End</source>
        <translation>矢印キー、Page Up、Page Down、Home、End</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Drag with the tool</source>
        <translation>ツールでドラッグ</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>選択範囲を動かす</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+矢印キー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Editor Shortcuts</source>
        <translation>エディターのショートカット</translation>
    </message>
</context>
<context>
    <name>StagesPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name stage</source>
        <translation>ステージ名の変更</translation>
    </message>
    <message>
        <source>Missiles fly</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>UFOs</source>
        <translation>UFO</translation>
    </message>
    <message>
        <source>Fireballs</source>
        <translation>火の玉</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>風景</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>風景の変更</translation>
    </message>
    <message>
        <source>Change waves</source>
        <translation>敵の出現の変更</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Change wave rate</source>
        <translation>出現頻度の変更</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>Twin peaks</source>
        <translation>双子山</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>高層ビル</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Fuel depot</source>
        <translation>燃料貯蔵所</translation>
    </message>
    <message>
        <source>Missile silos</source>
        <translation>ミサイルサイロ</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>縦穴</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>岩屋</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>鍾乳石</translation>
    </message>
    <message>
        <source>Floating island</source>
        <translation>浮き島</translation>
    </message>
    <message>
        <source>Pigeon temple</source>
        <translation>鳩の神殿</translation>
    </message>
    <message>
        <source>Enemy base</source>
        <translation>敵の基地</translation>
    </message>
    <message>
        <source>Turret nest</source>
        <translation>砲台陣地</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>機雷原</translation>
    </message>
    <message>
        <source>Gate corridor</source>
        <translation>ゲート回廊</translation>
    </message>
    <message>
        <source>There is nothing but sky in it.</source>
        <translation>中身が空だけです。</translation>
    </message>
    <message>
        <source>The library holds at most 500 stamps, with 6,400,000 cells in all. Delete some.</source>
        <translation>ライブラリに入るスタンプは 500 個、合計 6,400,000 マスまでです。いくつか削除してください。</translation>
    </message>
</context>
<context>
    <name>TerrainRows</name>
    <message>
        <source>There are no rows of terrain.</source>
        <translation>地形の行がありません。</translation>
    </message>
    <message>
        <source>The level is wider than the limit of 100,000 columns.</source>
        <translation>コースの幅が上限の100,000列を超えています。</translation>
    </message>
    <message>
        <source>The level is higher than the limit of 64 rows.</source>
        <translation>コースの高さが上限の64行を超えています。</translation>
    </message>
    <message>
        <source>There is a tab in a row. Use one space for each cell of sky.</source>
        <translation>行の中にタブがあります。何もないマスは、1マスにつきスペース1つにしてください。</translation>
    </message>
    <message>
        <source>There is half of a character in a row.</source>
        <translation>行の中に、途中で切れた文字があります。</translation>
    </message>
    <message>
        <source>There are over 8 kinds of unknown character, so this is not terrain.</source>
        <translation>不明な文字が8種類を超えているため、地形として読み込めません。</translation>
    </message>
    <message>
        <source>The level has over 8 kinds of unknown character and could not be opened again. Erase some first.</source>
        <translation>不明な文字が8種類を超えているため、保存しても開き直せません。先にいくつか消してください。</translation>
    </message>
</context>
<context>
    <name>TerrainText</name>
    <message>
        <source>“terrain” is changed again here. Give it all its rows in one declaration.</source>
        <translation>ここで「terrain」が再び変更されています。すべての行を1つの宣言にまとめてください。</translation>
    </message>
    <message>
        <source>This looks like JavaScript, but no const, let or var gives a string to “terrain”.</source>
        <translation>JavaScript のようですが、「terrain」に文字列を代入する const、let、var がありません。</translation>
    </message>
    <message>
        <source>A function in line %1 changes “terrain”. The level is read as it is declared, without that change.</source>
        <translation>%1 行目の関数が「terrain」を変更しています。その変更は反映せず、宣言のとおりに読みました。</translation>
    </message>
    <message>
        <source>Line %1 is taken for a comment, since that setting has no such value.</source>
        <translation>%1 行目は、その設定にない値が書かれているため、コメントとして読みました。</translation>
    </message>
    <message>
        <source>Line %1 is taken for a comment, since settings count only above the rows.</source>
        <translation>設定は地形の上に書いたものだけが有効なため、%1 行目はコメントとして読みました。</translation>
    </message>
    <message>
        <source>Line %1 gives “terrain” another value. The level is read as it is declared, without that change.</source>
        <translation>%1 行目で「terrain」に別の値が代入されています。この変更は含めず、宣言どおりにコースを読みました。</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>The compression “%1” is unknown.</source>
        <translation>圧縮形式「%1」には対応していません。</translation>
    </message>
    <message>
        <source>Only an orthogonal map can be a level.</source>
        <translation>コースにできるのは、直交（orthogonal）マップだけです。</translation>
    </message>
    <message>
        <source>The map has no visible tile layer.</source>
        <translation>マップに、表示されているタイルレイヤーがありません。</translation>
    </message>
    <message>
        <source>“%1” must be “calm”, or any of “launch”, “ufos” and “fireballs”.</source>
        <translation>「%1」は「calm」にするか、「launch」「ufos」「fireballs」の組み合わせにしてください。</translation>
    </message>
    <message>
        <source>A tile is placed as an object. Paint it on a tile layer, or hide the object layer.</source>
        <translation>タイルがオブジェクトとして置かれています。タイルレイヤーに描くか、オブジェクトレイヤーを非表示にしてください。</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be read: %2</source>
        <translation>タイルセット「%1」を読み込めません: %2</translation>
    </message>
    <message>
        <source>The layers have more than the limit of 32,000,000 tiles between them.</source>
        <translation>全レイヤーのタイルの合計が、上限の3,200万個を超えています。</translation>
    </message>
    <message>
        <source>The layer data that ends here is damaged, or is not %1 by %2 tiles.</source>
        <translation>ここで終わるレイヤーのデータが壊れているか、%1 × %2 タイルになっていません。</translation>
    </message>
    <message>
        <source>An XML tag has more than the limit of 100 attributes.</source>
        <translation>XML タグの属性が上限の100個を超えています。</translation>
    </message>
    <message>
        <source>This XML is not a Tiled &lt;%1&gt;.</source>
        <translation>この XML は Tiled の &lt;%1&gt; ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number within the limits.</source>
        <translation>「%1」は範囲内の整数ではありません。</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML が壊れています: %1</translation>
    </message>
    <message>
        <source>A map cannot declare XML entities.</source>
        <translation>マップでは XML エンティティを宣言できません。</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 deep.</source>
        <translation>XML の入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>The tile at %1, %2 in Tiled belongs to no tileset.</source>
        <translation>Tiled の座標 %1, %2 のタイルは、どのタイルセットにも属していません。</translation>
    </message>
    <message>
        <source>The tile at %1, %2 in Tiled has no glyph. In the tileset “%3”, give tile %4 a string property named “glyph” that holds one character, such as ■ for ground or a space for sky.</source>
        <translation>Tiled の座標 %1, %2 のタイルに文字がありません。タイルセット「%3」のタイル %4 に「glyph」という文字列プロパティを付け、地面なら ■、空なら空白のように 1 文字を入れてください。</translation>
    </message>
    <message>
        <source>The highest tile is at y = %1 in Tiled, so that is taken for the top row.</source>
        <translation>いちばん上のタイルが Tiled の y = %1 にあるため、そこを最上行として読みました。</translation>
    </message>
    <message>
        <source>The map ends at y = %1 in Tiled, with fewer than 16 rows, so sky is added below them.</source>
        <translation>マップは Tiled の y = %1 で終わり、16 行に足りないため、下に空を足しました。</translation>
    </message>
    <message>
        <source>The half wall at %1, %2 in Tiled is turned over, and a level has only upper halves. Place it upright.</source>
        <translation>Tiled の座標 %1, %2 の半分の壁が反転または回転しています。コースに置けるのは上半分の壁だけです。元の向きで置いてください。</translation>
    </message>
    <message>
        <source>The template “%1” cannot be read: %2</source>
        <translation>テンプレート「%1」を読めません: %2</translation>
    </message>
    <message>
        <source>The layer that ends here is moved off the grid. Set its offset, and its group’s, to 0 in Tiled.</source>
        <translation>ここで終わるレイヤーがグリッドからずれています。Tiled でレイヤーとそのグループのオフセットを 0 にしてください。</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Skyline Brush</source>
        <translation>地面ブラシ</translation>
    </message>
    <message>
        <source>Ceiling Brush</source>
        <translation>天井ブラシ</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Drag to draw the ground. Shift draws straight; Ctrl makes square steps.</source>
        <translation>ドラッグで地面を描きます。Shift でまっすぐ、Ctrl で階段状になります。</translation>
    </message>
    <message>
        <source>Drag to draw the roof of a cave. Shift draws straight; Ctrl makes square steps.</source>
        <translation>ドラッグで洞窟の天井を描きます。Shift でまっすぐ、Ctrl で階段状になります。</translation>
    </message>
    <message>
        <source>Click where the stage begins. Placing a marker again moves it.</source>
        <translation>ステージの開始位置をクリックします。同じマーカーを置き直すと移動します。</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line; the right button erases.</source>
        <translation>ドラッグで描きます。Shift で直線を引き、右ボタンで消します。</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other. The right button erases.</source>
        <translation>線の始点から終点までドラッグします。右ボタンで消します。</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases.</source>
        <translation>角から対角までドラッグします。右ボタンで消します。</translation>
    </message>
    <message>
        <source>Click to fill the cells that are alike and joined. The right button erases them.</source>
        <translation>クリックで、つながった同じ種類のマスを塗ります。右ボタンで消します。</translation>
    </message>
    <message>
        <source>Drag to erase. Shift erases a line.</source>
        <translation>ドラッグで消します。Shift で直線状に消します。</translation>
    </message>
    <message>
        <source>Click a cell to paint with what is in it.</source>
        <translation>クリックしたマスのパーツを選びます。</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. Ctrl copies; right-click for more.</source>
        <translation>ドラッグで選択し、選択範囲のドラッグで移動します。Ctrl でコピー、右クリックでメニュー。</translation>
    </message>
    <message>
        <source>Click or press Enter to paste here. X and Y flip; Esc cancels.</source>
        <translation>クリックか Enter でここに貼り付けます。X と Y で反転、Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>Drag to draw the ground. Shift draws straight; Ctrl raises buildings.</source>
        <translation>ドラッグで地面を描きます。Shift でまっすぐ、Ctrl でビルになります。</translation>
    </message>
    <message>
        <source>Click to place it on the ground. Ctrl places it anywhere; the right button erases.</source>
        <translation>クリックで地面に置きます。Ctrl で好きな位置に置き、右ボタンで消します。</translation>
    </message>
    <message>
        <source>Click where the flagship comes in. Keep the air open along the stretch that it marks.</source>
        <translation>旗艦が現れる位置をクリックします。表示される区間には、広い空間を残してください。</translation>
    </message>
    <message>
        <source>Click where the ship starts again after a crash. The right button erases.</source>
        <translation>ミスのあとに自機が再開する位置をクリックします。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Click to hang it from the ceiling, or in the open. Ctrl places it anywhere; the right button erases.</source>
        <translation>クリックで天井に吊るします（天井がなければその場）。Ctrl で自由に配置、右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Click to fix it to the ground or ceiling, whichever is nearer. Ctrl places it anywhere.</source>
        <translation>クリックで地面か天井の近いほうに取り付けます。Ctrl で自由に配置します。</translation>
    </message>
    <message>
        <source>Click to place it in the air. The right button erases.</source>
        <translation>クリックで空中に置きます。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Click or press Enter to insert here; the rest moves right. X and Y flip; Esc cancels.</source>
        <translation>クリックか Enter でここに挿入し、後ろの列を右へずらします。X と Y で反転、Esc で中止。</translation>
    </message>
    <message>
        <source>Click to stamp, or drag to repeat. Ctrl places it freely; X and Y flip; Esc puts it away.</source>
        <translation>クリックでスタンプ、ドラッグで繰り返し。Ctrl で自由に配置、X と Y で反転、Esc で終了。</translation>
    </message>
</context>
<context>
    <name>TutorialNotice</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the wide rules</source>
        <translation>ワイドルール</translation>
    </message>
    <message>
        <source>the waves set for stage %1</source>
        <translation>ステージ%1の敵の設定</translation>
    </message>
    <message>
        <source>the waves set for stages %1</source>
        <translation>ステージ%1の敵の設定</translation>
    </message>
    <message>
        <source>The tutorial’s game will leave out: %1.</source>
        <translation>チュートリアルのゲームには次のものが反映されません: %1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>／</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Clearable</source>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>クリア不可</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>判定保留</translation>
    </message>
    <message>
        <source>Starts in rock</source>
        <translation>開始不能</translation>
    </message>
    <message>
        <source>No way past</source>
        <translation>通行不能</translation>
    </message>
    <message>
        <source>Out of fuel</source>
        <translation>燃料切れ</translation>
    </message>
    <message>
        <source>Base shielded</source>
        <translation>破壊不能</translation>
    </message>
    <message>
        <source>Hit terrain</source>
        <translation>地形衝突</translation>
    </message>
    <message>
        <source>Hit an enemy</source>
        <translation>敵に衝突</translation>
    </message>
    <message>
        <source>Missed base</source>
        <translation>基地残存</translation>
    </message>
</context>
<context>
    <name>sortie::Arcade</name>
    <message>
        <source>The replay cannot be shown.</source>
        <translation>リプレイを再生できません。</translation>
    </message>
    <message>
        <source>The set cannot be played.</source>
        <translation>このセットはプレイできません。</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>このコースはプレイできません。</translation>
    </message>
    <message>
        <source>Your progress was not saved.</source>
        <translation>進行状況を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>sortie::Canvas</name>
    <message>
        <source>Level grid</source>
        <translation>コースの編集領域</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, Enter uses the tool, and Shift with an arrow drags.</source>
        <translation>矢印キーでカーソルを動かし、Enter でツールを使います。Shift を押しながら矢印キーでドラッグします。</translation>
    </message>
</context>
<context>
    <name>sortie::CheckLegend</name>
    <message>
        <source>Tightest fuel: %1% at column %2</source>
        <translation>最低燃料: %1%（%2列目）</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>Air that the ship can never get to.</source>
        <translation>自機が決して入れない空間です。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Air that the ship can enter but not leave.</source>
        <translation>入ることはできても、抜け出せない空間です。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>通行不能</translation>
    </message>
    <message>
        <source>The column that no flight gets past.</source>
        <translation>どう飛んでも越えられない列です。</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>Go to where the autopilot had the least fuel.</source>
        <translation>自動操縦の燃料が最も少なかった場所へ移動します。</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Where simulated players crash, from yellow for a few to red for many.</source>
        <translation>模擬プレイヤーがミスする場所です。少ないと黄色、多いと赤になります。</translation>
    </message>
</context>
<context>
    <name>sortie::FuelGraph</name>
    <message>
        <source>Fuel graph</source>
        <translation>燃料グラフ</translation>
    </message>
    <message>
        <source>Tightest: %1%</source>
        <translation>最低: %1%</translation>
    </message>
    <message>
        <source>Fuel: no flight to show</source>
        <translation>燃料: 表示する飛行がありません</translation>
    </message>
    <message>
        <source>Fuel from stage %1</source>
        <translation>ステージ%1からの燃料</translation>
    </message>
    <message>
        <source>Fuel: out of date</source>
        <translation>燃料: 編集前の結果</translation>
    </message>
    <message>
        <source>- - regular player</source>
        <translation>- - 中級者</translation>
    </message>
</context>
<context>
    <name>sortie::GameMenus</name>
    <message>
        <source>Stage %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>リプレイを開く</translation>
    </message>
    <message>
        <source>Replays (*.json)</source>
        <translation>リプレイ (*.json)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>リプレイの保存</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>リプレイを保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>sortie::GameView</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>sortie::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作方法</translation>
    </message>
    <message>
        <source>Your first level</source>
        <translation>はじめてのコース作り</translation>
    </message>
    <message>
        <source>Stick or pad up</source>
        <translation>スティック・方向パッドの上</translation>
    </message>
    <message>
        <source>Stick or pad down</source>
        <translation>スティック・方向パッドの下</translation>
    </message>
    <message>
        <source>Stick or pad left</source>
        <translation>スティック・方向パッドの左</translation>
    </message>
    <message>
        <source>Stick or pad right</source>
        <translation>スティック・方向パッドの右</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Or move the mouse and hold its button, or drag a finger.</source>
        <translation>マウスを動かしてボタンを押し続けるか、指でドラッグしても操作できます。</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>全ゲーム共通</translation>
    </message>
    <message>
        <source>Touch the screen to bring up the on-screen buttons. Keys are changed in Settings.</source>
        <translation>画面に触れると、画面上のボタンが表示されます。キーは「設定」で変更できます。</translation>
    </message>
    <message>
        <source>Scramble follows Konami&apos;s arcade game of 1981, and the JavaScript tutorial of the site 鳩でもわかるC#, whose terrain files Sortie reads and writes.</source>
        <translation>スクランブル: コナミのアーケードゲーム（1981年）と、サイト「鳩でもわかるC#」の JavaScript チュートリアル。Sortie は、このチュートリアルの地形ファイルを読み書きできます。</translation>
    </message>
    <message>
        <source>Invaders follows a Japanese lesson on Chris Courses&apos; canvas game, itself after Taito&apos;s Space Invaders.</source>
        <translation>インベーダー: タイトーの『スペースインベーダー』にならった Chris Courses の canvas ゲームを解説する、日本語の講座。</translation>
    </message>
    <message>
        <source>Shoplifter follows Hiroshi Suzuki&apos;s 万引少年 of 1979, by way of a JavaScript tutorial.</source>
        <translation>万引少年: 鈴木浩氏の『万引少年』（1979年）を再現した JavaScript チュートリアル。</translation>
    </message>
    <message>
        <source>Icon Shooter follows naga3&apos;s article and game font-awesome-shooting.</source>
        <translation>アイコンシューター: naga3 氏の記事とゲーム「font-awesome-shooting」。</translation>
    </message>
    <message>
        <source>About Sortie</source>
        <translation>Sortie について</translation>
    </message>
    <message>
        <source>A side-scrolling shooter, with a level editor that tells you whether a level can be flown.</source>
        <translation>コースをクリアできるかどうかがわかるエディター付きの、横スクロールシューティングです。</translation>
    </message>
    <message>
        <source>The code, art and sound are Sortie&apos;s own. The rules come from these:</source>
        <translation>コード、絵、音は Sortie 独自のものです。ルールは次の作品に基づいています。</translation>
    </message>
</context>
<context>
    <name>sortie::KeyTable</name>
    <message>
        <source>Reset keys</source>
        <translation>キーを初期設定に戻す</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one. Backspace clears it.</source>
        <translation>変更する欄を選び、新しいキーを押してください。Backspace で解除します。</translation>
    </message>
    <message>
        <source>⚠ %1 is set for both “%2” and “%3”. Change one of them.</source>
        <translation>⚠ %1 が「%2」と「%3」の両方に割り当てられています。どちらかを変更してください。</translation>
    </message>
    <message>
        <source>Key for %1: %2</source>
        <translation>「%1」のキー: %2</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを入力</translation>
    </message>
    <message>
        <source>⚠ %1 is the shortcut of “%2”, which it no longer opens during a game.</source>
        <translation>⚠ %1 は「%2」のショートカットですが、ゲーム中は使えなくなります。</translation>
    </message>
</context>
<context>
    <name>sortie::LevelExporter</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>The level was not exported.</source>
        <translation>コースをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>That is the level’s own file. Use Save, or export under another name.</source>
        <translation>これは編集中のコースのファイルです。「保存」を使うか、別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>「%1」をエクスポートしました。</translation>
    </message>
    <message>
        <source>Exported into “%1”; the rest of it is as it was.</source>
        <translation>「%1」の中にエクスポートしました。ほかの部分はそのままです。</translation>
    </message>
    <message>
        <source>Send that one file; any browser plays it.</source>
        <translation>このファイルを 1 つ送るだけで、ブラウザーで遊べます。</translation>
    </message>
</context>
<context>
    <name>sortie::LevelPanel</name>
    <message>
        <source>%L1 × %L2…</source>
        <translation>%L1 × %L2…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>ワイド</translation>
    </message>
    <message>
        <source>Classic is the tutorial’s game. Wide fills the screen, and has more kinds of enemy.</source>
        <translation>クラシックはチュートリアルと同じゲームです。ワイドは画面いっぱいに広がり、敵の種類も増えます。</translation>
    </message>
</context>
<context>
    <name>sortie::LevelStorage</name>
    <message>
        <source>Reload</source>
        <translation>読み込み直し</translation>
    </message>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation>復元用のコピーを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation>コースに名前を付けて保存</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>The level cannot be opened.</source>
        <translation>コースを開けません。</translation>
    </message>
    <message>
        <source>The level was not saved. Any file of that name is as it was.</source>
        <translation>コースを保存できませんでした。同じ名前のファイルがあっても、変更されていません。</translation>
    </message>
    <message>
        <source>Saved “%1”, now in UTF-8.</source>
        <translation>「%1」を UTF-8 に変換して保存しました。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
    <message>
        <source>The file was changed and cannot be reloaded. %1</source>
        <translation>ファイルが変更されましたが、読み込み直せません。%1</translation>
    </message>
    <message>
        <source>“%1” is no longer on the disk. Save to write it again.</source>
        <translation>「%1」がディスク上からなくなりました。保存すると作り直されます。</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>ほかのプログラムが変更した「%1」を読み込み直しました。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>「%1」がほかのプログラムによって変更されました。</translation>
    </message>
    <message>
        <source>Reloading it replaces your unsaved changes.</source>
        <translation>読み込み直すと、保存していない変更が置き換えられます。</translation>
    </message>
    <message>
        <source>&amp;Keep My Changes</source>
        <translation>自分の変更を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>読み込み直す(&amp;R)</translation>
    </message>
</context>
<context>
    <name>sortie::MainWindow</name>
    <message>
        <source>Game tools</source>
        <translation>ゲームのツールバー</translation>
    </message>
    <message>
        <source>Back to the Gam&amp;e</source>
        <translation>ゲームに戻る(&amp;E)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>コースエディター(&amp;E)</translation>
    </message>
</context>
<context>
    <name>sortie::Minimap</name>
    <message>
        <source>Map of the whole course</source>
        <translation>コースの全体図</translation>
    </message>
</context>
<context>
    <name>sortie::PalettePanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sortie::PictureChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>ゲームの選択</translation>
    </message>
    <message>
        <source>Random course</source>
        <translation>ランダムコース</translation>
    </message>
    <message>
        <source>A new course, as long and as hard as you like.</source>
        <translation>好きな長さと難易度で、新しいコースを作ります。</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>コースの選択</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>A set. Levels: %1</source>
        <translation>全 %1 コースのセット</translation>
    </message>
    <message>
        <source>Eight levels for the wide rules, from a first flight to the last flagship.</source>
        <translation>初飛行から最後の旗艦まで、ワイドルールの全8コース。</translation>
    </message>
</context>
<context>
    <name>sortie::PlaytestPanel</name>
    <message>
        <source>How many simulated players pass each stage</source>
        <translation>模擬プレイヤーのステージ突破率</translation>
    </message>
    <message>
        <source>Worst Place</source>
        <translation>最難所へ</translation>
    </message>
    <message>
        <source>Watch a Crash</source>
        <translation>ミスを見る</translation>
    </message>
    <message>
        <source>Play a typical crash there, from two seconds before.</source>
        <translation>そこで起きやすいミスを、2秒前から再生します。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The simulated players are flying.</source>
        <translation>模擬プレイヤーが飛行中です。</translation>
    </message>
    <message>
        <source>Simulated players fly each stage after the flight check.</source>
        <translation>飛行チェックのあと、模擬プレイヤーが各ステージを飛びます。</translation>
    </message>
    <message>
        <source>These figures are from before the last edit.</source>
        <translation>この数値は直前の編集より前のものです。</translation>
    </message>
    <message>
        <source>No simulated player has crashed in this stage.</source>
        <translation>このステージでミスした模擬プレイヤーはいません。</translation>
    </message>
</context>
<context>
    <name>sortie::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>%1列目: %2</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>Pasted text: %1</source>
        <translation>貼り付けたテキスト: %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>Change to the Wide Rules</source>
        <translation>ワイドルールに変更</translation>
    </message>
</context>
<context>
    <name>sortie::RepairPreview</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Looking for the smallest repair…</source>
        <translation>最小の修復方法を探しています…</translation>
    </message>
    <message>
        <source>This stage needs no repair.</source>
        <translation>このステージに修復は必要ありません。</translation>
    </message>
    <message>
        <source>No repair was found in time. Mend the worst place by hand, and try again.</source>
        <translation>時間内に修復方法が見つかりませんでした。一番の難所を手で直してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Further repairs: %1.</source>
        <translation>ほかに%1か所を修復します。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
</context>
<context>
    <name>sortie::ReplayBar</name>
    <message>
        <source>Position in the replay</source>
        <translation>リプレイの再生位置</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>操作を引き継ぐ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>sortie::Ruler</name>
    <message>
        <source>Column ruler</source>
        <translation>列のルーラー</translation>
    </message>
    <message>
        <source>Drag to select columns, or double-click to select a stage. Right-click for commands.</source>
        <translation>ドラッグで列を、ダブルクリックでステージを選択します。右クリックでメニューを開きます。</translation>
    </message>
</context>
<context>
    <name>sortie::ScoresDialog</name>
    <message>
        <source>High scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>%1: no scores yet.</source>
        <translation>%1: まだ記録がありません。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Your score of %1 takes place %2. Your name:</source>
        <translation>%1点で%2位に入りました！&#x3000;名前を入力してください:</translation>
    </message>
</context>
<context>
    <name>sortie::SetDesk</name>
    <message>
        <source>The set cannot be played.</source>
        <translation>このセットはプレイできません。</translation>
    </message>
</context>
<context>
    <name>sortie::SetDocument</name>
    <message>
        <source>Add levels</source>
        <translation>コースの追加</translation>
    </message>
    <message>
        <source>Remove level</source>
        <translation>コースを外す</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>コースの移動</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>作者の変更</translation>
    </message>
</context>
<context>
    <name>sortie::SetList</name>
    <message>
        <source>Level</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Levels of the set</source>
        <translation>セットのコース</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Add levels with the buttons above, or drop their files here.</source>
        <translation>上のボタンでコースを追加するか、ここにファイルをドロップしてください。</translation>
    </message>
</context>
<context>
    <name>sortie::SetStorage</name>
    <message>
        <source>Untitled Set</source>
        <translation>無題のセット</translation>
    </message>
    <message>
        <source>The set cannot be opened.</source>
        <translation>セットを開けません。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name.</source>
        <translation>「%1」という名前は使えません。</translation>
    </message>
    <message>
        <source>The name of a set ends in .sortie.</source>
        <translation>セットの名前の末尾は .sortie にしてください。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
    <message>
        <source>The set was not saved. Any file of that name is as it was.</source>
        <translation>セットを保存できませんでした。同じ名前のファイルがあっても、変更されていません。</translation>
    </message>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation>復元用のコピーを保存できませんでした。%1</translation>
    </message>
</context>
<context>
    <name>sortie::SetWindow</name>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加されませんでした。</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>コースの追加</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Save Set As</source>
        <translation>セットに名前を付けて保存</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>Exported “%1”. Send that one file; any browser plays it.</source>
        <translation>「%1」をエクスポートしました。このファイルを 1 つ送るだけで、ブラウザーで遊べます。</translation>
    </message>
</context>
<context>
    <name>sortie::SettingsDialog</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>ゲームの速さ</translation>
    </message>
    <message>
        <source>Ships in Scramble</source>
        <translation>スクランブルの残機</translation>
    </message>
    <message>
        <source>Reduced effects</source>
        <translation>エフェクトを控えめにする</translation>
    </message>
    <message>
        <source>On-screen buttons</source>
        <translation>画面上のボタン</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Sound, play and look</source>
        <translation>サウンド・プレイ・表示</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Test the volume</source>
        <translation>音量をテスト</translation>
    </message>
    <message>
        <source>A slower game or more than five ships marks a score as assisted.</source>
        <translation>ゲームを遅くするか残機を6機以上にすると、スコアに「アシストあり」の印が付きます。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
</context>
<context>
    <name>sortie::StageBar</name>
    <message>
        <source>Order of the stages</source>
        <translation>ステージの順番</translation>
    </message>
    <message>
        <source>Click a stage to select it, or drag to move it. Ctrl copies; right-click for more.</source>
        <translation>クリックでステージを選択、ドラッグで移動します。Ctrl でコピー、右クリックでメニュー。</translation>
    </message>
</context>
<context>
    <name>sortie::StagesPanel</name>
    <message>
        <source>Stage %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Stage %1 has no marker. Press %1 and click to place it.</source>
        <translation>ステージ%1のマーカーがありません。%1 キーを押してクリックすると置けます。</translation>
    </message>
    <message>
        <source>How often the UFOs and fireballs come. Only the wide rules heed it.</source>
        <translation>UFO と火の玉が現れる頻度です。ワイドルールでのみ有効です。</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>番号を振り直す</translation>
    </message>
    <message>
        <source>Numbers the markers from left to right. Each stage keeps its settings.</source>
        <translation>マーカーに左から順に番号を振ります。各ステージの設定は引き継がれます。</translation>
    </message>
</context>
<context>
    <name>sortie::StampDialog</name>
    <message>
        <source>Stamp Library</source>
        <translation>スタンプ集</translation>
    </message>
    <message>
        <source>&amp;Add Selection</source>
        <translation>選択範囲を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Restore De&amp;leted</source>
        <translation>削除を元に戻す(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>使う(&amp;U)</translation>
    </message>
    <message>
        <source>The selection has nothing but sky and markers, which a stamp leaves out.</source>
        <translation>選択範囲には空とマーカーしかありません。どちらもスタンプには入りません。</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>スタンプ%1</translation>
    </message>
    <message>
        <source>Stamps that cannot be read: %1. %2</source>
        <translation>読み込めないスタンプが%1個あります。%2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Older stamps that are not shown: %1. %2</source>
        <translation>表示していない古いスタンプ: %1 個。%2</translation>
    </message>
</context>
<context>
    <name>sortie::StatusLabels</name>
    <message>
        <source>%L1 × %L2 cells</source>
        <translation>%L1 × %L2 マス</translation>
    </message>
    <message>
        <source>Stage %1, column %2, row %3</source>
        <translation>ステージ%1&#x3000;%2列目&#x3000;%3行目</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>sortie::TestFlights</name>
    <message>
        <source>Go to the last crash, in column %1 (Ctrl+J)</source>
        <translation>最後のミス地点（%1列目）へ移動 (Ctrl+J)</translation>
    </message>
</context>
<context>
    <name>sortie::TimeStrip</name>
    <message>
        <source>Time handle</source>
        <translation>時間ハンドル</translation>
    </message>
    <message>
        <source>Drag to see the flight at that moment. A right click puts the handle away.</source>
        <translation>ドラッグすると、その瞬間の様子が見られます。右クリックで元に戻ります。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>sortie::VerdictPanel</name>
    <message>
        <source>Progress of the flight check</source>
        <translation>飛行チェックの進行状況</translation>
    </message>
    <message>
        <source>Verdict for each stage</source>
        <translation>ステージごとの判定</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play the autopilot&apos;s flight from this stage. Any key takes over.</source>
        <translation>このステージからの自動操縦を再生します。キーを押すと操作を引き継げます。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Check whenever editing pauses.</source>
        <translation>編集の手が止まるたびにチェックします。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Try Longer</source>
        <translation>さらに探索</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Search for up to %1 s.</source>
        <translation>最大%1秒間探索します。</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未チェック</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>The autopilot is trying to fly from each marker to the end without losing a ship.</source>
        <translation>自動操縦が、各マーカーから最後までノーミスで飛べるか試しています。</translation>
    </message>
    <message>
        <source>The check starts when you pause.</source>
        <translation>編集の手を止めると、チェックが始まります。</translation>
    </message>
    <message>
        <source>Press Check to find out whether the level can be beaten.</source>
        <translation>「チェック」を押すと、コースをクリアできるかどうかを調べます。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Show the smallest change that makes it clearable.</source>
        <translation>クリアできるようにする最小の変更を表示します。</translation>
    </message>
    <message>
        <source>Trouble later</source>
        <translation>この先に問題</translation>
    </message>
    <message>
        <source>Later on: %1</source>
        <translation>この先：%1</translation>
    </message>
</context>
<context>
    <name>sortie::Workshop</name>
    <message>
        <source>That replay was flown on another level, or another version of this one.</source>
        <translation>このリプレイは、別のコースか、編集前のこのコースで記録されたものです。</translation>
    </message>
    <message>
        <source>Open the level that you were playing?</source>
        <translation>プレイしていたコースを開きますか？</translation>
    </message>
    <message>
        <source>This window has unsaved changes to “%1”.</source>
        <translation>このウィンドウの「%1」には、保存していない変更があります。</translation>
    </message>
    <message>
        <source>Open in a New &amp;Window</source>
        <translation>新しいウィンドウで開く(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>編集を続ける(&amp;K)</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復元できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>A copy is left only when Sortie ends without asking about a changed level.</source>
        <translation>復元用のコピーは、変更したコースの保存を確認しないまま Sortie が終了したときにだけ残ります。</translation>
    </message>
    <message>
        <source>Cleared. Score: %1. Ships lost: %2.</source>
        <translation>クリア。スコア: %1。ミス: %2 回。</translation>
    </message>
    <message>
        <source>Not cleared. Score: %1. Ships lost: %2.</source>
        <translation>未クリア。スコア: %1。ミス: %2 回。</translation>
    </message>
</context>
</TS>

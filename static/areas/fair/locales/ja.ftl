### 配り方は公正？

## This shoe

fair-heading = 順番は賭ける前に決まっています
fair-intro = { $count }枚すべての順番は最初のベットの前に決まり、ベットやアクションで変わることはありません。今このシューの指紋をコピーして、シャッフル後にカードと照らし合わせれば確かめられます。
fair-back = ゲームに戻る
fair-this = このシューの指紋
fair-dealt = { $count }枚中{ $dealt }枚を配りました。
fair-when = { $every ->
    [yes] このテーブルは毎ラウンドシャッフルするので、指紋もラウンドごとに変わります。
   *[no] このシューが終わると全カードを見られます。
}
fair-copy-fingerprint = 指紋をコピー
fair-copied = { $copied ->
    [yes] コピーしました。
   *[no] コピーできませんでした。テキストを選択してコピーしてください。
}

## The last shoe

fair-last = 前のシュー
fair-no-last = このシューが終わると、全カードがここに並びます。確認することも、もう一度プレイすることもできます。
fair-last-dealt = 上がその指紋です。{ $left ->
    [0] { $dealt }枚すべてを配りました。最後のラウンドで足りなかった分は捨て札をシャッフルして配っており、指紋の対象外です。
   *[other] 最初の{ $dealt }枚をこの順に配りました。残りのグレーのカードは使われていません。
}
fair-order = 前のシューのカードの順番
fair-play = このシューで練習する
fair-check = 自分で確かめる
fair-check-how = このテキストを、何も足さずにSHA-256の計算ツールに貼り付けてください。プレイ中にコピーした指紋と同じ結果になるはずです。THはハートの10を表します。
fair-text = 前のシューのテキスト
fair-copy-text = テキストをコピー
fair-download = { $file }を保存
fair-check-command = ファイルなら、Linuxでは「sha256sum { $file }」、Macでは「shasum -a 256 { $file }」、PowerShellでは「Get-FileHash { $file }」を実行します。

## Blackjacks and busts

fair-luck = 実際のカードと確率
fair-no-luck = プレイすると、あなたとディーラーのブラックジャックとバストの回数が、確率からの予想と並んで表示されます。
fair-luck-intro = 直近{ $rounds }ラウンドの結果です。ピンが実際の回数です。公正に配れば、約{ $share }の確率で緑の範囲に入ります。
fair-blackjacks = { $you ->
    [yes] あなたのブラックジャック
   *[no] ディーラーのブラックジャック
}
fair-busts = { $you ->
    [yes] あなたのバスト
   *[no] ディーラーのバスト
}
fair-trials = { $unit ->
    [hands] { $count }ハンド中
   *[draws] 危険なドロー{ $count }回中
}
fair-range = 予想の{ $least }〜{ $most }回{ $place ->
    [below] より少なめ
    [above] より多め
   *[within] の範囲内
}
fair-chart = { $title }：{ $times }回。{ $range }
fair-luck-assumes = この範囲は、シューに残るどのカードも同じ確率で出るという前提で計算しています。危険なドローとは、バストしうるハンドで引いた1枚のことです。そのため、あなたの打ち方も範囲に反映されています。
fair-luck-outside = 公正に配っても、ときどき範囲を外れます。範囲内というだけで証明になるわけでもありません。これまでの運の良し悪しは、次のシューとは無関係です。

## How it works

fair-method = シャッフルのしくみ
fair-method-shuffle = ブラウザが秘密の鍵をランダムに作ります。各シューは、その鍵から作った専用の乱数で、偏りのない方法（Fisher–Yates法とChaCha8）によりシャッフルされます。あるシューを見ても、次のシューのことはわかりません。ルールを変えると新しいシューになります。
fair-method-fingerprint = 指紋とは、カードの並びのSHA-256ハッシュです。1枚でも動かせば、まったく別の値になります。カードの前にはシャッフルまで非公開のランダムなコードが付くので、総当たりで残りのカードを割り出すことはできません。
fair-method-limits = 一致すれば、順番が変わっていないことがわかります。順番がランダムかどうかまではわからないので、予想の範囲も示しています。鍵はセーブデータの中にあり、解析すれば先のカードを知ることはできます。このページの対象はあなたのテーブルだけで、練習テーブル、デイリー、パーティーは含みません。

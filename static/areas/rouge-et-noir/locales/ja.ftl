### Rouge et Noir.

## Words

undo = 戻す
redo = 進む
new-game = 新しいゲーム
difficulty = 難易度
replay-move = { $at } / { $end }手目
replay-back = 前の手
replay-forward = 次の手
replay-pause = 一時停止
replay-play = 再生
stats-played = プレイ数
solitaire-no-statistics = クリア数、連勝、最短時間がここに記録されます。
stats-won = クリア数
stats-win-rate = クリア率
stats-unaided = 自力クリア
stats-best-streak = 最多連勝
stats-best-time = 最短時間
stats-best-unaided-time = 自力での最短時間

## Addresses

address-missing = このリンクにはパラメータ「{ $name }」が必要です。

## The table

solitaire-left = Aから1枚ずつ
solitaire-right = KからAまで一括
solitaire-side = { $left ->
    [yes] 左：
   *[no] 右：
}
solitaire-column = { $number }列目
solitaire-foundation = 組札{ $number }
solitaire-choose = { $target ->
    [yes] { $pile }へ移動
   *[no] { $pile }を選択
}
solitaire-empty = 空き
solitaire-place = { $red ->
    [yes] 赤
   *[no] 黒
}{ $left ->
    [yes] 、Aから
   *[no] 、Kからの一続き
}
solitaire-next = 次は{ $red ->
    [yes] 赤
   *[no] 黒
}の{ $rank ->
    [11] ジャック
    [12] クイーン
    [13] キング
   *[other] { $rank }
}
solitaire-stock = 山札
solitaire-deals-left = { $count ->
    [0] なし
   *[other] 残り{ $count }回
}
solitaire-score = 得点
solitaire-moves = 手数
solitaire-time = 時間
solitaire-routine = あとは片づけるだけです。
solitaire-finish = 自動で完成
solitaire-stuck = { $shuttle ->
    [yes] 先に進める手がありません。
   *[no] 動かせるカードがありません。
}
solitaire-won = クリア！
solitaire-won-unaided = 自力でクリア！

## Refusals

solitaire-no-move = { $column }列目に動かせるカードはありません。
solitaire-column-first = 先に列を選んでください。
solitaire-no-step = { $back ->
    [yes] これ以上戻せません。
   *[no] これ以上進められません。
}
solitaire-stock-empty = 山札がありません。
solitaire-not-a-run = まとめて動かせるのは、赤黒交互で1ずつ小さくなる並びだけです。
solitaire-kings-only = 空いた列に置けるのはキングだけです。
solitaire-does-not-build = 赤黒交互に、1つ小さいカードを重ねてください。
solitaire-not-next = そのカードは、まだ左の組札に置けません。
solitaire-one-at-a-time = 左の組札には1枚ずつしか置けません。
solitaire-incomplete = 右の組札に置けるのは、キングからエースまでそろった並びだけです。
solitaire-no-place = その色のキングの置き場は2つとも埋まっています。

## Games and deals

solitaire-game = ゲーム
solitaire-restart = 最初から
solitaire-choose-deal = ルールと難易度
solitaire-advanced = 詳細設定
solitaire-deal-number = 配札 { $deal }
solitaire-daily = 今日の配札
solitaire-daily-note = 今日の配札は全員共通で、通常ルールのクラシックです。
solitaire-same-deal = その配札はすでにテーブルにあります。
solitaire-counted-won = 前のゲームは仕上げを残すだけだったので、クリアとして記録しました。
solitaire-number = 配札番号（任意）
solitaire-bad-number = 「{ $text }」は使えません。配札番号は1～{ $most }の整数です。
solitaire-by-hand = そろった並びを手動で移す
solitaire-face-up = すべて表向きにする
solitaire-preset = { $preset ->
   *[classic] クラシック
    [deep] ディープ
    [pysol] 赤黒交互
}
solitaire-preset-summary = { $preset ->
   *[classic] 標準のルール
    [deep] 場札が多く、山札が少ない
    [pysol] 左の組札も赤黒交互
}
solitaire-grade = { $grade ->
    [1] 初級
    [2] 中級
    [3] 上級
   *[0] ランダム
}
solitaire-grades = 初級・中級・上級の配札は、必ずクリアできます。やさしい配札ほどミスを取り返せます。ランダムな配札はクリアできないこともあります。
solitaire-number-note = 同じ番号なら必ず同じ配札です（ソリティアソフトPySolFCと共通）。難易度の指定は使われず、クリアできないこともあります。
solitaire-abandon = 別のゲームを始めると、今のゲームはギブアップとなり、連勝も途切れます。
solitaire-replace = プレイ中のゲームがあります。この配札を開くとギブアップとなり、連勝も途切れます。
solitaire-replace-confirm = 配札を開く
solitaire-finding = クリアできる配札を探しています…
solitaire-any-deal = ランダムな配札にする
solitaire-unproved = ソルバーを利用できないため、ランダムな配札です。クリアできない場合があります。

## The hint and the solver

solitaire-solver = ソルバーに聞く
solitaire-solver-note = ソルバーは伏せたカードも見て手順を探すコンピューターです。クリアできる最後の局面まで戻すこともできます。ソルバーやヒントを使うと、自力でのクリアにはなりません。
solitaire-ask-can-win = まだクリアできる？
solitaire-ask-back = 解ける局面まで戻す
solitaire-ask-move = 正解の一手を見る
solitaire-solving = クリアの手順を探しています…
solitaire-can-win = まだクリアできます。
solitaire-cannot-win = いいえ。すべての手順を試しましたが、ここからはクリアできません。
solitaire-unknown = わかりません。クリアの手順は見つかりませんでしたが、候補が多く、すべては試せていません。
solitaire-winning-move = { $advice }（ソルバーは伏せたカードも見ています）
solitaire-taken-back = { $count ->
    [0] 戻す必要はありません。この局面からクリアできます。
   *[other] クリアできる局面まで{ $count }手戻しました。
}
solitaire-no-hint = 見える範囲に有効な手はありません。
solitaire-hint = { $advice }{ $why ->
    [completes] 並びが完成します。
    [turns] カードが1枚めくれます。
    [empties] 列が空きます。
    [gathers] 並びの完成に近づきます。
    [frees] 左の組札に置くカードが出ます。
    [wins] クリアにつながります。
    [founds] 置いても安全です。
    [houses] じゃまなKをどかせます。
    [joins] 並びがつながります。
    [tidies] 配る前の整理です。
   *[deals] ほかによい手はなさそうです。
}
solitaire-hint-nears = { $advice }{ $column }列目のカードをめくる準備です。
solitaire-never-winnable = { $proved ->
    [yes] この配札は最初からクリアできません。
   *[no] どの局面からもクリアの手順は見つかりませんでした。
}
solitaire-advice-deal = 山札から配りましょう。
solitaire-advice-shift = { $from }列目の{ $card }を{ $to }列目へ動かしましょう。
solitaire-advice-found = { $from }列目の{ $card }を左の組札に置きましょう。
solitaire-advice-remove = { $from }列目の並びを右の組札へ移しましょう。
solitaire-ask-review = 敗着を見る
solitaire-turning = { $proved ->
    [yes] この局面からの{ $number }手目が敗着です：{ $play }。
   *[no] { $number }手目のあとはクリア手順が見つかりません：{ $play }。
}
solitaire-past-deal = 山札から配った手
solitaire-past-shift = { $card }を{ $to }列目へ
solitaire-past-found = { $card }を左の組札へ
solitaire-past-remove = 並びを右の組札へ
solitaire-play-on = ここから再開
solitaire-watch-win = 正解を見る
solitaire-watch-solver = ソルバーの手順
solitaire-guide-offer = はじめてですか？2分で遊び方がわかります。
solitaire-guide-accept = 教えて
solitaire-guide-title = 入門ゲーム
solitaire-guide-skipped = 入門ゲームはヘルプにあります。
solitaire-guide = { $lesson ->
    [build] 場札は赤黒交互に、1ずつ小さく重ねます。黒の9をタップかドラッグして、赤の10に重ねましょう。
    [run] 下のカードがめくれました。順に並んだカードはまとめて動かせます。8・7・6を9に重ねましょう。
    [king] 空いた列に置けるのはKだけです。黒のKの並びを空いた列へ動かしましょう。
    [left] 左の組札は同じ色ならどのマークでもAから順に積み、戻せません。黒の10を置きましょう。
    [right] 右の組札にはKからAまでそろった並びだけが入ります。黒の5の並びを赤の6に重ねて完成させましょう。
    [deal] 完成した並びは自動で移ります。新しいカードがほしいときは「山札」を押すと、各列に1枚ずつ配られます。
   *[finish] 配られたカードはすべて左に置け、残りは最後の並びになります。「自動で完成」を押しましょう。
}
solitaire-guide-first = { $finish ->
    [yes] 残りは「自動で完成」で進めましょう。
   *[no] まず光っている手を試しましょう。
}
solitaire-guide-over = カードの半分は左へ、半分は右へ。その選び方が勝負です。「ヒント」と「戻す」はいつでも使えます。
solitaire-guide-onward = 本番で遊ぶ
solitaire-par-coming = ソルバーも同じ配札を解いています…
solitaire-par = { $outcome ->
    [none] ソルバーはクリアの手順を見つけられませんでした。
    [beaten] 全カードが見えるソルバーの{ $count }手に勝ちました。
   *[ahead] 全カードが見えるソルバーは{ $count }手でした。
}{ $idle ->
    [0] あなたにむだな手はありません。
   *[other] あなたが省けた手は{ $idle }手です。
}

## The spoken log

log-solitaire-new = 新しいゲーム：配札{ $deal }。
log-solitaire-column = { $card }を{ $column }列目へ。
log-solitaire-founded = { $card }を組札{ $place }へ。
log-solitaire-turned = { $column }列目で{ $card }がめくれました。
log-solitaire-removed = { $column }列目のそろった並びを組札へ移しました。
log-solitaire-choices = 選択肢：{ $choices }
log-solitaire-step = { $back ->
    [yes] 1手戻しました。
   *[no] 1手進めました。
}

## Help

help-solitaire = ルージュ・エ・ノワールの遊び方
help-solitaire-aim =
    目的
    2組のカードをすべて、上にある8か所の組札へ移します。半分は左、半分は右に置くので、その振り分けが腕の見せどころです。組札に置くと1枚{ $score }点です。
help-solitaire-left =
    左：1枚ずつ
    4か所それぞれに、エースからキングまで{ $alternates ->
        [yes] 赤黒交互に重ねます。各マークのエース1枚ずつから始めます。
       *[no] 同じ色で重ねます。マークは問わず、赤と黒が2か所ずつです。
    }カードが自動で移ることはなく、置いたカードは場に戻せません。
help-solitaire-right =
    右：まとめて
    4か所それぞれに、キングからエースまで赤黒交互にそろった並びを1つ置きます。赤のキングと黒のキングが2か所ずつです。{ $hand ->
        [yes] そろった並びは自分で移します。
       *[no] そろった並びは自動で移ります。
    }
help-solitaire-columns =
    場札
    赤黒交互に、1つ小さいカードを重ねます。この並びは、全体でも一部でもまとめて動かせます。空いた列に置けるのはキングだけです。
    山札からは、いつでも各列に1枚ずつ配れます。配り直しはありません。
help-solitaire-moving =
    動かし方
    カードや並びをドラッグするか、タップします。行き先が複数あるときは候補が光るので、1つをタップしてください。
    ヒントは見えているカードだけで判断します。「ゲーム」内のソルバーは、すべてのカードを見ます。
help-solitaire-keys =
    キー操作
    1～9, 0 :: 列を選び、続けて移動先の列を選ぶ
    F, R :: 選んだ列から左の組札へ、右の組札へ移す
    ←, →, Enter :: 列を移動して選ぶ
    D :: 山札から配る
    H, W :: ヒント、正解の一手を表示（Enterで実行）
    Ctrl+Z, Ctrl+Y :: 戻す、進む
    Esc :: 選択を解除する

## Dailies and challenges

solitaire-brief = 2組のトランプで遊ぶソリティアです。この配札をできるだけ少ない手数でクリアしましょう。
solitaire-contest-note = やり直しても時間は続き、「戻す」や補助（ヒント・ソルバー）の使用は結果に表示されます。この配札は、ふだんのゲームや成績とは別に保存されます。
solitaire-compare-now = 今すぐ比べる（補助扱い）
solitaire-at-move = { $number }手目
solitaire-dealt-at = 山札{ $number }回目（何手目）
solitaire-challenge-rule = 手数の少ないほうが勝ちです。時間、「戻す」、補助は各自の端末での記録で、勝敗には関係しません。

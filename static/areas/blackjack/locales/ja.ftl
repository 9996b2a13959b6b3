### The blackjack table.

## Words

apply = 適用
yes-or-no = { $answer ->
    [yes] あり
   *[no] なし
}

## Addresses

address-seats = 「{ $value }」は席の指定として使えません。you、friend、computer、emptyを1～7個並べ、必ずyouを含めてください。
address-too-many = stackの{ $code }（{ $card }）が多すぎます。シューには{ $most }枚しかありません。
address-seen = seenの{ $card }が{ $count }枚になっていますが、シューには{ $most }枚しかありません。
address-too-long = stackに{ $count }枚ありますが、シューに入るのは最大{ $most }枚です。
address-amount = { $name }に「{ $value }」は指定できません。500や107.50のように、0～{ $most }の数にしてください。

## The table

dealer = ディーラー
dealer-name = ローザ
dealer-greeting = ローザ​です
dealer-says = { $moment ->
    [even-money] イーブン マネー？
    [insurance] 保険は？
    [shuffle] 新しい シューです
    [rare] すごい手！
    [blackjack] おめでとう！
    [bold] お見事！
   *[bust] バースト！
    [free] 無料ですよ！
}
invitation = ベットを決めて、配りましょう
settings-gestures = ジェスチャーと合計
gestures = ジェスチャーで操作
hide-totals = 決着まで合計を隠す
gestures-about = テーブルをタップするとヒット、横にスワイプするとスタンドです。ダブルやスプリットは、資金かベットからチップをドラッグし、現れた2つの円のどちらかに置きます。ボタンもそのまま使えます。
review = 振り返り
modes = プレイスタイル
mode-name = { $mode ->
    [0] プレイ
    [1] コーチ
   *[2] カウント
}
mode-about = { $mode ->
    [0] ゲームだけを楽しみます。
   *[1] コーチが毎回説明し、ミスの前に警告します。
}
total-name = { $soft ->
    [yes] ソフト{ $total }
   *[no] { $total }
}
payout = { $win }:{ $bet }
shoe = シュー、{ $count }枚
tray = 捨て札トレイ、{ $count }枚
cut-card = 次でシャッフル
lettering-pays = ブラックジャック配当 { $odds }
lettering-dealer = { $hits ->
    [yes] ディーラーは16以下とソフト17でヒット
   *[no] ディーラーは16までヒット、17でスタンド
}
lettering-insurance = インシュランス配当 { $odds }
lettering-no-insurance = インシュランスなし
move-name = { $play ->
    [H] ヒット
    [S] スタンド
    [D] ダブル
    [P] スプリット
    [R] サレンダー
    [Y] インシュランス
    [E] イーブンマネー
   *[N] 断る
    [O] 続ける
    [X] レスキュー
}
outcome-natural = ブラックジャック
outcome-win = 勝ち
outcome-push = 引き分け
outcome-lose = 負け
outcome-bust = バースト
outcome-surrendered = サレンダー
result-double = ダブル成功
result-split = スプリット成功
result-dealer-natural = ディーラーのブラックジャック
result-even = 収支ゼロ
result-sweep = 全勝
result-sevens = スリーセブン
result-long-21 = { $cards }枚で21
result-best = 資金が過去最高
progress-daily = 今日のデイリーに挑戦
progress-run = { $name }：連続正解 { $have }/{ $need }
progress-rounds = これまでに{ $count }ラウンド
insurance-result = 保険 { $net }
offer-insurance = インシュランスに{ $amount }を賭けますか？ディーラーがブラックジャックなら配当は{ $odds }です。
insurance-unaffordable = インシュランスには{ $amount }必要ですが、チップが足りません。
offer-even-money = イーブンマネーにしますか？ディーラーがブラックジャックでも{ $amount }の勝ちです。

## Betting

deal = 配る
bet = ベット
add-chip = { $amount }を追加
add-hand = { $circle ->
    [0] 左
   *[1] 中央
    [2] 右
}にハンドを追加
choose-hand = { $circle ->
    [0] 左
   *[1] 中央
    [2] 右
}のベットを変更
bet-clear = クリア
bet-take-back = いちばん上のチップを戻す
bet-nothing-to-take = 戻せるチップがありません。
bet-twice = ×2：ベットを2倍にする
bet-all-in = 全額
reset-bankroll = 資金を​リセット
reset-title = 最初からやり直しますか？
reset-question = { $you ->
    [yes] 現在の資金{ $now }が{ $start }に戻ります。
   *[no] { $name }の資金{ $now }が{ $start }に戻ります。
}
reset-confirm = { $start }に戻す
bet-too-small = チップを1枚以上ベットしてください。
bet-fraction = 「{ $text }」は使えません。ベットは小数点のない整数で入力してください。
bet-not-a-number = 「{ $text }」は数値ではありません。25のように入力してください。
bet-over-limit = このテーブルの上限は{ $limit }です。
bet-over-bankroll = { $you ->
    [yes] ベット{ $bet }が資金{ $bankroll }を超えています。ベットを減らすか、資金を{ $start }に戻してください。
   *[no] ベット{ $bet }が{ $name }の資金{ $bankroll }を超えています。ベットを減らすか、資金を{ $start }に戻してください。
}
bets-over-bankroll = ベットの合計は{ $bets }で、あと{ $short }必要です。ベットを減らすか、資金をリセットしてください。
bet-broke = { $you ->
    [yes] チップがなくなりました。続けるには資金を{ $start }に戻してください。
   *[no] { $name }のチップがなくなりました。続けるには資金を{ $start }に戻してください。
}
bet-sit-out = このラウンドを休むには、ベットをクリアしてください。

## Refusals

refusal-round-under-way = 先にこのラウンドを終えてください。
refusal-no-round = 先にカードを配ってください。
refusal-chips = チップが足りません。{ $needed }必要です。
refusal-chips-short = チップが足りません。あと{ $short }必要です。
refusal-insurance-first = 先にインシュランスを受けるか断るか選んでください。
refusal-not-offered = 今は選べません。
refusal-rules = このテーブルのルールではできません。
refusal-two-cards = 最初の2枚のときだけ選べます。
refusal-double-total = このテーブルでは、その合計でのダブルはできません。
refusal-after-split = スプリットの後はできません。
refusal-not-a-pair = スプリットできるのは同じ点数の2枚だけです。
refusal-too-many-hands = これ以上スプリットできません。
refusal-split-aces = スプリットしたエースには1枚ずつしか配られません。

## The spoken log

log-shuffled = ディーラーがシューをシャッフルしました。
log-discards-shuffled = シューが空になり、ディーラーが捨て札をシャッフルしました。
log-pack-opened = シューが空になり、ディーラーが新しいデッキを開けました。
log-next-bet = 次のベット：{ $amount }。
log-hand-added = ベット{ $amount }でハンドを追加しました。
log-bet = { $amount }をベットしました。
log-hand-of = { $hand }（{ $name }）
log-dealt = { $hand }：{ $card }、合計は{ $total }。
log-hole-dealt = ディーラーが1枚を裏向きで引きました。
log-hole-turned = ディーラーが{ $card }をめくりました。合計は{ $total }。
log-offered = ディーラーのカードはエースです。インシュランスを選べます。
log-peeked = ディーラーがブラックジャックかどうか確認します。
log-card = { $hand }：{ $card }。
log-turn-only = { $hand }の番です。
log-turn = { $hand }の番です。合計は{ $total }、ディーラーは{ $dealer }。
log-moved = { $hand }：{ $play }。
log-settled = { $hand }：{ $outcome }、{ $net }。
log-bankroll = { $you ->
    [yes] 資金は{ $amount }です。
   *[no] { $name }の資金は{ $amount }です。
}

## Rules

rules-custom = ルールを変更する
rules-new-shoe = ルールを変えるとシューも新しくなります。
rules-unapplied = 変更はまだ適用されていません。
rules-changed = ルールを変更し、シューを新しくしました。
rules-no-surrender = ホールカードのないテーブルにレイトサレンダーはありません。アーリーサレンダーは使えます。
rule-name = { $rule ->
   *[decks] デッキ数
    [soft17] ディーラーのソフト17
    [pays] ブラックジャックの配当
    [double] ダブル
    [das] スプリット後のダブル
    [hands] スプリット
    [aces] エースのスプリット
    [surrender] レイトサレンダー
    [insurance] インシュランス
    [hole] ホールカード
    [shuffle] ペネトレーション
    [early] アーリーサレンダー
    [charlie] チャーリー（枚数で勝ち）
    [doublecards] 何枚からでもダブル
    [splitaces] スプリットしたエースのヒット
    [min] 最低ベット
    [max] 最高ベット
    [game] ゲーム
}
rule-soft17 = { $hits ->
    [yes] ヒット
   *[no] スタンド
}
rule-double = { $choice ->
   *[0] どの2枚でも可
    [1] ハード9～11
    [2] ハード10か11
    [3] 不可
}
rule-hands = { $hands ->
    [1] 不可
   *[other] { $hands }ハンドまで
}
rule-aces = { $hands ->
    [2] 1回のみ
   *[other] { $hands }ハンドまで
}
rule-hole = { $hole ->
    [peek] ディーラーが先に確認
    [obo] なし（最初のベットのみ）
   *[none] なし
}
rule-shuffle = { $percent ->
    [0] 毎回シャッフル
   *[other] { $percent }%まで配る
}
rules-chart = 戦略表
edge = { $yours ->
    [yes] プレイヤーエッジ：{ $edge }
   *[no] ハウスエッジ：{ $edge }
}
edge-unavailable = ハウスエッジを計算できません。
rules-difference = 今より{ $by }{ $better ->
    [yes] 有利
   *[no] 不利
}

## The coach

coach = コーチ
settings-coaching = コーチング
coach-off = オフ
coach-asked = 聞いたとき
coach-always = 常に表示
standard = 判定の基準
standard-chart = 基本戦略
standard-shoe = 残りのカード
warn-first = ミスの前に警告
coach-idle = 自分の番になったらコーチに聞けます。
coach-unavailable = コーチを利用できません。プレイはそのまま続けられます。
coach-best = { $play }。
thumb = { $closed ->
    [D] ダブルできないとき、
    [R] サレンダーできないとき、
   *[other] {""}
}{ $hands }は{ $ups }に対して{ $play ->
    [H] ヒット
    [D] ダブル
    [P] スプリット
    [X] 、ダブルの後はレスキュー
    [R] サレンダー
   *[S] スタンド
}。
thumb-totals = { $kind ->
    [soft] ソフト
    [hard] ハード
   *[low] {""}
}{ $span ->
    [single] { $from }
    [two] { $from }か{ $to }
    [down] { $to }以下
    [up] { $from }以上
   *[range] { $from }～{ $to }
}
thumb-pair = { $points ->
    [1] Aのペア
   *[other] { $points }のペア
}
thumb-ups = { $span ->
    [single] { $first }
    [two] { $first }か{ $last }
    [or-ace] { $first }かA
    [up] { $first }～A
    [all] すべてのカード
   *[range] { $first }～{ $last }
}
thumb-decline = { $even ->
    [yes] イーブンマネーは断る。
   *[no] インシュランスは断る。
}
coach-figures = 数値
coach-values = { $insurance ->
    [yes] 平均の利益（チップ）
   *[no] { $bet }ベット時の平均収支
}
coach-dealer = ディーラーの最終合計
coach-natural = BJ
coach-warning-title = よろしいですか？
coach-warning = { $rule }{ $made }は{ $free ->
    [yes] 今の残り札では損になりませんが、ミスとして数えます。
   *[no] ミスになります。
}
coach-warning-cost = { $rule }{ $made }では平均{ $cost }チップ損します。
coach-cannot-check = コーチが応答しないため、「{ $play }」は確認できていません。
coach-anyway = このまま進む
coach-is-off = コーチはオフです。設定でオンにできます。
card-points = { $points ->
    [1] A
   *[other] { $points }
}
a-card = { $points ->
    [1] A
   *[other] { $points }
}
move-made = { $play ->
    [H] { $hand }でのヒット
    [S] { $hand }でのスタンド
    [D] { $hand }でのダブル
    [P] { $hand }のスプリット
    [R] { $hand }でのサレンダー
    [Y] インシュランス
    [E] イーブンマネー
    [O] { $hand }での続行
   *[N] 断ること
    [X] { $hand }でのレスキュー
}
why-stand = このままで{ $wins }勝て、引くと{ $bust }の確率でバーストします。
why-stand-safe = このままで{ $wins }勝て、引くとかえって不利です。
why-stand-low = 引くと{ $bust }の確率でバーストします。ディーラーのバースト（{ $dealer }）を待ちましょう。
why-hit = このままでは{ $wins }しか勝てず、{ $bust }の確率でバーストしても引くほうが得です。
why-hit-safe = バーストの心配はなく、このままでは{ $wins }しか勝てません。
why-double = 1枚引けば負けより勝ちが多いので、ベットを増やすと得です。
why-split = { $card }から始まる2ハンドのほうが、合計{ $hand }のままより{ $wins ->
    [yes] 多く勝てます
   *[no] 損が少なく済みます
}。
why-surrender = 続けると、平均してベットの半分より多く負けます。
why-not-stake = { $other }は{ $natural ->
    [yes] 、ブラックジャックに追加ベットも取られるため不利です。
   *[no] 僅差ですが、追加ベットが割に合いません。
}
why-no-stake = ここでは{ $other }の追加ベットが割に合いません。
why-decline = ディーラーがブラックジャックの確率は{ $natural }で、配当{ $odds }では割に合いません。
why-no-even-money = ディーラーがブラックジャックの確率は{ $natural }なので、確定させるより{ $odds }の配当を待つほうが得です。
why-insure = 今の残り札ではブラックジャックの確率が{ $natural }あり、配当{ $odds }で割に合います。
why-decline-usually = ふだんは損な賭けですが、今の残り札ではブラックジャックの確率が{ $natural }あり、割に合います。
why-shoe-differs = これが定石ですが、今の残り札では{ $other }が有利です。
why-chart-differs = 定石は{ $other }ですが、今の残り札ではこちらが有利です。
why-close = 僅差で、{ $other }でもほぼ同じです。
why-few-cards = このハンドの途中でシューが尽きるかもしれないため、正確な数値は出せません。
verdict-right = 「{ $play }」で正解です。
verdict-chart = 「{ $play }」は戦略表どおりですが、このシューでは「{ $shoe }」が有利でした。
verdict-shoe = 戦略表では「{ $chart }」ですが、このシューでは「{ $play }」も同等以上でした。
verdict-mistake = { $made }はミスです。「{ $best }」が有利でした。
verdict-cost = { $made }は平均{ $cost }チップの損です。「{ $best }」が有利でした。
verdict-off-chart = 戦略表では「{ $best }」なので「{ $play }」はミスです。ただし、このシューでは損になりませんでした。
verdict-earlier = その前のミス（{ $count }）：{ $list }
verdict-brief = { $made } −{ $cost }

## Seats

seats = 席
seats-about = カードは1番席から順に配られます。友だちの資金はあなたとは別です。ラウンドの合間にテーブル上の名前を選ぶと、その席のベットを変更できます。
seat = { $number }番席
seat-name = { $number }番席の名前
seat-chips = チップ：{ $chips }
seat-rank = 順位
seat-due = { $you ->
    [yes] あなたの番です。
   *[no] { $name }の番です。
}
seat-back = 手札に戻る
seat-same-person = { $name }と同じ人
seat-who = { $who ->
   *[empty] 空席
    [you] あなた
    [friend] 友だち
    [computer] コンピューター
}
seats-need-you = あなたの席が1つ以上必要です。
seats-away = 席を離れている人
seats-seat-again = 席に戻す
seats-forget = 削除
seats-name-taken = 「{ $name }」はこのテーブルですでに使われています。別の名前にしてください。
seats-long-name = { $number }番席の名前が{ $most }文字を超えています。
seats-waiting = コンピューターは戦略を読み込み中です。
seats-go-on = ディーラーと同じ打ち方にする

## Counting

count-show = カウントを表示
settings-counting = カウンティング
count-spot-checks = カウントの抜き打ちテスト
count-show-edge = 次のラウンドのエッジを表示
count-running = ランニング
count-true = トゥルー
count-decks = 残りデッキ
count-edge = エッジ
count-ask-before-shuffle = シャッフル前のカウントは？

## Drills

train-verdict = { $right ->
    [yes] 正解です。
   *[no] 不正解です。
}{ $lesson }
train-ask-running = ランニングカウントはいくつですか？
train-count-was = カウントは{ $count }です。

## Help

help-blackjack = ブラックジャックの遊び方
help-blackjack-aim =
    目的
    21を超えずに、ディーラーより21に近づければ勝ちです。超えるとバーストとなり、その場で負けです。
    最初の2枚がエースと10または絵札ならブラックジャックで、ほかのどの21にも勝ちます。
help-blackjack-values =
    カードの点数
    2～10は数字どおり、絵札は10です。エースは11ですが、11ではバーストするときは1と数えます。
    エースを11と数えている手をソフトハンドといい、もう1枚引いてもバーストしません。合計は「7 / 17」のように両方表示されます。
help-blackjack-round =
    ラウンドの流れ
    ベットを決めて「配る」を押します。あなたには2枚配られ、ディーラーは1枚を見せます。{ $hole ->
        [peek] それがエースか10点のカードなら、ディーラーは先に伏せたカードを見て、ブラックジャックかどうか確認します。
        [obo] ディーラーは2枚目をあなたのプレイ後に引きます。それでブラックジャックになっても、失うのは最初のベットだけです。
       *[none] ディーラーは2枚目をあなたのプレイ後に引きます。それでブラックジャックになると、ダブルやスプリットの追加分も失います。
    }
    先にあなたがプレイします。その後ディーラーは17以上になるまで引き、{ $hits ->
        [yes] ソフト17ならさらに引きます。
       *[no] ソフト17でもスタンドします。
    }
help-blackjack-moves = アクション
help-move = { $play ->
    [H] 1枚引きます。
    [S] 今の手で勝負します。
    [Y] ディーラーがエースを見せたとき、ブラックジャックに備えてベットの半額を賭ける保険です。配当は{ $odds }です。
    [E] 自分がブラックジャックでディーラーがエースのとき、ベットと同額の配当を確定させます。
   *[N] インシュランスやイーブンマネーを断ります。
    [O] アーリーサレンダーをせずに続けます。
    [X] ダブルの後、追加分を取り戻し、最初のベットを失います。
}
help-blackjack-money =
    チップ
    勝つとベットと同額、ブラックジャックなら{ $odds }の配当です。引き分け（プッシュ）ならベットが戻ります。
    チップはゲーム内だけのものです。{ $start }から始まり、ラウンドの合間にいつでも{ $start }に戻せます。
help-blackjack-coach =
    プレイスタイル
    プレイ :: ふつうのゲームです。「コーチ」を押すまで助言は出ず、ミスはあとで「振り返り」で確認できます。
    コーチ :: コーチが毎回その手の定石を教え、ミスの前に警告します。
    ホームからは、レッスン、戦略表、ドリル、カウンティング、成績を開けます。
help-blackjack-keys =
    キー操作
    Enter :: 配る、またはヒット
    ↑, ↓ :: ベットを増やす、減らす
    ? :: コーチに聞く

## Further rules

help-double = 手札が{ $any ->
        [yes] 何枚でも
       *[no] 2枚で
    }{ $totals ->
        [0] {""}
        [1] ハード9～11なら
       *[2] ハード10か11なら
    }、ベットを倍にして1枚だけ引けます。
help-split = 同額を追加し、同じ点数の2枚を2つのハンドに分けます。{ $aces ->
        [yes] エースを分けたときも通常どおりプレイできます。
       *[no] エースを分けたときは1枚ずつしか配られません。
    }
help-surrender = 最初のアクションで勝負を降り、ベットの半分を手元に残します。{ $early ->
        [all] ディーラーがブラックジャックでも半分は残ります。
        [ten] 10に対しては、ディーラーがブラックジャックでも半分は残ります。{ $late ->
            [yes] エースのときはディーラーが先に確認します。
           *[no] エースに対しては使えません。
        }
       *[no] {""}
    }
help-charlie = バーストせずに{ $cards }枚になった手はチャーリーで、ディーラーがブラックジャックでない限り勝ちです。そのためソフト21からも引けます。
help-limits = { $limits }。ダブル、スプリット、インシュランスは最高ベットを超えても構いません。
limits = ベット{ $least }～{ $most }
limits-least = ベット{ $least }以上
placard = { $rule ->
    [early-ten] アーリーサレンダー（対エース不可）
    [early-all] アーリーサレンダー
    [obo] 没収は最初のベットのみ
    [charlie] { $cards }枚チャーリー
    [doublecards] 何枚でもダブル可
   *[splitaces] 分けたエースもヒット可
}
rule-early = { $early ->
    [ten] エース以外に対して
    [all] どのカードにも
   *[no] なし
}
rule-charlie = { $cards ->
    [0] なし
   *[other] { $cards }枚
}
rule-needs = { $needs ->
    [double] ダブルのないテーブルでは選べません。
    [split] スプリットのないテーブルでは選べません。
    [resplit] 再スプリットがないため、1回だけです。
   *[hole] ディーラーの確認後に行うため、ホールカードが必要です。
}
rules-rarer = 珍しいルール
rules-limits-crossed = 最低ベットは最高ベットより大きくできません。
rules-bad-limit = 「{ $text }」は1～{ $most }の整数ではありません。
outcome-charlie = チャーリー
refund = 返却
offer-early = ディーラーの確認前に降りて、{ $amount }を手元に残しますか？
log-asked-early = { $hand }はアーリーサレンダーを選べます：{ $total }対{ $dealer }。
log-refunded = { $hand }：失うのは最初のベットだけで、{ $amount }が戻ります。
bet-under-least = このテーブルの最低ベットは{ $least }です。
bet-below-least = 資金{ $bankroll }では最低ベット{ $least }に足りません。続けるには資金をリセットしてください。
reset-amount = 新しい資金
reset-bad-amount = { $least }～{ $most }の整数を入力してください。
refusal-surrender-first = 先にサレンダーするか続けるかを選んでください。
refusal-not-against-ace = このテーブルではエースに対してサレンダーできません。
refusal-too-late = ここでのサレンダーはディーラーの確認前だけです。
why-play-on = ブラックジャックの危険を含めても、この手にはベットの半分以上の価値があります。
why-charlie = 2枚なら{ $usual }ですが、今は{ $cards }枚あり、{ $enough }枚になれば勝ちです。
why-cards = 2枚なら{ $usual }ですが、{ $cards }枚ではこちらが有利です。

## Named tables

tables-about = 地名のテーブルはその土地の代表例で、実際はさまざまです。平均は、1時間{ $rounds }ラウンドを最善にプレイした場合です。
tables-in-force = 使用中
tables-hourly = { $wins ->
    [yes] { $bet }ベットで1時間に平均{ $chips }の勝ち
   *[no] { $bet }ベットで1時間に平均{ $chips }の負け
}
tables-summary = { $decks }デッキ · 配当{ $pays }
tables-rule = { $rule ->
    [soft17] ソフト17でヒット
    [hole] ホールカードなし
    [double] { $doubling ->
        [1] ダブルは9～11
        [2] ダブルは10か11
       *[3] ダブルなし
    }
    [hands] スプリットなし
   *[surrender] レイトサレンダー
}

## Side bets

sides = サイドベット
sides-warning = サイドベットのハウスエッジはメインベットよりずっと高めです。テーブル上の枠をタップすると、賭けたり確率を見たりできます。
help-sides =
    サイドベット
    ベットの横の枠をタップすると、賭けたり配当を見たりできます。最初の2枚で精算され、メインベットより多くは賭けられません。
side-bets = サイド​ベット
side-name = { $side ->
    [pairs] パーフェクトペア
    [poker] 21+3
   *[ladies] ラッキーレディース
}
side-mark = { $side ->
    [pairs] ペア
    [poker] 21+3
   *[ladies] Q♥
}
side-about = { $side ->
    [pairs] 最初の2枚が同じランクなら勝ちです。
    [poker] 最初の2枚とディーラーのアップカードでポーカーの役ができれば勝ちです。
   *[ladies] 最初の2枚が20なら勝ちです。
}
side-line = { $line ->
    [0] パーフェクトペア
    [1] カラーペア
    [2] ミックスペア
    [3] 同マークのスリーカード
    [4] ストレートフラッシュ
    [5] スリーカード
    [6] ストレート
    [7] フラッシュ
    [8] ハートのQ2枚＋ディーラーBJ
    [9] ハートのQ2枚
    [10] 同一カードの20
    [11] 同マークの20
   *[12] その他の20
}
side-spot = { $side }：{ $stake }
side-pays = { $pays }:1
side-pays-head = 配当
side-chance-head = 確率
side-unseen = まだ見ていない{ $count }枚について、マークも含めた正確な値です。
side-between-rounds = エッジとベット額はラウンドの合間に表示されます。
side-stake = 毎ラウンド賭ける額（上限{ $bet }）
side-none = なし
refusal-side-too-large = サイドベットはメインベットより多くできません。
log-next-side = 次の{ $side }：{ $amount }。
log-bet-and-sides = ベット{ $amount }とサイドベット{ $sides }を置きました。
log-side = { $hand }、{ $side }：{ $outcome }、{ $net }。
system = カウント方式
system-own = カスタム方式
system-edit = カードの値を編集
count-by-indices = コーチはカウントによる変更も判定
why-index = カウントは{ $count }、この場面のインデックスは{ $index }です。
verdict-index = 正解は「{ $best }」でした。{ $why }

## In a tournament

secret-bet = シークレットベット
secret-amount = 非公開の額
seat-button = 最初にベット
seat-in-danger = 敗退圏内

## Spanish 21 and Free Bet

variant-motto =
    { $game ->
        [spanish-21] 21は必ず勝ち
       *[free-bet] ディーラーの22は引き分け
    }
variant-free = ハード9・10・11のダブル無料 · 10以外のスプリット無料
variant-bonuses =
    { $long ->
        [yes] 5枚で21は{ $least } · 6枚は{ $middle } · 7枚以上は{ $most }
       *[no] 6‑7‑8か7‑7‑7は{ $least } · 同スート{ $middle } · スペード{ $most }
    }
lettering-terms =
    { $hits ->
        [yes] ブラックジャック配当 { $odds } · ソフト17はヒット
       *[no] ブラックジャック配当 { $odds } · 17でスタンド
    }
help-spanish-21 =
    スパニッシュ21の違い
    デッキに10がありません（絵札はあります）。ハウスに有利なので、ヒットする場面が増えます。
    21はその場で勝ちとなり、ブラックジャックはディーラーのものにも勝ちます。何枚からでもダブルでき、引いたカードが悪ければレスキューできます。
    ダブルしていない21にはボーナスがあります。
help-free-bet =
    フリーベットの違い
    2枚のハード9・10・11のダブルと、10以外のペアのスプリットは無料です。ハウスが金色のトークンを置きます。勝てばベットと同じ配当が付き、負けても損はしません。
    無料スプリットでできた手にはトークンしかないので、より強気に打ちましょう。
    その代わり、ディーラーがちょうど22で終わると、残っている手はすべて引き分けです。ブラックジャックは勝ちのままです。
free = 無料
token = 無料トークン
log-free = { $play }（無料）
help-bonus =
    { $place ->
        [0] 5枚で21
        [1] 6枚で21
        [2] 7枚以上で21
        [3] 6-7-8か7-7-7
        [4] 同じスートで
       *[5] スペードで
    }
offer-rescue = スタンドしますか？レスキューすれば負けは{ $amount }だけです。
outcome-rescued = レスキュー
outcome-bonus = ボーナス
result-bonus =
    { $suiting ->
        [2] スペードの{ $cards }
        [1] 同スートの{ $cards }
       *[0] { $cards }
    }
result-bonus-pays = ボーナス配当 { $odds }
result-dealer-22 = ディーラー22で引き分け
refusal-after-double = ダブルの後はスタンドかレスキューだけです。
refusal-not-doubled = レスキューできるのはダブルした手だけです。
not-in-deck = スパニッシュ21には10がないため、{ $code }（{ $card }）は配れません。J・Q・Kを使ってください。
address-fixed = 「{ $name }」はスパニッシュ21とフリーベットでは変更できません。
count-declined = カウンティングは通常のブラックジャック用で、{ $game }では当てになりません。
count-only-ordinary = カウントは通常のブラックジャック専用です
why-free = ハウスが払うので、リスクを増やさずに勝ちを増やせます。
why-token = 自分のベットなら{ $usual }ですが、トークンは負けても損がないので、勝つことだけを考えます。
why-bonus-draw =
    { $suiting ->
        [0] 普通は{ $usual }ですが、{ $card }が来ればボーナスです。
       *[other] 普通は{ $usual }ですが、{ $card }が来ればボーナスで、同じスートならさらに増えます。
    }
why-long-21 = 2枚なら{ $usual }ですが、今は{ $cards }枚で、5枚以上の21にはボーナスが付きます。
why-rescue = スタンドで勝つのは{ $wins }だけなので、追加分を取り戻すほうが損が少なく済みます。
why-no-rescue = スタンドは{ $wins }勝てるので、最初のベットを捨てるより有利です。

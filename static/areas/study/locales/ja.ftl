### The chart, the drills, the lab and the statistics of blackjack.

## Words

seconds = { $number }秒
print = 印刷
working = 計算中…

## Rules

change-rules = ルールを変更

## The strategy chart

strategy-title = 基本戦略：{ $rules }
strategy-hard = ハードハンド
strategy-soft = ソフトハンド
strategy-pairs = ペア
strategy-aces = {"*"} スプリットできないエース2枚。
strategy-up-card = ディーラーのアップカード別
strategy-fallback = 小文字は、できないときの代わりのアクションです。Dhは「ダブル、できなければヒット」を表します。
strategy-hint = マスを選ぶと、各アクションの期待値が表示されます。
strategy-footnote = インシュランスとイーブンマネーは常に断りましょう。ハウスエッジとは、最善のプレイをしても平均して失うベットの割合です。
strategy-values = 新しいシューから配られた2枚で、{ $bet }をベットしたときの平均収支（チップ）です。
strategy-rules-note = プレイ中のテーブルのルールは変わりません。
row-hard = ハード{ $total }
row-soft = ソフト{ $total }
row-pair = { $points ->
    [1] エース
   *[other] { $points }
}のペア
row-range = { $first }～{ $last }
cell-name = { $hand }、ディーラーは{ $up }
cell-else = { $first }、できなければ{ $second }

## Drills

train-drill = ドリル
train-new = 未挑戦
train-drill-name = { $drill ->
   *[0] 基本戦略
    [1] ランニングカウント
    [2] トゥルーカウント
    [3] デビエーション
}
train-hands = ハンド
train-all-hands = すべてのハンド
train-speed = 1枚{ $seconds }秒
train-timed-deck = タイムアタック
train-right = 正解
train-to-review = 要復習
train-best = ベスト
train-start = 開始
train-next = 次へ
train-cell = { $cell }：{ $advice }。
train-division = { $running } ÷ { $decks } = { $count }
train-card-of = { $at } / { $end }枚目
train-tray = { $decks }デッキ用の捨て札トレイ。中のカード：{ $count }枚
train-ask-decks = 点線が{ $decks }デッキの高さです。まだ配られていないのは何デッキですか？
train-decks-left = 残りは{ $decks }デッキです。
train-ask-true = ランニングカウントは{ $running }、残りは{ $decks }デッキ。トゥルーカウントはいくつですか？（端数は小さいほうの整数に）
train-ask-deviation = { $hand }、{ $balanced ->
    [yes] トゥルー
   *[no] ランニング
}カウントは{ $count }{ $plain ->
    [yes] （サレンダーなし）
   *[no] {""}
}
train-index = { $count }以上なら「{ $above }」、それ未満なら「{ $below }」。今回は{ $now }でした。

## Statistics

stats-nothing-yet = 1ラウンド遊ぶと、結果のうち運がどれだけか、どのミスが高くついたかがここでわかります。
stats-result = 収支
stats-expected = 期待値
stats-luck = 運
stats-accuracy = 正解率
stats-cost = ミスによる損失
stats-waiting = { $count }ラウンドが採点待ちです。今のところ収支にだけ含まれています。
stats-chart = ラウンドごとの資金と期待値の推移
stats-chart-key = 実際の資金（実線）と、同じベットとプレイで運が平均的だった場合の資金（破線）
stats-recent = 最近のラウンド
stats-against = 対
stats-mistakes-cost = ミスによる損失 { $cost }
stats-round-waiting = 採点待ち
stats-share = このラウンドを共有
stats-more = もっと見る
stats-export = CSVを書き出す
stats-csv-headings = ラウンド,席,プレイヤー,ベット,カード,ディーラー,収支,資金,サイドベット,収支のうちサイドベット分
stats-errors = あなたのミス
stats-shading = 赤が濃いマスほど、よく間違えています。
stats-cell = ミス：{ $made }回中{ $missed }回

## Further rules and side bets

strategy-long = { $soft ->
        [yes] ソフト
       *[no] ハード
    }、{ $cards }枚{ $more ->
        [yes] 以上
       *[no] {""}
    }
strategy-early = アーリーサレンダーを聞かれる場面のRは「ディーラーの確認前」の意味で、期待値にはブラックジャックの危険も含まれます。
stats-staked = 賭けた額
stats-sides-cost = { $gains ->
    [yes] 運を除くと、サイドベットは{ $cost }チップ（賭けた額の{ $share }）有利でした。
   *[no] 運を除くと、サイドベットで{ $cost }チップ（賭けた額の{ $share }）を失っています。
}
stats-sides-included = 上の収支、期待値、運にはサイドベットも含まれます。
stats-round-sides = うちサイドベット：{ $net }

## The calculator

calculator-slot = { $slot ->
    [hand] あなたの手
    [up] ディーラー
   *[gone] 出たカード
}
calculator-prompt = { $held ->
    [2] 次にディーラーのアップカードをタップしてください。
   *[other] あなたの2枚、次にディーラーのカードをタップしてください。絵札は10と数えます。「出たカード」を選ぶと、すでに出たカードも加えられます。
}
calculator-answer = 答え
calculator-rules = ルールを変更：{ $rules }
calculator-erase = 1枚戻す
calculator-clear = クリア
calculator-before-peek = ディーラーの確認前
calculator-after-peek = ディーラーがブラックジャックでない場合
calculator-practice = 練習テーブルでプレイ
calculator-agree = 基本戦略と同じです。
calculator-agree-on-cards = 基本戦略と同じです。2枚なら{ $usual }です。
calculator-disagree = 基本戦略は{ $chart }ですが、この残り札では{ $best }が{ $gain }得です。
calculator-insurance = { $takes ->
    [yes] { $offer }：受けましょう。平均{ $gain }の得です。
   *[no] { $offer }：断りましょう。受けると平均{ $gain }の損です。
}
calculator-not-a-card = 「{ $name }」はカードではありません。A、2～9、T、J、Q、Kを使ってください（マークは任意）。
calculator-too-long = 「{ $name }」のカードが多すぎます。最大{ $most }枚です。
calculator-rank = { $rank ->
    [A] エース
    [T] 10点札
   *[other] { $rank }
}
calculator-too-many = ありえない組み合わせです。{ $decks }デッキに{ $card }は{ $most }枚しかありません。
calculator-bust = その手は{ $total }で、すでにバーストしています。
calculator-certain-natural = 残りのどのカードでもディーラーがブラックジャックになるため、この手はプレイされません。
calculator-past-charlie = このテーブルでは{ $cards }枚の時点で勝ちとなり、それ以上は引けません。
calculator-too-few = 残り札が少なく、このハンドを最後まで配れないおそれがあります。見たカードを何枚か取り消してください。
calculator-copies = { $card }
calculator-tally = 出たカード：{ $cards }
train-tags = 0から数えます。{ $tags }
train-no-division = { $system }はランニングカウントをそのまま使うので、割り算は不要です。
train-no-indices = このテーブルで使えるデビエーションが選ばれていません。インデックスのページで選んでください。

## The review of a session

to-course = レッスン一覧
to-table = テーブルへ
drill-it = ドリル
review-title = 前回のセッション
review-result = { $rounds }ラウンドの収支：{ $net }
review-sides = メインベット：{ $main }、サイドベット：{ $sides }。
review-luck =
    { $luck ->
        [good] カード運は平均より良好でした。
        [bad] カード運は平均を下回りました。
       *[none] {""}
    }収支の内訳は次の3つです。
review-expected = 期待値
review-cost = ミス
review-mistakes = 損失の大きかったミス
review-clean = ミスはありませんでした。あとはカードの運です。
review-more = ほかのミスを見る（残り{ $count }件）
review-mistake = { $hand }対ディーラーの{ $up }での「{ $play }」は平均{ $cost }チップの損でした。正解は「{ $best }」です。
review-mistake-free = { $hand }対ディーラーの{ $up }での「{ $play }」は、その時の残り札では損になりませんでしたが、戦略どおりなら「{ $best }」です。
review-replay = もう一度

## Kinds of hand

kind-name =
    { $kind ->
        [mixed] あと1枚でボーナス
        [suited] 同スートであと1枚でボーナス
        [spades] スペードであと1枚でボーナス
        [token] トークンだけの手
        [doubled] ダブルの後
       *[cards] { $cards }枚
    }
kind-title =
    { $kind ->
        [mixed] 6‑7‑8か7‑7‑7狙い
        [suited] 同スートでボーナス狙い
        [spades] スペードでボーナス狙い
        [token] トークンだけの手
        [doubled] ダブルの後
       *[cards] { $cards }枚のとき
    }
cell-of-kind = { $cell }（{ $kind }）
strategy-of-kind = { $kind }：{ $play }
strategy-longer =
    { $game ->
        [spanish-21] 枚数・ボーナス・レスキュー
        [free-bet] 無料スプリットの後
       *[blackjack] 枚数が多いとき
    }
strategy-longer-about =
    { $game ->
        [spanish-21] 枚数やスートで最善のアクションが変わることがあります。該当するマスには、上の表も含めて角に印があります。ここにない行は上の表と同じです。ダブルの後のRはレスキューです。
        [free-bet] トークンだけの手は失うものがないため、最善のアクションが変わることがあります。該当するマスには、上の表も含めて角に印があります。ここにない行は上の表と同じです。
       *[blackjack] このテーブルでは枚数で最善のアクションが変わることがあります。該当するマスには、上の表も含めて角に印があります。ここにない行は2枚のときと同じです。
    }
calculator-kinds = 手の種類
calculator-kind =
    { $kind ->
        [mixed] スート違い
        [suited] 同スート
        [spades] スペード
        [token] トークンだけ
        [doubled] ダブルの後
       *[cards] 通常の手
    }
calculator-agree-on-kind = 基本戦略と同じです（{ $kind }）。それ以外なら{ $usual }です。
calculator-bad-stake = 「stake」がこの手に合いません。tokenはフリーベットのスプリットした手、doubledはスパニッシュ21の3枚以上で21未満の手に使います。

## What the pictures of hands show.

picture =
    { $picture ->
        [Tap] 卓を叩く
        [Wave] 手を横に振る
        [Double] 横に置き、指1本
        [Split] 横に置き、指2本
        [Surrender] 声に出して線を引く
        [OnTop] ベットの上に
        [TouchCards] カード
        [TouchBet] ベット
        [HandsOff] どちらも不可
        [OneHand] 片手
        [TwoHands] 両手
        [Scrape] カードで卓をこする
        [Tuck] ベットの下に差す
        [TurnUp] 表にしてチップを足す
        [ShowCards] 表にして置く
        [CashInHand] 手渡す
        [CashOnFelt] 現金を卓に置く
        [CashInCircle] ベット枠に置く
        [TipBet] ベットの前に
        [ColorUp] 高額チップに替える
        [AllInCircle] ベット枠に押し出す
       *[Leave] 席を立つ
    }
picture-chips =
    { $value ->
        [1] 白 × { $count }
        [5] 赤 × { $count }
        [25] 緑 × { $count }
        [100] 黒 × { $count }
       *[500] 紫 × { $count }
    }

### Blackjack away from the bankroll.

## Ten rounds

ten-invitation = やさしい手から際どい手まで{ $rounds }ラウンド
ten-opening = 勝敗ではなく、正しいプレイが得点になります。ベットは常に{ $bet }です。
ten-left =
    { $count ->
        [0] 全ラウンドが終わりました。
       *[other] 残り{ $count }ラウンド。コーチの解説は最後に。
    }
ten-place = { $round } / { $rounds }
ten-coach-is-silent = 最後のラウンドが終わるまで、コーチは助言しません。
ten-brief = ブラックジャック{ $rounds }ラウンド。ミスなくプレイしたラウンドが得点になるので、運は関係ありません。
ten-challenge-rule = ミスのないラウンドが多いほうが勝ちです。同数ならミスによる損失で決まります。
ten-play =
    { $missed ->
        [yes] { $play }（ミス、−{ $cost }）
       *[no] { $play }
    }
ten-misses = コーチの解説
ten-no-misses = すべて正しいプレイでした。あとはカードの運です。
ten-miss = 選んだのは「{ $play }」。「{ $best }」のほうが平均{ $cost }チップ有利でした。
help-ten =
    { $rounds }ラウンド
    カジノルールで、全員に同じ{ $rounds }ラウンドが配られます。シューはラウンドごとに別です。インシュランスも含め、戦略表どおりミスなくプレイしたラウンドが得点になります。同点ならミスによる損失で決まります。
    記録されるのは初回のプレイです。最後にコーチが解説します。資金には影響しません。
help-enter-key =
    キー操作
    Enter :: 配る、または次へ

### Dobon.

## Words

stats-matches = 試合数
stats-matches-won = 勝った試合
stats-rounds-won = 勝ったラウンド
stats-calls = ドボンでの勝利
stats-counters = ドボン返しでの勝利
dobon-no-statistics = 試合、ドボン、最高得点がここに記録されます。

## Addresses

address-repeated-card = カードは1組だけですが、stackに{ $code }（{ $card }）が2枚あります。

## The table

dobon-your-hand = あなたの手札
dobon-discards = 捨て札
dobon-stock = 山札、{ $count }枚
dobon-cards = { $count }枚
dobon-direction = { $reversed ->
    [yes] 順番は反時計回り
   *[no] 順番は時計回り
}
dobon-reach = リーチ
dobon-sum = 合計 { $sum }
dobon-calls-on = { $ranks }待ち
dobon-follow =
    { $has_wild ->
        [yes] { $suit }か{ $rank }か{ $wild }
       *[no] { $suit }か{ $rank }
    }
dobon-colour =
    { $red ->
        [yes] 赤のカードか{ $wild }
       *[no] 黒のカードか{ $wild }
    }
dobon-suit = { $suit }か{ $wild }
dobon-two = { $rank }を出すか{ $count }枚引く
dobon-play-picked =
    { $count ->
        [1] 1枚出す
       *[other] { $count }枚出す
    }
dobon-pick-more = { $rank }を足すか、選んだカードを出します。最後の1枚が上になります。
dobon-uncalled-last-card =
    { $you ->
        [yes] ドボンでしか上がれません。{ $count }枚引きます。
       *[no] ドボンでしか上がれません。{ $name }は{ $count }枚引きます。
    }
dobon-turn = { $you ->
    [yes] あなたの番です。
   *[no] { $name }の番です。
}
dobon-penalised = { $you ->
    [yes] あなたは{ $count }枚引きます。
   *[no] { $name }が{ $count }枚引きます。
}
dobon-passed = { $you ->
    [yes] あなたはパスしました。
   *[no] { $name }がパスしました。
}
dobon-skipped = { $you ->
    [yes] あなたは1回休みです。
   *[no] { $name }は1回休みです。
}
dobon-reversed = 順番が逆になります。
dobon-draw = 引く
dobon-call = ドボン！
dobon-counter = ドボン返し！
dobon-pass = パス
dobon-match = 試合
dobon-how = 遊び方
dobon-new-match = 新しい試合
dobon-may-call = 手札でその数が作れます。ドボンかパスを選んでください。
dobon-hard-waits = 「強い」相手の計算を待っています。このまま進めると、この試合は「ふつう」として記録されます。
dobon-go-on-as-normal = 「ふつう」で続ける
dobon-name-a-suit = マークを指定

## Refusals

dobon-not-now = { $over ->
    [yes] このラウンドは終了しました。
   *[no] 自分の番までお待ちください。
}
dobon-does-not-fit = そのカードは出せません（条件：{ $demand }）。
dobon-only-a-penalty = { $rank }には{ $rank }しか出せません。出さないなら引いてください。
dobon-must-play = { $pass ->
    [yes] すでに1枚引きました。そのカードを出すか、パスしてください。
   *[no] 出せるカードがあるときは、必ず出してください。
}
dobon-call-first = 先にドボンかパスを選んでください。
dobon-no-call = 今はドボンできません。
dobon-no-pass = 今はパスできません。

## Results

dobon-out = { $you ->
    [yes] あなたの上がり
   *[no] { $name }の上がり
}
dobon-called = { $you ->
    [yes] ドボンであなたの勝ち
   *[no] ドボンで{ $name }の勝ち
}
dobon-countered = { $you ->
    [yes] ドボン返しであなたの勝ち
   *[no] ドボン返しで{ $name }の勝ち
}
dobon-void = このラウンドは流れました
dobon-void-why = 堂々巡りになったため、誰にも得点は入りません。
dobon-collects = 手札なし
dobon-pays-called = ドボンされた：手札{ $own } + 出した札{ $card } + 相手の手札{ $other }
dobon-pays-countered = ドボン返しされた：2 ×（手札{ $own } + 出された札{ $card } + 勝者の手札{ $other }）
dobon-all-pay = { $you ->
    [yes] 全員があなたに支払います。
   *[no] 全員が{ $name }に支払います。
}
dobon-costs =
    { $any ->
        [yes] 特殊カード（{ $ranks }）は{ $special }点、ほかの絵札は{ $face }点、残りは数字どおりです。
       *[no] 絵札は{ $face }点、残りは数字どおりです。
    }
dobon-last-card = 最後のカード：{ $card }
dobon-same-rank = 同じ数のカード
dobon-points = { $points }点
dobon-total = 合計
dobon-arithmetic = 計算の内訳
dobon-match-won = { $who ->
    [you] あなたの優勝です！
    [shared] 同点優勝：{ $names }
   *[rival] { $names }の優勝です
}

## Rules

dobon-rivals = 相手の強さ
dobon-level = { $level ->
    [easy] 弱い
   *[normal] ふつう
    [hard] 強い
}
dobon-level-summary = { $level ->
    [easy] 出せるカードを適当に出す
   *[normal] セオリーどおりに出す
    [hard] 場を見て、手札と先を読む
}
dobon-players = 人数
dobon-set =
    { $set ->
        [quick] スピード
        [dobon-only] ドボン上がりのみ
       *[standard] 標準
    }
dobon-set-about =
    { $set ->
        [quick] 重ね出しあり、引くのは1枚、マーク指定
        [dobon-only] 出しきっても上がれません。重ね出しと自由に引くのもあり
       *[standard] 1枚ずつ出し、出しきるかドボンで勝ち
    }
dobon-more-rules = そのほかのローカルルール
dobon-cards-each = 配る枚数
dobon-rule =
    { $rule ->
        [calling] 自分でドボン宣言
        [together] 重ね出しあり
        [finish] ドボンでしか上がれない
        [calls] 手札2枚なら−・×・÷でもドボン可
        [draw] 引くのは1枚だけ
        [must] 出せるときも引いてよい
        [eights] ワイルドでマークを指定
        [twos] ドローの枚数は倍ではなく足し算で累積
       *[counter] ドボン返しあり
    }
dobon-rule-about =
    { $rule ->
        [calling] 合計は表示されず、自分で気づいて宣言します。お手つきは{ $forfeit }枚引きます。
        [together] 同じ数字をまとめて出せます。1枚目は場に合わせ、効果は重なります。
        [finish] 最後の1枚はドボン用です。出すと{ $forfeit }枚引きます。
        [calls] 3×4＝12なので、3と4でQにもドボンできます。
        [draw] 出せないときは1枚引き、それを出すかパスします。
        [must] ドボンされそうなカードを残して、1枚引いてパスできます。
        [eights] クラブのワイルドでハートを指定できます。オフなら同じ色です。
        [twos] 3枚重なると、8枚ではなく6枚です。
       *[counter] 9でドボンされても、手札が4と5なら逆転勝ちです。
    }
dobon-specials = 特殊カード
dobon-effect =
    { $effect ->
        [skip] スキップ
        [penalty] ドロー
        [wild] ワイルド
       *[reverse] リバース
    }
dobon-effect-about =
    { $effect ->
        [skip] 次の人を飛ばします。
        [penalty] 次の人は同じ数字を重ねるか、引きます。
        [wild] ドロー中でなければ、どのカードにも出せます。
       *[reverse] 順番が逆回りになります。
    }
dobon-no-effect = この効果のカードはありません。
dobon-hand-size = 手札{ $count }枚
dobon-no-rank = なし
dobon-shared-rank = 「{ $one }」と「{ $other }」を両方{ $rank }にはできません。どちらかを別の数字か「なし」にしてください。
dobon-auto-call = 自動でドボンする
dobon-give-up = ギブアップ
dobon-counts-as-lost = この試合は負けとして記録されます。

## The guide and the hint

dobon-guide = { $step ->
   *[play] ドボンへようこそ。場と同じマークか数字のカードを出しましょう。出せる札は強調されます。
    [sum] 手札を出しきれば勝ち。でも、手札の合計が出された数と同じでも勝てます。合計を{ $most }以下にしましょう。
    [draw] 合計9なので9待ちです。2は次の人に引かせ、8の次は同じ色を出します。出せなければ「引く」を。
    [wait] 合計と同じ数を相手が出すのを待ちましょう。
    [call] 合計と同じ数です。ドボンで勝ちましょう！
    [over] 相手もドボンしてきますが、残りの手札の合計も同じならドボン返しで勝ちです。Aは1人飛ばし、Jは逆回りです。
}
dobon-hint-name = { $card }（{ $suit }を指定）
dobon-and-more = { $card }から重ね出し
dobon-hint-call = ドボン
dobon-hint = { $play }：{ $why ->
    [no-card] 出せるカードがありません。
    [forced] ほかに手がありません。
    [call] ドボン返しされなければ勝ちです。
    [wait] ドボンするより続けるほうが得になりそうです。
    [guarded] ドボンされてもドボン返しできます。
    [sets-up] 残りの合計が{ $sum }になり、ドボンを狙えます。
    [stacks] ペナルティを次の人に回せます。
    [attacks] 次の人を足止めできます。
    [keeps-wild] 出せないときのためにワイルドを残せます。
    [small-sum] ドボンを狙える合計になります。
    [sheds] 一度に何枚も減らせます。
    [lowers] 合計をいちばん減らせます。
   *[scores] ありそうな配札を多数試して、最も好成績でした。
}

## The spoken log

log-dobon-got = { $card }が手札に入りました。
log-dobon-drew = { $name }が1枚引きました。
log-dobon-opened = 最初のカードは{ $card }です。
log-dobon-turn = { $turn }条件：{ $demand }。
log-dobon-played = { $name }：{ $card }。
log-dobon-reach = { $name }：リーチ、残り1枚。
log-dobon-ended = { $ending }。{ $scores }。
log-dobon-reshuffled = 捨て札をシャッフルして山札に戻しました。

## Help

help-dobon = ドボンの遊び方
help-dobon-turn =
    自分の番にすること
    場のカードと同じマークか同じ数字のカード{ $has_wild ->
        [yes] 、または{ $wild }を出します。
       *[no] を出します。
    }
help-dobon-draw = { $may ->
        [yes] 出せるときでも、1枚引いてパスできます。
       *[no] 出せるときは必ず出します。
    }出せないときは、{ $one ->
        [yes] 1枚引いて、それを出すかパスします。
       *[no] 出せるカードが来るまで引いて、それを出します。
    }
help-dobon-together = 同じ数字はまとめて出せます。出せるカードを選んでから、残りを選びます。最後の1枚が上になり、効果は重なります。
help-dobon-finish =
    { $only ->
        [yes] ドボンでしか上がれません。最後の1枚を出すと{ $forfeit }枚引きます。
       *[no] 最初に手札をなくした人の勝ちです。残り1枚になると「リーチ」が宣言されます。
    }
help-dobon-manual = 合計は表示されません。ほかの人が出したら、次のカードが動く前に「ドボン！」を押します。お手つきは{ $forfeit }枚引きます。複数人なら順番が近い人の勝ちです。待ち時間は設定で延ばせます。
help-dobon-penalty = 次の人は同じ数字を重ねるか、カードを引いて番を終えます。引く枚数は、重なるごとに{ $one }、{ $two }、{ $three }、{ $four }枚と増えます。
help-dobon-wild = ドロー中でなければ、どのカードにも出せます。{ $names ->
        [yes] 次に出すマークを指定します。
       *[no] 次の人は同じ色を出します。
    }
help-dobon-with-two =
    { $skip ->
        [yes] 続けてもう一度自分の番になります。
       *[no] リバースですが、2人では何も起きません。
    }
help-dobon-call =
    ドボン！
    ほかの人が出したカードの数と自分の手札の合計が同じなら、ドボンを宣言してその場で勝てます。相手の最後の1枚でも有効です。Aは1、Jは11、Qは12、Kは13と数えます。たとえば手札が4と5なら、9でドボンです。{ $arithmetic ->
        [yes] 手札が2枚なら、引き算、掛け算、割り算でもドボンできます。
       *[no] 手札は1枚でもかまいません。
    }
    { $counter ->
        [yes] 出した人の残りの手札も同じ数になる場合は「ドボン返し」となり、出した人の勝ちです。
       *[no] このテーブルではドボン返しはできません。
    }
help-dobon-scoring =
    得点
    全員が手札の点数を勝者に支払います。{ $costs }
    ドボンされた人は、出したカードとドボンした人の手札の分も支払います。ドボン返しされた人は、両者の手札とそのカードの合計の2倍を支払います。合計点が最も高い人が優勝です。
help-dobon-keys =
    キー操作
    1～9 :: 出せるカードのうち、その番号のカードを出す。重ね出しでは選び、Escで戻す
    ←, → :: 手札を選ぶ
    D, C, P :: 引く、ドボン、パス
    H :: ヒント
    S, Esc :: 1台で遊ぶとき、手札を見る・隠す
    Enter :: ヒントのカードや唯一出せるカードを出す、引く、ドボン、次へ進む

## Dailies and challenges

dobon-brief = 手札を出しきるか、手札の合計と同じ数のカードに「ドボン」します。友だちより高い得点を目指しましょう（{ $rounds }ラウンド）。
dobon-only-brief = 手札の合計と同じ数のカードに「ドボン」すると勝ちです。友だちより高い得点を目指しましょう（{ $rounds }ラウンド）。
dobon-challenge-rule = 得点の高いほうが勝ちです。同じプレイには、相手も必ず同じ手で応じます。

## Several people

dobon-to-party = この端末でみんなと遊ぶ
dobon-party-about = 1台を順に回します。渡す間、手札は隠れます。
dobon-computers = コンピューターの人数
dobon-show-cards = 手札を見る
dobon-hide-cards = 手札を隠す
dobon-hide-first = 手札を隠すと、次の番に進みます。
dobon-show-first = 先に手札を見てください。
dobon-pass-device = { $name }に渡してください
dobon-call-for-me = 自動でドボンする
help-dobon-shared =
    1台で遊ぶとき
    手番の人が「手札を見る」を押すまで、手札は隠れています。カードを出すとまた隠れます。引いたあとは、自分で隠すまで表示されます。
    { $manual ->
        [yes] 全員に専用の「ドボン！」ボタンがあります。手札が隠れている間も合計を覚えておきましょう。
       *[no] 端末を持っていなくてもドボンできます。合計と同じ数のカードが出ると、最初の手番の前でも、テーブルがすぐ代わりにドボンします。
            ドボン返しが怖いときなど、見送りたい場合は、出す前に「自動でドボンする」をオフにします。このスイッチは本人にしか見えず、ラウンドごとにオンに戻ります。見送っても間も音も表示もないので、ドボンできたことは誰にもわかりません。
    }
dobon-called-on = { $you ->
    [yes] あなたの{ $card }にドボン
   *[no] { $name }の{ $card }にドボン
}
dobon-last-round = 最終ラウンド：{ $ending }

## Manual calling

dobon-try-manual = 次は合計を隠して、自分でドボンを見つける
dobon-waiting-for = { $names }を待っています…
dobon-has-called = ドボンを宣言しました。ほかには？
dobon-any-calls = ドボンは？
dobon-guests-call = { $name }：ドボン！
dobon-call-time = ドボンの待ち時間
dobon-seconds = { $count }秒
dobon-false-call =
    { $you ->
        [yes] お手つき！{ $count }枚引きます。
       *[no] お手つき！{ $name }は{ $count }枚引きます。
    }
dobon-missed =
    { $you ->
        [yes] ドボンを見逃しました：{ $card }（{ $sum }）
       *[no] { $name }がドボンを見逃しました：{ $card }（{ $sum }）
    }
dobon-calling-fixed = 次のラウンドで変更できます。

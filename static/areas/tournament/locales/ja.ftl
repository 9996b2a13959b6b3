### Tournaments, the Circuit and the party game.


## The Circuit

circuit-stops = すべての会場
circuit-stars = 星 { $stars } / { $all }
circuit-champion = サーキット制覇！
circuit-champion-about =
    { $left ->
        [0] 星もすべて獲得しました。上級者相手の単発トーナメントもどうぞ。
       *[other] どの会場も何度でも遊べます。残りの星：{ $left }個。
    }
circuit-won = 台所のテーブルからラスベガスまで、すべての相手に勝ちました。優勝カップはあなたのものです。
stop-number = 会場 { $number } / { $all }
stop-play = 遊ぶ
stop-rules = ルール：{ $rules }。
stop-not-open = 未開放
stop-locked = 「{ $name }」は、ひとつ前の会場で優勝すると開きます。
stop-tip =
    { $stop ->
        [kitchen] 大事なのは最後のチップだけ。ベットの前に差を見ましょう。
        [garage] この2人は大きく賭けます。序盤は小さく、リスクは相手に。
        [fire-hall] ここでは皆控えめです。首位を抜くには差の2倍を賭けましょう。
        [riverboat] 勝ち負けはたいてい一緒です。リードしたら相手と同じ額を。
        [night-train] ダブルはありません。最後に首位が大きく賭けたら、チップを多めに残しましょう。
        [ski-lodge] 最下位は敗退します。残るには1人に勝てば十分です。
        [cruise-ship] 上限が低く、1回では大差を返せません。早めに追いつきましょう。
        [london] シークレットベットは1回。相手が後から賭けるラウンドに取っておきましょう。
        [macau] サレンダーで半額が戻ります。最後の手ではリードを確定できることも。
        [monte-carlo] 最終ラウンドは不利な先手です。リードして迎えましょう。
        [atlantic-city] 長丁場です。勝負の手で他に道がなければ、どんな手でもダブルを。
       *[las-vegas] 上級者は終盤の勝率を読み切ります。学んだすべてを使いましょう。
        [madrid] ここはスパニッシュ21。10はありませんが、21は必ず勝ちます。飛ばしてもかまいません。
        [reno] ここはフリーベット。全額を賭けていても、無料でダブルやスプリットができます。飛ばしてもかまいません。
    }
next-stop = 次へ：{ $name }
star-name =
    { $star ->
        [win] 優勝
        [bets] 終盤の好ベット
       *[moves] ミスなしのプレイ
    }
star-earned = { $earned ->
        [yes] （獲得済み）
       *[no] （未獲得）
    }

## Formats and opponents

single-title = 単発トーナメント
single-format = 形式
single-opponents = 対戦相手
single-play = トーナメントを始める
tournament-resume = ラウンド{ $round }から続ける
format-name =
    { $format ->
        [quick] クイック
       *[standard] スタンダード
    }
opponent-level =
    { $level ->
        [casual] 初心者
        [regular] 常連
       *[expert] 上級者
    }
level-about =
    { $level ->
        [casual] 初心者は気分で賭け、ミスもします。
        [regular] 常連は基本戦略で打ち、あなたのチップを見ています。
       *[expert] 上級者は終盤に勝率を計算します。
    }
format-length = { $players }人、{ $rounds }ラウンド、各{ $chips }チップ。
format-limits = ベット{ $least }～{ $most }。
format-eliminations =
    { $count ->
        [1] ラウンド{ $rounds }の後に最下位が敗退。
       *[other] ラウンド{ $rounds }の後に最下位が敗退。
    }
format-secret = シークレットベットは各1回。

## The party game

party-about = 全員{ $chips }チップでスタート。最後にいちばん多い人の勝ちです。
party-computers = コンピューターの人数
party-level = 強さ
party-eliminations = 敗退とシークレットベット

## At the table

place-bet = ベットする
bet-secretly = シークレットベット
bet-secretly-short = 秘密
tournament-overdrawn = チップは{ $chips }だけです。
whose-bet =
    { $who ->
        [you] あなたのベットです
        [guest] { $name }のベットです
       *[rival] 次は{ $name }のベット
    }
others-bet = ほかの人がベットしています。
playoff = プレーオフ
round-banner =
    { $playoff ->
        [yes] { $last ->
        [yes] 優勝決定戦
       *[no] 残留決定戦
    }
       *[no] { $last ->
        [yes] 最終ラウンド
       *[no] 敗退ラウンド
    }
    }
lead =
    { $who ->
        [you] { $gap }差で首位
        [over-you] 首位{ $name }と{ $gap }差
       *[other] { $name }が{ $gap }差で首位
    }
lead-tied = { $chips }で同点首位
danger-when = { $now ->
        [yes] このラウンドで最下位が敗退します。
       *[no] ラウンド{ $round }の後に最下位が敗退します。
    }
danger-who = 現在：{ $names }。
player-out =
    { $you ->
        [yes] { $broke ->
        [yes] チップが尽きて敗退です。
       *[no] あなたは敗退です。
    }
       *[no] { $broke ->
        [yes] { $name }はチップが尽きて敗退。
       *[no] { $name }が敗退。
    }
    }
next-round-starts = { $last ->
        [yes] 次は最終ラウンド。
       *[no] 次のラウンド：
    }{ $you ->
        [yes] あなたが先にベットします。
       *[no] { $name }が先にベットします。
    }
next-is-playoff = 同点のためプレーオフです：{ $names }。
log-tournament-bet =
    { $how ->
        [none] { $name }：このラウンドは休み。
        [secret] { $name }：シークレットベット。
       *[open] { $name }：{ $amount }をベット。
    }
secret-told = { $name }のシークレットベットは{ $amount }でした。
opponents-held-up = 対戦相手の応答が遅れています。進行はそのままで、再試行を続けています。
watching = あなたは敗退しました。残りの人で続きます。
watch-on = 観戦する
skip-to-result = 結果へ進む
playing-out = 残りのラウンドを進めています…
see-standings = 順位を見る
start-over = 最初から

## The end

standings = 順位
standings-player = プレイヤー
standings-chips = チップ
standings-out = 敗退
tournament-won =
    { $who ->
        [you] あなたの優勝です！
        [tie] 同点優勝：{ $names }
       *[other] { $names }の優勝です！
    }
own-place = あなたは{ $players }人中{ $rank }位でした。
review-coming = コーチがベットを振り返っています…
review-key-bet = { $you ->
        [yes] いちばん重要だったのは、ラウンド{ $round }の{ $amount }のベットです。
       *[no] いちばん重要だったのは、ラウンド{ $round }の{ $name }の{ $amount }です。
    }
review-best-bet = 勝率は{ $chance }で、ほぼ最善でした。
review-better-bet = 勝率は{ $chance }でした。{ $best }なら{ $best_chance }でした。
review-wrong-move = ラウンド{ $round }：{ $hand }対ディーラーの{ $up }で「{ $play }」を選びました。基本戦略は「{ $chart }」です。
review-helped = コーチに相談した回です。ベットの相談ではベットの星、プレイの相談ではプレイの星が付きません。
review-mistake-count =
    { $count ->
        [0] プレイにミスはありませんでした。
        [1] プレイのミスは1回でした。
       *[other] プレイのミスは{ $count }回でした。
    }

## The coach

coach-working = 勝率を計算しています…
coach-early = まだ序盤です。大差でなければ小さく賭けましょう。終盤と敗退ラウンドでは、ベットごとの勝率をお見せします。
tournament-coach-bet =
    { $reason ->
        [lock] { $bet }を賭け、追加しなければ優勝確定です。
        [hopeless] どの額でも望みは薄いですが、最善は{ $bet }です。
        [both] { $bet }を賭けて、ハイとローの両方を取りましょう。
        [high] { $bet }を賭けてハイを取りましょう。
        [low] { $bet }を賭けてローを取りましょう。
        [large] { $bet }を賭けましょう。大きく行く場面です。
        [small] { $bet }にして、リスクは相手に取らせましょう。
       *[middle] { $bet }を賭けましょう。十分な額で、手元にも残ります。
    }
coach-largest-lock = { $bet }までならどの額でも同じです。
coach-try-bet = ベットを試す
coach-bet-chance = { $bet }なら{ $chance }
coach-take-bet = { $bet }にする
coach-best-chance = その場合の優勝確率は{ $chance }です。
coach-their-bet = （ベット{ $bet }）
coach-high-low =
    { $to_stay ->
        [yes] ハイは全員が勝ったとき、ローは全員が負けたときに最下位を避けられる額です。
       *[no] ハイは全員が勝ったとき、ローは全員が負けたときに上に立てる額です。
    }
chart-chances = ベットごとの勝率。最善は{ $bet }で{ $chance }です。
chart-low = ロー：{ $bet }まで
chart-high = ハイ：{ $bet }から
chart-neither = ハイもローも確実には取れません。
chance-nearly-certain = { $chance }超
chance-nearly-none = { $chance }未満
tournament-coach-move =
    { $reason ->
        [early] { $play }。まだ勝負の手ではないので、基本戦略どおりに。
        [lock] { $play }。{ $to_win ->
        [yes] 優勝が確定します。
       *[no] 残留が確定します。
    }
        [hopeless] { $play }。ただし、どの手でも望みは薄いです。
        [chart] 基本戦略どおり{ $play }です。
       *[off-chart] { $play }。基本戦略は{ $chart }ですが、ここでは順位がすべてです。
    }
coach-chances-of = { $to_win ->
        [yes] 数字は優勝の確率です。
       *[no] 数字は残留の確率です。
    }
assumes-chart = 相手は基本戦略で打つと仮定しています。
assumes-last-round = { $others_to_bet ->
        [yes] 相手は常連のように賭けて基本戦略で打ち、あなたは優勝を狙って打つと仮定しています。
       *[no] 相手は基本戦略で打ち、あなたは優勝を狙って打つと仮定しています。
    }
assumes-rules-of-thumb = この後は全員が常連のように賭け、基本戦略で打つと仮定しています。
assumes-secret = シークレットベットは小・中・大のいずれもあり得るとします。

## Help

help-tournament =
    トーナメント
    全員が同じチップで始め、同じディーラーと対戦します。最終ラウンド後にいちばん多い人の優勝です。ふだんの資金には影響しません。
help-tournament-terms =
    ボタン :: 白い円盤は、最初にベットしてプレイする人の印です。毎ラウンド次の人へ移り、シューも毎回新しくなります。
    敗退 :: 最低額を賭けられなくなると敗退です。敗退ラウンドで誰もチップが尽きなければ、最下位が敗退します。
    同点 :: 優勝や敗退が同点ならプレーオフです。
    シークレットベット :: 使える形式では、ベットの前に「秘密」を押します。額は精算のときに公開されます。
    コーチ :: 終盤では、ベットやアクションごとの勝率を示します。
help-informal = このゲームは上限やプレーオフができる前に始めたもので、当時のルールで続きます。0を賭けるとそのラウンドは休みで、同点は同順位です。
help-stars = サーキットでは、優勝すると次の会場が開き、星を1つ獲得します。残り2つは勝敗に関係なく、終盤の堅実なベットと、ミスのないプレイに与えられます。どちらもコーチに頼らなかった回が対象です。順位のためのアクションはミスになりません。
help-tournament-keys =
    キー
    Enter :: ベットする、または次へ
    ↑ ↓ :: ベットを変える
    X :: シークレットベットにする
    ? :: コーチに聞く

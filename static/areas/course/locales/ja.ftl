### The course and the mastery record.

## The course

headline = あなたのプレイのハウスエッジは{ $own }、基本戦略どおりなら{ $chart }です。
headline-none = 最初の一手からカウンティングまで、ブラックジャックを学ぶ
headline-basis-none = ミスなくプレイすれば、カジノ（ハウス）の取り分はベットの{ $chart }です。自力で{ $needed }回判断すると、あなた自身の数値がここに出ます（現在{ $moves }回）。
headline-basis-none-yours = ミスなくプレイすれば、このテーブルはベットの{ $chart }だけあなたに有利です。自力で{ $needed }回判断すると、あなた自身の数値がここに出ます（現在{ $moves }回）。
headline-basis =
    { $thin ->
        [yes] まだデータが少なく、参考値です（判断{ $moves }回、配られる手の{ $met }をカバー）。
       *[no] 答えを見ずに判断した直近{ $moves }回（配られる手の{ $met }をカバー）に基づきます。
    }
course-change = ミスによる損失は、{ $days }日前はベットの{ $then }、今は{ $now }です。
course-button =
    { $state ->
        [resume] 続き：{ $name }
        [next] 次へ：{ $name }
       *[start] 始める：{ $name }
    }
course-refresher =
    { $due ->
        [0] ハンドを練習
       *[other] 復習：{ $due }マス
    }
course-placement = テストで先へ進む
course-part =
    { $part ->
        [0] ゲームの基本
        [1] 基本戦略
       *[2] カウンティング
        [3] トーナメント
        [4] ほかのゲーム
        [5] カジノのテーブルで
    }
course-part-about =
    { $part ->
        [0] 初めての方はここから。
        [1] 基本戦略とは、それぞれの手での最善のアクションです。ディーラーを真似るだけだとハウスエッジは{ $dealer }。右の数字は各レッスン後のエッジです。
       *[2] 基本戦略が身についたら、ここから。
        [3] トーナメントは最後にチップが最多の人の勝ち。相手を見てベットします。
        [4] カジノでブラックジャックの隣にあるゲームです。どちらも、いつもの戦略表では損をします。
        [5] 本物のカジノでのふるまい方です。
    }
course-no-counting = このテーブルは毎回シャッフルするので、数える意味がありません。
course-done = 修了：
course-begun = 途中

## Mastery

leaks = 損失の大きいミス
leaks-about = それぞれがハウスエッジに上乗せする分です（経験した手のみ）。
leak-advice = 基本戦略：{ $advice }
trend = これまでの推移
trend-about = ミスによる損失（ベット額に対する割合）の推移
trend-day =
    { $days ->
        [0] 今日
       *[other] { $days }日前
    }
chart-title = あなたの戦略表
chart-known = { $all }マス中{ $known }マスを習得。答えを見ずに2回正解するとマスが埋まります。
level-name =
    { $level ->
        [0] 前回ミス
        [1] 未経験
        [2] 学習中
       *[3] 習得
    }

## The lessons

lesson-name =
    { $lesson ->
        [values] カードの点数
        [aces] エースとソフトハンド
        [dealer] ディーラーの決まり
        [payouts] 配当
        [stiffs] バーストを待つ
        [twelve] 12の戦い方
        [doubles] 10と11のダブル
        [nine] 9のダブル
        [eights] エースと8のペア
        [small-pairs] 小さいペア
        [nines] 9のペア
        [soft-hits] ソフトハンドで引く
        [soft-doubles] ソフトハンドのダブル
        [surrender] サレンダー
        [insurance] インシュランスは損
        [tables] テーブルの選び方
        [exceptions] 例外
        [long-hands] 3枚以上の手
        [tags] カウント値
        [running-count] ランニングカウント
        [true-count] トゥルーカウント
        [bets] カウントで賭ける
        [deviations] デビエーション
        [earnings] カウンティングの収益
        [placement] 実力テスト
        [refresher] 復習
       *[drill] ドリル
        [leading] リードを守る
        [trailing] 追う側の最後のベット
        [catching-up] 追い上げる
        [spanish-21] スパニッシュ21
        [free-bet] フリーベット
        [sitting-down] 席に着く
        [signals] ハンドシグナル
        [hand-held] 手持ちのゲーム
        [leaving] チップと退席
    }
lesson-opening =
    { $lesson ->
        [values] 21を超えずに、ディーラーより21に近づけば勝ちで、同点は引き分けです。数札は数字どおり、J・Q・Kは10と数えます。
        [aces] エースは11、21を超えてしまうなら1と数えます。エースを11と数える手がソフト、それ以外がハードです。
        [dealer] { $hits ->
        [yes] ディーラーはあなたの後にプレイし、選ぶ余地はありません。16以下とソフト17ではヒット、それ以外はスタンドです。
       *[no] ディーラーはあなたの後にプレイし、選ぶ余地はありません。16以下ではヒット、17以上ならソフトでもスタンドです。
    }
        [payouts] 勝てばベットと同額をもらい、負ければベットを失います。引き分け（プッシュ）は増減なしです。
        [stiffs] ディーラーは表のカードが小さいとよくバーストするので、先にバーストする危険は避けます。
        [twelve] 12がバーストするのは10点札だけなので、スタンドはディーラーが特に弱いときだけです。
        [doubles] ダブルはベットを倍にして1枚だけ引きます。10点札で20や21になるときに有利です。
        [nine] 9は19になりやすいものの、ダブルに値するのはディーラーが弱いときだけです。
        [eights] スプリットは同額を足してペアを2つの手に分けます。エースと8は分けたほうがずっと有利です。
        [small-pairs] 小さいペアは弱い手なので、ディーラーが弱いなら2つに分けたほうが得です。
        [nines] 18は悪くない手ですが、9から始める2つの手のほうが得な場合が多くあります。
        [soft-hits] ソフトハンドは1枚引いてもバーストしないので、負けそうな合計でスタンドする必要はありません。
        [soft-doubles] ソフトハンドは安全に1枚引けるので、ディーラーがバーストしやすいときはベットを増やします。
        [surrender] サレンダーはベットの半分を捨てて降ります。平均で半分より多く失う手なら、続けるより得です。
        [insurance] ディーラーがエースのとき、ブラックジャックに配当{ $odds }で賭けられます。10点札は3枚に1枚もないので、毎回受けるとハウスエッジが{ $cost }増えます。どんな手でも断りましょう。
        [tables] 座る前に案内板を読みましょう。最も大事なのはブラックジャックの配当です。次にデッキの少なさ、ソフト17でスタンドするか、スプリット後にダブルできるかを見ます。
        [exceptions] 目安から外れるマスが少しあり、これを覚えれば基本戦略は完成です。
        [long-hands] このテーブルでは枚数で最善のアクションが変わります。ここの目安は、枚数が少ないときの目安より優先します。
        [tags] 小さいカードが減るとあなたに有利、大きいカードが減ると不利になります。{ $system }のカウント値：{ $tags }
        [running-count] シャッフル後の{ $start }から、見えたカードのカウント値をすべて足していきます。小さいカードと大きいカードは打ち消し合います。
        [true-count] 同じランニングカウントでも、残りが少ないほど意味は大きくなります。残りデッキ数で割って小さいほうの整数にしたものがトゥルーカウントです。
        [bets] { $steps ->
        [1] カウントが1上がると約{ $gain }有利になります。ベットは{ $count }未満なら{ $least }、それ以上なら{ $raised }です。
       *[other] カウントが1上がると約{ $gain }有利になります。ベットは{ $count }未満なら{ $least }、達したら{ $raised }、以後{ $stride }上がるごとに{ $raised }増やし、上限は{ $most }です。
    }
        [deviations] カウントによって、基本戦略の際どい判断がいくつか変わります。これをデビエーションと呼びます。
       *[earnings] { $steps ->
        [0] 増額に見合うカウントがないため常に{ $least }を賭ける完璧なカウンターが、このテーブルで数百万ラウンドプレイしました。結果を当ててみましょう。
       *[other] { $least }～{ $most }を賭ける完璧なカウンターが、このテーブルで数百万ラウンドプレイしました。結果を当ててみましょう。
    }
        [leading] ディーラーが同じなので、勝ち負けはたいてい一緒です。両者勝ちで上に立つのが「ハイ」、両者負けで上に立つのが「ロー」です。
        [trailing] 首位と同じ額では追いつけません。逆を行きましょう。大きいベットには少なめに、小さいベットには大きく。
        [catching-up] 序盤は小さく賭け、リスクは相手に取らせます。終盤に負けていたら、差の2倍に1枚足して賭けます。
        [sitting-down] 座る前に表示板を読み、6:5のテーブルは避けましょう。
        [signals] 多くのテーブルでは、シューからカードを表向きに配ります。
        [hand-held] 1〜2デッキでは、裏向きに配られたカードを手に取ることがよくあります。
        [leaving] ラウンドの合間なら、いつでも席を立てます。
    }
teach-signal =
    { $play ->
        [H] カメラに声は届かないので、合図で伝えます。ヒットは卓を軽く叩きます。
        [D] ダブルは、同額のチップをベットの横に置き、指を1本出します。
        [P] スプリットは、同額のチップをベットの横に置き、指を2本出します。
       *[S] スタンドは、手のひらを下にしてカードの上で横に振ります。
    }
teach-moves = ヒットはもう1枚引き、スタンドはそこで止まります。21を超えるとバーストで即負けです。まずは16以下ならヒット、17以上ならスタンドしましょう。
teach-soft-draw = ソフトハンドはエースを1にできるので、1枚引いてもバーストしません。ソフト17以下ならヒット、ソフト19以上ならスタンドです。
teach-natural = 最初の2枚がエースと10点札ならブラックジャックです。このテーブルの配当は{ $odds }です。
teach-double = この手はダブルしました。ベットを倍にして1枚だけ引き、そのカードは横向きに置かれます。
teach-otherwise = この手は目安の対象外です。そんなときはディーラーを真似て、17になるまで引きます。
block-hands =
    { $kind ->
        [hard] ハード{ $hands }
        [soft] ソフト{ $hands }
       *[pair] { $hands }のペア
    }
block-pair =
    { $points ->
        [1] エース
       *[other] { $points }
    }
block-ups =
    { $any ->
        [yes] 全カード
       *[no] { $ups }
    }
block-name = { $hands } 対 { $ups }
block-rule =
    { $ups }に対して、{ $drawn ->
        [yes] 3枚以上の
       *[no] {""}
    }{ $hands }は{ $play ->
        [H] スタンドしません
        [unsplit] ヒットします
        [D] ダブルします
        [P] スプリットします
        [R] サレンダーします
       *[S] スタンドします
    }。
block-long = { $cards }枚以上の{ $hands }は、{ $ups }に対して{ $play }。
index-offer = ディーラーがエース
index-rule = { $hand }：{ $balanced ->
    [yes] トゥルー
   *[no] ランニング
}カウント{ $count }以上なら{ $above }、それ以外は{ $below }。

## At the lesson's table

lesson-step = { $at } / { $end }
lesson-remind = 目安
lesson-no-reason = コーチが応答しないため理由を表示できません。このまま続けられます。
lesson-held-up =
    レッスンの読み込みに時間がかかっているため、再試行しています。{ $begun ->
        [yes] 進み具合は保存されています。
       *[no] 何も失われていません。
    }
lesson-pointless = このテーブルのルールでは、ここで学ぶことはありません。
verdict-wrong = 違います。ここは「{ $play }」です。
verdict-unlucky = 最善手でも負けることはよくあります。
ask-guided = 次は「{ $play }」です。
ask-move = あなたの番です
ask-at-count = { $balanced ->
    [yes] トゥルー
   *[no] ランニング
}カウントは{ $count }です。
ask-total =
    { $ace ->
        [yes] 手前があなたのカードです。いちばん良い合計は？
       *[no] 手前があなたのカードです。合計は？
    }
ask-winner = 勝ちはどちら？
ask-dealer = { $total }のディーラーはどうする？
ask-payout = 最初のベットは{ $bet }でした。収支は？
ask-table = あなたに有利なテーブルは？
ask-tag = ディーラーのカードのカウント値は？
ask-hand-tags = あなたの2枚のカウント値の合計は？
ask-running = このラウンドの前は{ $count }でした。今のカウントは？
ask-true = ランニング{ $running }、残り{ $decks }デッキのトゥルーカウントは？
ask-bet = ランニング{ $running }、残り{ $decks }デッキでのベットは？
ask-win = { $rounds }ラウンドの平均収支は何チップ？
ask-swing = { $rounds }ラウンドの収支は、運でふつう何チップぶれる？
ask-ruin = { $bankroll }チップで始めて、いつかすべて失う確率は？
answer-nobody = 引き分け
answer-draws = ヒット
answer-stands = スタンド
placard-name = テーブル{ $letter }
placard-pays = ブラックジャック配当
placard-decks = { $decks }デッキ
placard-dealer =
    { $hits ->
        [yes] ソフト17でヒット
       *[no] ソフト17でスタンド
    }
placard-das =
    { $allowed ->
        [yes] スプリット後ダブル可
       *[no] スプリット後ダブル不可
    }
placard-edge =
    { $yours ->
        [yes] あなたの優位 { $edge }
       *[no] ハウスエッジ { $edge }
    }
because-total =
    { $sum } = { $total }{ $ace ->
        [11] （エースは11）。
        [1] （エースを11にするとバースト）。
       *[0] 。
    }
because-showdown =
    { $ending ->
        [natural] ブラックジャックはその場で勝ちです。
        [dealer-bust] ディーラーは{ $dealer }でバーストなので、{ $own }のあなたの勝ちです。
        [higher] あなたの{ $own }がディーラーの{ $dealer }に勝ちます。
        [lower] ディーラーの{ $dealer }があなたの{ $own }に勝ちます。
       *[equal] どちらも{ $own }なので引き分けです。
    }
because-dealer =
    { $draws ->
        [yes] { $total }では、あなたの手に関係なく必ずヒットします。
       *[no] { $total }では、あなたの手に関係なく必ずスタンドします。
    }
because-paid = ベット{ $stake }に対して{ $net }です。
because-table = 有利なのは{ $table }で、ハウスエッジが{ $saved }小さくなります。
because-tags =
    { $tags }で、{ $running ->
        [yes] { $before }から{ $count }になります。
       *[no] { $count }です。
    }
card-tag = { $card }（{ $tag }）
because-true = { $division }で、小さいほうの整数にすると{ $count }です。
because-bet = { $count }での期待値は約{ $value }なので、{ $bet }を賭けます。
because-win =
    { $rounds }ラウンドで約{ $won }チップ。{ $beats ->
        [yes] 一度も間違えずにこれだけです。
       *[no] それでもこのテーブルには勝てません。
    }
because-swing = 平均{ $won }に対して上下に約{ $swing }チップ。3回に1回はそれ以上ぶれます。
because-ruin = { $bankroll }チップでの破産確率は約{ $risk }です。

## After a lesson

summary-right = 一度で正解：{ $taken }問中{ $right }問
summary-edge = ここまでのレッスンだけを守り、あとはディーラーを真似る人のハウスエッジは{ $edge }です。
edge-bar =
    { $bar ->
        [dealer] ディーラーの真似
        [before] このレッスンの前
        [insuring] 毎回インシュランス
        [now] このレッスンの後
       *[chart] 基本戦略のすべて
        [usual] いつもの戦略表
        [own-chart] このゲームの戦略表
    }
summary-stopped = テストは{ $misses }回まちがえると終わります。
summary-placed = { $all }レッスン中{ $done }レッスンが修了になりました。どれでも受け直せます。
summary-spaced = 間違えた手はすぐに、正解した手は数日から数週間後にまた出ます。
summary-earnings = チップは遊び用で、完璧なプレイを前提とした結果です。カウンティングをする人の大半は勝ち越せません。

## Joined sentences

because-divided = { $division }。{ $rest }
ask-running-bet = ランニングカウント{ $running }でのベットは？

## Tournaments

ask-tournament =
    { $about ->
        [high] 最終ラウンド。ハイを取れる最小のベットは？
        [low] 最終ラウンド。ローを取れる最大のベットは？
        [both] 最終ラウンド。ハイとローの両方を取れるベットは？
       *[other] ラウンド { $round } / { $rounds }。いくら賭けますか？
    }
because-tournament =
    { $about ->
        [high] { $bet }です。両者勝ちなら{ $you_win }対{ $they_win }。
        [both] 相手と同じ{ $bet }です。両者勝ちでも両者負けでも{ $gap }のリードが残ります。
        [small] { $bet }です。ローは取れないのでハイを取ります。両者勝ちなら{ $you_win }対{ $they_win }。
        [early] { $bet }です。大きく賭けても負けるほうが多く、追い上げは後からでも間に合います。
        [catch-up] { $bet }です。差は{ $gap }なので、勝てば十分なリード、負けてももう一度挑めます。
       *[low] { $bet }です。両者負けなら{ $you_keep }対{ $they_keep }。
    }

## Other games

course-rules =
    { $own ->
        [no] テーブルが別のゲームなので、レッスンは「{ $rules }」のルールで進めます。順番は自由で、残高には影響しません。
       *[yes] レッスンは「{ $rules }」のルールで進めます。順番は自由で、残高には影響しません。
    }
lesson-variant =
    { $lesson ->
        [spanish-21] スパニッシュ21には10がなく、ディーラーはバーストしにくい一方、21は必ず勝ちます。いつもの戦略表ではハウスエッジが{ $cost }増えます。
       *[free-bet] フリーベットではハード9〜11のダブルと、10以外のスプリットが無料ですが、ディーラーの22は引き分けです。いつもの戦略表ではハウスエッジが{ $cost }増えます。
    }
block-plain = { $hands }は、{ $ups }に対して{ $play }。
block-of-kind = { $kind }：{ $hands }は、{ $ups }に対して{ $play }。
summary-variant = このゲームの打ち方別のハウスエッジ：
summary-whole-chart = 戦略表をすべて見る

## Where the player will play, and how to behave there.

venue = どこでプレイしますか？
venue-about = 答えに合わせて、レッスン、戦略表、旅行プランナーのルールが決まります。
venue-own = ここの自分のテーブル
venue-skip = スキップ
signals-how =
    { $play ->
        [H] テーブルをタップします。
        [S] テーブルを横にスワイプします。
        [D] ベットから「ダブル」へチップをドラッグします。
        [P] ベットから「スプリット」へチップをドラッグします。
       *[other] タップでヒット、スワイプでスタンド。チップのドラッグでダブルやスプリット。
    }
signals-surrender = 「サレンダー」
signals-buttons = ボタンを表示
ask-etiquette =
    { $about ->
        [five] ふつう5のチップはどれですか？
        [hundred] ふつう100のチップはどれですか？
        [minimum] 表示は「最低25」です。足りるベットはどれですか？
        [touching] 配られたあと、触ってよいのは？
        [second-bet] ダブルするとき、チップはどこに置きますか？
        [surrender] サレンダーはどう伝えますか？
        [holding] どう持ちますか？
        [held-hit] 手札は12です。ヒットするには？
        [held-stand] 手札は19です。スタンドするには？
        [held-double] 手札は11です。ダブルするには？
        [held-bust] バーストしました。どうしますか？
        [tip] ディーラーへの心付けを賭けます。どこに置きますか？
        [color-up] 少額のチップを山ほど持って帰ります。どうしますか？
        [budget] 予算が尽きましたが、そろそろ勝てる気がします。どうしますか？
       *[buy-in] ラウンドが終わりました。チップを買うには？
    }
because-etiquette =
    { $about ->
        [five] 米国では白が1、赤が5、緑が25です。他の国では額面を確かめましょう。
        [hundred] 黒は100、紫は500です。
        [minimum] 緑1枚が25です。高額のチップを下にして、1つの山で賭けます。
        [touching] 表向きのカードには触れず、ベットも精算まで触りません。
        [second-bet] 上には載せず、横に置きます。指1本はダブル、2本はスプリットです。
        [surrender] 線を引く動きはヒットに見えるので、必ず声に出します。
        [holding] 片手で持ち、テーブルの上から動かしません。
        [held-hit] 手前に軽くこすります。新しいカードは卓に置いたままです。
        [held-stand] チップを持ち上げず、裏向きのままベットの下に差します。
        [held-double] 表にして追加のベットを置きます。スプリットも同じです。
        [held-bust] バーストもブラックジャックも、すぐに見せます。
        [tip] ベット枠の前に置くか、合間に渡します。心付けは任意で、禁止の国もあります。
        [color-up] 「カラーアップ」と言い、ベット枠には入れません。換金はキャッシャーで行います。
        [budget] 「そろそろ勝てる」ことはありません。予算は旅の代金なので、そこで終わりです。
       *[buy-in] ディーラーは手渡しでは受け取れません。ベット枠の現金は賭け金とみなされることがあります。
    }

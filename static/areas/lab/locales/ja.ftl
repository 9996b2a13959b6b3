## Systems

system-nature =
    { $balanced ->
        [yes] { $start }から始めます。ランニングカウントを残りデッキ数で割り、小さいほうの整数にしたトゥルーカウントで判断します。シューの終わりは{ $end }です。
       *[no] { $start }から始めます。割り算はせず、ランニングカウントで判断します。シューの終わりは{ $end }です。
    }
system-betting = ベット相関
system-insurance = インシュランス相関
system-compare = 方式を比べる
system-correlations = このルールで、ベットを上げるべき場面とインシュランスを受けるべき場面を、カウント値がどれだけ正確に示すかの指標です。最高は1です。本に載る値は多くが1デッキでのもので、少し高めになることがあります。
system-adopt = { $system }を使う
tags-about = カウント値は、そのカードが出たときにカウントに足す数です。整数か0.5刻みで、小さいカードはプラス、10点札はマイナスにします。絵札は10に含みます。
tags-use = この値を使う
tags-bad = カウント値は−{ $most }から{ $most }までの整数か0.5刻みです。「{ $text }」は使えません。
tags-not-ten = 独自のカウント値は、エースから10までの10個の数をカンマで区切って指定します。
tags-alike = すべて同じカウント値（すべて0など）では、残りのカードについて何もわかりません。
tags-backwards = このカウント値では、小さいカードが減ってもカウントが上がりません。小さいカードをプラス、10点札をマイナスにしてください。
tags-lopsided = 1デッキの合計が±{ $most }を超えるため、カウントがほぼ配られた枚数を表すだけになります。
count-caution = チップは遊び用で、数値はミスのないプレイを前提としています。カウンティングをする人の大半は勝ち越せません。
count-shuffled = このテーブルは毎ラウンドシャッフルするので、数える意味がありません。ルールでペネトレーションを変えてください。

## The index sheet

indices-title = { $system } · { $rules }
indices-plays = デビエーション
indices-working = このルールのインデックスをすべて計算しています。結果は保存されるので、計算は一度だけです。
indices-about =
    { $balanced ->
        [yes] デビエーションとは、トゥルーカウントがある値（インデックス）に達すると変わるプレイです。2枚のハンド用で、価値の高い順です。使うものを選ぶと、コーチ・ドリル・ラボ・カウントモードがそれに従います。
       *[no] デビエーションとは、ランニングカウントがある値（インデックス）に達すると変わるプレイです。2枚のハンド用で、価値の高い順です。カットカードまでの中間点での値ですが、開始時に近いカウントはシューの最初での値です。使うものを選ぶと、コーチ・ドリル・ラボ・カウントモードがそれに従います。
    }
indices-surrender = サレンダーを先に判断します。ほかのプレイは、サレンダーしない、またはできないときのものです。
indices-rule = { $count }以上は{ $above }、未満は{ $below }
indices-first = 上位{ $count }
indices-usual = 定番
indices-all = 全{ $count }
indices-none = なし
indices-more = 残りの{ $count }件
indices-yours = 選択中：{ $count }件。合計の利益は{ $gain }で、すべて使った場合の{ $share }です。
indices-worth-about = 利益は{ $rounds }ラウンドあたりで、最低ベットを1とし、1～{ $spread }の幅で賭けた場合の値です。
indices-bets-from =
    { $usual ->
        [yes] カウント別のよくある賭け方です。資金に合う最善の賭け方はラボで求められます。
       *[no] カウント別。プラン「{ $plan }」より。
    }
indices-other-plan = プラン「{ $plan }」は、ルールかリミットが異なるテーブル用です。
indices-unranked = この一覧にないのに選択中のプレイ：{ $count }件。別の方式やテーブル用に選んだものですが、今も採点に使われます。
indices-unranked-list = 表示する
indices-untick = 選択を外す
indices-no-index = ここではインデックスなし。基本戦略どおりに
indices-not-ready = まだ印刷の準備ができていません。
indices-key = 「S ≥ +2 / H」は、カウント+2以上でS、それ未満でHの意味です。サレンダーを先に判断します。

## The lab’s plan

lab-plan = あなたのプラン
lab-field =
    { $field ->
        [bankroll] 資金
        [least] 最低ベット
        [most] 最高ベット
        [hours] プレイ時間
        [risk] 許容する破産確率（%）
        [rounds] ラウンド数
       *[seed] シード
    }
lab-players = 人数（自分を含む）
lab-more = その他の設定
lab-two-hands = 2ハンドにするカウント
lab-never = しない
lab-sits-out = 不利なカウントでは休む
lab-caution = ベットの基準
lab-caution-name =
    { $caution ->
        [1] 資金の全額
        [2] 資金の半分
       *[4] 資金の4分の1
    }
lab-plays-own =
    { $ticked ->
        [yes] 選択中の{ $count }
       *[no] このプランの{ $count }
    }
lab-run = シミュレーションを実行
lab-stop = 停止
lab-question = カウンティングでこのテーブルに勝てる？
lab-money = ベット{ $least }～{ $most }、資金{ $bankroll }
lab-find-out = 調べる
lab-about = 完璧なカウンターをシミュレーションし、カウントごとのベット額と、その利益とリスクを示します。
lab-bad-number =
    { $empty ->
        [yes] { $field }：{ $least }から{ $most }までの整数を入力してください。
       *[no] { $field }：「{ $text }」は使えません。{ $least }から{ $most }までの整数を入力してください。
    }
lab-bad-play = 「{ $text }」はデビエーションではありません。
lab-least-over-bankroll = 最低ベットが資金を超えています。
lab-over-bankroll = ベット{ $bet }が資金を超えています。
lab-outside-limits = ベット{ $bet }はこのテーブルのリミット外です。{ $limits }。
lab-no-seat = 満席のため、2ハンド目の席がありません。
lab-bet-count = このゲームでは、カウントごとに1つ、計{ $count }個のベット額が必要です。
lab-never-bets = このプランでは一度もベットしません。

## The lab’s results

lab-results = 数字で見る
lab-more-figures = その他の数字
lab-summary = プレイしたラウンド：{ $rounds }。±は誤差の範囲（信頼度95%）です。
lab-verdict =
    { $verdict ->
        [wins] 勝てます。1時間に約{ $chips }チップの利益で、いつか破産する確率は{ $ruin }です。
        [reckless] この資金では危険です。1時間に約{ $chips }チップの利益ですが、破産する確率は{ $ruin }です。
        [unsure] 僅差で判断できません。ラウンド数を増やして試してください。
        [loses] この賭け方では1時間に約{ $chips }チップ負けます。勝つには別の賭け方か、より多くの資金が必要です。
        [unbeatable] { $bets ->
            [yes] 勝てません。1時間に約{ $chips }チップの損で、この範囲ではどう賭けても負けます。
           *[no] 勝てません。有利になるカウントがないため、賭けないのが最善です。
        }
       *[never-bets] この資金では勝てません。最低ベットでもリスクに見合いません。
    }
lab-figure =
    { $figure ->
        [win] 1時間の平均収支
        [swing] 1時間の標準的なぶれ
        [ruin] 破産確率
        [needed] 破産確率{ $risk }の資金
        [n0] N0
        [score] SCORE
        [ahead] { $hours }時間後に勝ち越し
       *[broke] { $hours }時間以内に破産
    }
lab-meaning =
    { $figure ->
        [win] 1時間（{ $rounds }ラウンド）で増減するチップです。
        [swing] 1時間の結果が運でふつう上下する幅（標準偏差）です。
        [ruin] 賭け方を変えずに続けた場合に、いつか資金をすべて失う確率です。
        [needed] 同じ賭け方で破産確率をこの値に抑えるのに必要な資金です。
        [n0] 平均利益が標準的なぶれに追いつくまでのラウンド数で、約{ $hours }時間です。
        [score] ゲームを比べる指標で、資金{ $bankroll }、同じベット幅で最善の賭け方をしたときの{ $rounds }ラウンドあたりの利益です。
        [ahead] 持参した額より多く持って帰れる確率です。
       *[broke] 途中で資金をすべて失う確率です。
    }
lab-could-sit-out = カウント{ $counts }で休めるなら、最善の賭け方の利益は1時間{ $win }です。
lab-sit-out = 休む
lab-any-count = 全カウント
lab-trip = 遠征
lab-trip-chart = 時間ごとの資金：平均と、遠征の95%が収まる範囲
lab-bets = ベット
lab-bets-about =
    { $balanced ->
        [yes] トゥルーカウント（小さいほうの整数）別です。ベットを変えるとすべての数値がすぐ変わります。0は休みです。
       *[no] ランニングカウント別です。ベットを変えるとすべての数値がすぐ変わります。0は休みです。
    }
lab-count = カウント
lab-frequency = 頻度
lab-edge = 優位性（%）
lab-too-rare = データ不足
lab-bet = ベット
lab-bet-at = カウント{ $count }のベット
lab-own-bets = ルール・方式・ベットの範囲を変えると、自分で入れたベットは最善の賭け方に戻ります。
lab-best-ramp = 最善の賭け方に戻す

## Saved plans

plans = 保存したプラン
plans-keeping = このプランを保存・共有
plans-name = プラン名
plans-keep =
    { $replaces ->
        [yes] 保存済みのプランを置き換える
       *[no] プランを保存
    }
plans-share = リンクで共有
plans-kept = 「{ $name }」を保存しました。
plans-no-name = 先にプラン名を入力してください。
plans-long-name = プラン名は{ $most }文字までです。
plans-full = 保存できるプランは{ $most }個までです。先にどれかを削除してください。
plans-damaged = 保存したプラン「{ $name }」は破損していて開けません。
plans-game = ゲーム
plans-limits = テーブルのリミット
plans-rules = テーブルのルール
plans-other-table = このプランは、いまのテーブル用ではありません。
plans-other-rule = { $rule }：{ $planned }（いまのテーブル：{ $own }）
plans-other-limits = ベットがいまのテーブルのリミット（{ $limits }）を外れます
plans-use-table = いまのテーブルにする
plans-open = 開く
plans-open-named = { $name }を開く
plans-compare = もう1つ保存すると、並べて比べられます。
lab-chip = ベットの単位
lab-outdated = 配られるカードが変わるため、もう一度シミュレーションが必要です。
count-instead = { $reason }そのため、このページはあなたのテーブルではなく「{ $table }」で計算します。

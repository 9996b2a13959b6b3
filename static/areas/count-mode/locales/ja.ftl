## Before a shoe

count-title = 1シューを数えきる
count-about = テーブルの全カードを数え、トレイの量を目測し、プランどおりにベットします。カットカードが出るまで訂正はなく、最後にカウント・ベット・プレイを採点します。
count-start = シューを始める
count-setup = テーブル
count-usual-ramp = よくある賭け方
count-plays = デビエーション：{ $plays }
count-others = ほかのプレイヤー
count-speed =
    { $speed ->
        [0] ゆっくり
        [1] ふつう
        [2] カジノ
       *[3] 速い
    }
count-shoes = 最近のシュー
count-shoes-about = 各シューのミスの数です（新しい順）。
count-skill =
    { $skill ->
        [0] カウント
        [1] ベット
       *[2] プレイ
    }

## During it

count-new-shoe = 新しいシュー。{ $count }から開始
count-ask =
    { $over ->
        [yes] カットカード。最後のカウントは？
       *[no] カウントとベットを決めましょう
    }
count-own = ランニング
count-change =
    { $up ->
        [yes] カウントを上げる
       *[no] カウントを下げる
    }
count-bet-change =
    { $up ->
        [yes] ベットを上げる
       *[no] ベットを下げる
    }
count-grade = 採点する
count-menu = 一時停止
count-go-on = 再開
count-end = シューを終える
count-no-coach = シューが終わるまで、コーチは助言しません。
count-help =
    ラウンドの合間に
    ランニングカウントを自分の数えた値に合わせ、プランに合うベットを選びます。
count-keys =
    キー
    ← → :: カウント
    ↑ ↓ :: ベット
    Enter :: 配る

## Its grades

count-clean =
    { $casino ->
        [yes] カジノの速さでノーミス
       *[no] ノーミス達成
    }
count-errors =
    { $count ->
        [0] ここまでノーミス
       *[other] ミス{ $count }回
    }
count-summary =
    { $whole ->
        [yes] 速さ：{ $speed }。ラウンド数：{ $rounds }。
       *[no] 速さ：{ $speed }。ラウンド数：{ $rounds }。カットカードの前に終えたため、シューの一覧には残りません。
    }
count-were-right = 正解
count-no-errors = ミスなし
count-cost = 損失 { $cost }
count-again = もう1シュー
count-round =
    { $first ->
        [yes] ラウンド{ $round }：最初にカウントがずれた場面
       *[no] ラウンド{ $round }
    }
count-slip = カウントの増減は{ $change }でしたが、あなたは{ $own }と数えました。
count-miss = { $subject }：正解は「{ $right }」、選んだのは「{ $made }」でした。{ $count }
count-cost-about =
    { $skill ->
        [0] 数え間違いの損失は、それが招いたベットとプレイの平均損失（チップ）です。影響がない場合もあります。
        [1] ベットはあなたのカウントを基準に、トレイの目測の誤差を見込んで判定します。損失は、逃した利益や余計なリスクをチップに換算したものです。
       *[2] プレイは基本戦略とあなたのデビエーションで、あなたのカウントを基準に判定します。損失はチップ単位で、残りのカードに対する正確な値です。
    }
count-held =
    { $balanced ->
        [yes] あなたのランニングは{ $running }、残り{ $decks }デッキで、トゥルーカウントは{ $count }でした。
       *[no] あなたのランニングカウントは{ $running }でした。
    }
count-tray = 捨て札トレイ。点線が{ $decks }デッキの高さです。
count-plans-about = ラボのプランは、その方式を選んでいるときに表示されます。

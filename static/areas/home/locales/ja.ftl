### The home page, and what it says of each area's saves.

home-study = ブラックジャックを学ぶ
page-summary = { $page ->
   *[blackjack] ディーラーと勝負。スパニッシュ21とフリーベットは「ルール」から
    [rouge-et-noir] 2組で遊ぶソリティア
    [dobon] ページワン系の定番ゲーム
    [strategy] ルール別の戦略表
    [train] 戦略とカウンティングの練習
    [lab] カウントごとのベット額と、その収益
    [stats] 運と実力
    [learn] 最初の一手からカウンティングまで
    [review] 直近のプレイを振り返る
    [today] 全員共通のデイリーゲーム
    [records] 腕前と珍しい手のバッジ
    [calculator] どんな手でも最善手がわかる
    [indices] プレイが変わるカウントの一覧
    [count] 1シューを通して練習し、採点
    [circuit] 台所から決勝まで続くブラックジャック大会
    [trip] 本物のカジノでいくらかかるか、どう備えるか
}

home-games = ゲーム
home-friends = 友だちと遊ぶ
home-progress = あなたの記録
home-counting = カウンティング
home-counting-about = プレイの変更、ベット額、実戦練習
home-play = 遊ぶ
home-continue = 続ける
home-promise = 無料で、アカウントも追跡もありません。ゲームはこの端末に保存され、オフラインでも遊べます。
tile-bankroll = 資金 { $chips }
tile-stake = プレイ中（ベット { $stake }）
tile-rounds = { $count }ラウンド
tile-deal = 配札 { $deal }
tile-moves = { $won ->
    [yes] クリア
   *[no] { $count }手目
}
tile-round = { $over ->
    [yes] 試合終了
   *[no] ラウンド { $round } / { $rounds }
}
tile-points = 得点 { $points }
tile-chart = あなたのテーブルの戦略表
tile-right = { $asked }問中{ $right }問正解
tile-to-review = 復習 { $count }
tile-net = 収支 { $net }
tile-sides = うちサイドベット { $net }
home-lessons = 全{ $all }レッスン中{ $done }修了
next-step-resume = 続きから
next-step-lesson =
    { $first ->
        [yes] 最初のレッスン
       *[no] 次のレッスン
    }
next-step-refresher =
    { $due ->
        [yes] 今日の復習
       *[no] ハンドを練習
    }
records-earned = { $all }個中{ $earned }個を達成
records-about = 実績になるのは腕前と珍しい瞬間だけで、遊んだ時間やベットの大きさは関係ありません。練習テーブルでは達成できません。
record-earned = 達成
record-so-far = 最高：{ $have } / { $need }
record-about =
    { $record ->
        [steady] コーチなしで{ $figure }手連続正解
        [hundred] コーチなしで{ $figure }手連続正解
        [long-21] ミスなしで{ $figure }枚以上の21
        [sevens] ミスなしで7・7・7
        [sweep] 正しく{ $figure }ハンド以上にスプリットして全勝
        [naturals] { $figure }ラウンド連続でブラックジャック
        [graduate] ベーシックストラテジーのレッスンをすべて修了
        [placed] 実力テストで全問正解
        [charted] 戦略表の全マスを習得
        [deck] 1デッキを{ $figure }秒で数える
        [true-counts] トゥルーカウントのドリルで{ $figure }問連続正解
        [deviations] デビエーションのドリルで{ $figure }問連続正解
        [unaided] 自力でクリア
        [hard-deal] 上級の配札を自力でクリア
        [swift] 自力で{ $figure }分以内にクリア
        [five-deals] { $figure }回連続でクリア
        [deep] ディープのルールでクリア
        [call] ドボンでラウンドに勝つ
        [counter] 相手のドボンを返す
        [normal-match] 「ふつう」以上の相手との試合に勝つ
       *[hard-match] 「強い」相手との試合に勝つ
        [experts] 上級者相手の単発トーナメントで優勝する
        [champion] サーキットの全{ $figure }会場で優勝する
        [all-stars] サーキットの星{ $figure }個をすべて集める
    }

## Today

party-summary = 1台を回して遊ぶ
today-done = 今日は{ $all }ゲーム中{ $done }つ完了
today-about =
    { $past ->
        [yes] 過去の日です。今から終えると「後日」と表示されます。
       *[no] 全員共通の3つのゲーム。記録されるのは初回のプレイです。
    }
today-still-open = 日付が変わる前に開いたゲームは、午前{ $hours }時までこの日の分として記録されます。
live-summary = それぞれのスマホで遊ぶ
paste-link = 友だちのリンク、またはテーブルのコード
paste-no-link = Baizeのリンクもコードも見つかりません。全体をコピーして、もう一度貼り付けてください。
code-length = テーブルのコードは英数字{ $length }文字ですが、これは{ $count }文字です。
code-mistyped = コードの文字がどこか違います。ホストに確認してください。
paste-open = 開く
daily-summary =
    { $game ->
        [dobon] 「ふつう」の相手と{ $rounds }ラウンド
        [rouge-et-noir] 今日の配札
       *[blackjack] やさしい手から際どい手まで{ $rounds }ラウンド
    }
today-ungraded = 完了しました。開くとスコアが表示されます。
today-result = 結果
today-challenges = 挑戦
today-challenges-about = デイリー、ルージュ・エ・ノワール、ドボンの試合を終えると、同じカードを友だちに送れます。ブラックジャックの挑戦は今すぐ始められます。
today-own-set = あなたの挑戦
week-starts = 0
calendar-day =
    { $done ->
        [0] { $date }
       *[other] { $date }{ $late ->
                [0] ：{ $done }つ完了
               *[other] ：{ $done }つ完了、うち{ $late }つは後日
            }
    }
calendar-earlier = 前の月
calendar-later = 次の月
calendar-on-time = 当日
today-finish = { $date }の続き
tile-errors =
    { $count ->
        [0] ノーミス達成
       *[other] 直近のシューでミス{ $count }回
    }
tile-speed =
    { $below ->
        [0] カジノの速さに到達
        [1] カジノの速さまであと1段階
       *[2] カジノの速さまであと2段階
    }

## The Circuit

home-stop = { $number } / { $all }：{ $name }
home-champion = チャンピオン・星 { $stars } / { $all }

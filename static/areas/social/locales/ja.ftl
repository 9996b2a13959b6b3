### Dailies, challenges and party games, whatever the game.

## Addresses

address-date = 「{ $value }」は日付ではありません。2026-12-25のように年、月、日の順で書いてください。
address-future = { $date }のゲームはまだ配られていません。当日に開くか、この端末の日付を確認してください。
challenge-cut-off = この挑戦のリンクは途中で切れているようです。リンク全体をもう一度送ってもらってください。
challenge-altered = この挑戦のリンクは、作成後に書き換えられたか壊れています。もう一度送ってもらってください。
challenge-newer = この挑戦は新しいバージョンのBaizeで作られています。更新してから開き直してください。

## Results

round-of = ラウンド { $round } / { $rounds }
round-number = ラウンド{ $round }
next-round = 次のラウンド
against = 対
late = 後日
mark-name =
    { $mark ->
        [done] 成功
        [close] 失敗
        [even] 引き分け
        [undo] 「戻す」を使用
       *[coach] 補助を使用
    }
score-clean = { $all }ラウンド中{ $clean }正解
score-cost =
    { $perfect ->
        [yes] ミスなし
       *[no] ミスによる損失 { $cost }チップ
    }
score-moves =
    { $won ->
        [yes] { $count }手でクリア
       *[no] 未クリア
    }
score-help =
    { $undid ->
        [yes] { $aided ->
                [yes] { $time }、戻す・補助あり
               *[no] { $time }、戻すあり
            }
       *[no] { $aided ->
                [yes] { $time }、補助あり
               *[no] { $time }、戻す・補助なし
            }
    }
score-points = { $points }点
score-place = { $place }位
streak = { $days }日連続
contest-day =
    { $late ->
        [yes] { $date } · 後日
       *[no] { $date }
    }
contest-against =
    { $named ->
        [yes] { $name }と対戦
       *[no] 友だちと対戦
    }
contest-numbered = { $title }（{ $number }）
contest-working = 計算しています…
contest-stands = このゲームの内容は、あとから変更できません。
contest-see-result = 結果を見る
contest-late = 後日プレイ
contest-first-counts = 記録されるのは初回のプレイです：{ $score }
contest-play-on = ゲームに戻る
contest-to-today = 今日のゲーム

## Sharing and challenges

share = 共有
share-heading =
    Baize · { $game } · { $late ->
        [yes] { $date }（後日）
       *[no] { $date }
    }
share-copied = 結果をコピーしました。好きな場所に貼り付けてください。
share-by-hand = このブラウザではコピーできませんでした。下の文章を選択してコピーしてください。
a-friend = 友だち
challenge-a-friend = 友だちに挑戦
challenge-about =
    { $answer ->
        [yes] 友だちは2人の結果を並べて見られます。リンクにはあなたの名前と手順が入ります。
       *[no] 友だちは同じカードでプレイし、そのあと2人の結果を並べて見られます。リンクにはあなたの名前と手順が入ります。
    }
challenge-lines =
    { $answer ->
        [yes] 同じカードで遊びました。結果を比べてみてください。Baizeの{ $game }：
       *[no] 同じカードでこの結果を超えられますか？ Baizeの{ $game }：
    }
challenge-send = リンクを送る
challenge-by-hand = 「リンクをコピー」を使ってください。
challenge-from = { $name }からの挑戦
challenge-same-cards = 同じカードが配られます。相手の結果は、あなたが終えてから表示されます。
challenge-own-link = これはあなた自身のリンクです。友だちからの返信は、このゲームと比べられます。
challenge-is-reply = このリンクは、ここから送られたものではないゲームへの返信です。あなたのゲームなら、プレイした場所で開いてください。ホームにリンクを貼り付けられます。
challenge-rules = ルール：{ $name }
challenge-difficulty = 難易度：{ $level }
challenge-rivals = 相手：{ $level }
challenge-players = 人数：{ $count }
challenge-casino = カジノルール：{ $decks }デッキ、ディーラーはソフト17でスタンド、レイトサレンダーあり
challenge-easy-to-hard = 易しい手から難しい手へ
challenge-accept = プレイ
challenge-verdict =
    { $order ->
        [won] あなたの勝ちです
        [lost] { $name }の勝ちです
        [behind] { $name }がリード
       *[tied] 引き分けです
    }
challenge-differences = プレイが分かれた場面
challenge-no-difference = 2人の手順はまったく同じでした。
help-daily =
    デイリー
    日付ごとに全員共通の3つのゲームがあります。記録されるのは初回のプレイで、途中でやめても続きから再開できます。ふだんのゲームや資金には影響しません。
    その日のうちにどれか1つを終えると連続記録が続きます。日付が変わる前に始めたゲームには{ $hours }時間の猶予があります。過去の日もプレイでき、「後日」と表示されます。
help-challenge =
    挑戦
    挑戦は、カードと送り主の手順が入ったリンクです。相手の結果は、その手順を再生して計算します。終わったら、あなたのリンクを送り返しましょう。

## Party games

party-title =
    { $game ->
        [dobon] みんなでドボン
       *[blackjack] みんなでブラックジャック
    }
party-people = 人数
party-name = 名前{ $number }
party-name-taken = 「{ $name }」が2人います。どちらかの名前を変えてください。
party-ends-game = 進行中のゲームは終了します。
live-title =
    { $game ->
        [dobon] ドボンのライブ対戦
       *[blackjack] ブラックジャックのライブ対戦
    }
party-start = スタート
play-again = もう一度
party-change = メンバーを変える
challenge-is-daily = これは{ $date }のデイリーです。このゲームがあなたのその日の記録になります。
score-with-hints = ヒントあり
challenge-answer = 結果を送り返す
new-set = ブラックジャックで新しい挑戦
skip = スキップ

stop-name =
    { $stop ->
        [kitchen] 台所のテーブル
        [garage] ガレージの勝負
        [fire-hall] 消防団の夜
        [riverboat] 外輪船
        [night-train] 夜行列車
        [ski-lodge] 雪山のロッジ
        [cruise-ship] クルーズ船
        [london] ロンドンのクラブ
        [macau] マカオ
        [monte-carlo] モンテカルロ
        [atlantic-city] アトランティックシティ
       *[las-vegas] ラスベガス決勝
        [madrid] マドリード
        [reno] リノ
    }

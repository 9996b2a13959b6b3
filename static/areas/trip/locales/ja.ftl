## The planner's form.

trip-yours = あなたの旅行
trip-field =
    { $field ->
        [hours] プレイ時間
        [budget] 予算
       *[bet] ベット
    }
trip-table = テーブル
trip-players = 人数
trip-company = { $players }人（毎時{ $rounds }回）
trip-side = サイドベット
trip-no-side = なし
trip-side-stake = { $side }、{ $stake }
trip-one-side-bet = サイドベットは一度に1つだけ計算できます。
trip-over-budget = 1ラウンドの賭け金{ $bet }が、予算{ $budget }を超えています。
trip-bad-number = { $field }：{ $least }から{ $most }までの整数を入力してください。

## Its answer.

trip-loss =
    { $wins ->
        [yes] 見込みは約{ $loss }の勝ち
       *[no] 見込みは約{ $loss }の負け
    }
trip-basis = { $hours }時間（ベット{ $bet }で最大{ $rounds }ラウンド）の平均です。ルール：{ $table }。
trip-spread =
    { $rough ->
        [yes] { $trips }回の旅行による概算
       *[no] 同じ旅行を{ $trips }回した結果
    }
trip-luck = 不調なら{ $bad }、好調なら{ $good }です。{ $all }回中{ $most }回以上がこの範囲に収まります。
trip-bring = { $bring }あれば、{ $all }回中{ $most }回は最後まで遊べます。
trip-chances = 勝ち越す確率は{ $ahead }、資金が尽きる確率は{ $broke }です。
trip-under = { $share }未満
trip-over = { $share }超
trip-warning = 長い目で見ればカジノが勝ちます。予算は失うお金です。なくても困らない額だけにしましょう。
trip-whose = 誰のプレイか
trip-play =
    { $own ->
        [yes] あなたのプレイ
       *[no] 完璧なプレイ
    }
trip-perfect-only = 完璧なプレイの場合です。もっとプレイすると、あなた自身の数字も出ます。
trip-figure =
    { $figure ->
        [ahead] 勝ち越し
        [broke] 資金切れ
        [wagered] 賭け金の合計
        [bring] 必要額
       *[loss] 平均の負け
    }
trip-changes = 条件を変えると
trip-changes-about = 完璧なプレイでの平均です。選ぶと試せます。
trip-change =
    { $change ->
        [ordinary] 通常のブラックジャック
        [six-five] 配当6:5のテーブル
        [three-two] 配当3:2のテーブル
        [stands] ディーラーがソフト17でスタンド
        [surrender] サレンダーのあるテーブル
       *[no-side] サイドベットなし
    }
trip-side-bet = サイドベット{ $side }に{ $stake }
trip-cost =
    { $saves ->
        [yes] { $cost }の節約
       *[no] { $cost }の負担増
    }
trip-onward = 出発の前に
trip-step =
    { $step ->
        [lessons] カジノのテーブルで
        [rehearsal] リハーサル
       *[card] ポケットカード
    }
trip-step-about =
    { $step ->
        [lessons] チップの購入、合図、心付けを短い4レッスンで。
        [rehearsal] 本番どおりにプレイして、準備ができたか確かめます。
       *[card] 戦略表、合図、予算を持ち歩けます。
    }

## Betting systems.

trip-systems = 必勝法は効くのか？
trip-systems-answer =
    { $wins ->
        [yes] 違いはありません。この珍しいテーブルでは、どれも賭け金の{ $edge }を得ます。
       *[no] 効きません。どれも賭け金の{ $edge }を失い、ダブルやスプリットの資金が残らなければさらに負けます。変わるのは勝ち負けの散らばり方だけです。
    }
trip-system =
    { $system ->
        [martingale] マーチンゲール
        [paroli] パロリ
        [dalembert] ダランベール
        [flat] フラットベット
       *[other] 1-3-2-6
    }
trip-system-about =
    { $system ->
        [martingale] 負けたら倍にし、勝ったら最初に戻ります。
        [paroli] 勝ったら倍にし、負けか3連勝で最初に戻ります。
        [dalembert] 負けたら1単位増やし、勝ったら1単位減らします。
        [flat] 毎回同じ額を賭けます。
       *[other] 勝ち続ける間は1、3、2、6倍と賭け、負けたら戻ります。
    }
trip-systems-note =
    { $side ->
        [yes] 両端の棒はその先の結果も含みます。どれもテーブルの上下限と予算の範囲で完璧にプレイします。サイドベットは除きます。
       *[no] 両端の棒はその先の結果も含みます。どれもテーブルの上下限と予算の範囲で完璧にプレイします。
    }

## The dress rehearsal.

rehearsal-title = 本番どおりにプレイ
rehearsal-about = 他の客と{ $rounds }ラウンド。合計もコーチもありません。テーブル：{ $table }。
rehearsal-gesture =
    { $play ->
        [H] タップ
        [S] 横にスワイプ
        [D] ベット枠から左へドラッグ
       *[other] ベット枠から右へドラッグ
    }
rehearsal-start =
    { $again ->
        [yes] もう一度
       *[no] 席に着く
    }
rehearsal-seated = シャッフル中です
rehearsal-leave = リハーサルをやめる
rehearsal-prompt = ディーラーが合図を待っています。
rehearsal-help =
    リハーサル
    合図かキーで{ $rounds }ラウンドをプレイします。ミス1回、催促2回までなら合格です。残高には影響しません。
rehearsal-verdict =
    { $verdict ->
        [0] 準備は万全です
        [1] あと一歩です
       *[2] まだ練習が必要です
    }
rehearsal-score = 正しいプレイ：{ $all }回中{ $right }回。ディーラーの催促：{ $prompts }回。
rehearsal-mistake = { $play }ではなく{ $best }
rehearsal-drill = この手を練習する
rehearsal-signals = 合図を練習する

## The pocket card.

card-about = 多くのカジノでは、紙のカードは使えてもスマートフォンは使えません。ディーラーに確認しましょう。
card-save = 画像として保存
card-not-saved = このブラウザでは画像を作れませんでした。印刷をお使いください。
card-change = テーブルや予算を変える
card-terms =
    { $hits ->
        [yes] { $decks }デッキ・配当{ $odds }・ディーラーはソフト17でヒット
       *[no] { $decks }デッキ・配当{ $odds }・ディーラーはソフト17でスタンド
    }
card-columns = 列はディーラーのアップカード
card-key =
    { $aces ->
        [yes] インシュランスとイーブンマネーは断ります。* スプリットできない場合
       *[no] インシュランスとイーブンマネーは断ります。
    }
card-signal =
    { $play ->
        [H] 卓を叩く
        [S] 手を振る
        [D] 指1本
        [P] 指2本
       *[R] 声に出す
    }
card-budget = 予算{ $budget }・ベット{ $bet }・{ $hours }時間
card-warning = 長い目で見ればカジノが勝ちます。予算が尽きたら席を立ちましょう。

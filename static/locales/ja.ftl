### Baize in Japanese. This translation is model-made.
### In a help message the first line is a heading, each other line is a paragraph,
### and lines of the form "term :: meaning" make a list.

## On every page

brand = Baize
rules = ルール
help = ヘルプ
settings = 設定
mute = ミュート
close = 閉じる
cancel = キャンセル
dismiss = 閉じる
download = ダウンロード
update = 更新
log = ゲームの経過
practice = 練習
percent = { $number }%
engine-unavailable = 計算に時間がかかっています。再試行中…
hint = ヒント
rounds = ラウンド数
statistics = 成績
link = リンク
copy-link = リンクをコピー
link-copied = { $copied ->
    [yes] リンクをコピーしました。
   *[no] リンクを選択しました。そのままコピーしてください。
}
replay = リプレイ
play-game = { $game }で遊ぶ
stats-streak = 連勝
stats-best-score = 最高得点

## Pages

window-title = { $page } · Baize
area-failed = Baizeの一部を読み込めませんでした。接続を確認してください。
area-retry = 再試行
page-title = { $page ->
   *[blackjack] ブラックジャック
    [rouge-et-noir] ルージュ・エ・ノワール
    [dobon] ドボン
    [strategy] 戦略表
    [train] ドリル
    [lab] ラボ
    [stats] 成績
    [home] ホーム
    [learn] 学ぶ
    [review] 振り返り
    [today] 今日
    [daily] デイリー
    [challenge] 挑戦
    [party] みんなで
    [records] 実績
    [fair] 配り方は公正？
    [calculator] 計算機
    [indices] インデックス
    [count] カウントモード
    [circuit] サーキット
    [tournament] トーナメント
    [live] ライブ対戦
    [trip] 旅行プランナー
    [rehearsal] リハーサル
    [card] ポケットカード
}

## Loading and failing. index.html holds a copy, since it shows these when nothing else has loaded.

boot-loading = カードをシャッフル中…
boot-slow = いつもより時間がかかっています。
boot-failed = Baizeを読み込めませんでした。接続を確認して、もう一度お試しください。
boot-crashed = 問題が発生しました。ゲームは最後の一手まで保存されています。
boot-crashed-unsaved = 問題が発生しました。直前のプレイは保存できませんでした。
boot-no-wasm = BaizeにはWebAssemblyが必要ですが、このブラウザでは使えないか、無効になっています。ロックダウンモードなどの厳しいセキュリティ設定では無効になります。
boot-too-old = このブラウザは古いため、Baizeを実行できません。Chrome 111、Safari 16.4、Firefox 128以降が必要です。
boot-reload = 再読み込み
boot-no-script = BaizeにはJavaScriptとWebAssemblyが必要です。

## Settings

pace = 速さ
pace-normal = ふつう
pace-quick = 速い
pace-instant = 最速
sound = 効果音
ambience = BGM
vibration = 振動
four-colors = マークを4色で表示
language = 言語
language-automatic = 自動
language-failed = その言語を読み込めませんでした。
settings-accessibility = 見やすさと操作
large-indices = 数字を大きく表示
left-handed = 左利き用の配置
felt = テーブルの色
card-back = カードの裏面
color-name = { $color ->
   *[green] 緑
    [blue] 青
    [red] 赤
    [slate] グレー
}
set-aside-save = 別に保管したデータ（{ $name }）

## Storage

notice-blocked = このブラウザでは保存がブロックされています。プレイはできますが、何も保存されません。
notice-full = 保存領域がいっぱいです。プレイはできますが、進行は保存されません。
notice-newer = 「{ $names }」のデータは新しいバージョンのBaizeで保存されています。そのまま残すため、ここでの変更は保存されません。
notice-cleared = 保存したゲームがこのブラウザから消去されました。
notice-restore = 元に戻す
notice-erasable = { $browser ->
    [safari] Safariは1週間アクセスがないと記録を消去します。ホーム画面への追加かバックアップで残せます。
   *[other] 記録はブラウザに消去されることがあります。バックアップがあれば安心です。
}
notice-keep = 方法を見る
notice-damaged = { $salvaged ->
    [yes] { $key ->
        [blackjack] セーブデータ（{ $name }）の一部が壊れていたため、別に保管しました。残りは無事で、ベット中のチップは返却済みです。
       *[other] セーブデータ（{ $name }）の一部が壊れていたため、別に保管しました。残りは無事です。
    }
   *[no] セーブデータ（{ $name }）を読み込めなかったため、そのまま別に保管しました。
}
notice-displaced = ストレージが使えるようになり、保存済みのゲームに戻りました。その間のプレイは「設定」に保管してあります。
notice-update = Baizeの新しいバージョンがあります。ゲームのデータは引き継がれます。
update-waits = Baizeの新しいバージョンがあります。今更新すると直前のプレイが失われるため、保存できるようになるまで待ちます。

## Backup

backup = バックアップ
backup-about = ブラウザがデータを消しても、バックアップがあればゲーム・統計・設定を戻せます。
backup-safari = Safariは、7日間アクセスがないとすべて消去します（ホーム画面に追加したBaizeを除く）。ホーム画面のBaizeは空の状態で始まるので、ここで書き出し、ホーム画面に追加してから、そちらで読み込んでください。
backup-export = 書き出す
backup-import = 読み込む
backup-holds = このバックアップの内容：
backup-replace-note = 読み込むと、今のデータはすべて置き換わります。
backup-replace = すべて置き換える
backup-imported = バックアップを読み込みました。
backup-nothing-yet = バックアップするものはまだありません。
backup-too-large = このファイルは{ $most } MBを超えているため、読み込めません。データは変更していません。
backup-unreadable = ブラウザがこのファイルを読み取れませんでした。データは変更していません。
backup-lacks = バックアップにないため消去されるデータ：{ $names }
backup-spares = 新しいバージョンのBaizeで保存されているため、そのまま残るデータ：{ $names }
backup-unopened = このバージョンでは開けないため、そのまま保管されるデータ：{ $count }件
backup-cut-off = このファイルは途中で切れています。データは変更していません。
backup-foreign = このファイルはBaizeのバックアップではありません。データは変更していません。
backup-empty = このバックアップは空です。データは変更していません。
backup-broken = このバックアップは{ $line }行目の{ $column }文字目で壊れています。データは変更していません。
backup-newer = 新しいバージョンのBaizeのバックアップです。先に更新してください。データは変更していません。
backup-damaged = バックアップの「{ $name }」の部分が壊れています。データは変更していません。
backup-no-room = このブラウザにバックアップを保存できませんでした。データは変更していません。
erase = すべて消去
erase-question = ゲーム、成績、設定をこのブラウザからすべて消去しますか？元には戻せません。
erase-export = 先にバックアップを書き出す
erase-confirm = 消去する
erase-done = { $erased ->
    [yes] すべて消去しました。
   *[no] このブラウザでは保存がブロックされているため、消去できませんでした。
}
file-not-saved = ファイルを保存できませんでした
file-not-shared = 共有シートを開けませんでした。もう一度試すか、ダウンロードするか、テキストをコピーして安全な場所に貼り付けてください。
file-copy = テキストをコピー
file-copied = { $copied ->
    [yes] テキストをコピーしました。
   *[no] コピーもできませんでした。
}

## Addresses

address-title = このリンクは開けません
address-unchanged = 保存済みのゲームに影響はありません。
address-play = ゲームへ進む
address-endless = このアドレスは{ $most }文字を超えています。Baizeのリンクではありません。
address-page = 「{ $name }」というページはありません。
address-parameter = このページに「{ $name }」というパラメータはありません。
address-repeated = パラメータ「{ $name }」が重複しています。
address-card = stack内の「{ $name }」はカードではありません。ランク（A23456789TJQK）とマーク（CSHD）を組み合わせて、ASのように指定してください。
address-empty-stack = stackにカードがありません。
address-rule = { $name }に「{ $value }」は指定できません。次から選んでください：{ $choices }
address-number = { $name }に「{ $value }」は指定できません。{ $least }～{ $most }の整数にしてください。

## Cards

card-face-down = 裏向きのカード
card-name = { $suit ->
    [C] クラブ
    [S] スペード
    [H] ハート
   *[D] ダイヤ
}の{ $rank ->
    [1] エース
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] ジャック
    [12] クイーン
   *[13] キング
}
suit-name = { $suit ->
    [C] クラブ
    [S] スペード
    [H] ハート
   *[D] ダイヤ
}

## In several areas

hand-name = ハンド{ $number }
bankroll = 資金
presets = プリセット

## Players

you = あなた
portrait-name = { $portrait ->
    [0] スペード
    [1] ハート
    [2] ダイヤ
    [3] クラブ
    [4] フィン
    [5] レオ
    [6] ミロ
    [7] ラビ
    [8] ベラ
    [9] クララ
    [10] ノラ
    [11] イリス
    [12] オト
    [13] ウーゴ
    [14] ボリス
   *[15] ガス
}
computer-cheer = { $portrait ->
    [4] 楽勝！
    [5] やったー！
    [6] ツイてる！
    [7] 計算どおり。
    [8] 当然ね。
    [9] まあ、すてき！
    [10] 大当たり！
    [11] 予感がしたの！
    [12] うむ、よろしい。
    [13] ブラボー！
    [14] もらった！
   *[15] まだまだ現役！
}
your-name = あなたの名前
portrait-of = 肖像：{ $name }
name-too-long = 名前は{ $most }文字までです。
preset-name = { $preset ->
    [casino] カジノ
    [classic] クラシック
    [downtown] ダウンタウン
    [six-five] 6:5配当
    [european] ヨーロピアン
   *[custom] カスタムルール
    [atlantic-city] アトランティックシティ
    [las-vegas] ラスベガス 6:5
    [britain] イギリス
    [macau] マカオ
    [live-online] ライブカジノ
    [blackjack] ブラックジャック
    [spanish-21] スパニッシュ21
    [free-bet] フリーベット
    [strip] ラスベガス 3:2
}
variant-custom = { $game }（カスタム）
record-name =
    { $record ->
        [steady] 堅実プレイ
        [hundred] 完全無欠
        [long-21] 遠回りの21
        [sevens] スリーセブン
        [sweep] 総取り
        [naturals] 連続ブラックジャック
        [graduate] 卒業
        [placed] 熟練者
        [charted] 丸暗記
        [deck] 早数え
        [true-counts] 正確な割り算
        [deviations] 定石破り
        [unaided] 自力で
        [hard-deal] 難関突破
        [swift] 早業
        [five-deals] 絶好調
        [deep] 深海制覇
        [call] ドボン！
        [counter] ドボン返し
        [normal-match] 卓の主役
       *[hard-match] 大金星
        [experts] 強豪撃破
        [champion] チャンピオン
        [all-stars] オールスター
    }
achievement-news = 実績達成：{ $name }
seat-friend = 友だち{ $number }

## Named tables

tables = テーブル
tables-keeping = このテーブルを保存・共有
tables-name = テーブル名
tables-keep = テーブルを保存
tables-share = テーブルを共有
tables-kept = リストの先頭に保存されています。
tables-forget = { $sure ->
    [yes] 本当に削除：{ $name }
   *[no] { $name }を削除
}
tables-forget-button = { $sure ->
    [yes] 本当に削除
   *[no] 削除
}
tables-no-name = 先にテーブル名を入力してください。
tables-long-name = テーブル名は{ $most }文字までです。
tables-name-taken = 「{ $name }」というテーブルはすでにあります。別の名前にするか、そのテーブルを置き換えてください。
tables-replace = そのテーブルを置き換える
tables-full = 保存できるテーブルは{ $most }個までです。先にどれかを削除してください。
tables-shared = テーブル「{ $name }」です。「ルール」で内容の確認や保存ができます。

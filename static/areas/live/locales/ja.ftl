## Joining

live-about = 友だちとそれぞれのスマホで対戦。同じ部屋でも離れていても遊べます。最大{ $seats }人、アカウントは不要です。
live-invited = 友だちからの招待です。名前を入れて参加しましょう。
live-privacy = 通信を中継するリレーには、この端末のIPアドレスが見えますが、ゲームの内容は見えません。
live-invite = 友だちを招待
live-join = 参加
live-watch = 観戦する
live-go-back = { $name }のテーブルに戻る
live-relays = 別のリレーを使う
live-relays-about = { $own ->
        [yes] このテーブルは{ $relays }を使います。
       *[no] Baizeは公開のNostrリレーを使います。自分のリレーを使うには、アドレスをカンマで区切って入力してください。
    }
live-relay-address = リレーのアドレス
live-use-relay = 使う
live-needs-relay = このテーブルは専用のリレーを使っています。コードの下にあるアドレスか、リンクをホストに教えてもらってください。
live-damaged = この招待リンクは壊れているか、途中で切れています。もう一度送ってもらうか、ホームでテーブルのコードを入力してください。
relay-unreadable = 「{ $name }」はリレーのアドレスではありません。例: wss://relay.example.org
relay-count = リレーは1〜{ $most }個指定してください。
relay-insecure = HTTPSのページから{ $name }には接続できません。wss://のアドレスが必要です。

## The lobby

live-invitation = 招待
live-qr = 招待のQRコード
live-code = 読み取るか、Baizeのホームでコードを入力:
live-code-relays = リレー: { $relays }
live-link = 招待リンク
live-invite-more = ほかの人も招待する
live-people = 参加者
live-tag =
    { $tag ->
        [you] あなた
        [host] ホスト
        [watching] 観戦中
        [away] 離席中
        [substituted] コンピューターが代打中
       *[computer] コンピューター
    }
live-only-watch = 観戦のみ（みんなで見る画面に）
live-remove = { $name }を退出させる
live-remove-question = { $name }はこのテーブルに戻れなくなります。対戦中はコンピューターが席を引き継ぎます。
live-close = テーブルを閉じる
live-close-question = 全員のテーブルが終了し、招待も使えなくなります。
live-leave = 退出
live-leave-question = 再び参加するまで、コンピューターが代わりにプレイします。
live-start = 開始
live-too-few = 友だちの参加を待つか、コンピューターを加えてください。
live-shuffling = シャッフル中…
live-no-seat = 満席のため観戦になります。開始前に席が空けば参加できます。
live-waiting-for-start = 参加しました。{ $name }が開始するのを待っています。
live-rules = ルール: { $rules }。
live-rounds = { $count }ラウンド

## At the table

live-friends = 参加者とリアクション
live-reactions = リアクション
reaction =
    { $reaction ->
        [nice] ナイス！
        [ouch] 痛い！
        [wow] すごい！
        [luck] がんばって！
        [thanks] ありがとう！
       *[again] もう1回？
    }
live-ask-again = 再戦をリクエスト
live-to-play = { $name }を待っています…
live-watching = 観戦中です。
live-news =
    { $news ->
        [joined] { $name }が参加しました。
        [away] { $name }は離席中です。
        [back] { $name }が戻りました。
        [substituted] コンピューターが{ $name }の代わりにプレイします。
       *[left] { $name }が退出しました。
    }
live-check =
    { $case ->
        [broken] ホストの配札が事前の約束と一致しません
        [no-share] 検証済みの配札: { $count }（シャッフル時は離席）
       *[held] 公正と確認できた配札: { $count }
    }
live-how = ライブ対戦のしくみ
live-help =
    カードを配るのはホストの端末なので、ホストはページを開いたままにしてください。画面のロックや再読み込みがあってもゲームは待機し、同じページから同じ席に戻れます。
    { $seconds }秒待つと、ホストは離席中の人が戻るまでコンピューターに代打させることができます。
    シャッフルには全員の端末が加わり、配札はラウンド終了ごとに検証されるので、積み込みはできません。ただし、ページを改造したホストがカードをのぞくことは防げません。
    メッセージは暗号化されてリレーを通ります。招待を持つ人は誰でも参加・観戦できますが、伏せられたカードは見えません。

## When something holds it up

live-other-tab = このテーブルは別のタブで開いています。ここで遊ぶには画面をタップしてください。
live-connecting = 接続中…
live-slowed = リレーが混雑しているため、反映が遅れることがあります。
live-offline = どのリレーにも接続できません。ゲームは保存されており、再接続を続けます。
live-one-device = 1台で遊ぶ
live-check-broken = ホストの配札が事前の約束と一致しません。この対戦は公正でない可能性があります。
live-host-away = ホストの{ $name }が離席中です。戻りしだい再開します。
live-late = この対戦には席がないため、観戦しています。
live-substituted = コンピューターがあなたの代わりにプレイしています。
live-return = 戻りました
live-overdue = { $name }を待っています。
live-substitute = コンピューターに任せる
live-away =
    { $count ->
       *[other] { $names }は離席中です。
    }
live-computer-for = コンピューターが{ $names }の代打をしています。
live-ending =
    { $case ->
        [offline] 接続できません
        [unanswered] 応答がありません
        [older] Baizeが古いバージョンです
        [newer] ホストのBaizeが古いバージョンです
        [full] 満員です
        [closed] このテーブルは終了しました
        [removed] ホストにより退出となりました
        [left] 退出しました
        [gone] ホストがいなくなりました
       *[knocking] 参加しています…
    }
live-ending-about =
    { $case ->
        [offline] どのリレーにも接続できません。通信環境を確認してください。再接続を続けます。
        [unanswered] テーブルが終了したか、ホストがページを開いていません。応答がありしだい参加できます。
        [older] ホストは新しいバージョンを使っています。ページを再読み込みし、案内が出たら更新してください。
        [newer] あなたのほうが新しいバージョンです。ホストに再読み込みと更新を頼んでください。
        [full] 観戦の枠もいっぱいです。誰かが退出すれば参加できます。
        [closed] もう一度遊ぶには新しい招待が必要です。
        [removed] このテーブルには再参加できません。
        [left] テーブルが開いている間は再参加できます。対戦中はコンピューターが席を守ります。
        [gone] 数分間応答がありません。ホストが戻れば、ここから再開します。
       *[knocking] ホストのテーブルを探しています。
    }
live-new-table = 新しいテーブルを開く
live-own-table = 自分のテーブルを開く
live-join-again = もう一度参加
live-try-again = 再試行

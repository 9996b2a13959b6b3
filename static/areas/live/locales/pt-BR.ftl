## Joining

live-about = Jogue com amigos, cada um no seu celular, perto ou longe. Até { $seats } lugares, sem conta.
live-invited = Um amigo guardou um lugar para você. Diga seu nome e entre.
live-privacy = Os relays que transmitem o jogo verão o endereço de internet deste aparelho, e nada do jogo.
live-invite = Convidar amigos
live-join = Entrar
live-watch = Só assistir
live-go-back = Voltar à mesa de { $name }
live-relays = Usar outros relays
live-relays-about = { $own ->
        [yes] Esta mesa vai usar { $relays }.
       *[no] O Baize usa alguns relays públicos do Nostr. Para usar os seus, informe os endereços, separados por vírgulas.
    }
live-relay-address = Endereço do relay
live-use-relay = Usar
live-needs-relay = Esta mesa tem um relay próprio. Peça ao anfitrião o endereço, que aparece sob o código, ou o link.
live-damaged = Este convite está danificado ou incompleto. Peça o link de novo ou digite o código da mesa na página inicial.
relay-unreadable = “{ $name }” não é um endereço de relay, que tem a forma wss://relay.example.org.
relay-count = Informe de 1 a { $most } relays.
relay-insecure = Uma página segura não pode acessar { $name }. O relay precisa de um endereço wss://.

## The lobby

live-invitation = Convite
live-qr = Código QR do convite
live-code = Escaneie, ou digite o código na página inicial do Baize:
live-code-relays = Relay: { $relays }
live-link = Link do convite
live-invite-more = Convidar mais alguém
live-people = Na mesa
live-tag =
    { $tag ->
        [you] você
        [host] anfitrião
        [watching] assistindo
        [away] ausente
        [substituted] o computador está jogando
       *[computer] computador
    }
live-only-watch = Só assistir, como mesa de todos
live-remove = Remover { $name }
live-remove-question = { $name } não poderá voltar a esta mesa. Durante um jogo, o computador assume o lugar.
live-close = Encerrar mesa
live-close-question = Isso encerra a mesa para todos, e o convite deixa de valer.
live-leave = Sair
live-leave-question = O computador joga por você até você entrar de novo.
live-start = Começar
live-too-few = Espere um amigo entrar ou adicione um computador.
live-shuffling = Embaralhando…
live-no-seat = A mesa está cheia, então você vai assistir. Se alguém sair antes do início, o lugar é seu.
live-waiting-for-start = Você entrou. { $name } vai começar o jogo.
live-rules = Regras: { $rules }.
live-rounds = Rodadas: { $count }

## At the table

live-friends = Amigos e reações
live-reactions = Reações
reaction =
    { $reaction ->
        [nice] Boa!
        [ouch] Ai!
        [wow] Uau!
        [luck] Boa sorte!
        [thanks] Valeu!
       *[again] Mais uma?
    }
live-ask-again = Pedir revanche
live-to-play = Esperando { $name }…
live-watching = Você está assistindo.
live-news =
    { $news ->
        [joined] { $name } entrou.
        [away] { $name } está ausente.
        [back] { $name } voltou.
        [substituted] O computador está jogando por { $name }.
       *[left] { $name } saiu.
    }
live-check =
    { $case ->
        [broken] A distribuição do anfitrião não bateu com o compromisso
        [no-share] Distribuições conferidas: { $count }. Você não participou do embaralhamento
       *[held] Distribuições conferidas e justas: { $count }
    }
live-how = Como funciona a mesa ao vivo
live-help =
    O celular do anfitrião dá as cartas, então a página dele precisa ficar aberta. Se um celular bloquear ou recarregar, o jogo espera, e a mesma página leva de volta ao mesmo lugar.
    Depois de { $seconds } segundos, o anfitrião pode pôr o computador para jogar por quem está ausente, até a pessoa voltar.
    O celular de cada jogador participa do embaralhamento e confere cada distribuição ao final. Assim ninguém arma o baralho. Um anfitrião que alterou a página ainda poderia ver as cartas.
    As mensagens passam por relays, criptografadas. Quem tem o convite pode entrar ou assistir, mas não vê nenhuma carta oculta.

## When something holds it up

live-other-tab = Esta mesa está aberta em outra aba. Toque em qualquer lugar para jogar aqui.
live-connecting = Conectando…
live-slowed = Os relays estão ocupados, então as jogadas podem atrasar.
live-offline = Nenhum relay responde. Seu jogo está guardado, e o Baize continua tentando.
live-one-device = Jogar em um aparelho
live-check-broken = A distribuição do anfitrião não bateu com o compromisso, então este jogo pode não ser justo.
live-host-away = { $name }, o anfitrião, está ausente. O jogo continua quando voltar.
live-late = Este jogo não tem lugar para você, então você está assistindo.
live-substituted = O computador está jogando por você.
live-return = Voltei
live-overdue = Ainda esperando { $name }.
live-substitute = Deixar o computador jogar
live-away =
    { $count ->
        [0] { $names } estão ausentes.
        [one] { $names } está ausente.
       *[other] { $names } estão ausentes.
    }
live-computer-for = O computador está jogando por { $names }.
live-ending =
    { $case ->
        [offline] Sem conexão
        [unanswered] Ninguém responde
        [older] Seu Baize é mais antigo
        [newer] O Baize do anfitrião é mais antigo
        [full] Esta mesa está cheia
        [closed] Esta mesa foi encerrada
        [removed] O anfitrião removeu você
        [left] Você saiu
        [gone] O anfitrião foi embora
       *[knocking] Entrando…
    }
live-ending-about =
    { $case ->
        [offline] Nenhum relay responde. Verifique a conexão: o Baize continua tentando.
        [unanswered] A mesa pode ter acabado, ou a página do anfitrião não está aberta. Você entra assim que ela responder.
        [older] O anfitrião tem uma versão mais nova. Recarregue a página e aceite a atualização.
        [newer] Você tem uma versão mais nova. Peça ao anfitrião para recarregar a página e aceitar a atualização.
        [full] Não há lugar nem para assistir. Você entra se alguém sair.
        [closed] Outro jogo precisa de um novo convite.
        [removed] Você não pode voltar a esta mesa.
        [left] Você pode voltar enquanto a mesa estiver aberta. Durante um jogo, o computador guarda seu lugar.
        [gone] A página dele não responde há minutos. Se voltar, o jogo continua daqui.
       *[knocking] Procurando a mesa do anfitrião.
    }
live-new-table = Abrir outra mesa
live-own-table = Abrir sua mesa
live-join-again = Entrar de novo
live-try-again = Tentar de novo

### Dobon.

## Words

stats-matches = Partidas
stats-matches-won = Partidas vencidas
stats-rounds-won = Rodadas vencidas
stats-calls = Vitórias por Dobon
stats-counters = Vitórias por revide
dobon-no-statistics = Suas partidas, seus Dobons e suas melhores pontuações ficarão aqui.

## Addresses

address-repeated-card = A pilha tem { $code } ({ $card }) duas vezes, e há só um baralho.

## The table

dobon-your-hand = Sua mão
dobon-discards = Pilha de descarte
dobon-stock = Monte, { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
dobon-cards = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
dobon-direction = { $reversed ->
    [yes] O jogo segue no sentido anti-horário
   *[no] O jogo segue no sentido horário
}
dobon-reach = Por uma
dobon-sum = Soma { $sum }
dobon-calls-on = Dobon com { $ranks }
dobon-follow = { $suit }, ou qualquer { $rank } ou 8
dobon-colour = { $red ->
    [yes] Carta vermelha ou 8
   *[no] Carta preta ou 8
}
dobon-suit = { $suit } ou 8
dobon-two = Jogue um 2 ou compre { $count }
dobon-turn = { $you ->
    [yes] Sua vez.
   *[no] Vez de { $name }.
}
dobon-penalised = { $you ->
    [yes] Você compra { $count }.
   *[no] { $name } compra { $count }.
}
dobon-passed = { $you ->
    [yes] Você passa.
   *[no] { $name } passa.
}
dobon-skipped = { $you ->
    [yes] Você perde a vez.
   *[no] { $name } perde a vez.
}
dobon-reversed = O sentido se inverte.
dobon-draw = Comprar
dobon-call = Dobon!
dobon-counter = Revide!
dobon-pass = Passar
dobon-match = Partida
dobon-how = Como jogar
dobon-new-match = Nova partida
dobon-may-call = Sua mão dá o valor dessa carta. Cante Dobon! ou passe.
dobon-hard-waits = Os adversários do Difícil estão demorando para pensar. Se você seguir sem esperar, a partida conta como Normal.
dobon-go-on-as-normal = Seguir no Normal
dobon-name-a-suit = Escolha um naipe

## Refusals

dobon-not-now = { $over ->
    [yes] A rodada terminou.
   *[no] Espere sua vez.
}
dobon-does-not-fit = Essa carta não serve. A mesa pede: { $demand }.
dobon-only-a-two = Só um 2 responde a um 2. Se não tiver, compre.
dobon-must-play = { $pass ->
    [yes] Você já comprou sua carta. Jogue-a ou passe.
   *[no] Você tem carta que serve, então precisa jogar.
}
dobon-call-first = Primeiro cante Dobon ou passe.
dobon-no-call = Não há o que cantar.
dobon-no-pass = Você não pode passar agora.

## Results

dobon-out = { $you ->
    [yes] Você bateu
   *[no] { $name } bateu
}
dobon-called = { $you ->
    [yes] Você venceu por Dobon
   *[no] { $name } venceu por Dobon
}
dobon-countered = { $you ->
    [yes] Você venceu por revide
   *[no] { $name } venceu por revide
}
dobon-void = Rodada anulada
dobon-void-why = As mesmas jogadas se repetiam, então ninguém pontua.
dobon-collects = Sem cartas
dobon-pays-called = Levou Dobon: mão { $own } + carta { $card } + mão de quem cantou { $other }
dobon-pays-countered = Levou revide: 2 × (mão { $own } + carta { $card } + mão de quem venceu { $other })
dobon-all-pay = { $you ->
    [yes] Todos pagam a você.
   *[no] Todos pagam a { $name }.
}
dobon-costs = A, 2, 8 e J custam { $special } pontos. Q e K custam { $face }.
dobon-last-card = Última carta: { $card }
dobon-same-rank = O mesmo valor
dobon-points = { $points } pt
dobon-total = Total
dobon-arithmetic = Como fica a conta
dobon-match-won = { $who ->
    [you] Você venceu a partida!
    [shared] A partida terminou empatada: { $names }
   *[rival] { $names } venceu a partida
}

## Rules

dobon-rivals = Adversários
dobon-level = { $level ->
    [easy] Fácil
   *[normal] Normal
    [hard] Difícil
}
dobon-level-summary = { $level ->
    [easy] Jogam qualquer carta que sirva
   *[normal] Jogam com bom senso
    [hard] Contam as cartas e planejam
}
dobon-players = Jogadores
dobon-rule-counter = O Dobon pode ser revidado
dobon-rule-draw-one = Comprar só uma carta
dobon-rule-eights = O 8 escolhe o naipe
dobon-rule-twos = Os 2 acumulados somam, em vez de dobrar
dobon-rule-arithmetic = Duas cartas também dão Dobon por −, × ou ÷
dobon-auto-call = Cantar Dobon! por mim
dobon-give-up = Desistir
dobon-counts-as-lost = Esta partida contará como derrota.

## The guide and the hint

dobon-guide = { $step ->
   *[play] Este é o Dobon. Jogue uma carta do naipe ou valor da carta da mesa: a que serve se destaca.
    [sum] Vence quem fica sem cartas, mas há um atalho: somar o valor da carta de um adversário. Deixe sua soma em { $most } ou menos.
    [draw] Sua soma é 9, então torça por um 9. O 2 faz o próximo comprar; o 8 pede sua cor. Se nada servir, toque em Comprar.
    [wait] Siga jogando, de olho numa carta igual à sua soma.
    [call] A carta dá a sua soma. Cante Dobon! e vença.
    [over] Os outros também cantam Dobon, mas, se sua mão restante der a mesma soma, você revida e vence. O ás pula um jogador; o valete inverte.
}
dobon-hint-name = { $card }, pedindo { $suit }
dobon-hint-call = Cantar Dobon
dobon-hint = { $play }: { $why ->
    [forced] é sua única jogada.
    [call] você vence, a menos que haja revide.
    [wait] cantar Dobon parece render menos que seguir jogando.
    [guarded] se cantarem Dobon, você pode revidar.
    [sets-up] deixa uma soma de { $sum } para cantar Dobon.
    [stacks] passa a penalidade adiante.
    [attacks] atrasa o próximo jogador.
    [keeps-eight] guarda seu 8 para quando nada servir.
    [lowers] é o que mais reduz sua soma.
   *[scores] teve o melhor resultado em muitas distribuições prováveis.
}

## The spoken log

log-dobon-got = Você recebe { $card }.
log-dobon-drew = { $name } compra uma carta.
log-dobon-opened = A carta inicial é { $card }.
log-dobon-turn = { $turn } A mesa pede: { $demand }.
log-dobon-played = { $name }: { $card }.
log-dobon-reach = { $name }: por uma, só resta uma carta.
log-dobon-ended = { $ending }. { $scores }.
log-dobon-reshuffled = O descarte é embaralhado e volta ao monte.

## Help

help-dobon = Como jogar Dobon
help-dobon-turn =
    Na sua vez
    Dobon é o mau-mau japonês. Jogue uma carta do mesmo naipe ou valor da carta da mesa, ou qualquer 8. Se puder jogar, a jogada é obrigatória. Se não puder, { $one ->
        [yes] compre uma carta e jogue-a ou passe.
       *[no] compre até vir uma carta que sirva e jogue-a.
    }
    Vence quem ficar sem cartas primeiro. A mesa avisa quando alguém tem só uma carta e está “por uma”.
help-dobon-call =
    Dobon!
    Quando a carta de outro jogador for igual à soma de toda a sua mão, cante Dobon e vença na hora, mesmo que seja a última carta dele. A vale 1, J 11, Q 12 e K 13; assim, 4 e 5 dão Dobon em um 9. { $arithmetic ->
        [yes] Duas cartas também dão Dobon por diferença, produto ou quociente.
       *[no] Uma carta só já basta.
    }
    { $counter ->
        [yes] Se as cartas que restam ao outro jogador também derem esse número, ele revida e fica com a vitória.
       *[no] Nesta mesa, o Dobon não pode ser revidado.
    }
help-dobon-specials =
    Cartas especiais
    A :: Pula o próximo jogador.
    2 :: O próximo jogador joga outro 2, ou compra e perde a vez: { $one }, { $two }, { $three } ou { $four } cartas, conforme os 2 se acumulam.
    8 :: Serve sobre qualquer carta, menos um 2 ativo, e { $names ->
        [yes] escolhe o naipe a seguir.
       *[no] pede a sua cor.
    }
    J :: Inverte o sentido.
help-dobon-scoring =
    Pontuação
    Todos pagam ao vencedor os pontos que têm na mão: { $special } por A, 2, 8 ou J, { $face } por Q ou K, e o próprio número pelas demais cartas.
    Quem levou Dobon paga também pela carta e pela mão de quem cantou. Quem levou revide paga em dobro as duas mãos e a carta. O maior total vence a partida.
help-dobon-keys =
    Teclas
    1 a 9 :: Jogar a primeira carta que serve, a segunda e assim por diante
    ←, → :: Percorrer sua mão
    D, C, P :: Comprar, cantar Dobon, passar
    H :: Dica
    S, Esc :: Ver ou ocultar suas cartas, em um só aparelho
    Enter :: Jogar a dica ou sua única carta, comprar, cantar Dobon ou continuar

## Dailies and challenges

dobon-brief = O mau-mau japonês. Livre-se das cartas, ou cante Dobon quando a carta de um adversário der a soma da sua mão. Faça mais pontos que seu amigo. Rodadas: { $rounds }.
dobon-challenge-rule = Vence quem fez mais pontos. As mesmas jogadas sempre recebem as mesmas respostas.

## Several people

dobon-to-party = Jogar em grupo neste aparelho
dobon-party-about = Passem o aparelho. Entre uma vez e outra, as mãos ficam cobertas.
dobon-computers = Adversários do computador
dobon-show-cards = Ver minhas cartas
dobon-hide-cards = Ocultar cartas
dobon-hide-first = Oculte suas cartas para passar a vez.
dobon-show-first = Veja suas cartas primeiro.
dobon-pass-device = Passe o aparelho para { $name }
dobon-call-for-me = Cantar Dobon! por mim
help-dobon-shared =
    Em um só aparelho
    As mãos ficam cobertas até quem tem a vez tocar em “Ver minhas cartas”. Jogar uma carta volta a cobri-las. Depois de comprar, elas ficam à vista até você ocultá-las.
    Você pode cantar Dobon fora da vez mesmo sem o aparelho. Quando uma carta dá a sua soma, a mesa canta por você na hora, até antes da sua primeira vez.
    Para deixar passar, como quando teme um revide, desligue “Cantar Dobon! por mim” antes de jogar. Só você vê essa opção, que é religada a cada rodada. Deixar passar não causa pausa, som nem aviso, e ninguém fica sabendo que você podia cantar.
dobon-called-on = { $you ->
    [yes] Dobon na sua carta: { $card }
   *[no] Dobon na carta de { $name }: { $card }
}
dobon-last-round = Última rodada: { $ending }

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
dobon-follow =
    { $has_wild ->
        [yes] { $suit }, ou qualquer { $rank } ou { $wild }
       *[no] { $suit }, ou qualquer { $rank }
    }
dobon-colour =
    { $red ->
        [yes] Carta vermelha ou { $wild }
       *[no] Carta preta ou { $wild }
    }
dobon-suit = { $suit } ou { $wild }
dobon-two = Jogue outro { $rank } ou compre { $count }
dobon-play-picked =
    { $count ->
        [1] Jogar 1 carta
       *[other] Jogar { $count } cartas
    }
dobon-pick-more = Junte outro { $rank }, ou jogue o que escolheu. A última fica por cima.
dobon-uncalled-last-card =
    { $you ->
        [yes] Só o Dobon vence: você compra { $count }.
       *[no] Só o Dobon vence: { $name } compra { $count }.
    }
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
dobon-only-a-penalty = Só outro { $rank } serve. Se não tiver, compre.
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
dobon-costs =
    { $any ->
        [yes] As cartas especiais ({ $ranks }) custam { $special } pontos; as outras figuras, { $face }; as demais, o próprio número.
       *[no] As figuras custam { $face } pontos; as demais, o próprio número.
    }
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
dobon-set =
    { $set ->
        [quick] Rápido
        [dobon-only] Só Dobon
       *[standard] Padrão
    }
dobon-set-about =
    { $set ->
        [quick] Jogue várias do mesmo valor, compre uma carta e escolha o naipe
        [dobon-only] Não vale bater. Jogue várias do mesmo valor e compre quando quiser
       *[standard] Uma carta por vez. Bata ou cante Dobon para vencer
    }
dobon-more-rules = Mais regras da casa
dobon-cards-each = Cartas por pessoa
dobon-rule =
    { $rule ->
        [calling] Dobon manual
        [together] Várias cartas de uma vez
        [finish] Só o Dobon vence
        [calls] Duas cartas também dão Dobon por −, × ou ÷
        [draw] Comprar só uma carta
        [must] Comprar mesmo podendo jogar
        [eights] O curinga escolhe o naipe
        [twos] As penalidades somam, em vez de dobrar
       *[counter] O Dobon pode ser revidado
    }
dobon-rule-about =
    { $rule ->
        [calling] Sua soma fica oculta, e você canta quando uma carta a igualar. Um Dobon falso compra { $forfeit } cartas.
        [together] Cartas do mesmo valor descem juntas. A primeira deve servir, e os efeitos se somam.
        [finish] Guarde a última carta para o Dobon. Se jogá-la, você compra { $forfeit }.
        [calls] 3 e 4 também dão Dobon na dama, pois 3 × 4 = 12.
        [draw] Sem jogada, compre uma vez. Depois jogue essa carta ou passe.
        [must] Segure uma carta que pode levar Dobon: compre uma e passe.
        [eights] Jogue um curinga de paus e peça copas. Sem a regra, ele pede a própria cor.
        [twos] Três seguidas custam 6 cartas, em vez de 8.
       *[counter] Se seu 9 levar Dobon e você tiver 4 e 5, quem vence é você.
    }
dobon-specials = Cartas especiais
dobon-effect =
    { $effect ->
        [skip] Pular
        [penalty] Penalidade
        [wild] Curinga
       *[reverse] Inverter
    }
dobon-effect-about =
    { $effect ->
        [skip] Pula o próximo jogador.
        [penalty] O próximo jogador joga outra igual, ou compra.
        [wild] Serve sobre qualquer carta, menos uma penalidade ativa.
       *[reverse] Inverte o sentido.
    }
dobon-no-effect = Nenhuma carta faz isso.
dobon-hand-size = Cartas por pessoa: { $count }
dobon-no-rank = Nenhuma
dobon-shared-rank = “{ $one }” e “{ $other }” não podem ser ambos { $rank }. Dê a um deles outro valor, ou nenhum.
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
dobon-and-more = { $card } e outras do mesmo valor
dobon-hint-call = Cantar Dobon
dobon-hint = { $play }: { $why ->
    [no-card] você não tem carta para jogar.
    [forced] é sua única jogada.
    [call] você vence, a menos que haja revide.
    [wait] cantar Dobon parece render menos que seguir jogando.
    [guarded] se cantarem Dobon, você pode revidar.
    [sets-up] deixa uma soma de { $sum } para cantar Dobon.
    [stacks] passa a penalidade adiante.
    [attacks] atrasa o próximo jogador.
    [keeps-wild] guarda seu curinga para quando nada servir.
    [small-sum] deixa uma soma que pode dar Dobon.
    [sheds] descarta várias cartas de uma vez.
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
    Dobon é o mau-mau japonês. Jogue uma carta do mesmo naipe ou valor da carta da mesa{ $has_wild ->
        [yes] , ou qualquer { $wild }.
       *[no] .
    }
help-dobon-draw = { $may ->
        [yes] Você pode comprar uma carta e passar, mesmo podendo jogar.
       *[no] Se puder jogar, a jogada é obrigatória.
    } Se não puder, { $one ->
        [yes] compre uma carta e jogue-a ou passe.
       *[no] compre até vir uma carta que sirva e jogue-a.
    }
help-dobon-together = Você pode jogar várias cartas do mesmo valor. Escolha uma que sirva e depois as outras. A última fica por cima, e os efeitos se somam.
help-dobon-finish =
    { $only ->
        [yes] Só o Dobon vence. Se jogar sua última carta, você compra { $forfeit }.
       *[no] Vence quem ficar sem cartas primeiro. A mesa avisa quando alguém tem só uma carta e está “por uma”.
    }
help-dobon-manual = O Dobon é manual: nada mostra sua soma. Aperte Dobon! após a carta de outro jogador, antes que outra seja jogada ou comprada. Um Dobon falso compra { $forfeit }. Se vários cantarem, vence o mais próximo na ordem. Nas configurações você ganha mais tempo.
help-dobon-penalty = O próximo jogador joga outra igual, ou compra e perde a vez: { $one }, { $two }, { $three } ou { $four } cartas, conforme elas se acumulam.
help-dobon-wild = Serve sobre qualquer carta, menos uma penalidade ativa, e { $names ->
        [yes] escolhe o naipe a seguir.
       *[no] pede a sua cor.
    }
help-dobon-with-two =
    { $skip ->
        [yes] Dá a você mais uma vez.
       *[no] Inverteria o sentido, mas com dois jogadores não faz nada.
    }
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
help-dobon-scoring =
    Pontuação
    Todos pagam ao vencedor os pontos que têm na mão. { $costs }
    Quem levou Dobon paga também pela carta e pela mão de quem cantou. Quem levou revide paga em dobro as duas mãos e a carta. O maior total vence a partida.
help-dobon-keys =
    Teclas
    1 a 9 :: Jogar a primeira carta que serve, a segunda e assim por diante. Se várias podem descer, a tecla escolhe a carta, e Esc desfaz
    ←, → :: Percorrer sua mão
    D, C, P :: Comprar, cantar Dobon, passar
    H :: Dica
    S, Esc :: Ver ou ocultar suas cartas, em um só aparelho
    Enter :: Jogar a dica ou sua única carta, comprar, cantar Dobon ou continuar

## Dailies and challenges

dobon-brief = O mau-mau japonês. Livre-se das cartas, ou cante Dobon quando a carta de um adversário der a soma da sua mão. Faça mais pontos que seu amigo. Rodadas: { $rounds }.
dobon-only-brief = O mau-mau japonês. Para vencer, cante Dobon quando a carta de um adversário der a soma da sua mão. Faça mais pontos que seu amigo. Rodadas: { $rounds }.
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
    { $manual ->
        [yes] Cada pessoa tem o próprio botão Dobon!, então lembre sua soma enquanto as cartas estão ocultas.
       *[no] Você pode cantar Dobon fora da vez mesmo sem o aparelho. Quando uma carta dá a sua soma, a mesa canta por você na hora, até antes da sua primeira vez.
            Para deixar passar, como quando teme um revide, desligue “Cantar Dobon! por mim” antes de jogar. Só você vê essa opção, que é religada a cada rodada. Deixar passar não causa pausa, som nem aviso, e ninguém fica sabendo que você podia cantar.
    }
dobon-called-on = { $you ->
    [yes] Dobon na sua carta: { $card }
   *[no] Dobon na carta de { $name }: { $card }
}
dobon-last-round = Última rodada: { $ending }

## Manual calling

dobon-try-manual = Agora, ache o Dobon com a soma oculta
dobon-waiting-for = Esperando { $names }…
dobon-has-called = Você deu Dobon. Mais alguém?
dobon-any-calls = Alguém dá Dobon?
dobon-guests-call = { $name }: Dobon!
dobon-call-time = Pausa para o Dobon
dobon-seconds = { $count } s
dobon-false-call =
    { $you ->
        [yes] Dobon falso! Você compra { $count }.
       *[no] Dobon falso! { $name } compra { $count }.
    }
dobon-missed =
    { $you ->
        [yes] Você deixou passar um Dobon: { $card } ({ $sum })
       *[no] { $name } deixou passar um Dobon: { $card } ({ $sum })
    }
dobon-calling-fixed = Você pode mudar isso na próxima rodada.

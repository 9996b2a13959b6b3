### The course and the mastery record.

## The course

headline = A vantagem da casa é de { $own } do jeito que você joga, e de { $chart } com a estratégia básica.
headline-none = Aprenda blackjack, da primeira mão à contagem de cartas
headline-basis-none = Jogando sem erro, o cassino, ou “a casa”, fica com { $chart } de cada aposta na sua mesa. Faça { $needed } jogadas sem ajuda para ver quanto o seu jogo dá a ela (até agora: { $moves }).
headline-basis-none-yours = Sem erros, a sua mesa favorece você, e não a casa, em { $chart } de cada aposta. Faça { $needed } jogadas sem ajuda para ver aqui como vai o seu jogo (até agora: { $moves }).
headline-basis =
    { $thin ->
        [yes] Ainda são poucas mãos para confiar nisso: { $moves } jogadas, que cobrem { $met } do que você recebe.
       *[no] Com base nas suas últimas { $moves } jogadas sem a resposta à vista, que cobrem { $met } do que você recebe.
    }
course-change =
    { $days ->
        [1] Ontem seus erros custavam { $then } de cada aposta; agora custam { $now }.
       *[other] Há { $days } dias seus erros custavam { $then } de cada aposta; agora custam { $now }.
    }
course-button =
    { $state ->
        [resume] Continuar: { $name }
        [next] Próxima: { $name }
       *[start] Começar: { $name }
    }
course-refresher =
    { $due ->
        [0] Praticar mãos
       *[other] Reforço: { $due } para hoje
    }
course-placement = Fazer o teste e pular
course-part =
    { $part ->
        [0] O jogo
        [1] Estratégia básica
       *[2] Contagem de cartas
        [3] Torneios
        [4] Outros jogos
        [5] À mesa
    }
course-part-about =
    { $part ->
        [0] Comece aqui se nunca jogou.
        [1] A estratégia básica é a melhor jogada para cada mão. Se você só copia o crupiê, a vantagem da casa é de { $dealer }. Cada lição mostra para quanto ela cai.
       *[2] Comece aqui quando a estratégia básica já for hábito.
        [3] No torneio vence quem termina com mais fichas, então você aposta de olho nos outros.
        [4] Os cassinos têm estes jogos ao lado do blackjack, e a sua tabela de sempre erra nos dois.
        [5] Como agir em um cassino de verdade.
    }
course-no-counting = Sua mesa embaralha a cada rodada, então não há o que contar.
course-done = Concluída:
course-begun = iniciada

## Mastery

leaks = Seus erros mais caros
leaks-about = Quanto cada um soma à vantagem da casa, contando só as mãos que você já viu.
leak-advice = Estratégia básica: { $advice }
trend = Ao longo do tempo
trend-about = Quanto seus erros custam de cada aposta, dia a dia
trend-day =
    { $days ->
        [0] Hoje
       *[other] −{ $days } d
    }
chart-title = Sua tabela
chart-known = Você domina { $known } das { $all } mãos que exigem pensar. Cada uma é preenchida quando você a acerta duas vezes sem a resposta à vista.
level-name =
    { $level ->
        [0] Errada da última vez
        [1] Ainda não vista
        [2] Aprendendo
       *[3] Dominada
    }

## The lessons

lesson-name =
    { $lesson ->
        [values] Valor das cartas
        [aces] Ases e mãos macias
        [dealer] O que o crupiê deve fazer
        [payouts] Pagamentos
        [stiffs] Deixe o crupiê estourar
        [twelve] Como jogar o 12
        [doubles] Dobrar com 10 e 11
        [nine] Dobrar com 9
        [eights] Dividir ases e oitos
        [small-pairs] Pares baixos
        [nines] Par de noves
        [soft-hits] Pedir com mãos macias
        [soft-doubles] Dobrar mãos macias
        [surrender] Desistência
        [insurance] Seguro é má aposta
        [tables] Escolher a mesa
        [exceptions] As exceções
        [long-hands] Três ou mais cartas
        [tags] Pesos das cartas
        [running-count] A contagem corrente
        [true-count] A contagem real
        [bets] Apostar pela contagem
        [deviations] Desvios
        [earnings] O que a contagem rende
        [placement] Teste de nível
        [refresher] Reforço
       *[drill] Exercício
        [leading] Defendendo a liderança
        [trailing] A última aposta de quem está atrás
        [catching-up] Recuperando terreno
        [spanish-21] 21 Espanhol
        [free-bet] Free Bet
        [sitting-down] Sentar-se à mesa
        [signals] Sinais de mão
        [hand-held] Cartas na mão
        [leaving] Gorjeta e saída
    }
lesson-opening =
    { $lesson ->
        [values] Chegue mais perto de 21 que o crupiê, sem passar; no empate, ninguém ganha. As cartas numéricas valem seu número; valete, dama e rei valem 10.
        [aces] O ás vale 11, ou 1 se com 11 você passar de 21. Uma mão com ás valendo 11 é macia, e qualquer outra é dura.
        [dealer] { $hits ->
        [yes] O crupiê joga depois de você e não tem escolha. Ele pede com 16 ou menos e com 17 macio, e para com o resto.
       *[no] O crupiê joga depois de você e não tem escolha. Ele pede com 16 ou menos e para com 17 ou mais, macio ou duro.
    }
        [payouts] Uma vitória paga o que você apostou, e uma derrota leva a aposta. Um empate não custa nada.
        [stiffs] O crupiê que mostra carta baixa estoura muito, então não arrisque estourar antes.
        [twelve] Só um dez ou uma figura estoura o 12, então só pare contra as piores cartas do crupiê.
        [doubles] Dobrar duplica a aposta por uma só carta, o que compensa quando um dez lhe daria 20 ou 21.
        [nine] Um 9 costuma virar 19, o que só vale uma segunda aposta quando o crupiê está fraco.
        [eights] Dividir faz do par duas mãos, com outra aposta, e ases e oitos rendem bem mais separados.
        [small-pairs] Um par baixo é uma mão ruim, e duas novas rendem mais quando o crupiê está fraco.
        [nines] Dezoito é uma mão razoável, mas duas mãos a partir do 9 costumam render mais.
        [soft-hits] Uma carta não estoura uma mão macia, então não fique com um total que deve perder.
        [soft-doubles] Uma mão macia recebe uma carta sem risco, então aposte mais quando o crupiê mais tende a estourar.
        [surrender] Desistir entrega metade da aposta na hora, o que é melhor que jogar uma mão que perde mais que isso em média.
        [insurance] Diante de um ás você pode apostar que o crupiê tem blackjack. Paga { $odds }. Menos de uma carta em três vale dez, então aceitar sempre dá à casa mais { $cost }. Recuse com qualquer mão.
        [tables] Leia a placa antes de sentar, começando por quanto paga o blackjack. Depois procure menos baralhos, um crupiê que para no 17 macio e poder dobrar após dividir.
        [exceptions] As regras práticas deixam escapar algumas mãos. Aprenda estas e você saberá toda a estratégia básica.
        [long-hands] Na sua mesa o número de cartas pode mudar a jogada. Cada regra daqui prevalece sobre as de menos cartas.
        [tags] É bom para você quando saem cartas baixas, e ruim quando saem altas. Os pesos ({ $system }): { $tags }
        [running-count] Comece em { $start } após o embaralhamento e some o peso de cada carta que vir. Baixas e altas se compensam.
        [true-count] A mesma contagem corrente vale mais quando restam menos cartas. Divida-a pelos baralhos restantes e arredonde para baixo: é a contagem real.
        [bets] { $steps ->
        [1] Cada ponto da contagem vale cerca de { $gain } para você. Aposte { $least } até ela chegar a { $count }, e { $raised } daí em diante.
       *[other] Cada ponto da contagem vale cerca de { $gain } para você. Aposte { $least } até ela chegar a { $count }, depois { $raised }, e mais { $raised } a cada alta de { $stride }, até { $most }.
    }
        [deviations] Desvios são as decisões apertadas da estratégia básica que mudam com a contagem.
       *[earnings] { $steps ->
        [0] Um contador perfeito, apostando sempre { $least } porque nenhuma contagem vale mais, acaba de jogar milhões de rodadas na sua mesa. Adivinhe como foi.
       *[other] Um contador perfeito, apostando de { $least } a { $most }, acaba de jogar milhões de rodadas na sua mesa. Adivinhe como foi.
    }
        [leading] O crupiê é o mesmo, então vocês costumam ganhar ou perder juntos. A alta deixa você na frente se ambos ganham; a baixa, se ambos perdem.
        [trailing] Copiando a aposta do líder, você continua atrás. Faça o contrário: menos contra uma aposta alta, muito contra uma baixa.
        [catching-up] Aposte pouco no começo e deixe o risco para os outros. Se estiver atrás perto do fim, aposte o dobro da diferença mais uma ficha.
        [sitting-down] Leia a placa antes de sentar e evite toda mesa que paga 6:5.
        [signals] A maioria das mesas dá as cartas abertas, de um sabot.
        [hand-held] Com um ou dois baralhos, as cartas costumam vir fechadas, e você as pega.
        [leaving] Você pode sair entre quaisquer duas rodadas.
    }
teach-signal =
    { $play ->
        [H] As câmeras não ouvem, então cada jogada tem um sinal. Para pedir, bata no feltro.
        [D] Para dobrar, ponha uma aposta igual ao lado da primeira e mostre um dedo.
        [P] Para dividir, ponha uma aposta igual ao lado da primeira e mostre dois dedos.
       *[S] Para parar, passe a mão aberta sobre as cartas, com a palma para baixo.
    }
teach-moves = Pedir traz outra carta, e Parar mantém o que você tem. Acima de 21 você estoura e perde na hora. Por enquanto, peça com 16 ou menos e pare com 17 ou mais.
teach-soft-draw = Uma carta não estoura uma mão macia, pois o ás pode cair para 1. Peça com 17 macio ou menos e pare com 19 macio ou mais.
teach-natural = Um ás com um dez ou uma figura, nas duas primeiras cartas, é um blackjack. Na sua mesa ele paga { $odds }.
teach-double = Esta mão foi dobrada: o dobro da aposta por uma só carta, que fica atravessada.
teach-otherwise = A regra não cobre esta mão. Onde nenhuma regra vale, copie o crupiê e peça até 17.
block-hands =
    { $kind ->
        [hard] { $hands } duro
        [soft] { $hands } macio
       *[pair] par de { $hands }
    }
block-pair =
    { $points ->
        [1] ases
       *[other] { $points }
    }
block-ups =
    { $any ->
        [yes] qualquer carta
       *[no] { $ups }
    }
block-name = { $hands } contra { $ups }
block-rule =
    Contra { $ups }, { $play ->
        [H] nunca pare com
        [unsplit] peça com
        [D] dobre com
        [P] divida
        [R] desista com
       *[S] pare com
    } { $hands }{ $drawn ->
        [yes] {" "}de três ou mais cartas
       *[no] {""}
    }.
block-long = Com { $cards } ou mais cartas, { $hands } contra { $ups }: { $play }.
index-offer = Contra o ás do crupiê
index-rule = { $hand }: { $above } com contagem { $balanced ->
    [yes] real
   *[no] corrente
} de { $count } ou mais; senão, { $below }.

## At the lesson's table

lesson-step = { $at } / { $end }
lesson-remind = Regra
lesson-no-reason = O treinador não responde, então falta o motivo. Você pode continuar.
lesson-held-up =
    A lição está demorando para carregar, e o Baize está tentando de novo. { $begun ->
        [yes] Seu progresso foi salvo.
       *[no] Nada se perdeu.
    }
lesson-pointless = Com as regras da sua mesa, não há o que aprender aqui.
verdict-wrong = Não: a jogada aqui é { $play }.
verdict-unlucky = Até a melhor jogada perde com frequência.
ask-guided = Agora, { $play }.
ask-move = Sua vez
ask-at-count = A contagem { $balanced ->
    [yes] real
   *[no] corrente
} é { $count }.
ask-total =
    { $ace ->
        [yes] Qual é o melhor total das suas cartas, as de baixo?
       *[no] Quanto somam as suas cartas, as de baixo?
    }
ask-winner = Quem ganha?
ask-dealer = O que o crupiê deve fazer com { $total }?
ask-payout = Você começou com uma aposta de { $bet }: quanto ganha ou perde?
ask-table = Qual mesa é melhor para você?
ask-tag = Qual é o peso da carta do crupiê?
ask-hand-tags = Quanto somam os pesos das suas duas cartas?
ask-running = A contagem era { $count } antes desta rodada: qual é agora?
ask-true = Contagem corrente { $running }, baralhos restantes { $decks }: qual é a contagem real?
ask-bet = Contagem corrente { $running }, baralhos restantes { $decks }: quanto você aposta?
ask-win = Qual é o resultado médio do contador em { $rounds } rodadas, em fichas?
ask-swing = Em quantas fichas a sorte costuma mudar o resultado de { $rounds } rodadas?
ask-ruin = Começando com { $bankroll } fichas, qual é a chance de o contador um dia perder tudo?
answer-nobody = Ninguém
answer-draws = Pedir
answer-stands = Parar
placard-name = Mesa { $letter }
placard-pays = Blackjack paga
placard-decks =
    { $decks ->
        [1] Um baralho
       *[other] { $decks } baralhos
    }
placard-dealer =
    { $hits ->
        [yes] Crupiê pede no 17 macio
       *[no] Crupiê para no 17 macio
    }
placard-das =
    { $allowed ->
        [yes] Pode dobrar após dividir
       *[no] Sem dobrar após dividir
    }
placard-edge =
    { $yours ->
        [yes] Sua vantagem: { $edge }
       *[no] Vantagem da casa: { $edge }
    }
because-total =
    { $sum } = { $total }{ $ace ->
        [11] , com o ás valendo 11.
        [1] , pois com o ás em 11 você estouraria.
       *[0] {"."}
    }
because-showdown =
    { $ending ->
        [natural] Um blackjack ganha na hora.
        [dealer-bust] O crupiê estourou com { $dealer }, então seu { $own } ganha.
        [higher] Seu { $own } vence o { $dealer } do crupiê.
        [lower] O { $dealer } do crupiê vence seu { $own }.
       *[equal] Os dois têm { $own }, o que é empate.
    }
because-dealer =
    { $draws ->
        [yes] Com { $total } o crupiê deve pedir, seja qual for a sua mão.
       *[no] Com { $total } o crupiê deve parar, seja qual for a sua mão.
    }
because-paid = Com aposta de { $stake }, isso dá { $net }.
because-table = A { $table } é melhor: a vantagem da casa é { $saved } menor.
because-tags =
    { $tags }: { $running ->
        [yes] partindo de { $before }, isso dá { $count }.
       *[no] isso dá { $count }.
    }
card-tag = { $card } ({ $tag })
because-true = { $division }. Arredondando para baixo: { $count }.
because-bet = Em { $count } uma rodada vale cerca de { $value } para você, então aposte { $bet }.
because-win =
    Cerca de { $won } fichas em { $rounds } rodadas{ $beats ->
        [yes] , sem errar nenhuma vez.
       *[no] : nem assim se vence esta mesa.
    }
because-swing = Cerca de { $swing } fichas a mais ou a menos, com média de { $won }. Uma vez em três, é mais.
because-ruin = Com { $bankroll } fichas, o risco de ruína é de cerca de { $risk }.

## After a lesson

summary-right = Certas de primeira: { $right } de { $taken }
summary-edge = Quem sabe só as lições até aqui, e no resto copia o crupiê, dá à casa { $edge }.
edge-bar =
    { $bar ->
        [dealer] Copiando o crupiê
        [before] Antes desta lição
        [insuring] Sempre com seguro
        [now] Com esta lição
       *[chart] Estratégia básica completa
        [usual] Sua tabela de sempre
        [own-chart] Tabela completa deste jogo
    }
summary-stopped = O teste termina após { $misses } erros.
summary-placed = Lições marcadas como concluídas: { $done } de { $all }. Todas continuam abertas.
summary-spaced = O que você errou volta logo, e o que sabia, só depois de dias ou semanas.
summary-earnings = São fichas de brincadeira e um jogador perfeito. A maioria de quem conta não sai no lucro.

## Joined sentences

because-divided = { $division }. { $rest }
ask-running-bet = A contagem corrente é { $running }: quanto você aposta?

## Tournaments

ask-tournament =
    { $about ->
        [high] Última rodada. Qual é a menor aposta que pega a alta?
        [low] Última rodada. Qual é a maior aposta que pega a baixa?
        [both] Última rodada. Qual aposta pega a alta e a baixa?
       *[other] Rodada { $round } de { $rounds }. Quanto você aposta?
    }
because-tournament =
    { $about ->
        [high] Aposte { $bet }: se ambos ganham, você fica com { $you_win } contra { $they_win }.
        [both] Iguale os { $bet }. Ganhando ou perdendo juntos, você segue { $gap } à frente.
        [small] Aposte { $bet }. Não dá para pegar a baixa, então pegue a alta: { $you_win } contra { $they_win } se ambos ganham.
        [early] Aposte { $bet }. Uma aposta alta perde mais vezes do que ganha, e ainda há tempo de alcançar.
        [catch-up] Aposte { $bet }. Você está { $gap } atrás: ganhando, abre boa vantagem; perdendo, ainda pode tentar de novo.
       *[low] Aposte { $bet }: se ambos perdem, você fica com { $you_keep } contra { $they_keep }.
    }

## Other games

course-rules =
    { $own ->
        [no] Estas lições usam as regras { $rules }, pois a sua mesa tem outro jogo. Faça-as em qualquer ordem. Elas não mexem no seu saldo.
       *[yes] Estas lições usam estas regras: { $rules }. Faça-as em qualquer ordem. Elas não mexem no seu saldo.
    }
lesson-variant =
    { $lesson ->
        [spanish-21] O 21 Espanhol não tem os 10, então o crupiê estoura menos, mas seu 21 sempre vence. Sua tabela de sempre somaria { $cost } à vantagem da casa.
       *[free-bet] No Free Bet dobrar de 9 a 11 duro e dividir pares (menos 10) é grátis, mas o 22 do crupiê empata. Sua tabela de sempre somaria { $cost } à vantagem da casa.
    }
block-plain = Com { $hands } contra { $ups }: { $play }.
block-of-kind = { $kind }, { $hands } contra { $ups }: { $play }.
summary-variant = A vantagem da casa neste jogo, conforme você joga:
summary-whole-chart = Ver a tabela completa

## Where the player will play, and how to behave there.

venue = Onde você vai jogar?
venue-about = A resposta define as regras das lições, da tabela e do plano de viagem.
venue-own = Na minha mesa daqui
venue-skip = Pular
signals-how =
    { $play ->
        [H] Toque no feltro.
        [S] Deslize sobre o feltro.
        [D] Arraste uma ficha da aposta até Dobrar.
        [P] Arraste uma ficha da aposta até Dividir.
       *[other] Toque para pedir, deslize para parar. Arraste a aposta para dobrar ou dividir.
    }
signals-surrender = “Desisto”
signals-buttons = Ver botões
ask-etiquette =
    { $about ->
        [five] Qual ficha costuma valer 5?
        [hundred] Qual ficha costuma valer 100?
        [minimum] A placa diz “Mínimo 25”. Qual aposta basta?
        [touching] Dadas as cartas, em que você pode tocar?
        [second-bet] Você quer dobrar. Onde vão as fichas?
        [surrender] Como você desiste?
        [holding] Como você as segura?
        [held-hit] Você tem 12. Como pede carta?
        [held-stand] Você tem 19. Como para?
        [held-double] Você tem 11. Como dobra?
        [held-bust] Você estourou. E agora?
        [tip] Você quer apostar uma gorjeta para o crupiê. Onde ela vai?
        [color-up] Você vai sair com muitas fichas pequenas. O que faz com elas?
        [budget] O orçamento acabou, e você sente que vai ganhar. E agora?
       *[buy-in] A rodada terminou. Como você compra fichas?
    }
because-etiquette =
    { $about ->
        [five] Nos EUA, branca vale 1, vermelha 5 e verde 25. Em outros países, leia a ficha.
        [hundred] A preta vale 100, e a roxa, 500.
        [minimum] Uma verde vale 25. Aposte em uma só pilha, com as maiores embaixo.
        [touching] Não toque nas cartas abertas, nem na aposta até o pagamento.
        [second-bet] Ao lado da aposta, nunca em cima. Um dedo dobra, e dois dividem.
        [surrender] Fale em voz alta, pois a linha atrás da aposta pode parecer um pedido.
        [holding] Use uma só mão e mantenha as cartas sobre a mesa.
        [held-hit] Raspe-as de leve na sua direção. A nova carta fica no feltro.
        [held-stand] Deslize-as fechadas sob a aposta, sem levantar as fichas.
        [held-double] Vire-as e ponha a segunda aposta. Para dividir, é igual.
        [held-bust] Mostre logo um estouro, e um blackjack também.
        [tip] Na frente do círculo, ou entregue entre rodadas. A gorjeta é opcional, e há países que a proíbem.
        [color-up] Peça a troca e deixe-as fora do círculo. O caixa troca fichas por dinheiro.
        [budget] A vitória nunca está “para vir”. O orçamento era o preço da viagem, então pare.
       *[buy-in] O crupiê não pode pegar nada da sua mão. Dinheiro no círculo pode valer como aposta.
    }

### The chart, the drills, the lab and the statistics of blackjack.

## Words

seconds = { $number } s
print = Imprimir
working = Calculando…

## Rules

change-rules = Mudar regras

## The strategy chart

strategy-title = Estratégia básica: { $rules }
strategy-hard = Mãos duras
strategy-soft = Mãos macias
strategy-pairs = Pares
strategy-aces = {"*"} Dois ases que não podem ser divididos.
strategy-up-card = contra a carta aberta do crupiê
strategy-fallback = A letra minúscula é a alternativa: Dh é dobrar; se não puder, pedir.
strategy-hint = Escolha uma célula para ver quanto vale cada jogada.
strategy-footnote = Nunca aceite o seguro nem o pagamento 1:1. A vantagem da casa é a parte de cada aposta que se perde, em média, mesmo jogando com perfeição.
strategy-values = O resultado médio, em fichas, de uma aposta de { $bet }, com duas cartas de um sapato cheio.
strategy-rules-note = As regras da sua mesa não mudam.
row-hard = { $total } duro
row-soft = { $total } macio
row-pair = Par de { $points ->
    [1] ases
   *[other] { $points }
}
row-range = { $first } a { $last }
cell-name = { $hand } contra { $up }
cell-else = { $first }; senão, { $second }

## Drills

train-drill = Exercício
train-new = Novo
train-drill-name = { $drill ->
   *[0] Estratégia
    [1] Contagem corrente
    [2] Contagem real
    [3] Desvios
}
train-hands = Mãos
train-all-hands = Todas as mãos
train-speed = { $seconds } s por carta
train-timed-deck = Baralho cronometrado
train-right = Acertos
train-to-review = A rever
train-best = Recorde
train-start = Começar
train-next = Próxima
train-cell = { $cell }: { $advice }.
train-division = { $running } ÷ { $decks } = { $count }
train-card-of = Carta { $at } de { $end }
train-tray = Bandeja de descarte. Capacidade em baralhos: { $decks }. Cartas nela: { $count }
train-ask-decks = Baralhos até a linha tracejada: { $decks }. Quantos restam no sapato?
train-decks-left = Baralhos restantes: { $decks }.
train-ask-true = Contagem corrente: { $running }; baralhos restantes: { $decks }. Qual é a contagem real, arredondada para baixo?
train-ask-deviation = { $hand }, com contagem { $balanced ->
    [yes] real
   *[no] corrente
} de { $count }{ $plain ->
    [yes] , sem desistência
   *[no] {""}
}
train-index = { $above } com { $count } ou mais; senão, { $below }. Estava em { $now }.

## Statistics

stats-nothing-yet = Após a primeira rodada, você verá aqui quanto do resultado foi sorte e quais erros custaram mais.
stats-result = Resultado
stats-expected = Esperado
stats-luck = Sorte
stats-accuracy = Precisão
stats-cost = Custo dos erros
stats-waiting = Rodadas à espera de avaliação: { $count }. Por enquanto, só entram no resultado.
stats-chart = Seu saldo rodada a rodada, ao lado do esperado
stats-chart-key = Seu saldo (linha contínua) e o que suas apostas e jogadas dariam com sorte média (tracejada)
stats-recent = Rodadas recentes
stats-against = ×
stats-mistakes-cost = Os erros custaram { $cost }
stats-round-waiting = À espera de avaliação
stats-share = Compartilhar esta rodada
stats-more = Mostrar mais
stats-export = Exportar CSV
stats-csv-headings = Rodada,Lugar,Jogador,Aposta,Cartas,Crupiê,Resultado,Saldo,Apostas paralelas,Parte do resultado vinda das paralelas
stats-errors = Seus erros
stats-shading = Quanto mais vermelha a célula, mais vezes você erra a jogada.
stats-cell = Erros: { $missed } de { $made }

## Further rules and side bets

strategy-long = { $soft ->
        [yes] Macias
       *[no] Duras
    }, { $cards }{ $more ->
        [yes] +
       *[no] {""}
    } cartas
strategy-early = Onde há desistência antecipada, R vale antes de o crupiê conferir, e os valores incluem o risco de blackjack.
stats-staked = Apostado
stats-sides-cost = { $gains ->
    [yes] Sorte à parte, as cartas favoreceram suas apostas paralelas em { $cost } fichas: { $share } do que você apostou nelas.
   *[no] Sorte à parte, as apostas paralelas custaram { $cost } fichas: { $share } do que você apostou nelas.
}
stats-sides-included = O resultado, o esperado e a sorte acima já incluem estas apostas.
stats-round-sides = { $net } disso em apostas paralelas

## The calculator

calculator-slot = { $slot ->
    [hand] Sua mão
    [up] Crupiê
   *[gone] Vistas
}
calculator-prompt = { $held ->
    [2] Agora toque na carta aberta do crupiê.
   *[other] Toque nas suas duas cartas e depois na do crupiê. Uma figura vale 10. Se quiser, escolha Vistas e inclua as cartas que já saíram.
}
calculator-answer = Resposta
calculator-rules = Mudar regras: { $rules }
calculator-erase = Tirar uma carta
calculator-clear = Limpar
calculator-before-peek = Antes de o crupiê conferir
calculator-after-peek = Se o crupiê não tiver blackjack
calculator-practice = Jogar em uma mesa de treino
calculator-agree = A estratégia básica concorda.
calculator-agree-on-cards = A estratégia básica concorda. Com duas cartas seria { $usual }.
calculator-disagree = A estratégia básica diz { $chart }, mas com estas cartas { $best } rende { $gain } a mais.
calculator-insurance = { $takes ->
    [yes] { $offer }: aceite. Rende { $gain } em média.
   *[no] { $offer }: recuse. Aceitar custa { $gain } em média.
}
calculator-not-a-card = “{ $name }” não é uma carta. Use A, 2 a 9, T, J, Q ou K, com naipe se quiser.
calculator-too-long = “{ $name }” tem cartas demais: o máximo é { $most }.
calculator-rank = { $rank ->
    [A] ases
    [T] cartas de valor dez
   *[other] cartas { $rank }
}
calculator-too-many = Impossível: com { $decks ->
        [0] { $decks } baralhos
        [one] um baralho
       *[other] { $decks } baralhos
    } há só { $most } { $card }.
calculator-bust = Essa mão já estourou, com { $total }.
calculator-certain-natural = Qualquer carta restante daria blackjack ao crupiê, então esta mão nunca é jogada.
calculator-past-charlie = Nesta mesa a mão teria ganhado, e parado, com { $cards } cartas.
calculator-too-few = Restam poucas cartas para garantir o fim desta mão. Retire algumas das já vistas.
calculator-copies = × { $card }
calculator-tally = Vistas: { $cards }
train-tags = Conte a partir de 0. { $tags }
train-no-division = { $system } usa a contagem corrente, então não há o que dividir.
train-no-indices = Nenhum dos seus desvios vale nesta mesa. Escolha alguns na página de índices.

## The review of a session

to-course = Todas as lições
to-table = Para a mesa
drill-it = Treinar
review-title = Sua última sessão
review-result =
    { $rounds ->
        [1] Última sessão: { $net } em uma rodada
       *[other] Última sessão: { $net } em { $rounds } rodadas
    }
review-sides = Apostas principais: { $main }. Paralelas: { $sides }.
review-luck =
    { $luck ->
        [good] As cartas foram melhores que a média.
        [bad] As cartas foram piores que a média.
       *[none] {""}
    } O resultado é a soma de três partes:
review-expected = O esperado
review-cost = Erros
review-mistakes = Seus erros mais caros
review-clean = Não houve nenhum. O resto dependeu das cartas.
review-more = Mostrar mais erros (faltam { $count })
review-mistake = { $play } com { $hand } contra { $up } custou { $cost } fichas em média. { $best } era melhor.
review-mistake-free = { $play } com { $hand } contra { $up } não custou nada com as cartas que restavam, mas sua estratégia diz { $best }.
review-replay = Jogar de novo

## Kinds of hand

kind-name =
    { $kind ->
        [mixed] a uma carta de um bônus
        [suited] de um naipe e a uma carta de um bônus
        [spades] de espadas e a uma carta de um bônus
        [token] só com a moeda
        [doubled] depois de dobrar
       *[cards] com { $cards } cartas
    }
kind-title =
    { $kind ->
        [mixed] Rumo a 6‑7‑8 ou 7‑7‑7
        [suited] Rumo ao bônus de um naipe
        [spades] Rumo ao bônus de espadas
        [token] Só com a moeda
        [doubled] Depois de dobrar
       *[cards] Com { $cards } cartas
    }
cell-of-kind = { $cell }, { $kind }
strategy-of-kind = { $kind }: { $play }
strategy-longer =
    { $game ->
        [spanish-21] Mais cartas, bônus e resgates
        [free-bet] Depois de uma divisão grátis
       *[blackjack] Com mais cartas
    }
strategy-longer-about =
    { $game ->
        [spanish-21] O número de cartas e os naipes podem mudar a jogada. Um canto marcado mostra onde, aqui e acima. Nas linhas que faltam aqui, jogue como acima. Depois de dobrar, R é resgatar.
        [free-bet] Uma mão só com a moeda não tem o que perder, e isso pode mudar a jogada. Um canto marcado mostra onde, aqui e acima. Nas linhas que faltam aqui, jogue como acima.
       *[blackjack] Nesta mesa o número de cartas pode mudar a jogada. Um canto marcado mostra onde, aqui e acima. Nas linhas que faltam aqui, jogue como com duas cartas.
    }
calculator-kinds = Tipo de mão
calculator-kind =
    { $kind ->
        [mixed] Naipes mistos
        [suited] Um naipe
        [spades] Espadas
        [token] Só a moeda
        [doubled] Dobrada
       *[cards] Mão comum
    }
calculator-agree-on-kind = A estratégia básica concorda, { $kind }. Fora isso, seria { $usual }.
calculator-bad-stake = “stake” não serve para esta mão. “token” é para uma mão dividida no Free Bet, e “doubled” para três ou mais cartas abaixo de 21 no 21 Espanhol.

## What the pictures of hands show.

picture =
    { $picture ->
        [Tap] Bater no feltro
        [Wave] Passar a mão aberta
        [Double] Ao lado, um dedo
        [Split] Ao lado, dois dedos
        [Surrender] Falar e traçar uma linha
        [OnTop] Em cima da aposta
        [TouchCards] As cartas
        [TouchBet] A aposta
        [HandsOff] Nenhuma
        [OneHand] Uma mão
        [TwoHands] As duas mãos
        [Scrape] Raspar as cartas
        [Tuck] Pôr sob a aposta
        [TurnUp] Virar e pôr fichas
        [ShowCards] Virar as cartas
        [CashInHand] Entregar na mão
        [CashOnFelt] Dinheiro no feltro
        [CashInCircle] No círculo
        [TipBet] À frente da aposta
        [ColorUp] Trocar por fichas maiores
        [AllInCircle] Empurrar para o círculo
       *[Leave] Ir embora
    }
picture-chips =
    { $value ->
        [1] Branca × { $count }
        [5] Vermelha × { $count }
        [25] Verde × { $count }
        [100] Preta × { $count }
       *[500] Roxa × { $count }
    }

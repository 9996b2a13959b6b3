### The blackjack table.

## Words

apply = Aplicar
yes-or-no = { $answer ->
    [yes] Sim
   *[no] Não
}

## Addresses

address-seats = “{ $value }” não é uma lista de lugares. Informe de um a sete itens entre you, friend, computer e empty, incluindo you.
address-too-many = A pilha tem cópias demais de { $code } ({ $card }): o sapato contém só { $most }.
address-seen = “seen” conta { $count } cartas de um mesmo valor ({ $card }), e o sapato contém só { $most }.
address-too-long = A pilha tem { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}, e o maior sapato comporta { $most }.
address-amount = O valor de { $name } deve ser um número de 0 a { $most }, como 500 ou 107.50, e não “{ $value }”.

## The table

dealer = Crupiê
dealer-name = Rosa
dealer-greeting = Oi, sou a Rosa.
dealer-says = { $moment ->
    [even-money] Um por um?
    [insurance] Seguro?
    [shuffle] Cartas novas!
    [rare] Que mão!
    [blackjack] Blackjack!
    [bold] Boa jogada!
   *[bust] Estourei!
    [free] É por conta da casa!
}
invitation = Faça sua aposta para jogar
settings-gestures = Gestos e totais
gestures = Jogar com gestos
hide-totals = Ocultar totais até o fim da rodada
gestures-about = Toque no feltro para pedir carta e deslize para o lado para parar. Para dobrar ou dividir, arraste uma ficha do saldo ou da aposta até um dos dois círculos que aparecem. Os botões continuam funcionando.
review = Revisão
modes = Modo de jogo
mode-name = { $mode ->
    [0] Livre
    [1] Guiado
   *[2] Contar
}
mode-about = { $mode ->
    [0] Só o jogo.
   *[1] O treinador explica cada jogada e avisa antes de um erro.
}
total-name = { $soft ->
    [yes] { $total } macio
   *[no] { $total }
}
payout = { $win }:{ $bet }
shoe = Sapato, { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
tray = Bandeja de descarte, { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
cut-card = Vai embaralhar
lettering-pays = Blackjack paga { $odds }
lettering-dealer = { $hits ->
    [yes] Crupiê pede até 16 e no 17 macio
   *[no] Crupiê pede até 16 e para em todo 17
}
lettering-insurance = Seguro paga { $odds }
lettering-no-insurance = Sem seguro
move-name = { $play ->
    [H] Pedir
    [S] Parar
    [D] Dobrar
    [P] Dividir
    [R] Desistir
    [Y] Seguro
    [E] Levar 1:1
   *[N] Recusar
    [O] Seguir
    [X] Resgatar
}
outcome-natural = Blackjack
outcome-win = Ganhou
outcome-push = Empate
outcome-lose = Perdeu
outcome-bust = Estourou
outcome-surrendered = Desistiu
result-double = Dobrou e ganhou
result-split = Dividiu e ganhou
result-dealer-natural = Blackjack do crupiê
result-even = Tudo igual
result-sweep = Levou todas
result-sevens = Três setes
result-long-21 = 21 com { $cards } cartas
result-best = Maior saldo até agora
progress-daily = Jogar o blackjack do dia
progress-run = { $name }: { $have } de { $need } acertos seguidos
progress-rounds = { $count ->
    [0] { $count } rodadas jogadas
    [one] { $count } rodada jogada
   *[other] { $count } rodadas jogadas
}
insurance-result = Seguro { $net }
offer-insurance = Fazer seguro de { $amount }? Paga { $odds } se o crupiê tiver blackjack.
insurance-unaffordable = O seguro custa { $amount }, e não há fichas suficientes para ele.
offer-even-money = Levar 1:1? Você ganha { $amount } mesmo que o crupiê tenha blackjack.

## Betting

deal = Jogar
bet = Aposta
add-chip = Adicionar { $amount }
add-hand = Adicionar uma mão { $circle ->
    [0] à esquerda
   *[1] no meio
    [2] à direita
}
choose-hand = Mudar a aposta { $circle ->
    [0] da esquerda
   *[1] do meio
    [2] da direita
}
bet-clear = Limpar
bet-take-back = Retirar a ficha de cima
bet-nothing-to-take = Não há ficha para retirar.
bet-twice = ×2: dobrar a aposta
bet-all-in = Tudo
reset-bankroll = Redefinir saldo
reset-title = Começar de novo?
reset-question = { $you ->
    [yes] Seu saldo de { $now } passará a ser de { $start }.
   *[no] O saldo de { $name } passará de { $now } para { $start }.
}
reset-confirm = Voltar a { $start }
bet-too-small = A aposta mínima é de 1 ficha.
bet-fraction = A aposta deve ser um número inteiro de fichas, sem decimais, e não “{ $text }”.
bet-not-a-number = “{ $text }” não é um número. Digite uma aposta, como 25.
bet-over-limit = A aposta máxima nesta mesa é { $limit }.
bet-over-bankroll = { $you ->
    [yes] A aposta de { $bet } supera seu saldo de { $bankroll }. Aposte menos ou redefina o saldo para { $start }.
   *[no] A aposta de { $bet } supera o saldo de { $name }, que é de { $bankroll }. Aposte menos ou redefina o saldo para { $start }.
}
bets-over-bankroll = As apostas somam { $bets }, e faltam { $short }. Aposte menos ou redefina o saldo.
bet-broke = { $you ->
    [yes] Suas fichas acabaram. Redefina o saldo para { $start } e continue jogando.
   *[no] As fichas de { $name } acabaram. Redefina o saldo para { $start } para continuar.
}
bet-sit-out = Para ficar de fora, limpe a aposta.

## Refusals

refusal-round-under-way = Termine esta rodada primeiro.
refusal-no-round = Comece uma rodada primeiro.
refusal-chips = Faltam fichas: isso exige { $needed }.
refusal-chips-short = Faltam fichas: é preciso ter mais { $short }.
refusal-insurance-first = Primeiro aceite ou recuse o seguro.
refusal-not-offered = Isso não está disponível agora.
refusal-rules = As regras desta mesa não permitem isso.
refusal-two-cards = Isso só vale com as duas primeiras cartas da mão.
refusal-double-total = Esta mesa não permite dobrar com esse total.
refusal-after-split = Isso não é permitido depois de dividir.
refusal-not-a-pair = Só é possível dividir duas cartas de mesmo valor.
refusal-too-many-hands = Não é possível dividir em mais mãos.
refusal-split-aces = Ases divididos recebem só uma carta cada.

## The spoken log

log-shuffled = O crupiê embaralha as cartas do sapato.
log-discards-shuffled = O sapato está vazio. O crupiê embaralha o descarte.
log-pack-opened = O sapato está vazio. O crupiê abre um baralho novo.
log-next-bet = Próxima aposta: { $amount }.
log-hand-added = Mais uma mão, com aposta de { $amount }.
log-bet = Aposta de { $amount } feita.
log-hand-of = { $hand } ({ $name })
log-dealt = { $hand }: { $card }, somando { $total }.
log-hole-dealt = O crupiê tira uma carta fechada.
log-hole-turned = O crupiê vira { $card }, somando { $total }.
log-offered = O crupiê mostra um ás e oferece seguro.
log-peeked = O crupiê confere se tem blackjack.
log-card = { $hand }: { $card }.
log-turn-only = { $hand } joga.
log-turn = { $hand } joga: { $total } contra { $dealer }.
log-moved = { $hand }: { $play }.
log-settled = { $hand }: { $outcome }, { $net }.
log-bankroll = { $you ->
    [yes] Você tem { $amount }.
   *[no] { $name } tem { $amount }.
}

## Rules

rules-custom = Personalizar as regras
rules-new-shoe = Mudar as regras renova o sapato.
rules-unapplied = Suas mudanças ainda não foram aplicadas.
rules-changed = Novas regras e novo sapato.
rules-no-surrender = Em mesa sem carta fechada não há desistência tardia. Pode haver a antecipada.
rule-name = { $rule ->
   *[decks] Baralhos
    [soft17] Crupiê no 17 macio
    [pays] Blackjack paga
    [double] Dobrar
    [das] Dobrar após dividir
    [hands] Dividir
    [aces] Dividir ases
    [surrender] Desistência tardia
    [insurance] Seguro
    [hole] Carta fechada
    [shuffle] Penetração
    [early] Desistência antecipada
    [charlie] Charlie: vitória por número de cartas
    [doublecards] Dobrar com qualquer número de cartas
    [splitaces] Pedir em ases divididos
    [min] Aposta mínima
    [max] Aposta máxima
    [game] Jogo
}
rule-soft17 = { $hits ->
    [yes] Pede
   *[no] Para
}
rule-double = { $choice ->
   *[0] Duas cartas quaisquer
    [1] 9 a 11 duro
    [2] 10 ou 11 duro
    [3] Nunca
}
rule-hands = { $hands ->
    [1] Nunca
   *[other] Até { $hands } mãos
}
rule-aces = { $hands ->
    [2] Uma vez
   *[other] Até { $hands } mãos
}
rule-hole = { $hole ->
    [peek] Crupiê confere
    [obo] Nenhuma, só a aposta inicial
   *[none] Nenhuma
}
rule-shuffle = { $percent ->
    [0] Embaralha toda rodada
   *[other] { $percent }% das cartas
}
rules-chart = Tabela de estratégia
edge = { $yours ->
    [yes] Sua vantagem: { $edge }
   *[no] Vantagem da casa: { $edge }
}
edge-unavailable = A vantagem da casa não está disponível.
rules-difference = { $by } { $better ->
    [yes] melhor
   *[no] pior
} para você

## The coach

coach = Treinador
settings-coaching = Orientação
coach-off = Desligado
coach-asked = Se eu pedir
coach-always = Sempre
standard = Avaliar com base em
standard-chart = Estratégia básica
standard-shoe = Cartas restantes
warn-first = Avisar antes de um erro
coach-idle = Consulte o treinador quando for a sua vez.
coach-unavailable = O treinador não está disponível. Você pode continuar sem ele.
coach-best = { $play }.
thumb = { $play ->
    [H] Peça com
    [D] Dobre com
    [P] Divida
    [X] Depois de dobrar, resgate
    [R] Desista com
   *[S] Pare com
} { $hands } contra { $ups }{ $closed ->
    [D] , se não puder dobrar
    [R] , se não puder desistir
   *[other] {""}
}.
thumb-totals = { $span ->
    [single] { $from }
    [two] { $from } ou { $to }
    [down] até { $to }
    [up] pelo menos { $from }
   *[range] { $from } a { $to }
}{ $kind ->
    [soft] {" "}macio
    [hard] {" "}duro
   *[low] {""}
}
thumb-pair = { $points ->
    [1] ases
   *[other] um par de { $points }
}
thumb-ups = { $span ->
    [single] { $first }
    [two] { $first } ou { $last }
    [or-ace] { $first } ou ás
    [up] { $first } a ás
    [all] qualquer carta
   *[range] { $first } a { $last }
}
thumb-decline = { $even ->
    [yes] Não aceite o 1:1.
   *[no] Não faça seguro.
}
coach-figures = Números
coach-values = { $insurance ->
    [yes] Ganho médio, em fichas
   *[no] Resultado médio, apostando { $bet }
}
coach-dealer = O crupiê termina com
coach-natural = BJ
coach-warning-title = Tem certeza?
coach-warning = { $rule } { $made } { $free ->
    [yes] conta como erro, embora com as cartas restantes não custe nada.
   *[no] seria um erro.
}
coach-warning-cost = { $rule } { $made } custaria em média { $cost } fichas.
coach-cannot-check = O treinador não está respondendo e não conferiu a jogada { $play }.
coach-anyway = Continuar
coach-is-off = O treinador está desligado. Você pode ligá-lo nas configurações.
card-points = { $points ->
    [1] ás
   *[other] { $points }
}
a-card = { $points ->
    [1] ás
   *[other] { $points }
}
move-made = { $play ->
    [H] Pedir com { $hand }
    [S] Parar com { $hand }
    [D] Dobrar com { $hand }
    [P] Dividir { $hand }
    [R] Desistir com { $hand }
    [Y] Fazer seguro
    [E] Levar 1:1
    [O] Seguir com { $hand }
   *[N] Recusar
    [X] Resgatar com { $hand }
}
why-stand = Parar ganha { $wins } das vezes, e pedir estoura { $bust } das vezes.
why-stand-safe = Parar ganha { $wins } das vezes, e pedir é pior.
why-stand-low = O crupiê estoura em { $dealer } das vezes, então não corra { $bust } de risco de estourar antes.
why-hit = Parar ganha só { $wins } das vezes, e pedir é melhor, mesmo estourando em { $bust }.
why-hit-safe = Não há como estourar, e parar ganha só { $wins } das vezes.
why-double = Com mais uma carta você mais ganha do que perde, e vale apostar mais.
why-split = Duas mãos que começam com { $card } { $wins ->
    [yes] ganham mais
   *[no] perdem menos
} que um total de { $hand }.
why-surrender = Em média, jogar esta mão perde mais que a metade da aposta.
why-not-stake = { $other } { $natural ->
    [yes] rende menos, pois um blackjack do crupiê leva também a aposta extra.
   *[no] chega perto, mas a aposta extra não se paga.
}
why-no-stake = { $other } não vale a aposta extra aqui.
why-decline = O crupiê tem blackjack só { $natural } das vezes, pouco para uma aposta que paga { $odds }.
why-no-even-money = O crupiê tem blackjack só { $natural } das vezes, então esperar o { $odds } rende mais que o ganho certo.
why-insure = Com as cartas restantes o crupiê tem blackjack { $natural } das vezes, o bastante para uma aposta que paga { $odds }.
why-decline-usually = A oferta costuma perder, mas com as cartas restantes a chance de blackjack é de { $natural }, e compensaria.
why-shoe-differs = É a jogada usual, mas as cartas restantes favorecem { $other }.
why-chart-differs = O usual é { $other }, mas as cartas restantes favorecem esta jogada.
why-close = É por pouco: { $other } vale praticamente o mesmo.
why-few-cards = O sapato pode acabar durante esta mão, então não há números exatos.
verdict-right = { $play } foi a jogada certa.
verdict-chart = { $play } segue a tabela, mas este sapato favorecia { $shoe }.
verdict-shoe = A tabela diz { $chart }, mas, com este sapato, { $play } era igual ou melhor.
verdict-mistake = { $made } foi um erro. { $best } era melhor.
verdict-cost = { $made } custou em média { $cost } fichas. { $best } era melhor.
verdict-off-chart = A tabela diz { $best }, então { $play } é um erro, embora com este sapato não tenha custado nada.
verdict-earlier = { $count ->
    [0] Erros anteriores
    [one] Erro anterior
   *[other] Erros anteriores
}: { $list }
verdict-brief = { $made }, −{ $cost }

## Seats

seats = Lugares
seats-about = As cartas são dadas a partir do lugar 1. Cada amigo tem seu próprio saldo. Entre as rodadas, escolha um nome na mesa para mudar a aposta daquele lugar.
seat = Lugar { $number }
seat-name = Nome no lugar { $number }
seat-chips = Fichas: { $chips }
seat-rank = Posição
seat-due = { $you ->
    [yes] É a sua vez.
   *[no] É a vez de { $name }.
}
seat-back = Voltar à mão
seat-same-person = Ainda é { $name }
seat-who = { $who ->
   *[empty] Vazio
    [you] Você
    [friend] Um amigo
    [computer] O computador
}
seats-need-you = Pelo menos um lugar deve ser seu.
seats-away = Fora da mesa
seats-seat-again = Trazer de volta
seats-forget = Excluir
seats-name-taken = “{ $name }” já é outra pessoa nesta mesa. Escolha outro nome.
seats-long-name = O nome no lugar { $number } tem mais de { $most ->
    [0] { $most } caracteres
    [one] { $most } caractere
   *[other] { $most } caracteres
}.
seats-waiting = O computador ainda está carregando a estratégia.
seats-go-on = Deixar que jogue como o crupiê

## Counting

count-show = Mostrar a contagem
settings-counting = Contagem de cartas
count-spot-checks = Testes-surpresa da minha contagem
count-show-edge = Mostrar a vantagem da próxima rodada
count-running = Corrente
count-true = Real
count-decks = Baralhos
count-edge = Vantagem
count-ask-before-shuffle = Qual é a contagem antes de embaralhar?

## Drills

train-verdict = { $right ->
    [yes] Certo.
   *[no] Não.
} { $lesson }
train-ask-running = Qual é a contagem corrente?
train-count-was = A contagem é { $count }.

## Help

help-blackjack = Como jogar blackjack
help-blackjack-aim =
    O objetivo
    Chegue mais perto de 21 que o crupiê, sem passar. Se passar, você estoura e perde na hora.
    Um ás com um dez ou uma figura, nas duas primeiras cartas, é um blackjack. Ele vence qualquer outro 21.
help-blackjack-values =
    Valor das cartas
    As cartas de dois a dez valem seu número, e as figuras valem dez. O ás vale onze, ou um se onze estourar a mão.
    A mão com um ás valendo onze é macia, pois não estoura com mais uma carta. Seu marcador mostra os dois totais: 7 / 17.
help-blackjack-round =
    A rodada
    Escolha a aposta e toque em Jogar. Você recebe duas cartas, e o crupiê mostra uma. { $hole ->
        [peek] Se for um ás ou um dez, ele antes confere a carta fechada para ver se tem blackjack.
        [obo] A segunda carta do crupiê vem depois das suas, e um blackjack dele leva só a aposta inicial.
       *[none] A segunda carta do crupiê vem depois das suas, e um blackjack dele leva também as apostas dobradas e divididas.
    }
    Você joga primeiro. Depois o crupiê pede até chegar a 17 e { $hits ->
        [yes] pede de novo no 17 macio.
       *[no] para em qualquer 17.
    }
help-blackjack-moves = Suas jogadas
help-move = { $play ->
    [H] Receba uma carta.
    [S] Fique com o que tem.
    [Y] Contra um ás, aposte que o crupiê tem blackjack, por metade da sua aposta. Paga { $odds }.
    [E] Com blackjack contra um ás, garanta um ganho igual à sua aposta.
   *[N] Recuse o seguro ou o pagamento 1:1.
    [O] Recuse a desistência antecipada.
    [X] Depois de dobrar, pegue a dobra de volta e perca a primeira aposta.
}
help-blackjack-money =
    Fichas
    A vitória paga o valor da aposta, o blackjack paga { $odds }, e o empate devolve a aposta.
    As fichas são só de brincadeira. Você começa com { $start } e pode voltar a esse saldo entre as rodadas.
help-blackjack-coach =
    Modos de jogo
    Livre :: Só o jogo. O treinador fica em silêncio até você tocar em Treinador, e a Revisão mostra seus erros depois.
    Guiado :: O treinador dá a regra de cada mão e avisa antes de um erro.
    O Início leva ao curso, à tabela de estratégia, aos exercícios, à contagem de cartas e às estatísticas.
help-blackjack-keys =
    Teclas
    Enter :: Dar as cartas ou pedir
    ↑, ↓ :: Aumentar ou diminuir a aposta
    ? :: Consultar o treinador

## Further rules

help-double = { $any ->
        [yes] Com qualquer número de cartas
       *[no] Com duas cartas
    }{ $totals ->
        [0] {""}
        [1] {" "}somando 9 a 11 duro
       *[2] {" "}somando 10 ou 11 duro
    }, dobre a aposta e receba exatamente mais uma.
help-split = Jogue duas cartas de mesmo valor como duas mãos, com uma segunda aposta. { $aces ->
        [yes] Ases divididos jogam como qualquer mão.
       *[no] Ases divididos recebem só uma carta cada.
    }
help-surrender = Na primeira jogada, abandone a mão e fique com metade da aposta. { $early ->
        [all] Vale mesmo que o crupiê tenha blackjack.
        [ten] Contra um dez, vale mesmo que o crupiê tenha blackjack. { $late ->
            [yes] Com um ás, ele confere antes.
           *[no] Contra um ás não há desistência.
        }
       *[no] {""}
    }
help-charlie = A mão que chega a { $cards } cartas sem estourar é um Charlie: ganha, salvo blackjack do crupiê. Para isso, você pode pedir com 21 macio.
help-limits = { $limits }. Dobras, divisões e seguro podem passar da máxima.
limits = Apostas de { $least } a { $most }
limits-least = Apostas a partir de { $least }
placard = { $rule ->
    [early-ten] Desistência antecipada, exceto contra ás
    [early-all] Desistência antecipada
    [obo] Só a aposta inicial
    [charlie] Charlie de { $cards } cartas
    [doublecards] Dobra com qualquer nº de cartas
   *[splitaces] Pede em ases divididos
}
rule-early = { $early ->
    [ten] Exceto contra ás
    [all] Contra qualquer carta
   *[no] Não
}
rule-charlie = { $cards ->
    [0] Não
   *[other] { $cards } cartas
}
rule-needs = { $needs ->
    [double] Não vale em mesa sem dobra.
    [split] Não vale em mesa sem divisão.
    [resplit] Só uma vez, pois nenhum par se divide de novo.
   *[hole] Vem depois de o crupiê conferir, e por isso exige carta fechada.
}
rules-rarer = Regras raras
rules-limits-crossed = A aposta mínima não pode superar a máxima.
rules-bad-limit = “{ $text }” não é um inteiro de 1 a { $most }.
outcome-charlie = Charlie
refund = Devolvido
offer-early = Desistir e ficar com { $amount }, antes de o crupiê conferir?
log-asked-early = { $hand } pode desistir já: { $total } contra { $dealer }.
log-refunded = { $hand }: só a aposta inicial é perdida, com devolução de { $amount }.
bet-under-least = A aposta mínima nesta mesa é { $least }.
bet-below-least = O saldo de { $bankroll } não cobre a aposta mínima de { $least }. Redefina-o para continuar.
reset-amount = Novo saldo
reset-bad-amount = Digite um número inteiro de { $least } a { $most }.
refusal-surrender-first = Primeiro decida entre desistir e seguir.
refusal-not-against-ace = Nesta mesa não há desistência contra um ás.
refusal-too-late = Aqui só se desiste antes de o crupiê conferir.
why-play-on = O crupiê pode ter blackjack, mas sua mão ainda vale mais que meia aposta.
why-charlie = Com duas cartas seria { $usual }, mas você tem { $cards }, e { $enough } cartas ganham na hora.
why-cards = Com duas cartas seria { $usual }, mas com { $cards } isto rende mais.

## Named tables

tables-about = As mesas com nome de lugar são típicas dele, e as reais variam. As médias supõem jogo perfeito e { $rounds } rodadas por hora.
tables-in-force = Atual
tables-hourly = { $wins ->
    [yes] Ganho médio: { $chips } por hora, apostando { $bet }
   *[no] Perda média: { $chips } por hora, apostando { $bet }
}
tables-summary = { $decks } { $decks ->
    [0] baralhos
    [one] baralho
   *[other] baralhos
} · Paga { $pays }
tables-rule = { $rule ->
    [soft17] Crupiê pede no 17 macio
    [hole] Sem carta fechada
    [double] { $doubling ->
        [1] Dobra de 9 a 11
        [2] Dobra com 10 ou 11
       *[3] Sem dobrar
    }
    [hands] Sem dividir
   *[surrender] Desistência tardia
}

## Side bets

sides = Apostas paralelas
sides-warning = A vantagem da casa nas apostas paralelas é bem maior que na principal. Toque em uma delas na mesa para apostar ou ver as chances.
help-sides =
    Apostas paralelas
    Toque em um círculo ao lado da aposta para apostar nele e ver o que paga. Essa aposta é decidida pelas suas duas primeiras cartas e não pode superar a aposta principal.
side-bets = Apostas laterais
side-name = { $side ->
    [pairs] Pares Perfeitos
    [poker] 21+3
   *[ladies] Damas da Sorte
}
side-mark = { $side ->
    [pairs] Par
    [poker] 21+3
   *[ladies] Q♥
}
side-about = { $side ->
    [pairs] Ganha se as suas duas primeiras cartas formarem um par.
    [poker] Ganha se as suas duas primeiras cartas e a carta aberta do crupiê formarem uma mão de pôquer.
   *[ladies] Ganha se as suas duas primeiras cartas somarem 20.
}
side-line = { $line ->
    [0] Par perfeito
    [1] Par da mesma cor
    [2] Par misto
    [3] Trinca do mesmo naipe
    [4] Straight flush
    [5] Trinca
    [6] Sequência
    [7] Flush
    [8] Damas de copas e blackjack do crupiê
    [9] Damas de copas
    [10] 20 com cartas idênticas
    [11] 20 do mesmo naipe
   *[12] Qualquer 20
}
side-spot = { $side }: { $stake }
side-pays = { $pays }:1
side-pays-head = Paga
side-chance-head = Chance
side-unseen = Exata para as cartas ainda não vistas ({ $count }), com os naipes.
side-between-rounds = A vantagem e o valor aparecem entre as rodadas.
side-stake = Valor por rodada, até a sua aposta de { $bet }
side-none = Nada
refusal-side-too-large = Uma aposta paralela não pode superar a principal.
log-next-side = Próxima em { $side }: { $amount }.
log-bet-and-sides = Aposta de { $amount } feita, com { $sides } nas paralelas.
log-side = { $hand }, { $side }: { $outcome }, { $net }.
system = Sistema de contagem
system-own = Sistema personalizado
system-edit = Editar valores das cartas
count-by-indices = Treinador considera meus desvios
why-index = A contagem é { $count }, e seu índice aqui é { $index }.
verdict-index = O certo era { $best }. { $why }

## In a tournament

secret-bet = Aposta secreta
secret-amount = um valor secreto
seat-button = Aposta primeiro
seat-in-danger = Em perigo

## Spanish 21 and Free Bet

variant-motto =
    { $game ->
        [spanish-21] Seu 21 sempre vence
       *[free-bet] 22 do crupiê empata
    }
variant-free = Dobra grátis com 9, 10 e 11 duros · Divisão grátis, menos 10
variant-bonuses =
    { $long ->
        [yes] 21 com 5 cartas { $least } · com 6 { $middle } · com 7+ { $most }
       *[no] 6‑7‑8 ou 7‑7‑7 { $least } · um naipe { $middle } · espadas { $most }
    }
lettering-terms =
    { $hits ->
        [yes] Blackjack paga { $odds } · Pede com 17 macio
       *[no] Blackjack paga { $odds } · Crupiê para com 17
    }
help-spanish-21 =
    O que muda no 21 Espanhol
    Os baralhos não têm os 10, mas mantêm as figuras. Isso favorece a casa, e por isso você pede mais cartas.
    Seu 21 vence na hora, e seu blackjack vence o do crupiê. Você pode dobrar com qualquer número de cartas, e resgatar a dobra se não gostar da carta.
    Um 21 sem dobra pode render um bônus:
help-free-bet =
    O que muda no Free Bet
    Dobrar com 9, 10 ou 11 duro de duas cartas é grátis, assim como dividir qualquer par que não seja de 10. A casa põe uma moeda dourada, que ganha como uma aposta e não custa nada se perder.
    Depois de uma divisão grátis, a nova mão só tem a moeda, então jogue com mais ousadia.
    Em troca, se o crupiê terminar com exatamente 22, toda mão ainda em jogo empata. Um blackjack ainda vence.
free = Grátis
token = Moeda grátis
log-free = { $play }, grátis
help-bonus =
    { $place ->
        [0] 21 com cinco cartas
        [1] 21 com seis cartas
        [2] 21 com sete ou mais
        [3] 6-7-8 ou 7-7-7
        [4] O mesmo em um só naipe
       *[5] O mesmo em espadas
    }
offer-rescue = Parar, ou resgatar a dobra e perder só { $amount }?
outcome-rescued = Resgate
outcome-bonus = Bônus
result-bonus =
    { $suiting ->
        [2] { $cards } de espadas
        [1] { $cards } de um naipe
       *[0] { $cards }
    }
result-bonus-pays = O bônus paga { $odds }
result-dealer-22 = Crupiê com 22: empate
refusal-after-double = Depois de dobrar, você só pode parar ou resgatar.
refusal-not-doubled = Só dá para resgatar uma mão dobrada.
not-in-deck = O 21 Espanhol não tem os 10, então não dá { $code } ({ $card }). Use um valete, uma dama ou um rei.
address-fixed = “{ $name }” não pode mudar no 21 Espanhol nem no Free Bet.
count-declined = Os sistemas de contagem são feitos para o blackjack comum, e enganariam você no { $game }.
count-only-ordinary = A contagem é só para o blackjack comum
why-free = A casa paga, então você pode ganhar mais sem arriscar mais.
why-token = Com a sua aposta seria { $usual }, mas a moeda não perde nada, então só importa vencer.
why-bonus-draw =
    { $suiting ->
        [0] O normal seria { $usual }, mas um { $card } renderia um bônus.
       *[other] O normal seria { $usual }, mas um { $card } renderia um bônus, maior ainda no seu naipe.
    }
why-long-21 = Com duas cartas seria { $usual }, mas você tem { $cards }, e um 21 com cinco ou mais rende bônus.
why-rescue = Parar vence só { $wins } das vezes, então sai mais barato pegar a dobra de volta.
why-no-rescue = Parar vence { $wins } das vezes, e rende mais que abrir mão da primeira aposta.

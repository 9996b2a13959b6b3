## Systems

system-nature =
    { $balanced ->
        [yes] Comece em { $start }. Aposte e jogue pela contagem real: a corrente dividida pelos baralhos restantes, arredondada para baixo. No fim do sapato, a contagem é { $end }.
       *[no] Comece em { $start }. Aposte e jogue pela contagem corrente, sem dividir. No fim do sapato, a contagem é { $end }.
    }
system-betting = Correlação de aposta
system-insurance = Correlação de seguro
system-compare = Comparar os sistemas
system-correlations = O quanto os pesos indicam quando apostar mais e quando fazer seguro, nestas regras. 1 seria perfeito. Os livros costumam dar as correlações para um só baralho, caso em que algumas são um pouco maiores.
system-adopt = Contar com { $system }
tags-about = O peso é o que a carta soma à contagem. Dê um a cada carta, em passos de 0,5: positivo para as baixas e negativo para as de valor dez. As figuras contam como 10.
tags-use = Usar estes pesos
tags-bad = O peso deve ser um múltiplo de 0,5 entre −{ $most } e { $most }, e não “{ $text }”.
tags-not-ten = Pesos próprios são dez números separados por vírgulas, do ás ao dez.
tags-alike = Pesos todos iguais, ou todos zero, nada dizem sobre as cartas que restam.
tags-backwards = Com estes pesos a contagem não sobe quando saem cartas baixas. Some as baixas e subtraia as de valor dez.
tags-lopsided = Um baralho com estes pesos soma mais de { $most } para um lado, e a contagem mediria sobretudo quantas cartas saíram.
count-caution = As fichas são de brincadeira, e os números valem para um jogo sem falhas. A maioria de quem conta não sai no lucro.
count-shuffled = Esta mesa embaralha a cada rodada, então não há o que contar. Mude a penetração nas regras.

## The index sheet

indices-title = { $system } · { $rules }
indices-plays = Desvios
indices-working = Calculando todos os índices para estas regras. A folha fica salva, então é só uma vez.
indices-about =
    { $balanced ->
        [yes] Um desvio é uma jogada que muda quando a contagem real chega a um número, o índice. Estas jogadas são para mãos de duas cartas, as mais valiosas primeiro. Marque as que você usa: treinador, exercícios, laboratório e modo contagem passam a segui-las.
       *[no] Um desvio é uma jogada que muda quando a contagem corrente chega a um número, o índice. Estas jogadas são para mãos de duas cartas, as mais valiosas primeiro. Valem a meio caminho da carta de corte, ou no início do sapato para contagens perto da inicial. Marque as que você usa: treinador, exercícios, laboratório e modo contagem passam a segui-las.
    }
indices-surrender = A desistência é decidida primeiro. As outras jogadas valem quando você não desiste ou não pode desistir.
indices-rule = { $above } com { $count } ou mais; senão, { $below }
indices-first = Primeiras { $count }
indices-usual = As usuais
indices-all = Todas as { $count }
indices-none = Nenhuma
indices-more = As outras { $count }
indices-yours = Marcadas: { $count }. Juntas rendem { $gain }, ou { $share } do que todas renderiam.
indices-worth-about = O ganho é em apostas mínimas a cada { $rounds } rodadas, com apostas de 1 a { $spread }.
indices-bets-from =
    { $usual ->
        [yes] Estas são apostas típicas para cada contagem. O laboratório acha as melhores para o seu saldo.
       *[no] Pela contagem, do seu plano: { $plan }.
    }
indices-other-plan = Seu plano “{ $plan }” é para outras regras ou limites.
indices-unranked = Marcadas, mas fora desta folha: { $count }. Foram escolhidas para outro sistema ou mesa, e ainda são cobradas de você.
indices-unranked-list = Mostrar quais
indices-untick = Desmarcar
indices-no-index = Sem índice aqui: siga a estratégia básica
indices-not-ready = A folha ainda não está pronta para imprimir.
indices-key = “S ≥ +2 / H” quer dizer S com contagem de +2 ou mais, e H abaixo disso. A desistência é decidida primeiro.

## The lab’s plan

lab-plan = Seu plano
lab-field =
    { $field ->
        [bankroll] Saldo
        [least] Aposta mínima
        [most] Aposta máxima
        [hours] Horas de jogo
        [risk] Risco de ruína aceitável (%)
        [rounds] Rodadas
       *[seed] Semente
    }
lab-players = Jogadores, com você
lab-more = Mais opções
lab-two-hands = Duas mãos em
lab-never = Nunca
lab-sits-out = Pular contagens ruins
lab-caution = Saldo base
lab-caution-name =
    { $caution ->
        [1] Todo o saldo
        [2] Metade dele
       *[4] Um quarto dele
    }
lab-plays-own =
    { $ticked ->
        [yes] Minhas { $count }
       *[no] As { $count } do plano
    }
lab-run = Simular
lab-stop = Parar
lab-question = Contar cartas vence esta mesa?
lab-money = Apostas de { $least } a { $most }, com saldo de { $bankroll }
lab-find-out = Descobrir
lab-about = O laboratório simula um contador perfeito, escolhe uma aposta para cada contagem e mostra quanto elas rendem e arriscam.
lab-bad-number =
    { $empty ->
        [yes] { $field }: informe um número inteiro de { $least } a { $most }.
       *[no] { $field }: informe um número inteiro de { $least } a { $most }, e não “{ $text }”.
    }
lab-bad-play = “{ $text }” não é um desvio.
lab-least-over-bankroll = A aposta mínima supera o saldo.
lab-over-bankroll = A aposta de { $bet } supera o saldo.
lab-outside-limits = A aposta de { $bet } está fora dos limites da mesa. { $limits }.
lab-no-seat = A mesa está cheia, então não há lugar para uma segunda mão.
lab-bet-count = Este jogo precisa de uma aposta para cada uma das suas { $count } contagens.
lab-never-bets = Este plano nunca aposta.

## The lab’s results

lab-results = Os números
lab-more-figures = Mais números
lab-summary = Rodadas jogadas: { $rounds }. Cada ± é a margem de erro, com 95% de confiança.
lab-verdict =
    { $verdict ->
        [wins] Sim: este plano ganha cerca de { $chips } fichas por hora, e a chance de um dia quebrar é de { $ruin }.
        [reckless] Não com este saldo: o plano ganha cerca de { $chips } fichas por hora, mas a chance de quebrar é de { $ruin }.
        [unsure] Ainda não dá para dizer: simule mais rodadas para distinguir um pequeno ganho de uma pequena perda.
        [loses] Não com estas apostas: elas perdem cerca de { $chips } fichas por hora, e um plano vencedor exige outras apostas ou um saldo maior.
        [unbeatable] { $bets ->
            [yes] Não: este plano perde cerca de { $chips } fichas por hora, e nenhuma aposta nesta faixa vence a mesa.
           *[no] Não: a contagem nunca favorece você nesta mesa, então o melhor é não apostar.
        }
       *[never-bets] Não com este saldo: ele é tão pequeno que nem a aposta mínima compensa o risco.
    }
lab-figure =
    { $figure ->
        [win] Resultado médio por hora
        [swing] Oscilação típica por hora
        [ruin] Risco de ruína
        [needed] Saldo para risco de { $risk }
        [n0] N0
        [score] SCORE
        [ahead] No lucro após { $hours } h
       *[broke] Quebrar em { $hours } h
    }
lab-meaning =
    { $figure ->
        [win] As fichas que você ganha ou perde em uma hora de { $rounds } rodadas.
        [swing] O quanto a sorte costuma mudar o resultado de uma hora, para cima ou para baixo. É um desvio padrão.
        [ruin] A chance de um dia perder o saldo todo, se você nunca mudar as apostas.
        [needed] O saldo que estas apostas exigem para manter o risco de ruína nesse nível.
        [n0] As rodadas até o ganho médio alcançar a oscilação típica: cerca de { $hours } h de jogo.
        [score] Uma medida para comparar jogos: o ganho em { $rounds } rodadas com { $bankroll } fichas e as melhores apostas da sua faixa.
        [ahead] A chance de terminar a viagem com mais do que levou.
       *[broke] A chance de perder o saldo todo antes do fim da viagem.
    }
lab-could-sit-out = Se você puder ficar de fora nas contagens { $counts }, as melhores apostas rendem { $win } por hora.
lab-sit-out = De fora
lab-any-count = Qualquer uma
lab-trip = Uma viagem
lab-trip-chart = Seu saldo hora a hora: a média, e a faixa em que ficam 95% das viagens
lab-bets = Apostas
lab-bets-about =
    { $balanced ->
        [yes] Pela contagem real, arredondada para baixo. Mude uma aposta e todos os números acompanham; 0 fica de fora.
       *[no] Pela contagem corrente. Mude uma aposta e todos os números acompanham; 0 fica de fora.
    }
lab-count = Contagem
lab-frequency = Frequência
lab-edge = Vantagem, %
lab-too-rare = Rara demais
lab-bet = Aposta
lab-bet-at = Aposta em { $count }
lab-own-bets = Se você mudar as regras, o sistema ou a aposta mínima ou máxima, o laboratório troca suas apostas pelas melhores.
lab-best-ramp = Voltar às melhores apostas

## Saved plans

plans = Planos salvos
plans-keeping = Salvar ou compartilhar este plano
plans-name = Nome do plano
plans-keep =
    { $replaces ->
        [yes] Substituir o plano salvo
       *[no] Salvar plano
    }
plans-share = Compartilhar por link
plans-kept = “{ $name }” foi salvo.
plans-no-name = Primeiro dê um nome ao plano.
plans-long-name = O nome do plano tem no máximo { $most } caracteres.
plans-full = Você pode salvar até { $most } planos. Exclua um primeiro.
plans-damaged = Seu plano salvo “{ $name }” foi danificado e não pode ser aberto.
plans-game = Jogo
plans-limits = Limites da mesa
plans-rules = Regras da mesa
plans-other-table = Este plano não é para a mesa em que você joga.
plans-other-rule = { $rule }: { $planned } (na sua: { $own })
plans-other-limits = As apostas dele saem dos limites da sua mesa ({ $limits })
plans-use-table = Usar minha mesa
plans-open = Abrir
plans-open-named = Abrir { $name }
plans-compare = Salve outro para vê-los lado a lado.
lab-chip = Múltiplos de
lab-outdated = Isso muda as cartas que saem, então é preciso simular de novo.
count-instead = { $reason } Por isso esta página usa a mesa { $table }, e não a sua.

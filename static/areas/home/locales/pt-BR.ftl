### The home page, and what it says of each area's saves.

home-study = Estude blackjack
page-summary = { $page ->
   *[blackjack] Vença o crupiê. 21 Espanhol e Free Bet ficam em Regras
    [rouge-et-noir] Paciência com dois baralhos
    [dobon] O mau-mau do Japão
    [strategy] A tabela das suas regras
    [train] Treine estratégia e contagem
    [lab] Quanto apostar em cada contagem, e quanto rende
    [stats] Sua sorte e sua habilidade
    [learn] Lições curtas, da primeira mão à contagem
    [review] Sua última sessão, mão a mão
    [today] Jogos do dia, iguais para todos
    [records] Medalhas por habilidade e mãos raras
    [calculator] A melhor jogada para cada mão
    [indices] A contagem em que cada jogada muda
    [count] Conte um sapato inteiro e receba a nota
    [circuit] Torneios de blackjack, da cozinha à final
    [trip] Quanto custa um cassino de verdade e como se preparar
}

home-games = Jogos
home-friends = Com amigos
home-progress = Seu progresso
home-counting = Contagem de cartas
home-counting-about = Quando desviar, quanto apostar e treino
home-play = Jogar
home-continue = Continuar
home-promise = Grátis, sem conta e sem rastreamento. Os jogos ficam salvos neste aparelho e funcionam offline.
tile-bankroll = Saldo { $chips }
tile-stake = Mão em jogo, valendo { $stake }
tile-rounds = { $count ->
    [0] { $count } rodadas
    [one] { $count } rodada
   *[other] { $count } rodadas
}
tile-deal = Jogo nº { $deal }
tile-moves = { $won ->
    [yes] Vencido
   *[no] { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
}
tile-round = { $over ->
    [yes] Partida encerrada
   *[no] Rodada { $round } de { $rounds }
}
tile-points = Sua pontuação: { $points }
tile-chart = A tabela da sua mesa
tile-right = { $right } de { $asked } certas
tile-to-review = A rever: { $count }
tile-net = Resultado { $net }
tile-sides = { $net } disso em apostas paralelas
home-lessons = { $done } de { $all } lições concluídas
next-step-resume = Retomar a lição
next-step-lesson =
    { $first ->
        [yes] Primeira lição
       *[no] Próxima lição
    }
next-step-refresher =
    { $due ->
        [yes] Reforço de hoje
       *[no] Praticar mãos
    }
records-earned = { $earned } de { $all } conquistas
records-about = As conquistas premiam habilidade e mãos raras, nunca horas de jogo ou apostas altas. Mesas de treino não contam.
record-earned = Conquistada
record-so-far = Melhor até agora: { $have } de { $need }
record-about =
    { $record ->
        [steady] Acerte { $figure } jogadas seguidas sem o treinador
        [hundred] Acerte { $figure } jogadas seguidas sem o treinador
        [long-21] Faça 21 com { $figure } ou mais cartas, sem erro
        [sevens] Tenha 7, 7, 7, sem erro
        [sweep] Divida, sem erro, em { $figure } ou mais mãos e ganhe todas
        [naturals] Faça { $figure } blackjacks seguidos
        [graduate] Conclua todas as lições de estratégia básica
        [placed] Passe no teste de nível sem errar
        [charted] Domine toda a tabela de estratégia
        [deck] Conte um baralho em { $figure } segundos
        [true-counts] Acerte { $figure } seguidas no exercício de contagem real
        [deviations] Acerte { $figure } seguidas no exercício de desvios
        [unaided] Vença um jogo sem ajuda
        [hard-deal] Vença um jogo difícil sem ajuda
        [swift] Vença sem ajuda em até { $figure } minutos
        [five-deals] Vença { $figure } jogos seguidos
        [deep] Vença na variante Profundo
        [call] Vença uma rodada com um Dobon
        [counter] Revide o Dobon de um rival
        [normal-match] Vença uma partida contra rivais de nível Normal ou acima
       *[hard-match] Vença uma partida contra rivais de nível Difícil
        [experts] Vença um torneio avulso contra especialistas
        [champion] Vença as { $figure } etapas do Circuito
        [all-stars] Ganhe as { $figure } estrelas do Circuito
    }

## Today

party-summary = Todos no mesmo aparelho
today-done = { $done } de { $all } jogos do dia feitos
today-about =
    { $past ->
        [yes] Um dia passado: o que você concluir agora conta como “fora do dia”.
       *[no] Os mesmos três jogos para todos. Vale a primeira tentativa.
    }
today-still-open = Um jogo aberto antes da meia-noite ainda vale para este dia até as { $hours }h.
live-summary = Cada um no seu celular
paste-link = Link de um amigo ou código de uma mesa
paste-no-link = Não há um link nem um código do Baize aí. Copie tudo e cole de novo.
code-length = O código de uma mesa tem { $length } letras e números, e este tem { $count }.
code-mistyped = Uma letra ou um número do código está errado. Confira com o anfitrião.
paste-open = Abrir
daily-summary =
    { $game ->
        [dobon] { $rounds } rodadas no nível Normal
        [rouge-et-noir] A paciência do dia
       *[blackjack] { $rounds } rodadas, da fácil à difícil
    }
today-ungraded = Concluído. Abra para ver a pontuação.
today-result = Resultado
today-challenges = Desafios
today-challenges-about = Conclua um jogo do dia, uma paciência ou uma partida de Dobon e mande as mesmas cartas a um amigo. Ou comece agora um desafio de blackjack.
today-own-set = Seu desafio
week-starts = 0
calendar-day =
    { $done ->
        [0] { $date }
       *[other] { $date }{ $late ->
                [0] : concluídos { $done }
               *[other] : concluídos { $done }, fora do dia { $late }
            }
    }
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-on-time = No dia
today-finish = Terminar { $date }
tile-errors =
    { $count ->
        [0] Sapato sem erros
        [one] { $count } erro no último sapato
       *[other] { $count } erros no último sapato
    }
tile-speed =
    { $below ->
        [0] No ritmo de cassino
        [1] Um nível abaixo do ritmo de cassino
       *[2] Dois níveis abaixo do ritmo de cassino
    }

## The Circuit

home-stop = Etapa { $number } de { $all }: { $name }
home-champion = Campeão, com { $stars } de { $all } estrelas

### Tournaments, the Circuit and the party game.


## The Circuit

circuit-stops = Todas as etapas
circuit-stars = { $stars } de { $all } estrelas
circuit-champion = Você venceu o Circuito!
circuit-champion-about =
    { $left ->
        [0] E tem todas as estrelas. Tente um torneio avulso contra especialistas.
       *[other] Todas as etapas continuam abertas. Estrelas que faltam: { $left }.
    }
circuit-won = Da mesa da cozinha a Las Vegas, você venceu todos. A taça é sua.
stop-number = Etapa { $number } de { $all }
stop-play = Jogar
stop-rules = Regras: { $rules }.
stop-not-open = Ainda fechada
stop-locked = “{ $name }” abre quando você vence a etapa anterior.
stop-tip =
    { $stop ->
        [kitchen] Só contam as fichas no fim. Antes de cada aposta, olhe a diferença.
        [garage] Esses dois apostam alto. Aposte pouco no começo e deixe o risco para eles.
        [fire-hall] Aqui ninguém aposta muito. Para passar o líder, aposte o dobro da diferença.
        [riverboat] Vocês costumam ganhar e perder juntos. Na frente, iguale a aposta dela.
        [night-train] Aqui não se dobra. Se o líder apostar alto no fim, guarde mais fichas que ele.
        [ski-lodge] Quem tem menos fichas sai. Para ficar, basta superar um jogador.
        [cruise-ship] A aposta máxima é baixa, e uma mão não tira grande diferença. Reaja cedo.
        [london] Você tem uma aposta secreta. Guarde-a para quando os outros apostarem depois.
        [macau] Desistir salva metade da aposta. Na última mão, isso pode garantir a liderança.
        [monte-carlo] Você aposta primeiro na última rodada, a pior posição. Chegue lá na frente.
        [atlantic-city] Um jogo longo. Na mão decisiva, dobre qualquer coisa se nada mais servir.
       *[las-vegas] Os especialistas calculam cada aposta no fim. Use tudo o que aprendeu.
        [madrid] Aqui é 21 Espanhol: sem os 10, mas seu 21 sempre vence. Você pode pular esta parada.
        [reno] Aqui é Free Bet: mesmo apostando tudo, você dobra e divide de graça. Você pode pular esta parada.
    }
next-stop = Próxima: { $name }
star-name =
    { $star ->
        [win] Vencer
        [bets] Apostar bem no fim
       *[moves] Jogar sem erros
    }
star-earned = { $earned ->
        [yes] (conquistada)
       *[no] (ainda não)
    }

## Formats and opponents

single-title = Torneio avulso
single-format = Formato
single-opponents = Adversários
single-play = Jogar um torneio
tournament-resume = Continuar a rodada { $round }
format-name =
    { $format ->
        [quick] Rápido
       *[standard] Padrão
    }
opponent-level =
    { $level ->
        [casual] Casual
        [regular] Habitual
       *[expert] Especialista
    }
level-about =
    { $level ->
        [casual] Os casuais apostam pelo humor e cometem erros.
        [regular] Os habituais usam a estratégia básica e vigiam suas fichas.
       *[expert] Os especialistas calculam as chances perto do fim.
    }
format-length = { $players } jogadores, { $rounds } rodadas, { $chips } fichas cada.
format-limits = Apostas de { $least } a { $most }.
format-eliminations =
    { $count ->
        [1] Quem tem menos fichas sai após a rodada { $rounds }.
       *[other] Quem tem menos fichas sai após as rodadas { $rounds }.
    }
format-secret = Uma aposta secreta para cada um.

## The party game

party-about = Todos começam com { $chips } fichas. Vence quem tiver mais no fim.
party-computers = Adversários do computador
party-level = Nível deles
party-eliminations = Eliminações e aposta secreta

## At the table

place-bet = Apostar
bet-secretly = Aposta secreta
bet-secretly-short = Secreta
tournament-overdrawn = Você só tem { $chips } fichas.
whose-bet =
    { $who ->
        [you] Sua aposta
        [guest] { $name }, faça sua aposta
       *[rival] { $name } vai apostar
    }
others-bet = Os outros estão apostando.
playoff = Desempate
round-banner =
    { $playoff ->
        [yes] { $last ->
        [yes] Desempate pelo título
       *[no] Desempate para ficar
    }
       *[no] { $last ->
        [yes] Última rodada
       *[no] Rodada eliminatória
    }
    }
lead =
    { $who ->
        [you] Você lidera por { $gap }
        [over-you] { $gap } atrás de { $name }
       *[other] { $name } lidera por { $gap }
    }
lead-tied = Empate em { $chips }
danger-when = { $now ->
        [yes] Quem tiver menos sai após esta rodada.
       *[no] Quem tiver menos sai após a rodada { $round }.
    }
danger-who = Em perigo: { $names }.
player-out =
    { $you ->
        [yes] { $broke ->
        [yes] Suas fichas acabaram.
       *[no] Você está fora.
    }
       *[no] { $broke ->
        [yes] { $name } ficou sem fichas.
       *[no] { $name } está fora.
    }
    }
next-round-starts = { $last ->
        [yes] Vem aí a última rodada.
       *[no] Próxima rodada:
    } { $you ->
        [yes] Você aposta primeiro.
       *[no] { $name } aposta primeiro.
    }
next-is-playoff = Deu empate, então há desempate: { $names }.
log-tournament-bet =
    { $how ->
        [none] { $name }: fora desta rodada.
        [secret] { $name }: aposta secreta.
       *[open] { $name }: aposta de { $amount }.
    }
secret-told = A aposta secreta de { $name } foi { $amount }.
opponents-held-up = Os adversários estão demorando demais. Seu lugar está guardado, e o Baize continua tentando.
watching = Você está fora. Os outros continuam.
watch-on = Assistir
skip-to-result = Ver o resultado
playing-out = Jogando as últimas rodadas…
see-standings = Ver a classificação
start-over = Recomeçar

## The end

standings = Classificação
standings-player = Jogador
standings-chips = Fichas
standings-out = fora
tournament-won =
    { $who ->
        [you] Você venceu!
        [tie] Vitória dividida: { $names }
       *[other] { $names } venceu!
    }
own-place = Você ficou em { $rank }º de { $players }.
review-coming = O treinador está revendo as apostas…
review-key-bet = { $you ->
        [yes] A aposta mais importante foi a sua, de { $amount }, na rodada { $round }.
       *[no] A aposta mais importante foi a de { $name }, de { $amount }, na rodada { $round }.
    }
review-best-bet = A chance de vencer com ela era de { $chance }, perto da melhor possível.
review-better-bet = A chance de vencer com ela era de { $chance }. Com { $best }, seria de { $best_chance }.
review-wrong-move = Rodada { $round }: com { $hand } contra { $up }, você escolheu { $play }. A estratégia básica diz { $chart }.
review-helped = Você consultou o treinador. Ajuda em uma aposta tira a estrela de apostas; em uma jogada, a de jogadas.
review-mistake-count =
    { $count ->
        [0] Você jogou todas as mãos corretamente.
        [1] Uma jogada foi um erro.
       *[other] { $count } jogadas foram erros.
    }

## The coach

coach-working = Calculando suas chances…
coach-early = Ainda é cedo: aposte pouco, a menos que esteja muito atrás. Nas últimas rodadas e antes de uma eliminação, mostro sua chance de vencer com cada aposta.
tournament-coach-bet =
    { $reason ->
        [lock] Aposte { $bet } e nada mais: a vitória é certa.
        [hopeless] Nenhuma aposta dá chance real, mas { $bet } dá a maior.
        [both] Aposte { $bet }, que pega a alta e a baixa.
        [high] Aposte { $bet } para pegar a alta.
        [low] Aposte { $bet } para pegar a baixa.
        [large] Aposte { $bet }: é hora de apostar alto.
        [small] Aposte { $bet } e deixe o risco para os outros.
       *[middle] Aposte { $bet }: o bastante para pesar, sem ficar sem fichas.
    }
coach-largest-lock = Vale para qualquer aposta até { $bet }.
coach-try-bet = Testar uma aposta
coach-bet-chance = Com { $bet }: { $chance }
coach-take-bet = Escolher { $bet }
coach-best-chance = Sua chance de vencer fica em { $chance }.
coach-their-bet = (aposta { $bet })
coach-high-low =
    { $to_stay ->
        [yes] A alta tira você do último lugar se todos ganham a mão; a baixa, se todos perdem.
       *[no] A alta deixa você na frente se todos ganham a mão; a baixa, se todos perdem.
    }
chart-chances = Sua chance de vencer com cada aposta. A melhor é { $chance }, com { $bet }.
chart-low = Baixa: até { $bet }
chart-high = Alta: desde { $bet }
chart-neither = Nenhuma aposta garante a alta nem a baixa.
chance-nearly-certain = mais de { $chance }
chance-nearly-none = menos de { $chance }
tournament-coach-move =
    { $reason ->
        [early] { $play }. Esta mão ainda não decide nada, então siga a estratégia básica.
        [lock] { $play }: { $to_win ->
        [yes] a vitória é certa.
       *[no] sua vaga é certa.
    }
        [hopeless] { $play }, embora nenhuma jogada dê chance real.
        [chart] { $play }, como manda a estratégia básica.
       *[off-chart] { $play }. A estratégia básica diz { $chart }, mas aqui só vale a classificação.
    }
coach-chances-of = { $to_win ->
        [yes] Estas são suas chances de vencer o torneio.
       *[no] Estas são suas chances de continuar.
    }
assumes-chart = Supõe-se que os outros usam a estratégia básica.
assumes-last-round = { $others_to_bet ->
        [yes] Supõe-se que os outros apostam como habituais e usam a estratégia básica, e que você joga a mão para vencer.
       *[no] Supõe-se que os outros usam a estratégia básica, e que você joga a mão para vencer.
    }
assumes-rules-of-thumb = Supõe-se que daqui em diante todos apostam como habituais e usam a estratégia básica.
assumes-secret = Uma aposta secreta pode ser baixa, média ou alta.

## Help

help-tournament =
    Torneios
    Todos começam com as mesmas fichas e enfrentam o mesmo crupiê. Vence quem tiver mais após a última rodada. Essas fichas não mexem no seu saldo.
help-tournament-terms =
    O botão :: O disco branco marca quem aposta e joga primeiro. Ele avança a cada rodada, e toda rodada tem um sapato novo.
    Eliminação :: Você sai se não puder fazer a aposta mínima, ou se tiver menos fichas após uma rodada eliminatória em que ninguém quebrou.
    Empates :: Empate pela vitória ou pela eliminação vai a desempate.
    Aposta secreta :: Quando houver, toque em Secreta antes de apostar. Os outros só sabem o valor no pagamento.
    Treinador :: Nas últimas rodadas, ele mostra sua chance de vencer com cada aposta e cada jogada.
help-informal = Este jogo começou antes de haver limites e desempates, e termina pelas regras antigas. Apostar 0 pula a rodada, e fichas iguais dividem a posição.
help-stars = No Circuito, vencer abre a próxima etapa e vale uma estrela. Outras duas premiam a habilidade, ganhando ou perdendo: uma por boas apostas nas últimas rodadas, outra por jogar sem erros. Cada uma pede uma tentativa sem essa ajuda do treinador. Jogada feita pelo torneio não é erro.
help-tournament-keys =
    Teclas
    Enter :: Apostar ou continuar
    ↑ ↓ :: Mudar a aposta
    X :: Tornar a aposta secreta
    ? :: Perguntar ao treinador

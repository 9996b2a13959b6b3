### Blackjack away from the bankroll.

## Ten rounds

ten-invitation = { $rounds } rodadas, da fácil à difícil
ten-opening = Pontua a jogada certa, ganhe ou perca. A aposta é sempre { $bet }.
ten-left =
    { $count ->
        [0] Esta foi a última rodada.
        [one] Falta uma rodada. O treinador fala no fim.
       *[other] Faltam { $count } rodadas. O treinador fala no fim.
    }
ten-place = { $round } / { $rounds }
ten-coach-is-silent = O treinador fica calado até a última rodada.
ten-brief = { $rounds } rodadas de blackjack. Cada rodada sem erro vale um ponto, então a sorte não conta.
ten-challenge-rule = Vence quem tem mais rodadas sem erro. O custo dos erros desempata.
ten-play =
    { $missed ->
        [yes] { $play } (erro, −{ $cost })
       *[no] { $play }
    }
ten-misses = Análise do treinador
ten-no-misses = Todas as jogadas foram certas. O resto dependeu das cartas.
ten-miss = Você escolheu { $play }. { $best } renderia em média { $cost } fichas a mais.
help-ten =
    { $rounds } rodadas
    Todos recebem as mesmas { $rounds } rodadas nas regras Cassino, cada uma de um sapato próprio. A rodada pontua se for jogada sem erro pela tabela, incluindo o seguro. O custo dos erros desempata.
    Vale a primeira tentativa. O treinador a comenta no fim, e seu saldo não muda.
help-enter-key =
    Teclas
    Enter :: Dar as cartas ou continuar

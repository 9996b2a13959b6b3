### Rouge et Noir.

## Words

undo = Desfazer
redo = Refazer
new-game = Novo jogo
difficulty = Dificuldade
replay-move = Jogada { $at } de { $end }
replay-back = Jogada anterior
replay-forward = Próxima jogada
replay-pause = Pausar
replay-play = Reproduzir
stats-played = Jogos
solitaire-no-statistics = Suas vitórias, séries e melhores tempos ficarão aqui.
stats-won = Vitórias
stats-win-rate = Taxa de vitórias
stats-unaided = Vitórias sem ajuda
stats-best-streak = Melhor série
stats-best-time = Melhor tempo
stats-best-unaided-time = Melhor tempo sem ajuda

## Addresses

address-missing = Este link precisa do parâmetro “{ $name }”.

## The table

solitaire-left = Uma a uma, do Ás ao Rei
solitaire-right = Sequências, do Rei ao Ás
solitaire-side = { $left ->
    [yes] Esq.:
   *[no] Dir.:
}
solitaire-column = Coluna { $number }
solitaire-foundation = Fundação { $number }
solitaire-choose = { $target ->
    [yes] Mover para { $pile }
   *[no] Escolher { $pile }
}
solitaire-empty = vazia
solitaire-place = { $red ->
    [yes] Vermelha
   *[no] Preta
}{ $left ->
    [yes] , a partir do Ás
   *[no] , uma sequência inteira a partir do Rei
}
solitaire-next = Próxima: { $rank ->
    [11] Valete
    [12] Dama
    [13] Rei
   *[other] { $rank }
} de naipe { $red ->
    [yes] vermelho
   *[no] preto
}
solitaire-stock = Monte
solitaire-deals-left = { $count ->
    [0] vazio
    [one] { $count } vez
   *[other] { $count } vezes
}
solitaire-score = Pontos
solitaire-moves = Jogadas
solitaire-time = Tempo
solitaire-routine = Agora é só completar.
solitaire-finish = Concluir
solitaire-stuck = { $shuttle ->
    [yes] Não resta nenhuma jogada útil.
   *[no] Não resta nenhuma jogada.
}
solitaire-won = Você venceu!
solitaire-won-unaided = Você venceu sem ajuda!

## Refusals

solitaire-no-move = Nada na coluna { $column } pode ser movido.
solitaire-column-first = Escolha uma coluna primeiro.
solitaire-no-step = { $back ->
    [yes] Não há nada para desfazer.
   *[no] Não há nada para refazer.
}
solitaire-stock-empty = O monte está vazio.
solitaire-not-a-run = Só uma sequência decrescente de cores alternadas se move em bloco.
solitaire-kings-only = Só um Rei pode ocupar uma coluna vazia.
solitaire-does-not-build = Empilhe em ordem decrescente, alternando as cores.
solitaire-not-next = Essa carta não é a próxima em nenhuma fundação da esquerda.
solitaire-one-at-a-time = As fundações da esquerda recebem uma carta por vez.
solitaire-incomplete = As fundações da direita só recebem sequências completas, do Rei ao Ás.
solitaire-no-place = Os dois lugares para Reis dessa cor estão ocupados.

## Games and deals

solitaire-game = Jogo
solitaire-restart = Recomeçar
solitaire-choose-deal = Regras e dificuldade
solitaire-advanced = Avançado
solitaire-deal-number = Jogo nº { $deal }
solitaire-daily = Jogo do dia
solitaire-daily-note = O jogo do dia é o mesmo para todos: Clássico, com as regras de sempre.
solitaire-same-deal = Esse jogo já está na mesa.
solitaire-counted-won = O jogo anterior estava praticamente ganho e conta como vitória.
solitaire-number = Número do jogo (opcional)
solitaire-bad-number = O número do jogo deve ser um inteiro de 1 a { $most }, e não “{ $text }”.
solitaire-by-hand = Retirar sequências manualmente
solitaire-face-up = Todas as cartas abertas
solitaire-preset = { $preset ->
   *[classic] Clássico
    [deep] Profundo
    [pysol] Alternado
}
solitaire-preset-summary = { $preset ->
   *[classic] O jogo padrão
    [deep] Colunas mais longas e um monte menor
    [pysol] Fundações da esquerda alternam as cores
}
solitaire-grade = { $grade ->
    [1] Fácil
    [2] Médio
    [3] Difícil
   *[0] Aleatório
}
solitaire-grades = Todos os jogos fáceis, médios e difíceis têm solução. Os mais fáceis perdoam mais erros. Um jogo aleatório pode ser impossível.
solitaire-number-note = Um número dá sempre as mesmas cartas, como no programa de paciência PySolFC. Ele ignora a dificuldade, e o jogo pode ser impossível.
solitaire-abandon = Ao começar outro jogo, você abandona este e encerra sua série de vitórias.
solitaire-replace = Você tem outro jogo em andamento. Ao abrir este, você abandona o outro e encerra sua série de vitórias.
solitaire-replace-confirm = Abrir o jogo
solitaire-finding = Procurando um jogo com solução…
solitaire-any-deal = Aceitar um jogo aleatório
solitaire-unproved = O solucionador não está disponível, então este jogo é aleatório. Talvez não tenha solução.

## The hint and the solver

solitaire-solver = Pergunte ao solucionador
solitaire-solver-note = O solucionador é um jogador do computador que vê as cartas ocultas. Ele pode levar você de volta à última posição em que consegue vencer. Vencer depois de usá-lo, ou de pedir uma dica, conta como vitória com ajuda.
solitaire-ask-can-win = Ainda posso vencer?
solitaire-ask-back = Quero voltar
solitaire-ask-move = Mostre uma jogada vencedora
solitaire-solving = Procurando um jeito de vencer…
solitaire-can-win = Ainda dá para vencer este jogo.
solitaire-cannot-win = Não. Não há como vencer a partir daqui.
solitaire-unknown = Talvez. Nenhuma solução foi encontrada, mas havia caminhos demais para testar todos.
solitaire-winning-move = { $advice } (O solucionador vê as cartas ocultas.)
solitaire-taken-back = { $count ->
    [0] Não é preciso voltar: esta posição tem solução.
    [one] Você voltou { $count } jogada, até uma posição com solução.
   *[other] Você voltou { $count } jogadas, até uma posição com solução.
}
solitaire-no-hint = Nenhuma carta aberta tem jogada útil.
solitaire-hint = { $advice } { $why ->
    [completes] Isso completa uma sequência.
    [turns] Isso vira uma carta.
    [empties] Isso esvazia uma coluna.
    [gathers] Isso ajuda a completar uma sequência.
    [frees] Isso libera uma carta para a esquerda.
    [wins] Isso leva à vitória.
    [founds] É uma jogada segura.
    [houses] Isso tira um Rei do caminho.
    [joins] Isso une duas sequências.
    [tidies] Isso arruma a mesa antes de distribuir.
   *[deals] Nenhuma outra jogada parece melhor.
}
solitaire-hint-nears = { $advice } Isso prepara para virar uma carta na coluna { $column }.
solitaire-never-winnable = { $proved ->
    [yes] Este jogo não tinha solução desde o início.
   *[no] O solucionador não achou solução em nenhum ponto deste jogo.
}
solitaire-advice-deal = Distribua cartas do monte.
solitaire-advice-shift = Mova { $card } da coluna { $from } para a coluna { $to }.
solitaire-advice-found = Mova { $card } da coluna { $from } para uma fundação da esquerda.
solitaire-advice-remove = Leve a sequência da coluna { $from } para uma fundação da direita.
solitaire-ask-review = Onde eu perdi?
solitaire-turning = { $proved ->
    [yes] A jogada { $number } perdeu o jogo: { $play }.
   *[no] Não se achou solução após a jogada { $number }: { $play }.
}
solitaire-past-deal = distribuir do monte
solitaire-past-shift = { $card } para a coluna { $to }
solitaire-past-found = { $card } para a esquerda
solitaire-past-remove = retirar uma sequência
solitaire-play-on = Jogar daqui
solitaire-watch-win = Ver a vitória
solitaire-watch-solver = Ver a solução
solitaire-guide-offer = Primeira vez? Aprenda em dois minutos.
solitaire-guide-accept = Aprender
solitaire-guide-title = Jogo guiado
solitaire-guide-skipped = O jogo guiado fica na Ajuda.
solitaire-guide = { $lesson ->
    [build] As colunas descem, alternando as cores. Toque no 9 preto ou arraste-o até o 10 vermelho.
    [run] A carta de baixo virou. Cartas em ordem formam uma sequência e andam juntas: ponha 8, 7, 6 sobre o 9.
    [king] Só um Rei ocupa uma coluna vazia. Leve a sequência do Rei preto para uma delas.
    [left] As fundações da esquerda sobem do Ás numa cor, de qualquer naipe, e nada devolvem. Leve o 10 preto.
    [right] As da direita só aceitam sequências completas, do Rei ao Ás. Ponha a do 5 preto sobre o 6 vermelho.
    [deal] A sequência completa saiu sozinha. Quando quiser cartas novas, toque em Monte: cada coluna recebe uma.
   *[finish] As cartas novas cabem à esquerda, e o resto forma a última sequência. Toque em Concluir para vencer.
}
solitaire-guide-first = { $finish ->
    [yes] Toque em Concluir para jogar o resto.
   *[no] Por ora, faça a jogada destacada.
}
solitaire-guide-over = Metade das cartas vai para a esquerda e metade para a direita: escolher é o jogo. Dica e Desfazer estão sempre à mão.
solitaire-guide-onward = Jogar de verdade
solitaire-par-coming = O solucionador também está jogando…
solitaire-par = { $outcome ->
    [none] O solucionador não achou outra solução.
    [beaten] Você superou o solucionador, que vê todas as cartas e usa { $count } jogadas.
   *[ahead] O solucionador, vendo todas as cartas, usa { $count } jogadas.
} { $idle ->
    [0] Nenhuma das suas foi à toa.
    [one] Uma das suas foi à toa.
   *[other] Das suas, { $idle } foram à toa.
}

## The spoken log

log-solitaire-new = Novo jogo: número { $deal }.
log-solitaire-column = { $card } para a coluna { $column }.
log-solitaire-founded = { $card } para a fundação { $place }.
log-solitaire-turned = A coluna { $column } revela { $card }.
log-solitaire-removed = Uma sequência completa sai da coluna { $column }.
log-solitaire-choices = Suas opções: { $choices }
log-solitaire-step = { $back ->
    [yes] Jogada desfeita.
   *[no] Jogada refeita.
}

## Help

help-solitaire = Como jogar Rouge et Noir
help-solitaire-aim =
    O objetivo
    Leve os dois baralhos para as fundações, as oito pilhas de cima. Metade das cartas vai para a esquerda e metade para a direita, e a graça do jogo está nessa escolha. Cada carta nas fundações vale { $score } pontos.
help-solitaire-left =
    Esquerda: carta por carta
    Monte cada uma das quatro do Ás ao Rei, { $alternates ->
        [yes] alternando as cores e começando com um Ás de cada naipe.
       *[no] em uma só cor e com qualquer naipe: duas vermelhas e duas pretas.
    } As cartas nunca vão para lá sozinhas e nunca voltam.
help-solitaire-right =
    Direita: sequências completas
    Cada uma das quatro recebe uma sequência completa do Rei ao Ás, em cores alternadas: duas com Reis vermelhos e duas com Reis pretos. { $hand ->
        [yes] É você quem leva a sequência pronta para lá.
       *[no] A sequência pronta vai para lá sozinha.
    }
help-solitaire-columns =
    As colunas
    Empilhe em ordem decrescente, alternando as cores. Uma sequência assim se move em bloco, inteira ou em parte. Só um Rei pode ocupar uma coluna vazia.
    A qualquer momento, você pode distribuir do monte uma carta para cada coluna. O monte não é reposto.
help-solitaire-moving =
    Como mover
    Arraste uma carta ou sequência, ou toque nela. Se houver vários destinos, eles se acendem, e você toca em um deles.
    A dica só vê o que você vê. O solucionador, em Jogo, vê todas as cartas.
help-solitaire-keys =
    Teclas
    1 a 9, 0 :: Escolher uma coluna e depois a de destino
    F, R :: Mover da coluna escolhida para uma fundação da esquerda ou da direita
    ←, →, Enter :: Percorrer as colunas e escolher uma
    D :: Distribuir cartas do monte
    H, W :: Mostrar uma dica ou uma jogada vencedora; Enter faz a jogada
    Ctrl+Z, Ctrl+Y :: Desfazer, refazer
    Esc :: Cancelar a jogada

## Dailies and challenges

solitaire-brief = Paciência com dois baralhos. Vença este jogo com o mínimo de jogadas.
solitaire-contest-note = O tempo continua ao recomeçar, e o resultado mostra se você desfez jogadas ou teve ajuda. Este jogo fica separado do seu e das estatísticas.
solitaire-compare-now = Comparar agora (conta como ajuda)
solitaire-at-move = Jogada { $number }
solitaire-dealt-at = Monte, { $number }ª vez, na jogada
solitaire-challenge-rule = Vence quem fez menos jogadas. Tempo, jogadas desfeitas e ajuda são informados pela página de cada um e não decidem nada.

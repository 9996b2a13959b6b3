### O jogo é justo?

## This shoe

fair-heading = A ordem é definida antes da aposta
fair-intro = Todas as { $count } cartas têm seu lugar antes da primeira aposta, e nenhuma aposta ou jogada muda isso. Você pode conferir: copie agora a impressão digital deste sapato e compare com as cartas depois do embaralhamento.
fair-back = Voltar ao jogo
fair-this = Impressão digital deste sapato
fair-dealt = Cartas distribuídas: { $dealt } de { $count }.
fair-when = { $every ->
    [yes] Esta mesa embaralha a cada rodada, então cada rodada tem sua impressão digital.
   *[no] Você poderá ver todas quando este sapato terminar.
}
fair-copy-fingerprint = Copiar impressão digital
fair-copied = { $copied ->
    [yes] Copiado.
   *[no] O navegador não copiou. Selecione o texto e copie você mesmo.
}

## The last shoe

fair-last = O último sapato
fair-no-last = Quando este sapato terminar, todas as cartas dele estarão aqui, para você conferir e jogar de novo.
fair-last-dealt = Essa era a impressão digital dele. { $left ->
    [0] Todas as { $dealt } cartas foram distribuídas. Se a última rodada precisou de mais, elas vieram do descarte reembaralhado, que a impressão digital não cobre.
   *[other] As primeiras { $dealt } cartas foram distribuídas, nesta ordem. As outras, em cinza, não chegaram a sair.
}
fair-order = As cartas do último sapato, em ordem
fair-play = Treinar com este sapato
fair-check = Confira você mesmo
fair-check-how = Cole este texto, sem acrescentar nada, em qualquer calculadora de SHA-256. O resultado deve ser a impressão digital que você copiou enquanto o sapato estava em jogo. No texto, TH é o 10 de copas.
fair-text = O último sapato em texto
fair-copy-text = Copiar texto
fair-download = Baixar { $file }
fair-check-command = Com o arquivo, execute “sha256sum { $file }” no Linux, “shasum -a 256 { $file }” no Mac ou “Get-FileHash { $file }” no PowerShell.

## Blackjacks and busts

fair-luck = Suas cartas e as probabilidades
fair-no-luck = Depois que você jogar, aqui aparece quantas vezes você e o crupiê fizeram blackjack ou estouraram, ao lado do que o acaso prevê.
fair-luck-intro = { $rounds ->
    [0] Nenhuma rodada ainda.
    [one] Esta é sua última rodada.
   *[other] Estas são suas últimas { $rounds } rodadas.
} O alfinete marca o que aconteceu. Um jogo justo cai na faixa verde cerca de { $share } das vezes.
fair-blackjacks = { $you ->
    [yes] Seus blackjacks
   *[no] Blackjacks do crupiê
}
fair-busts = { $you ->
    [yes] Seus estouros
   *[no] Estouros do crupiê
}
fair-trials = { $unit ->
    [hands] em { $count ->
        [0] { $count } mãos
        [one] { $count } mão
       *[other] { $count } mãos
    }
   *[draws] em { $count ->
        [0] { $count } cartas de risco
        [one] { $count } carta de risco
       *[other] { $count } cartas de risco
    }
}
fair-range = { $place ->
    [below] Abaixo
    [above] Acima
   *[within] Dentro
} do esperado, de { $least } a { $most }
fair-chart = { $title }: { $times }. { $range }
fair-luck-assumes = As faixas supõem que todas as cartas restantes no sapato tinham a mesma chance de sair. Uma carta de risco é a que vai para uma mão que pode estourar, então as faixas levam em conta o seu jeito de jogar.
fair-luck-outside = Mesmo um jogo justo sai da faixa de vez em quando, e ficar dentro dela não prova nada por si só. Uma fase de sorte ou de azar não diz nada sobre o próximo sapato.

## How it works

fair-method = Como as cartas são embaralhadas
fair-method-shuffle = Seu navegador sorteia uma chave secreta. Cada sapato é embaralhado com seus próprios números aleatórios, tirados dessa chave, por um método que não favorece nenhuma ordem (Fisher–Yates, com ChaCha8). Ver um sapato não revela nada do próximo. Mudar as regras traz um sapato novo.
fair-method-fingerprint = A impressão digital é o hash SHA-256 das cartas em ordem: basta mover uma carta para ela mudar por completo. Antes das cartas vai um código aleatório, oculto até o embaralhamento, para que ninguém descubra as últimas cartas testando todas as ordens.
fair-method-limits = Se ela confere, a ordem nunca mudou. Isso não mostra que a ordem era aleatória, e para isso servem as faixas. A chave fica no seu jogo salvo, então quem vasculhar o arquivo pode ver as próximas cartas. Esta página vale para a sua mesa, e não para mesas de treino, jogos do dia ou jogos em grupo.

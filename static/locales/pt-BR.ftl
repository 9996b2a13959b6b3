### Baize in Brazilian Portuguese. The translation is model-made.
### In a help message the first line is a heading, each other line is a paragraph,
### and lines of the form "term :: meaning" make a list.

## On every page

brand = Baize
rules = Regras
help = Ajuda
settings = Configurações
mute = Silenciar
close = Fechar
cancel = Cancelar
dismiss = Dispensar
download = Baixar
update = Atualizar
log = O que aconteceu
practice = Treino
percent = { $number }%
engine-unavailable = O cálculo está demorando mais do que devia. Ainda tentando…
hint = Dica
rounds = Rodadas
statistics = Estatísticas
link = Link
copy-link = Copiar link
link-copied = { $copied ->
    [yes] Link copiado.
   *[no] O link está selecionado: é só copiar.
}
replay = Rever
play-game = Jogar { $game }
stats-streak = Série
stats-best-score = Melhor pontuação

## Pages

window-title = { $page } · Baize
area-failed = Não foi possível carregar esta parte do Baize. Verifique sua conexão.
area-retry = Tentar de novo
page-title = { $page ->
   *[blackjack] Blackjack
    [rouge-et-noir] Rouge et Noir
    [dobon] Dobon
    [strategy] Estratégia
    [train] Exercícios
    [lab] Laboratório
    [stats] Estatísticas
    [home] Início
    [learn] Aprender
    [review] Revisão
    [today] Hoje
    [daily] Jogo do dia
    [challenge] Desafio
    [party] Em grupo
    [records] Conquistas
    [fair] O jogo é justo?
    [calculator] Calculadora
    [indices] Índices
    [count] Modo contagem
    [circuit] O Circuito
    [tournament] Torneio
    [live] Mesa ao vivo
    [trip] Planejar a viagem
    [rehearsal] Ensaio geral
    [card] Cartão de bolso
}

## Loading and failing. index.html holds a copy, since it shows these when nothing else has loaded.

boot-loading = Embaralhando as cartas…
boot-slow = Está demorando mais que o normal.
boot-failed = Não foi possível carregar o Baize. Verifique sua conexão e tente de novo.
boot-crashed = Algo deu errado. Seu jogo foi salvo após a última jogada.
boot-crashed-unsaved = Algo deu errado, e suas últimas jogadas não puderam ser salvas.
boot-no-wasm = O Baize precisa de WebAssembly, que este navegador não tem ou desativou. O Modo de Isolamento e outras configurações rígidas de segurança o desativam.
boot-too-old = Este navegador é antigo demais para o Baize. É preciso Chrome 111, Safari 16.4, Firefox 128 ou mais recente.
boot-reload = Recarregar
boot-no-script = O Baize precisa de JavaScript e WebAssembly.

## Settings

pace = Ritmo
pace-normal = Normal
pace-quick = Rápido
pace-instant = Imediato
sound = Som
ambience = Música ambiente
vibration = Vibração
four-colors = Naipes em quatro cores
language = Idioma
language-automatic = Automático
language-failed = Não foi possível carregar esse idioma.
settings-accessibility = Acessibilidade
large-indices = Números grandes
left-handed = Modo para canhotos
felt = Feltro
card-back = Verso das cartas
color-name = { $color ->
   *[green] Verde
    [blue] Azul
    [red] Vermelho
    [slate] Grafite
}
set-aside-save = Dados guardados à parte ({ $name })

## Storage

notice-blocked = Este navegador bloqueia o armazenamento. Você pode jogar, mas nada será salvo.
notice-full = O armazenamento está cheio. Você pode jogar, mas suas jogadas não estão sendo salvas.
notice-newer = Uma versão mais nova do Baize salvou seus dados de { $names }. Eles ficam como estão, e o que você mudar neles aqui não é salvo.
notice-cleared = Seus jogos salvos foram apagados deste navegador.
notice-restore = Restaurar
notice-erasable = { $browser ->
    [safari] O Safari apaga seu progresso após uma semana sem visita. A Tela de Início ou um backup o protege.
   *[other] Este navegador pode apagar seu progresso. Um backup o protege.
}
notice-keep = Ver como
notice-damaged = { $salvaged ->
    [yes] { $key ->
        [blackjack] Parte dos dados salvos ({ $name }) estava corrompida e foi guardada à parte. O resto está seguro, e qualquer aposta em jogo foi devolvida.
       *[other] Parte dos dados salvos ({ $name }) estava corrompida e foi guardada à parte. O resto está seguro.
    }
   *[no] Não foi possível ler alguns dados salvos ({ $name }). Eles foram guardados à parte, sem alterações.
}
notice-displaced = O armazenamento voltou, e seu jogo salvo também. O que você jogou nesse meio-tempo ficou guardado à parte, em Configurações.
notice-update = Há uma nova versão do Baize. Seus jogos serão mantidos.
update-waits = Há uma nova versão do Baize. Ela espera até seus jogos poderem ser salvos, pois atualizar agora perderia suas últimas jogadas.

## Backup

backup = Backup
backup-about = O backup guarda seus jogos, estatísticas e ajustes, caso o navegador os apague.
backup-safari = O Safari apaga tudo após sete dias sem visita, a menos que o Baize esteja na Tela de Início. Essa cópia começa vazia: exporte aqui, adicione o Baize à Tela de Início e importe lá.
backup-export = Exportar
backup-import = Importar
backup-holds = Este backup contém:
backup-replace-note = A importação substitui tudo o que está salvo aqui.
backup-replace = Substituir tudo
backup-imported = O backup foi importado.
backup-nothing-yet = Ainda não há nada para salvar no backup.
backup-too-large = Esse arquivo tem mais de { $most } MB, mais do que o Baize consegue importar. Nada foi alterado.
backup-unreadable = O navegador não conseguiu ler esse arquivo. Nada foi alterado.
backup-lacks = Não está neste backup e será apagado: { $names }
backup-spares = Salvo aqui por uma versão mais nova do Baize, e fica como está: { $names }
backup-unopened = Itens do backup que esta versão não abre e que serão mantidos sem alterações: { $count }
backup-cut-off = Esse arquivo está incompleto. Nada foi alterado.
backup-foreign = Esse arquivo não é um backup do Baize. Nada foi alterado.
backup-empty = Esse backup está vazio. Nada foi alterado.
backup-broken = Esse backup está corrompido na linha { $line }, coluna { $column }. Nada foi alterado.
backup-newer = Esse backup é de uma versão mais nova do Baize. Atualize primeiro. Nada foi alterado.
backup-damaged = A parte “{ $name }” desse backup está corrompida. Nada foi alterado.
backup-no-room = Este navegador não permitiu armazenar o backup. Nada foi alterado.
erase = Apagar tudo
erase-question = Apagar deste navegador todos os seus jogos, estatísticas e configurações? Não dá para desfazer.
erase-export = Exportar um backup antes
erase-confirm = Sim, apagar
erase-done = { $erased ->
    [yes] Tudo foi apagado.
   *[no] Este navegador bloqueia o armazenamento, então não foi possível apagar seus dados.
}
file-not-saved = O arquivo não foi salvo
file-not-shared = Este aparelho não abriu o menu de compartilhamento. Tente de novo, baixe o arquivo ou copie o texto e cole em um lugar seguro.
file-copy = Copiar texto
file-copied = { $copied ->
    [yes] O texto foi copiado.
   *[no] Também não foi possível copiar.
}

## Addresses

address-title = Este link não funciona
address-unchanged = Seus jogos salvos estão intactos.
address-play = Ir jogar
address-endless = Este endereço tem mais de { $most } caracteres; nenhum link do Baize é tão longo.
address-page = Não existe uma página chamada “{ $name }”.
address-parameter = Esta página não tem um parâmetro chamado “{ $name }”.
address-repeated = O parâmetro “{ $name }” aparece duas vezes.
address-card = “{ $name }”, na pilha, não é uma carta. Uma carta é um valor de A23456789TJQK e um naipe de CSHD, como AS.
address-empty-stack = A pilha não tem cartas.
address-rule = “{ $value }” não é uma opção para { $name }. Use uma destas: { $choices }.
address-number = O valor de { $name } deve ser um número inteiro de { $least } a { $most }, e não “{ $value }”.

## Cards

card-face-down = Carta fechada
card-name = { $rank ->
    [1] Ás
    [2] Dois
    [3] Três
    [4] Quatro
    [5] Cinco
    [6] Seis
    [7] Sete
    [8] Oito
    [9] Nove
    [10] Dez
    [11] Valete
    [12] Dama
   *[13] Rei
} de { $suit ->
    [C] paus
    [S] espadas
    [H] copas
   *[D] ouros
}
suit-name = { $suit ->
    [C] Paus
    [S] Espadas
    [H] Copas
   *[D] Ouros
}

## In several areas

hand-name = Mão { $number }
bankroll = Saldo
presets = Predefinições

## Players

you = Você
portrait-name = { $portrait ->
    [0] Espadas
    [1] Copas
    [2] Ouros
    [3] Paus
    [4] Finn
    [5] Léo
    [6] Milo
    [7] Ravi
    [8] Vera
    [9] Clara
    [10] Nora
    [11] Íris
    [12] Otto
    [13] Hugo
    [14] Bóris
   *[15] Guto
}
computer-cheer = { $portrait ->
    [4] Moleza!
    [5] Uhu!
    [6] Que sorte!
    [7] Como calculei.
    [8] Naturalmente.
    [9] Que delícia!
    [10] Bingo!
    [11] Eu pressenti!
    [12] Muito justo.
    [13] Bravo!
    [14] Rá! É minha!
   *[15] Ainda sei jogar!
}
your-name = Seu nome
portrait-of = Retrato: { $name }
name-too-long = Um nome tem no máximo { $most } caracteres.
preset-name = { $preset ->
    [casino] Cassino
    [classic] Clássico
    [downtown] Downtown
    [six-five] Seis por cinco
    [european] Europeu
   *[custom] Regras próprias
    [atlantic-city] Atlantic City
    [las-vegas] Las Vegas 6:5
    [britain] Grã-Bretanha
    [macau] Macau
    [live-online] Online ao vivo
    [blackjack] Blackjack
    [spanish-21] 21 Espanhol
    [free-bet] Free Bet
    [strip] Las Vegas 3:2
}
variant-custom = { $game }, regras próprias
record-name =
    { $record ->
        [steady] Mão firme
        [hundred] Impecável
        [long-21] O caminho longo
        [sevens] Três setes
        [sweep] Rapa-tudo
        [naturals] Duas seguidas
        [graduate] Diploma
        [placed] Veterano
        [charted] De cor
        [deck] Olho rápido
        [true-counts] Conta exata
        [deviations] Fora da tabela
        [unaided] Por conta própria
        [hard-deal] Do jeito difícil
        [swift] Ligeiro
        [five-deals] Embalado
        [deep] Águas profundas
        [call] Dobon!
        [counter] Revide
        [normal-match] Topo da mesa
       *[hard-match] Matador de gigantes
        [experts] Melhor que os melhores
        [champion] Campeão
        [all-stars] Todas as estrelas
    }
achievement-news = Conquista: { $name }
seat-friend = Amigo { $number }

## Named tables

tables = Mesas
tables-keeping = Salvar ou compartilhar esta mesa
tables-name = Nome da mesa
tables-keep = Salvar mesa
tables-share = Compartilhar mesa
tables-kept = Mesa salva no topo da lista.
tables-forget = { $sure ->
    [yes] Excluir de vez: { $name }
   *[no] Excluir { $name }
}
tables-forget-button = { $sure ->
    [yes] Excluir de vez
   *[no] Excluir
}
tables-no-name = Primeiro dê um nome à mesa.
tables-long-name = O nome da mesa tem no máximo { $most } caracteres.
tables-name-taken = Você já tem uma mesa chamada “{ $name }”. Escolha outro nome ou substitua essa mesa.
tables-replace = Substituir essa mesa
tables-full = Você pode salvar até { $most } mesas. Exclua uma primeiro.
tables-shared = Esta é a mesa “{ $name }”. Abra Regras para vê-la ou salvá-la.

## Before a shoe

count-title = Conte um sapato inteiro
count-about = Conte todas as cartas da mesa, estime a bandeja a olho e aposte pelo seu plano. Nada é corrigido até a carta de corte, quando contagem, apostas e jogo são avaliados.
count-start = Começar um sapato
count-setup = A mesa
count-usual-ramp = Apostas típicas
count-plays = Desvios: { $plays }
count-others = Outros jogadores
count-speed =
    { $speed ->
        [0] Lento
        [1] Médio
        [2] Cassino
       *[3] Rápido
    }
count-shoes = Seus últimos sapatos
count-shoes-about = Os erros de cada um, do mais recente ao mais antigo.
count-skill =
    { $skill ->
        [0] Contagem
        [1] Apostas
       *[2] Jogo
    }

## During it

count-new-shoe = Sapato novo. Comece em { $count }
count-ask =
    { $over ->
        [yes] Carta de corte: dê a contagem final
       *[no] Ajuste a contagem e a aposta
    }
count-own = Contagem
count-change =
    { $up ->
        [yes] Subir a contagem
       *[no] Baixar a contagem
    }
count-bet-change =
    { $up ->
        [yes] Apostar mais
       *[no] Apostar menos
    }
count-grade = Avaliar o sapato
count-menu = Pausa
count-go-on = Continuar
count-end = Encerrar o sapato
count-no-coach = O treinador fica calado até o fim do sapato.
count-help =
    Entre as rodadas
    Ajuste a contagem corrente para o valor que você contou e escolha a aposta que o plano prevê.
count-keys =
    Teclas
    ← → :: A contagem
    ↑ ↓ :: A aposta
    Enter :: Dar as cartas

## Its grades

count-clean =
    { $casino ->
        [yes] Sem erros no ritmo de cassino
       *[no] Nenhum erro
    }
count-errors =
    { $count ->
        [0] Nenhum erro até aqui
        [one] { $count } erro
       *[other] { $count } erros
    }
count-summary =
    { $whole ->
        [yes] Ritmo: { $speed }. Rodadas: { $rounds }.
       *[no] Ritmo: { $speed }. Rodadas: { $rounds }. Terminou antes da carta de corte, então não entra na sua lista.
    }
count-were-right = certas
count-no-errors = Sem erros
count-cost = Custo { $cost }
count-again = Outro sapato
count-round =
    { $first ->
        [yes] Rodada { $round }: seu primeiro erro de contagem
       *[no] Rodada { $round }
    }
count-slip = As cartas mudaram a contagem em { $change }, e você a mudou em { $own }.
count-miss = { $subject }: o certo era { $right }, e você escolheu { $made }. { $count }
count-cost-about =
    { $skill ->
        [0] Um deslize custa, em fichas, o que perderam em média as apostas e jogadas que ele afetou. Alguns não afetam nenhuma.
        [1] As apostas são avaliadas pela sua contagem, com folga para a estimativa da bandeja. O custo é em fichas: o ganho perdido ou um preço pelo risco a mais.
       *[2] As jogadas são avaliadas pela estratégia básica e pelos seus desvios, na sua contagem. O custo é em fichas, exato para as cartas que restavam.
    }
count-held =
    { $balanced ->
        [yes] Sua contagem corrente era { $running }, e os baralhos restantes { $decks }: contagem real de { $count }.
       *[no] Sua contagem corrente era { $running }.
    }
count-tray =
    { $decks ->
        [1] Descarte. A linha tracejada marca um baralho.
       *[other] Descarte. A linha tracejada marca { $decks } baralhos.
    }
count-plans-about = Seus planos do laboratório aparecem quando o sistema deles está escolhido.

### Dailies, challenges and party games, whatever the game.

## Addresses

address-date = “{ $value }” não é uma data. Escreva o ano, o mês e o dia, como em 2026-12-25.
address-future = Os jogos de { $date } ainda não saíram. Volte no dia ou confira a data deste aparelho.
challenge-cut-off = O link deste desafio parece cortado. Peça o link inteiro de novo.
challenge-altered = Este desafio foi alterado ou corrompido depois de criado. Peça o link de novo.
challenge-newer = Este desafio é de uma versão mais nova do Baize. Atualize e abra de novo.

## Results

round-of = Rodada { $round } de { $rounds }
round-number = Rodada { $round }
next-round = Próxima rodada
against = contra
late = Fora do dia
mark-name =
    { $mark ->
        [done] Acerto
        [close] Erro
        [even] Empate
        [undo] Com desfazer
       *[coach] Com ajuda
    }
score-clean = { $clean } de { $all } certas
score-cost =
    { $perfect ->
        [yes] Nenhum erro
       *[no] Os erros custaram { $cost } fichas
    }
score-moves =
    { $won ->
        [yes] Vitória em { $count } jogadas
       *[no] Ainda sem vitória
    }
score-help =
    { $undid ->
        [yes] { $aided ->
                [yes] { $time }, com desfazer e ajuda
               *[no] { $time }, com desfazer
            }
       *[no] { $aided ->
                [yes] { $time }, com ajuda
               *[no] { $time }, sem desfazer nem ajuda
            }
    }
score-points = { $points } pontos
score-place = { $place }º lugar na mesa
streak =
    { $days ->
        [0] Série: { $days } dias
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
contest-day =
    { $late ->
        [yes] { $date } · fora do dia
       *[no] { $date }
    }
contest-against =
    { $named ->
        [yes] Contra { $name }
       *[no] Contra um amigo
    }
contest-numbered = { $title } ({ $number })
contest-working = Calculando…
contest-stands = Este jogo vale como foi jogado.
contest-see-result = Ver o resultado
contest-late = Jogado fora do dia
contest-first-counts = Vale a primeira tentativa: { $score }
contest-play-on = Voltar ao jogo
contest-to-today = Jogos de hoje

## Sharing and challenges

share = Compartilhar
share-heading =
    Baize · { $game } · { $late ->
        [yes] { $date } (fora do dia)
       *[no] { $date }
    }
share-copied = Resultado copiado. Cole onde quiser.
share-by-hand = O navegador não deixou copiar. Selecione as linhas e copie daqui.
a-friend = Um amigo
challenge-a-friend = Desafiar um amigo
challenge-about =
    { $answer ->
        [yes] Seu amigo verá os dois resultados lado a lado. O link leva seu nome e suas jogadas.
       *[no] Seu amigo joga com as mesmas cartas e depois vê os dois resultados lado a lado. O link leva seu nome e suas jogadas.
    }
challenge-lines =
    { $answer ->
        [yes] Também joguei essas cartas. Veja como ficamos. { $game }, no Baize:
       *[no] Você faz melhor com as mesmas cartas? { $game }, no Baize:
    }
challenge-send = Enviar o link
challenge-by-hand = Use “Copiar link”.
challenge-from = { $name } desafia você
challenge-same-cards = Você recebe as mesmas cartas e vê o outro resultado quando tiver o seu.
challenge-own-link = Este link é seu. A resposta do seu amigo será comparada com este jogo.
challenge-is-reply = Este link responde a um jogo que não foi enviado daqui. Se era seu, abra-o onde você jogou: dá para colar o link no Início.
challenge-rules = Regras: { $name }
challenge-difficulty = Dificuldade: { $level }
challenge-rivals = Rivais: { $level }
challenge-players = Jogadores: { $count }
challenge-casino = Regras de cassino: { $decks } baralhos, crupiê para no 17 macio, desistência tardia
challenge-easy-to-hard = Do fácil ao difícil
challenge-accept = Jogar
challenge-verdict =
    { $order ->
        [won] Você venceu o desafio
        [lost] { $name } venceu o desafio
        [behind] { $name } está na frente
       *[tied] Deu empate
    }
challenge-differences = Onde vocês jogaram diferente
challenge-no-difference = Vocês fizeram exatamente as mesmas jogadas.
help-daily =
    Jogos do dia
    Cada data tem três jogos, os mesmos para todos. Vale a primeira tentativa, que fica salva se você sair. Seus jogos de sempre e seu saldo não mudam.
    Qualquer um concluído no próprio dia mantém a série. Um jogo começado antes da meia-noite tem mais { $hours } horas. Dias passados podem ser jogados e ficam marcados como fora do dia.
help-challenge =
    Desafios
    Um desafio é um link com as cartas e as jogadas de quem enviou, que esta página refaz para chegar ao resultado. Ao terminar, mande o seu link de volta.

## Party games

party-title =
    { $game ->
        [dobon] Dobon em grupo
       *[blackjack] Blackjack em grupo
    }
party-people = Pessoas
party-name = Nome { $number }
party-name-taken = Há duas pessoas chamadas “{ $name }”. Mude um dos nomes.
party-ends-game = Isto encerra o jogo em grupo em andamento.
live-title =
    { $game ->
        [dobon] Dobon ao vivo
       *[blackjack] Blackjack ao vivo
    }
party-start = Começar
play-again = Jogar de novo
party-change = Trocar jogadores
challenge-is-daily = Estas cartas são as do jogo do dia { $date }, então este jogo vale como a sua tentativa.
score-with-hints = com dicas
challenge-answer = Responder com seu resultado
new-set = Novo desafio de blackjack
skip = Pular

stop-name =
    { $stop ->
        [kitchen] A mesa da cozinha
        [garage] O jogo na garagem
        [fire-hall] Noite no quartel
        [riverboat] O barco a vapor
        [night-train] O trem noturno
        [ski-lodge] O chalé na serra
        [cruise-ship] O cruzeiro
        [london] O clube de Londres
        [macau] Macau
        [monte-carlo] Monte Carlo
        [atlantic-city] Atlantic City
       *[las-vegas] A final de Las Vegas
        [madrid] Madri
        [reno] Reno
    }

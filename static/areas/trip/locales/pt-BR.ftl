## The planner's form.

trip-yours = Sua viagem
trip-field =
    { $field ->
        [hours] Horas de jogo
        [budget] Orçamento
       *[bet] Aposta
    }
trip-table = Mesa
trip-players = Jogadores
trip-company = { $players } ({ $rounds } rodadas/h)
trip-side = Aposta paralela
trip-no-side = Nenhuma
trip-side-stake = { $side }, { $stake }
trip-one-side-bet = O plano aceita uma aposta paralela por vez.
trip-over-budget = Uma rodada custa { $bet }, mais que o seu orçamento de { $budget }.
trip-bad-number = { $field }: digite um número inteiro de { $least } a { $most }.

## Its answer.

trip-loss =
    { $wins ->
        [yes] Espere ganhar cerca de { $loss }
       *[no] Espere perder cerca de { $loss }
    }
trip-basis = É a média para { $hours } h, ou até { $rounds } rodadas, apostando { $bet } em cada. Regras: { $table }.
trip-spread =
    { $rough ->
        [yes] Primeira estimativa, com { $trips } viagens
       *[no] Como terminaram { $trips } viagens assim
    }
trip-luck = Uma viagem ruim termina em { $bad }, e uma boa em { $good }. Ao menos { $most } em { $all } ficam nessa faixa.
trip-bring = Leve { $bring }, e o dinheiro durará em { $most } de { $all } viagens.
trip-chances = A chance de sair ganhando é { $ahead }, e a de ficar sem dinheiro, { $broke }.
trip-under = menos de { $share }
trip-over = mais de { $share }
trip-warning = No longo prazo, a casa ganha. Orçamento é dinheiro para perder: leve só o que não fará falta.
trip-whose = De quem é o jogo
trip-play =
    { $own ->
        [yes] O seu jogo
       *[no] Jogo perfeito
    }
trip-perfect-only = Isto vale para o jogo perfeito. Jogue mais mãos aqui para ver os seus números.
trip-figure =
    { $figure ->
        [ahead] Sai ganhando
        [broke] Quebra
        [wagered] Total apostado
        [bring] Leve
       *[loss] Perda média
    }
trip-changes = O que mudaria
trip-changes-about = Em média, com jogo perfeito. Escolha para testar.
trip-change =
    { $change ->
        [ordinary] Blackjack comum
        [six-five] Mesa que paga 6:5
        [three-two] Mesa que paga 3:2
        [stands] Crupiê que para no 17 suave
        [surrender] Mesa com desistência
       *[no-side] Sem aposta paralela
    }
trip-side-bet = { $side }, aposta paralela de { $stake }
trip-cost =
    { $saves ->
        [yes] poupa { $cost }
       *[no] custa mais { $cost }
    }
trip-onward = Antes de ir
trip-step =
    { $step ->
        [lessons] À mesa
        [rehearsal] Ensaio geral
       *[card] Cartão de bolso
    }
trip-step-about =
    { $step ->
        [lessons] Quatro lições curtas sobre fichas, sinais e gorjeta.
        [rehearsal] Jogue como jogaria lá e saiba se está pronto.
       *[card] A tabela, os sinais e o orçamento, para levar.
    }

## Betting systems.

trip-systems = Meu sistema funciona?
trip-systems-answer =
    { $wins ->
        [yes] Não muda nada. Nesta mesa rara, todos ganham os mesmos { $edge } do que apostam.
       *[no] Não. Todos perdem os mesmos { $edge } do que apostam, e mais quando não sobra para dobrar ou dividir. Um sistema só muda como ganhos e perdas se distribuem.
    }
trip-system =
    { $system ->
        [martingale] Martingale
        [paroli] Paroli
        [dalembert] D’Alembert
        [flat] Aposta fixa
       *[other] 1-3-2-6
    }
trip-system-about =
    { $system ->
        [martingale] Dobre após cada perda e recomece após ganhar.
        [paroli] Dobre após cada ganho e recomece após perder ou ganhar três vezes.
        [dalembert] Some uma unidade após perder e tire uma após ganhar.
        [flat] Aposte o mesmo em toda rodada.
       *[other] Aposte 1, 3, 2 e 6 unidades enquanto ganha e recomece após perder.
    }
trip-systems-note =
    { $side ->
        [yes] As barras das pontas incluem tudo além delas. Todos jogam a sua viagem sem erros, dentro dos limites da mesa e do orçamento, mas sem a aposta paralela.
       *[no] As barras das pontas incluem tudo além delas. Todos jogam a sua viagem sem erros, dentro dos limites da mesa e do orçamento.
    }

## The dress rehearsal.

rehearsal-title = Jogue como no cassino
rehearsal-about = { $rounds } rodadas com outros jogadores, sem totais e sem treinador. Mesa: { $table }.
rehearsal-gesture =
    { $play ->
        [H] Toque no feltro
        [S] Deslize de lado
        [D] Arraste do círculo à esquerda
       *[other] Arraste do círculo à direita
    }
rehearsal-start =
    { $again ->
        [yes] Ensaiar de novo
       *[no] Sentar-se
    }
rehearsal-seated = O crupiê está embaralhando
rehearsal-leave = Abandonar o ensaio
rehearsal-prompt = O crupiê espera o seu sinal.
rehearsal-help =
    Ensaio geral
    Jogue { $rounds } rodadas com sinais ou teclas. Você está pronto com até um erro e dois lembretes do crupiê. O seu saldo não muda.
rehearsal-verdict =
    { $verdict ->
        [0] Você está pronto
        [1] Quase pronto
       *[2] Ainda não está pronto
    }
rehearsal-score = Jogadas certas: { $right } de { $all }. Lembretes do crupiê: { $prompts }.
rehearsal-mistake = { $best }, e não { $play }
rehearsal-drill = Treinar estas mãos
rehearsal-signals = Treinar os sinais

## The pocket card.

card-about = Em geral, pode-se usar um cartão de papel à mesa, mas não o celular. Pergunte ao crupiê.
card-save = Salvar como imagem
card-not-saved = Este navegador não conseguiu criar a imagem. Imprima o cartão.
card-change = Mudar a mesa ou o orçamento
card-terms =
    { $hits ->
        [yes] Baralhos: { $decks } · Blackjack paga { $odds } · Crupiê pede no 17 suave
       *[no] Baralhos: { $decks } · Blackjack paga { $odds } · Crupiê para no 17 suave
    }
card-columns = Colunas: a carta do crupiê
card-key =
    { $aces ->
        [yes] Nunca aceite o seguro nem o 1:1. * Quando não puder dividir.
       *[no] Nunca aceite o seguro nem o 1:1.
    }
card-signal =
    { $play ->
        [H] Bata
        [S] Acene
        [D] Um dedo
        [P] Dois dedos
       *[R] Fale
    }
card-budget = Orçamento { $budget } · Aposta { $bet } · { $hours } h
card-warning = No longo prazo, a casa ganha. Acabou o orçamento, vá embora.

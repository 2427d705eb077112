title:
  en: A battle of trumps
  pt: Um duelo de trunfos
  nb: En kamp om trumfen
subtitle:
  en: Partner has none, so it is up to you
  pt: O parceiro não tem nenhum, e tudo depende de ti
  nb: Makker har ingen, så alt står på deg
source:
  en: |
    Cavendish, The Laws and Principles of Whist, 18th ed. (1889), hand XXIII. The last tricks are
    filled in.
  pt: |
    Cavendish, The Laws and Principles of Whist, 18.ª ed. (1889), mão XXIII. As últimas vazas
    foram acrescentadas.
  nb: |
    Cavendish, The Laws and Principles of Whist, 18. utg. (1889), giv XXIII. De siste stikkene er
    lagt til.

rules: short
score: {NS: 3, EW: 3}
players:
  S: {en: You, pt: Tu, nb: Du}
viewpoint: S
dealer: E
trump: 5♦
deal:
  N: ♠ A Q J 7 6 4  ♥ A 6  ♦ —  ♣ A K J 6 5
  E: ♠ —  ♥ J 7 5 4 3  ♦ K Q J 10 6 5  ♣ Q 9
  S: ♠ 10 5 3 2  ♥ K 10 2  ♦ A 4 3 2  ♣ 3 2
  W: ♠ K 9 8  ♥ Q 9 8  ♦ 9 8 7  ♣ 10 8 7 4

commentary:
  en: |
    Both sides have three points, and five make a game. Tricks are scored before honours, so eight
    tricks will win it for you, whoever holds the high trumps.
  pt: |
    As duas parcerias têm três pontos, e o jogo ganha-se com cinco. As vazas contam antes das
    honras, por isso oito vazas dão-te a vitória, tenha quem tiver os trunfos altos.
  nb: |
    Begge lag har tre poeng, og fem vinner spillet. Stikk telles før honnører, så åtte stikk gir
    dere seieren, uansett hvem som har de høye trumfene.

plays:
  - heading:
      en: Bad news, twice
      pt: Duas más notícias
      nb: To dårlige nyheter
    intro:
      en: |
        East ruffs your very first lead and returns a trump. Partner discards, so every trump that
        you cannot see is against you.
      pt: |
        Este corta logo a tua primeira saída e joga trunfo. O parceiro balda, portanto todos os
        trunfos que não vês estão com os adversários.
      nb: |
        Øst trumfer det aller første utspillet ditt og fortsetter med trumf. Makker saker, så all
        trumf du ikke ser, sitter hos motparten.
    cards: 2♠ 8♠ J♠ 6♦
  - 10♦ 2♦ 7♦ 5♣

  - heading:
      en: Partner gets in
      pt: O parceiro entra
      nb: Makker kommer inn
    intro:
      en: |
        The ace of hearts captures West’s queen. Partner then takes two top clubs, and you have no
        more of that suit.
      pt: |
        O ás de copas apanha a dama de Oeste. O parceiro faz depois duas vazas de paus, e tu ficas
        sem cartas desse naipe.
      nb: |
        Hjerteresset fanger Vests dame. Så tar makker to kløverstikk, og du er tom i fargen.
    cards: 4♥ 2♥ Q♥ A♥
  - K♣ 9♣ 2♣ 4♣
  - A♣ Q♣ 3♣ 7♣

  - heading:
      en: Let East have it
      pt: Deixa a vaza a Este
      nb: La Øst få stikket
    cards: J♣ 5♦ 3♠! 8♣
    quiz:
      question:
        en: East ruffs partner’s jack with the five. What do you play?
        pt: Este corta o valete do parceiro com o cinco. O que jogas?
        nb: Øst trumfer makkers knekt med femmeren. Hva legger du?
      choices: 3♠ 10♥ A♦
      explanation:
        en: |
          Only your ace can overruff, and it is sure of a trick anyway. Throw a small spade. East
          has spent another trump, and you still have three.
        pt: |
          Só o ás pode recortar, e esse tem sempre a vaza garantida. Balda uma espada pequena.
          Este gastou mais um trunfo, e tu continuas com três.
        nb: |
          Bare esset kan trumfe over, og det får du stikk for uansett. Sak en liten spar. Øst har
          brukt enda en trumf, og du har fortsatt tre.
    variations:
      - heading:
          en: you overruff?
          pt: recortasses?
          nb: du trumfer over?
        commentary:
          en: |
            You win this trick, but keep only the 4♦ and 3♦ against five higher trumps. Best play
            now gives you six tricks instead of eight.
          pt: |
            Ganhas esta vaza, mas ficas só com o 4♦ e o 3♦ contra cinco trunfos mais altos. O
            melhor jogo dá-te agora seis vazas em vez de oito.
          nb: |
            Du vinner dette stikket, men har bare 4♦ og 3♦ igjen mot fem høyere trumf. Beste spill
            gir dere nå seks stikk i stedet for åtte.
        plays:
          - J♣ 5♦ A♦? x♣
        result:
          tricks: {NS: 6}

  - cards: 3♥ 10♥ 8♥ 6♥
    commentary:
      en: |
        West played the queen on the first heart, which suggests that West has no jack. So try the
        ten. It wins, and you keep the king for later.
      pt: |
        Oeste pôs a dama na primeira vaza de copas, sinal de que não deve ter o valete. Arrisca
        então o dez. Ganha, e guardas o rei para mais tarde.
      nb: |
        Vest la damen i første hjerterstikk, og har da neppe knekten. Prøv derfor tieren. Den
        står, og du sparer kongen til senere.

  - heading:
      en: Two of theirs for one of yours
      pt: Dois deles por um dos teus
      nb: To av deres for én av dine
    intro:
      en: |
        Now lead trumps yourself. Two rounds take four of the opponents’ five. East then draws
        your last trump, but must spend the fifth on it.
      pt: |
        Agora sai tu a trunfo. Duas voltas levam quatro dos cinco trunfos dos adversários. Este
        tira-te depois o último, mas gasta nisso o quinto.
      nb: |
        Nå spiller du trumf selv. To runder tar fire av motpartens fem. Så tar Øst ut den siste
        trumfen din, men må bruke sin egen siste til det.
    cards: A♦ 8♦ 6♣ J♦
  - 3♦ 9♦ 4♠ Q♦
  - cards: K♦ 4♦ 10♣ 6♠
    count: {NS: 5, EW: 5}

  - heading:
      en: East has only hearts
      pt: Este só tem copas
      nb: Øst har bare hjerter
    intro:
      en: |
        East has to lead to your K♥. You play a spade through West, and partner takes the last two
        tricks. Nobody can ruff them now.
      pt: |
        Este tem de sair para o teu R♥. Jogas espadas através de Oeste, e o parceiro faz as duas
        últimas vazas. Já ninguém as pode cortar.
      nb: |
        Øst må spille til din K♥. Du spiller spar gjennom Vest, og makker tar de to siste
        stikkene. Nå kan ingen trumfe dem.
    cards: 5♥ K♥ 9♥ 7♠
  - 5♠ 9♠ Q♠ 7♥
  - A♠ J♥ 10♠ K♠

result:
  tricks: {NS: 8, EW: 5}
conclusion:
  en: |
    East began with six trumps to your four. By ruffing twice while you kept yours, East came down
    to your length.
  pt: |
    Este começou com seis trunfos contra os teus quatro. Cortou duas vezes enquanto tu guardavas
    os teus, e acabou por ficar com tantos como tu.
  nb: |
    Øst begynte med seks trumf mot dine fire. Etter å ha trumfet to ganger mens du sparte dine,
    hadde Øst ikke flere enn deg.
moral:
  en: Before you overruff, ask whether that trump will win a trick anyway.
  pt: Antes de recortar, pergunta-te se esse trunfo não fará vaza de qualquer maneira.
  nb: Før du trumfer over, spør deg om den trumfen får stikk uansett.

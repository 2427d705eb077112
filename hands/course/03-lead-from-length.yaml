title:
  en: Where tricks come from
  pt: De onde vêm as vazas
  nb: Der stikkene kommer fra
subtitle:
  en: Length and strength, when the trumps are gone
  pt: Comprimento e força, quando já não há trunfos
  nb: Lengde og styrke når trumfen er borte

players:
  S: {en: You, pt: Tu, nb: Du}
  W: Ada
  N: Bo
  E: Cleo
viewpoint: S
leader: S
trump: ♥
taken: {NS: 3, EW: 3}
hide: [deal, trumps_out]
deal:
  S: ♠ A  ♥ —  ♦ A  ♣ K Q 6 4 3
  W: ♠ —  ♥ —  ♦ Q J 10 9 8  ♣ A 8
  N: ♠ 6 4 2  ♥ —  ♦ 3  ♣ 9 5 2
  E: ♠ K Q J  ♥ —  ♦ 5  ♣ J 10 7

commentary:
  en: |
    Seven tricks remain. All the trumps are gone, and nobody has played a club.

    Your aces are two tricks, and no more. Your small clubs look worthless, but lead one when
    nobody else can follow, and it will win.
  pt: |
    Faltam sete vazas. Já não há trunfos, e ainda ninguém jogou paus.

    Os teus ases dão duas vazas, e mais nada. Os paus pequenos parecem inúteis, mas ganham se
    saíres com eles quando já ninguém puder assistir.
  nb: |
    Sju stikk gjenstår. All trumfen er borte, og ingen har spilt kløver.

    Essene dine gir to stikk, ikke mer. Småkløverne ser verdiløse ut, men de vinner om du spiller
    dem ut når ingen kan følge farge.

plays:
  - heading:
      en: Lose one to win more
      pt: Perder uma para ganhar mais
      nb: Gi ett, få flere
    intro:
      en: |
        You lead from length, and your king drives out the ace. Your A♦ wins back the lead, which
        is what it was kept for. All follow to the Q♣, so eight clubs have gone.
      pt: |
        Sais do naipe comprido, e o teu rei faz saltar o ás. O A♦ devolve-te a saída: foi para
        isso que o guardaste. Todos assistem à D♣, e já lá vão oito cartas de paus.
      nb: |
        Du spiller ut fra langfargen, og kongen driver ut esset. Med E♦ kommer du inn igjen, og
        det var derfor du sparte det. Alle følger på D♣, så åtte kløver er spilt.
    cards: K♣ A♣ 2♣ 7♣
  - Q♦ 3♦ 5♦ A♦
  - Q♣ 8♣ 5♣ 10♣

  - cards: 3♣! 8♦ 9♣ J♣
    quiz:
      question:
        en: Two clubs are still out, and both beat yours. What do you lead?
        pt: Faltam duas cartas de paus, ambas maiores do que as tuas. Com que sais?
        nb: To kløver er ute, og begge er høyere enn dine. Hva spiller du ut?
      answers: 6♣ 4♣ 3♣
      explanation:
        en: |
          Give up a club while the A♠ can still bring you back in. Both missing clubs fall, and
          the two that you have left are the last.
        pt: |
          Cede uma vaza de paus enquanto o A♠ ainda te pode devolver a saída. Caem as duas que
          faltavam, e ficas com as últimas do naipe.
        nb: |
          Gi bort en kløver mens du ennå har E♠ som innkomst. Begge de manglende faller, og du
          sitter igjen med de to siste.
    variations:
      - heading:
          en: you take the ace first?
          pt: fizesses primeiro o ás?
          nb: du tar esset først?
        commentary:
          en: |
            The clubs come good just the same, but you never get the lead again to play them. Your
            side ends with six tricks, not eight.
          pt: |
            Os paus ficam firmes na mesma, mas nunca mais tens a saída para os jogar. Vocês fazem
            seis vazas em vez de oito.
          nb: |
            Kløveren blir like god, men du kommer aldri inn for å spille den. Dere ender på seks
            stikk i stedet for åtte.
        plays:
          - A♠? 8♦ 2♠ J♠
          - 3♣ 9♦ 9♣ J♣
        result:
          tricks: {NS: 6}

  - heading:
      en: The harvest
      pt: A colheita
      nb: Innhøstingen
    intro:
      en: |
        Cleo leads a spade, and your ace lets you in. A six and a four take the last two tricks.
      pt: |
        A Cleo sai a espadas, e tu entras com o ás. As duas últimas vazas são de um seis e de um
        quatro.
      nb: |
        Cleo spiller spar, og du kommer inn på esset. En sekser og en firer tar de to siste
        stikkene.
    cards: K♠ A♠ 9♦ 2♠
  - 6♣ 10♦ 4♠ J♠
  - 4♣ J♦ 6♠ Q♠

result:
  tricks: {NS: 8}

moral:
  en: Lead your long suit, and keep your aces to get back in.
  pt: Sai do naipe comprido, e guarda os ases para voltares a entrar.
  nb: Spill ut langfargen, og spar essene til innkomster.

title:
  en: Points from the deal
  pt: Pontos que vêm com as cartas
  nb: Poeng fra utdelingen
subtitle:
  en: At a table that counts honours
  pt: Numa mesa que conta as honras
  nb: Ved et bord som regner honnører

players:
  S: {en: You, pt: Tu, nb: Du}
  W: Ada
  N: Bo
  E: Cleo
rules: {preset: simple, honours: yes}
viewpoint: S
dealer: Cleo
trump: 6♠
hide: [deal, holding, trumps_out]
deal:
  S: ♠ J 10 9 8 7  ♥ K J 10  ♦ A 8  ♣ A 10 2
  W: ♠ A 5  ♥ A 7  ♦ Q 10 7 5  ♣ Q 8 7 4 3
  N: ♠ 4 3 2  ♥ Q 9 8 6 3  ♦ 6 3  ♣ J 9 6
  E: ♠ K Q 6  ♥ 5 4 2  ♦ K J 9 4 2  ♣ K 5

commentary:
  en: |
    The **honours** are the ace, king, queen and jack of trumps. A side that was dealt all four
    scores four points, and a side with three scores two. With two each, nobody scores. Tricks are
    counted as usual.
  pt: |
    As **honras** são o ás, o rei, a dama e o valete de trunfo. A parceria que recebeu as quatro
    marca quatro pontos; com três, marca dois. Se forem duas para cada lado, ninguém marca. As
    vazas contam como sempre.
  nb: |
    **Honnørene** er ess, konge, dame og knekt i trumf. Et lag som fikk utdelt alle fire, får fire
    poeng, og tre gir to poeng. Har lagene to hver, får ingen noe. Stikkene telles som vanlig.

plays:
  - heading:
      en: Who was dealt it?
      pt: A quem calhou?
      nb: Hvem fikk den utdelt?
    intro:
      en: |
        With five trumps, you lead one. Cleo’s queen takes your jack, but the jack is still your
        honour: what counts is who was dealt it. So far, one each. Keep the tally as you go.
      pt: |
        Com cinco trunfos, sais a trunfo. A dama da Cleo apanha o teu valete, mas essa honra
        continua a ser tua: o que conta é quem a recebeu. Para já, uma para cada lado. Vai fazendo
        a conta.
      nb: |
        Med fem trumf spiller du ut trumf. Cleos dame tar knekten, men den er fortsatt din honnør:
        Det som teller, er hvem som fikk den utdelt. Én hver så langt. Tell videre selv.
    cards: J♠ 5♠ 2♠ Q♠
  - 4♦ 8♦ Q♦ 3♦
  - 4♣ 6♣ K♣ A♣
  - 10♠ A♠ 3♠ 6♠
  - Q♣ 9♣ 5♣ 2♣
  - A♥ 3♥ 2♥ 10♥

  - heading:
      en: The race for seven
      pt: A luta pela sétima
      nb: Kappløpet om det sjuende
    intro:
      en: |
        You are five tricks to one behind, but your best cards are yet to come. High cards in the
        other suits win tricks; they are never honours.
      pt: |
        Estão a perder por cinco vazas a uma, mas as tuas melhores cartas ainda não saíram. Nos
        outros naipes, as cartas altas fazem vazas, mas não contam como honras.
      nb: |
        Dere ligger under med ett stikk mot fem, men de beste kortene dine gjenstår. Høye kort i
        de andre fargene tar stikk, men gir ikke honnørpoeng.
    cards: 10♦ 6♦ J♦ A♦
  - K♥ 7♥ 6♥ 4♥
  - J♥ 3♣ 8♥ 5♥
  - 10♣ 7♣ J♣ K♠
  - K♦ 7♠ 5♦ 9♥

  - cards: 9♠ 7♦ 4♠ 2♦
    count: {NS: 6, EW: 6}

  - cards: 8♠ 8♣ Q♥ 9♦
    quiz:
      question:
        en: |
          It is six tricks all, and here is the last. How many points does each side score for the
          hand?
        pt: |
          Estão seis a seis, e esta é a última vaza. Quantos pontos marca cada parceria nesta mão?
        nb: |
          Det står seks mot seks, og her er siste stikk. Hvor mange poeng får hvert lag for given?
      answer:
        en: |
          Your seventh trick is worth one point. But Ada had the A♠, and Cleo the K♠ and Q♠: three
          honours, and two points. You won more tricks and scored less, which is why many tables
          leave honours out.
        pt: |
          A vossa sétima vaza vale um ponto. Mas a Ada tinha o A♠, e a Cleo o R♠ e a D♠: três
          honras, dois pontos. Vocês fizeram mais vazas e marcaram menos: é por isso que muitas
          mesas dispensam as honras.
        nb: |
          Det sjuende stikket gir dere ett poeng. Men Ada hadde E♠, og Cleo K♠ og D♠: tre honnører
          og to poeng. Dere tok flest stikk og fikk færrest poeng, og derfor spiller mange uten
          honnører.

result:
  tricks: {NS: 7, EW: 6}
  points: {NS: 1, EW: 2}
  honours: {EW: 2}

moral:
  en: Agree on honours before the first deal.
  pt: Antes de dar, combina se as honras contam.
  nb: Avtal før første giv om honnørene skal telle.

title:
  en: Two clubs too many
  pt: Dois paus a mais
  nb: To kløver for mye
subtitle:
  en: Four tricks are lost, and you cannot afford a fifth
  pt: Já perdeste quatro vazas, e não podes perder a quinta
  nb: Fire stikk er tapt, og du har ikke råd til et femte
source:
  en: |
    Cavendish, The Laws and Principles of Whist, 18th ed. (1889), hand IX. The last tricks are
    filled in.
  pt: |
    Cavendish, The Laws and Principles of Whist, 18.ª ed. (1889), mão IX. As últimas vazas foram
    acrescentadas.
  nb: |
    Cavendish, The Laws and Principles of Whist, 18. utg. (1889), giv IX. De siste stikkene er
    lagt til.

rules: short
players:
  S: {en: You, pt: Tu, nb: Du}
viewpoint: S
dealer: E
trump: 5♠
deal:
  N: ♠ 9 2  ♥ K Q J 4  ♦ A Q 8 3 2  ♣ Q 10
  E: ♠ 10 5  ♥ 8 3 2  ♦ K J  ♣ A J 8 6 5 2
  S: ♠ A Q J 8 7  ♥ A 7  ♦ 7 6  ♣ 9 7 4 3
  W: ♠ K 6 4 3  ♥ 10 9 6 5  ♦ 10 9 5 4  ♣ K

commentary:
  en: |
    This is short whist, where five points make a game. Your ace, queen and jack of trumps are
    worth two points for honours, so nine tricks will bring you the other three.
  pt: |
    Joga-se whist curto, em que o jogo se ganha com cinco pontos. O teu ás, a dama e o valete de
    trunfo valem dois pontos de honras, e nove vazas dão-te os outros três.
  nb: |
    Dette er kort whist, der fem poeng vinner spillet. Ess, dame og knekt i trumf gir deg to poeng
    for honnører, så ni stikk gir de tre som mangler.

plays:
  - heading:
      en: Trumps first
      pt: Primeiro os trunfos
      nb: Trumfen først
    intro:
      en: |
        With five trumps, lead them. Two rounds drive out the king. You have three left, and only
        two are still out.
      pt: |
        Com cinco trunfos, sai a trunfo. Duas voltas fazem sair o rei. Ficas com três, e só faltam
        dois.
      nb: |
        Med fem trumf spiller du dem ut. To runder driver ut kongen. Du har tre igjen, og bare to
        er ute.
    cards: A♠ 3♠ 2♠ 5♠
  - J♠ K♠ 9♠ 10♠

  - heading:
      en: Partner’s turn
      pt: A vez do parceiro
      nb: Makkers tur
    cards: 5♥ J♥ 2♥ 7♥
    commentary:
      en: |
        Partner puts up the jack in second seat, and East does not beat it. Make a note of that.
        Partner now turns to diamonds.
      pt: |
        O parceiro põe o valete em segundo lugar, e Este não o cobre. Toma nota. A seguir, o
        parceiro muda para ouros.
      nb: |
        Makker går opp med knekten i annen hånd, og Øst stikker ikke. Merk deg det. Nå skifter
        makker til ruter.
  - A♦ J♦ 6♦ 4♦
  - 3♦ K♦ 7♦ 5♦

  - heading:
      en: The opponents strike back
      pt: Os adversários respondem
      nb: Motparten slår tilbake
    intro:
      en: |
        East’s ace of clubs and a ruff by West give the opponents their third and fourth tricks.
        You still hold the 9♣ and 7♣, and the J♣ is still out.
      pt: |
        O ás de paus de Este e um corte de Oeste dão aos adversários a terceira e a quarta vazas.
        Ainda tens o 9♣ e o 7♣, e falta sair o V♣.
      nb: |
        Øst tar kløveresset og Vest trumfer neste runde, så motparten har fire stikk. Du har igjen
        9♣ og 7♣, og Kn♣ er fortsatt ute.
    cards: A♣ 3♣ K♣ 10♣
  - cards: 2♣ 4♣ 4♠ Q♣
    count: {NS: 3, EW: 4}

  - heading:
      en: Throw away the ace
      pt: Balda o ás
      nb: Kast esset
    cards: 9♦ Q♦ 5♣ A♥!
    quiz:
      question:
        en: |
          Partner’s queen is winning, and you have no diamonds. You need all the remaining tricks.
          What do you play?
        pt: |
          A dama do parceiro está a ganhar, e tu não tens ouros. Precisas de todas as vazas que
          faltam. O que jogas?
        nb: |
          Makkers dame står, og du har ikke flere ruter. Dere trenger resten av stikkene. Hva
          legger du?
      choices: 7♠ A♥ 7♣
      explanation:
        en: |
          The jack at trick 3 looked like the lowest of king, queen and jack. If so, partner has
          two heart winners, and your ace is in their way.
        pt: |
          O valete da vaza 3 parecia a mais baixa de rei, dama e valete. Se assim for, o parceiro
          tem duas copas ganhadoras, e o teu ás só as estorva.
        nb: |
          Knekten i stikk 3 så ut som det laveste av konge, dame og knekt. I så fall har makker to
          hjertervinnere, og esset ditt står i veien for dem.
    commentary:
      en: |
        This is called **unblocking**. With no heart left, you cannot be made to take the lead
        from partner.
      pt: |
        A isto chama-se **desbloquear**. Sem copas, já nada te obriga a tirar a saída ao parceiro.
      nb: |
        Dette kalles å **avblokkere**. Uten hjerter kan du ikke bli tvunget til å ta utspillet fra
        makker.
    variations:
      - heading:
          en: you discard a club?
          pt: baldasses paus?
          nb: du saker en kløver?
        commentary:
          en: |
            Your ace has to win the next heart. You are left with three trumps and a losing club,
            and finish a trick short.
          pt: |
            O teu ás é obrigado a ganhar a vaza de copas. Ficas com três trunfos e uma perdente de
            paus, e falta-te uma vaza no fim.
          nb: |
            Esset ditt må ta neste hjerterstikk. Du blir sittende med tre trumf og en kløvertaper,
            og får ett stikk for lite.
        plays:
          - 9♦ Q♦ 5♣ 7♣?
          - x♥ x♥ A♥ x♥
        result:
          tricks: {NS: 8}

  - heading:
      en: Both losers go
      pt: Lá vão as duas perdentes
      nb: Begge taperne forsvinner
    intro:
      en: |
        Partner does have the king and queen, and both your clubs go on them. Your last three
        cards are the three best trumps.
      pt: |
        O parceiro tem mesmo o rei e a dama, e neles baldas os teus dois paus. As tuas três
        últimas cartas são os três trunfos mais altos.
      nb: |
        Makker har virkelig kongen og damen, og på dem saker du begge kløverne. De tre siste
        kortene dine er de tre høyeste trumfene.
    cards: K♥ 3♥ 7♣ 6♥
  - Q♥ 8♥ 9♣ 9♥

result:
  tricks: {NS: 9, EW: 4}
  points: {NS: 5}
conclusion:
  en: |
    The ace would have won one trick. Throwing it away let partner win two, and the game with
    them.
  pt: |
    O ás teria feito uma vaza. Ao baldá-lo, deixaste o parceiro fazer duas, e com elas ganhar o
    jogo.
  nb: |
    Esset ville tatt ett stikk. Da du kastet det, fikk makker to, og dermed vant dere spillet.
moral:
  en: Get out of the way of partner’s winners.
  pt: Sai da frente das cartas ganhadoras do parceiro.
  nb: Ikke stå i veien for makkers vinnere.

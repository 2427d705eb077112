title:
  en: The eleventh trick
  pt: A décima primeira vaza
  nb: Det ellevte stikket
subtitle:
  en: Ten are easy, but game takes one more
  pt: Dez são fáceis, mas o jogo pede mais uma
  nb: Ti er lett, men spillet krever ett til
source:
  en: |
    Cavendish, The Laws and Principles of Whist, 18th ed. (1889), hand XXXV. The last tricks are
    filled in.
  pt: |
    Cavendish, The Laws and Principles of Whist, 18.ª ed. (1889), mão XXXV. As últimas vazas foram
    acrescentadas.
  nb: |
    Cavendish, The Laws and Principles of Whist, 18. utg. (1889), giv XXXV. De siste stikkene er
    lagt til.

rules: short
players:
  W: {en: You, pt: Tu, nb: Du}
viewpoint: W
dealer: E
trump: K♥
deal:
  N: ♠ K 7 5 4 3 2  ♥ A  ♦ 10 4 3  ♣ 9 5 3
  E: ♠ A 6  ♥ K 8 5 4  ♦ 7 6  ♣ A K 8 7 6
  S: ♠ Q  ♥ Q 10  ♦ A Q J 9 8 5  ♣ Q 10 4 2
  W: ♠ J 10 9 8  ♥ J 9 7 6 3 2  ♦ K 2  ♣ J

commentary:
  en: |
    You sit West with six trumps, and your partner, East, has turned up the king. Neither side has
    scored. To make all five points of a game by tricks, you may lose only two.
  pt: |
    Estás em Oeste com seis trunfos, e o teu parceiro, Este, virou o rei. Ainda ninguém marcou.
    Para fazer em vazas os cinco pontos do jogo, só podes perder duas.
  nb: |
    Du sitter Vest med seks trumf, og makkeren din, Øst, har snudd opp kongen. Ingen har poeng
    ennå. Skal stikkene alene gi alle fem poengene i spillet, kan dere bare tape to.

plays:
  - heading:
      en: Two aces against you
      pt: Dois ases contra ti
      nb: To ess imot
    intro:
      en: |
        South takes the ace of diamonds, and North the ace of trumps. Those are the two tricks
        that you could spare.
      pt: |
        Sul faz o ás de ouros, e Norte o de trunfo. Lá se foram as duas vazas que podias ceder.
      nb: |
        Syd tar ruteresset og Nord trumfesset. Det var de to stikkene dere kunne avse.
    cards: A♦ 2♦ 3♦ 6♦
  - J♦ K♦ 4♦ 7♦
  - 6♥ A♥ 5♥ 10♥
  - cards: 10♦ 4♥ 5♦ J♣
    commentary:
      en: |
        Partner ruffs, and you throw your only club.
      pt: |
        O parceiro corta, e tu baldas a tua única carta de paus.
      nb: |
        Makker trumfer, og du saker den eneste kløveren din.
  - cards: K♥ Q♥ 2♥ 2♠
    commentary:
      en: |
        South’s queen falls under the king, and North discards. Eight trumps have been played, and
        you hold four.
      pt: |
        A dama de Sul cai debaixo do rei, e Norte balda. Já se jogaram oito trunfos, e tu tens
        quatro.
      nb: |
        Syds dame faller under kongen, og Nord saker. Åtte trumf er spilt, og du har fire.

  - heading:
      en: Partner’s clubs
      pt: Os paus do parceiro
      nb: Makkers kløver
    intro:
      en: |
        Two of your four spades go on the ace and king of clubs. You ruff the third round.
      pt: |
        Baldas duas das tuas quatro espadas no ás e no rei de paus. Cortas a terceira volta.
      nb: |
        To av de fire sparene dine går på ess og konge i kløver. Du trumfer tredje runde.
    cards: A♣ 2♣ 8♠ 3♣
  - K♣ 4♣ 9♠ 5♣
  - 6♣ 10♣ 3♥ 9♣
  - cards: J♠ 3♠ A♠ Q♠
    count: {NS: 2, EW: 7}
    commentary:
      en: |
        You lead a spade, and partner wins with the ace. Ten clubs have been played.
      pt: |
        Sais a espadas, e o parceiro ganha com o ás. Já se jogaram dez cartas de paus.
      nb: |
        Du spiller spar, og makker tar med esset. Ti kløver er spilt.

  - heading:
      en: Ruff high, and keep the seven
      pt: Corta alto e guarda o sete
      nb: Trumf høyt, og behold sjueren
    cards: 7♣ Q♣ 9♥! 4♠
    quiz:
      question:
        en: |
          South covers partner’s club with the queen. You need all four remaining tricks, and the
          K♠ is still out. What do you play?
        pt: |
          Sul cobre os paus do parceiro com a dama. Precisas das quatro vazas que faltam, e ainda
          não saiu o R♠. O que jogas?
        nb: |
          Syd stikker makkers kløver med damen. Dere trenger alle de fire siste stikkene, og K♠ er
          fortsatt ute. Hva legger du?
      answers: J♥ 9♥
      explanation:
        en: |
          One trump and one club are still out, both eights. With an eight to spare, South would
          hardly play a queen, or North the 9♣: place both with partner. Keep the seven, your only
          trump lower than the eight, to give partner the lead.
        pt: |
          Faltam um trunfo e uma carta de paus, ambos oitos. Com um oito para dar, Sul não
          gastaria uma dama, nem Norte o 9♣: conta com os dois no parceiro. Guarda o sete, o teu
          único trunfo abaixo do oito, para lhe passares a saída.
        nb: |
          Én trumf og én kløver er ute, begge åttere. Med en åtter å avse ville Syd neppe lagt en
          dame, eller Nord 9♣, så makker har nok begge. Behold sjueren, din eneste trumf under
          åtteren, så du kan spille makker inn.
    variations:
      - heading:
          en: you ruff with the seven?
          pt: cortasses com o sete?
          nb: du trumfer med sjueren?
        commentary:
          en: |
            Your jack and nine are both too high to let partner in. The last club never wins, and
            you must lose the 10♠.
          pt: |
            O teu valete e o teu nove são altos de mais para o parceiro entrar. A última carta de
            paus nunca faz vaza, e tens de perder o 10♠.
          nb: |
            Både knekten og nieren er for høye til å slippe makker inn. Den siste kløveren får
            aldri stikk, og du må tape 10♠.
        plays:
          - 7♣ Q♣ 7♥? 4♠
        result:
          tricks: {EW: 10}

  - heading:
      en: Across to partner
      pt: A saída passa ao parceiro
      nb: Over til makker
    intro:
      en: |
        The eight takes your seven. Partner leads the thirteenth club, your losing spade goes on
        it, and your jack of trumps wins the last trick.
      pt: |
        O oito cobre o teu sete. O parceiro joga a décima terceira carta de paus, tu baldas a
        espada perdente, e o teu valete de trunfo faz a última vaza.
      nb: |
        Åtteren stikker sjueren din. Makker spiller den trettende kløveren, du saker spartaperen,
        og trumfknekten din tar siste stikk.
    cards: 7♥ 5♠ 8♥ 8♦
  - 8♣ 9♦ 10♠ 7♠
  - 6♠ Q♦ J♥ K♠

result:
  tricks: {NS: 2, EW: 11}
  points: {EW: 5}
conclusion:
  en: |
    Any of your three trumps would have won trick 10. Only the smallest could lose trick 11 to
    partner, and be the **entry** to the long club.
  pt: |
    Qualquer dos teus três trunfos ganhava a vaza 10. Só o mais pequeno podia ceder a vaza 11 ao
    parceiro e servir de **entrada** para a última carta de paus.
  nb: |
    Alle de tre trumfene dine ville vunnet stikk 10. Bare den minste kunne gi stikk 11 til makker
    og bli **innkomsten** til den siste kløveren.
moral:
  en: Sometimes your lowest card is the one that you cannot spare.
  pt: Às vezes, a carta mais baixa é a que mais falta te faz.
  nb: Noen ganger er det laveste kortet det du minst kan unnvære.

title:
  en: Count to thirteen
  pt: Contar até treze
  nb: Tell til tretten
subtitle:
  en: Drawing trumps, and knowing when to stop
  pt: Tirar os trunfos e saber quando parar
  nb: Å ta ut trumfen, og vite når det er nok

players:
  S: {en: You, pt: Tu, nb: Du}
  W: Ada
  N: Bo
  E: Cleo
viewpoint: S
dealer: Cleo
trump: 3♣
hide: [trumps_out]
deal:
  S: ♠ 8 4  ♥ A K Q 5  ♦ Q J  ♣ A K Q J 4
  W: ♠ J 3 2  ♥ J 10 6 3  ♦ K 8 3 2  ♣ 10 6
  N: ♠ K 10 7  ♥ 9 8 7 4 2  ♦ A 7 5  ♣ 8 5
  E: ♠ A Q 9 6 5  ♥ —  ♦ 10 9 6 4  ♣ 9 7 3 2

commentary:
  en: |
    Your top hearts will win, unless they are ruffed. So **draw trumps**: lead them until the
    opponents have none, and then stop. You hold five of the thirteen, so eight are out. In this
    lesson the page does not count them for you.
  pt: |
    As tuas copas altas ganham, se ninguém as cortar. Por isso, **tira os trunfos**: joga-os até
    os adversários ficarem sem nenhum, e não mais. Tens cinco dos treze, logo faltam oito. Nesta
    lição, a conta fica a teu cargo.
  nb: |
    De høye hjerterne dine vinner hvis ingen trumfer. Så **ta ut trumfen**: Spill den til
    motparten er tom, og stopp der. Du har fem av de tretten, så åtte er ute. I denne leksjonen må
    du telle selv.

plays:
  - heading:
      en: Round by round
      pt: Volta a volta
      nb: Runde for runde
    intro:
      en: |
        Your four top trumps are equals, so even the jack is sure to win. All follow to it: eight
        less three leaves five out. Count the next two rounds yourself.
      pt: |
        Os teus quatro trunfos altos valem o mesmo, e até o valete ganha de certeza. Todos
        assistem: oito menos três, faltam cinco. Conta tu as duas voltas seguintes.
      nb: |
        De fire høye trumfene dine er like gode, så selv knekten står. Alle følger: Åtte minus
        tre, så fem er ute. Tell de to neste rundene selv.
    cards: J♣ 6♣ 5♣ 2♣
  - Q♣ 10♣ 8♣ 3♣
  - K♣ 2♠ 2♥ 7♣

  - cards: A♣! 2♦ 4♥ 9♣
    quiz:
      question:
        en: How many trumps are still out? Count them, and choose your lead.
        pt: Quantos trunfos faltam? Faz a conta e escolhe a saída.
        nb: Hvor mange trumf er ute nå? Tell, og velg utspill.
      choices: A♥ A♣ 4♣
      explanation:
        en: |
          Three fell, then three, then one: seven of the eight. Ada and Bo have shown out, so Cleo
          has the last. It beats your four, so draw it with the ace.
        pt: |
          Caíram três, mais três, mais um: sete dos oito. A Ada e o Bo já baldaram, logo o último
          é da Cleo. Como é maior do que o teu quatro, tira-o com o ás.
        nb: |
          Først falt tre, så tre, så én: sju av åtte. Ada og Bo har saket, så Cleo har den siste.
          Den slår fireren din, så ta den ut med esset.
    variations:
      - heading:
          en: you stop a round too soon?
          pt: parasses uma volta antes?
          nb: du stopper en runde for tidlig?
        commentary:
          en: If Cleo has no heart, the trump that you forgot takes your ace.
          pt: Se a Cleo não tiver copas, o trunfo de que te esqueceste leva-te o ás.
          nb: Er Cleo renons i hjerter, ryker esset på trumfen du glemte.
        plays:
          - A♥? 3♥ 7♥ 9♣

  - heading:
      en: Safe at last
      pt: Agora sem perigo
      nb: Endelig trygt
    intro:
      en: |
        Cleo had no heart at all, and can only discard. That makes seven tricks, and your 4♣, the
        last trump, is sure to make an eighth.
      pt: |
        A Cleo não tinha uma única copa, e só lhe resta baldar. São sete vazas, e o teu 4♣, o
        último trunfo, garante a oitava.
      nb: |
        Cleo hadde ikke en eneste hjerter og kan bare sake. Det blir sju stikk, og 4♣, den siste
        trumfen, sikrer det åttende.
    cards: K♥ 3♥ 7♥ 4♦
  - Q♥ 6♥ 8♥ 5♠
  - A♥ 10♥ 9♥ 6♠

moral:
  en: Never lose count of trumps. One forgotten trump can beat an ace.
  pt: Não percas a conta aos trunfos. Basta esquecer um para ficar sem um ás.
  nb: Hold alltid tellingen på trumfen. Én glemt trumf kan slå et ess.

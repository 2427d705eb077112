title:
  en: Your place in the trick
  pt: O teu lugar na vaza
  nb: Plassen din i stikket
subtitle:
  en: Playing second, and playing third
  pt: Jogar em segundo e jogar em terceiro
  nb: Å sitte i annen og tredje hånd

players:
  S: {en: You, pt: Tu, nb: Du}
  W: Ada
  N: Bo
  E: Cleo
viewpoint: S
dealer: Bo
trump: 8♠
deal:
  S: ♠ K 9 7 2  ♥ J 6 4  ♦ Q 8 3  ♣ K 9 4
  W: ♠ J 10 6 3  ♥ 10 7 5 2  ♦ K 9  ♣ J 8 5
  N: ♠ Q 8 4  ♥ K Q 8  ♦ A 6 4  ♣ Q 10 6 3
  E: ♠ A 5  ♥ A 9 3  ♦ J 10 7 5 2  ♣ A 7 2

commentary:
  en: |
    Before you play to a trick, ask whether your partner has played yet. **Second hand low**:
    partner is still to come, so save your high cards. **Third hand high**: partner has played,
    and you are your side’s last chance.
  pt: |
    Antes de jogares, vê se o parceiro já jogou. **Em segundo, baixo**: ele ainda vai jogar, por
    isso poupa as cartas altas. **Em terceiro, alto**: ele já jogou, e tu és a última esperança da
    parceria.
  nb: |
    Før du legger, se om makker har lagt. **Lavt i annen hånd**: Makker kommer etter, så spar de
    høye kortene. **Høyt i tredje hånd**: Makker har lagt, og du er lagets siste sjanse.

plays:
  - heading:
      en: Both maxims in one trick
      pt: Dois conselhos numa vaza
      nb: To råd i ett stikk
    cards: 5♦ 3♦! K♦ A♦
    commentary:
      en: |
        You are second, and play low. Ada is third, and rightly plays high, so that Bo cannot win
        cheaply. It takes the ace to beat the king, and your Q♦ is now the best diamond.
      pt: |
        Jogas em segundo, e jogas baixo. A Ada, em terceiro, faz bem em jogar alto, para o Bo não
        ganhar barato. É preciso o ás para bater o rei, e a tua D♦ passa a mandar em ouros.
      nb: |
        Du sitter i annen hånd og legger lavt. Ada gjør rett i å legge høyt i tredje, så Bo ikke
        får stikket billig. Esset må til for å slå kongen, og D♦ er nå høyeste ruter.
    variations:
      - heading:
          en: you play the queen?
          pt: jogasses a dama?
          nb: du legger damen?
        commentary:
          en: |
            King and ace fall on top of it. Your side wins the same trick, but has no high diamond
            left.
          pt: |
            Caem-lhe em cima o rei e o ás. A vaza é vossa na mesma, mas ficam sem ouros altos.
          nb: |
            Kongen og esset faller oppå. Dere får det samme stikket, men har ingen høy ruter
            igjen.
        plays:
          - 5♦ Q♦? K♦ A♦

  - cards: 3♣ 2♣ K♣! 5♣
    quiz:
      question:
        en: Bo leads a small club, and Cleo follows. Which club do you play?
        pt: O Bo sai com uma carta baixa de paus, e a Cleo assiste. Que carta jogas?
        nb: Bo spiller ut en liten kløver, og Cleo følger. Hvilken kløver legger du?
      explanation:
        en: |
          This time you are third. The king either wins or draws the ace, and if it draws the ace,
          Bo’s clubs all move up.
        pt: |
          Desta vez jogas em terceiro. O rei ou ganha ou faz saltar o ás, e nesse caso valoriza os
          paus do Bo.
        nb: |
          Denne gangen sitter du i tredje hånd. Enten vinner kongen, eller så driver den ut esset,
          og da rykker Bos kløver opp.
    variations:
      - heading:
          en: you try the nine?
          pt: tentasses o nove?
          nb: du prøver nieren?
        commentary:
          en: A mere jack is enough for Ada, and the ace has yet to be driven out.
          pt: À Ada basta um valete, e ainda falta fazer saltar o ás.
          nb: Da holder det med knekten for Ada, og esset er ennå ikke drevet ut.
        plays:
          - 3♣ 2♣ 9♣? J♣

moral:
  en: Second hand low, third hand high.
  pt: Em segundo, baixo; em terceiro, alto.
  nb: Lavt i annen hånd, høyt i tredje.

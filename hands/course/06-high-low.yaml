title:
  en: High, then low
  pt: Primeiro alta, depois baixa
  nb: Først høyt, så lavt
subtitle:
  en: Two small cards send a message
  pt: Duas cartas pequenas dão um recado
  nb: To småkort gir beskjed

players:
  S: {en: You, pt: Tu, nb: Du}
  W: Ada
  N: Bo
  E: Cleo
viewpoint: S
dealer: Ada
trump: 7♠
deal:
  S: ♠ 10 9 8  ♥ 10 9 5  ♦ 8 3  ♣ A K 7 5 3
  W: ♠ A Q J 7  ♥ K 8 4  ♦ Q 9 6  ♣ J 10 4
  N: ♠ 4 3 2  ♥ J 7 6  ♦ A K 7 5 2  ♣ 9 2
  E: ♠ K 6 5  ♥ A Q 3 2  ♦ J 10 4  ♣ Q 8 6

commentary:
  en: |
    When you cannot win a trick, you usually play your lowest card. With a **doubleton**, just two
    cards of the suit, play the higher of two small ones first. A partner who is watching will
    know that you have no more.
  pt: |
    Quando não podes ganhar a vaza, o costume é dar a carta mais baixa. Mas se só tens **duas
    cartas** do naipe, ambas pequenas, dá primeiro a maior. Um parceiro atento percebe que não
    tens mais.
  nb: |
    Når du ikke kan ta stikket, legger du vanligvis lavest. Men med en liten **dobbelton**, bare
    to småkort i fargen, legger du det høyeste først. En våken makker skjønner at du ikke har
    flere.

plays:
  - heading:
      en: You signal
      pt: Dás o sinal
      nb: Du signaliserer
    cards: K♦ 4♦ 8♦! 6♦
    commentary:
      en: |
        Bo’s king is winning, and you have just two diamonds. Play the eight. It would win nothing
        later, and it begins your message.
      pt: |
        O rei do Bo está a ganhar, e só tens dois ouros. Dá o oito: não te faz falta, e é a
        primeira metade do recado.
      nb: |
        Bos konge står, og du har bare to ruter. Legg åtteren. Du trenger den ikke senere, og den
        er første halvdel av beskjeden.

  - heading:
      en: Bo gets the message
      pt: O Bo percebe o recado
      nb: Bo tar hintet
    intro:
      en: |
        Under the ace you play the 3♦: high, then low. Bo leads a third diamond, and you ruff.
        That is a trick for a small trump.
      pt: |
        No ás pões o 3♦: primeiro alta, depois baixa. O Bo insiste em ouros, e tu cortas. É uma
        vaza feita com um trunfo pequeno.
      nb: |
        Under esset legger du 3♦: først høyt, så lavt. Bo spiller ruter for tredje gang, og du
        trumfer. Det er ett stikk for en liten trumf.
    cards: A♦ 10♦ 3♦ 9♦
  - 2♦ J♦ 8♠ Q♦

  - heading:
      en: Your turn to watch
      pt: Agora repara tu
      nb: Din tur til å følge med
    intro:
      en: You take your two top clubs. Look at every card that falls.
      pt: Fazes o rei e o ás de paus. Olha bem para cada carta que cai.
      nb: Du tar for kongen og esset i kløver. Legg merke til hvert kort som faller.
    cards: K♣ 4♣ 9♣ 6♣
  - A♣ 10♣ 2♣ 8♣

  - cards: 3♣! J♣ 2♠ Q♣
    quiz:
      question:
        en: You have no sure winner left. What do you lead?
        pt: Já não tens nenhuma carta firme. Com que sais?
        nb: Du har ingen sikre stikk igjen. Hva spiller du ut?
      choices: 10♠ 10♥ 3♣
      explanation:
        en: |
          Bo played the 9♣ and then the 2♣: high-low, so no more clubs. Lead another for Bo to
          ruff.
        pt: |
          O Bo deu o 9♣ e depois o 2♣: alta e baixa, logo não tem mais paus. Insiste, para ele
          cortar.
        nb: |
          Bo la 9♣ og så 2♣: høyt-lavt, altså ikke flere kløver. Spill en til, så Bo får trumfe.
    commentary:
      en: |
        The smallest trump in the pack completes your book. Agree on this signal before you play,
        for in the old English books high-low asks partner to lead trumps.
      pt: |
        O trunfo mais pequeno do baralho fecha o vosso livro. Combina este sinal antes de jogar:
        nos velhos manuais ingleses, alta e baixa é um pedido de trunfo.
      nb: |
        Den minste trumfen i stokken gir dere det sjette stikket. Avtal signalet på forhånd, for i
        de gamle engelske bøkene ber høyt-lavt makker om å spille trumf.

moral:
  en: Watch partner’s small cards, and the order in which they fall.
  pt: Repara nas cartas pequenas do parceiro, e na ordem por que caem.
  nb: Se på makkers småkort, og på rekkefølgen de kommer i.

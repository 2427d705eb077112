title:
  en: A first course in whist
  pt: Primeiro curso de whist
  nb: Nybegynnerkurs i whist

contents:
  - {en: rules.en.md, pt: rules.pt.md, nb: rules.nb.md}

  - chapter:
      en: Tricks and points
      pt: Vazas e pontos
      nb: Stikk og poeng
    contents:
      - 01-follow-suit.yaml
      - 02-the-book.yaml

  - chapter:
      en: Playing well
      pt: Jogar bem
      nb: Godt spill
    contents:
      - 03-lead-from-length.yaml
      - 04-fourth-best.yaml
      - 05-second-and-third-hand.yaml
      - 06-high-low.yaml
      - 07-count-the-trumps.yaml

  - chapter:
      en: At other tables
      pt: Noutras mesas
      nb: Ved andre bord
    contents:
      - 08-honours.yaml
      - 09-ta.yaml
      - 10-smyge.yaml

title:
  en: Russian grammar
  es: Gramática rusa

title:
  ru: Грамматика английского языка
  es: Gramática inglesa

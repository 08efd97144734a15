title:
  ru: Грамматика испанского языка
  en: Spanish grammar

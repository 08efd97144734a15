code: es
name: Español
english_name: Spanish
code_page: cp1252
alphabet: abcdefghijklmnñopqrstuvwxyz
keyboard: "ºqwertyuiop`+asdfghjklñ´zxcvbnm,.-"
# Each article with the grammar tags of the nouns that take it, the usual case first.
articles:
  el: [m, f el]
  la: [f]
  los: [m pl]
  las: [f pl]
  un: [m, f el]
  una: [f, f el]
  unos: [m pl]
  unas: [f pl]

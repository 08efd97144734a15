code: en
name: English
english_name: English
code_page: cp1252
alphabet: abcdefghijklmnopqrstuvwxyz
keyboard: "`qwertyuiop[]asdfghjkl;'zxcvbnm,./"
articles:
  a: []
  an: []
  the: []
infinitive_marker: to

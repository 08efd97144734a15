code: de
name: Deutsch
english_name: German
code_page: cp1252
alphabet: abcdefghijklmnopqrstuvwxyz
keyboard: "^qwertzuiopü+asdfghjklöäyxcvbnm,.-"
also_written: {ä: ae, ö: oe, ü: ue, ß: ss}
articles:
  der: [m]
  die: [f, pl, m pl, f pl, n pl]
  das: [n]
  ein: [m, n]
  eine: [f]
infinitive_marker: zu

code: fr
name: Français
english_name: French
code_page: cp1252
alphabet: abcdefghijklmnopqrstuvwxyz
keyboard: "²azertyuiop^$qsdfghjklmùwxcvbn,;:!"
also_written: {œ: oe, æ: ae}
# The first that fits is shown with a noun, and "une eau" shows the gender that "l'eau" hides.
articles:
  un: [m]
  une: [f]
  le: [m]
  la: [f]
  l': [m, f]
  les: [m pl, f pl]
  des: [m pl, f pl]

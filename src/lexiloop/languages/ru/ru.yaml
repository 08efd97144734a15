code: ru
name: Русский
english_name: Russian
code_page: cp1251
alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
keyboard: "ёйцукенгшщзхъфывапролджэячсмитьбю."
same_letters:
  ё: е

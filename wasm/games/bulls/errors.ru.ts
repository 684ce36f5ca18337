export default {
  "bulls-answer-needed": "Загаданное число неизвестно, поэтому ответ нужно указать.",
  "bulls-case-field": "В описании теста не может быть «{name} {value}».",
  "bulls-case-secret": "В описании теста нет загаданного числа.",
  "bulls-code-length": "«{text}» — не число длины {length}.",
  "bulls-code-repeat": "В числе {code} повторяется {digit}, а все цифры должны быть разными.",
  "bulls-code-symbol": "В числе {code} есть {digit}, а цифры здесь — от 0 до {last}.",
  "bulls-code-zero": "Число {code} начинается с нуля, а по этим правилам так нельзя.",
  "bulls-contradiction": "Ни одно число не подходит под все эти ответы.",
  "bulls-game-over": "Игра уже окончена.",
  "bulls-history-digit": "В числе {code} есть {digit}, а цифры здесь — от {first} до {last}.",
  "bulls-history-from-one":
    "В числе {code} есть {digit}, а цифры здесь — от 0 до {last}. Если на вашей доске счёт идёт с единицы, укажите это; в команде — параметром --first-digit 1.",
  "bulls-history-line":
    "«{text}» — не похоже на один ход с ответом вроде «{example} 1Б 0К». Перед примечанием поставьте #.",
  "bulls-history-long": "Строка длиннее {limit} символов.",
  "bulls-history-no-answer": "У хода {guess} нет ответа. Если это не ход, поставьте # в начале строки.",
  "bulls-history-no-guess": "Перед ответом «{text}» нет хода.",
  "bulls-history-no-moves": "В этом тексте не нашлось ни одного хода. Пишите ходы так: «{example} 1Б 0К».",
  "bulls-history-order":
    "Из-за строки «{text}» неясно, где быки, а где коровы. Замените её заголовком вроде «Число Коровы Быки».",
  "bulls-history-players":
    "«{text}» — похоже, здесь другой игрок или другая партия. Оставьте только попытки отгадать одно число.",
  "bulls-history-short":
    "Число {guess} слишком короткое. Если таблица съела ноль в начале, напишите {padded}.",
  "bulls-history-which": "«{text}» — это быки или коровы? Напишите и то и другое, например 1Б 0К.",
  "bulls-impossible-answer": "На ход {guess} не бывает ответа {bulls}Б {cows}К.",
  "bulls-method-too-large":
    "Чисел по этим правилам: {count}, а этот способ работает, пока их не больше {limit}.",
  "bulls-no-secret": "В этой игре нет загаданного числа.",
  "bulls-not-duel": "Эта игра — не дуэль.",
  "bulls-not-guess": "Ход {index} — не попытка.",
  "bulls-out-of-guesses": "Попытка {limit} была последней разрешённой, а загадано было {secret}.",
  "bulls-out-of-turn": "Сейчас ход другой стороны.",
  "bulls-reply": "Ответ — это быки и коровы, например «1 2», а здесь «{text}».",
  "bulls-rules-empty": "Без повторов не составить число длины {length}, если разных цифр всего {symbols}.",
  "bulls-rules-length": "Длина должна быть от 1 до 10.",
  "bulls-rules-symbols": "Разных цифр должно быть от 2 до 10.",
  "bulls-search-cap": "Предел числа ходов должен быть от 1 до {limit}.",
  "bulls-search-costs": "Нужно не больше {count} неубывающих стоимостей, от 0 до {limit}.",
  "bulls-search-job": "Это не задание перебора и не его результат.",

  "bulls-search-state": "Это не сохранённое состояние перебора, или оно повреждено.",
  "bulls-search-state-newer": "Это состояние сохранено более новой версией Querybox.",
  "bulls-search-state-other": "Это состояние перебора с другими правилами или другой целью.",
  "bulls-search-too-large": "Чисел по этим правилам: {count}. Точный перебор берёт не больше {limit}.",
  "bulls-secret-first": "Сначала нужно загадать число.",
  "bulls-secret-not-due": "Сейчас нельзя загадать число.",
  "bulls-too-many-cases":
    "При этих правилах кодов {codes}, а --all берёт не больше {limit}. Используйте --cases.",
  "bulls-too-many-codes":
    "Чисел по этим правилам: {count}. Решатель, вредный ведущий и подсказки работают, пока их не больше {limit}.",
  "bulls-too-many-rows": "В игре может быть не больше {limit} попыток.",
  "bulls-wrong-answer": "Ответ на {guess} — не {bulls}Б {cows}К.",
} satisfies Record<string, string>;

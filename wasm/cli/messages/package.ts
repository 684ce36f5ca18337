const en = {
  notEmpty: (folder: string) => `The folder ${folder} is not empty. Name a new or an empty one.`,
  written: (folder: string, tests: number) => `Wrote a problem package with ${tests} tests to ${folder}.`,
  rename: "Kattis takes only the letters a-z and digits in the name of a package's folder.",
};

const ru: typeof en = {
  notEmpty: (folder) => `Папка ${folder} не пуста. Укажите новую или пустую.`,
  written: (folder, tests) => `Пакет задачи записан в ${folder}. Тестов: ${tests}.`,
  rename: "Kattis допускает в имени папки пакета только буквы a-z и цифры.",
};

export const messages = { en, ru };

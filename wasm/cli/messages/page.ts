const en = {
  notBuilt: "The page is not built. Run: npm run build",
  inUse: "it is in use",
  cannotServe: (port: number, reason: string) =>
    `Cannot serve on port ${port}: ${reason}. Name another with --port.`,
  serving: "Querybox is being served. Press Ctrl-C to stop.",
  openByHand: "Open that address in a browser.",
  notOurs: (path: string) => `${path} is not ours, and would be overwritten. Name another folder.`,
  written: (folder: string) =>
    `The page is in ${folder}. Upload that folder to any static host, under any path.`,
};

const ru: typeof en = {
  notBuilt: "Страница не собрана. Выполните: npm run build",
  inUse: "он занят",
  cannotServe: (port, reason) => `Не удаётся открыть порт ${port}: ${reason}. Укажите другой в --port.`,
  serving: "Querybox запущен. Чтобы остановить его, нажмите Ctrl-C.",
  openByHand: "Откройте этот адрес в браузере.",
  notOurs: (path) => `${path} — чужой файл, и он был бы перезаписан. Укажите другую папку.`,
  written: (folder) =>
    `Страница записана в ${folder}. Загрузите эту папку на любой статический хостинг, по любому пути.`,
};

export const messages = { en, ru };

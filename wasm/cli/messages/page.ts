import type { RuntimeName } from "../serve/runtimes.ts";

const languages: Record<RuntimeName, string> = { python: "Python", cpp: "C++" };

const en = {
  notBuilt: "The page is not built. Run: npm run build",
  inUse: "it is in use",
  cannotServe: (port: number, reason: string) =>
    `Cannot serve on port ${port}: ${reason}. Name another with --port.`,
  notOurAddress: (host: string) =>
    `${host} is not an address of this computer. With --host 0.0.0.0 all of its addresses are served.`,
  joinBy:
    "Anyone on this network can open the page at that address or by the QR code. If they cannot, check the firewall.",
  onlyHere: "That address works only on this computer.",
  alsoAt: (urls: string) => `On other networks of this computer: ${urls}`,
  serving: "Querybox is being served. Press Ctrl-C to stop.",
  openByHand: "Open that address in a browser.",
  notOurs: (path: string) => `${path} is not ours, and would be overwritten. Name another folder.`,
  written: (folder: string) =>
    `The page is in ${folder}. Upload that folder to any static host, under any path.`,
  missing: (runtime: RuntimeName, packageSpec: string) =>
    `The Code tab will not run ${languages[runtime]}. To add it: npm install ${packageSpec}`,
  large: (path: string, megabytes: number) =>
    `${path} has ${megabytes} MB, and some hosts take no file over 25 MB. --no-compiler leaves it out.`,
};

const ru: typeof en = {
  notBuilt: "Страница не собрана. Выполните: npm run build",
  inUse: "он занят",
  cannotServe: (port, reason) => `Не удаётся открыть порт ${port}: ${reason}. Укажите другой в --port.`,
  notOurAddress: (host) =>
    `${host} — не адрес этого компьютера. С --host 0.0.0.0 страница откроется по всем его адресам.`,
  joinBy:
    "Страницу откроет любой в этой сети: по адресу или по QR-коду. Если не выходит, проверьте брандмауэр.",
  onlyHere: "Этот адрес работает только на этом компьютере.",
  alsoAt: (urls) => `В других сетях этого компьютера: ${urls}`,
  serving: "Querybox запущен. Чтобы остановить его, нажмите Ctrl-C.",
  openByHand: "Откройте этот адрес в браузере.",
  notOurs: (path) => `${path} — чужой файл, и он был бы перезаписан. Укажите другую папку.`,
  written: (folder) =>
    `Страница записана в ${folder}. Загрузите эту папку на любой статический хостинг, по любому пути.`,
  missing: (runtime, packageSpec) =>
    `Во вкладке «Код» не будет ${languages[runtime]}. Чтобы добавить: npm install ${packageSpec}`,
  large: (path, megabytes) =>
    `${path} занимает ${megabytes} МБ, а некоторые хостинги не принимают файлы больше 25 МБ. С --no-compiler его не будет.`,
};

export const messages = { en, ru };

import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/shell.css";
import "./styles/home.css";
import "./styles/screens.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { hasVectorInstructions } from "../wasm/api/common/engine.ts";
import { startEngine } from "./kit/engine.ts";
import { notify } from "./kit/notices.ts";
import { language, theme, token } from "./kit/settings.ts";
import { storageTrouble } from "./kit/storage.ts";
import { commonText } from "./kit/text.ts";
import { App } from "./shell/App.tsx";
import { workOffline } from "./shell/offline.ts";
import { startRouter } from "./shell/router.ts";

effect(() => {
  const html = document.documentElement;
  html.lang = language.value;
  html.dataset.theme = theme.value;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", token(html, "--page"));
});

storageTrouble.subscribe((trouble) => {
  if (!trouble) return;
  notify({ topic: "storage", tone: "warn", lasting: true, text: () => commonText.value.trouble[trouble] });
});

const host = document.getElementById("app") ?? document.body;
startEngine().then(
  async () => {
    await startRouter();
    render(<App />, host);
    if (!hasVectorInstructions()) notify({ topic: "engine", text: () => commonText.value.trouble.noSimd });
    workOffline();
  },
  () =>
    render(
      <main class="screen prose">
        <h1>Querybox</h1>
        <p role="alert">{commonText.value.trouble.noEngine}</p>
      </main>,
      host,
    ),
);

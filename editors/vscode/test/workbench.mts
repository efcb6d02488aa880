// Real VS Code with the packaged extension: code-server on loopback, in headless Chromium.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import * as readline from "node:readline";
import { setTimeout } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";

const timeoutMs = 60_000;

/** tests/installed/vscode.sh sets these. */
export function getEnvironmentVariable(
  name:
    "CODE_SERVER" | "CHROMIUM" | "TEMPORARY_DIRECTORY" | "SCREENSHOTS" | "PASJ" | "TYPED_PROGRAMS",
): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; run ./dev test -R vscode`);
  return value;
}

export async function waitUntil(
  description: string,
  condition: () => boolean | Promise<boolean>,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`timed out waiting until ${description}`);
    await setTimeout(50);
  }
}

export function writeFile(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

// None of these affects editing: they stop network access, and select the terminal's renderer.
const userSettings = {
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "json.schemaDownload.enable": false,
  "telemetry.telemetryLevel": "off",
  // Text in the page rather than on a canvas, so that the test can read it.
  "terminal.integrated.gpuAcceleration": "off",
};

async function readServerAddress(server: ChildProcessWithoutNullStreams): Promise<string> {
  for await (const line of readline.createInterface(server.stdout)) {
    const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("code-server exited before it started listening");
}

/** Registers a test that continues from the state of the previous one. */
export type AddStep = (name: string, run: (workbench: Workbench) => Promise<void>) => void;

export class Workbench {
  private readonly server: ChildProcessWithoutNullStreams;
  private readonly browser: Browser;
  private readonly address: string;
  readonly page: Page;

  private constructor(
    server: ChildProcessWithoutNullStreams,
    browser: Browser,
    address: string,
    page: Page,
  ) {
    this.server = server;
    this.browser = browser;
    this.address = address;
    this.page = page;
  }

  static async start(): Promise<Workbench> {
    const resolveTemporaryPath = (name: string) =>
      path.join(getEnvironmentVariable("TEMPORARY_DIRECTORY"), name);
    writeFile(resolveTemporaryPath("user/User/settings.json"), JSON.stringify(userSettings));
    const directoryOptions = [
      "--user-data-dir",
      resolveTemporaryPath("user"),
      "--extensions-dir",
      resolveTemporaryPath("ext"),
    ];
    // conda-forge's code-server needs the Node that is installed beside it.
    const PATH = [path.dirname(getEnvironmentVariable("CODE_SERVER")), process.env.PATH].join(
      path.delimiter,
    );
    const env = { ...process.env, PATH, EXTENSIONS_GALLERY: "{}" };
    const install = ["--install-extension", resolveTemporaryPath("pasj.vsix")];
    execFileSync(getEnvironmentVariable("CODE_SERVER"), [...directoryOptions, ...install], { env });

    const browser = await chromium.launch({
      executablePath: getEnvironmentVariable("CHROMIUM"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
    page.setDefaultTimeout(timeoutMs);
    const options = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry"];
    options.push("--disable-update-check", "--disable-workspace-trust", "--ignore-last-opened");
    // A process group of its own, so that `stop` also terminates its children.
    const server = spawn(getEnvironmentVariable("CODE_SERVER"), [...directoryOptions, ...options], {
      env,
      detached: true,
    });
    const address = await readServerAddress(server);
    server.stdout.resume();
    server.stderr.resume();
    return new Workbench(server, browser, address, page);
  }

  /** Loads a window with `file`, and with the directory `workspace` if it is defined. */
  async openWindow(file: string, workspace?: string): Promise<void> {
    const escaped = file.split("/").map(encodeURIComponent).join("/");
    const remote = `vscode-remote://${new URL(this.address).host}${escaped}`;
    const query = new URLSearchParams(workspace ? { folder: workspace } : { ew: "true" });
    query.set("payload", JSON.stringify([["openFile", remote]]));
    await this.page.goto(`${this.address}/?${query.toString()}`);
    await this.waitForText(".statusbar", "pasj");
  }

  async waitForText(selector: string, text: string | RegExp): Promise<void> {
    await this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  private async selectInPalette(query: string, rowText: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(query);
    await this.waitForText(".quick-input-list .monaco-list-row.focused", rowText);
    await this.page.keyboard.press("Enter");
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
  }

  async runCommand(title: string): Promise<void> {
    await this.selectInPalette(`>${title}`, title);
  }

  async moveCursor(line: number, column: number): Promise<void> {
    await this.runCommand("View: Focus First Editor Group");
    await this.selectInPalette(`:${String(line)}:${String(column)}`, `line ${String(line)}`);
  }

  /** Opens `relativePath` of the workspace in the current window. */
  async openInWorkspace(relativePath: string): Promise<void> {
    await this.selectInPalette(relativePath, path.basename(relativePath));
    await this.waitForActiveFile(relativePath);
  }

  async waitForActiveFile(relativePath: string): Promise<void> {
    const escaped = relativePath.split("/").map(encodeURIComponent).join("/");
    const uriSuffix = escaped.replaceAll("(", "%28").replaceAll(")", "%29");
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${uriSuffix}"]`).waitFor();
  }

  /** Ctrl+clicks the link in the terminal row that ends with `rowText`. */
  async clickTerminalLink(rowText: string): Promise<void> {
    const span = this.page.locator(".xterm-rows span", { hasText: rowText }).last();
    // The terminal replaces and scrolls its rows while output arrives.
    let box = await span.boundingBox();
    for (let previous; !box || box.y !== previous?.y; box = await span.boundingBox()) {
      previous = box;
      await this.page.waitForTimeout(1000);
    }
    const point = [box.x + box.width * 0.8, box.y + box.height / 2] as const;
    await this.page.mouse.move(...point);
    await this.waitForText(".monaco-hover", "Go to the Pascal line");
    await this.page.keyboard.down("Control");
    await this.page.mouse.click(...point);
    await this.page.keyboard.up("Control");
    await this.page.mouse.move(0, 0);
  }

  async saveScreenshot(name: string): Promise<void> {
    const file = path.join(getEnvironmentVariable("SCREENSHOTS"), `${name}.png`);
    await this.page.screenshot({ path: file, animations: "disabled" });
  }

  async stop(): Promise<void> {
    await this.browser.close();
    if (this.server.pid) process.kill(-this.server.pid, "SIGKILL");
    await once(this.server, "exit");
  }
}

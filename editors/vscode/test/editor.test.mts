// End-to-end tests of the extension. Each step continues from the state of the previous one.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { after, before, test } from "node:test";
import { addProjectSteps, writeProjectFiles } from "./project_steps.mts";
import { addTypingSteps, createEmptyPrograms } from "./typing_steps.mts";
import { getEnvironmentVariable, waitUntil, Workbench, writeFile } from "./workbench.mts";

const program = `program Share;

{ What each of the people gets; the rest is left over. }
function Portion(total, people: Longint; var rest: Longint): Longint;
begin
  Portion := total div people;
  rest := total mod people;
end;

var
  people, rest: Longint;

begin
  Write('How many people? ');
  ReadLn(people);
  WriteLn('Each gets ', Portion(100, people, rest));
end.
`;

const workspace = path.join(getEnvironmentVariable("TEMPORARY_DIRECTORY"), "project");
const terminal = ".xterm-rows";
let workbench: Workbench;
let hasFailedStep = false;

function addStep(name: string, run: (workbench: Workbench) => Promise<void>): void {
  void test(name, async (context) => {
    if (hasFailedStep) {
      context.skip("an earlier step failed");
      return;
    }
    try {
      await run(workbench);
    } catch (error) {
      hasFailedStep = true;
      await workbench.saveScreenshot("failure");
      throw error;
    }
  });
}

async function enterPeopleCount(people: string): Promise<void> {
  await workbench.waitForText(terminal, /How many people\?\s*$/);
  await workbench.page.keyboard.type(`${people}\n`);
}

before(async () => {
  writeFile(path.join(workspace, "share.pas"), program);
  writeFile(path.join(workspace, ".vscode/settings.json"), '{"pasj.path": "/bin/false"}');
  createEmptyPrograms(workspace);
  writeProjectFiles(workspace);
  workbench = await Workbench.start();
});

after(() => workbench.stop());

addStep("the bundled server starts, regardless of the workspace's settings", async () => {
  await workbench.openWindow(path.join(workspace, "share.pas"), workspace);
  await workbench.waitForText(".codelens-decoration", "Run");
  await workbench.page.keyboard.press("Control+Alt+B"); // closes the chat view
});

addStep("an error shows as it is typed, and a save then does not compile", async () => {
  await workbench.moveCursor(7, 27);
  await workbench.page.keyboard.type("s");
  await workbench.page.locator(".squiggly-error").waitFor();
  await workbench.runCommand("Show or Focus Hover");
  await workbench.waitForText(".monaco-hover", "peoples");
  await workbench.saveScreenshot("error");
  await workbench.page.keyboard.press("Control+s");
  await workbench.waitForText(".statusbar", "Not compiled");
});

addStep("once the error is fixed, a save writes the classes", async () => {
  await workbench.page.keyboard.press("Backspace");
  await workbench.page.locator(".squiggly-error").waitFor({ state: "detached" });
  await workbench.page.keyboard.press("Control+s");
  await workbench.waitForText(".statusbar", /Compiled/);
  assert(fs.existsSync(path.join(workspace, "out/share/Share.class")));
});

addStep("the Run button runs the program in a terminal that accepts input", async () => {
  await workbench.page.locator('.editor-actions [aria-label^="Run Program"]').click();
  await enterPeopleCount("7");
  await workbench.waitForText(terminal, "Each gets 14");
});

addStep("hover shows the descriptor", async () => {
  await workbench.page.mouse.move(0, 0);
  await workbench.moveCursor(1, 1);
  await workbench.moveCursor(16, 27);
  await workbench.runCommand("Show or Focus Hover");
  await workbench.waitForText(".monaco-hover", "Share.Portion:(II[I)I");
  await workbench.saveScreenshot("hover");
  await workbench.page.keyboard.press("Escape");
});

addStep("a run-time error links to its line", async () => {
  await workbench.page.locator(".codelens-decoration a", { hasText: "Run" }).click();
  await enterPeopleCount("0");
  await workbench.clickTerminalLink("in Portion (share.pas:6)");
  await workbench.waitForText(".statusbar", "Ln 6,");
});

addStep("Show Bytecode opens beside the source", async () => {
  await workbench.runCommand("Pascal: Show Bytecode");
  await workbench.waitForText(".view-lines", "div people");
  await workbench.waitForText(".view-lines", /[il]div/);
  await workbench.saveScreenshot("bytecode");
  await workbench.runCommand("View: Close Editors in Other Groups");
});

addStep("the build task compiles, and the server restarts", async () => {
  fs.rmSync(path.join(workspace, "out"), { recursive: true });
  await workbench.moveCursor(1, 1);
  await workbench.page.keyboard.press("Control+Shift+B");
  await workbench.page
    .locator(".quick-input-list .monaco-list-row", { hasText: "pasj: build" })
    .click();
  const main = path.join(workspace, "out/share/Share.class");
  await waitUntil("the task has written the main class", () => fs.existsSync(main));

  await workbench.runCommand("Pascal: Restart Server");
  await workbench.moveCursor(7, 27);
  await workbench.page.keyboard.type("s");
  await workbench.page.locator(".squiggly-error").waitFor();
  await workbench.page.keyboard.press("Backspace");
  await workbench.page.keyboard.press("Control+s");
  await workbench.page.locator(".tab.dirty").waitFor({ state: "detached" });
});

addTypingSteps(addStep, workspace);
addProjectSteps(addStep, workspace);

addStep("a file outside a workspace runs, with shell metacharacters in its name", async () => {
  const file = path.join(getEnvironmentVariable("TEMPORARY_DIRECTORY"), "it's $(here); é.pas");
  writeFile(file, "begin WriteLn('alone ', 6 * 7) end.");
  await workbench.openWindow(file);
  await workbench.runCommand("Pascal: Run Program");
  await workbench.waitForText(terminal, "alone 42");
});

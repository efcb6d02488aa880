// Running, building and error reporting for programs that consist of several files.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import type { Locator } from "playwright-core";
import { type AddStep, type Workbench, writeFile } from "./workbench.mts";

const terminal = ".xterm-rows";

function createUnit(body: string): string {
  return `unit Maths;
interface
function Divide(a, b: Integer): Integer;
implementation
function Divide(a, b: Integer): Integer;
begin ${body} end;
end.
`;
}

const failingProgram = `uses Maths;
var divisor: Integer;
begin
  Write('divisor? '); ReadLn(divisor);
  WriteLn('quotient ', Divide(12, divisor))
end.
`;

const tasks = ["closed/bad.pas", "status/user.pas"].map((file) => ({
  label: `compile ${file}`,
  type: "pasj",
  command: "build",
  file,
}));

const files = {
  "week1/main.pas": "begin end.\n",
  "week1/maths.pas": createUnit("Divide := 0"),
  "week2/main.pas": failingProgram,
  "week2/ex (1).pas": failingProgram,
  "week2/pasj.json": '{"unitPaths": ["lib"]}',
  "week2/lib/maths.pas": createUnit("Divide := a div b"),
  "single/user.pas": "uses Maths; begin WriteLn('user got ', Divide(8, 2)) end.\n",
  "single/maths.pas": createUnit("Divide := a div b"),
  "status/user.pas": "uses Maths; begin end.\n",
  "status/maths.pas": createUnit("Divide := a div b"),
  "closed/bad.pas": "begin\n  undeclared := 1\nend.\n",
  ".vscode/tasks.json": JSON.stringify({ version: "2.0.0", tasks }),
};

export function writeProjectFiles(workspace: string): void {
  for (const [name, text] of Object.entries(files)) writeFile(path.join(workspace, name), text);
}

async function enterDivisor(workbench: Workbench, divisor: number): Promise<void> {
  await workbench.waitForText(terminal, /divisor\?\s*$/);
  await workbench.page.keyboard.type(`${String(divisor)}\n`);
}

async function selectItem(workbench: Workbench, text: string): Promise<void> {
  await workbench.page
    .locator(".quick-input-list .monaco-list-row", { hasText: text })
    .first()
    .click();
}

async function runBuildTask(workbench: Workbench, file: string): Promise<void> {
  await workbench.page.keyboard.press("F1");
  await workbench.page.locator(".quick-input-box input").fill(`task compile ${file}`);
  await selectItem(workbench, `compile ${file}`);
}

function locateProblems(workbench: Workbench, text: string): Locator {
  return workbench.page.locator(".markers-panel .monaco-list-row", { hasText: text });
}

export function addProjectSteps(addStep: AddStep, workspace: string): void {
  addStep("a run-time error's link opens the file of the program that ran", async (workbench) => {
    await workbench.openInWorkspace("week1/main.pas");
    await workbench.openInWorkspace("week1/maths.pas");
    await workbench.openInWorkspace("week2/main.pas");
    await workbench.page.keyboard.press("Control+F5");
    await enterDivisor(workbench, 0);
    await workbench.clickTerminalLink("in Divide (maths.pas:6)");
    await workbench.waitForActiveFile("week2/lib/maths.pas");
    await workbench.waitForText(".statusbar", "Ln 6,");
    await workbench.clickTerminalLink("in main (main.pas:5)");
    await workbench.waitForActiveFile("week2/main.pas");
    await workbench.waitForText(".statusbar", "Ln 5,");
  });

  addStep("Run in a unit prompts among the programs that use it", async (workbench) => {
    await workbench.openInWorkspace("week2/lib/maths.pas");
    await workbench.page.keyboard.press("Control+F5");
    await workbench.waitForText(".quick-input-list", "week2/main.pas");
    await selectItem(workbench, "ex (1).pas");
    await enterDivisor(workbench, 0);
    await workbench.clickTerminalLink("in main (ex (1).pas:5)");
    await workbench.waitForActiveFile("week2/ex (1).pas");
  });

  addStep("Ctrl+F5 in the terminal runs its program again", async (workbench) => {
    await workbench.openInWorkspace("week1/main.pas");
    await workbench.page.locator(".xterm-screen").click();
    await workbench.page.keyboard.press("Control+F5");
    await enterDivisor(workbench, 4);
    await workbench.waitForText(terminal, "quotient 3");
  });

  addStep("Run in a unit runs the only program that uses it", async (workbench) => {
    await workbench.openInWorkspace("single/maths.pas");
    await workbench.page.keyboard.press("Control+F5");
    await workbench.waitForText(terminal, "user got 4");
  });

  const unitFile = path.join(workspace, "status/maths.pas");

  addStep("the status follows the renaming of a used unit's file", async (workbench) => {
    await workbench.openInWorkspace("status/user.pas");
    await workbench.page.keyboard.press("Control+s");
    await workbench.waitForText(".statusbar", /Compiled/);
    fs.renameSync(unitFile, `${unitFile}.bak`);
    await workbench.waitForText(".statusbar", "Not compiled");
    fs.renameSync(`${unitFile}.bak`, unitFile);
    await workbench.waitForText(".statusbar", /Compiled/);
  });

  addStep("a closed unit's error is listed once, until it is fixed on disk", async (workbench) => {
    writeFile(unitFile, createUnit("Divide := missingName"));
    await workbench.waitForText(".statusbar", "Not compiled");
    await workbench.runCommand("Problems: Focus on Problems View");
    const problems = locateProblems(workbench, "missingName");
    await problems.waitFor();

    await runBuildTask(workbench, "status/user.pas");
    await workbench.waitForText(terminal, /missingName.*reused by tasks/s);
    await workbench.runCommand("Problems: Focus on Problems View");
    await problems.first().waitFor();
    assert.equal(await problems.count(), 1);

    writeFile(unitFile, createUnit("Divide := a div b"));
    await problems.waitFor({ state: "detached" });
    await workbench.waitForText(".statusbar", /Compiled/);
  });

  addStep("the problem matcher resolves a relative path", async (workbench) => {
    await runBuildTask(workbench, "closed/bad.pas");
    await workbench.waitForText(terminal, "closed/bad.pas:2:3");
    await workbench.runCommand("Problems: Focus on Problems View");
    await locateProblems(workbench, "undeclared").click();
    await workbench.waitForText(".view-line", /undeclared\s:=\s1/);
  });
}

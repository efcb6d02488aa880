// Types whole programs key by key, with no indentation, into empty files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { errors } from "playwright-core";
import {
  type AddStep,
  getEnvironmentVariable,
  waitUntil,
  type Workbench,
  writeFile,
} from "./workbench.mts";

const programs = fs.globSync(path.join(getEnvironmentVariable("TYPED_PROGRAMS"), "*.pas")).sort();
assert(programs.length > 0);
const typingSpeeds = ["slow", "fast"] as const;

export function createEmptyPrograms(workspace: string): void {
  for (const program of programs)
    for (const typingSpeed of typingSpeeds)
      writeFile(path.join(workspace, typingSpeed, path.basename(program)), "");
}

function formatText(text: string): string {
  const file = path.join(getEnvironmentVariable("TEMPORARY_DIRECTORY"), "expected", "expected.pas");
  writeFile(file, text);
  execFileSync(getEnvironmentVariable("PASJ"), ["fmt", file]);
  return fs.readFileSync(file, "utf8");
}

/** Returns false if no list opens within `timeout` milliseconds; some words have no completion. */
async function waitForCompletionList(workbench: Workbench, timeout: number): Promise<boolean> {
  try {
    await workbench.page
      .locator(".suggest-widget.visible .monaco-list-row")
      .first()
      .waitFor({ timeout });
    return true;
  } catch (error) {
    if (error instanceof errors.TimeoutError) return false;
    throw error;
  }
}

async function typeWithPauses(workbench: Workbench, lines: string[]): Promise<void> {
  let openListCount = 0;
  for (const [index, line] of lines.entries()) {
    if (index > 0) await workbench.page.keyboard.press("Enter");
    await workbench.page.keyboard.type(line);
    if (
      /[a-z]$/i.test(line) &&
      (await waitForCompletionList(workbench, openListCount ? 1000 : 10_000))
    )
      openListCount++;
  }
  assert(openListCount > 0, "Enter was never pressed with the completion list open");
}

export function addTypingSteps(addStep: AddStep, workspace: string): void {
  for (const program of programs)
    for (const typingSpeed of typingSpeeds) {
      const relativePath = `${typingSpeed}/${path.basename(program)}`;
      addStep(`typing, saving and running ${relativePath}`, async (workbench) => {
        const source = fs.readFileSync(program, "utf8").trimEnd();
        const lines = source.split("\n").map((line) => line.trim());
        await workbench.openInWorkspace(relativePath);
        if (typingSpeed === "slow") await typeWithPauses(workbench, lines);
        else await workbench.page.keyboard.type(lines.join("\n"));

        const expected = formatText(lines.join("\n"));
        const readSavedText = () => fs.readFileSync(path.join(workspace, relativePath), "utf8");
        // VS Code saves anyway if the extension host is over 1.5 s behind, as under heavy load.
        await waitUntil("the saved text is formatted", async () => {
          await workbench.page.keyboard.press("Control+s");
          await workbench.page.waitForTimeout(500);
          return readSavedText() === expected;
        }).catch(() => {
          assert.equal(readSavedText(), expected);
        });
        assert.equal(await workbench.page.locator(".unexpected-closing-bracket").count(), 0);

        // The previous step with this program printed the same output.
        await workbench.runCommand("Terminal: Kill All Terminals");
        await workbench.page.locator(".xterm-rows").first().waitFor({ state: "hidden" });
        await workbench.runCommand("Pascal: Run Program");
        const output = fs.readFileSync(program.replace(/\.pas$/, ".out"), "utf8").trim();
        await workbench.waitForText(".xterm-rows", output);
      });
    }

  addStep(
    "a new line is indented before its text is typed, and Tab completes",
    async (workbench) => {
      await workbench.openInWorkspace("fast/shapes.pas");
      await workbench.moveCursor(19, 1);
      await workbench.page.keyboard.press("End");
      await workbench.page.keyboard.type("\nif True then\n");
      await workbench.waitForText(".statusbar", "Ln 21, Col 5");
      await workbench.page.keyboard.type("squar");
      await workbench.waitForText(".suggest-widget.visible .monaco-list-row.focused", /^square/);
      await workbench.page.keyboard.press("Tab");
      await workbench.page.keyboard.type(".side:=1;");
      await workbench.waitForText(".view-line", /^\s{4}square\.side\s:=\s1;$/);
      await workbench.page.keyboard.press("Control+s");
    },
  );
}

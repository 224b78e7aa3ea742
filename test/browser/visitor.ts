import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { expect } from "vitest";

/** The first builds no browser window for each visitor, which halves its work. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function launchChromium(...args: string[]): Promise<Browser> {
  const onPath = PROGRAMS.flatMap((name) => process.env.PATH!.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("These tests need Chromium. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args });
}

/** One person's browser. */
export class Visitor {
  readonly page: Page;
  /** Console errors and uncaught ones, since the last inspection. */
  readonly errors: string[] = [];
  #agrees = true;

  private constructor(page: Page) {
    this.page = page;
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "confirm") return this.errors.push(dialog.message());
      return this.#agrees ? dialog.accept() : dialog.dismiss();
    });
  }

  static async arrive(browser: Browser, options: BrowserContextOptions = {}): Promise<Visitor> {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    return new Visitor(await context.newPage());
  }

  async openTab(url: string): Promise<Visitor> {
    const tab = new Visitor(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  async fill(fields: Record<string, string>, button: string): Promise<void> {
    for (const [label, text] of Object.entries(fields)) await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.press(button);
  }

  /** Presses a button, and says no to its question, which it returns. */
  async decline(button: string): Promise<string> {
    this.#agrees = false;
    const [dialog] = await Promise.all([this.page.waitForEvent("dialog"), this.press(button)]);
    this.#agrees = true;
    return dialog.message();
  }

  /** Drags a file or folder from the disk onto a text. */
  async drop(path: string, text: string): Promise<void> {
    const { x, y } = (await this.page.getByText(text).boundingBox())!;
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await session.send("Input.dispatchDragEvent", { type, x, y, data });
  }

  /** From the next page on, intervals of these lengths come when the test fires them. Other timers run as usual. */
  async holdIntervals(...lengths: number[]): Promise<void> {
    await this.page.addInitScript(`{
      const { setInterval, clearInterval } = window;
      const held = new Map();
      window.setInterval = (run, ms) => ([${lengths.join()}].includes(ms) ? (held.set(run, ms), run) : setInterval(run, ms));
      window.clearInterval = (timer) => held.delete(timer) || clearInterval(timer);
      window.fireInterval = (length) => {
        held.forEach((ms, run) => ms === length && run());
        return new Promise((rendered) => setTimeout(rendered));
      };
    }`);
  }

  fireInterval = (length: number) => this.page.evaluate(`fireInterval(${length})`);
  press = (name: string) => this.page.getByRole("button", { name }).first().click();
  follow = (name: string | RegExp) => this.page.getByRole("link", { name }).first().click();
  sees = (text: string | RegExp) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  field = (label: string) => this.page.getByLabel(label, { exact: true });
  text = () => this.page.locator("main").innerText();

  /** Holds the page to axe and to a phone's width. With SCREENSHOTS set to a folder, it also leaves pictures there. */
  async inspect(name: string, expectedError?: RegExp): Promise<void> {
    const { page } = this;
    await page.locator(".loading").first().waitFor({ state: "detached" });
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`)),
        name,
      )
      .toEqual([]);

    const size = page.viewportSize()!;
    for (const width of [375, size.width]) {
      await page.setViewportSize({ ...size, width });
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), `${name} at ${width}`).toBe(width);
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}.png`), fullPage: true });
    }
    const errors = this.errors.splice(0).filter((error) => !expectedError?.test(error));
    expect.soft(errors, name).toEqual([]);
  }
}

import { join } from "node:path";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { IS_FIREFOX } from "./launch.ts";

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

  /** In Firefox it types key by key, because React misses the change that Playwright's `fill` makes to a text there. */
  async type(label: string, text: string): Promise<void> {
    const field = this.field(label);
    if (!IS_FIREFOX || (await field.getAttribute("type"))?.includes("time")) return field.fill(text);
    await field.clear();
    await field.pressSequentially(text);
  }

  async fill(fields: Record<string, string>, button: string): Promise<void> {
    for (const [label, text] of Object.entries(fields)) await this.type(label, text);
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

  /** Only Chromium reports a failed request as a console error. */
  expectFailedRequest(cause: string): void {
    expect(this.errors.splice(0)).toEqual(IS_FIREFOX ? [] : [expect.stringContaining(cause)]);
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
      const overflow = await page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth",
      );
      expect.soft(overflow, `${name} at ${width}`).toBe(0);
      const { SCREENSHOTS } = process.env;
      // Hiding the caret takes an inline style, which Firefox refuses under the pages' content security policy.
      if (SCREENSHOTS)
        await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}.png`), fullPage: true, caret: "initial" });
    }
    const errors = this.errors.splice(0).filter((error) => !expectedError?.test(error));
    expect.soft(errors, name).toEqual([]);
  }
}

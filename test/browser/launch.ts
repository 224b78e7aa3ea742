import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox, type Browser } from "playwright-core";

export const IS_FIREFOX = process.env.BROWSER === "firefox";

/** Both browsers take this for 127.0.0.1. Unlike that address, it is no secure context. */
export const PLAIN_HOST = "classroom.test";

/** The first builds no browser window for each visitor, which halves its work. */
const CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function findProgram(title: string, variable: string, names: string[]): string {
  const onPath = names.flatMap((name) => process.env.PATH!.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`These tests need ${title}. Install it, or set ${variable} to its path.`);
  return path;
}

const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: findProgram("Chromium", "CHROMIUM", CHROMIUM_NAMES),
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"],
  });

/**
 * Playwright drives this channel by WebDriver BiDi, so it needs no patched build. From version 1.65 it sends a command
 * that Firefox ESR 153 does not know, which is why package.json holds it at 1.64.
 */
const launchFirefox = (): Promise<Browser> =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("Firefox", "FIREFOX", ["firefox", "firefox-esr"]),
    // Playwright turns off updates and telemetry. These stop the rest of Firefox's own requests.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "browser.region.network.url": "",
      "dom.push.connection.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.dns.disabled": true,
      "network.dns.localDomains": PLAIN_HOST,
      "ui.prefersReducedMotion": 1,
    },
  });

export const launchBrowser = IS_FIREFOX ? launchFirefox : launchChromium;

import { isIP } from "node:net";
import { InvalidArgumentError, Option, type Command } from "commander";

export interface DataFlags {
  data?: string;
}

export interface MetricsFlags {
  metricsPort?: number;
  metricsHost: string;
}

export interface ListenFlags {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: string[];
}

const THIS_MACHINE = "127.0.0.1";
const NAMED_RANGES = ["loopback", "linklocal", "uniquelocal"];

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 1 to 65535, or 0 for any free port.");
}

/** Node takes an empty host to mean every address, and an empty path to mean the current folder. */
function parseFilled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("It is empty. Give a value, or leave it out.");
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://melee.example.edu.");
}

function isAddressRange(text: string): boolean {
  const [, address = "", prefix = "1"] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

function parseProxies(text: string): string[] {
  const proxies = text.split(",").map((proxy) => proxy.trim());
  if (proxies.every((proxy) => NAMED_RANGES.includes(proxy) || isAddressRange(proxy))) return proxies;
  throw new InvalidArgumentError("Give the proxy's address, a range such as 10.0.0.0/8, or `loopback`.");
}

/** A flag that the environment can give too: `--public-url` as CLANMELEE_PUBLIC_URL. */
function setting(flags: string, description: string, parse: (text: string) => unknown): Option {
  const option = new Option(flags, description).argParser(parse);
  return option.env(`CLANMELEE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export function addDataOption(command: Command): Command {
  return command.addOption(
    setting("--data <folder>", "where the embedded database is kept, if not in ./clanmelee-data", parseFilled),
  );
}

export function addListenOptions(command: Command): Command {
  return command
    .addOption(setting("--port <n>", "the port, or 0 for any free one", parsePort).default(3000))
    .addOption(setting("--host <address>", "where to listen, such as 0.0.0.0", parseFilled).default(THIS_MACHINE))
    .addOption(setting("--public-url <url>", "the address that users open, if behind a proxy", parsePublicUrl))
    .addOption(setting("--trust-proxy <addresses>", "the proxies whose X-Forwarded-* is believed", parseProxies));
}

export function addMetricsOptions(command: Command): Command {
  return command
    .addOption(setting("--metrics-port <n>", "serve Prometheus metrics and health checks on this port", parsePort))
    .addOption(setting("--metrics-host <address>", "where that port listens", parseFilled).default(THIS_MACHINE));
}

import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { messageOf } from "@clanmelee/messages";

const EVERY_ADDRESS = new Set(["0.0.0.0", "::"]);

/** `flag` is what the names of the two options start with. */
export function explainListenFailure(
  error: unknown,
  { host, port }: { host: string; port: number },
  flag = "--",
): Error {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return new Error(`Port ${port} is in use. Free it, or choose another with ${flag}port.`);
  if (code === "EACCES") return new Error(`This user may not use port ${port}. Choose another with ${flag}port.`);
  return new Error(`Cannot listen on ${host} (${messageOf(error)}). Give ${flag}host an address of this machine.`);
}

export function urlOf({ address, family, port }: AddressInfo): string {
  if (EVERY_ADDRESS.has(address)) return `http://${hostname()}:${port}`;
  return family === "IPv6" ? `http://[${address}]:${port}` : `http://${address}:${port}`;
}

import { text } from "node:stream/consumers";

export const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;

export async function ask(message: string, flag: string): Promise<string> {
  if (!hasTerminal) throw new Error(`There is no terminal to ask in. Give ${flag}.`);
  const { input } = await import("@inquirer/prompts");
  return input({ message, required: true });
}

export async function askPassword(isNew: boolean): Promise<string> {
  if (!hasTerminal) {
    const piped = process.stdin.isTTY ? "" : (await text(process.stdin)).replace(/\r?\n$/, "");
    if (!piped) throw new Error("There is no terminal to ask in. Pipe the password to standard input.");
    return piped;
  }
  const { password } = await import("@inquirer/prompts");
  const typed = await password({ message: "Password", mask: true });
  if (isNew && typed !== (await password({ message: "Password again", mask: true }))) {
    throw new Error("The two passwords differ. Try again.");
  }
  return typed;
}

export async function choose<T>(message: string, choices: { name: string; value: T }[]): Promise<T> {
  const { select } = await import("@inquirer/prompts");
  return select({ message, choices });
}

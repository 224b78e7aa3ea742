import { printable } from "../print/text.ts";
import { ask, askPassword, choose, hasTerminal } from "./questions.ts";
import { saveLogin } from "./saved-login.ts";
import { Server } from "./server.ts";

export interface LoginFlags {
  email?: string;
  code?: string;
  name?: string;
}

function serverUrlOf(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url.origin;
  throw new Error(`"${address}" is not a server's address. It starts with https:// or http://.`);
}

async function joinCodeFor({ code, email }: LoginFlags): Promise<string | undefined> {
  if (code !== undefined || email !== undefined || !hasTerminal) return code;
  const joins = await choose("What do you want to do?", [
    { name: "Log in", value: false },
    { name: "Join a course with its code", value: true },
  ]);
  return joins ? ask("Join code", "--code") : undefined;
}

export async function login(address: string | undefined, flags: LoginFlags): Promise<void> {
  const url = serverUrlOf(address ?? (await ask("The server's address", "the server's address")));
  const server = new Server({ url });
  await server.get("/healthz");

  const code = await joinCodeFor(flags);
  const joining = code === undefined ? undefined : { code, name: flags.name ?? (await ask("Your name", "--name")) };
  const email = flags.email ?? (await ask("Email", "--email"));
  const password = await askPassword(joining !== undefined);

  const path = joining ? "/api/join" : "/api/login";
  const { token } = await server.post<{ token: string }>(path, { ...joining, email, password });
  await saveLogin({ url, token });
  console.log(printable(`You are logged in to ${url} as ${email}.`));
}

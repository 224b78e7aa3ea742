import type { ApiClient } from "@clanmelee/client";
import { printable } from "../print/text.ts";
import { connect } from "./connect.ts";
import { ask, askPassword, choose, hasTerminal } from "./questions.ts";
import { saveLogin } from "./saved-login.ts";

export interface LoginFlags {
  email?: string;
  code?: string;
  name?: string;
}

interface Session {
  token: string;
  email: string;
}

function parseAddress(address: string): URL {
  const url = URL.parse(address);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new Error(`"${address}" is not a server's address. Give it with https:// or http://, as the browser has it.`);
}

async function joinCodeFor({ code, email }: LoginFlags): Promise<string | undefined> {
  if (code !== undefined || email !== undefined || !hasTerminal) return code;
  const joins = await choose("What do you want to do?", [
    { name: "Log in", value: false },
    { name: "Join a course with its code", value: true },
  ]);
  return joins ? ask("Join code", "--code") : undefined;
}

async function logInOrJoin(api: ApiClient, flags: LoginFlags): Promise<Session> {
  const code = await joinCodeFor(flags);
  const joining = code === undefined ? undefined : { code, name: flags.name ?? (await ask("Your name", "--name")) };
  const email = flags.email ?? (await ask("Email", "--email"));
  const password = await askPassword(joining !== undefined);
  const { token } = joining
    ? await api.post("/api/join", { body: { ...joining, email, password } })
    : await api.post("/api/login", { body: { email, password } });
  // Joining and accepting an invitation leave the token out only for a caller who is logged in already.
  return { token: token!, email };
}

async function acceptInvitation(api: ApiClient, token: string, flags: LoginFlags): Promise<Session> {
  const invited = await api.post("/api/invitation/preview", { body: { token } });
  console.log(
    printable(`${invited.name} is invited to ${invited.course}. Choose a password, or give the one that you have.`),
  );
  const known = invited.email ?? invited.login;
  const email = flags.email ?? (known === null ? await ask("Email", "--email") : undefined);
  const session = await api.post("/api/invitation", { body: { token, email, password: await askPassword(true) } });
  return { token: session.token!, email: email ?? known! };
}

export async function login(address: string | undefined, flags: LoginFlags): Promise<void> {
  const {
    origin: url,
    pathname,
    searchParams,
  } = parseAddress(
    address ?? (await ask("The server's address, or your invitation or join link", "the server's address")),
  );
  const api = connect({ url });
  await api.get("/healthz");

  const invitation = pathname === "/invitation" && searchParams.get("token");
  const { token, email } = invitation
    ? await acceptInvitation(api, invitation, flags)
    : await logInOrJoin(api, { code: searchParams.get("code") ?? undefined, ...flags });
  await saveLogin({ url, token });
  console.log(printable(`You are logged in to ${url} as ${email}.`));
}

import type { InvitedView } from "@clanmelee/api";
import { printable } from "../print/text.ts";
import { ask, askPassword, choose, hasTerminal } from "./questions.ts";
import { saveLogin } from "./saved-login.ts";
import { Server } from "./server.ts";

export interface LoginFlags {
  email?: string;
  code?: string;
  name?: string;
}

type Session = { token: string };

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

async function logInOrJoin(server: Server, flags: LoginFlags): Promise<Session & { email: string }> {
  const code = await joinCodeFor(flags);
  const joining = code === undefined ? undefined : { code, name: flags.name ?? (await ask("Your name", "--name")) };
  const email = flags.email ?? (await ask("Email", "--email"));
  const password = await askPassword(joining !== undefined);
  const path = joining ? "/api/join" : "/api/login";
  return { ...(await server.post<Session>(path, { ...joining, email, password })), email };
}

async function acceptInvitation(
  server: Server,
  token: string,
  flags: LoginFlags,
): Promise<Session & { email: string }> {
  const invited = await server.post<InvitedView>("/api/invitation/preview", { token });
  console.log(
    printable(`${invited.name} is invited to ${invited.course}. Choose a password, or give the one that you have.`),
  );
  const known = invited.email ?? invited.login;
  const email = flags.email ?? (known === null ? await ask("Email", "--email") : undefined);
  const session = await server.post<Session>("/api/invitation", { token, email, password: await askPassword(true) });
  return { ...session, email: email ?? known! };
}

export async function login(address: string | undefined, flags: LoginFlags): Promise<void> {
  const {
    origin: url,
    pathname,
    searchParams,
  } = parseAddress(
    address ?? (await ask("The server's address, or your invitation or join link", "the server's address")),
  );
  const server = new Server({ url });
  await server.get("/healthz");

  const invitation = pathname === "/invitation" && searchParams.get("token");
  const { token, email } = invitation
    ? await acceptInvitation(server, invitation, flags)
    : await logInOrJoin(server, { code: searchParams.get("code") ?? undefined, ...flags });
  await saveLogin({ url, token });
  console.log(printable(`You are logged in to ${url} as ${email}.`));
}

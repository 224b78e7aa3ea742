import type { Command } from "commander";
import type { LoginFlags } from "../client/login.ts";

export function register(program: Command): void {
  program
    .command("login")
    .description("log in to your course's server, or join a course")
    .argument("[server]", "the server's address, such as https://melee.example.edu, or your invitation or join link")
    .option("--email <address>", "your email, or your login name")
    .option("--code <code>", "join the course that has this code")
    .option("--name <name>", "your name, for a new account")
    .addHelpText(
      "after",
      "\nIt asks for what is missing. Without a terminal, it reads the password from standard input.",
    )
    .action(async (server: string | undefined, flags: LoginFlags) =>
      (await import("../client/login.ts")).login(server, flags),
    );
}

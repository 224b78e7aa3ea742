export interface Servers {
  databaseUrl: string;
  redisUrl: string;
}

export type StoreLocation = Servers | { dataFolder: string };

function checkedUrl(variable: string, value: string, schemes: string[]): string {
  // The value may hold a password, so it is not repeated.
  if (!schemes.some((scheme) => value.startsWith(`${scheme}://`))) {
    throw new Error(`${variable} must be a URL that starts with ${schemes.map((name) => `${name}://`).join(" or ")}.`);
  }
  // The host is left out where a parameter names a socket.
  const url = URL.parse(value.replace("@/", "@localhost/"));
  if (url && !url.hash && !url.pathname.includes("@")) return value;
  throw new Error(
    `${variable} is not a valid URL. Check its port. In a password, write / as %2F, ? as %3F and # as %23.`,
  );
}

/** Undefined when the environment names no servers. */
export function serversFrom({ DATABASE_URL, REDIS_URL }: NodeJS.ProcessEnv): Servers | undefined {
  if (!DATABASE_URL && !REDIS_URL) return undefined;
  if (!DATABASE_URL || !REDIS_URL) {
    const [set, unset] = DATABASE_URL ? ["DATABASE_URL", "REDIS_URL"] : ["REDIS_URL", "DATABASE_URL"];
    throw new Error(
      `${set} is set, but ${unset} is not. Set both to use PostgreSQL and Redis, or neither for the embedded database.`,
    );
  }
  return {
    databaseUrl: checkedUrl("DATABASE_URL", DATABASE_URL, ["postgresql", "postgres"]),
    redisUrl: checkedUrl("REDIS_URL", REDIS_URL, ["redis", "rediss"]),
  };
}

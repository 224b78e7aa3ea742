import { messageOf } from "@clanmelee/messages";

/** Each pattern is tried on an error's code and message. The first that matches gives the advice. */
type Remedies = [pattern: RegExp, remedy: string][];

const OTHER_HOST = /^ERR_TLS_CERT_ALTNAME_INVALID /;
const EXPIRED = /^CERT_HAS_EXPIRED /;
const UNTRUSTED = /^\w*(CERT|SIGNATURE)\w* /;

export const SET_SEARCH_PATH = "Run ALTER ROLE <role> SET search_path = <schema>, and restart PgBouncer.";

const POSTGRES: Remedies = [
  [OTHER_HOST, "Put a host name that its certificate lists in DATABASE_URL."],
  [EXPIRED, "Renew its certificate."],
  [
    UNTRUSTED,
    "Name a copy of its certificate, or of the issuer's, with sslrootcert=<file> in DATABASE_URL. " +
      "To encrypt without that check, use sslmode=no-verify.",
  ],
  [/does not support SSL/, "Turn on its TLS, or put sslmode=disable in DATABASE_URL."],
  [/no encryption|SSL off|SSL required/, "If it insists on TLS, put sslmode=verify-full in DATABASE_URL."],
  [
    /unsupported startup parameter/,
    `PgBouncer takes no \`options\` in DATABASE_URL, nor a schema that is not the role's usual one. ${SET_SEARCH_PATH}`,
  ],
  [/statement pooling/, "Set PgBouncer's pool_mode to transaction or session."],
  [/^28\w{3} |authentication failed/, "Check the role and the password in DATABASE_URL."],
  [/^3D000 /, "Create that database, or correct its name in DATABASE_URL."],
  [/^25006 /, "Point DATABASE_URL at the primary, since a standby takes no writes."],
  [/^42501 /, "Grant the role in DATABASE_URL that privilege, or use the role that owns the database."],
];

const REDIS: Remedies = [
  [OTHER_HOST, "Put a host name that its certificate lists in REDIS_URL."],
  [EXPIRED, "Renew its certificate."],
  [UNTRUSTED, "Set NODE_EXTRA_CA_CERTS to a file with its certificate, or the issuer's."],
  [
    /CROSSSLOT|CLUSTERDOWN|MOVED|cluster mode/,
    "It is in cluster mode, which ClanMelee does not support. Point REDIS_URL at a Redis with cluster mode turned off.",
  ],
  [/READONLY/, "It is a replica. Point REDIS_URL at the primary, by an address that follows a failover."],
  [/OOM /, "Raise its maxmemory."],
  [/NOAUTH|WRONGPASS|NOPERM/, "Check the user and the password in REDIS_URL."],
];

const SERVICES = {
  PostgreSQL: { remedies: POSTGRES, variable: "DATABASE_URL" },
  Redis: { remedies: REDIS, variable: "REDIS_URL" },
};

type Service = keyof typeof SERVICES;

/** Undefined unless the cause is one of the known mistakes in a set-up. */
export function explainSetUp(service: Service, error: unknown): Error | undefined {
  const text = `${(error as { code?: string }).code ?? ""} ${messageOf(error)}`;
  const remedy = SERVICES[service].remedies.find(([pattern]) => pattern.test(text))?.[1];
  return remedy === undefined ? undefined : new Error(`Cannot use ${service} (${messageOf(error)}). ${remedy}`);
}

export function explainConnectionFailure(service: Service, error: unknown): Error {
  const remedy = `Check that it runs, and check ${SERVICES[service].variable}.`;
  return explainSetUp(service, error) ?? new Error(`Cannot use ${service} (${messageOf(error)}). ${remedy}`);
}

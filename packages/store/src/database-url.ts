/** The `schema` parameter of DATABASE_URL, which pg ignores. */
import { escapeIdentifier, type ClientBase, type ClientConfig } from "pg";
import { withClient } from "./database.ts";
import { SET_SEARCH_PATH } from "./remedies.ts";
import { findSchema, hasTable, withSchemaLock } from "./schema.ts";

async function createSchema(client: ClientBase, name: string): Promise<void> {
  // IF NOT EXISTS needs the privilege to create schemas even where this one exists, and the lock may be held for long.
  const { rows } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [name]);
  if (rows.length > 0) return;
  await withSchemaLock(client, () => client.query(`CREATE SCHEMA IF NOT EXISTS ${escapeIdentifier(name)}`));
}

async function inSchema(connection: ClientConfig, name: string, create: boolean): Promise<ClientConfig> {
  const isUsedAnyway = await withClient(connection, async (client) => {
    const usual = await findSchema(client);
    // The first release ignored the parameter, and its data must not seem to be gone.
    if (usual?.isInUse && !(await hasTable(client, name, "Installation"))) {
      throw new Error(
        `DATABASE_URL names the schema ${name}, but ClanMelee's tables are in ${usual.name}. ` +
          "Take `schema` out of it to use them, or give a second installation a database of its own.",
      );
    }
    if (create) await createSchema(client, name);
    return (await findSchema(client))?.name === name;
  });
  if (isUsedAnyway) return connection;

  // A SET would reach only one of PgBouncer's connections, and stay there for its other clients.
  const options = `-c search_path=${escapeIdentifier(name).replaceAll(/[\s\\]/g, "\\$&")}`;
  const found = await withClient({ ...connection, options }, findSchema);
  if (found?.name === name) return { ...connection, options };
  throw new Error(
    found
      ? `The schema ${name} cannot be chosen in DATABASE_URL here, as happens behind PgBouncer. ${SET_SEARCH_PATH}`
      : `There is no schema ${name} that the role may use. Correct DATABASE_URL, or grant the role that schema.`,
  );
}

/** With `create`, the schema that the URL names is made if need be. */
export async function connectionFor(url: string, create: boolean): Promise<ClientConfig> {
  const parameters = new URLSearchParams(/\?.*/s.exec(url)?.[0]);
  const connection = { connectionString: url };
  const schema = parameters.get("schema");
  return schema ? inSchema(connection, schema, create) : connection;
}

import { readdir, readFile } from "node:fs/promises";
import { PGlite, types } from "@electric-sql/pglite";
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type ColumnType,
  type SqlDriverAdapter,
} from "@prisma/driver-adapter-utils";
import { SchemaEngine } from "@prisma/schema-engine-wasm";

export const SCHEMA = new URL("../prisma/schema.prisma", import.meta.url);
export const MIGRATIONS = new URL("../prisma/migrations/", import.meta.url);

// The engine reports the cause of a panic here, and nowhere else.
Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });

function columnTypeOf(typeId: number, sample: unknown): ColumnType {
  if (typeId === types.CHAR) return ColumnTypeEnum.Character;
  if (Array.isArray(sample)) return ColumnTypeEnum.TextArray;
  if (typeof sample === "boolean") return ColumnTypeEnum.Boolean;
  return typeof sample === "number" ? ColumnTypeEnum.Int64 : ColumnTypeEnum.Text;
}

/** Just enough of a driver to read the catalog, whose types the pg adapter refuses. */
function catalogReader(database: PGlite): SqlDriverAdapter {
  const refuse = (): Promise<never> => Promise.reject(new Error("Comparing schemas only reads."));
  return {
    provider: "postgres",
    adapterName: "catalog-reader",
    async queryRaw({ sql, args }) {
      const { fields, rows } = await database.query<unknown[]>(sql, args, { rowMode: "array" });
      return {
        columnNames: fields.map((field) => field.name),
        columnTypes: fields.map((field, column) =>
          columnTypeOf(field.dataTypeID, rows.find((row) => row[column] !== null)?.[column]),
        ),
        rows,
      };
    },
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: false }),
    executeRaw: refuse,
    executeScript: refuse,
    startTransaction: refuse,
    dispose: () => Promise.resolve(),
  };
}

export async function replayMigrations(): Promise<PGlite> {
  const database = await PGlite.create();
  for (const file of (await readdir(MIGRATIONS)).toSorted()) {
    await database.exec(await readFile(new URL(file, MIGRATIONS), "utf8"));
  }
  return database;
}

/** The SQL that takes the database to the schema, or null if it is there already. */
export async function sqlToReach(schema: string, database: PGlite): Promise<string | null> {
  const reader = catalogReader(database);
  const connect = (): Promise<SqlDriverAdapter> => Promise.resolve(reader);
  const driver = bindMigrationAwareSqlAdapterFactory({ ...reader, connect, connectToShadowDb: connect });
  const files = [{ path: "schema.prisma", content: schema }];
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, driver);
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: "." },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

import { defineConfig } from "prisma/config";

// Generating the client never runs the native schema engine, yet Prisma downloads one unless it is pointed at a file.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "prisma/schema.prisma" });

export { recoverAccount } from "./accounts/recover.ts";
export { openSetup } from "./accounts/setup.ts";
export { buildApi } from "./app.ts";
export type { Api } from "./http/api.ts";
export type { Supplies } from "./supplies.ts";

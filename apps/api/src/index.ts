export { recoverAccount } from "./accounts/recover.ts";
export { openSetup } from "./setup/routes.ts";
export { buildApi } from "./app.ts";
export type { Api } from "./http/api.ts";
export type { GameAssets } from "./http/game-assets.ts";

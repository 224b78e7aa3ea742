import type { Kind } from "../kind.ts";
import { rehearsalRoutes } from "./routes.ts";

export const rehearsal: Kind = { routes: rehearsalRoutes, due: null, beforeRerun: null };

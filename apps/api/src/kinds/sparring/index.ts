import type { Kind } from "../kind.ts";
import { sparringRoutes } from "./routes.ts";

export const sparring: Kind = { routes: sparringRoutes, due: null, beforeRerun: null };

import type { AccountView } from "@clanmelee/client";
import { createContext, type Context } from "react";

/** The account that a private page is for. A page that is kept after its login has ended keeps this too. */
export const PageAccount: Context<AccountView | null> = createContext<AccountView | null>(null);

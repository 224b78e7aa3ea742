import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { cache } from "../api/cache.ts";
import { followAsNewLogin } from "../api/follow.ts";
import { PageAccount } from "../api/page-account.ts";
import { useAccount } from "../api/reads.ts";
import { WhenLoaded } from "../ui/when-loaded.tsx";
import { loadPage } from "./load-page.ts";
import { LoginPage } from "./login-page.tsx";

/**
 * Asks for the password at the same address, so that a link leads on to where it pointed. When a login ends, its page
 * is removed. If something was typed there, it is only hidden, and comes back when the same person logs in.
 */
export function RequireLogin({ children }: { children: ReactNode }): ReactNode {
  const account = useAccount();
  const [path] = useLocation();
  const [owner, setOwner] = useState(account);
  const [typedAt, setTypedAt] = useState<string>();
  const isOwner = account !== null && account.id === (owner ?? account).id;
  if (isOwner && account !== owner) setOwner(account);
  if (typedAt !== undefined && typedAt !== path) setTypedAt(undefined);
  const isKept = !isOwner && typedAt === path;

  useEffect(() => {
    if (!owner || isOwner) return undefined;
    if (account) void loadPage();
    else cache.removeQueries({ type: "inactive", predicate: ({ state }) => state.data !== undefined });
    return () => void cache.invalidateQueries();
  }, [account, owner, isOwner]);

  const ended = `Your login has ended. ${isKept ? "Log in again to get back to what you typed." : "Log in again to go on."}`;
  return (
    <>
      {!account && (
        <WhenLoaded>
          <LoginPage notice={owner ? ended : undefined} onLoggedIn={isKept ? followAsNewLogin : undefined} />
        </WhenLoaded>
      )}
      {(isOwner || isKept) && (
        <div className="private-page" hidden={isKept} onInput={() => setTypedAt(path)}>
          <PageAccount value={owner}>{children}</PageAccount>
        </div>
      )}
    </>
  );
}

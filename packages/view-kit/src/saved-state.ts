import { createContext, use } from "react";
import useLocalStorageState from "use-local-storage-state";

/** The id of the account that is logged in. Everyone who is not logged in shares one saved state. */
export const SavedStateOwner = createContext<string | undefined>(undefined);

/**
 * State that outlasts a reload and a visit to another page. It stays in this browser, apart for each account.
 * The value must be plain JSON. Give it a new name when its shape changes, since browsers still hold the old one.
 */
export function useSavedState<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const owner = use(SavedStateOwner);
  const [value, setValue, { removeItem }] = useLocalStorageState<Value>(owner ? `${owner}:${name}` : name);
  return [value, (next) => (next === undefined ? removeItem() : setValue(next))];
}

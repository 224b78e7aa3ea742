// Keeps what was typed into a form in this browser, until it is sent or discarded.
import type { Group } from "@clanmelee/messages";
import type { Typed } from "@clanmelee/view-kit";
import { useState, useSyncExternalStore } from "react";
import { useAccount } from "../api/reads.ts";

const PREFIX = "draft/";

export interface DraftContent {
  typed: Typed;
  /** The stored values that were typed over. */
  seen: Group;
  /** The form's `version` when typing began. */
  version?: string | null;
}

export interface Draft {
  /** As of this render. */
  typed: Typed;
  isEmpty: boolean;
  /** As of now. */
  read: () => DraftContent;
  change: (changes: Partial<DraftContent>) => void;
  discard: () => void;
}

const EMPTY: DraftContent = { typed: {}, seen: {} };
const drafts = new Map<string, DraftContent>();
const listeners = new Set<() => void>();

/** A browser's storage may be full or switched off. Drafts then last until the page is loaded again. */
function tryStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function read(key: string): DraftContent {
  if (!drafts.has(key)) {
    drafts.set(key, tryStorage((storage) => JSON.parse(storage.getItem(key) ?? "null") as DraftContent) ?? EMPTY);
  }
  return drafts.get(key)!;
}

function write(key: string, content: DraftContent): void {
  const isEmpty = Object.keys(content.typed).length === 0;
  drafts.set(key, isEmpty ? EMPTY : content);
  tryStorage((storage) => (isEmpty ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(content))));
  for (const listener of listeners) listener();
}

// Another tab has changed a draft. Without this, the two would overwrite each other's.
addEventListener("storage", ({ key }) => {
  if (key === null || !drafts.delete(key)) return;
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const hasDrafts = (accountId: string): boolean =>
  tryStorage((storage) => Object.keys(storage).some((key) => key.startsWith(`${PREFIX}${accountId}/`))) ?? false;

/** The computer may be shared, so drafts go when their owner logs out or another account comes. */
export function removeDrafts(exceptOfAccount?: string): void {
  const isUnwanted = (key: string): boolean => key.startsWith(PREFIX) && key.split("/")[1] !== exceptOfAccount;
  tryStorage((storage) => {
    for (const key of Object.keys(storage).filter(isUnwanted)) storage.removeItem(key);
  });
}

/** `name` must tell this form from all others, and so includes the id of what it edits. */
export function useDraft(name: string): Draft {
  // The draft stays its owner's when their login ends.
  const [owner] = useState(useAccount()?.id);
  const key = `${PREFIX}${owner}/${name}`;
  const content = useSyncExternalStore(subscribe, () => read(key));
  return {
    typed: content.typed,
    isEmpty: content === EMPTY,
    read: () => read(key),
    change: (changes) => write(key, { ...read(key), ...changes }),
    discard: () => write(key, EMPTY),
  };
}

// Keeps every answer that a page shows up to date. The server says when a subject changed, and never what changed.
import type { Query, QueryCacheNotifyEvent } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { cache, isTemporary, subjectOf } from "./cache.ts";
import { Connection } from "./connection.ts";
import type { StreamMessage } from "./event-stream.ts";

/** An answer that is slow to come is read less often, so that a few busy pages cannot occupy the server. */
const REST = { timesTheRead: 4, leastMs: 400, mostMs: 5000 };

interface Read {
  startedAt: number;
  restsUntil: number;
}

const changedAt = new Map<string, number>();
const startedAt = new WeakMap<Query, number>();
const lastReads = new WeakMap<Query, Read>();
const listeners = new Set<() => void>();
let connection: Connection | undefined;
let isStreamCutOff = false;
let isCutOff = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function catchUp(): void {
  const shown = cache.getQueryCache().findAll({ type: "active", predicate: (query) => subjectOf(query) !== undefined });
  connection?.follow([...new Set(shown.map((query) => subjectOf(query)!))].toSorted());
  isCutOff = isStreamCutOff || shown.some(({ state }) => isTemporary(state.error));
  for (const listener of listeners) listener();

  let nextAt = Infinity;
  for (const query of shown) {
    const read = lastReads.get(query);
    const isBehind = read && read.startedAt <= (changedAt.get(subjectOf(query)!) ?? -Infinity);
    // On a slow connection, a request that restarted at every event would never finish.
    if (!isBehind || query.state.fetchStatus !== "idle") continue;
    if (read.restsUntil > Date.now()) nextAt = Math.min(nextAt, read.restsUntil);
    else void cache.refetchQueries({ queryKey: query.queryKey, exact: true });
  }
  if (nextAt < Infinity) catchUpAfter(nextAt - Date.now());
}

function catchUpAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(catchUp, ms);
}

function onMessage(message: StreamMessage): void {
  catchUpAfter(0);
  isStreamCutOff = message === "cut off";
  if (message === "cut off") return;
  for (const [subject, ms] of Object.entries(message.changedMsAgo)) changedAt.set(subject, Date.now() - ms);
  // The answer to a new read says why.
  for (const subject of message.refused) changedAt.set(subject, Date.now());
}

function onCacheEvent(event: QueryCacheNotifyEvent): void {
  const query = event.query as Query;
  if (event.type === "observerAdded" || event.type === "observerRemoved") return catchUpAfter(0);
  if (event.type !== "updated") return;
  const { action } = event;
  const now = Date.now();
  if (action.type === "fetch") startedAt.set(query, now);
  if (action.type !== "success" && action.type !== "error") return;
  const start = startedAt.get(query) ?? now;
  const restMs = Math.min(Math.max(REST.timesTheRead * (now - start), REST.leastMs), REST.mostMs);
  const mustRepeat = action.type === "error" && isTemporary(action.error);
  lastReads.set(query, { startedAt: mustRepeat ? -Infinity : start, restsUntil: now + restMs });
  catchUpAfter(0);
}

export function followServer(): void {
  connection = new Connection(onMessage);
  cache.getQueryCache().subscribe(onCacheEvent);
}

/** A stream keeps the login that it was opened with. */
export const followAsNewLogin = (): void => connection?.reopen();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useIsCutOff = (): boolean => useSyncExternalStore(subscribe, () => isCutOff);

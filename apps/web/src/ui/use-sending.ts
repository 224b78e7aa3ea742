import { ApiError } from "@clanmelee/client";
import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { cache } from "../api/cache.ts";

interface Change {
  question?: string;
  run: () => Promise<unknown>;
  /** Called once the page has read the result, even if the form has left the page. */
  onDone?: () => void;
}

interface Sending {
  /** Does nothing while a change is under way, or if the answer to the question is no. */
  start: (change: Change) => void;
  /** Forgets how the last change ended. */
  reset: () => void;
  isPending: boolean;
  isSuccess: boolean;
  error: Error | null;
}

/** Sends one change to the server at a time. */
export function useSending(): Sending {
  // `isPending` changes only with the next render, and two quick presses can both come before that.
  const isBusy = useRef(false);
  const { mutate, reset, isPending, isSuccess, error } = useMutation({
    mutationFn: ({ run }: Change) => run(),
    onSuccess: (_, { onDone }) => onDone?.(),
    // The page was behind the server, so it reads again.
    onError: (failure) => failure instanceof ApiError && failure.status === 409 && cache.invalidateQueries(),
    onSettled: () => (isBusy.current = false),
  });

  function start(change: Change): void {
    if (isBusy.current || (change.question && !confirm(change.question))) return;
    isBusy.current = true;
    mutate(change);
  }

  return { start, reset, isPending, isSuccess, error };
}

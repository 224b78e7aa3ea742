import { useEffect, useEffectEvent } from "react";

export interface KeyAction {
  press(): void;
  release?(): void;
}

/** By `KeyboardEvent.key` in lower case, such as "w", "arrowup" or "enter". */
export type KeyActions = Readonly<Record<string, KeyAction | (() => void)>>;

/** Shortcuts stay the browser's, typing stays a field's, and Enter and Space stay a focused button's. */
function belongsToPage({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const owners =
    key === "Enter" || key === " " ? "input, select, textarea, button, a, summary" : "input, select, textarea";
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(owners));
}

/** A key that is held down is pressed once. */
export function useKeys(actions: KeyActions): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const given = actions[event.key.toLowerCase()];
    if (!given) return;
    const action: KeyAction = typeof given === "function" ? { press: given } : given;
    if (event.type === "keyup") action.release?.();
    else if (!belongsToPage(event)) {
      event.preventDefault();
      if (!event.repeat) action.press();
    }
  });
  // A key that is let go in another window sends nothing here.
  const releaseAll = useEffectEvent(() => {
    for (const action of Object.values(actions)) if (typeof action !== "function") action.release?.();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => onKey(event), { signal });
    addEventListener("keyup", (event) => onKey(event), { signal });
    addEventListener("blur", () => releaseAll(), { signal });
    return () => listening.abort();
  }, []);
}

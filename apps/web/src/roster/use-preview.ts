import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ChosenSheet } from "./sheet-field.tsx";

interface Preview<T> {
  /** The newest answer. It stays while the next one loads or is refused, so that the choices made from it stay too. */
  data: T | undefined;
  error: Error | null;
  /** Whether it is the answer for these very options. */
  isCurrent: boolean;
}

/** What the server would do with a file, asked again whenever the options change. */
export function usePreview<T>({ chosenAt }: ChosenSheet, options: unknown, ask: () => Promise<T>): Preview<T> {
  const { data, error } = useQuery({ queryKey: ["preview", chosenAt, options], queryFn: ask });
  const [newest, setNewest] = useState(data);
  if (data && data !== newest) setNewest(data);
  return { data: data ?? newest, error, isCurrent: data !== undefined && !error };
}

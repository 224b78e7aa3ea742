import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "../api/request.ts";
import type { ChosenSheet } from "./sheet-field.tsx";

interface Preview<T> {
  /** The newest answer. It stays while the next one loads or is refused, so that the choices made from it stay too. */
  data: T | undefined;
  error: Error | null;
  /** Whether it is the answer for this very path. */
  isCurrent: boolean;
}

/** What the server would do with a file, asked again whenever the path's options change. */
export function usePreview<T>(path: string, { form, chosenAt }: ChosenSheet): Preview<T> {
  const { data, error } = useQuery({ queryKey: [path, chosenAt], queryFn: () => request<T>("POST", path, form) });
  const [newest, setNewest] = useState(data);
  if (data && data !== newest) setNewest(data);
  return { data: data ?? newest, error, isCurrent: data !== undefined && !error };
}

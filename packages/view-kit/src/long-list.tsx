import { formatCount } from "@clanmelee/engine/wording";
import { deburr } from "es-toolkit/string";
import { useState, type ReactNode } from "react";
import { Field } from "./field.tsx";

const PAGE_SIZE = 150;
/** For `searchAbove`, in results, which are read from the top more than they are searched. */
export const RESULTS_WITHOUT_SEARCH = 30;
/** For `firstShown`, in a list that has more of the page below it than above. */
export const ROWS_IN_A_PREVIEW = 20;

/** Neither case nor accents count in a search, so "jose" finds "José", and "lukasz" finds "Łukasz". */
const searchable = (text: string): string => deburr(text).toLowerCase();

interface Props<Item> {
  items: Item[];
  /** What the search looks through. */
  textOf: (item: Item) => string;
  label: string;
  /** A longer list gets a search field. */
  searchAbove?: number;
  /** How many are shown until more are asked for. */
  firstShown?: number;
  children: (shown: Item[]) => ReactNode;
}

/** Keeps a list of thousands quick, by showing only the first of those that match. */
export function LongList<Item>({
  items,
  textOf,
  label,
  searchAbove = 10,
  firstShown = PAGE_SIZE,
  children,
}: Props<Item>): ReactNode {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(firstShown);
  const wanted = searchable(search.trim());
  const matching = wanted ? items.filter((item) => searchable(textOf(item)).includes(wanted)) : items;
  return (
    <>
      {(items.length > searchAbove || search) && (
        <Field label={label} type="search" required={false} onChange={({ target }) => setSearch(target.value)} />
      )}
      {matching.length > 0 ? children(matching.slice(0, limit)) : search && <p className="muted">Nobody matches.</p>}
      {matching.length > limit && (
        <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more ({formatCount(matching.length - limit)} left)
        </button>
      )}
    </>
  );
}

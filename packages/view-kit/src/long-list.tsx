import { formatCount } from "@clanmelee/engine/wording";
import { useState, type ReactNode } from "react";
import { Field } from "./field.tsx";

const PAGE_SIZE = 150;
/** For `searchAbove`, in results, which are read from the top more than they are searched. */
export const RESULTS_WITHOUT_SEARCH = 30;

interface Props<Item> {
  items: Item[];
  /** What the search looks through. */
  textOf: (item: Item) => string;
  label: string;
  /** A longer list gets a search field. */
  searchAbove?: number;
  children: (shown: Item[]) => ReactNode;
}

/** Keeps a list of thousands quick, by showing only the first of those that match. */
export function LongList<Item>({ items, textOf, label, searchAbove = 10, children }: Props<Item>): ReactNode {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const wanted = search.trim().toLowerCase();
  const matching = wanted ? items.filter((item) => textOf(item).toLowerCase().includes(wanted)) : items;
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

import type { ReactNode } from "react";

interface Props {
  label: string;
  className?: string;
  /** For a plain head. Without it, the children bring their own head and body. */
  columns?: string[];
  children: ReactNode;
}

/** Scrolls, by keyboard too, where it does not fit. */
export function Table({ label, className, columns, children }: Props): ReactNode {
  return (
    <div className="scroll-container" role="group" aria-label={label} tabIndex={0}>
      <table className={className}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
        )}
        {columns ? <tbody>{children}</tbody> : children}
      </table>
    </div>
  );
}

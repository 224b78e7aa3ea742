import type { ReactNode } from "react";

/** Names the page, also in the browser's tab. Its children are the page's actions. */
export function Heading({
  title,
  above,
  children,
}: {
  title: string;
  above?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="heading">
      <title>{`${title} · ClanMelee`}</title>
      <div>
        {above && <p className="muted">{above}</p>}
        <h1>{title}</h1>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

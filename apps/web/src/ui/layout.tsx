import { useEffect, useRef, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import emblem from "../emblem.svg";

export function Layout({ links, children }: { links?: ReactNode; children: ReactNode }): ReactNode {
  const [location] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(location);
  // A browser does this itself for a page that it loads, but not for one that a script swaps in.
  useEffect(() => {
    if (shown.current === location) return;
    shown.current = location;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current!.focus({ preventScroll: true });
  }, [location]);
  return (
    <>
      <header className="site-header">
        <Link href="/" className="brand">
          <img src={emblem} alt="" width={24} height={26} />
          ClanMelee
        </Link>
        {links && <nav aria-label="Site">{links}</nav>}
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

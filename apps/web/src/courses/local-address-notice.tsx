import type { ReactNode } from "react";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A new server is opened at 127.0.0.1, and a link with that address would lead each student to their own computer. */
export function LocalAddressNotice(): ReactNode {
  return (
    LOOPBACK.test(location.hostname) && (
      <p className="notice">
        The address {location.hostname} works only on this computer. Before you give out links, start the server with{" "}
        <code>--host 0.0.0.0</code> or behind a proxy, and open it at the address that students will use.
      </p>
    )
  );
}

import type { FastifyHelmetOptions } from "@fastify/helmet";

/** A classroom server often has no certificate, so nothing here may depend on HTTPS. */
export const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // Pictures that a player has chosen are kept in the browser, as data.
      imgSrc: ["'self'", "data:"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  xFrameOptions: { action: "deny" },
  // It never sends a path, where tokens are. With "no-referrer", browsers may blank the Origin that writes are checked by.
  referrerPolicy: { policy: "strict-origin" },
  // Over plain HTTP browsers ignore these two, and complain.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

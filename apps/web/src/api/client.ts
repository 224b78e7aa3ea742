import { ApiClient } from "@clanmelee/client";

const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";

export const api: ApiClient = new ApiClient({
  baseUrl: location.origin,
  describeFailure: ({ detail }) => detail ?? UNREACHABLE,
});

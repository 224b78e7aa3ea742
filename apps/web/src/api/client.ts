import { ApiClient, type RequestFailure } from "@clanmelee/client";

const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";
const WRONG_ADDRESS = "The address of this page is incomplete or wrong. Check the link.";
const FROM_ADDRESS = /^(params\.|querystring\.(before|\w+Id)$|body\.token$)/;

/** The API's names of fields mean nothing to a user. `withLabels` adds the names that a form shows. */
function describeFailure({ detail = UNREACHABLE, errors = [] }: RequestFailure): string {
  if (errors.some(({ path }) => FROM_ADDRESS.test(path))) return WRONG_ADDRESS;
  return errors.map((error) => error.detail).join(" ") || detail;
}

export const api: ApiClient = new ApiClient({
  baseUrl: location.origin,
  describeFailure,
});

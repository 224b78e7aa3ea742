export type * from "./answers.ts";
export { ApiClient } from "./api-client.ts";
export { ApiError, type RequestFailure } from "./api-error.ts";
export type * from "./routes.ts";

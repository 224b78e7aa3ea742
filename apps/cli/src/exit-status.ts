export const FOUND_AN_ERROR = 1;
export const WRONG_USAGE_OR_FAILURE = 2;

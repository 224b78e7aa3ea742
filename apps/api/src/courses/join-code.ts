import { randomInt } from "node:crypto";

/** Without the characters that are mistaken for each other on a projector. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 10;

export const randomJoinCode = (): string =>
  Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

/** A code as it is stored, however it was typed. */
export const tidyJoinCode = (typed: string): string => typed.toUpperCase().replaceAll(/[\s-]/g, "");

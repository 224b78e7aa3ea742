import type { ReactNode } from "react";
import { parse } from "sugar-high/core";
import * as typescript from "sugar-high/lang/typescript";
import "./source.css";

/** Beyond this, an element for each token would freeze the page. */
const LONGEST_HIGHLIGHTED = 100_000;

/** The lines of a TypeScript file. */
export function highlight(text: string): ReactNode[] {
  if (text.length > LONGEST_HIGHLIGHTED) return text.split("\n");
  return parse(text, typescript).lines.map(({ tokens }) =>
    tokens.map(({ type, value }, index) => (
      <span key={index} data-token={type}>
        {value}
      </span>
    )),
  );
}

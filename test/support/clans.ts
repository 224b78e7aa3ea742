import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const scratchFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH!, "f"));

export function writePackage(files: Record<string, string | Uint8Array>, name = "package") {
  const folder = join(scratchFolder(), name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export interface ClanParts {
  name?: string;
  /** Statements at the top of the module. */
  top?: string;
  /** The body of the decider, with `me` and `other`. */
  decide?: string;
  /** The body of the factory, with `budget`, and `make(hitPoints, type)`. */
  muster?: string;
}

/** The line of clanSource's result that each part is on, as long as each is one line. */
export const LINE = { top: 2, decider: 4, decide: 5, factory: 10, muster: 12 };

export function clanSource({
  name = "Subject",
  top = "",
  decide = "return me.clanId === other.clanId ? 0 : 10;",
  muster = "return Array.from({ length: Math.ceil(budget / 50) }, (_, i) => make(Math.min(50, budget - 50 * i)));",
}: ClanParts = {}) {
  return `import { Clan, ClanMember } from "@clanmelee/sdk";
${top}
const decider = {
  decideActionPoints(me, other) {
    ${decide}
  },
};
export default class extends Clan {
  constructor(id) { super(${JSON.stringify(name)}, id); }
  getClanMembers(budget) {
    const make = (hitPoints, type = "warrior") => new ClanMember(this.id, type, hitPoints, decider);
    ${muster}
  }
}
`;
}

export const writeClan = (parts: ClanParts = {}) => writePackage({ "index.js": clanSource(parts) });

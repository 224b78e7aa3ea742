import type { EvaluationKind } from "@clanmelee/store";
import { final } from "./final/index.ts";
import type { Kind } from "./kind.ts";
import { late } from "./late/index.ts";
import { luck } from "./luck/index.ts";
import { practice } from "./practice/index.ts";
import { rehearsal } from "./rehearsal/index.ts";
import { sparring } from "./sparring/index.ts";

export const KINDS: Record<EvaluationKind, Kind> = { final, practice, rehearsal, late, sparring, luck };

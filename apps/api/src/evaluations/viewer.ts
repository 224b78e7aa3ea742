import type { StoredEntrant } from "@clanmelee/store";
import type { EntrantView } from "./schemas.ts";

export interface Viewer {
  enrolmentId?: string;
  isStaff: boolean;
}

/** Whoever holds a public link, logged in or not. */
export const THE_PUBLIC: Viewer = { isStaff: false };

const owns = ({ enrolmentId }: Viewer, { submission }: StoredEntrant): boolean =>
  submission !== null && submission.owner.enrolmentId === enrolmentId;

/** The one rule for whose source, logs and fault messages a viewer gets. */
export const sourceAccessOf =
  (entrants: StoredEntrant[], viewer: Viewer) =>
  (position: number): boolean =>
    viewer.isStaff || owns(viewer, entrants[position]!);

export function viewEntrants(entrants: StoredEntrant[], viewer: Viewer): EntrantView[] {
  const maySee = sourceAccessOf(entrants, viewer);
  return entrants.map((entrant, position) => ({
    position,
    name: entrant.name,
    mine: owns(viewer, entrant),
    opponent: entrant.opponent,
    submissionId: maySee(position) ? entrant.submission?.id : undefined,
    owner: viewer.isStaff ? entrant.submission?.owner.name : undefined,
    ownerKnownAs: (viewer.isStaff && entrant.submission?.owner.knownAs) || undefined,
  }));
}

// The only ways in which an answer may differ after the upgrade, besides new fields.

interface StatedChange {
  /** Word for word from CHANGELOG.md. */
  changelog: string;
  /** As the release's openapi.json has them. */
  routes: string[];
  /** Turns the body that the release gave into the one that is expected now. A CSV is a list of rows. */
  apply: (body: any) => void;
}

export const STATED_CHANGES: StatedChange[] = [
  {
    changelog: "A live round that is under way during the upgrade gets another table",
    routes: ["/api/tournaments/{id}/live/puzzle", "/api/tournaments/{id}/live/ranking"],
    apply(round) {
      delete round.puzzle;
      delete round.solution;
    },
  },
  {
    changelog: "Stored weights become their sum",
    routes: ["/api/tournaments/{id}/grades"],
    apply(list) {
      const { doesNotCrash, providesMembers, doesNotCheat, ...others } = list.weights;
      list.weights = { ...others, playsWithoutFault: doesNotCrash + providesMembers + doesNotCheat };
    },
  },
  {
    changelog: "the new last column of `grades.csv`, `outdated`",
    routes: ["/api/tournaments/{id}/grades.csv"],
    apply([headings, ...rows]: string[][]) {
      const design = headings!.indexOf("design");
      headings!.push("outdated");
      // Bob's design was marked before his late work came.
      for (const row of rows) row.push(row[0] === "Bob Müller" && row[design] ? "design: for version 1" : "");
    },
  },
];

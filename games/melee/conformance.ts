import type { MeleeDetails } from "@clanmelee/engine/melee";
import type { ConformanceFixture } from "../../test/games/fixture.ts";
import { membersAfter } from "./view/frames.ts";

const MEMBER = ["clanId", "type", "hitPoints", "maxHitPoints"];

export default {
  settings: { hitPoints: [100], repeat: 3, limits: { decideCpuMs: 300 } },
  bot: ({ name, top, act }) => `import { Clan, ClanMember } from "@clanmelee/sdk";
    ${top}
    const strategy = {
      decideActionPoints(...seen) {
        ${act}
        return 10;
      },
    };
    export default class extends Clan {
      constructor(id) { super("${name}", id); }
      getClanMembers(budget) {
        return [1, 2, 3].map(() => new ClanMember(this.id, "warrior", budget / 3, strategy));
      }
    }`,
  misdeeds: { invalid: `return "charge";`, cheat: "seen[1].hitPoints = 0;" },
  bystanders: ["giants", "owls"],
  // The packed state is those four fields in one number.
  maySee: [...MEMBER.flatMap((field) => [`0.${field}`, `1.${field}`]), "1.packedState"],
  replay({ trace, accounts }) {
    const survivors = membersAfter(trace, trace.interactions.length).filter(({ share }) => share > 0);
    return accounts.map((_, entrant) => Number(survivors.some((member) => member.entrant === entrant)));
  },
} satisfies ConformanceFixture<MeleeDetails>;

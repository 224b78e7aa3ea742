import { deriveRandom } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { expect, it, onTestFinished } from "vitest";
import { generateClass } from "../../bench/generate-class.ts";
import { scratchFolder, writeClan } from "../support/clans.ts";
import { plainRandomness, playPlainRound } from "../support/plain-model.ts";
import { loadPlainClan } from "../support/plain-sdk.ts";
import { playRound, runner } from "../support/rounds.ts";
import { seededRandomness } from "../support/seeded-randomness.ts";

const STATEFUL_CLANS = [
  {
    top: `class Veteran extends ClanMember { fights = 0; #grudge = -1;
      decideActionPoints(other) { const points = other.clanId === this.#grudge ? 30 : ++this.fights % 13; this.#grudge = other.clanId; return points; } }`,
    muster: `return Array.from({ length: budget / 40 }, (_, i) => new Veteran(this.id, i % 5 ? "warrior" : "healer", 40, null));`,
  },
  {
    top: `class Memory { last = 0; decideActionPoints(me, other) { const lost = this.last - me.hitPoints; this.last = me.hitPoints; return lost > 0 ? lost * 1.5 : other.maxHitPoints / 9; } }`,
    muster: `return new Set(Array.from({ length: budget / 100 }, () => new ClanMember(this.id, "warrior", 99.9, new Memory())));`,
  },
  {
    decide: `return (me.type === "healer") === (me.clanId === other.clanId) ? 4 + me.hitPoints / 4 : -3;`,
    muster: `return Array.from({ length: budget / 25 }, (_, i) => make(1 + (i % 25), i % 3 ? "warrior" : "healer"));`,
  },
];

it.each([200, 5000, 1_000_000])(
  "plays clans with subclasses and state exactly as the plain model does, at %i",
  async (budget) => {
    const locations = STATEFUL_CLANS.map((clan) => writeClan(clan));
    const { plan, winner, facts, faults, accounts } = await playRound(locations, { budget });

    const ids = deriveRandom(plan.seed, "clan ids").permutation(locations.length);
    const classes = await Promise.all(locations.map(loadPlainClan));
    const members = classes.flatMap((ClanClass, seat) => [...new ClanClass(ids[seat]!).getClanMembers(budget)]);
    const suffered = ids.map(() => 0);
    const plain = playPlainRound(members, seededRandomness(deriveRandom(plan.seed, "turns"), members.length), {
      onOutcome: ({ clanId }, { lostToEnemies }) => void (suffered[ids.indexOf(clanId)]! += lostToEnemies),
    });

    expect(faults).toEqual([]);
    expect({ winner: winner === null ? null : ids[winner], turns: facts.turns, decisions: facts.decisions }).toEqual(
      plain,
    );
    expect(accounts.map((account) => account.lostToEnemies)).toEqual(suffered);
  },
);

it("gives a generated class the win shares that the plain model gives with its own random numbers", async () => {
  const locations = await generateClass(scratchFolder(), "shares", 4);
  const settings = melee.settings.parse({ hitPoints: [1000], repeat: 400 });
  const plans = melee.planRounds("shares", settings);
  const entrants = await runner.load(melee, settings, locations);
  const real = await runner.playRounds(plans.map((plan) => ({ game: melee, settings, plan, entrants })));

  const classes = await Promise.all(locations.map(loadPlainClan));
  const random = deriveRandom("plain");
  const original = Math.random;
  onTestFinished(() => void (Math.random = original));
  Math.random = () => random.fraction();
  const plain = plans.map(({ hitPoints }) =>
    playPlainRound(
      classes.flatMap((ClanClass, id) => [...new ClanClass(id).getClanMembers(hitPoints)]),
      plainRandomness,
    ),
  );

  for (const winner of [null, ...locations.keys()]) {
    const [ours, theirs] = [real, plain].map(
      (rounds) => rounds.filter((round) => round.winner === winner).length / plans.length,
    );
    const pooled = (ours! + theirs!) / 2;
    expect(Math.abs(ours! - theirs!)).toBeLessThanOrEqual(3 * Math.sqrt((2 * pooled * (1 - pooled)) / plans.length));
  }
});

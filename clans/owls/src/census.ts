import type { ClanMember } from "@clanmelee/sdk";

const SIGHTINGS_PER_COUNT = 50;

/** What the owls have seen of their enemies. Pairs are random, so a few sightings tell which clan is ahead. */
export class Census {
  private readonly hitPointsByClan: Map<number, number> = new Map();
  private sightings: number = 0;
  private leader: number | undefined;

  record(enemy: ClanMember): void {
    // Start again now and then, or a clan that was strong long ago would stay the leader after it has gone.
    if (this.sightings++ % SIGHTINGS_PER_COUNT === 0) this.hitPointsByClan.clear();

    const seen = this.seenOf(enemy.clanId) + enemy.hitPoints;
    this.hitPointsByClan.set(enemy.clanId, seen);
    if (this.leader === undefined || seen > this.seenOf(this.leader)) this.leader = enemy.clanId;
  }

  isLeader(clanId: number): boolean {
    return clanId === this.leader;
  }

  private seenOf(clanId: number): number {
    return this.hitPointsByClan.get(clanId) ?? 0;
  }
}

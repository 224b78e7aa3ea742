export { Clan } from "./clan.ts";
export { ClanMember, type ActionPointDecider } from "./clan-member.ts";
export type { ClanMemberType } from "./state.ts";

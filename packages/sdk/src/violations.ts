type ViolationHandler = (message: string) => never;

let handler: ViolationHandler = (message) => {
  throw new TypeError(message);
};

/** Outside a tournament a broken rule is an ordinary error. Inside, the driver makes it a forfeit. */
export function onViolation(replacement: ViolationHandler): void {
  handler = replacement;
}

export function refuseAssignment(property: string): never {
  return handler(
    `Your code assigned to a member's ${property}, which only the melee may change. ` +
      "Pass starting values to the ClanMember constructor, and keep numbers of your own in fields with other names.",
  );
}

export function refuseDecision(): never {
  return handler(
    "Your code made the other member decide. " +
      "A strategy may only read its type, clanId, hitPoints and maxHitPoints.",
  );
}

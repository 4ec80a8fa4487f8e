import type { Combatant, Identity } from './combatant';

export const PARTY_LIMIT = 5;

/** Either side of a fight. */
export class Party<Member extends Combatant> {
  constructor(
    readonly members: readonly Member[],
    readonly treasure: number = 0,
  ) {
    if (members.length > PARTY_LIMIT) throw new RangeError(`A party holds at most ${PARTY_LIMIT}`);
  }

  get size(): number {
    return this.members.length;
  }

  get isFull(): boolean {
    return this.size === PARTY_LIMIT;
  }

  find(who: Identity): Member | undefined {
    for (const member of this.members) if (member.who.is(who)) return member;
    return undefined;
  }

  joinedBy(member: Member): Party<Member> {
    return new Party([...this.members, member], this.treasure);
  }

  without(who: Identity): Party<Member> {
    return new Party(
      this.members.filter((member) => !member.who.is(who)),
      this.treasure,
    );
  }

  /** Puts a changed member in the place of its former self. */
  updated(changed: Member): Party<Member> {
    const members = this.members.slice();
    for (let place = 0; place < members.length; place++)
      if (members[place]!.who.is(changed.who)) members[place] = changed;
    return new Party(members, this.treasure);
  }

  /** The very same party if nobody changed, which is the usual case when a turn ends. */
  map(change: (member: Member) => Member): Party<Member> {
    const { members } = this;
    let changed: Member[] | undefined;
    for (let place = 0; place < members.length; place++) {
      const member = change(members[place]!);
      if (member !== members[place]) (changed ??= members.slice())[place] = member;
    }
    return changed ? new Party(changed, this.treasure) : this;
  }

  gaining(treasure: number): Party<Member> {
    return new Party(this.members, this.treasure + treasure);
  }

  toJSON(): { members: readonly Member[]; treasure: number } {
    return { members: this.members, treasure: this.treasure };
  }
}

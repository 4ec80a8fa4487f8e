import type { Combatant } from './combatant';

export const PARTY_LIMIT = 5;

export interface PartyData<Data> {
  readonly members: readonly Data[];
  readonly treasure: number;
}

/** Either side of a fight. Names are unique within it. */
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

  named(name: string): Member | undefined {
    return this.members.find((member) => member.name === name);
  }

  joinedBy(member: Member): Party<Member> {
    return new Party([...this.members, member], this.treasure);
  }

  without(name: string): Party<Member> {
    return new Party(
      this.members.filter((member) => member.name !== name),
      this.treasure,
    );
  }

  /** Puts a changed member in the place of its former self. */
  updated(changed: Member): Party<Member> {
    return this.map((member) => (member.name === changed.name ? changed : member));
  }

  map(change: (member: Member) => Member): Party<Member> {
    return new Party(this.members.map(change), this.treasure);
  }

  gaining(treasure: number): Party<Member> {
    return new Party(this.members, this.treasure + treasure);
  }

  toJSON(): PartyData<ReturnType<Member['toJSON']>> {
    const members = this.members.map((member) => member.toJSON() as ReturnType<Member['toJSON']>);
    return { members, treasure: this.treasure };
  }
}

import { Combatant } from './combatant';

/** A member of the players' party. Each rule set has its own kinds. */
export abstract class Character extends Combatant {
  get title(): string {
    return this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
  }

  override toString(): string {
    return `${this.name} the ${this.title}: health ${this.health} of ${this.maxHealth}, power ${this.power}`;
  }
}

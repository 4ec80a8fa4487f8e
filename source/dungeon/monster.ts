import { Combatant, type CombatantData } from './combatant';
import type { Intent } from './moves';

export interface MonsterData extends CombatantData {
  readonly reward: number;
  readonly intent?: Intent;
  /** Where it is in its cycle of moves. */
  readonly beat?: number;
}

export class Monster extends Combatant<MonsterData> {
  get reward(): number {
    return this.read('reward');
  }

  get intent(): Intent | undefined {
    return this.read('intent');
  }

  get beat(): number {
    return this.read('beat') ?? 0;
  }

  intending(intent: Intent): this {
    return this.revised({ ...this.toJSON(), intent, beat: this.beat + 1 });
  }
}

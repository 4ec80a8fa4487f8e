import { Combatant, type CombatantData } from './combatant';

export interface MonsterData extends CombatantData {
  readonly reward: number;
}

export class Monster extends Combatant {
  readonly #reward: number;

  constructor(data: MonsterData) {
    super(data);
    this.#reward = data.reward;
  }

  get reward(): number {
    return this.#reward;
  }

  override toJSON(): MonsterData {
    return { ...super.toJSON(), reward: this.#reward };
  }
}

import { Dice } from '../../source/core/dice';

/** Dice that show the given numbers in turn. A chance of N% comes true on a number below N. */
export class ScriptedDice extends Dice {
  constructor(readonly rolls: number[]) {
    super();
  }

  fraction(): number {
    throw new Error('Scripted dice only give whole numbers');
  }

  override between(lowest: number, highest: number) {
    const roll = this.rolls.shift();
    if (roll === undefined || roll < lowest || roll > highest)
      throw new Error(`Needed ${lowest} to ${highest}, had ${roll}`);
    return roll;
  }
}

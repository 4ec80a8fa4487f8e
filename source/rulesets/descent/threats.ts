import { LoadedDice } from '../../core/dice';
import { Draft } from '../../dungeon/draft';
import type { Threat } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { monstersAct } from './monsters-turn';

/** Plays the monsters' turn on a copy, and totals what each of them does to each member. */
export function threats(state: DungeonState): Threat[] {
  const draft = new Draft(state, new LoadedDice('highest'));
  monstersAct(draft);

  const found: Threat[] = [];
  let mover = '';
  const add = (attacker: string, target: string, damage: number, outcome?: Threat['outcome']): void => {
    const last = found.at(-1);
    const earlier = last?.attacker === attacker && last.target === target ? found.pop() : undefined;
    found.push({
      attacker,
      target,
      damage: (earlier?.damage ?? 0) + damage,
      outcome: outcome ?? earlier?.outcome ?? 'hurt',
    });
  };
  const isMember = (name: string): boolean => state.party.named(name) !== undefined;

  for (const event of draft.events) {
    if (event.type === 'move') mover = event.name;
    else if (event.type === 'attack' && event.side === 'monsters') add(mover, event.target, event.damage);
    else if (event.type === 'averted') add(mover, event.name, 0);
    else if (event.type === 'suffered' && isMember(event.name))
      add((mover = event.status), event.name, event.damage);
    else if (event.type === 'doorstep' || event.type === 'petrified') add(mover, event.name, 0, 'doorstep');
    else if (event.type === 'fell' && event.side === 'party') add(mover, event.name, 0, 'death');
  }
  return found;
}

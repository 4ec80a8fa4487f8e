import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import type { Draft } from '../../dungeon/draft';
import { TILE } from '../../dungeon/level';
import type { DungeonState, Offer } from '../../dungeon/state';
import { lookUp, RELIC_BY_ID } from './catalogue';
import { PRICES, RESTORES, TRAINING_HEALTH } from './content/numbers';
import { diceFor } from './floor-plan';
import { campaignOf, updateCampaign } from './holdings';

const RELICS_ON_OFFER = 3;

export interface Service {
  readonly name: string;
  readonly render: (draft: Draft) => void;
}

export const SERVICES: ReadonlyMap<string, Service> = new Map<string, Service>([
  ['rest', { name: 'Rest', render: (draft) => healParty(draft, RESTORES.rest) }],
  ['tonic', { name: 'Tonic', render: (draft) => healParty(draft, RESTORES.tonic) }],
  ['train', { name: 'Train', render: (draft) => growParty(draft, TRAINING_HEALTH, 0) }],
  ['raise', { name: 'Raise the fallen', render: raiseLastFallen }],
]);

export function offerReward(draft: Draft): void {
  const { seed, depth, position } = draft.state;
  const ids = diceFor(seed, depth, `reward ${position.x},${position.y}`).draw(
    campaignOf(draft.state).pool,
    RELICS_ON_OFFER,
  );
  present(
    draft,
    'reward',
    ids.map((id) => ({ id, price: 0 })),
  );
}

export function makeCamp(draft: Draft): void {
  present(
    draft,
    'camp',
    ['rest', 'train', 'raise'].map((id) => ({ id, price: 0 })),
  );
}

export function enterShop(draft: Draft): void {
  const stock = campaignOf(draft.state).stock ?? stockShop(draft.state);
  updateCampaign(draft, { stock });
  present(draft, 'shop', stock);
}

export function canTake(state: DungeonState, { id, price }: Offer): boolean {
  return price <= state.party.treasure && (id !== 'raise' || state.fallen.length > 0);
}

/** In a shop the default is to leave: nothing is bought unasked. */
export function offerActions(state: DungeonState): Action[] {
  const takes = campaignOf(state).offers.flatMap((offer, index) =>
    canTake(state, offer) ? [{ verb: 'take', target: index + 1 }] : [],
  );
  return state.phase === 'shop' ? [{ verb: 'leave' }, ...takes] : [...takes, { verb: 'leave' }];
}

export function answerOffer(draft: Draft, action: Action): void {
  const { phase, position } = draft.state;
  const { offers } = campaignOf(draft.state);
  if (action.verb === 'take') {
    take(draft, at(offers, indexOf(action)));
    if (phase === 'camp') draft.setTile(position, TILE.blank);
    if (phase === 'shop') {
      const stock = offers.toSpliced(indexOf(action), 1);
      updateCampaign(draft, { stock, offers: stock });
      return;
    }
  }
  draft.update({ phase: 'explore' });
  updateCampaign(draft, { offers: [] });
}

export function take(draft: Draft, { id, price }: Offer): void {
  const service = SERVICES.get(id);
  draft.party = draft.party.gaining(-price);
  draft.emit({ type: 'took', name: (service ?? lookUp(RELIC_BY_ID, id)).name, price });
  if (service) {
    service.render(draft);
    return;
  }
  const relic = lookUp(RELIC_BY_ID, id);
  updateCampaign(draft, { relics: [...campaignOf(draft.state).relics, id] });
  if ('bonus' in relic && relic.bonus === 'health') growParty(draft, relic.amount, 0);
}

export function healParty(draft: Draft, percent: number): void {
  draft.party = draft.party.map((member) =>
    member.withHealth(member.health + share(member.maxHealth, percent)),
  );
}

/** The fallen grow too, so that one who is raised has not been left behind. */
export function growParty(draft: Draft, health: number, power: number): void {
  draft.party = draft.party.map((member) => member.grown(health, power));
  draft.update({ fallen: draft.state.fallen.map((member) => member.grown(health, power).withHealth(0)) });
}

function raiseLastFallen(draft: Draft): void {
  const { fallen } = draft.state;
  const member = at(fallen, fallen.length - 1);
  draft.party = draft.party.joinedBy(
    member.withHealth(share(member.maxHealth, RESTORES.raise)).withStatuses({}).withCooldowns({}),
  );
  draft.update({ fallen: fallen.slice(0, -1) });
  draft.emit({ type: 'raised', name: member.name });
}

function share(whole: number, percent: number): number {
  return Math.ceil((whole * percent) / 100);
}

function present(draft: Draft, phase: 'reward' | 'camp' | 'shop', offers: readonly Offer[]): void {
  draft.update({ phase });
  updateCampaign(draft, { offers });
}

function stockShop(state: DungeonState): Offer[] {
  const dice = diceFor(state.seed, state.depth, 'shop');
  const relics = dice
    .draw(campaignOf(state).pool, RELICS_ON_OFFER)
    .map((id) => ({ id, price: dice.between(...PRICES.relic) }));
  return [...relics, { id: 'tonic', price: PRICES.tonic }, { id: 'raise', price: PRICES.raise }];
}

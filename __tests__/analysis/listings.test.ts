import { expect, test } from '@jest/globals';
import { listingsWith } from '../../source/analysis/draft/listings';
import { listingsIn } from '../../source/arena/bestiary';
import { BESTIARY } from '../../source/content/bestiary/index';

test("own creatures with listed ones' numbers get their prices and chances, also where one replaces a namesake", () => {
  const shipped = listingsIn(BESTIARY);
  const copies = { wisp: 'mantis', grue: 'ooze' };
  const place = (id: string) => shipped.findIndex(({ species }) => species.id === (copies[id] ?? id));
  const own = Object.keys(copies).map((id) => ({ ...shipped[place(id)].species, id }));
  const { listings } = listingsWith(own, BESTIARY, 18);
  expect(listings).toHaveLength(shipped.length + 1);
  for (const { species, price, chances } of listings) {
    const like = shipped[place(species.id)];
    expect(price).toBe(like.price);
    expect(chances).toEqual(
      listings.map((rival) => expect.closeTo(like.chances[place(rival.species.id)], 2)),
    );
  }
});

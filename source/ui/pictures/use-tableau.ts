import type { Size } from '../../dungeon/level';
import { useDepth, usePictures } from '../components/use-pictures';
import type { Line } from '../draw/line';
import { drawTableau, rowsForTableau, type Tableau } from './tableau';

/** A tableau in as much of the spare room as it can use. There are no lines without pictures or without room. */
export function useTableau(tableau: Tableau | undefined, spare: Size): Line[] {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const height = tableau && hasPictures ? rowsForTableau(spare, tableau) : 0;
  return tableau && height > 0 ? drawTableau(tableau, { ...spare, height }, depth).lines : [];
}

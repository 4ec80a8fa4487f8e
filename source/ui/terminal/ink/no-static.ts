/** The build puts this in the place of Ink's `Static`, for which a full screen has no scrollback. */
export default function NoStatic(): never {
  throw new Error('<Static> is not supported');
}

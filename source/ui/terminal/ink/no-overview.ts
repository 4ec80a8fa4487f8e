/** The build puts this in the place of Ink's page about an error, which is told on the main screen instead. */
export default function NoOverview(): null {
  return null;
}

/** The build puts this in the place of Ink's own, which also asks Yoga for a padding and a border that no text has. */
export default function textWidth(node: { getComputedWidth(): number }): number {
  return node.getComputedWidth();
}

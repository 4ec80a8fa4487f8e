export function defaultName(speciesName: string, number: number): string {
  return `${speciesName} No.${number}`;
}

/** Such a name already says the fighter's type. */
export function isDefaultName(name: string, speciesName: string): boolean {
  return name === defaultName(speciesName, Number(name.split('.').at(-1)));
}

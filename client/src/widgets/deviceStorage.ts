// What a device remembers of its user's choices. A browser that blocks storage throws on any use of it, and then
// a choice lasts until a reload.

const unstored = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`imonopoly.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`imonopoly.${name}`, value);
  } catch {
    unstored.set(name, value);
  }
}

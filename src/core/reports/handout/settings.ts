/** Reads a rule's options, which have passed its schema but come without their type. */
export class Settings {
  private readonly values: ReadonlyMap<string, unknown>;

  constructor(options: unknown) {
    this.values = new Map(Object.entries(options ?? {}));
  }

  value(name: string): unknown {
    return this.values.get(name);
  }

  number(name: string): number {
    return Number(this.value(name));
  }

  isOn(name: string): boolean {
    return this.value(name) === true;
  }

  list(name: string): readonly unknown[] {
    const value = this.value(name);
    return Array.isArray(value) ? value : [];
  }

  words(name: string): string[] {
    return this.list(name).map(String);
  }
}

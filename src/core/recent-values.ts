/** Remembers what was made for a text. Those not asked for lately are dropped, once the texts pass a total length. */
export class RecentValues<Value extends object> {
  private current = new Map<string, Value>();
  private earlier = new Map<string, Value>();
  private characters = 0;

  constructor(private readonly mostCharacters: number) {}

  get(text: string, make: () => Value): Value {
    let value = this.current.get(text);
    if (value) return value;
    value = this.earlier.get(text) ?? make();
    if (this.characters + text.length > this.mostCharacters / 2) {
      this.earlier = this.current;
      this.current = new Map();
      this.characters = 0;
    }
    this.current.set(text, value);
    this.characters += text.length;
    return value;
  }
}

/** The words that start with the same letters. */
export class Trie {
  readonly branches = new Map<string, Trie>();
  /** Set if those letters are a word themselves. */
  word: string | undefined;

  add(word: string, depth: number = 0): void {
    const letter = word[depth];
    if (letter === undefined) {
      this.word = word;
      return;
    }
    if (!this.branches.has(letter)) this.branches.set(letter, new Trie());
    this.branches.get(letter)!.add(word, depth + 1);
  }
}

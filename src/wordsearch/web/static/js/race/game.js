// One race: its clock, the finds of both sides, and who won. It knows nothing of the screen.

import { same } from "../board/board.js";
import { forThisTab } from "../storage.js";

export class Game {
  #since = null;

  /** `terms`: the puzzle, rules, opponent and any friend's time. `plan`: what the server replayed for them. */
  constructor(terms, plan, progress = { elapsed: 0, finds: [], over: false }) {
    Object.assign(this, { terms, plan, progress });
  }

  static begin(terms, plan) {
    const game = new Game(terms, plan);
    forThisTab.save("race", { terms, plan });
    game.save();
    return game;
  }

  static restore() {
    const [race, progress] = [forThisTab.load("race"), forThisTab.load("progress")];
    return race && progress && new Game(race.terms, race.plan, progress);
  }

  static forget() {
    forThisTab.save("race", null);
  }

  save(changes) {
    Object.assign(this.progress, changes);
    forThisTab.save("progress", { ...this.progress, elapsed: this.elapsed });
  }

  get elapsed() {
    return this.progress.elapsed + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** Start or stop the clock. */
  run(running) {
    this.progress.elapsed = this.elapsed;
    this.#since = running && !this.progress.over ? performance.now() : null;
    this.save();
  }

  end() {
    this.progress.over = true;
    this.run(false);
  }

  /** The player's find of the word with this index, if any. */
  findOf(index) {
    return this.progress.finds.find((find) => find.index === index);
  }

  /** Every listed word that lies between two cells, either way round, and where it starts and ends. */
  wordsBetween(one, other) {
    return this.plan.words.flatMap(({ places }, index) => {
      const found = places.find(([start, end]) =>
        same(start, one) ? same(end, other) : same(start, other) && same(end, one),
      );
      return found ? [{ index, start: found[0], end: found[1] }] : [];
    });
  }

  credit(finds) {
    const at = this.elapsed;
    this.save({ finds: [...this.progress.finds, ...finds.map((find) => ({ ...find, at }))] });
  }

  get complete() {
    return this.progress.finds.length === this.plan.words.length;
  }

  /** When the player found the last word. */
  get time() {
    return this.complete ? this.progress.finds.at(-1).at : null;
  }

  get won() {
    return this.complete && this.time < this.plan.seconds;
  }

  get rivalFinds() {
    const now = this.elapsed;
    return this.plan.words.filter(({ at }) => at <= now);
  }

  /** The cell that the computer is looking at, if it is still searching. */
  get rivalEye() {
    const { eye, seconds } = this.plan;
    return eye[Math.floor((this.elapsed / seconds) * eye.length)];
  }
}

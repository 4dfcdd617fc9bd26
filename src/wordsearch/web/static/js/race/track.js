// A race on the screen: the board, the words left, and the controls.

import { Board, same } from "../board/board.js";
import { hue } from "../board/marks.js";
import { enableSelecting } from "../board/selecting.js";
import { $, html, showText } from "../dom.js";
import { announce } from "../feedback.js";
import { clock } from "../wording.js";
import { drawScoreboard } from "./scoreboard.js";

const TICK = 100; // milliseconds

export class Track {
  #closed = new AbortController();
  #attended = false;
  #timer;
  #finish;
  #rivalScore;
  #rivalMarks = [];

  constructor(game, finish) {
    const { terms, plan, progress } = game;
    this.game = game;
    this.#finish = finish;
    this.board = new Board($("race-board"), terms.puzzle.grid, { describedBy: "race-keys" });
    $("race-title").textContent = terms.puzzle.title ?? "Find these words";
    $("race-words").replaceChildren(...plan.words.map(({ word }) => html("li", {}, html("bdi", {}, word))));
    for (const find of progress.finds) this.#drawFind(find);
    if (progress.over) {
      this.#drawMissed();
      return;
    }
    const left = plan.missing.length ? ` Left out, as the grid lacks them: ${plan.missing.join(", ")}.` : "";
    $("race-say").textContent = `Drag across a word, or tap its two ends.${left}`;
    $("watching").hidden = plan.eye.length === 0;
    $("watch").checked = Boolean(progress.watching);
    $("watch").onchange = ({ target }) => this.#watch(target.checked);
    $("pause").onclick = $("resume").onclick = () => this.#togglePause();
    $("stop").onclick = finish;
    enableSelecting(this.board, (start, end) => this.#choose(start, end), this.#closed.signal);
  }

  /** Whether the player is looking. */
  attend(attended) {
    const { paused = false, over } = this.game.progress;
    this.#attended = attended;
    $("race-track").classList.toggle("paused", paused && !over);
    $("paused").hidden = !paused || over;
    $("pause").textContent = paused ? "Resume" : "Pause";
    this.game.run(attended && !paused);
    clearInterval(this.#timer);
    if (attended && !paused && !over) this.#timer = setInterval(() => this.#tick(), TICK);
    this.#tick();
  }

  close() {
    clearInterval(this.#timer);
    this.#closed.abort();
  }

  #togglePause() {
    const paused = !this.game.progress.paused;
    this.game.save({ paused });
    this.attend(this.#attended);
    (paused ? $("resume") : this.board.element.querySelector("[tabindex]")).focus();
  }

  #watch(watching) {
    this.game.save({ watching, watched: true });
    this.#tick();
  }

  #choose(start, end) {
    const { game } = this;
    const words = game.wordsBetween(start, end);
    const finds = words.filter(({ index }) => !game.findOf(index));
    const named = (some) => some.map(({ index }) => game.plan.words[index].word).join(" and ");
    if (finds.length) {
      game.credit(finds);
      if (game.complete) return this.#finish();
      for (const find of finds) this.#drawFind(find, "fresh");
      this.#say(`You found ${named(finds)}. ${game.plan.words.length - game.progress.finds.length} to go.`);
      this.#tick();
    } else if (words.length) {
      this.#say(`You already have ${named(words)}.`);
    } else if (!same(start, end)) {
      const mark = this.board.marks.line(start, end, { kind: "wrong" });
      setTimeout(() => mark.remove(), 700);
      this.#say("That is not on the list.");
    }
  }

  #say(news) {
    $("race-say").textContent = news;
    announce(news);
  }

  #drawFind({ index, start, end }, kind) {
    this.board.marks.line(start, end, { index, kind });
    const item = $("race-words").children[index];
    item.className = "found";
    item.style.setProperty("--hue", hue(index));
    item.append(html("span", { class: "unseen" }, ", found"));
  }

  #drawMissed() {
    const { game } = this;
    const missed = game.plan.words.filter((_, index) => !game.findOf(index));
    for (const { answer } of missed) this.board.marks.line(...answer, { kind: "dashed" });
    $("race-say").textContent = game.complete ? "" : "The dashed words are those that you missed.";
  }

  #tick() {
    const { game } = this;
    drawScoreboard(game);
    if (game.progress.over) return;
    game.save();
    const finds = game.rivalFinds;
    if (finds.length !== this.#rivalScore) this.#tellOfRival(finds.length);
    // Unless the player asks, only the score shows: even which word it has found would tell where it is looking.
    const seen = game.progress.watching ? finds : [];
    if (seen.length !== this.#rivalMarks.length) {
      for (const mark of this.#rivalMarks) mark.remove();
      this.#rivalMarks = seen.map(({ found }) => this.board.marks.line(...found, { kind: "dashed" }));
    }
    this.board.marks.eye(game.progress.watching && game.rivalEye);
  }

  #tellOfRival(score) {
    const { seconds, words } = this.game.plan;
    const time = seconds < 1 ? "before you could blink" : `in ${clock(seconds)}`;
    const beaten = score === words.length && `The computer finished ${time}. Play on, or see the result.`;
    showText($("beaten"), beaten);
    $("stop").textContent = beaten ? "See the result" : "Give up";
    if (score) announce(beaten || `The computer has ${score} of ${words.length}.`);
    this.#rivalScore = score;
  }
}

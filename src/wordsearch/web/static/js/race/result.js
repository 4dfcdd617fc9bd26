// The end of a race: who won, word by word, and how fast the computer really is.

import { $, html } from "../dom.js";
import { announce } from "../feedback.js";
import { brief, clock, counted } from "../wording.js";
import { linkTo } from "./link.js";
import { FULL_SPEED } from "./setup.js";

export function showResult(game) {
  $("race-result").hidden = false;
  $("verdict").textContent = game.won ? "You won!" : "The computer won";
  $("verdict").classList.toggle("won", game.won);
  $("margin").textContent = margin(game).filter(Boolean).join(" ");
  $("true-time").replaceChildren(...trueTime(game));
  $("splits").tBodies[0].replaceChildren(...splits(game));
  $("shared").hidden = true;
  $("share").onclick = () => share(game);
}

function margin({ terms, plan, progress, complete, time, won }) {
  const [score, total] = [progress.finds.length, counted(plan.words.length, "word")];
  if (!complete) {
    const early = progress.elapsed < plan.seconds && `It would have finished at ${clock(plan.seconds)}.`;
    return [`You stopped at ${clock(progress.elapsed)}, with ${score} of ${total}.`, early];
  }
  const gap = (other) => {
    const seconds = Math.abs(Math.floor(time) - Math.floor(other)); // as the clock shows them
    return seconds ? clock(seconds) : "less than a second";
  };
  return [
    `You found ${total} in ${clock(time)}, ${gap(plan.seconds)} ${won ? "ahead" : "behind"}.`,
    terms.friend && `You were ${gap(terms.friend)} ${time < terms.friend ? "faster" : "slower"} than your friend.`,
    progress.record && "That is your best time at this size.",
    progress.watched && "You watched it search, so the time is not kept.",
  ];
}

function trueTime({ terms, plan }) {
  const measured = html("b", {}, brief(plan.true_seconds));
  if (terms.pace === FULL_SPEED) return ["The computer found every word in ", measured, ", as measured just now."];
  const slowed = Number((plan.seconds / plan.true_seconds).toPrecision(2)).toLocaleString("en");
  const work = `It looked at ${counted(plan.looks, "letter")}, and we slowed it down ${slowed} times.`;
  return ["The computer’s true time was ", measured, `. ${work}`];
}

function splits(game) {
  const cell = (text, first) => html("td", { class: first ? "number first" : "number" }, text);
  return game.plan.words.map(({ word, at }, index) => {
    const yours = game.findOf(index)?.at ?? Infinity;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, word)),
      cell(yours === Infinity ? "missed" : clock(yours), yours < at),
      cell(clock(at), at <= yours),
    );
  });
}

async function share({ terms, time, progress }) {
  $("link").value = linkTo({ ...terms, friend: progress.watched ? null : time });
  $("shared").hidden = false;
  const copied = await navigator.clipboard?.writeText($("link").value).then(() => true, () => false);
  const state = copied ? "Copied." : "Copy this link.";
  $("shared-about").textContent = `${state} It works for anyone who runs “wordsearch serve”.`;
  $("link").select();
  announce($("shared-about").textContent);
}

// The rules in plain words. They are only read out: the server applies them.

import { chips } from "../../lib/chips.js";
import { listed, t, tn } from "../../lib/i18n.js";
import { gameName, kindOf, VARIANTS } from "./variants.js";
import { stakes } from "./words.js";

/** @import {Terms} from "../../lib/types.js" */

/** @param {Terms} terms */
export function describe(terms) {
  const { rules, settings, tournament } = terms;
  const ownLevels = settings.level_time > 0 && !tournament;
  const sized = (/** @type {number} */ units) => ({ amount: chips(units, settings.decimals) });
  return [
    ...games(terms),
    stakes(terms),
    rules.ante > 0 && t("Everyone antes {amount}", sized(rules.ante)),
    rules.big_blind_ante > 0 && t("The big blind antes {amount}", sized(rules.big_blind_ante)),
    rules.straddle > 0 && t("A straddle of {amount} in every hand", sized(rules.straddle)),
    settings.straddles && t("Players may straddle"),
    rules.run_twice && t("All-in players may run it twice"),
    settings.bomb_every > 0 && bombPots(settings),
    settings.bomb_boards > 1 && t("Bomb pots have two boards"),
    rules.seven_deuce > 0 &&
      kindsOf(terms).some(({ variant }) => variant === "texas") &&
      t(
        "A win with a seven and a two in hold'em takes {amount} from everyone",
        sized(rules.seven_deuce),
      ),
    settings.rabbit && t("Players may see the cards that would have come"),
    settings.player_stats && t("A tap on a player shows their statistics"),
    ownLevels && rising(settings.level_time),
    ownLevels &&
      settings.ante_level > 0 &&
      t("Antes start at level {level}", { level: settings.ante_level }),
    !(settings.rebuys || tournament) && t("No rebuys: play goes on until one player is left"),
  ];
}

/** @param {Terms} terms */
function kindsOf({ rules, settings }) {
  const entries = settings.games.length ? settings.games : [rules.variant];
  return entries.map((entry) => kindOf(entry, rules));
}

/**
 * What is played, and what is special in it.
 * @param {Terms} terms
 */
function games(terms) {
  const kinds = kindsOf(terms);
  const variants = kinds.map(({ variant }) => VARIANTS[variant]);
  const limits = kinds.map(({ limit }) => limit);
  return [
    kinds.length > 1 ? mixing(terms.settings, listed(kinds.map(gameName))) : gameName(kinds[0]),
    variants.some(({ cards }) => cards > 2) &&
      t("In Omaha, a hand is exactly two hole cards and three from the board"),
    variants.some(({ low }) => low) &&
      t("In hi-lo, half the pot goes to the best low: five different ranks, eight or lower"),
    variants.includes(VARIANTS.short_deck) &&
      t("In short deck, sixes are lowest, a flush beats a full house, and A-6-7-8-9 is a straight"),
    limits.includes("pot") && t("In pot limit, the most that you may bet or raise is the pot"),
    limits.includes("fixed") &&
      t("In fixed limit, a bet or raise is one big blind, and two on the turn and river"),
  ];
}

/**
 * @param {Terms["settings"]} settings
 * @param {string} games
 */
function mixing({ dealers_choice, game_hands }, games) {
  if (dealers_choice) return t("The button picks from: {games}", { games });
  if (!game_hands) return t("One round of each: {games}", { games });
  return tn("{n} hand of each: {games}", "{n} hands of each: {games}", game_hands, { games });
}

/** @param {Terms["settings"]} settings */
function bombPots({ bomb_every, bomb_ante }) {
  const params = { hands: bomb_every, ante: bomb_ante };
  return t(
    "One hand in {hands} is a bomb pot: all ante {ante} × the big blind and see the flop",
    params,
  );
}

/** @param {number} seconds */
function rising(seconds) {
  return seconds % 60
    ? tn("The blinds rise every {n} second", "The blinds rise every {n} seconds", seconds)
    : tn("The blinds rise every {n} minute", "The blinds rise every {n} minutes", seconds / 60);
}

/** @param {Terms} terms */
export function secrets({ settings }) {
  return settings.reveal_shuffles
    ? t(
        "The secrets are revealed when the table closes. Anyone can then work out every folded hand.",
      )
    : t("The secrets are never revealed, so folded hands stay private.");
}

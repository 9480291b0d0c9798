// Typical ranges for six players with 100 big blinds of 10 chips. They are not solved.

import { t } from "./i18n.js";

const BUTTON_OPENS =
  "22+, A2s+, K3s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 65s, 54s, A4o+, K9o+, Q9o+, J9o+, T9o";

/** @type {{name: string, spot: {oop: string, ip: string, pot: string, stack: string}}[]} */
export const USUAL = [
  {
    name: t("Small blind 3-bets, button calls"),
    spot: {
      oop: "88+, 77:0.5, A9s+, A5s-A4s, KTs+, K9s:0.5, QTs+, JTs, T9s:0.5, AJo+, KQo",
      ip: "JJ:0.5, TT-44, AQs-A8s, A5s:0.5, KTs+, QTs+, JTs, T9s, 98s, 87s, 76s:0.5, AQo, KQo:0.5",
      pot: "230",
      stack: "890",
    },
  },
  {
    name: t("Button opens, big blind calls"),
    spot: {
      oop:
        "99-22, ATs-A6s, A3s-A2s, KTs-K2s, QTs-Q2s, J9s-J4s, T8s-T6s, 96s+, 85s+, 74s+, 64s+, " +
        "53s+, 43s, AJo-A4o, KJo-K9o, Q9o+, J9o+, T8o+, 98o, 87o:0.5",
      ip: BUTTON_OPENS,
      pot: "55",
      stack: "975",
    },
  },
  {
    name: t("Early position opens, big blind calls"),
    spot: {
      oop:
        "JJ-22, AQs-A2s, KJs-K6s, Q8s+, J8s+, T8s+, 97s+, 86s+, 75s+, 64s+, 54s, " +
        "AQo-ATo, KJo+, QJo, JTo:0.5",
      ip: "66+, 55:0.5, A3s+, K9s+, QTs+, JTs, T9s:0.5, AJo+, ATo:0.5, KQo, KJo:0.5",
      pot: "55",
      stack: "975",
    },
  },
  {
    name: t("Small blind opens, big blind calls"),
    spot: {
      oop: BUTTON_OPENS,
      ip:
        "88-22, A9s-A2s, KTs-K2s, Q2s+, J3s+, T5s+, 95s+, 85s+, 74s+, 63s+, 53s+, 43s, " +
        "ATo-A3o, KJo-K8o, Q9o+, J9o+, T8o+, 98o",
      pot: "60",
      stack: "970",
    },
  },
  {
    name: t("Button 3-bets, cutoff calls"),
    spot: {
      oop: "JJ:0.5, TT-55, AQs-A9s, A5s:0.5, KTs+, QTs+, JTs, T9s, 87s:0.5, 76s:0.5, AQo:0.5",
      ip: "TT+, 99:0.5, ATs+, A5s-A3s, KTs+, QJs, JTs:0.5, 65s:0.25, AQo+, AJo:0.5, KQo:0.5",
      pot: "175",
      stack: "920",
    },
  },
  {
    name: t("Cutoff 4-bets, button calls"),
    spot: {
      oop: "QQ+, JJ:0.5, AKs, A5s, KTs:0.5, AKo, AQo:0.5",
      ip: "AA:0.25, QQ:0.5, JJ-99, AQs-AJs, KJs+, JTs:0.5, AKo:0.5",
      pot: "455",
      stack: "780",
    },
  },
];

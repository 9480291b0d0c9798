"""PokerStars text, typed out. The first player has the button."""

OPENING = """\
PokerStars Hand #{number}:  Hold'em No Limit ({sign}0.05/{sign}0.10 {currency}) - {day} 12:00:00 ET
Table 'Ida' 6-max Seat #1 is the button
Seat 1: {a} ({sign}10 in chips)
Seat 2: {b} ({sign}10 in chips)
{a}: posts small blind {sign}0.05
{b}: posts big blind {sign}0.10
*** HOLE CARDS ***
"""
STEAL = """\
{a}: raises {sign}0.20 to {sign}0.30
{b}: folds
Uncalled bet ({sign}0.20) returned to {a}
{a} collected {sign}0.20 from pot
*** SUMMARY ***
Total pot {sign}0.20 | Rake {sign}0
"""
# On the turn, the kings have two outs in 44.
ALL_IN = """\
{a}: calls {sign}0.05
{b}: checks
*** FLOP *** [2c 7d 9h]
{b}: checks
{a}: checks
*** TURN *** [2c 7d 9h] [Js]
{b}: bets {sign}9.90 and is all-in
{a}: calls {sign}9.90 and is all-in
*** RIVER *** [2c 7d 9h Js] [Kd]
*** SHOW DOWN ***
{b}: shows [Ks Kh] (three of a kind, Kings)
{a}: shows [As Ah] (a pair of Aces)
{b} collected {sign}19.80 from pot
*** SUMMARY ***
Total pot {sign}20 | Rake {sign}0.20
"""


def hand(number, play=STEAL, a="Ann", b="Bo", owner=None, currency="USD", day="2026/01/15"):
    dealt = {None: "", a: "Dealt to {a} [As Ah]\n", b: "Dealt to {b} [Ks Kh]\n"}[owner]
    sign = {"USD": "$", "EUR": "€"}[currency]
    words = {"number": number, "a": a, "b": b, "sign": sign, "currency": currency, "day": day}
    return (OPENING + dealt + play + "\n\n").format(**words)


def write(path, *hands):
    path.write_text("".join(hands), "utf-8")
    return path

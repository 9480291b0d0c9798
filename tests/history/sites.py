"""Hands in each site's own words, made up to hold what real files do."""

import csv
import io
import warnings

from holecard import history

STARS = """\
PokerStars Hand #1001:  Hold'em No Limit (€0.50/€1.00 EUR) - 2024/03/02 3:04:05 CET [2024/03/01 21:04:05 ET]
Table 'Ann's table' 6-max Seat #4 is the button
Seat 1: Al (€100 in chips)
Seat 2: Al: folds (€20.50 in chips)
Seat 3: 민수 [x] (2) (€1,200 in chips)
Seat 5: Di (€50 in chips) is sitting out
Seat 6: Ed (€80 in chips)
Ed: posts small blind €0.50
Al: posts big blind €1
민수 [x] (2): posts small & big blinds €1.50
Di: sits out
*** HOLE CARDS ***
Dealt to Al [Ah Kh]
Al: folds: raises €19.50 to €20.50 and is all-in
Guest said, "Al: folds"
민수 [x] (2): calls €19.50
Ed: folds
Ed said, "Al collected €5 from pot PokerStars Hand #7: - 2024/01/01 1:00:00 ET"
Al: calls €19.50
*** FLOP *** [Kd 7c 2s]
Al: bets €10
Fay joins the table at seat #4
민수 [x] (2): calls €10
*** TURN *** [Kd 7c 2s] [9h]
Al: checks
민수 [x] (2): checks
*** RIVER *** [Kd 7c 2s 9h] [3d]
Al: checks
민수 [x] (2): checks
*** SHOW DOWN ***
Al: shows [Ah Kh] (a pair of Kings)
민수 [x] (2): mucks hand
Al collected €19.50 from side pot
Al: folds: shows [7d 7h] (three of a kind, Sevens)
Al: folds collected €60 from main pot
*** SUMMARY ***
Total pot €82.50 Main pot €60. Side pot €19.50. | Rake €3
Board [Kd 7c 2s 9h 3d]
Seat 1: Al (big blind) showed [Ah Kh] and won (€19.50) with a pair of Kings
Seat 2: Al: folds showed [7d 7h] and won (€60) with three of a kind, Sevens
Seat 3: 민수 [x] (2) mucked [Qs Qc]
Seat 6: Ed (small blind) folded before Flop
"""  # noqa: E501

CASH_OUT = """\
PokerStars Zoom Hand #1002:  Omaha Pot Limit ($1/$2) - 2024/03/01 21:10:00 ET
Table 'Eridani' 6-max Seat #1 is the button
Seat 1: Al ($6 in chips)
Seat 2: Bo ($200 in chips)
Al: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Al [Ah Ad 3c 4c]
Al: raises $4 to $6 and is all-in
Bo: calls $4
*** FLOP *** [As 7c 2s]
*** TURN *** [As 7c 2s] [9h]
*** RIVER *** [As 7c 2s 9h] [Jd]
*** SHOW DOWN ***
Bo: shows [Ks Kc Qh 5d] (a pair of Kings)
Al: shows [Ah Ad 3c 4c] (three of a kind, Aces)
Al cashed out the hand for $7.75 | Cash Out Fee $0.08
*** SUMMARY ***
Total pot $12 | Rake $0.50
Board [As 7c 2s 9h Jd]
"""

TOURNAMENT = """\
PokerStars Game #1003: Tournament #77, $3.19+$0.31 USD Hold'em Limit - Level IX (200/400) - 2010/03/01 1:10:00 ET
Table '77 2' 9-max Seat #1 is the button
Seat 1: Al (1500 in chips, $1.50 bounty)
Seat 2: Bo (900 in chips, $1.50 bounty) is sitting out
Seat 3: Cy (70 in chips, $3 bounty)
Seat 4: Di (2000 in chips) out of hand (moved from another table into small blind)
Al: posts the ante 10
Bo: posts the ante 10
Cy: posts the ante 10
Bo: posts small blind 100
Cy: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to Al [Ah Ad]
Al: raises 200 to 400
Bo: folds
Uncalled bet (300) returned to Al
*** FLOP *** [As 7c 2s]
*** TURN *** [As 7c 2s] [9h]
*** RIVER *** [As 7c 2s 9h] [Jd]
*** SHOW DOWN ***
Al: shows [Ah Ad] (three of a kind, Aces)
Al collected 80 from side pot
Cy: shows [Ks Kc] (a pair of Kings)
Al collected 210 from main pot
Al wins $1.50 for eliminating Cy and their own bounty increases by $1.50 to $3
Cy finished the tournament in 4th place
*** SUMMARY ***
Total pot 290 Main pot 210. Side pot 80. | Rake 0
"""  # noqa: E501

GG = """\
Poker Hand #RC1004: Hold'em No Limit ($0.5/$1) - 2025/08/09 04:18:55
Table 'RushAndCash1' 6-max Seat #1 is the button
Seat 1: 1a2b ($30 in chips)
Seat 2: Hero ($45.7 in chips)
Seat 3: 3c4d ($1,000 in chips)
Seat 4: 5e6f ($10 in chips)
Cash Drop to Pot : total $2
Hero: posts small blind $0.5
3c4d: posts big blind $1
3c4d: straddle $2
5e6f: posts missed blind $0.5
*** HOLE CARDS ***
Dealt to 1a2b
Dealt to Hero [Jc Js]
Dealt to 3c4d
Dealt to 5e6f
5e6f: folds
1a2b: raises $28 to $30 and is all-in
Hero: calls $29.5
3c4d: folds
1a2b: shows [Qc Ad]
Hero: shows [Jc Js]
Hero: Chooses to EV Cashout
*** FIRST FLOP *** [8h 7s 2c]
*** FIRST TURN *** [8h 7s 2c] [3s]
*** FIRST RIVER *** [8h 7s 2c 3s] [9h]
*** SECOND FLOP *** [As Kh 7c]
*** SECOND TURN *** [As Kh 7c] [4h]
*** SECOND RIVER *** [As Kh 7c 4h] [5h]
*** THIRD FLOP *** [Jh 6d 6c]
*** THIRD TURN *** [Jh 6d 6c] [2d]
*** THIRD RIVER *** [Jh 6d 6c 2d] [Td]
Hero: Pays Cashout Risk ($1.25)
*** FIRST SHOWDOWN ***
Hero collected $20.5 from pot
*** SECOND SHOWDOWN ***
1a2b collected $20.5 from pot
*** THIRD SHOWDOWN ***
Hero collected $20.5 from pot
*** SUMMARY ***
Total pot $64.5 | Rake $2 | Jackpot $1 | Bingo $0 | Fortune $0 | Tax $0
Hand was run three times
"""

NOW = """\
"Cy @ c3" folds
-- ending hand #6 --
The game's big blind was changed from 0.10 to 0.20.
-- starting hand #7 (id: abc)  (No Limit Texas Hold'em) (dead button) --
Player stacks: #1 "Al @ a1" (20.00) | #4 ""B" @ o @ b2" (0.15) | #9 "Cy @ c3" (30.00) | #10 "Di @ d4" (5.00)
Your hand is 10♦, 10♣
"Al @ a1" posts a small blind of 0.10
""B" @ o @ b2" posts a big blind of 0.15 and go all in
"Di @ d4" posts a missing small blind of 0.10
"Di @ d4" posts a missed big blind of 0.20
"Cy @ c3" calls 0.20
"Di @ d4" raises to 4.90 and go all in
The player "Ed @ e5" requested a seat.
"Al @ a1" calls 4.90
"Cy @ c3" folds
"Al @ a1" shows a 10♦, 10♣.
"Di @ d4" shows a A♠, K♠.
""B" @ o @ b2" shows a 3♠, 4♥.
Flop:  [2♥, 7♣, 9♦]
Turn: 2♥, 7♣, 9♦ [J♣]
River: 2♥, 7♣, 9♦, J♣ [Q♥]
Flop (second run):  [A♥, 8♣, 8♦]
Turn (second run): A♥, 8♣, 8♦ [2♣]
River (second run): A♥, 8♣, 8♦, 2♣ [9♥]
"Al @ a1" collected 5.13 from pot with Pair, 10's (combination: 10♦, 10♣, Q♥, J♣, 9♦)
"Di @ d4" collected 5.12 from pot with Two Pair, A's & 8's on the second run  (combination: A♠)
-- ending hand #7 --
-- starting hand #8 (id: abd)  Pot Limit Omaha Hi (dealer: "Al @ a1") --
Player stacks: #1 "Al @ a1" (20.23) | #9 "Cy @ c9" (29.80)
Your hand is 2♦, 3♣, 4♠, 5♠
"Cy @ c9" posts a bet of 1.00 (bomb pot bet)
"Al @ a1" calls 1.00 (bomb pot bet)
Flop:  [2♥, 7♣, 9♦]
Flop (second board):  [A♥, 8♣, 8♦]
"Cy @ c9" bets 2.00
"Al @ a1" folds
Uncalled bet of 2.00 returned to "Cy @ c9"
"Cy @ c9" collected 2.00 from pot
-- ending hand #8 --
Undealt cards: 2♥, 7♣, 9♦ [J♣, Q♥]
"Cy @ c9" shows a K♠.
-- starting hand #9  (No Limit Texas Hold'em) (dealer: "Cy @ c9") --
Player stacks: #1 "Al @ a1" (19.23) | #9 "Cy @ c9" (30.80)
"Cy @ c9" posts a small blind of 0.10
"Al @ a1" posts a big blind of 0.20
"Cy @ c9" raises to 0.60
"Al @ a1" folds
Uncalled bet of 0.40 returned to "Cy @ c9"
"Cy @ c9" collected 0.40 from pot
-- ending hand #9 --
"Cy @ c9" shows a 7♠, 2♦.
"Al @ a1" paid 0.50 for the 7-2 bounty to "Cy @ c9"
"Cy @ c9" collected 0.50 from the 7-2 bounty
-- starting hand #10  (No Limit Texas Hold'em) (dealer: "Al @ a1") --
Player stacks: #1 "Al @ a1" (18.53) | #9 "Cy @ c9" (31.50)
"""  # noqa: E501


def now_log(entries=NOW, newest_first=True, delimiter=",", day="2024-03-01"):
    rows = [
        [entry, f"{day}T20:{number // 60:02}:{number % 60:02}.000Z", 170932320000000 + number]
        for number, entry in enumerate(entries.splitlines())
    ]
    text = io.StringIO()
    order = -1 if newest_first else 1
    csv.writer(text, delimiter=delimiter).writerows([["entry", "at", "order"], *rows[::order]])
    return text.getvalue()


def read(folder, text, name="hands.txt"):
    """The hands of this text, and its errors."""
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_in_place(folder / name)


def read_in_place(path):
    errors = []
    with warnings.catch_warnings(action="ignore"):
        return list(history.read(path, errors.append)), errors


def nets(hand):
    return {name: str(net) for name, net in hand.net.items()}

from holecard.solver import Spot

# The nuts or nothing, against a hand that beats only a bluff.
POLAR = Spot(board="KsQd7h4c2s", oop="AA,98s,65s", ip="JJ", pot=100, stack=100, bets=["allin"])
RIVER = Spot(
    board="AhJh8h4c4d",
    oop="JJ+,88:0.5,AQs+,A5s,KQs,T9s:0.5,76s:0.25,KhQd",
    ip="QQ:0.25,JJ-99,44,AQs-ATs,KQs,98s,AKo:0.25",
    pot=45,
    stack=131,
    bets=["50%", "110%", "allin"],
    raises=["60%"],
)
# Spades and diamonds are alike, and so are hearts and clubs.
TURN = Spot(
    board="9s9d5s5d",
    oop="AA,AKs,76s:0.5,Q9s",
    ip="KK,TT:0.5,AQs,87s,A5s",
    pot=100,
    stack=180,
    bets=["60%"],
    raises=["allin"],
)

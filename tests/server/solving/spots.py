# Nuts or air against a bluff-catcher. Aces and three of the eight air hands bet the pot, and the
# jacks call half the time.
POLAR = {"board": "KsQd7h4c2s", "oop": "AA,98s,65s", "ip": "JJ", "pot": 100, "stack": 100}
POLAR |= {"bets": ["allin"], "raises": [], "accuracy": 0.02}
# Far too long for a test to wait for.
SLOW = {"board": "Qh9s4h", "oop": "88+,ATs+,KTs+,AQo+", "ip": "JJ-44,AQs-A8s,KTs+,QTs+,T9s,98s"}
SLOW |= {"pot": 230, "stack": 890, "bets": ["66%"], "raises": ["allin"], "accuracy": 0.01}
